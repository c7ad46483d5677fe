/* The start of a game, with other values for some of its names. Those that are computed from them
 * follow. */
#pragma once

#include "analysis/map.h"
#include "games/own/engine/moves.h"

typedef struct {
  const Rulebook *book;
  guint count, slots[MAP_MOST_RANGES];       /* of the names that are given */
  gboolean is_in_rules[RULEBOOK_MOST_SLOTS]; /* a move or an ending reads it */
  /* What starts_evaluate() has found: a value for each definition, and the heaps or board. */
  Evaluation evaluation;
  Linear heaps[RULEBOOK_MOST_HEAPS];
  Tiles board;
} Starts;

/* Fails for a name that the rules do not define. */
gboolean starts_init(Starts *starts, const Rulebook *book, const MapRange *ranges, guint count,
                     GError **error);

/* Evaluates up to `span` starts, in which the last name counts up from its value in `at`. They have
 * the same constants in the rules. Fails if the first has no value, a negative heap or a board of
 * no possible size. */
gboolean starts_evaluate(Starts *starts, const gint64 *at, gint64 span, GError **error);

/* Of the `t`th start that was evaluated. The state is kept in `cells`, an array of gint64. */
State starts_state(const Starts *starts, gint64 t, GArray *cells);
/* Of the first. */
void starts_values(const Starts *starts, gint64 *values);
/* Whether its moves and endings are those under these values. */
gboolean starts_share_rules(const Starts *starts, const gint64 *values);
