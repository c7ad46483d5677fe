/* The forms in which records are written, and how a family of games adds those of other programs:
 * its Rules point to a Formats. */
#pragma once

#include "record/read-options.h"
#include "record/sgf-scanner.h"

/* A row of the table that collection_read() goes by. */
typedef struct {
  const char *title;  /* marked with N_(), as it stands in a sentence */
  const char *ending; /* of its files, without the dot, or NULL */

  /* A form of text gets UTF-8 whose lines end in "\n". */
  gboolean (*recognises)(const char *text, const ReadOptions *options);
  gboolean (*read)(Collection *collection, const char *text, const ReadOptions *options,
                   GError **error);

  /* A binary form has these instead: what its files begin with, and their reader. */
  const char *magic;
  gboolean (*read_bytes)(Collection *collection, GBytes *bytes, const ReadOptions *options,
                         GError **error);
} RecordForm;

/* What a dialect of SGF has to say of a game that it reads. */
typedef struct {
  const Game *correction; /* as in record/correction.h, or NULL */
  GPtrArray *notes;       /* receives translated sentences on what was assumed or passed over */
  gboolean is_guess;      /* is set if the spec may be wrong */
} SgfFinding;

/* A family fills all of it, or only `forms` if it has no dialect of SGF.
 * `root` holds the SgfProperty of a game's first node, and the caller frees a spelling with
 * g_free(). */
struct Formats {
  const RecordForm *const *forms; /* in the order in which they are tried; NULL ends them */

  /* The spec of a game of SGF without XG; `scanner` stands before `root`. NULL with no error
   * leaves the game to other families. */
  char *(*guess_spec)(const GArray *root, SgfScanner scanner, SgfFinding *finding, GError **error);
  /* How to read the values of a game, or NULL with an error. */
  SgfSpelling *(*read_root)(const GArray *root, const Game *game, SgfFinding *finding,
                            GError **error);
  /* How to write the values of a record, with the properties that say so appended to `root`; or
   * NULL if only Sarrus's own SGF can hold it. */
  SgfSpelling *(*write_root)(const Record *record, GString *root);
  /* A value that the root has kept from a file, reworded if it contradicts the game. */
  char *(*agree)(const Game *game, const char *id, const char *value);
  /* Whether the board has no edges. Its positions are large, so a file may hold fewer. */
  gboolean (*is_unbounded)(const Game *game);
};

/* NULL if the family has none. */
static inline const Formats *sgf_dialect_of(const Rules *family) {
  return family->formats && family->formats->read_root ? family->formats : NULL;
}
