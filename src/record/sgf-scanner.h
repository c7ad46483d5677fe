/* The syntax of SGF: brackets, nodes and properties, with no regard to what they mean. A scanner is
 * a plain value, so a copy of it can look ahead. It reads on past the slips of people and
 * programs: a bare "]" in a text, stray words, and a node without its ";". */
#pragma once

#include "record/collection.h"

typedef struct {
  char *id;
  GStrv values;
  guint row;
  const char *start, *end; /* in the text */
  const char *node;        /* where its node starts */
  gboolean has_bare_bracket;
} SgfProperty;

typedef enum {
  SGF_OPEN,
  SGF_CLOSE,
  SGF_NODE,
  SGF_END, /* of the game, or of its sound part if `fault` is set */
} SgfToken;

/* How a dialect spells the values of one game. In memory they hold the game's own names, so that
 * only reading and writing know of it. A dialect puts this first in a struct of its own. */
typedef struct SgfSpelling SgfSpelling;
struct SgfSpelling {
  int number;           /* in GM */
  const char *root_ids; /* the properties that describe it, as in "SZ XO" */
  /* A value of property `id` as it is held when reading, or as it is written when writing. */
  char *(*respell)(const SgfSpelling *spelling, const char *id, const char *value);
};

/* Shared by a scanner and its copies, so that each slip is told once. */
typedef struct {
  Collection *notes;
  const char *told; /* the place of the last one */
} SgfSlips;

typedef struct {
  const char *at;
  guint row;
  guint depth;                 /* brackets that are open */
  const char *fault;           /* where the text stops making sense, on line `row`; else NULL */
  const SgfSpelling *spelling; /* or NULL */
  SgfSlips *slips;             /* or NULL */
} SgfScanner;

/* The bracket that opens the next game, or NULL. */
const char *sgf_find_game(const char *text);

/* Moves forward to `place`, counting lines. */
void sgf_scanner_skip_to(SgfScanner *scanner, const char *place);
/* Steps into the game whose bracket it stands at. */
void sgf_scanner_enter(SgfScanner *scanner);

/* An array of SgfProperty, which may repeat a name. */
GArray *sgf_properties_new(void);
/* For a node, appends its properties. The bracket that closes the game is an SGF_CLOSE too. */
SgfToken sgf_scanner_next(SgfScanner *scanner, GArray *properties);

static inline SgfProperty *sgf_property(const GArray *properties, guint index) {
  return &g_array_index(properties, SgfProperty, index);
}

/* The first property of this name, or NULL. */
const SgfProperty *sgf_find_property(const GArray *properties, const char *id);
/* Its first value, stripped of spaces in place; "" if it is missing. */
const char *sgf_find_value(const GArray *properties, const char *id);
