/* The bytes of a file as text: UTF-8 in which every line ends in "\n". Valid UTF-8 is taken as it
 * is. Other bytes are converted from the encoding that a byte-order mark names, or the format
 * itself, or else uchardet. */
#pragma once

#include <glib.h>

/* Refuses a file that stops being text midway. */
char *text_from_bytes(GBytes *bytes, GError **error);

/* For a reader that can warn, and can let a person choose the encoding. */
typedef struct {
  const char *chosen; /* or NULL */
  /* Optional, for a format whose parts name their own encodings: where the part that begins `at`
   * ends, and the name in it, or NULL. */
  const char *(*part_end)(const char *at, const char *end);
  char *(*part_encoding)(const char *at, const char *end);

  /* What was found. Lines count from 1, and 0 is none. */
  char *guessed;      /* the encoding, if it was guessed; the caller frees it */
  guint replaced_row; /* of the first bytes that are no letter */
  guint zero_row;     /* the text ends here at a zero byte, though more than zeros follow */
} Decoding;

char *text_decode(GBytes *bytes, Decoding *decoding, GError **error);
/* The refusal of a text with a `zero_row`. Returns FALSE. */
gboolean text_refuse_zero(guint row, GError **error);
