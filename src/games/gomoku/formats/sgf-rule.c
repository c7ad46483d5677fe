#include "games/gomoku/formats/sgf-rule.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/rules.h"

#define KATAGOMO "basicrule"

typedef enum {
  SGF_RULE_NONE, /* the value is empty */
  SGF_RULE_UNKNOWN,
  SGF_RULE_FREESTYLE,
  SGF_RULE_EXACT,
  SGF_RULE_RENJU,
} SgfRule;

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

static SgfRule read_rule(const char *value) {
  static GOnce once = G_ONCE_INIT;
  if (!*value)
    return SGF_RULE_NONE;
  GRegex **patterns = (GRegex **)g_once(&once, compile_names, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_regex_match(patterns[i], value, 0, NULL))
      return names[i].rule;
  return SGF_RULE_UNKNOWN;
}

/* That change who wins, such as a limit of moves. */
static gboolean has_further_terms(const char *value) {
  static const char *const usual[][2] = {
      {"vcnrule", "NOVC"}, {"firstpasswin", "0"}, {"maxmoves", "0"}};
  for (gsize i = 0; i < G_N_ELEMENTS(usual); i++) {
    const char *term = strstr(value, usual[i][0]);
    if (term && !g_str_has_prefix(term + strlen(usual[i][0]), usual[i][1]))
      return TRUE;
  }
  return FALSE;
}

static gboolean contradicts(const char *value, gboolean is_exact) {
  return read_rule(value) == (is_exact ? SGF_RULE_FREESTYLE : SGF_RULE_EXACT);
}

gboolean sgf_rule_is_exact(const GArray *root) {
  return read_rule(sgf_find_value(root, "RU")) == SGF_RULE_EXACT;
}

gboolean sgf_rule_is_named(const Game *correction) {
  return correction && game_is_gomoku(correction) && spec_states(correction->spec, "rule");
}

void sgf_rule_note(const GArray *root, gboolean is_exact, SgfFinding *finding) {
  const char *value = sgf_find_value(root, "RU");
  const char *opened = is_exact ? _("exactly five in a row win") : _("five or more in a row win");
  g_autofree char *shown = error_excerpt(value);
  SgfRule rule = read_rule(value);
  if (rule == SGF_RULE_RENJU)
    g_ptr_array_add(
        finding->notes,
        g_strdup(_("This is a game of renju. Its forbidden moves are not considered.")));
  if (has_further_terms(value))
    g_ptr_array_add(finding->notes,
                    g_strdup(_("The rules of this record have terms on passing or on the number of "
                               "moves. They are not considered.")));
  if (sgf_rule_is_named(finding->correction))
    return;
  if (rule == SGF_RULE_UNKNOWN) {
    finding->is_guess |= !sgf_find_property(root, "XG");
    /* Translators: the second is "five or more in a row win" or the like. */
    g_ptr_array_add(finding->notes,
                    g_strdup_printf(_("The rule “%s” is not understood, so it is assumed that %s."),
                                    shown, opened));
  } else if (contradicts(value, is_exact)) {
    finding->is_guess = TRUE;
    g_ptr_array_add(
        finding->notes,
        g_strdup_printf(_("The record names two rules: XG says that %s, and RU[%s] says "
                          "otherwise. XG is followed, but an earlier save may have "
                          "written it wrongly."),
                        opened, shown));
  }
}

char *sgf_rule_agree(const Game *game, const char *id, const char *value) {
  static const char *const katagomo[] = {KATAGOMO "FREESTYLE", KATAGOMO "STANDARD"};
  gboolean is_exact = gomoku_settings(game)->is_exact;
  if (!g_str_equal(id, "RU") || !contradicts(value, is_exact))
    return g_strdup(value);
  if (!value[strspn(value, "01 ")])
    return g_strdup(is_exact ? "1" : "0");
  g_autoptr(GString) agreed = g_string_new(value);
  g_string_replace(agreed, katagomo[is_exact ? 0 : 1], katagomo[is_exact ? 1 : 0], 0);
  if (read_rule(agreed->str) == (is_exact ? SGF_RULE_EXACT : SGF_RULE_FREESTYLE))
    return g_strdup(agreed->str);
  return g_strdup(is_exact ? "Standard" : "Freestyle");
}
