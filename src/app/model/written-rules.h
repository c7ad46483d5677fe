/* Rules that a person writes, as a part of a document. A text with a mistake states no game, so it
 * is kept in the root of the record of the last text that did: it is then saved, recovered and
 * undone like any other edit. */
#pragma once

#include <gio/gio.h>

#include "record/history.h"

/* The text with a mistake, or NULL. */
const char *written_rules_faulty(const Record *record);
/* What the editor shows. The game must have an editor. */
const char *written_rules_text(const Record *record);
/* Whether the record's game only stands in for rules that have never made sense. */
gboolean written_rules_lack_game(const Record *record);

/* Makes `game` the rules at a spot, with `faulty`, or NULL, as their newer text. A record with
 * anything in it stays in the collection. Returns where to look. */
Spot written_rules_change(History *history, Spot at, const Game *game, const char *faulty);

/* Whether its name is that of a file of rules. */
gboolean written_rules_is_file(GFile *file);
/* Whether a file of rules would hold all of it. */
gboolean written_rules_are_all(const Collection *collection);
/* A file of rules that states no game, ready to be mended; NULL if it is no such file. */
Collection *written_rules_read_faulty(GFile *file, GBytes *bytes, const char *encoding);
