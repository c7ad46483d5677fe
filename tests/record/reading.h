/* Collections from text and back. Each function fails the test if the text is refused. */
#pragma once

#include "record/record-file.h"

Collection *read_bytes(const char *data, gsize size, const char *encoding);
Collection *read_text(const char *text);
/* The message of a refusal, which there must be. */
char *read_refusal(const char *text);

char *write_text(const Collection *collection);
/* All the warnings, a line for each. */
char *warnings_of(const Collection *collection);

#define BYTES(text) text, sizeof(text) - 1

/* `open` is the game that is open. `saved` is how a save ends, without line breaks. */
typedef struct {
  const char *data;
  gsize size;
  const char *open, *game, *saved, *warning;
  gboolean damaged;
} FormCase;

/* With the game of `spec` open, if it is not NULL. This one may be refused. */
Collection *read_in(const char *spec, const char *data, gsize size, GError **error);
void check_cases(const FormCase *cases, gsize count);
/* Each is a text, the open game, and a part of the message. */
void check_refusals(const char *const (*refusals)[3], gsize count);

static inline Record *record_at(const Collection *collection, guint index) {
  return collection->records->pdata[index];
}
