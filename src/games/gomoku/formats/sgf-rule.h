/* The rule of five in a row as the property RU names it: by Gomocup's number, in KataGomo's form,
 * by a league, or in words. */
#pragma once

#include <glib.h>

typedef enum {
  SGF_RULE_NONE, /* the value is empty */
  SGF_RULE_UNKNOWN,
  SGF_RULE_FREESTYLE,
  SGF_RULE_EXACT,
  SGF_RULE_RENJU,
} SgfRule;

SgfRule sgf_rule_read(const char *value);
/* Whether it also sets terms that change who wins, such as a limit of moves. */
gboolean sgf_rule_has_further_terms(const char *value);
/* Whether it names the opposite rule for six in a row. */
gboolean sgf_rule_contradicts(const char *value, gboolean is_exact);
/* `value`, or if it contradicts the rule, the name of the rule in the same form. */
char *sgf_rule_agree(const char *value, gboolean is_exact);
