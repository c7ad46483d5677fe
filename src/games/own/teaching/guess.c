#include "base/i18n.h"
#include "games/own/rules.h"
#include "games/own/teaching/teaching.h"

typedef struct {
  Strategy strategy;
  Game *game; /* whose rulebook the condition was read by */
  Rulebook *condition;
} Guess;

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
    else if (!result_is_known(outcome) && own_condition_holds(next, ((Guess *)strategy)->condition))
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

static Strategy *guess_new(const Game *game, const char *text, GError **error) {
  g_autofree char *bare = g_strstrip(g_strdup(text));
  Rulebook *condition = rulebook_read_condition(own_rulebook(game), bare, NULL, error);
  if (!condition)
    return NULL;
  Guess *guess = g_new(Guess, 1);
  *guess = (Guess){{advise, guess_free}, game_ref(game), condition};
  return &guess->strategy;
}

static gboolean needs_condition(const Game *game) {
  return FALSE;
}

const RuleOfThumb own_strategies[] = {
    {STRATEGY_GUESS, N_("Guess"),
     N_("Win at once if you can. If not, move to where the guess is true."), needs_condition,
     .complete = guess_new},
    {NULL},
};
