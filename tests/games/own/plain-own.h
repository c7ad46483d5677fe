/* The plainest reading of a rulebook, which shares nothing with the engine: every value is worked
 * out by recursion, every position is listed, and the labels spread backwards from the end. The
 * positions that can be reached must be few. */
#pragma once

#include "analysis/map.h"
#include "games/own/notation/rulebook.h"

/* For the player to move. */
typedef enum { PLAIN_DRAW, PLAIN_WIN, PLAIN_LOSS } PlainFate;

typedef struct PlainNode PlainNode;
struct PlainNode {
  Player to_move;
  GArray *cells;    /* gint64: the constants, the numbers, and the heaps rising */
  GPtrArray *moves; /* PlainNode, in the game's own order */
  gboolean is_over; /* by an ending line */
  gboolean has_faulty_move, has_faulty_ending;
  PlainFate fate;
  gint32 remoteness, grundy; /* or REMOTENESS_NONE, GRUNDY_NONE */

  GPtrArray *sources;
  PlainFate ending;
  guint unanswered;
};

typedef struct PlainGame PlainGame;

PlainGame *plain_game_new(const Rulebook *book);
void plain_game_free(PlainGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainGame, plain_game_free)

/* Adds the start with a value in `at` for each range, and all that it leads to. */
PlainNode *plain_game_add_start(PlainGame *game, const MapRange *ranges, guint count,
                                const gint64 *at);
/* Whether any position has a move or an ending without a value. */
gboolean plain_game_has_faults(const PlainGame *game);
/* Labels every position, as if whatever has no value ended the game at once with this fate. */
void plain_game_label(PlainGame *game, PlainFate of_faults);

/* The value of a condition on the definitions, which must have one. */
gboolean plain_game_holds(const PlainGame *game, const PlainNode *node, const Expr *condition);
