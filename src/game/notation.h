/* Numbers and move names as text. Rules name a move in plain ASCII where they can, as in "-3_5";
 * the other forms are derived here, the same way for every game. */
#pragma once

#include <glib.h>

#define MINUS_SIGN "−"

typedef enum {
  NOTATION_PLAIN,   /* -3_12 */
  NOTATION_UNICODE, /* −3₁₂ */
  NOTATION_LATEX,   /* $-3_{12}$ */
} Notation;

char *notation_restyle(const char *plain_name, Notation notation);

/* "40" and "−7", with a true minus. */
char *notation_number(gint64 number);
/* "+40", "0" and "−7". */
char *notation_signed(gint64 number);

/* Reads the whole of `text` as a number with an optional sign, which may be a true minus. */
gboolean notation_read_number(const char *text, int *number);

/* Reads "A_B", two numbers. */
gboolean notation_read_pair(const char *text, int *number, int *subscript);

/* The value of a subscript digit, or -1 for any other character. */
int notation_subscript_value(gunichar letter);
