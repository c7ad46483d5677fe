/* A growing list of counts of any size. Most stay small, and those take eight bytes each. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef struct Tallies Tallies;

Tallies *tallies_new(void);
void tallies_free(Tallies *tallies);

gsize tallies_bytes(const Tallies *tallies);

void tallies_append(Tallies *tallies, guint32 value);
/* Adds the count at `from` to the one at `to`. */
void tallies_add(Tallies *tallies, guint to, guint from);
void tallies_get(const Tallies *tallies, guint index, mpz_ptr value);
