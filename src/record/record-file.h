/* Records on disk: SGF and the other forms that docs/records.md describes. These functions
 * keep no state, so any thread may call them. Save with file_save() of base/file-save.h. */
#pragma once

#include <gio/gio.h>

#include "record/collection.h"

enum { RECORD_FILE_MOST_MIB = 64 };

typedef struct {
  Game *(*make_game)(const char *spec, GError **error); /* catalog_game_new */
  const Game *game;     /* for a list or a picture without a "game:" line, or NULL */
  const char *encoding; /* the user's choice, or NULL */
  /* Whose stated rule replaces that of each record of its family, or NULL. */
  const Game *correction;
  /* The one game to keep of many, counted from 1; 0 keeps all. */
  guint only_game;
  gsize memory; /* a file that needs more bytes than this is refused; 0 for no limit */
} ReadOptions;

/* Refuses a folder, and a file or a stream past the limit. `etag`, which may be NULL, receives what
 * file_save() needs to notice a change, or NULL. Errors name the file. */
GBytes *record_file_load(GFile *file, GCancellable *cancellable, char **etag, GError **error);
/* The same for a stream; `name` is for messages. */
GBytes *record_stream_load(GInputStream *stream, const char *name, GCancellable *cancellable,
                           GError **error);

/* Tells the form by content. It fails only when no game can be read; what else is
 * wrong is in the collection's warnings. Errors do not name the file. */
Collection *collection_read(GBytes *bytes, const ReadOptions *options, GError **error);

/* Whether pasted text is only moves of the game of the options, and not a record of its own. */
gboolean record_text_is_moves(const char *text, const ReadOptions *options);
/* How the names of record files end, without the dot. Free the array alone. */
const char **record_file_endings(void);

GBytes *collection_to_sgf(const Collection *collection);
