#include "figures/move-table.h"

#include <math.h>
#include <string.h>

#include "analysis/suggestion.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/advice-flags.h"
#include "figures/verdict-mark.h"

#define ROW_HEIGHT 27.0
#define MARGIN 8.0
#define PADDING 7.0

enum { COLUMN_MOVE, COLUMN_WINNER, COLUMN_AMOUNT, COLUMN_MEASURE, COLUMN_COUNT };

static Rect column_box(const MoveTable *table, int column, double width, double top) {
  static const double with_measures[] = {0, 0.21, 0.48, 0.69, 1}, without[] = {0, 0.3, 0.62, 1, 1};
  static const double with_deeds[] = {0, 0.46, 0.73, 1, 1};
  const Game *game = table->board->line->game;
  const double *edges = game->has_measures           ? with_measures
                        : game->rules->describe_move ? with_deeds
                                                     : without;
  double inner = width - 2 * (MARGIN + PADDING);
  return (Rect){MARGIN + PADDING + edges[column] * inner, top,
                (edges[column + 1] - edges[column]) * inner, ROW_HEIGHT};
}

static void draw_in_column(Scene *scene, Rect box, TextStyle style, const char *text) {
  style.room = box.width - 3;
  Point at = {style.align == ALIGN_RIGHT ? rect_right(box) : box.x, rect_centre(box).y};
  scene_text(scene, at, style, text);
}

/* A heading that would shrink much takes two lines instead. */
static void draw_heading(Scene *scene, Rect box, TextStyle style, const char *title) {
  const char *space = strchr(title, ' ');
  if (!space || 0.85 * text_width(scene->face, style, title) <= box.width - 3) {
    draw_in_column(scene, box, style, title);
    return;
  }
  g_autofree char *word = g_strndup(title, (gsize)(space - title));
  style.size = 11;
  draw_in_column(scene, (Rect){box.x, box.y - 6.5, box.width, box.height}, style, word);
  draw_in_column(scene, (Rect){box.x, box.y + 5, box.width, box.height}, style, space + 1);
}

Scene *move_table_head_scene(const MoveTable *table, double width) {
  static const RankOrder orders[] = {RANK_BY_MOVE, RANK_BY_WINNER, RANK_BY_VALUE, RANK_BY_MEASURE};
  const Game *game = table->board->line->game;
  const char *titles[] = {_("Move"), _("Winner"), wording_amount_heading(game),
                          wording_measure_heading(game)};
  Scene *scene = scene_new(TYPEFACE_SANS);
  for (int column = 0; column < COLUMN_COUNT; column++) {
    Rect box = column_box(table, column, width, 0);
    if (box.width <= 0)
      continue;
    gboolean sorted = orders[column] == table->order;
    g_autofree char *title = g_strconcat(titles[column],
                                         !sorted           ? ""
                                         : table->reversed ? "\u00a0↑"
                                                           : "\u00a0↓",
                                         NULL);
    TextStyle style = {11.5, sorted ? INK_TEXT : INK_MUTED, WEIGHT_MEDIUM,
                       column >= COLUMN_AMOUNT ? ALIGN_RIGHT : ALIGN_LEFT};
    /* The heading of the measures is short, so its neighbour may borrow from it. */
    Rect room = box;
    if (column == COLUMN_AMOUNT && game->has_measures)
      room.width = CLAMP(text_width(scene->face, style, title) + 3, box.width, 1.7 * box.width);
    draw_heading(scene, room, style, title);
    scene_target(scene, (Target){box, 4, TARGET_NONE, orders[column],
                                 g_strdup_printf(_("Sort by “%s”"), titles[column])});
  }
  scene_line(scene, (Point){MARGIN, ROW_HEIGHT - 0.5}, (Point){width - MARGIN, ROW_HEIGHT - 0.5},
             pen_line(INK_RULE, 1));
  scene->frame = (Rect){0, 0, width, ROW_HEIGHT + 2};
  return scene;
}

/* Two figures, or one too long for a line, take two small lines. */
static void draw_measures(Scene *scene, Rect box, const Measure *measures, guint count) {
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  TextStyle style = {11.5, INK_MUTED, .align = ALIGN_RIGHT};
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(lines, wording_measures(&measures[i], 1, TRUE));
  if (count == 1 && text_width(scene->face, style, lines->pdata[0]) > 1.12 * box.width) {
    g_ptr_array_set_size(lines, 0);
    g_ptr_array_add(lines, wording_fraction(measures[0]));
    g_ptr_array_add(lines, wording_decimal(measures[0]));
  }
  style.size = lines->len > 1 ? 10 : style.size;
  for (guint i = 0; i < lines->len; i++) {
    Rect line = {box.x + 4, box.y + 11.0 * i - 5.5 * (lines->len - 1), box.width - 4, box.height};
    draw_in_column(scene, line, style, lines->pdata[i]);
  }
}

/* `note` may be NULL. */
static void draw_name(Scene *scene, Rect box, const char *name, const char *note) {
  TextStyle style = {15, INK_TEXT, WEIGHT_MEDIUM};
  double taken = text_width(scene->face, style, name) + 4;
  draw_in_column(scene, box, style, name);
  TextStyle small = {11, INK_MUTED};
  /* One that would be too small to read is left to the tooltip. */
  if (note && box.width - taken > MAX(12, 0.8 * text_width(scene->face, small, note)))
    draw_in_column(scene, (Rect){box.x + taken, box.y, box.width - taken, box.height}, small, note);
}

static char *deed_of(const Board *board, Move move) {
  const Rules *rules = board->line->game->rules;
  return rules->describe_move ? rules->describe_move(board->line->end, move) : NULL;
}

static char *name_row(const MoveTable *table, RankedMove row, const Measure *measures,
                      guint count) {
  const Solution *solution = table->board->solution;
  const Game *game = solution->position->game;
  const MoveValue *value = solution_move(solution, row.index);
  g_autofree char *move = wording_move(game, value->move, value->result, table->board->solving);
  g_autofree char *figures = wording_measures(measures, count, TRUE);
  g_autoptr(GArray) twins = ranked_twins(solution, row);
  g_autofree char *others = game_move_names(game, twins, NOTATION_UNICODE);
  g_autofree char *deed = deed_of(table->board, value->move);
  GString *name = g_string_new(move);
  if (deed)
    g_string_append_printf(name, "\n%s", deed);
  if (suggestion_rank(solution, value->move) >= 0)
    g_string_append_printf(name, "\n%s", _("Suggested, not proved"));
  if (count)
    g_string_append_printf(name, "\nm = %s", figures);
  if (row.twins)
    g_string_append_printf(name, "\n%s: %s", _("Equivalent moves"), others);
  return g_string_free(name, FALSE);
}

static void draw_row(Scene *scene, const MoveTable *table, guint at, double width) {
  const Board *board = table->board;
  const Game *game = board->line->game;
  RankedMove row = g_array_index(table->rows, RankedMove, at);
  const MoveValue *value = solution_move(board->solution, row.index);
  Winner winner = value->result.winner;
  double top = at * ROW_HEIGHT;
  Rect whole = {MARGIN, top, width - 2 * MARGIN, ROW_HEIGHT};
  if (value->move == board->preview)
    scene_box(scene, whole, 6, pen_fill(INK_SHADE));

  g_autofree char *name = game_move_name(game, value->move, NOTATION_UNICODE);
  g_autofree char *note =
      row.twins ? g_strdup_printf("×%u", row.twins + 1) : deed_of(board, value->move);
  draw_name(scene, column_box(table, COLUMN_MOVE, width, top), name, note);

  Rect box = column_box(table, COLUMN_WINNER, width, top);
  draw_winner_symbol(scene, (Point){box.x + 5, rect_centre(box).y}, 9.5, winner, board->solving);
  TextStyle style = {12.5, winner_ink(winner), .room = box.width - 11};
  g_autofree char *label = winner_label(scene->face, style, game, winner);
  if (winner != WINNER_UNKNOWN || !board->solving)
    scene_text(scene, (Point){box.x + 15, rect_centre(box).y}, style, label);

  g_autofree char *amount = wording_amount(game, value->result);
  box = column_box(table, COLUMN_AMOUNT, width, top);
  draw_in_column(scene, (Rect){box.x + 6, top, box.width - 6, ROW_HEIGHT},
                 (TextStyle){13, INK_TEXT, WEIGHT_MEDIUM, ALIGN_RIGHT}, amount);

  if (suggestion_rank(board->solution, value->move) >= 0)
    draw_in_column(scene, (Rect){box.x + 10, top, box.width - 10, ROW_HEIGHT},
                   (TextStyle){11.5, INK_MUTED, .align = ALIGN_RIGHT, .italic = TRUE},
                   C_("move", "suggested"));

  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(board->line->end, value->move, measures);
  draw_measures(scene, column_box(table, COLUMN_MEASURE, width, top), measures, count);
  scene_target(scene,
               (Target){whole, 6, value->move, TARGET_NONE, name_row(table, row, measures, count)});
}

typedef struct {
  const BoardFigure *figure;
  const Solution *solution;
  Area last;
} Nearness;

static int distance_of(const Nearness *nearness, const RankedMove *row) {
  Area cell = nearness->figure->locate(solution_move(nearness->solution, row->index)->move);
  int across = ABS(cell.column - nearness->last.column), up = ABS(cell.row - nearness->last.row);
  return 2 * MAX(across, up) + MIN(across, up);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer nearness) {
  return distance_of(nearness, a) - distance_of(nearness, b);
}

static gboolean rank_alike(const Solution *solution, RankedMove a, RankedMove b) {
  const MoveValue *left = solution_move(solution, a.index),
                  *right = solution_move(solution, b.index);
  return result_equal(left->result, right->result) &&
         suggestion_rank(solution, left->move) == suggestion_rank(solution, right->move);
}

void move_table_gather(GArray *rows, const BoardFigure *figure, const Board *board) {
  g_autoptr(GArray) placements = figure->locate ? line_placements(board->line) : NULL;
  if (!placements || placements->len == 0)
    return;
  Move last = g_array_index(placements, Placement, placements->len - 1).move;
  Nearness nearness = {figure, board->solution, figure->locate(last)};
  for (guint start = 0, end = 0; start < rows->len; start = end) {
    RankedMove *first = &g_array_index(rows, RankedMove, start);
    while (end < rows->len &&
           rank_alike(board->solution, *first, g_array_index(rows, RankedMove, end)))
      end++;
    g_qsort_with_data(first, (gint)(end - start), sizeof *first, compare_distances, &nearness);
  }
}

Scene *move_table_scene(const MoveTable *table, Rect view) {
  Scene *scene = scene_new(TYPEFACE_SANS);
  scene->frame = (Rect){0, 0, view.width, table->rows->len * ROW_HEIGHT + MARGIN};
  guint end = (guint)MIN(ceil(rect_bottom(view) / ROW_HEIGHT), table->rows->len);
  for (guint at = (guint)(view.y / ROW_HEIGHT); at < end; at++)
    draw_row(scene, table, at, view.width);
  draw_advice_bullets(scene, table->board->advice);
  return scene;
}
