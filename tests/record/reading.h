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

static inline Record *record_at(const Collection *collection, guint index) {
  return collection->records->pdata[index];
}
