/* A collection on its way into a window, with what is known of where it came from. */
#pragma once

#include <gio/gio.h>

#include "record/collection.h"

typedef struct {
  Collection *collection;
  GFile *source;     /* or NULL */
  char *etag;        /* of the source as it was read, or NULL */
  GArray *moves;     /* that lead to the node to show, or NULL for the start */
  gboolean unsaved;  /* there is no other copy */
  gboolean precious; /* never to be replaced without a question while it is unsaved */
} Contents;

/* Takes the collection. */
Contents *contents_new(Collection *collection);
void contents_free(Contents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contents, contents_free)

/* Reads UTF-8 text, as unsaved work, on the calling thread. */
Contents *contents_parse(GBytes *text, GError **error);

/* These read on another thread, and answer at once when cancelled. `game` is for a list or a
 * picture that names none; `encoding` may be NULL. */
void contents_load(GFile *file, const Game *game, const char *encoding, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data);
void contents_load_text(const char *text, const Game *game, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data);
Contents *contents_load_finish(GAsyncResult *result, GError **error);

/* The last part of a file's path, fit to be shown. */
char *file_short_name(GFile *file);
/* The folder in which the user keeps a file, or NULL. A portal lends each file in a folder of its
 * own, whose name means nothing and in which no other file may be saved. */
GFile *file_known_folder(GFile *file);
