/* Correcting a record that was read or saved under the wrong rule. A correction is a game, of which
 * only the correctable options that its spec states count: "gomoku" corrects nothing, and
 * "gomoku:size=9,rule=freestyle" the rule alone. */
#pragma once

#include "record/record.h"

/* Whether the game has an option that may be corrected. */
gboolean correction_is_possible(const Game *game);

/* `spec` with the options that `correction` sets, which may be NULL or of another family. */
char *correction_of_spec(const Game *correction, const char *spec);
/* Whether it would change `game`. */
gboolean correction_changes(const Game *correction, const Game *game);
