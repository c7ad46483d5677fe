/* The rule of five in a row as the property RU names it: by Gomocup's number, in KataGomo's form,
 * by a league, or in words. */
#pragma once

#include "record/formats.h"

gboolean sgf_rule_is_exact(const GArray *root);
/* Whether the person has named the rule. */
gboolean sgf_rule_is_named(const Game *correction);
/* What is to be said of RU, given the rule that the record is opened under. */
void sgf_rule_note(const GArray *root, gboolean is_exact, SgfFinding *finding);
/* As Formats.agree: an RU that contradicts the game becomes its rule, in the same form. */
char *sgf_rule_agree(const Game *game, const char *id, const char *value);
