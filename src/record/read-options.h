/* What a reader of records is given beside the bytes. */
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
