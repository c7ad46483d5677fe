/* A fraction by which a family weighs a move, beside its result. The family gives it a name and a
 * meaning; tables and trees only show it and sort by it. */
#pragma once

#include <glib.h>

typedef struct {
  const char *part;              /* what kind of part of the board is weighed; untranslated */
  int index;                     /* which of them, counted from 1 */
  gint32 amount;                 /* what the part comes to */
  gint32 numerator, denominator; /* never reduced */
} Measure;

enum { MEASURES_PER_MOVE = 2 };
