/* The error domain of the core. A message is a translated sentence that a user can act on: it
 * names the cause, the place and what is allowed. */
#pragma once

#include <glib.h>

#define SARRUS_ERROR (sarrus_error_quark())

typedef enum {
  SARRUS_ERROR_SPEC,  /* an unknown game, key or value */
  SARRUS_ERROR_MOVE,  /* a misspelt or illegal move */
  SARRUS_ERROR_USAGE, /* a request that makes no sense for this game or file */
  SARRUS_ERROR_LIMIT, /* input past a stated limit */
  SARRUS_ERROR_FILE,  /* a file that cannot be understood or written */
} SarrusError;

GQuark sarrus_error_quark(void);

/* Sets `error` and returns FALSE, so that a check can end in `return fail(…)`. */
gboolean fail(GError **error, SarrusError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The user's text as it may stand in a message: valid UTF-8, on one line, cut short if long. */
char *error_excerpt(const char *text);
