/* One form in which records are written, as a row of the table that collection_read() goes by. */
#pragma once

#include "record/record-file.h"

typedef struct {
  const char *title;  /* marked with N_(), as it stands in a sentence */
  const char *ending; /* of its files, without the dot, or NULL */

  /* A form of text gets UTF-8 whose lines end in "\n". */
  gboolean (*recognises)(const char *text, const ReadOptions *options);
  gboolean (*read)(Collection *collection, const char *text, const ReadOptions *options,
                   GError **error);

  /* A binary form has these instead: what its files begin with, and their reader. */
  const char *magic;
  gboolean (*read_bytes)(Collection *collection, GBytes *bytes, const ReadOptions *options,
                         GError **error);
} RecordForm;
