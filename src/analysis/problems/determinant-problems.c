#include "analysis/problems/problem.h"
#include "game/i18n.h"
#include "rules/determinant.h"

static char *state_rules(const Game *game) {
  g_autofree char *rules = determinant_rules_text(game);
  return g_strjoin(" ", rules,
                   _("Write a move as the number, with the number of its cell as a subscript."),
                   NULL);
}

const ProblemMethod determinant_problems = {.state_rules = state_rules};
