/* Piskvork's .psq files of five in a row. */
#pragma once

#include "record/record-file.h"

gboolean psq_is_record(const char *text);
gboolean psq_read(Collection *collection, const char *text, const ReadOptions *options,
                  GError **error);
