/* Standard output and standard error, always in UTF-8. */
#pragma once

#include <glib.h>

/* From here on g_print() and g_printerr() write UTF-8 whatever the locale, with U+FFFD in place of
 * any control character but the tab and the line feed. */
void output_init(void);

/* Writes the text of a file to standard output: unchanged, unless that is a terminal. */
void output_file(GBytes *contents);
/* Clears the line that standard error, a terminal, stands on. */
void output_erase_line(void);

/* Flushes standard output, and fails if any write to it did. */
gboolean output_finish(GError **error);

/* Says that a flag, given without its dashes, is ignored; or nothing if `reason` is NULL. */
void output_warn_idle(const char *flag, const char *reason);
