#include "analysis/problems/problem.h"
#include "game/i18n.h"
#include "rules/determinant.h"

static char *state_rules(const Game *game) {
  g_autofree char *rules = determinant_rules_text(game);
  return g_strjoin(" ", rules,
                   _("Write a move as the number, with the number of its cell as a subscript."),
                   NULL);
}

static char *describe(const Position *position) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  g_autoptr(GString) numbers = g_string_new(NULL);
  for (int index = 0; index < settings->cells; index++) {
    g_autofree char *number = notation_number(settings->numbers[index]);
    if (determinant_unused(position) >> index & 1)
      g_string_append_printf(numbers, "%s%s", numbers->len ? ", " : "", number);
  }
  return g_strdup_printf(_("Numbers left: %s."), numbers->str);
}

const ProblemMethod determinant_problems = {.state_rules = state_rules, .describe = describe};
