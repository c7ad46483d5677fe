/* A first look at an SGF game that does not name its spec, to tell five in a row from Go: many
 * programs label both alike, and leave the size out. */
#pragma once

#include "record/sgf-scanner.h"

typedef struct {
  guint points, others; /* the values of moves and set-up that are points, and that are not */
  int reach;            /* the side of the least board with every point */
  /* The main line, played by the rules of Go. */
  gboolean captures;
  gboolean refills; /* it plays where a stone was captured */
  gboolean ends_in_five;
} SgfSurvey;

/* `scanner` stands before the game's first node. `size` is 0 if it is not known. */
SgfSurvey sgf_survey(SgfScanner scanner, int size);
