/* What one position of a person's own game may cost. */
#pragma once

enum {
  OWN_MOST_MOVES = 1000000,
  /* A try is one value of a loop, or a whole stretch of them that behave alike. */
  OWN_MOST_TRIES = 5000000,
};
