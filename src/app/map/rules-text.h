/* The rules of a game as a text, with colours, completion and an underlined mistake. */
#pragma once

#include <adwaita.h>

#include "app/map/rules-pictures.h"
#include "export/rules-editor.h"

#define SARRUS_TYPE_RULES_TEXT (sarrus_rules_text_get_type())
G_DECLARE_FINAL_TYPE(SarrusRulesText, sarrus_rules_text, SARRUS, RULES_TEXT, AdwBin)

SarrusRulesText *sarrus_rules_text_new(const RulesEditor *editor);
GtkTextBuffer *sarrus_rules_text_get_buffer(SarrusRulesText *self);
SarrusRulesPictures *sarrus_rules_text_get_pictures(SarrusRulesText *self);
char *sarrus_rules_text_dup(SarrusRulesText *self);
/* As one step that can be undone. */
void sarrus_rules_text_replace(SarrusRulesText *self, const char *text);
/* Underlines these bytes, or the letter before them if they are none, until the next change. */
void sarrus_rules_text_underline(SarrusRulesText *self, guint start, guint end);
