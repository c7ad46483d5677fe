#include "figures/move-table.h"

#include <string.h>

#include "analysis/bulk.h"
#include "analysis/suggestion.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/advice-flags.h"
#include "figures/verdict-mark.h"

#define ROW_HEIGHT 27.0
#define GROUP_HEIGHT 26.0
#define MARGIN 8.0
#define PADDING 7.0

enum { ROWS_OF_BULK = 3 };
enum { COLUMN_MOVE, COLUMN_WINNER, COLUMN_AMOUNT, COLUMN_MEASURE, COLUMN_COUNT };

/* The column of measures waits for a move that has one. */
static gboolean shows_measures(const MoveTable *table) {
  const Solution *solution = table->board->solution;
  Measure measures[MEASURES_PER_MOVE];
  if (!solution || !solution->position->game->has_measures)
    return FALSE;
  for (guint i = 0; i < solution->moves->len; i++)
    if (position_measure(solution->position, solution_move(solution, i)->move, measures) > 0)
      return TRUE;
  return table->order == RANK_BY_MEASURE;
}

/* As shares of the width. */
static const double *column_edges(const MoveTable *table) {
  static const double with_measures[] = {0, 0.19, 0.5, 0.69, 1}, without[] = {0, 0.45, 0.76, 1, 1};
  return shows_measures(table) ? with_measures : without;
}

static Rect column_box(const double *edges, int column, double width, double top) {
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
  const char *titles[] = {_("Move"), _("Winner"),
                          game->has_margin ? _("Wins by") : wording_amount_heading(game),
                          wording_measure_heading(game)};
  const double *edges = column_edges(table);
  Scene *scene = scene_new(TYPEFACE_SANS);
  for (int column = 0; column < COLUMN_COUNT; column++) {
    Rect box = column_box(edges, column, width, 0);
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
    if (column == COLUMN_AMOUNT && edges[COLUMN_MEASURE] < 1)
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

/* Draws the first of the `notes` that can be read in the room; the tooltip has the rest. */
static void draw_name(Scene *scene, Rect box, TextStyle style, const char *name,
                      const char *const *notes) {
  double taken = text_width(scene->face, style, name) + 5;
  draw_in_column(scene, box, style, name);
  TextStyle small = {11, INK_MUTED};
  while (*notes && box.width - taken <= MAX(12, 0.85 * text_width(scene->face, small, *notes)))
    notes++;
  if (*notes)
    draw_in_column(scene, (Rect){box.x + taken, box.y, box.width - taken, box.height}, small,
                   *notes);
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
  if (deed && *deed)
    g_string_append_printf(name, "\n%s", deed);
  if (suggestion_rank(solution, value->move) >= 0)
    g_string_append_printf(name, "\n%s", _("Suggested, not proved"));
  if (count)
    g_string_append_printf(name, "\nm = %s", figures);
  if (row.twins)
    g_string_append_printf(name, "\n%s: %s", _("Equivalent moves"), others);
  return g_string_free(name, FALSE);
}

static void draw_move(Scene *scene, Rect box, TextStyle style, const Board *board, RankedMove row) {
  Move move = solution_move(board->solution, row.index)->move;
  g_autofree char *name = game_move_name(board->line->game, move, NOTATION_UNICODE);
  g_autofree char *brief = row.twins ? g_strdup_printf("+%u", row.twins) : NULL;
  g_autofree char *note =
      row.twins
          /* Translators: after a move, how many more are the same by symmetry. Keep it short. */
          ? g_strdup_printf(ngettext("and %u like it", "and %u like it", row.twins), row.twins)
          : deed_of(board, move);
  draw_name(scene, box, style, name, (const char *const[]){note, brief, NULL});
}

static void draw_winner(Scene *scene, Rect box, const Board *board, Winner winner) {
  Player mover = board->line->end->to_move;
  gboolean wins = winner == winner_of(mover);
  Point at = {box.x + 7, rect_centre(box).y};
  if (wins)
    draw_move_tile(scene, rect_around(at, 15, 15), 7.5, winner, mover, board->solving);
  else
    draw_move_symbol(scene, at, 9.5, winner, mover, board->solving);
  TextStyle style = {12.5, wins ? player_ink(mover) : move_ink(winner, mover),
                     wins ? WEIGHT_BOLD : WEIGHT_REGULAR, .room = box.width - 15};
  g_autofree char *label = winner_label(scene->face, style, board->line->game, winner);
  if (winner != WINNER_UNKNOWN || !board->solving)
    scene_text(scene, (Point){box.x + 19, at.y}, style, label);
}

static void draw_row(Scene *scene, const MoveTable *table, const double *edges, guint at,
                     double top) {
  const Board *board = table->board;
  RankedMove row = g_array_index(table->rows, RankedMove, at);
  const MoveValue *value = solution_move(board->solution, row.index);
  Player mover = board->line->end->to_move;
  int sign = result_sign_for(value->result, mover);
  double width = scene->frame.width;
  Rect whole = {MARGIN, top, width - 2 * MARGIN, ROW_HEIGHT};
  if (sign > 0)
    scene_box(scene, rect_inset(whole, 1), 6, pen_fill(player_tint(mover)));
  if (value->move == board->preview)
    scene_box(scene, whole, 6, pen_fill(INK_SHADE));

  TextStyle style = {15, sign < 0 ? INK_MUTED : INK_TEXT,
                     sign < 0 ? WEIGHT_REGULAR : WEIGHT_MEDIUM};
  draw_move(scene, column_box(edges, COLUMN_MOVE, width, top), style, board, row);
  draw_winner(scene, column_box(edges, COLUMN_WINNER, width, top), board, value->result.winner);

  g_autofree char *amount = move_amount(board->line->game, value->result);
  Rect box = column_box(edges, COLUMN_AMOUNT, width, top);
  draw_in_column(scene, (Rect){box.x + 6, top, box.width - 6, ROW_HEIGHT},
                 (TextStyle){13, style.ink, style.weight, ALIGN_RIGHT}, amount);

  if (suggestion_rank(board->solution, value->move) >= 0)
    draw_in_column(scene, (Rect){box.x + 4, top, box.width - 4, ROW_HEIGHT},
                   (TextStyle){11.5, INK_MUTED, .align = ALIGN_RIGHT, .italic = TRUE},
                   C_("move", "suggested"));

  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(board->line->end, value->move, measures);
  draw_measures(scene, column_box(edges, COLUMN_MEASURE, width, top), measures, count);
  scene_target(scene,
               (Target){whole, 6, value->move, TARGET_NONE, name_row(table, row, measures, count)});
}

typedef struct {
  const BoardFigure *figure;
  const Solution *solution;
  Area last;
} Nearness;

static int distance_of(const Nearness *nearness, const RankedMove *row) {
  Area cell = nearness->figure->locate(nearness->solution->position->game,
                                       solution_move(nearness->solution, row->index)->move);
  int across = ABS(cell.column - nearness->last.column), up = ABS(cell.row - nearness->last.row);
  return 2 * MAX(across, up) + MIN(across, up);
}

/* The winner hurries, and the loser delays. */
static int delay_of(const Solution *solution, const RankedMove *row) {
  Result result = solution_move(solution, row->index)->result;
  return result_sign_for(result, solution->position->to_move) *
         (result.at_most ? result.at_most : G_MAXUINT16);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer data) {
  const Nearness *nearness = data;
  int order = delay_of(nearness->solution, a) - delay_of(nearness->solution, b);
  return order ? order : distance_of(nearness, a) - distance_of(nearness, b);
}

static gboolean rank_alike(const Solution *solution, RankedMove a, RankedMove b) {
  const MoveValue *left = solution_move(solution, a.index),
                  *right = solution_move(solution, b.index);
  return result_equal(left->result, right->result) &&
         suggestion_rank(solution, left->move) == suggestion_rank(solution, right->move);
}

void move_table_gather(GArray *rows, const BoardFigure *figure, const Board *board) {
  g_autoptr(GArray) placements =
      board_pans(figure, board->line->game) ? line_placements(board->line) : NULL;
  if (!placements || placements->len == 0)
    return;
  Move last = g_array_index(placements, Placement, placements->len - 1).move;
  Nearness nearness = {figure, board->solution, figure->locate(board->line->game, last)};
  for (guint start = 0, end = 0; start < rows->len; start = end) {
    RankedMove *first = &g_array_index(rows, RankedMove, start);
    while (end < rows->len &&
           rank_alike(board->solution, *first, g_array_index(rows, RankedMove, end)))
      end++;
    g_qsort_with_data(first, (gint)(end - start), sizeof *first, compare_distances, &nearness);
  }
}

static Winner winner_at(const MoveTable *table, guint at) {
  guint index = g_array_index(table->rows, RankedMove, at).index;
  return solution_move(table->board->solution, index)->result.winner;
}

/* Of the rows that share a winner with `start`; by halving, since they may be a million. */
static guint group_end(const MoveTable *table, guint start) {
  guint inside = start, end = table->rows->len;
  while (end - inside > 1) {
    guint middle = inside + (end - inside) / 2;
    if (winner_at(table, middle) == winner_at(table, start))
      inside = middle;
    else
      end = middle;
  }
  return end;
}

static void draw_group_title(Scene *scene, const Board *board, Winner winner, double top) {
  Player mover = board->line->end->to_move;
  const char *title = winner == winner_of(mover) ? _("Winning moves")
                      : winner == WINNER_DRAW    ? _("Moves that draw")
                      : winner != WINNER_UNKNOWN ? _("Losing moves")
                      : board->solving           ? _("Computing…")
                                                 : _("Moves of unknown value");
  TextStyle style = {12, winner == winner_of(mover) ? player_ink(mover) : move_ink(winner, mover),
                     WEIGHT_BOLD, .room = scene->frame.width - 2 * (MARGIN + PADDING)};
  scene_text(scene, (Point){MARGIN + PADDING, top + 0.56 * GROUP_HEIGHT}, style, title);
}

/* In place of the rows from `start` to `end`. */
static void draw_rest(Scene *scene, const MoveTable *table, guint start, guint end, double top) {
  guint count = 0;
  for (guint at = start; at < end; at++)
    count += 1 + g_array_index(table->rows, RankedMove, at).twins;
  g_autofree char *text = g_strdup_printf(ngettext("%u more", "%u more", count), count);
  scene_text(scene, (Point){MARGIN + PADDING, top + ROW_HEIGHT / 2},
             (TextStyle){12.5, INK_MUTED, .italic = TRUE}, text);
}

Scene *move_table_scene(const MoveTable *table, Rect view) {
  gboolean is_grouped = table->order == RANK_BY_VALUE || table->order == RANK_BY_WINNER;
  const double *edges = column_edges(table);
  Scene *scene = scene_new(TYPEFACE_SANS);
  scene->frame.width = view.width;
  Winner folded =
      is_grouped && table->folds ? bulk_of(table->board->solution).winner : WINNER_UNKNOWN;
  double top = 0;
  for (guint start = 0, end = 0; start < table->rows->len; start = end) {
    end = is_grouped ? group_end(table, start) : table->rows->len;
    if (is_grouped) {
      draw_group_title(scene, table->board, winner_at(table, start), top);
      top += GROUP_HEIGHT;
    }
    gboolean is_folded = folded != WINNER_UNKNOWN && winner_at(table, start) == folded;
    guint shown = is_folded ? MIN(end - start, ROWS_OF_BULK) : end - start;
    for (guint i = (guint)(MAX(view.y - top, 0) / ROW_HEIGHT);
         i < shown && top + i * ROW_HEIGHT < rect_bottom(view); i++)
      draw_row(scene, table, edges, start + i, top + i * ROW_HEIGHT);
    top += shown * ROW_HEIGHT;
    if (start + shown < end) {
      draw_rest(scene, table, start + shown, end, top);
      top += ROW_HEIGHT;
    }
  }
  scene->frame.height = top + MARGIN;
  draw_advice_bullets(scene, table->board->advice);
  return scene;
}
