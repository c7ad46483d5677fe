#include "figures/print/report-game.h"

#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/caption.h"
#include "figures/print/page-board.h"
#include "figures/print/prose.h"
#include "figures/print/report-diagrams.h"
#include "figures/print/report-words.h"
#include "record/markup.h"
#include "record/question.h"

#define BOARD_SCALE 1.06
#define SCORE_ROOM 56.0
#define SCORED_CELL 42.0
#define TALLEST_BOARD 300.0

/* A stretch of moves still to be set: a whole variation, or the rest of a line after one. */
typedef struct {
  const Node *node;
  guint nesting; /* 0 in the main line */
} Stretch;

typedef struct {
  Galley *galley;
  PrintJob *job;
  const SolvedLine *main_line;
  const PrintOptions *options;
  GArray *waiting;     /* Stretch, as a stack */
  GHashTable *chosen;  /* the nodes that get a diagram; once it is set, to its number */
  GHashTable *answers; /* the nodes that answer a problem */
  gboolean spells_numbers;
  Winner winner;         /* the last that was proved in the main line */
  guint moves, diagrams; /* with the diagrams that are left out */
  gsize text_left;       /* bytes */
} Setting;

static Result result_of(const Setting *setting, const Node *node, gboolean is_main) {
  const GArray *annotation = setting->main_line->annotation;
  if (!is_main || annotation->len == 0)
    return print_job_solve(setting->job, node->position, SCOPE_VALUE)->result;
  return node->depth == 0 ? g_array_index(annotation, AnnotatedMove, 0).before
                          : g_array_index(annotation, AnnotatedMove, node->depth - 1).after;
}

/* Only the results and the judgement are filled for a move of a variation. */
static AnnotatedMove judge(const Setting *setting, const Node *node, guint nesting) {
  if (node->is_void)
    return (AnnotatedMove){.before = RESULT_UNKNOWN, .after = RESULT_UNKNOWN};
  if (nesting == 0)
    return g_array_index(setting->main_line->annotation, AnnotatedMove, node->depth - 1);
  AnnotatedMove move = {.before = result_of(setting, node->parent, nesting == 1 && node->previous),
                        .after = result_of(setting, node, FALSE),
                        .best = MOVE_NONE};
  move.judgement = judge_move(node->position->game, move.before, move.after);
  return move;
}

static char *name_node(const Node *node, Judgement judgement) {
  if (node->is_void)
    return error_excerpt(*node_text(node, "B") ? node_text(node, "B") : node_text(node, "W"));
  g_autofree char *name = game_move_name(node->position->game, node->move, NOTATION_UNICODE);
  Opinion opinion = node_opinion(node);
  return g_strconcat(name, opinion ? opinion_sign(opinion) : judgement_mark(judgement), NULL);
}

static Scene *draw_board(const Setting *setting, const Node *node) {
  g_autoptr(Line) line = record_line_to(setting->job->record, node);
  PrintOptions options = *setting->options;
  options.layers = (BoardLayers){.products = TRUE,
                                 .coordinates = TRUE,
                                 .last_move = TRUE,
                                 .winning_line = TRUE,
                                 .marks = TRUE};
  /* On a large board the numbers are the only way to follow the text. */
  options.look.numbers |= setting->job->figure->home != NULL;
  if (!line->game->has_margin || line->game->width == 0)
    return page_board_scene(setting->job->figure, line, node, &options, BOARD_SCALE);
  /* A board with a score is of one size and in the middle, whatever stands beside it. */
  Board board = print_board_of(line, NULL, node, &options);
  board.keeps_margins = TRUE;
  double width = MIN(SCORE_ROOM + SCORED_CELL * line->game->width, galley_width(setting->galley));
  return print_board_draw(setting->job->figure, &board, options.mono, width, NULL);
}

static void add_diagram(Setting *setting, const Node *node, const char *name, guint nesting) {
  if (!g_hash_table_contains(setting->chosen, node) || setting->diagrams++ >= REPORT_MOST_DIAGRAMS)
    return;
  g_hash_table_insert(setting->chosen, (gpointer)node, GUINT_TO_POINTER(setting->diagrams));
  g_autoptr(Scene) board = draw_board(setting, node);
  double width = galley_width(setting->galley);
  Scene *block = block_new(board->face, width);
  g_autofree char *title = say_diagram(setting->diagrams, node, name, nesting > 0);
  g_autofree char *note = say_under_diagram(node);
  block_add_figure(block, board,
                   MIN(1, MIN(width / board->frame.width, TALLEST_BOARD / board->frame.height)));
  block->frame.height += 5;
  caption_add_text(block, (TextStyle){8.5, INK_TEXT, WEIGHT_MEDIUM}, title);
  caption_add_text(
      block, node_is_problem(node) ? (TextStyle){9.5, INK_TEXT, .italic = TRUE} : STYLE_NOTE, note);
  galley_add_figure(setting->galley, block, nesting == 0 ? title : NULL, node_is_problem(node));
}

static TextStyle comment_style(guint nesting) {
  return (TextStyle){nesting ? 9.5 : 10, INK_TEXT};
}

static gboolean has_comment(const Node *node) {
  return *node_text(node, PROPERTY_COMMENT) != '\0';
}

static void add_comment(Setting *setting, Prose *prose, const Node *node, guint nesting) {
  const char *comment = node_text(node, PROPERTY_COMMENT);
  gsize length = strlen(comment), kept = MIN(length, setting->text_left);
  g_autofree char *text = g_strndup(comment, kept);
  setting->text_left -= kept;
  prose_add(prose, comment_style(nesting), text);
}

/* The program's own words are in italics. It takes `text`, which may be NULL. */
static void add_remark(Prose *prose, guint nesting, char *text) {
  if (text)
    prose_add(prose, (TextStyle){comment_style(nesting).size, INK_TEXT, .italic = TRUE}, text);
  g_free(text);
}

/* What the solver has to say of a move: NULL unless the verdict changes and the author has not said
 * so. A variation's first move is compared with the move that it replaces. */
static char *remark_on(const Setting *setting, const Node *node, AnnotatedMove move,
                       guint nesting) {
  if (node->is_void)
    return node->parent->is_void ? NULL : g_strdup(_("This move is not legal."));
  const Game *game = node->position->game;
  if (move.judgement == JUDGEMENT_MISTAKE) {
    gboolean is_told = node_is_problem(node->parent) || node_child(node->parent, move.best);
    return has_comment(node) && node_opinion(node) == OPINION_BAD
               ? NULL
               : say_mistake(game, move.after, is_told ? MOVE_NONE : move.best);
  }
  if (has_comment(node) || !result_is_known(move.after))
    return NULL;
  const Node *usual = node->parent->first_child;
  Winner last = nesting == 0 ? setting->winner : move.before.winner;
  if (node->previous && !usual->is_void)
    last = result_of(setting, usual, nesting == 1).winner;
  return last == move.after.winner ? NULL : say_best_play(game, move.after);
}

/* The record's first move there that neither the author nor the solver rejects, or NULL. */
static const Node *find_answer(const Setting *setting, const Node *problem, guint nesting) {
  for (const Node *node = problem->first_child; node; node = node->next)
    if (!node->is_void && node_opinion(node) != OPINION_BAD &&
        judge(setting, node, nesting + (node->previous != NULL)).judgement != JUDGEMENT_MISTAKE)
      return node;
  return NULL;
}

static void add_answer_label(const Setting *setting, Prose *prose, const Node *problem,
                             guint nesting) {
  guint diagram = GPOINTER_TO_UINT(g_hash_table_lookup(setting->chosen, problem));
  g_autofree char *label = g_strdup_printf(_("Answer to diagram %u."), diagram);
  TextStyle style = {comment_style(nesting).size, INK_TEXT, WEIGHT_BOLD};
  prose_add_pair(prose, style, "", style, label);
}

/* After a problem's diagram: notes the move that answers it, or gives the solver's. */
static void pose_problem(Setting *setting, Prose *prose, const Node *node, guint nesting) {
  if (!node_is_problem(node) || setting->diagrams > REPORT_MOST_DIAGRAMS)
    return;
  const Node *answer = find_answer(setting, node, nesting);
  if (answer) {
    g_hash_table_add(setting->answers, (gpointer)answer);
    return;
  }
  add_answer_label(setting, prose, node, nesting);
  add_remark(prose, nesting, say_answer(print_job_solve(setting->job, node->position, SCOPE_BEST)));
  prose_end(prose);
}

static void add_lead_in(const Setting *setting, Prose *prose, const Node *node, guint nesting) {
  if (g_hash_table_contains(setting->answers, node))
    add_answer_label(setting, prose, node->parent, nesting);
  if (!node->previous)
    return;
  const Node *usual = node->parent->first_child;
  g_autofree char *name = usual->is_void
                              ? name_node(usual, JUDGEMENT_UNKNOWN)
                              : game_move_name(node->position->game, usual->move, NOTATION_UNICODE);
  add_remark(prose, nesting,
             setting->spells_numbers
                 ? g_strdup_printf(_("At move %u, instead of %s:"), node->depth, name)
                 : g_strdup_printf(_("Instead of %s:"), name));
}

static void set_move(Setting *setting, Prose *prose, const Node *node, guint nesting) {
  AnnotatedMove move = judge(setting, node, nesting);
  g_autofree char *name = name_node(node, move.judgement);
  g_autofree char *number = say_move_number(node->depth, setting->spells_numbers);
  char *remark = remark_on(setting, node, move, nesting);
  gboolean ends_paragraph = (nesting == 0 && (remark || has_comment(node))) ||
                            g_hash_table_contains(setting->chosen, node);
  double size = comment_style(nesting).size;
  add_lead_in(setting, prose, node, nesting);
  gboolean is_counted = node->previous && setting->spells_numbers; /* by the lead-in */
  prose_add_pair(prose, (TextStyle){size, INK_MUTED}, is_counted ? "" : number,
                 (TextStyle){size, INK_TEXT, WEIGHT_BOLD}, name);
  add_comment(setting, prose, node, nesting);
  add_remark(prose, nesting, remark);
  if (ends_paragraph)
    prose_end(prose);
  add_diagram(setting, node, name, nesting);
  pose_problem(setting, prose, node, nesting);
  if (nesting == 0 && result_is_known(move.after))
    setting->winner = move.after.winner;
  setting->moves++;
}

static void set_start(Setting *setting) {
  const Node *root = setting->job->record->root;
  g_autoptr(Prose) prose = prose_new_in_galley(setting->galley, 0);
  add_comment(setting, prose, root, 0);
  Result result = result_of(setting, root, TRUE);
  setting->winner = result.winner;
  if (!has_comment(root) && !node_is_problem(root) && result_is_known(result))
    add_remark(prose, 0, say_best_play(root->position->game, result));
  prose_end(prose);
  add_diagram(setting, root, NULL, 0);
  pose_problem(setting, prose, root, 0);
}

static void push(Setting *setting, const Node *node, guint nesting) {
  Stretch stretch = {node, nesting};
  if (node)
    g_array_append_val(setting->waiting, stretch);
}

static gboolean is_full(const Setting *setting) {
  return setting->moves == REPORT_MOST_MOVES || setting->text_left == 0;
}

/* Goes on to the first move that has alternatives. Those are set next, and then the rest. */
static void set_stretch(Setting *setting, Stretch stretch) {
  g_autoptr(Prose) prose = prose_new_in_galley(setting->galley, stretch.nesting);
  for (const Node *node = stretch.node; node && !is_full(setting); node = node->first_child) {
    set_move(setting, prose, node, stretch.nesting);
    if (!node->previous && node->next) {
      push(setting, node->first_child, stretch.nesting);
      for (const Node *other = node->parent->last_child; other != node; other = other->previous)
        push(setting, other, stretch.nesting + 1);
      break;
    }
  }
  prose_end(prose);
}

static guint count_moves(const Record *record) {
  guint count = 0;
  for (const Node *node = record->root; (node = node_next_in(node, record->root));)
    count++;
  return count;
}

static void note_limits(Flow *flow, const Setting *setting, guint total) {
  guint rest = total - setting->moves;
  g_autofree char *moves = g_strdup_printf(
      ngettext("%u more move is left out.", "%u more moves are left out.", rest), rest);
  g_autofree char *limits = g_strdup_printf(
      _("The record is cut short: a report holds up to %d moves, %d diagrams and a megabyte of "
        "comments."),
      REPORT_MOST_MOVES, REPORT_MOST_DIAGRAMS);
  g_autofree char *note = g_strjoin(" ", limits, rest ? moves : NULL, NULL);
  if (rest == 0 && setting->text_left > 0 && setting->diagrams <= REPORT_MOST_DIAGRAMS)
    return;
  flow_paragraph(flow, STYLE_NOTE, note);
  print_job_remark(setting->job, note);
}

/* Whether "7." before some move of the record could be taken for a part of it. */
static gboolean has_numbers_for_moves(const Record *record) {
  for (const Node *node = record->root; (node = node_next_in(node, record->root));) {
    g_autofree char *name = node->is_void ? NULL : name_node(node, JUDGEMENT_UNKNOWN);
    if (name && !g_unichar_isalpha(g_utf8_get_char(name)))
      return TRUE;
  }
  return FALSE;
}

void flow_annotated_game(Flow *flow, PrintJob *job, const SolvedLine *main_line,
                         const PrintOptions *options, gboolean with_end) {
  const Record *record = job->record;
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Stretch));
  g_autoptr(GHashTable) chosen = report_choose_diagrams(record, main_line->annotation, with_end);
  g_autoptr(GHashTable) answers = g_hash_table_new(NULL, NULL);
  g_autoptr(Galley) galley = galley_new(options->face, g_hash_table_size(chosen) > 0 ? 2 : 1);
  Setting setting = {galley,
                     job,
                     main_line,
                     options,
                     waiting,
                     chosen,
                     answers,
                     has_numbers_for_moves(record),
                     .text_left = REPORT_MOST_TEXT};
  guint total = count_moves(record);
  print_job_expect(job, 2 * MIN(total - main_line->line->moves->len, REPORT_MOST_MOVES));
  set_start(&setting);
  push(&setting, record->root->first_child, 0);
  while (waiting->len > 0 && !is_full(&setting)) {
    Stretch stretch = g_array_index(waiting, Stretch, waiting->len - 1);
    g_array_set_size(waiting, waiting->len - 1);
    set_stretch(&setting, stretch);
  }
  flow_galley(flow, galley);
  note_limits(flow, &setting, total);
}
