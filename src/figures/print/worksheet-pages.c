#include "figures/print/worksheet-pages.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/print/page-board.h"
#include "figures/print/print-board.h"
#include "figures/print/prose.h"

#define GUTTER 24.0
#define COLUMN_WIDTH ((FLOW_WIDTH - GUTTER) / 2)
#define WRITING_LINE (7.5 * POINTS_PER_MM)
#define ROW_GAP 12.0
#define NUMBER_WIDTH 22.0
#define LEAST_CELL (3.5 * POINTS_PER_MM)
#define HEAPS_WIDTH (76 * POINTS_PER_MM)
#define SCALE_STEP 0.05

enum { COLUMNS = 2, ROWS = 3, WRITING_LINES = 2, MOST_SCALE_STEPS = 8 };

static const Problem *problem_at(const Worksheet *sheet, guint index) {
  return g_ptr_array_index(sheet->problems, index);
}

static const ProblemMethod *method_of(const Worksheet *sheet, const Line *line) {
  static const ProblemMethod general = {0};
  const ProblemMethod *method = sheet->parts_of(line->game).problems;
  return method ? method : &general;
}

static gboolean has_cells(const Worksheet *sheet, const Game *game) {
  return game->width > 0 || sheet->parts_of(game).figure->home;
}

static char *state_rules(const Worksheet *sheet, guint index) {
  const Line *line = problem_at(sheet, index)->line;
  const ProblemMethod *method = method_of(sheet, line);
  return (method->state_rules ? method->state_rules : game_explain)(line->game);
}

/* NULL if the problems differ in their rules. */
static char *state_common_rules(const Worksheet *sheet) {
  g_autofree char *first = state_rules(sheet, 0);
  for (guint i = 1; i < sheet->problems->len; i++) {
    g_autofree char *rules = state_rules(sheet, i);
    if (!g_str_equal(rules, first))
      return NULL;
  }
  return g_steal_pointer(&first);
}

static Scene *draw_board(const Worksheet *sheet, const Line *line, const Node *marked,
                         double scale) {
  PrintOptions options = *sheet->options;
  options.layers = (BoardLayers){.coordinates = TRUE, .marks = marked != NULL};
  options.look = (BoardLook){.stones = options.look.stones, .even_pebbles = TRUE};
  const BoardFigure *figure = sheet->parts_of(line->game).figure;
  if (method_of(sheet, line)->has_heaps)
    return print_board_scene(figure, line, NULL, marked, &options, scale * HEAPS_WIDTH);
  return page_board_scene(figure, line, marked, &options, scale);
}

static void add_blank(Scene *block, const char *label, double from, double to, double y) {
  TextStyle style = {9, INK_MUTED};
  scene_text(block, (Point){from, y - 4}, style, label);
  from += *label ? text_width(block->face, style, label) + 5 : 0;
  scene_line(block, (Point){from, y}, (Point){to, y}, pen_line(INK_FAINT, 0.5));
}

static void add_name_and_date(Flow *flow) {
  g_autoptr(Scene) block = block_new(flow_face(flow), FLOW_WIDTH);
  add_blank(block, C_("worksheet", "Name"), 0, 0.66 * FLOW_WIDTH, 15);
  add_blank(block, _("Date"), 0.7 * FLOW_WIDTH, FLOW_WIDTH, 15);
  block->frame.height = 24;
  flow_figure(flow, block);
}

static char *ask(const Worksheet *sheet, const Problem *problem) {
  if (problem->wording)
    return g_strdup(problem->wording);
  if (problem->task == TASK_OPEN && method_of(sheet, problem->line)->has_no_draws)
    return g_strdup(_("Who wins? Find every winning move, if there is one."));
  if (problem->task == TASK_OPEN)
    return g_strdup(_("Who wins? Find every winning move, or else every drawing one."));
  if (problem->task == TASK_WIN)
    return g_strdup(_("Find every winning move."));
  if (problem->depth == 1)
    return g_strdup(_("Find every way to win in one move."));
  return g_strdup_printf(ngettext("Find every first move of a win in %d move.",
                                  "Find every first move of a win in %d moves.",
                                  (gulong)problem->depth),
                         problem->depth);
}

static Scene *draw_question(const Worksheet *sheet, guint index, gboolean with_rules) {
  Typeface face = sheet->options->face;
  g_autofree char *turn = wording_mover_sentence(problem_at(sheet, index)->line->end);
  g_autofree char *task = ask(sheet, problem_at(sheet, index));
  g_autofree char *rules = with_rules ? state_rules(sheet, index) : NULL;
  g_autoptr(Scene) text = block_new(face, COLUMN_WIDTH - NUMBER_WIDTH);
  TextStyle style = {9.5, INK_TEXT};
  if (rules)
    block_add_paragraph(text, (TextStyle){8.5, INK_TEXT}, rules);
  g_autofree char *question = g_strjoin(" ", turn, task, NULL);
  gboolean has_own_line = text_width(face, style, task) <= text->frame.width;
  if (has_own_line)
    block_add_paragraph(text, style, turn);
  block_add_paragraph(text, style, has_own_line ? task : question);
  const ProblemMethod *method = method_of(sheet, problem_at(sheet, index)->line);
  if (method->describe) {
    g_autofree char *facts = method->describe(problem_at(sheet, index)->line->end);
    block_add_paragraph(text, style, facts);
  }
  Scene *block = block_new(face, COLUMN_WIDTH);
  scene_printf(block, (Point){0, FLOW_LEADING * style.size / 2},
               (TextStyle){11, INK_TEXT, WEIGHT_BOLD, .room = NUMBER_WIDTH - 3}, "%u.", index + 1);
  scene_place(block, text, (Point){NUMBER_WIDTH, 0}, 1);
  block->frame.height = text->frame.height;
  return block;
}

/* Narrow boards have the lines to write on beside them, and wide ones below. `widest` is the width
 * of the widest in the row. Returns the bottom. */
static double place_board(Scene *row, const Scene *board, double widest, Rect room) {
  double left = room.x + NUMBER_WIDTH, beside = left + widest + 10;
  gboolean is_narrow = rect_right(room) - beside > 0.27 * COLUMN_WIDTH;
  double centred = room.x + (room.width - board->frame.width) / 2;
  scene_place(row, board, (Point){is_narrow ? left : centred, room.y}, 1);
  double top = is_narrow ? room.y : rect_bottom(room);
  int lines = is_narrow ? MAX((int)(room.height / WRITING_LINE), WRITING_LINES) : WRITING_LINES;
  for (int line = 0; line < lines; line++)
    add_blank(row, line == 0 ? _("Answer") : "", is_narrow ? beside : room.x, rect_right(room),
              top + (line + 1) * WRITING_LINE);
  return MAX(rect_bottom(room), top + lines * WRITING_LINE);
}

/* A board keeps its full size if its cells would be too small, or would lose their names. */
static Scene *draw_problem_board(const Worksheet *sheet, guint index, double scale) {
  const Line *line = problem_at(sheet, index)->line;
  g_autoptr(Scene) board = draw_board(sheet, line, NULL, scale);
  if (scale < 1 && has_cells(sheet, line->game) && board->places->len > 0 &&
      (g_array_index(board->places, Place, 0).box.width < LEAST_CELL ||
       board->frame.width < PRINT_LEAST_NAMED_WIDTH))
    return draw_board(sheet, line, NULL, 1);
  return g_steal_pointer(&board);
}

/* The boards of a row start level, and so do their lines. */
static Scene *draw_row(const Worksheet *sheet, guint first, gboolean with_rules, double scale) {
  Scene *row = block_new(sheet->options->face, FLOW_WIDTH);
  g_autoptr(GPtrArray) boards = g_ptr_array_new_with_free_func((GDestroyNotify)scene_free);
  Rect room = {.width = COLUMN_WIDTH};
  double widest = 0;
  for (guint i = 0; i < MIN(COLUMNS, sheet->problems->len - first); i++) {
    g_autoptr(Scene) question = draw_question(sheet, first + i, with_rules);
    Scene *board = draw_problem_board(sheet, first + i, scale);
    g_ptr_array_add(boards, board);
    scene_place(row, question, (Point){i * (COLUMN_WIDTH + GUTTER), 0}, 1);
    room.y = MAX(room.y, question->frame.height + 6);
    room.height = MAX(room.height, board->frame.height);
    widest = MAX(widest, board->frame.width);
  }
  for (guint i = 0; i < boards->len; i++) {
    room.x = i * (COLUMN_WIDTH + GUTTER);
    double bottom = place_board(row, g_ptr_array_index(boards, i), widest, room);
    row->frame.height = MAX(row->frame.height, bottom + 1);
  }
  return row;
}

/* The largest boards that put six problems on the first page; full ones if none do. */
static double choose_scale(const Worksheet *sheet, double room) {
  guint count = MIN(sheet->problems->len, ROWS * COLUMNS);
  for (int step = 0; step <= MOST_SCALE_STEPS; step++) {
    double scale = 1 - step * SCALE_STEP, height = 0;
    for (guint first = 0; first < count; first += COLUMNS) {
      g_autoptr(Scene) row = draw_row(sheet, first, FALSE, scale);
      height += ROW_GAP + row->frame.height;
    }
    if (height <= room)
      return scale;
  }
  return 1;
}

static gboolean counts_moves(const Worksheet *sheet) {
  for (guint i = 0; i < sheet->problems->len; i++)
    if (problem_at(sheet, i)->task == TASK_SHORT_WIN)
      return TRUE;
  return FALSE;
}

static gboolean is_in_words(const Worksheet *sheet) {
  return problem_at(sheet, 0)->task == TASK_STATED;
}

static void add_stated(Flow *flow, const Worksheet *sheet, guint index) {
  g_autoptr(Scene) text = block_new(flow_face(flow), FLOW_WIDTH - NUMBER_WIDTH);
  g_autoptr(Scene) block = block_new(flow_face(flow), FLOW_WIDTH);
  TextStyle style = {9.5, INK_TEXT};
  block_add_paragraph(text, style, problem_at(sheet, index)->question);
  scene_printf(block, (Point){0, FLOW_LEADING * style.size / 2},
               (TextStyle){11, INK_TEXT, WEIGHT_BOLD, .room = NUMBER_WIDTH - 3}, "%u.", index + 1);
  scene_place(block, text, (Point){NUMBER_WIDTH, 0}, 1);
  for (int line = 0; line < WRITING_LINES; line++)
    add_blank(block, line == 0 ? _("Answer") : "", NUMBER_WIDTH, FLOW_WIDTH,
              text->frame.height + (line + 1) * WRITING_LINE);
  block->frame.height = text->frame.height + WRITING_LINES * WRITING_LINE + 1;
  flow_space(flow, ROW_GAP);
  flow_figure(flow, block);
}

void flow_problems(Flow *flow, const Worksheet *sheet, const char *title) {
  g_autofree char *rules = state_common_rules(sheet);
  flow_title(flow, title, (const char *[]){sheet->label, NULL});
  add_name_and_date(flow);
  TextStyle style = {9.5, INK_TEXT};
  if (*sheet->instructions)
    flow_paragraph(flow, style, sheet->instructions);
  g_autoptr(Prose) prose = prose_new(flow, 0);
  prose_add(prose, style, rules ? rules : "");
  prose_add(prose, style, _("An answer must work against every defence."));
  if (counts_moves(sheet))
    prose_add(prose, style, _("Only the winner’s moves are counted."));
  prose_end(prose);
  if (is_in_words(sheet)) {
    for (guint i = 0; i < sheet->problems->len; i++)
      add_stated(flow, sheet, i);
    return;
  }
  /* Problems that each state their rules are too tall to go six to a page. */
  double scale = rules ? choose_scale(sheet, flow_reserve(flow, 0)) : 1;
  for (guint first = 0; first < sheet->problems->len; first += COLUMNS) {
    g_autoptr(Scene) row = draw_row(sheet, first, !rules, scale);
    flow_space(flow, ROW_GAP);
    flow_figure(flow, row);
  }
}

static char *list_answers(const Problem *problem) {
  if (problem->answers->len == 0)
    return g_strdup(_("Every move loses."));
  g_autofree char *names = problem_name_moves(problem, problem->answers);
  gulong count = problem->answers->len;
  if (problem->result.winner == WINNER_DRAW)
    return g_strdup_printf(count == 1 ? _("Drawing move: %s") : _("Drawing moves: %s"), names);
  return g_strdup_printf(count == 1 ? _("Winning move: %s") : _("Winning moves: %s"), names);
}

/* Where a move is named for a cell, the cell is framed. */
static Scene *draw_answers(const Worksheet *sheet, const Problem *problem) {
  const Game *game = problem->line->game;
  Node *marked = node_new_root(position_copy(problem->line->end));
  g_autofree char *names = game_move_names(game, problem->answers, NOTATION_PLAIN);
  if (*names && has_cells(sheet, game))
    g_strfreev(node_swap_property(marked, "SQ", g_strsplit(names, " ", -1)));
  Scene *board = draw_board(sheet, problem->line, marked, 0.7);
  node_free(marked);
  return board;
}

/* Each theory is told once, before the first solution that rests on it. */
static void add_theory(Flow *flow, const Worksheet *sheet, guint index) {
  const char *theory = problem_at(sheet, index)->theory;
  g_autoptr(GString) numbers = g_string_new(NULL);
  guint count = 0;
  for (guint i = 0; theory && i < sheet->problems->len; i++) {
    if (g_strcmp0(problem_at(sheet, i)->theory, theory) != 0)
      continue;
    if (i < index)
      return;
    g_string_append_printf(numbers, "%s%u", count++ ? ", " : "", i + 1);
  }
  if (!theory)
    return;
  g_autofree char *heading =
      count == sheet->problems->len
          ? g_strdup(_("The losing positions"))
          : g_strdup_printf(count == 1 ? _("The losing positions of problem %s")
                                       : _("The losing positions of problems %s"),
                            numbers->str);
  flow_clear(flow);
  flow_space(flow, 4);
  flow_reserve(flow, 3 * WRITING_LINE);
  flow_paragraph(flow, (TextStyle){11, INK_TEXT, WEIGHT_BOLD}, heading);
  flow_paragraph(flow, STYLE_BODY, theory);
}

static void add_solution(Flow *flow, const Worksheet *sheet, guint index) {
  const Problem *problem = problem_at(sheet, index);
  g_autoptr(Scene) board = draw_answers(sheet, problem);
  g_autofree char *answers = list_answers(problem);
  g_autofree char *heading = g_strdup_printf("%u. %s", index + 1, answers);
  add_theory(flow, sheet, index);
  flow_clear(flow);
  flow_space(flow, 4);
  flow_reserve(flow, 3 * WRITING_LINE);
  flow_float(flow, board);
  flow_paragraph(flow, (TextStyle){11, INK_TEXT, WEIGHT_BOLD}, heading);
  if (problem->wording)
    flow_paragraph(flow, STYLE_NOTE, problem->wording);
  if (problem->task == TASK_OPEN) {
    g_autofree char *verdict = wording_verdict(problem->position->game, problem->result);
    g_autofree char *sentence = g_strconcat(verdict, ".", NULL);
    flow_paragraph(flow, STYLE_BODY, sentence);
  }
  for (guint i = 0; i < problem->reasons->len; i++)
    flow_paragraph(flow, STYLE_BODY, g_ptr_array_index(problem->reasons, i));
}

static void add_stated_key(Flow *flow, const Worksheet *sheet) {
  g_autofree char *note = g_strjoin(" ", _("Every answer is proved."), sheet->note, NULL);
  flow_paragraph(flow, STYLE_NOTE, note);
  for (guint i = 0; i < sheet->problems->len; i++) {
    const Problem *problem = problem_at(sheet, i);
    g_autofree char *heading = g_strdup_printf("%u. %s", i + 1, problem->answer);
    add_theory(flow, sheet, i);
    flow_space(flow, 4);
    flow_reserve(flow, 3 * WRITING_LINE);
    flow_paragraph(flow, (TextStyle){11, INK_TEXT, WEIGHT_BOLD}, heading);
    flow_paragraph(flow, STYLE_NOTE, problem->question);
    for (guint k = 0; k < problem->reasons->len; k++)
      flow_paragraph(flow, STYLE_BODY, g_ptr_array_index(problem->reasons, k));
  }
}

void flow_key(Flow *flow, const Worksheet *sheet, const char *title) {
  flow_title(flow, title, (const char *[]){sheet->label, NULL});
  if (is_in_words(sheet)) {
    add_stated_key(flow, sheet);
    return;
  }
  g_autofree char *note = g_strjoin(
      " ",
      counts_moves(sheet) ? _("Every answer is proved. No other move wins as soon, though one may "
                              "win later.")
                          : _("Every answer is proved, and no other move is right."),
      _("Symmetric moves share a reason."), sheet->note, NULL);
  flow_paragraph(flow, STYLE_NOTE, note);
  for (guint i = 0; i < sheet->problems->len; i++)
    add_solution(flow, sheet, i);
}
