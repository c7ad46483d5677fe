/* A handbook as a text file that a person can read and edit; docs/records.md describes it. Any
 * thread may call these. Load with file_load(), and save with file_save(). */
#pragma once

#include "analysis/sage/handbook.h"

typedef struct {
  Game *(*make_game)(const char *spec, GError **error);
  const RuleOfThumb *(*rules_of)(const Game *game); /* to check the rule named by "otherwise" */
  const Game *game;                                 /* for a file without a "game:" line, or NULL */
} HandbookReading;

/* An illegal, misspelt or contradictory line is refused with its number. */
Handbook *handbook_read(GBytes *bytes, const HandbookReading *reading, GError **error);

/* Shorter lines come first. Fails past HANDBOOK_MOST_MOVES. */
GBytes *handbook_write(const Handbook *handbook, GError **error);
