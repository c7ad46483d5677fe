#include "figures/print/report-game.h"

#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/page-board.h"
#include "figures/print/prose.h"
#include "record/markup.h"

/* A stretch of moves still to be set: a whole variation, or the rest of a line after one. */
typedef struct {
  const Node *node;
  guint nesting; /* 0 in the main line */
} Stretch;

typedef struct {
  Flow *flow;
  PrintJob *job;
  const SolvedLine *main_line;
  const PrintOptions *options;
  GArray *waiting; /* Stretch, as a stack */
  guint moves, diagrams, wanted_diagrams;
  gsize text_left; /* bytes */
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

static gboolean has_marks(const Node *node) {
  g_autoptr(GArray) marks = node_marks(node);
  return marks->len > 0;
}

static void add_diagram(Setting *setting, const Node *node, const char *name, guint nesting) {
  if (setting->wanted_diagrams++ >= REPORT_MOST_DIAGRAMS)
    return;
  g_autoptr(Line) line = record_line_to(setting->job->record, node);
  PrintOptions options = *setting->options;
  options.layers =
      (BoardLayers){.coordinates = TRUE, .last_move = TRUE, .winning_line = TRUE, .marks = TRUE};
  g_autoptr(Scene) board = page_board_scene(setting->job->figure, line, node, &options, 0.74);
  g_autoptr(Scene) block = block_new(options.face, MAX(board->frame.width, 96));
  g_autofree char *caption =
      name ? g_strdup_printf(_("Diagram %u. After %s"), ++setting->diagrams, name)
           : g_strdup_printf(_("Diagram %u. The start"), ++setting->diagrams);
  block_add_figure(block, board, 1);
  block->frame.height += 3;
  block_add_paragraph(block, (TextStyle){8, INK_MUTED, .align = ALIGN_CENTRE}, caption);
  flow_reserve(setting->flow, block->frame.height + 4);
  if (nesting == 0)
    flow_bookmark(setting->flow, caption, 2);
  flow_float(setting->flow, block);
}

static TextStyle comment_style(guint nesting) {
  return (TextStyle){nesting ? 9.5 : 10, INK_TEXT};
}

static void add_comment(Setting *setting, Prose *prose, const Node *node, guint nesting) {
  const char *comment = node_text(node, PROPERTY_COMMENT);
  gsize length = strlen(comment), kept = MIN(length, setting->text_left);
  g_autofree char *text = g_strndup(comment, kept);
  setting->text_left -= kept;
  prose_add(prose, comment_style(nesting), text);
}

/* What the solver has to say of a move, or NULL. */
static char *remark_on(const Node *node, AnnotatedMove move) {
  if (node->is_void)
    return node->parent->is_void ? NULL : g_strdup(_("This move is not legal."));
  gboolean turns = move.judgement == JUDGEMENT_MISTAKE;
  gboolean is_decided = !result_is_known(move.before) && result_is_known(move.after);
  if (!result_is_known(move.after) || (!turns && !is_decided && node->first_child))
    return NULL;
  const Game *game = node->position->game;
  g_autofree char *verdict = wording_verdict(game, move.after);
  if (!turns || move.best == MOVE_NONE)
    return g_strdup_printf("[%s.]", verdict);
  g_autofree char *best = game_move_name(game, move.best, NOTATION_UNICODE);
  /* Translators: a verdict, such as "First player wins by 7", and a move. */
  return g_strdup_printf(_("[%s. Best was %s.]"), verdict, best);
}

static void add_lead_in(Prose *prose, const Node *node, guint nesting) {
  const Node *usual = node->parent->first_child;
  g_autofree char *name = usual->is_void
                              ? name_node(usual, JUDGEMENT_UNKNOWN)
                              : game_move_name(node->position->game, usual->move, NOTATION_UNICODE);
  g_autofree char *lead = g_strdup_printf(_("Instead of %s:"), name);
  prose_add(prose, (TextStyle){comment_style(nesting).size, INK_TEXT, .italic = TRUE}, lead);
}

static void set_move(Setting *setting, Prose *prose, const Node *node, guint nesting) {
  AnnotatedMove move = judge(setting, node, nesting);
  g_autofree char *name = name_node(node, move.judgement);
  g_autofree char *number = g_strdup_printf("%u.", node->depth);
  g_autofree char *remark = remark_on(node, move);
  gboolean turns = move.judgement == JUDGEMENT_MISTAKE ||
                   (!result_is_known(move.before) && result_is_known(move.after));
  if (!node->is_void && (has_marks(node) || (nesting == 0 && (turns || !node->first_child)))) {
    g_autofree char *numbered = g_strconcat(number, "\u00a0", name, NULL);
    prose_end(prose);
    add_diagram(setting, node, numbered, nesting);
  }
  if (node->previous)
    add_lead_in(prose, node, nesting);
  double size = nesting ? 9.5 : 11;
  prose_add_pair(prose, (TextStyle){size, INK_MUTED}, number,
                 (TextStyle){size, INK_TEXT, WEIGHT_BOLD}, name);
  gboolean has_words = remark || *node_text(node, PROPERTY_COMMENT);
  if (has_words && nesting == 0)
    prose_end(prose);
  add_comment(setting, prose, node, nesting);
  if (remark)
    prose_add(prose, (TextStyle){comment_style(nesting).size, INK_MUTED, .italic = TRUE}, remark);
  if (has_words && nesting == 0)
    prose_end(prose);
  setting->moves++;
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
  g_autoptr(Prose) prose = prose_new(setting->flow, stretch.nesting);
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

static void note_limits(const Setting *setting, guint total) {
  guint rest = total - setting->moves;
  g_autofree char *moves = g_strdup_printf(
      ngettext("%u more move is left out.", "%u more moves are left out.", rest), rest);
  g_autofree char *limits = g_strdup_printf(
      _("The record is cut short: a report holds up to %d moves, %d diagrams and a megabyte of "
        "comments."),
      REPORT_MOST_MOVES, REPORT_MOST_DIAGRAMS);
  g_autofree char *note = g_strjoin(" ", limits, rest ? moves : NULL, NULL);
  if (rest == 0 && setting->text_left > 0 && setting->wanted_diagrams <= REPORT_MOST_DIAGRAMS)
    return;
  flow_paragraph(setting->flow, STYLE_NOTE, note);
  print_job_remark(setting->job, note);
}

void flow_annotated_game(Flow *flow, PrintJob *job, const SolvedLine *main_line,
                         const PrintOptions *options) {
  const Node *root = job->record->root;
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Stretch));
  Setting setting = {flow, job, main_line, options, waiting, .text_left = REPORT_MOST_TEXT};
  guint total = count_moves(job->record);
  print_job_expect(job, 2 * MIN(total - main_line->line->moves->len, REPORT_MOST_MOVES));
  if (has_marks(root) || line_is_set_up(job->record->start))
    add_diagram(&setting, root, NULL, 0);
  g_autoptr(Prose) prose = prose_new(flow, 0);
  add_comment(&setting, prose, root, 0);
  prose_end(prose);
  push(&setting, root->first_child, 0);
  while (waiting->len > 0 && !is_full(&setting)) {
    Stretch stretch = g_array_index(waiting, Stretch, waiting->len - 1);
    g_array_set_size(waiting, waiting->len - 1);
    set_stretch(&setting, stretch);
  }
  flow_clear(flow);
  note_limits(&setting, total);
}
