#include "games/own/teaching/guess.h"

#include "games/own/engine/evaluate.h"
#include "games/own/map.h"
#include "games/own/rules.h"
#include "games/own/teaching/start-names.h"

typedef struct {
  Strategy strategy;
  Game *game; /* whose rulebook the condition was read by */
  Rulebook *condition;
  /* If it names a constant that only says where the game starts, as in "heaps: n": all names of
   * the start, to be read off each position. */
  MapRange names[MAP_MOST_RANGES];
  guint name_count;
} Guess;

static gboolean is_true_of(const Guess *guess, const Position *position) {
  if (guess->name_count == 0)
    return own_condition_holds(position, guess->condition);
  gint64 at[MAP_MOST_RANGES] = {0};
  MapRange values[MAP_MOST_RANGES] = {0};
  if (!own_map.locate(position, guess->names, guess->name_count, at))
    return FALSE;
  for (guint i = 0; i < guess->name_count; i++)
    values[i] = (MapRange){guess->names[i].name, at[i], at[i]};
  g_autoptr(Game) begun = own_map.with_values(guess->game, values, guess->name_count, NULL);
  g_autoptr(Position) start = begun ? position_new(begun) : NULL;
  return start && own_condition_holds(start, guess->condition);
}

static void find_names(Guess *guess) {
  const Rulebook *book = own_rulebook(guess->game);
  g_autoptr(GArray) axes = own_map.list_axes(guess->game);
  gboolean is_read[RULEBOOK_MOST_SLOTS] = {0}, are_needed = FALSE;
  expr_mark_names(guess->condition->endings[0].condition, is_read);
  for (guint i = 0; i < axes->len && guess->name_count < MAP_MOST_RANGES; i++) {
    const MapAxis *axis = &g_array_index(axes, MapAxis, i);
    if (!axis_is_of_start(guess->game, axis))
      continue;
    guess->names[guess->name_count++] = axis->range;
    for (guint slot = 0; slot < book->constant_count; slot++)
      are_needed |= is_read[slot] && g_str_equal(book->definitions[slot].name, axis->range.name);
  }
  if (!are_needed)
    guess->name_count = 0;
}

/* A guess is about the positions still in play, so the rules judge the finished ones. */
static gboolean advise(Strategy *strategy, const Question *question, GArray *moves,
                       GError **error) {
  const Position *position = question->position;
  g_autoptr(GArray) legal = position_moves(position);
  g_autoptr(GArray) winning = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(GArray) fitting = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < legal->len; i++) {
    Move move = g_array_index(legal, Move, i);
    g_autoptr(Position) next = position_after(position, move);
    Result outcome = position_outcome(next);
    if (result_sign_for(outcome, position->to_move) > 0)
      g_array_append_val(winning, move);
    else if (!result_is_known(outcome) && is_true_of((Guess *)strategy, next))
      g_array_append_val(fitting, move);
  }
  const GArray *chosen = winning->len ? winning : fitting;
  g_array_append_vals(moves, chosen->data, chosen->len);
  return TRUE;
}

static void guess_free(Strategy *strategy) {
  rulebook_free(((Guess *)strategy)->condition);
  game_unref(((Guess *)strategy)->game);
  g_free(strategy);
}

Strategy *guess_new(const Game *game, const char *text, GError **error) {
  g_autofree char *bare = g_strstrip(g_strdup(text));
  Rulebook *condition = rulebook_read_condition(own_rulebook(game), bare, NULL, error);
  if (!condition)
    return NULL;
  Guess *guess = g_new(Guess, 1);
  *guess = (Guess){{advise, guess_free}, game_ref(game), condition};
  find_names(guess);
  return &guess->strategy;
}
