/* One line that a manager sends in the Gomocup protocol. The parser takes any bytes and keeps no
 * state. */
#pragma once

#include <glib.h>

typedef enum {
  GOMOCUP_EMPTY,
  GOMOCUP_UNKNOWN,
  GOMOCUP_ABOUT,
  GOMOCUP_BEGIN,
  GOMOCUP_BOARD,
  GOMOCUP_DONE,
  GOMOCUP_END,
  GOMOCUP_INFO,      /* its value, if the key is not GOMOCUP_KEY_OTHER */
  GOMOCUP_PLAY,      /* x, y */
  GOMOCUP_RECTSTART, /* width, height */
  GOMOCUP_RESTART,
  GOMOCUP_START,    /* size */
  GOMOCUP_STONE,    /* x, y, owner: a line between BOARD and DONE */
  GOMOCUP_TAKEBACK, /* x, y */
  GOMOCUP_TURN,     /* x, y */
} GomocupCommand;

typedef enum {
  GOMOCUP_KEY_OTHER,
  GOMOCUP_KEY_MAX_MEMORY,
  GOMOCUP_KEY_RULE,
  GOMOCUP_KEY_THREAD_NUM,
  GOMOCUP_KEY_TIME_LEFT,
  GOMOCUP_KEY_TIMEOUT_MATCH,
  GOMOCUP_KEY_TIMEOUT_TURN,
} GomocupKey;

enum { GOMOCUP_MOST_NUMBERS = 3 };

typedef struct {
  GomocupCommand command;
  GomocupKey key;
  gboolean is_well_formed; /* it has the numbers that its command takes, and nothing else */
  gint64 numbers[GOMOCUP_MOST_NUMBERS]; /* those too large for the type are clamped */
} GomocupLine;

/* Words may be in either letter case, with any spaces around them. */
GomocupLine gomocup_line_parse(const char *text);
