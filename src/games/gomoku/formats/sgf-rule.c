#include "games/gomoku/formats/sgf-rule.h"

#include <string.h>

#define KATAGOMO "basicrule"

/* The first that matches holds. Records often name renju by its opening rule alone. */
static const struct {
  SgfRule rule;
  const char *pattern;
} names[] = {
    {SGF_RULE_NONE, "^\\s*+$"},
    {SGF_RULE_UNKNOWN, "caro|pente|connect\\W?6|\\b(non|not|no|не)\\W*+"
                       "(standard|exact|free|renju|стандарт|ровно|р[эе]ндзю)"},
    {SGF_RULE_RENJU, "^\\s*+4\\s*+$|renju|\\brif\\b|soosyrv|taraguchi|tarannikov|yamaguchi|sakata|"
                     "р[эе]ндзю|连珠|連珠|有禁"},
    {SGF_RULE_FREESTYLE, "^\\s*+(0|free)\\s*+$|free\\W?style|fastgame|(five|5)[ a-z]{0,10}or more|"
                         "at least (five|5)|(?<!no )overlines? (win|count|(are |is )?allowed)|"
                         "фристайл|свободн|(пять|5) (и|или) бол|无禁|無禁"},
    {SGF_RULE_EXACT, "^\\s*+1\\s*+$|standard|exact|no overline|overlines? (do|does|is|are) ?n.t|"
                     "стандарт|ровно (пять|5)"},
};

static gpointer compile_names(G_GNUC_UNUSED gpointer data) {
  static GRegex *patterns[G_N_ELEMENTS(names)];
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    patterns[i] = g_regex_new(names[i].pattern, G_REGEX_CASELESS, 0, NULL);
  return (gpointer)patterns;
}

SgfRule sgf_rule_read(const char *value) {
  static GOnce once = G_ONCE_INIT;
  if (!*value)
    return SGF_RULE_NONE;
  GRegex **patterns = (GRegex **)g_once(&once, compile_names, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_regex_match(patterns[i], value, 0, NULL))
      return names[i].rule;
  return SGF_RULE_UNKNOWN;
}

gboolean sgf_rule_has_further_terms(const char *value) {
  static const char *const usual[][2] = {
      {"vcnrule", "NOVC"}, {"firstpasswin", "0"}, {"maxmoves", "0"}};
  for (gsize i = 0; i < G_N_ELEMENTS(usual); i++) {
    const char *term = strstr(value, usual[i][0]);
    if (term && !g_str_has_prefix(term + strlen(usual[i][0]), usual[i][1]))
      return TRUE;
  }
  return FALSE;
}

gboolean sgf_rule_contradicts(const char *value, gboolean is_exact) {
  return sgf_rule_read(value) == (is_exact ? SGF_RULE_FREESTYLE : SGF_RULE_EXACT);
}

char *sgf_rule_agree(const char *value, gboolean is_exact) {
  static const char *const katagomo[] = {KATAGOMO "FREESTYLE", KATAGOMO "STANDARD"};
  if (!sgf_rule_contradicts(value, is_exact))
    return g_strdup(value);
  if (!value[strspn(value, "01 ")])
    return g_strdup(is_exact ? "1" : "0");
  g_autoptr(GString) agreed = g_string_new(value);
  g_string_replace(agreed, katagomo[is_exact ? 0 : 1], katagomo[is_exact ? 1 : 0], 0);
  if (sgf_rule_read(agreed->str) == (is_exact ? SGF_RULE_EXACT : SGF_RULE_FREESTYLE))
    return g_strdup(agreed->str);
  return g_strdup(is_exact ? "Standard" : "Freestyle");
}
