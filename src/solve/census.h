/* The size of a game: how many positions can arise in it, and in how many ways it can be played. */
#pragma once

#include <gmp.h>

#include "game/game.h"
#include "solve/monitor.h"

typedef enum {
  COUNT_POSITIONS, /* the opening and the final ones too; the player to move is part of each */
  COUNT_CLASSES,   /* positions up to the game's symmetry */
  COUNT_GAMES,     /* sequences of move names from the opening to an end */
  COUNT_KINDS,
} CountKind;

typedef struct Census Census;

/* Fills what it can finish within `memory` bytes and before the monitor says stop. It runs on the
 * caller's thread. census-walk.h has one for any rules; a game may have a quicker one. */
typedef void (*CensusMethod)(Census *census, const Game *game, gsize memory, Monitor *monitor);

Census *census_take(CensusMethod method, const Game *game, gsize memory, Monitor *monitor);
void census_free(Census *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Census, census_free)

/* NULL if the count was not finished. */
mpz_srcptr census_count(const Census *census, CountKind kind);
gboolean census_is_complete(const Census *census);
/* Whether play can go round in a circle. Then the games have no count. */
gboolean census_is_endless(const Census *census);
/* Fails if the count met a position in which the rules give a move no value. */
gboolean census_check(const Census *census, GError **error);

/* For methods: marks a count as finished, and returns the number to set. */
mpz_ptr census_finish(Census *census, CountKind kind);

void census_note_endless(Census *census);
/* Takes `fault`. */
void census_note_fault(Census *census, GError *fault);

/* GMP's own setter takes a long, which may have only 32 bits. */
void count_set(mpz_ptr count, guint64 value);
