#include "analysis/hints.h"

#include "analysis/right-moves.h"
#include "analysis/suggestion.h"
#include "base/i18n.h"

/* If the engine is open-ended. */
#define MOST_SECONDS 1.5

static char *tell_worth(Result result, int sign) {
  if (!result_is_known(result))
    return g_strdup(_("This position is too large to solve in a few seconds."));
  if (sign == 0)
    return g_strdup(_("You can hold a draw."));
  if (result.has_margin)
    return g_strdup_printf(sign > 0 ? _("You can win by %d.")
                                    : _("Against best play you lose by %d."),
                           ABS(result.margin));
  return g_strdup(sign > 0 ? _("You can win.") : _("Against best play you lose."));
}

static char *tell_way(const Solution *solution, IdeaMethod find_idea, int sign) {
  const Idea *idea =
      find_idea ? find_idea(solution->position, solution->best, solution->result) : NULL;
  guint count = right_moves_count(solution).moves;
  if (sign < 0)
    return g_strdup(_("No move saves the game, but the opponent may still go wrong."));
  if (idea && idea->hint)
    return g_strdup(_(idea->hint));
  if (count == 0)
    return NULL;
  return g_strdup_printf(sign > 0 ? ngettext("%u move wins.", "%u moves win.", count)
                                  : ngettext("%u move draws.", "%u moves draw.", count),
                         count);
}

static void add_step(Hints *hints, char *text) {
  if (text)
    hints->steps[hints->count++] = text;
}

static Solution *solve(Engine *engine, const Position *position, Monitor *monitor) {
  if (engine_is_open_ended(engine))
    return engine_try(engine, position, SCOPE_ALL, monitor, MOST_SECONDS);
  Solution *solution = engine_solve(engine, position, SCOPE_WINNER, monitor);
  solution_deepen(&solution, engine, SCOPE_BEST, monitor);
  solution_deepen(&solution, engine, SCOPE_ALL, monitor);
  return solution;
}

/* With nothing proved there is nothing to give away by steps, so the first names the move. */
static gboolean suggest(Hints *hints, const Solution *solution) {
  const Game *game = solution->position->game;
  hints->move = suggestion_first(solution);
  if (hints->move == MOVE_NONE)
    return FALSE;
  g_autofree char *name = game_move_name(game, hints->move, NOTATION_UNICODE);
  add_step(hints, g_strdup_printf(_("%s looks promising, but that is not proved."), name));
  return TRUE;
}

Hints *hints_new(Engine *engine, IdeaMethod find_idea, const Position *position, Monitor *monitor) {
  g_autoptr(Solution) solution = solve(engine, position, monitor);
  int sign = result_sign_for(solution->result, position->to_move);
  Hints *hints = g_new0(Hints, 1);
  gboolean is_known = result_is_known(solution->result);
  if (!is_known && suggest(hints, solution))
    return hints;
  hints->move = solution->best;
  const char *fault = is_known ? NULL : monitor_fault(monitor);
  add_step(hints, fault ? g_strdup(fault) : tell_worth(solution->result, sign));
  if (hints->move != MOVE_NONE) {
    g_autofree char *name = game_move_name(position->game, hints->move, NOTATION_UNICODE);
    add_step(hints, tell_way(solution, find_idea, sign));
    add_step(hints, g_strdup_printf(_("Play %s."), name));
  } else {
    suggest(hints, solution);
  }
  return hints;
}

void hints_free(Hints *hints) {
  for (guint i = 0; i < hints->count; i++)
    g_free(hints->steps[i]);
  g_free(hints);
}
