/* The terms on which a handbook is meant to hold: its start, side, goal and choices. Any of them
 * may be left unstated. */
#pragma once

#include "analysis/sage/trial.h"

/* Those that are one word of a few. Their values are a Player, an Aim and a Choices. */
typedef enum { TERM_SIDE, TERM_GOAL, TERM_CHOICES, TERM_KINDS } Term;
enum { TERM_UNSTATED = -1 };

typedef struct {
  Line *start; /* or NULL */
  int values[TERM_KINDS];
} Terms;

#define TERMS_UNSTATED ((Terms){NULL, {TERM_UNSTATED, TERM_UNSTATED, TERM_UNSTATED}})

/* A value as it is written in a file, after a flag and in JSON. */
const char *term_word(Term term, int value);
/* In either letter case; TERM_UNSTATED for NULL or any other word. */
int term_read(Term term, const char *word);
/* The words that are allowed, for a message: "first or second". */
char *term_allowed(Term term);

/* Gives the trial the player, aim and choices that are stated. */
void terms_apply(const Terms *terms, Trial *trial);

/* Where a trial starts when a game stands at `line`: there if a move has been made or another
 * position set up, and else at the stated start. */
const Line *terms_start_for(const Terms *terms, const Line *line);
