/* The questions of a RulesEditor's form. The signal "changed" follows each answer of the person,
 * and carries its control. */
#pragma once

#include <adwaita.h>

#include "export/rules-editor.h"

#define SARRUS_TYPE_RULES_FORM (sarrus_rules_form_get_type())
G_DECLARE_FINAL_TYPE(SarrusRulesForm, sarrus_rules_form, SARRUS, RULES_FORM, AdwBin)

SarrusRulesForm *sarrus_rules_form_new(const RulesEditor *editor);
/* FALSE if no form says all that the text does; it then shows a note and asks nothing. */
gboolean sarrus_rules_form_read(SarrusRulesForm *self, const char *text);
/* The text of the answers. If one is refused, it is marked and the result is NULL. */
char *sarrus_rules_form_write(SarrusRulesForm *self, GError **error);
