/* Decides whether a certificate proves its claim. It takes from the file only moves, and works out
 * for each lemma in which positions those moves win. docs/development/certificates.md has the
 * argument, in the same words. */
#pragma once

#include "games/gomoku/check/certificate.h"
#include "solve/monitor.h"

enum { CHECKER_MOST_MIB = 1024 }; /* for the conditions that it still needs */

typedef enum {
  FINDING_HOLDS,
  FINDING_STOPPED,
  FINDING_TOO_LARGE,
  FINDING_BAD_LEMMA, /* a move or a five of `lemma` cannot be played as it says, at x, y */
  FINDING_BAD_START, /* the start breaks the condition of the proof at x, y */
  FINDING_FAR_PLAY,  /* the defender has time to win far away */
} FindingKind;

typedef struct {
  FindingKind kind;
  guint lemma;
  int x, y; /* on the sheet, or around it */
} Finding;

typedef struct Checker Checker;

/* The certificate must outlive it. */
Checker *checker_new(const Certificate *certificate);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

/* When run again it keeps the conditions that it has derived: so it goes on after FINDING_STOPPED,
 * and otherwise only compares the root with the start anew. */
Finding checker_run(Checker *checker, Monitor *monitor);
