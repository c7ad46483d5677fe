/* The Report page's work, each piece on a thread of its own with its own copies. Call these on the
 * main thread; the callbacks run there too. Once its cancellable is cancelled, a piece finishes
 * with NULL, whatever it had done: so a callback that gets NULL must not touch its page. */
#pragma once

#include "catalog/export.h"

/* Returns the monitor of the work, which is valid until the callback returns or the work is
 * cancelled. Stopping it, unlike cancelling, yields a study of what is proved so far. */
Monitor *report_solve_async(const Line *line, StudyDepth depth, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
Study *report_solve_finish(GAsyncResult *result);

/* Draws the document, and saves it too unless `file` is NULL. */
void report_draw_async(const Study *study, const PrintOptions *options, GFile *file,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
Document *report_draw_finish(GAsyncResult *result, GError **error);
