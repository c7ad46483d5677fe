/* Players, and what is proved about a position. A result is always from the first player's side,
 * so that it never changes sign from move to move. */
#pragma once

#include <glib.h>

typedef enum { PLAYER_FIRST, PLAYER_SECOND } Player;

typedef enum { WINNER_UNKNOWN, WINNER_FIRST, WINNER_SECOND, WINNER_DRAW } Winner;

enum { REMOTENESS_NONE = -1 };

typedef struct {
  Winner winner;
  guint16 has_margin; /* FALSE in a game without a score, or while only the winner is proved */
  guint16 at_most;    /* of a win without a remoteness: a proved bound on it, or 0 for none */
  gint32 margin;
  gint32 remoteness; /* moves left in best play; REMOTENESS_NONE for a draw, or if not proved */
} Result;

#define RESULT_UNKNOWN ((Result){.winner = WINNER_UNKNOWN, .remoteness = REMOTENESS_NONE})

static inline Player player_other(Player player) {
  return player == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

static inline Winner winner_of(Player player) {
  return player == PLAYER_FIRST ? WINNER_FIRST : WINNER_SECOND;
}

static inline gboolean result_is_known(Result result) {
  return result.winner != WINNER_UNKNOWN;
}

/* A draw drops its remoteness in both. */
Result result_from_winner(Winner winner, gint32 remoteness);
Result result_from_margin(gint32 margin, gint32 remoteness);

/* +1 if `player` wins, -1 if they lose, 0 for a draw or an unknown result. */
int result_sign_for(Result result, Player player);

/* Above zero if `player` prefers `a` to `b`: by winner, then margin, then remoteness (the winner
 * hurries, the loser delays). Unknown ranks between a draw and a loss, and what is not proved ranks
 * below what is. */
int result_compare(Result a, Result b, Player player);

/* Like result_compare, it takes no notice of `at_most`. */
gboolean result_equal(Result a, Result b);

/* Whichever of two results for one position proves more. */
Result result_merge(Result a, Result b);

/* Of two equal results, what holds for both: the looser bound. */
Result result_loosen(Result a, Result b);

/* The untranslated words of the JSON output: "first", "second", "draw", "unknown". */
const char *player_id(Player player);
const char *winner_id(Winner winner);
