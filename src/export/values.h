/* Reading and writing the fields of PrintOptions by their rows in the table of options. */
#pragma once

#include "export/options.h"

/* NULL if there is none. */
const ExportOption *export_option_find(const char *flag);

gboolean export_option_is_of(const ExportOption *option, const ExportKind *kind);
/* Whether it is of the options' kind and makes a difference. */
gboolean export_option_applies(const ExportOption *option, const PrintOptions *options,
                               const Game *game);

/* Of any option but a text. */
int export_option_get(const ExportOption *option, const PrintOptions *options);
void export_option_set(const ExportOption *option, PrintOptions *options, int value);

/* The value as it is typed; "yes" or "no" for a switch. */
char *export_option_write(const ExportOption *option, const PrintOptions *options);
/* A refusal names the flag and what it allows, and changes nothing. */
gboolean export_option_read(const ExportOption *option, PrintOptions *options, const char *text,
                            GError **error);

/* The words of a choice, with `separator` between them. */
char *export_option_words(const ExportOption *option, const char *separator);
