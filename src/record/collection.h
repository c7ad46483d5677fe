/* What one file holds: one or more records. One thread owns it. */
#pragma once

#include "record/record.h"

/* A game of the file that Sarrus cannot play. It is saved again as it was. */
typedef struct {
  guint before; /* the index of the record that follows it */
  char *sgf;
} ForeignGame;

typedef struct {
  GPtrArray *records; /* Record */
  GArray *foreign;    /* ForeignGame, in the order of the file */

  /* What reading found. */
  guint n_left_out;       /* games that were not asked for; then there may be no record at all */
  GPtrArray *warnings;    /* translated sentences */
  gboolean damaged;       /* something was not read, so never overwrite the file unasked */
  gboolean is_sgf;        /* and not another form */
  char *guessed_encoding; /* NULL unless it was guessed */
  gboolean is_guessed;    /* the game, the size or the rule of some record */
  gboolean has_prose;     /* around the games, which a save leaves out */
  guint zero_row;         /* the line where a zero byte cut the text short, or 0 */
  gboolean has_no_lines;  /* a binary file, so warnings name none */
  guint n_unlisted;       /* warnings past the limit, which the last one counts */
} Collection;

/* Takes `first`, which may be NULL while the collection is being built. */
Collection *collection_new(Record *first);
void collection_free(Collection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_free)

/* Why a save may not replace the file that was read unless the person agrees, as a translated
 * sentence; or NULL if it may. */
const char *collection_overwrite_risk(const Collection *collection);

/* Adds a warning about a line of the file, or about all of it if `row` is 0. Past a limit they are
 * only counted. */
void collection_warn(Collection *collection, guint row, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
