/* A row that edits one key of a spec with the control that suits it. It emits "changed". */
#pragma once

#include <adwaita.h>

#include "game/option.h"

#define SARRUS_TYPE_OPTION_ROW (sarrus_option_row_get_type())
G_DECLARE_FINAL_TYPE(SarrusOptionRow, sarrus_option_row, SARRUS, OPTION_ROW, AdwActionRow)

/* `value` is in normal form, or NULL for none. */
GtkWidget *sarrus_option_row_new(const Option *option, const char *value);

/* "key=value" as the person has set it, not yet checked; NULL if the row is empty. */
char *sarrus_option_row_get_setting(SarrusOptionRow *self);
