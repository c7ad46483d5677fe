/* Drafts: copies of unsaved work in the user's state folder. Whoever owns a draft holds a lock on
 * it, which the system lifts when the process dies, so a draft without a lock is an orphan.
 *
 * Call these on the main thread. The disk is touched on one other thread, in the order of calls. */
#pragma once

#include "app/model/document.h"

typedef struct Draft Draft;

/* A draft that nobody owned, and that is now locked by this process. */
typedef struct {
  Draft *draft;
  Contents *contents;
  char *name;
  gint64 time; /* of its last edit, in Unix seconds */
} Orphan;

Draft *draft_new(void);
/* Replaces the copy atomically. The callback's result is a GTask with a boolean. */
void draft_write(Draft *draft, SarrusDocument *document, GAsyncReadyCallback callback,
                 gpointer data);
/* Both end the ownership. A draft that is released stays on the disk. */
void draft_discard(Draft *draft);
void draft_release(Draft *draft);

/* The result is an array of Orphan, oldest first. Freeing one releases its draft, if it has one. */
void drafts_find_orphans(GAsyncReadyCallback callback, gpointer data);
GPtrArray *drafts_find_orphans_finish(GAsyncResult *result);

/* Waits until all that was asked for is done. */
void drafts_flush(void);
