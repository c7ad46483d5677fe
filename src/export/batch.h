/* A diagram of every position of a record, each in a file of its own. All are drawn before any is
 * written, so that stopping leaves nothing behind. None of this belongs on the main thread. */
#pragma once

#include "export/export.h"

enum { BATCH_MOST_DIAGRAMS = 2000 };

typedef struct {
  /* "-07.svg" after move 7 of the main line, and "-v2-07.svg" in the record's second variation. */
  char *ending;
  GBytes *bytes;
} BatchFile;

/* An array of BatchFile. A stopped monitor leaves values unknown, whereas `cancellable`, which may
 * be NULL, makes it fail. The job's remark is then that of all the diagrams. */
GArray *export_batch_draw(PrintJob *job, const PrintOptions *options, Monitor *monitor,
                          GCancellable *cancellable, GError **error);

/* Names each file `stem` and its ending. After a failure the folder is as it was. */
gboolean export_batch_save(const GArray *files, GFile *folder, const char *stem, GError **error);
