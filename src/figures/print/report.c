#include "figures/print/report.h"

#include <string.h>

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/graph.h"
#include "figures/print/caption.h"
#include "figures/print/diagram.h"
#include "figures/print/move-tables.h"
#include "figures/print/page-board.h"
#include "figures/print/print-board.h"
#include "figures/print/report-game.h"
#include "figures/print/report-words.h"
#include "figures/strip.h"
#include "record/markup.h"
#include "record/question.h"

#define DIAGRAM_WIDTH (86 * POINTS_PER_MM)
#define GRAPH_HEIGHT 96.0
#define ROW_HEIGHT 14.0
/* A table's headings, and the note under it. */
#define TABLE_TRIMMINGS 44.0
/* A verdict does not end a page without the moves that bear it out. */
#define VERDICT_ROOM 160.0
/* Figures made for the screen have type of about 12, and the tables around them of 9. */
#define FIGURE_SCALE 0.72

enum { MOST_PRINTED_PLIES = 60, MOST_LABELLED_HEAPS = 4000, MOST_LISTED_HEAPS = 16 };
enum {
  MOST_LEADING_MOVES = 10,
  MOST_UNBROKEN_ROWS = 12,
  LEAST_CAPTIONED_ROWS = 4,
  LEAST_TABULATED_MOVES = 3, /* of a game that the text has told */
  LONGEST_TITLE = 200,
  LONGEST_SUMMARY = 4000
};

/* The first `most` letters of a property of the root, on one line. */
static char *heading_text(const Record *record, const char *id, glong most) {
  const char *text = node_text(record->root, id);
  glong length = g_utf8_strlen(text, -1);
  g_autofree char *start = g_utf8_substring(text, 0, MIN(length, most));
  g_strstrip(g_strdelimit(start, "\t\r\n", ' '));
  return g_strconcat(start, length > most ? "…" : NULL, NULL);
}

static char *name_players(const Record *record) {
  g_autofree char *first = heading_text(record, PROPERTY_FIRST_PLAYER, LONGEST_TITLE);
  g_autofree char *second = heading_text(record, PROPERTY_SECOND_PLAYER, LONGEST_TITLE);
  if (!*first && !*second)
    return g_strdup("");
  return g_strdup_printf(_("First player: %s · Second player: %s"), *first ? first : "—",
                         *second ? second : "—");
}

static char *name_subject(const Line *line) {
  guint played = line->moves->len;
  if (played == 0)
    return g_strdup(_("Analysis of the starting position"));
  return g_strdup_printf(ngettext("Analysis of the position after %u move",
                                  "Analysis of the position after %u moves", played),
                         played);
}

static void add_title(Flow *flow, const PrintJob *job, const char *name, gboolean is_annotated) {
  const Record *record = job->record;
  g_autofree char *game = game_title(record->game);
  g_autofree char *rules = game_explain(record->game);
  g_autofree char *players = name_players(record);
  gboolean is_of_game = is_annotated || position_is_over(job->line->end);
  g_autofree char *subject = is_of_game ? g_strdup("") : name_subject(job->line);
  g_autofree char *summary = heading_text(record, "GC", LONGEST_SUMMARY);
  gboolean has_own_name = *name && !g_str_equal(name, game);
  flow_title(flow, *name ? name : game,
             (const char *[]){has_own_name ? game : "", players, subject, NULL});
  if (!strstr(rules, summary))
    flow_paragraph(flow, (TextStyle){10, INK_TEXT, .italic = TRUE}, summary);
  flow_paragraph(flow, STYLE_BODY, rules);
  if (monitor_stopped(job->monitor))
    flow_paragraph(
        flow, (TextStyle){10, INK_TEXT, .italic = TRUE},
        _("The search was stopped early. Every value given is proved; the rest are unknown."));
}

static void add_position(Flow *flow, const BoardFigure *figure, const SolvedLine *solved,
                         const PrintOptions *options) {
  /* A figure that pans has too many moves for a table, so their values go on the board. */
  PrintOptions shown = *options;
  shown.layers = (BoardLayers){.coordinates = TRUE, .last_move = TRUE, .winning_line = TRUE};
  Board board = print_board_of(solved->line, solved->solution, NULL, &shown);
  PrintedBoard printed = {0};
  g_autoptr(Scene) diagram =
      figure->home ? print_board_draw(figure, &board, options->mono, DIAGRAM_WIDTH, &printed)
                   : page_board_scene(figure, solved->line, NULL, &shown, 1.2);
  g_autoptr(Scene) block = block_new(options->face, FLOW_WIDTH);
  block_add_verdict(block, solved, 14);
  block->frame.height += 10;
  block_add_figure(block, diagram, 1);
  if (figure->home) {
    block->frame.height += 4;
    caption_add_legend(block, solved->solution, &printed, STYLE_NOTE.size);
  }
  flow_space(flow, 12);
  flow_figure(flow, block);
}

static void add_best_play(Flow *flow, const SolvedLine *solved) {
  const GArray *line = solved->solution->line;
  if (line->len == 0)
    return;
  guint rest = line->len - MIN(line->len, MOST_PRINTED_PLIES);
  g_autofree char *names = name_moves_apart(solved->line->game, line, MOST_PRINTED_PLIES);
  flow_heading(flow, _("Best play"));
  flow_paragraph(flow, (TextStyle){12, INK_TEXT}, names);
  if (rest > 0) {
    g_autofree char *note = g_strdup_printf(
        ngettext("%u more move is left out.", "%u more moves are left out.", rest), rest);
    flow_paragraph(flow, STYLE_NOTE, note);
  }
}

/* Crops the figure to its ink, so that it is centred as the eye sees it. */
static void add_screen_figure(Flow *flow, Scene *figure, const char *caption) {
  figure->frame = scene_ink(figure);
  g_autoptr(Scene) block = block_new(flow_face(flow), FLOW_WIDTH);
  block_add_paragraph(block, STYLE_NOTE, caption);
  block->frame.height += 8;
  block_add_figure(block, figure, FIGURE_SCALE);
  flow_figure(flow, block);
  flow_space(flow, 10);
}

static void add_table_caption(Flow *flow, const char *caption) {
  flow_reserve(flow, TABLE_TRIMMINGS + ROW_HEIGHT * LEAST_CAPTIONED_ROWS);
  flow_paragraph(flow, STYLE_NOTE, caption);
}

static void add_legal_moves(Flow *flow, const BoardFigure *figure, const SolvedLine *solved) {
  if (solved->solution->moves->len == 0)
    return;
  Board board = board_of(solved->line);
  board.solution = solved->solution;
  board.face = flow_face(flow);
  board.style.is_print = TRUE;
  g_autoptr(Scene) overview =
      figure->locate ? NULL : board_overview_scene(figure, &board, FLOW_WIDTH / FIGURE_SCALE);
  g_autofree char *tally = wording_tally(solved->solution);
  const char *name = solved->line->game->players[solved->line->end->to_move];
  g_autofree char *caption = name ? g_strjoin(": ", name, tally, NULL)
                                  : g_strdup_printf(solved->line->end->to_move == PLAYER_FIRST
                                                        ? _("For the first player: %s")
                                                        : _("For the second player: %s"),
                                                    tally);
  flow_heading(flow, _("Every move"));
  if (overview)
    add_screen_figure(flow, overview, caption);
  else
    add_table_caption(flow, caption);
  flow_legal_moves(flow, solved, figure->home ? MOST_LEADING_MOVES : MOST_PRINTED_ROWS);
}

/* On paper nobody can point at a mark to learn its move. */
static void name_graph_moves(Scene *graph, const Line *line) {
  TextStyle style = {12, INK_MUTED, .align = ALIGN_CENTRE};
  double y = rect_bottom(scene_ink(graph)) + style.size;
  for (guint i = 0; i < graph->targets->len; i++) {
    const Target *target = &g_array_index(graph->targets, Target, i);
    if (target->item == 0)
      continue;
    g_autofree char *name =
        game_move_name(line->game, line_move(line, (guint)target->item - 1), NOTATION_UNICODE);
    style.room = 0.9 * target->box.width;
    scene_text(graph, (Point){rect_centre(target->box).x, y}, style, name);
  }
}

static void add_graph(Flow *flow, const SolvedLine *solved) {
  g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Result));
  g_array_append_val(results, g_array_index(solved->annotation, AnnotatedMove, 0).before);
  for (guint i = 0; i < solved->annotation->len; i++)
    g_array_append_val(results, g_array_index(solved->annotation, AnnotatedMove, i).after);
  Graph graph = {.game = solved->line->game,
                 .results = (const Result *)results->data,
                 .count = results->len,
                 .current = TARGET_NONE,
                 .face = flow_face(flow)};
  g_autoptr(Scene) scene =
      graph_scene(&graph, FLOW_WIDTH / FIGURE_SCALE, GRAPH_HEIGHT / FIGURE_SCALE);
  name_graph_moves(scene, solved->line);
  add_screen_figure(flow, scene,
                    solved->line->game->has_margin ? _("Margin over the game")
                                                   : _("Who wins, over the game"));
}

/* Whether a graph would be more than a level line. */
static gboolean has_turns(const SolvedLine *solved) {
  for (guint i = 0; i < solved->annotation->len; i++) {
    const AnnotatedMove *move = &g_array_index(solved->annotation, AnnotatedMove, i);
    if (move->before.winner != move->after.winner ||
        (move->before.has_margin && move->after.has_margin &&
         move->before.margin != move->after.margin))
      return TRUE;
  }
  return FALSE;
}

static void add_course(Flow *flow, const SolvedLine *solved) {
  if (solved->annotation->len == 0)
    return;
  flow_heading(flow, _("Move by move"));
  guint count = solved->annotation->len;
  gboolean has_graph = count > 1 && count <= MOST_PRINTED_PLIES && has_turns(solved);
  if (has_graph)
    add_graph(flow, solved);
  /* A short table stays in one piece. */
  flow_reserve(flow, TABLE_TRIMMINGS + ROW_HEIGHT * MIN(count, MOST_UNBROKEN_ROWS));
  flow_played_moves(flow, solved);
  flow_paragraph(
      flow, STYLE_NOTE,
      _("Values are those of best play after the move. Only a move that changes the winner counts as a mistake."));
}

/* The start of the strip. So few heaps are labelled that it takes no time to speak of. */
static void add_strip(Flow *flow, LabelMethod label, const Position *position) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Labelling) labelling = label(position->game, MOST_LABELLED_HEAPS, monitor);
  /* The labels of one heap do not explain a position with several. */
  if (labelling->is_part)
    return;
  g_autofree char *losing = labelling_losing_text(labelling, labelling->count, MOST_LISTED_HEAPS);
  g_autofree char *period = labelling_period_text(labelling, labelling->count);
  labelling->count = MIN(labelling->count, (int)(FLOW_WIDTH / FIGURE_SCALE / STRIP_CELL) - 1);
  int current = labelling->heap_of(position);
  Strip strip = {labelling, labelling->count, MIN(current, labelling->count - 1), current,
                 flow_face(flow)};
  g_autoptr(Scene) scene = strip_scene(&strip, (Rect){.width = FLOW_WIDTH / FIGURE_SCALE});
  g_autofree char *reason = labelling_reason(labelling, strip.explained);
  flow_heading(flow, _("Winning and losing heaps"));
  add_screen_figure(flow, scene, reason);
  flow_paragraph(flow, STYLE_BODY, losing);
  if (labelling->period != PERIOD_UNPROVED)
    flow_paragraph(flow, STYLE_BODY, period);
}

static gboolean is_annotated(const Record *record) {
  for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
    g_autoptr(GArray) marks = node_marks(node);
    if (node_is_fork(node) || node_is_problem(node) || *node_text(node, PROPERTY_COMMENT) ||
        marks->len > 0)
      return TRUE;
  }
  return FALSE;
}

static void add_verdict(Flow *flow, const SolvedLine *solved) {
  const Position *position = solved->line->end;
  g_autofree char *mover = wording_mover_sentence(position);
  g_autofree char *outcome = say_best_play(position->game, solved->solution->result);
  g_autofree char *text =
      g_strjoin(" ", mover, outcome, solved->zugzwang ? wording_zugzwang(position) : NULL, NULL);
  flow_reserve(flow, VERDICT_ROOM);
  flow_paragraph(flow, STYLE_BODY, text);
}

static void add_moves(Flow *flow, const BoardFigure *figure, const SolvedLine *solved) {
  add_best_play(flow, solved);
  add_legal_moves(flow, figure, solved);
}

/* An annotated record is about its game, and a bare list of moves about where it leads. */
Printout *report_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  if (!engine_check_room(job->engine, position_count_moves(job->line->end), error))
    return NULL;
  const Record *record = job->record;
  const Node *end = node_line_end(record->root);
  g_autoptr(Line) main_line = record_line_to(record, end);
  gboolean annotated = is_annotated(record);
  const SolvedLine *solved =
      job->node == end ? NULL : print_job_solve_line(job, job->line, SOLVED_MOVES);
  const SolvedLine *course = print_job_solve_line(job, main_line, SOLVED_GAME);
  solved = solved ? solved : course;

  g_autofree char *game = game_title(record->game);
  g_autofree char *name = heading_text(record, PROPERTY_TITLE, LONGEST_TITLE);
  g_autofree char *title = *name ? g_strdup(name) : g_strdup_printf(_("%s: analysis"), game);
  Flow *flow = flow_new_for(title, options);
  add_title(flow, job, name, annotated);
  gboolean has_game = annotated || record->root->first_child;
  gboolean is_open = !position_is_over(job->line->end);
  gboolean leads = !annotated && (is_open || !has_game);
  if (leads) {
    add_position(flow, job->figure, solved, options);
    add_moves(flow, job->figure, solved);
  }
  if (has_game) {
    flow_heading(flow, _("The game"));
    flow_annotated_game(flow, job, course, options, !leads || job->node != end);
  }
  if (!annotated || course->annotation->len >= LEAST_TABULATED_MOVES)
    add_course(flow, course);
  if (annotated && is_open) {
    g_autofree char *subject = name_subject(job->line);
    flow_heading(flow, subject);
    /* The game's last diagram shows it, unless the values of its moves go on the board. */
    if (job->node == end && end->parent && !job->figure->home)
      add_verdict(flow, solved);
    else
      add_position(flow, job->figure, solved, options);
    add_moves(flow, job->figure, solved);
  }
  if (job->label)
    add_strip(flow, job->label, is_open ? job->line->end : job->line->start);
  return flow_finish(flow);
}
