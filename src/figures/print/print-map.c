#include "figures/print/print-map.h"

#include <string.h>

#include "analysis/map-ranges.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/map-grid.h"

/* Points for a pixel of the window's picture. */
#define SCALE 0.62
/* In those pixels. */
#define USUAL_CELL 36.0
#define LEAST_LETTERED_CELL 15.0
#define NOTE_GAP 5.0

typedef struct {
  MapRange ranges[MAP_MOST_RANGES];
  guint range_count;
  GStringChunk *names;
  MapLabel *labels;
  guint count;
} Chart;

static void chart_clear(Chart *chart) {
  g_string_chunk_free(chart->names);
  g_free(chart->labels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chart, chart_clear)

static gboolean read_ranges(Chart *chart, const char *text, GError **error) {
  g_autoptr(GArray) typed = map_ranges_read(text, error);
  guint64 starts = 0;
  if (!typed || !map_count_starts((MapRange *)(gpointer)typed->data, typed->len, &starts, error))
    return FALSE;
  for (guint i = 0; i < typed->len; i++) {
    MapRange range = g_array_index(typed, MapRange, i);
    range.name = g_string_chunk_insert(chart->names, range.name);
    chart->ranges[chart->range_count++] = range;
  }
  return TRUE;
}

static gboolean choose_ranges(Chart *chart, const PrintJob *job, const char *text, GError **error) {
  if (*text)
    return read_ranges(chart, text, error);
  g_autoptr(GArray) axes = job->map->list_axes(job->line->game);
  if (axes->len == 0)
    return fail(error, SARRUS_ERROR_USAGE, _("This game has no named number to range over."));
  chart->ranges[chart->range_count++] = g_array_index(axes, MapAxis, 0).range;
  if (lesson_suits_a_table(job->line->game, job->map, axes))
    chart->ranges[chart->range_count++] = g_array_index(axes, MapAxis, 1).range;
  return TRUE;
}

/* Puts the ranges in a Lesson's order, so that the first that varies runs across. Returns how many
 * vary. */
static guint order_for_picture(Chart *chart) {
  Chart given = *chart;
  guint fixed = 0, axes = 0;
  for (guint i = 0; i < given.range_count; i++) {
    MapRange range = given.ranges[i];
    chart->ranges[range.from == range.to ? fixed++ : given.range_count - ++axes] = range;
  }
  return MAX(axes, 1);
}

static void keep_labels(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  memcpy(((Chart *)data)->labels + first, labels, count * sizeof(MapLabel));
}

static gboolean label_starts(Chart *chart, PrintJob *job, const PrintOptions *options,
                             GError **error) {
  guint64 count = 0;
  if (!map_count_starts(chart->ranges, chart->range_count, &count, error))
    return FALSE;
  if (count > (format_is_table(options->format) ? MAP_MOST_LISTED_STARTS : MAP_MOST_PRINTED_STARTS))
    return fail(error, SARRUS_ERROR_LIMIT,
                _("A map holds at most %d starts as a picture, and %d as CSV. Narrow its ranges."),
                MAP_MOST_PRINTED_STARTS, MAP_MOST_LISTED_STARTS);
  chart->count = (guint)count;
  chart->labels = g_new0(MapLabel, count);
  MapRequest request = {chart->ranges, chart->range_count,
                        .wants_grundy = options->cells == CELLS_GRUNDY, .take = keep_labels,
                        .data = chart};
  return job->map->sweep(job->line->game, &request, job->limits, job->monitor, error);
}

static void add_number(PlainTable *table, gint64 number, gboolean exists) {
  g_autofree char *text = exists ? g_strdup_printf("%" G_GINT64_FORMAT, number) : NULL;
  plain_table_add_cell(table, text);
}

static PlainTable *list_starts(const Lesson *lesson, const Chart *chart, MapCells cells) {
  const char *const results[] = {"?", labelling_letter(TRUE), labelling_letter(FALSE),
                                 C_("letter of a drawn start", "D")};
  PlainTable *table = plain_table_new();
  for (guint i = 0; i < chart->range_count; i++)
    plain_table_add_column(table, chart->ranges[i].name, ALIGN_RIGHT);
  plain_table_add_column(table,
                         lesson_is_partisan(lesson) ? _("For the first player, moving first")
                                                    : _("For the player to move"),
                         ALIGN_CENTRE);
  gboolean has_number = cells == CELLS_MOVES || cells == CELLS_GRUNDY;
  if (has_number)
    plain_table_add_column(table, cells == CELLS_MOVES ? _("Moves left") : _("Grundy value"),
                           ALIGN_RIGHT);
  for (guint start = 0; start < chart->count; start++) {
    MapLabel label = chart->labels[start];
    gint64 at[MAP_MOST_RANGES];
    map_values_at(chart->ranges, chart->range_count, start, at);
    for (guint i = 0; i < chart->range_count; i++)
      add_number(table, at[i], TRUE);
    plain_table_add_cell(table, cells == CELLS_BLANK ? NULL : results[label.winner]);
    gint32 number = cells == CELLS_MOVES ? label.remoteness : label.grundy;
    if (has_number)
      add_number(table, number, number >= 0);
  }
  return table;
}

static void say_if(GString *text, gboolean holds, const char *sentence) {
  if (holds)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", sentence);
}

/* It explains only what the picture shows. */
static char *write_key(const Lesson *lesson, const Chart *chart, MapCells cells,
                       gboolean has_letters) {
  gboolean has[WINNER_DRAW + 1] = {0}, has_dash = FALSE, has_over = FALSE;
  for (guint start = 0; start < chart->count; start++) {
    MapLabel label = chart->labels[start];
    has[label.winner] = TRUE;
    has_over |= label.is_over && (has_letters || label.winner == WINNER_SECOND);
    has_dash |= label.winner != WINNER_UNKNOWN &&
                (cells == CELLS_MOVES ? label.remoteness : label.grundy) < 0;
  }
  GString *key = g_string_new(lesson_proviso(lesson));
  g_autofree char *letters = g_strdup_printf(_("%s: the player to move wins; %s: loses."),
                                             labelling_letter(TRUE), labelling_letter(FALSE));
  gboolean has_numbers = cells == CELLS_MOVES || cells == CELLS_GRUNDY;
  say_if(key, TRUE,
         has_letters && !has_numbers
             ? letters
             : _("The player to move wins from a white cell and loses from a black one."));
  if (cells == CELLS_BLANK)
    return g_string_free(key, FALSE);
  say_if(key, has_over,
         has_letters ? _("A turned corner marks a game that is already over.")
                     : _("In a dark grey cell the game is already over."));
  say_if(key, has[WINNER_DRAW], _("Light grey cells are draws."));
  say_if(key, has[WINNER_UNKNOWN], _("“?” stands for a result that is not proved."));
  say_if(key, cells == CELLS_MOVES,
         _("Numbers count the moves left to both players in best play."));
  say_if(key, cells == CELLS_GRUNDY, _("Numbers are Grundy values."));
  say_if(key, has_numbers && has_dash, _("A dash stands where no such number is known."));
  return g_string_free(key, FALSE);
}

/* Without letters, only wins, losses and draws can be told apart. */
static gboolean needs_letters(const Chart *chart, MapCells cells) {
  for (guint start = 0; start < chart->count; start++)
    if (chart->labels[start].winner == WINNER_UNKNOWN)
      return TRUE;
  return cells != CELLS_WINNERS;
}

static void note_fixed_values(Stack *stack, const Lesson *lesson, const PrintJob *job) {
  g_autoptr(GArray) axes = job->map->list_axes(job->line->game);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < lesson->range_count - lesson->axes; i++)
    g_string_append_printf(text, "%s%s = %" G_GINT64_FORMAT, i ? ", " : "", lesson->ranges[i].name,
                           lesson->ranges[i].from);
  /* A value that is not given may follow from those that vary, so the map is asked. */
  g_autoptr(Position) first = lesson_position(lesson, 0, NULL);
  g_autoptr(Position) last = lesson_position(lesson, lesson->count - 1, NULL);
  if (first && last && first->game->rules->write_position && axes->len > lesson->range_count &&
      !lesson_stands_apart(lesson)) {
    g_autofree char *from = first->game->rules->write_position(first);
    g_autofree char *to = last->game->rules->write_position(last);
    g_string_append(text, text->len ? ". " : "");
    g_string_append_printf(text, _("Starts from %s to %s."), from, to);
  }
  if (text->len)
    stack_add_note(stack, text->str, NOTE_GAP);
}

static gboolean draw_picture(Stack *stack, const Lesson *lesson, const Chart *chart,
                             const PrintJob *job, const PrintOptions *options, GError **error) {
  static const GridShow shows[] = {GRID_WINNERS, GRID_MOVES_LEFT, GRID_GRUNDY, GRID_WINNERS};
  MapGrid grid = {lesson, shows[options->cells],
                  .last_step = options->cells == CELLS_BLANK ? -1 : LESSON_NO_STEP,
                  .chosen = LESSON_NO_START, .zoom = 1};
  Rect view = {0, 0, stack->width / SCALE, 0.85 * stack->page_height / SCALE};
  grid.zoom = MIN(USUAL_CELL / map_grid_layout(&grid, view).cell, 1);
  double cell = map_grid_layout(&grid, view).cell;
  if (cell < (needs_letters(chart, options->cells) ? LEAST_LETTERED_CELL : 3))
    return fail(error, SARRUS_ERROR_LIMIT,
                _("The cells of this map would be too small to read. Narrow its ranges, or make "
                  "the figure wider."));
  g_autoptr(Scene) picture = map_grid_scene(&grid, view);
  g_autoptr(Scene) piece = scene_new(options->face);
  scene_place(piece, picture, (Point){0, 0}, SCALE);
  piece->frame = scene_ink(piece);
  stack_add(stack, piece, 0);
  note_fixed_values(stack, lesson, job);
  g_autofree char *key = write_key(lesson, chart, options->cells, cell >= LEAST_LETTERED_CELL);
  if (options->legend)
    stack_add_note(stack, key, NOTE_GAP);
  return TRUE;
}

gboolean stack_map(Stack *stack, PrintJob *job, const PrintOptions *options, GError **error) {
  if (!job->map)
    return fail(error, SARRUS_ERROR_USAGE, _("Only a game of numbers or heaps has a map."));
  g_auto(Chart) chart = {.names = g_string_chunk_new(64)};
  if (!choose_ranges(&chart, job, options->over, error))
    return FALSE;
  gboolean is_picture = !format_is_table(options->format);
  guint axes = is_picture ? order_for_picture(&chart) : 0;
  if (axes > 2)
    return fail(error, SARRUS_ERROR_USAGE,
                _("A picture has room for two ranges. Give the other names one value each."));
  if (!label_starts(&chart, job, options, error))
    return FALSE;
  Lesson lesson = {job->line->game,   job->map, job->engine_class, chart.ranges,
                   chart.range_count, axes,     chart.labels,      chart.count};
  stack->printout->table = list_starts(&lesson, &chart, options->cells);
  return !is_picture || draw_picture(stack, &lesson, &chart, job, options, error);
}
