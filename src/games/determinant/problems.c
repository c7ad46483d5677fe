#include "base/i18n.h"
#include "games/determinant/entry.h"
#include "games/determinant/rules.h"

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

/* As in "15 + 72 + 336 = 423", which no line break may split. */
static char *add_up(const Position *end, gboolean is_column) {
  GString *text = g_string_new(NULL);
  gint32 sum = 0;
  for (int line = 0; line < determinant_settings(end->game)->size; line++) {
    gint32 product = 0;
    determinant_product(end, is_column, line, &product);
    g_autofree char *term = notation_number(line ? ABS(product) : product);
    const char *sign = product < 0 ? "\u00a0" MINUS_SIGN "\u00a0" : "\u00a0+\u00a0";
    g_string_append_printf(text, "%s%s", line ? sign : "", term);
    sum += product;
  }
  g_autofree char *total = notation_number(sum);
  g_string_append_printf(text, "\u00a0=\u00a0%s", total);
  return g_string_free(text, FALSE);
}

static char *tell_score(const Position *end) {
  g_autofree char *first = add_up(end, TRUE), *second = add_up(end, FALSE);
  return g_strdup_printf(determinant_settings(end->game)->is_matrix
                             ? _("The terms of the determinant: %s with a plus, %s with a minus.")
                             : _("Columns: %s; rows: %s."),
                         first, second);
}

const ProblemMethod determinant_problems = {
    .state_rules = state_rules, .describe = describe, .tell_score = tell_score};
