#include "games/stones/map.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/own/map.h"
#include "games/own/rules.h"
#include "games/stones/rules.h"

enum { LEAST_STRIP = 23, LEAST_SIDE = 11, LONGEST_STRIP = 1000, LONGEST_SIDE = 200 };

static const char *const names[STONES_MOST_HEAPS] = {"a", "b", "c", "d", "e",
                                                     "f", "g", "h", "i", "j"};

static void append_takes(GString *text, const StonesSettings *settings, const char *heap) {
  if (settings->takes_any) {
    g_string_append_printf(text, " for k in 1..%s\n", heap);
    return;
  }
  for (int i = 0; i < settings->take_count; i++)
    g_string_append_printf(text, "%s%d", i ? ", " : " for k in {", settings->takes[i]);
  g_string_append(text, "}\n");
}

/* The same game in the notation. One or two heaps are numbers, whose table is swept at once; more
 * are heaps in no order, whose Grundy values give the winner however many there are. */
static Game *write_out(const Game *game, GError **error) {
  const StonesSettings *settings = stones_settings(game);
  gboolean as_numbers = settings->heap_count <= 2;
  g_autoptr(GString) text = g_string_new(as_numbers ? "start: " : "let: ");
  for (int heap = 0; heap < settings->heap_count; heap++)
    g_string_append_printf(text, "%s%s = %d", heap ? ", " : "", names[heap], settings->heaps[heap]);
  g_string_append_c(text, '\n');
  for (int heap = 0; heap < settings->heap_count; heap++)
    if (as_numbers) {
      g_string_append_printf(text, "move: %s -= k", names[heap]);
      append_takes(text, settings, names[heap]);
    } else {
      g_string_append_printf(text, "%s%s", heap ? ", " : "heaps: ", names[heap]);
    }
  if (!as_numbers) {
    g_string_append(text, "\nmove: x -> x - k");
    append_takes(text, settings, "x");
  }
  g_string_append(text, settings->last_loses ? "stuck: wins\n" : "stuck: loses\n");
  g_autofree char *spec = own_spec(text->str);
  return game_new(&own_rules, spec, error);
}

static GArray *list_axes(const Game *game) {
  const StonesSettings *settings = stones_settings(game);
  GArray *axes = g_array_new(FALSE, FALSE, sizeof(MapAxis));
  int least = settings->heap_count == 1 ? LEAST_STRIP : LEAST_SIDE;
  int most = settings->heap_count == 1 ? LONGEST_STRIP : LONGEST_SIDE;
  for (int heap = 0; heap < settings->heap_count; heap++) {
    MapAxis axis = {{names[heap], 0, CLAMP(settings->heaps[heap], least, most)},
                    settings->heaps[heap]};
    g_array_append_val(axes, axis);
  }
  return axes;
}

/* The heap of this name, if it may hold that much; else -1. */
static int find_heap(const Game *game, const char *name, gint64 size, GError **error) {
  int count = stones_settings(game)->heap_count, heap = 0;
  while (heap < count && !g_str_equal(names[heap], name))
    heap++;
  if (heap == count) {
    g_autofree char *shown = error_excerpt(name);
    g_autoptr(GString) list = g_string_new(names[0]);
    for (int i = 1; i < count; i++)
      g_string_append_printf(list, ", %s", names[i]);
    fail(error, SARRUS_ERROR_USAGE, _("The rules have no name “%s”. Their names are: %s."), shown,
         list->str);
    return -1;
  }
  if (size >= 0 && size <= STONES_MOST_IN_HEAP)
    return heap;
  fail(error, SARRUS_ERROR_USAGE, _("A heap holds from 0 to %d stones."), STONES_MOST_IN_HEAP);
  return -1;
}

static gboolean sweep(const Game *game, const MapRequest *request, EngineLimits limits,
                      Monitor *monitor, GError **error) {
  for (const MapRange *range = request->ranges;
       range && range < request->ranges + request->range_count; range++)
    if (find_heap(game, range->name, range->from, error) < 0 ||
        find_heap(game, range->name, range->to, error) < 0)
      return FALSE;
  g_autoptr(Game) written = write_out(game, error);
  return written && own_map.sweep(written, request, limits, monitor, error);
}

static MapGrounds grounds(const Game *game, const MapRange *ranges, guint count) {
  g_autoptr(Game) written = write_out(game, NULL);
  return written ? own_map.grounds(written, ranges, count) : (MapGrounds){GROUNDS_NONE};
}

/* The game's heaps, with the values in `at` for those that the ranges name. */
static gboolean fill_heaps(const Game *game, const MapRange *ranges, guint count, const gint64 *at,
                           int *heaps, GError **error) {
  memcpy(heaps, stones_settings(game)->heaps, STONES_MOST_HEAPS * sizeof *heaps);
  for (guint i = 0; i < count; i++) {
    gint64 size = at ? at[i] : ranges[i].from;
    int heap = find_heap(game, ranges[i].name, size, error);
    if (heap < 0)
      return FALSE;
    heaps[heap] = (int)size;
  }
  return TRUE;
}

static Game *with_heaps(const Game *game, const int *heaps, GError **error) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (int heap = 0; heap < stones_settings(game)->heap_count; heap++)
    g_string_append_printf(list, "%s%d", heap ? "/" : "", heaps[heap]);
  g_autofree char *old = spec_to_string(game->spec);
  g_autoptr(Spec) spec = spec_parse(old, game->rules->options, error);
  if (!spec)
    return NULL;
  spec_set(spec, "heap", list->str);
  g_autofree char *text = spec_to_string(spec);
  Game *changed = game_new(game->rules, text, error);
  if (changed)
    changed->entry = game->entry;
  return changed;
}

static Game *with_values(const Game *game, const MapRange *values, guint count, GError **error) {
  int heaps[STONES_MOST_HEAPS];
  return fill_heaps(game, values, count, NULL, heaps, error) ? with_heaps(game, heaps, error)
                                                             : NULL;
}

/* No heap may be larger than at the start of its game, so a start beyond that is of another. */
static Position *position_at(const Game *game, const MapRange *ranges, guint count,
                             const gint64 *at, GError **error) {
  const StonesSettings *settings = stones_settings(game);
  int heaps[STONES_MOST_HEAPS];
  gboolean fits = TRUE;
  if (!fill_heaps(game, ranges, count, at, heaps, error))
    return NULL;
  for (int heap = 0; heap < settings->heap_count; heap++)
    fits &= heaps[heap] <= settings->heaps[heap];
  g_autoptr(Game) roomy = fits ? game_ref(game) : with_heaps(game, heaps, error);
  if (!roomy)
    return NULL;
  Position *position = position_new(roomy);
  memcpy(position->state, heaps, game->state_size);
  return position;
}

static gboolean locate(const Position *position, const MapRange *ranges, guint count, gint64 *at) {
  int heaps[STONES_MOST_HEAPS];
  for (guint i = 0; i < count; i++) {
    int heap = find_heap(position->game, ranges[i].name, 0, NULL);
    if (heap < 0)
      return FALSE;
    at[i] = stones_heaps(position)[heap];
  }
  return fill_heaps(position->game, ranges, count, at, heaps, NULL) &&
         memcmp(heaps, position->state, position->game->state_size) == 0;
}

const MapMethod stones_map = {list_axes, sweep, position_at, locate, with_values, grounds};
