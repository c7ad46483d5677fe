/* The sage's findings as translated sentences, so that the window and the command line say the
 * same. Nothing here solves. Each result is the caller's to free. */
#pragma once

#include "analysis/sage/repair.h"

/* That it always wins, never loses, or fails, with the counts; or how far an unfinished trial got.
 * It says if the solver chose among the allowed moves, and if the aim was out of reach. */
char *sage_verdict(const Verification *verification);

/* That no strategy can reach the aim, if that is proved; else NULL. Not to be freed. */
const char *sage_out_of_reach(const Verification *verification);

/* "6₄ turns a win by 208 into a loss by 7. Better is 9₄.", or that the strategy gives no move. */
char *sage_fault(const Verification *verification, const Fault *fault);

char *sage_repair(const Repair *repair);

/* A term for a reader: "Side" and "first player". */
typedef struct {
  const char *heading;
  char *text;
} TermText;

/* TermText for each term that is stated; the array frees their texts. */
GArray *sage_term_texts(const Terms *terms, const Game *game);
/* "Start: 7₁. Side: first player. …"; NULL if none is stated. */
char *sage_terms(const Terms *terms, const Game *game);

/* The warning for a handbook with CHOICES_BEST; not to be freed. */
const char *sage_needs_solver(void);

/* All that a reader needs beside the entries: the terms, a warning if it needs the solver or does
 * not say, and the rule for other positions in full. NULL if there is nothing to say. */
char *sage_handbook_guide(const Handbook *handbook, const RuleOfThumb *rules);
/* The title of its rule for other positions, or NULL; not to be freed. */
const char *sage_handbook_rule(const Handbook *handbook, const RuleOfThumb *rules);
/* That rule in words, or NULL; not to be freed. */
const char *sage_handbook_rule_text(const Handbook *handbook, const RuleOfThumb *rules);
/* That it needs the solver, or does not say; else NULL. Not to be freed. */
const char *sage_handbook_warning(const Handbook *handbook, const RuleOfThumb *rules);
