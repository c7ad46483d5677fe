/* A game: rules with every option fixed. It is immutable and counted atomically, so that threads
 * share it freely. Programs get one from the catalog. */
#pragma once

#include "game/notation.h"
#include "game/rules.h"

typedef struct GameEntry GameEntry;

struct Game {
  const Rules *rules;
  const GameEntry *entry; /* see export/entry.h; NULL in a game that was made of bare rules */
  Spec *spec;
  char *name; /* the spec in normal form */

  /* Filled by Rules.configure. The game frees the pointers with g_free(). */
  gpointer settings; /* private to the rules */
  gsize state_size;
  int width, height;     /* of the board in cells; 0 if it is played without one */
  gboolean has_margin;   /* a result says by how much it is won */
  gboolean has_measures; /* Rules.measure applies to this variant */
  gboolean has_symmetry; /* Rules.canonicalize does */
  /* Its positions are past counting, and each has hundreds of moves, most of one result. A win that
   * is proved need not be the shortest. */
  gboolean is_vast;
  /* The moves have no end. The rules list those that matter, and allow others too. */
  gboolean is_unbounded;
  gboolean may_repeat; /* a position may follow from itself, and play that never ends is a draw */
  const char *players[2]; /* the names of the first and the second, or NULL; not owned */
  gboolean has_zugzwang;  /* whether the word tells anything: in some games every loss is one */
  /* For a disguise, the spec of the game that it hides. The two share states and moves. */
  char *disguises;
  /* Optional: all that decides the states and moves, without their names, as text to compare. */
  char *mechanics;
};

/* `spec` must name `rules`. */
Game *game_new(const Rules *rules, const char *spec, GError **error);
Game *game_ref(const Game *game);
void game_unref(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_unref)

gboolean game_equal(const Game *a, const Game *b);
/* Whether the two share states and moves, so that line_translate() leads from one to the other. */
gboolean game_is_equivalent(const Game *a, const Game *b);

char *game_move_name(const Game *game, Move move, Notation notation);
/* The names of an array of Move, with spaces between them. */
char *game_move_names(const Game *game, const GArray *moves, Notation notation);
/* Reads one plain name in either letter case, whether or not the move is legal anywhere.
 * Returns MOVE_NONE with `error` set if it is no move of this game. */
Move game_read_move(const Game *game, const char *name, GError **error);

/* Translated: "Determinant 4×4"; the rules in a few sentences; "wants three in a row". */
char *game_title(const Game *game);
char *game_explain(const Game *game);
char *game_aim(const Game *game, Player player);
