/* One key of a game's spec, described as data. The description checks a value, words the refusal,
 * fills the `games` listing and builds the controls of the Games dialog. */
#pragma once

#include <glib.h>

typedef enum {
  OPTION_CHOICE, /* one of `words` */
  OPTION_NUMBER, /* a whole number from `least` to `most`, or one of `words` */
  OPTION_LIST,   /* up to `most_items` such numbers joined by "/", or one of `words` */
} OptionKind;

typedef struct {
  const char *word;  /* as in a spec; NULL ends an array */
  const char *title; /* marked with N_() */
} OptionWord;

typedef struct {
  const char *key;   /* NULL ends an array */
  const char *title; /* marked with N_() */
  OptionKind kind;
  const char *fallback; /* the default, in normal form; NULL if it follows from other keys */
  const OptionWord *words;
  int least, most;
  guint most_items;
  const char *hint; /* marked with N_(); a phrase to stand under the control, or NULL */
  /* Other programs' records often leave it out, and each of its values has the same moves. So a
   * person may set it anew for a record. */
  gboolean is_correctable;
} Option;

/* The normal form of `value` (lower case, no spaces or plus signs), or NULL if it is not allowed.
 */
char *option_normalize(const Option *option, const char *value, GError **error);

/* A translated phrase for what is allowed, such as "a whole number from 2 to 4". */
char *option_describe(const Option *option);
