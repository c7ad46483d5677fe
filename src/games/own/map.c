#include "games/own/map.h"

#include <string.h>

#include "games/own/engine/box.h"
#include "games/own/engine/fair-sweep.h"
#include "games/own/engine/starts.h"
#include "games/own/patterns/grounds.h"
#include "games/own/rules.h"

enum { USUAL_MOST = 15, FEW = 3, LONGEST_OFFER = 200 };
/* The largest board that a map offers. One that is played until no move is left falls into parts,
 * and is solved much sooner. */
enum { MOST_CELLS = 16, MOST_CELLS_TO_FILL = 25 };

/* The last value of a rising number at which the game goes on, with the others at their start. */
static gint64 last_in_play(const Game *game, guint number, gint64 from) {
  const Rulebook *book = own_rulebook(game);
  gint64 numbers[RULEBOOK_MOST_NUMBERS], last = from + USUAL_MOST;
  Mover mover;
  mover_init(&mover, book, own_values(game));
  memcpy(numbers, own_values(game) + book->constant_count, book->number_count * sizeof(gint64));
  for (numbers[number] = from; numbers[number] < from + LONGEST_OFFER; numbers[number]++)
    if (mover_ending(&mover, (State){numbers, book->number_count}, PLAYER_FIRST) == FATE_OPEN)
      last = numbers[number];
  return last;
}

static void add_axis(GArray *axes, const Game *game, guint slot, gint64 from, gint64 to) {
  gint64 value = own_values(game)[slot];
  MapAxis axis = {
      {own_rulebook(game)->definitions[slot].name, from, CLAMP(value, to, MAX(to, LONGEST_OFFER))},
      value};
  g_array_append_val(axes, axis);
}

/* Moves only ever set it to a code, as when it remembers the last of them. */
static gboolean is_memory(const Rulebook *book, guint number) {
  gboolean is_set = FALSE;
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (guint i = 0; i < line->effect_count; i++) {
      if (line->effects[i].number == number && line->effects[i].value->op != OP_NUMBER)
        return FALSE;
      is_set = is_set || line->effects[i].number == number;
    }
  return is_set;
}

static void add_range(GArray *axes, const Game *game, guint slot, gint64 from, gint64 to) {
  MapAxis axis = {{own_rulebook(game)->definitions[slot].name, from, to}, own_values(game)[slot]};
  g_array_append_val(axes, axis);
}

/* Adds the constants that a side of the board depends on, but not those computed from others. */
static void add_side(GArray *axes, const Game *game, const Expr *side, gboolean *is_listed) {
  const Rulebook *book = own_rulebook(game);
  gboolean is_read[RULEBOOK_MOST_SLOTS] = {0};
  expr_mark_names(side, is_read);
  for (guint slot = rulebook_count_definitions(book); slot-- > 0;) {
    const Expr *value = book->definitions[slot].value;
    if (!is_read[slot])
      continue;
    expr_mark_names(value, is_read);
    if (slot < book->constant_count && value->op == OP_NUMBER && !is_listed[slot] &&
        axes->len < MAP_MOST_RANGES) {
      is_listed[slot] = TRUE;
      add_range(axes, game, slot, value->value, value->value);
    }
  }
}

/* With the first two names at this value; 0 if that gives no board. */
static int count_cells(const Game *game, const GArray *axes, gint64 value) {
  MapRange ranges[2] = {0};
  guint count = MIN(axes->len, 2);
  Starts starts;
  for (guint i = 0; i < count; i++)
    ranges[i].name = g_array_index(axes, MapAxis, i).range.name;
  if (!starts_init(&starts, own_rulebook(game), ranges, count, NULL) ||
      !starts_evaluate(&starts, (const gint64[]){value, value}, 1, NULL))
    return 0;
  return starts.board.width * starts.board.height;
}

/* From the least board to the largest that is solved at once. */
static void offer_sizes(GArray *axes, const Game *game) {
  const Rulebook *book = own_rulebook(game);
  int most = book->ending_count || book->number_count ? MOST_CELLS : MOST_CELLS_TO_FILL;
  gint64 from = 1;
  while (from <= BOARD_MOST_SIDE && count_cells(game, axes, from) == 0)
    from++;
  if (from > BOARD_MOST_SIDE)
    return;
  gint64 to = from;
  for (int cells; to < USUAL_MOST && (cells = count_cells(game, axes, to + 1)) && cells <= most;)
    to++;
  for (guint i = 0; i < MIN(axes->len, 2); i++) {
    g_array_index(axes, MapAxis, i).range.from = from;
    g_array_index(axes, MapAxis, i).range.to = to;
  }
}

/* The numbers of `start` only keep count of the play, so they are left out. */
static GArray *list_board_axes(const Game *game) {
  const Rulebook *book = own_rulebook(game);
  GArray *axes = g_array_new(FALSE, FALSE, sizeof(MapAxis));
  gboolean is_listed[RULEBOOK_MOST_SLOTS] = {0};
  add_side(axes, game, book->board_width, is_listed);
  add_side(axes, game, book->board_height, is_listed);
  offer_sizes(axes, game);
  for (guint slot = 0; slot < book->constant_count; slot++)
    if (!is_listed[slot])
      add_range(axes, game, slot, 1, CLAMP(own_values(game)[slot], FEW, USUAL_MOST));
  return axes;
}

static gboolean has_board(const Game *game) {
  return own_rulebook(game)->has_board;
}

static GArray *list_axes(const Game *game) {
  const Rulebook *book = own_rulebook(game);
  if (book->has_board)
    return list_board_axes(game);
  GArray *axes = g_array_new(FALSE, FALSE, sizeof(MapAxis));
  gboolean is_heap[RULEBOOK_MOST_SLOTS] = {0}, is_listed[RULEBOOK_MOST_SLOTS] = {0};
  for (guint i = 0; i < book->heap_count; i++)
    expr_mark_names(book->heaps[i], is_heap);
  for (guint slot = 0; slot < rulebook_count_definitions(book); slot++) {
    guint number = slot - book->constant_count;
    Drift drift = slot < book->constant_count ? DRIFT_NONE : number_drift(book, number);
    is_listed[slot] = is_heap[slot] || (drift != DRIFT_NONE && drift != DRIFT_SET);
    gint64 from = drift == DRIFT_UP && own_values(game)[slot] > 0;
    if (is_listed[slot])
      add_axis(axes, game, slot, from,
               drift == DRIFT_UP ? last_in_play(game, number, from) : USUAL_MOST);
  }
  for (guint slot = book->constant_count; slot < rulebook_count_definitions(book); slot++)
    /* A problem asks about starts where nothing has been played yet, so a memory stays as it is. */
    if (!is_listed[slot] && axes->len && is_memory(book, slot - book->constant_count))
      add_axis(axes, game, slot, own_values(game)[slot], own_values(game)[slot]);
    else if (!is_listed[slot])
      add_axis(axes, game, slot, 0, axes->len ? FEW : USUAL_MOST);
  for (guint slot = 0; slot < book->constant_count; slot++)
    if (!is_listed[slot])
      add_axis(axes, game, slot, 1, USUAL_MOST);
  return axes;
}

static gboolean sweep(const Game *game, const MapRequest *request, EngineLimits limits,
                      Monitor *monitor, GError **error) {
  return fair_sweep(own_rulebook(game), request, limits, monitor, error);
}

/* The values are written into the text, so that the game's spec says what it is. */
static Game *with_values(const Game *game, const MapRange *values, guint count, GError **error) {
  const Rulebook *book = own_rulebook(game);
  g_autoptr(GString) text = g_string_new(NULL);
  Starts starts;
  const MapRange *given[RULEBOOK_MOST_NAMES] = {0};
  for (guint i = 0; i < count; i++) {
    if (!starts_init(&starts, book, &(MapRange){values[i].name}, 1, error))
      return NULL;
    given[starts.slots[0]] = &values[i];
  }
  for (guint at = 0; book->text[at];) {
    guint slot = 0;
    while (slot < RULEBOOK_MOST_NAMES && !(given[slot] && book->definitions[slot].span.start == at))
      slot++;
    if (slot == RULEBOOK_MOST_NAMES) {
      g_string_append_c(text, book->text[at++]);
    } else {
      g_string_append_printf(text, "%" G_GINT64_FORMAT, given[slot]->from);
      at = book->definitions[slot].span.end;
    }
  }
  g_autofree char *spec = own_spec(text->str);
  Game *changed = game_new(game->rules, spec, error);
  if (changed)
    changed->entry = game->entry;
  return changed;
}

static Position *position_at(const Game *game, const MapRange *ranges, guint count,
                             const gint64 *at, GError **error) {
  Starts starts;
  if (!starts_init(&starts, own_rulebook(game), ranges, count, error) ||
      !starts_evaluate(&starts, at, 1, error))
    return NULL;
  g_autoptr(GArray) cells = g_array_sized_new(FALSE, FALSE, sizeof(gint64), 1);
  if (starts_share_rules(&starts, own_values(game)))
    return own_position(game, starts_state(&starts, 0, cells), PLAYER_FIRST);
  MapRange values[MAP_MOST_RANGES];
  for (guint i = 0; i < count; i++)
    values[i] = (MapRange){ranges[i].name, at[i], at[i]};
  g_autoptr(Game) changed = with_values(game, values, count, error);
  return changed ? position_new(changed) : NULL;
}

static gboolean is_name(const Expr *expr, guint slot) {
  return expr->op == OP_NAME && expr->value == slot;
}

/* A name is read off the number or the heap that it stands for alone. Empty heaps count as the
 * first. */
static gint64 guess_value(const Position *position, guint slot) {
  const Rulebook *book = own_rulebook(position->game);
  State state = own_state(position);
  for (guint i = 0; i < book->number_count; i++)
    if (slot == book->constant_count + i ||
        is_name(book->definitions[book->constant_count + i].value, slot))
      return state.cells[i];
  for (guint i = 0; i < book->heap_count; i++)
    if (is_name(book->heaps[i], slot))
      return book->heap_count - i <= state.length - book->number_count
                 ? state.cells[state.length - (book->heap_count - i)]
                 : 0;
  return own_values(position->game)[slot];
}

static gboolean locate(const Position *position, const MapRange *ranges, guint count, gint64 *at) {
  Starts starts;
  Mover mover;
  mover_init(&mover, own_rulebook(position->game), own_values(position->game));
  if (mover_side(&mover, position->to_move) != PLAYER_FIRST ||
      !starts_init(&starts, mover.book, ranges, count, NULL))
    return FALSE;
  for (guint i = 0; i < count; i++)
    at[i] = guess_value(position, starts.slots[i]);
  if (!starts_evaluate(&starts, at, 1, NULL) ||
      !starts_share_rules(&starts, own_values(position->game)))
    return FALSE;
  g_autoptr(GArray) cells = g_array_sized_new(FALSE, FALSE, sizeof(gint64), 1);
  State start = starts_state(&starts, 0, cells), state = own_state(position);
  return start.length == state.length &&
         memcmp(start.cells, state.cells, state.length * sizeof(gint64)) == 0;
}

const MapMethod own_map = {list_axes,   sweep,       position_at, locate,
                           with_values, own_grounds, has_board};
