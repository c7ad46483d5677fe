/* Standard output and standard error, always in UTF-8. */
#pragma once

#include <glib.h>

/* From here on g_print() and g_printerr() pass their text through unchanged, whatever the locale.
 */
void output_init(void);

/* Flushes standard output, and fails if any write to it did. */
gboolean output_finish(GError **error);
