/* Records as bytes: SGF and the other forms that docs/records.md describes. These functions keep
 * no state, so any thread may call them. Load with file_load(), and save with file_save(). */
#pragma once

#include "record/collection.h"

/* The games that there are, which this layer cannot know. */
typedef struct {
  Game *(*make_game)(const char *spec, GError **error);
  const Rules *(*family)(guint index); /* NULL past the last */
} GameList;

typedef struct {
  const GameList *games; /* &catalog_games */
  const Game *game;      /* for a list or a picture without a "game:" line, or NULL */
  const char *encoding;  /* the user's choice, or NULL */
  /* Whose stated rule replaces that of each record of its family, or NULL. */
  const Game *correction;
  /* The one game to keep of many, counted from 1; 0 keeps all. */
  guint only_game;
  gsize memory; /* a file that needs more bytes than this is refused; 0 for no limit */
} ReadOptions;

/* Tells the form by content. It fails only when no game can be read; what else is
 * wrong is in the collection's warnings. Errors do not name the file. */
Collection *collection_read(GBytes *bytes, const ReadOptions *options, GError **error);

/* Whether pasted text is only moves of the game of the options, and not a record of its own. */
gboolean record_text_is_moves(const char *text, const ReadOptions *options);
/* How the names of record files end, without the dot. Free the array alone. */
const char **record_file_endings(const GameList *games);

GBytes *record_to_sgf(const Record *record);
GBytes *collection_to_sgf(const Collection *collection);
