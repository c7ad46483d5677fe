/* The Report page's options from one run to the next, in the settings' key "report". The
 * ink, typeface, paper, resolution and language are shared by all kinds; each keeps the rest for
 * itself. Texts are not kept, since they speak of one position. Main thread only. */
#pragma once

#include "export/export.h"

/* For NULL, those of the kind that was stored last. Where nothing else was chosen, a board is drawn
 * as it is in the window. */
PrintOptions report_settings_load(const ExportKind *kind);
void report_settings_store(const PrintOptions *options);

/* Hands what was stored to GSettings at once. If that fails, it still holds for this run. */
void report_settings_flush(void);
