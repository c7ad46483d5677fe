#include "analysis/sage/terms.h"

#include "base/i18n.h"

enum { MOST_WORDS = 3 };

static const char *const words[TERM_KINDS][MOST_WORDS] = {
    [TERM_SIDE] = {[PLAYER_FIRST] = "first", [PLAYER_SECOND] = "second"},
    [TERM_GOAL] = {[AIM_BY_VALUE] = "value", [AIM_WIN] = "win", [AIM_DRAW] = "draw"},
    [TERM_CHOICES] = {[CHOICES_ALL] = "all", [CHOICES_BEST] = "best"},
};

const char *term_word(Term term, int value) {
  return words[term][value];
}

int term_read(Term term, const char *word) {
  for (int value = 0; word && value < MOST_WORDS && words[term][value]; value++)
    if (g_ascii_strcasecmp(word, words[term][value]) == 0)
      return value;
  return TERM_UNSTATED;
}

char *term_allowed(Term term) {
  const char *const *all = words[term];
  /* Translators: the words that an option allows, which stay in English. */
  return all[2] ? g_strdup_printf(C_("allowed words", "%s, %s or %s"), all[1], all[2], all[0])
                : g_strdup_printf(C_("allowed words", "%s or %s"), all[0], all[1]);
}

void terms_apply(const Terms *terms, Trial *trial) {
  if (terms->values[TERM_SIDE] != TERM_UNSTATED)
    trial->player = (Player)terms->values[TERM_SIDE];
  if (terms->values[TERM_GOAL] != TERM_UNSTATED)
    trial->aim = (Aim)terms->values[TERM_GOAL];
  if (terms->values[TERM_CHOICES] != TERM_UNSTATED)
    trial->choices = (Choices)terms->values[TERM_CHOICES];
}

const Line *terms_start_for(const Terms *terms, const Line *line) {
  if (!terms->start || line->moves->len)
    return line;
  return line_is_from_opening(line) || position_equal(line->start, terms->start->start)
             ? terms->start
             : line;
}
