/* The simple law that a map's labels follow, if there is one: a remainder, a period, equal
 * numbers, the nim-sum or parity. It is proved only by an argument for which the family gives the
 * MapGrounds. */
#pragma once

#include "analysis/map-lesson.h"

typedef enum {
  PATTERN_REMAINDER, /* of the one number, or of the sum or the difference of two */
  PATTERN_GRUNDY_PERIOD,
  PATTERN_EQUAL,
  PATTERN_NIM_SUM,
  PATTERN_PARITY, /* of the two sides of a board; it may speak of only some of the starts */
} PatternKind;

typedef struct {
  PatternKind kind;
  gint64 period;
  gint64 from; /* where the period of one number sets in */
  gboolean is_proved;
  char *text; /* translated: the law, and then its proof or how far it was seen */
} Pattern;

/* Labels the ranges anew, and beyond their ends if they are short and not of boards, so call it off
 * the window's main thread and under a time limit. NULL if nothing fits, or if a start stays
 * unproved. */
Pattern *pattern_find(const Game *game, const MapMethod *method, const MapRange *ranges,
                      guint count, EngineLimits limits, Monitor *monitor);
/* The same for a map that is labelled. It solves only if the map is short, or is a strip without
 * its Grundy values. */
Pattern *pattern_find_on(const Lesson *map, gboolean has_grundy, EngineLimits limits,
                         Monitor *monitor);
void pattern_free(Pattern *pattern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pattern, pattern_free)
