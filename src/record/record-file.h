/* Records as bytes: SGF and the other forms that docs/records.md describes. These functions keep
 * no state, so any thread may call them. Load with file_load(), and save with file_save(). */
#pragma once

#include "record/read-options.h"

/* Tells the form by content. It fails only when no game can be read; what else is
 * wrong is in the collection's warnings. Errors do not name the file. */
Collection *collection_read(GBytes *bytes, const ReadOptions *options, GError **error);

/* Whether pasted text is only moves of the game of the options, and not a record of its own. */
gboolean record_text_is_moves(const char *text, const ReadOptions *options);
/* How the names of record files end, without the dot. Free the array alone. */
const char **record_file_endings(const GameList *games);

GBytes *record_to_sgf(const Record *record);
GBytes *collection_to_sgf(const Collection *collection);

/* Bytes as text, with what is doubtful in it told to `notes`. `chosen` is an encoding, or NULL. */
char *record_decode(GBytes *bytes, const char *chosen, Collection *notes, GError **error);

/* A copy of `record` under the correction, with every move judged anew and all else kept.
 * `*node` becomes its twin in the copy. It fails if the set-up cannot stand. */
Record *correction_of_record(const Record *record, const Game *correction, const GameList *games,
                             Node **node, GError **error);
