/* Recomputing what the article about a game states, for whatever options the game has. A family
 * that has such an article gives its entry an ArticleMethod. */
#pragma once

#include "game/line.h"
#include "solve/census.h"
#include "solve/engine.h"

typedef struct {
  const char *key;            /* untranslated; findings of one kind share it */
  char *subject;              /* untranslated: which of its kind, or NULL */
  char *title, *value, *note; /* translated */
  gboolean is_known;
  mpz_t number; /* the value, if it is known */
  guint out_of; /* how many it was counted among, or 0 */
  Line *line;   /* its end shows the finding; may be NULL */
} Fact;

/* An unknown one. It copies the strings. */
Fact *fact_new(const char *key, const char *title, const char *note);
void fact_free(Fact *finding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fact, fact_free)

/* NULL leaves it unknown. */
void fact_set_count(Fact *finding, mpz_srcptr count);
/* Takes `value`, which words the number; NULL gives plain digits. */
void fact_set_number(Fact *finding, int number, char *value);

typedef struct {
  Engine *engine; /* for the game to check */
  Monitor *monitor;
  gsize memory; /* for tables other than the engine's */
  /* Takes each finding as soon as it is made, on the thread of the check. */
  void (*found)(gpointer data, Fact *finding);
  gpointer data;
} ArticleCheck;

/* It solves. Once the monitor says stop, the findings that need a search come as unknown. */
typedef void (*ArticleMethod)(const ArticleCheck *check);
