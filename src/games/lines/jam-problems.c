#include "base/i18n.h"
#include "games/lines/entry.h"

static char *state_rules(const Game *game) {
  g_autofree char *rules = game_explain(game);
  return g_strjoin(
      " ", rules,
      _("The first player’s roads are heavy lines, and the second player’s are double."), NULL);
}

const ProblemMethod jam_problems = {.state_rules = state_rules};
