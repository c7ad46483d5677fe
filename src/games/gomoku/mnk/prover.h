/* Answers one-sided questions: can this player, the attacker, force a line? docs/development/mnk.md
 * says why each cut is sound. The code is in kernel-*.h, compiled once for each size of a set of
 * cells. */
#pragma once

#include "games/gomoku/mnk/board.h"
#include "solve/monitor.h"

enum { MNK_ANY = 255 }; /* no limit on a depth or a breadth */

typedef struct {
  Player attacker;
  guint depth;   /* the most moves that the attacker may make */
  guint breadth; /* how many quiet moves he tries at a turn; below MNK_ANY a "no" proves nothing */
  gboolean is_blocking_only; /* the defender's own lines do not count, so a "yes" proves nothing */
} MnkQuestion;

typedef enum { MNK_NO, MNK_YES, MNK_UNDECIDED } MnkVerdict;

typedef struct {
  MnkVerdict verdict;
  guint length; /* after a yes: the attacker needs no more moves than this */
  /* The move that gives the mover his way, or else the defence with the longest proof. It is
   * MNK_NO_CELL if the attacker is to move and fails, or if the defender needs no move. */
  int cell;
} MnkAnswer;

/* Work is counted in lines looked at, so that a unit takes about as long on every board. */
typedef struct {
  Monitor *monitor;
  gint64 work;   /* what is left */
  guint helpers; /* more threads, of which each may do as much */
} MnkBudget;

typedef struct {
  /* `shape` must outlive the prover. */
  gpointer (*create)(const MnkShape *shape, gsize memory);
  void (*destroy)(gpointer prover);
  /* The board holds no line. The table carries an undecided question's work over to the next try.
   */
  MnkAnswer (*ask)(gpointer prover, const MnkBoard *board, MnkQuestion question, MnkBudget *budget);
  /* Fills in up to `most` empty cells, the most promising first, and returns how many. */
  guint (*suggest)(gpointer prover, const MnkBoard *board, int *cells, guint most);
} MnkProverClass;

extern const MnkProverClass mnk_prover_64, mnk_prover_256, mnk_prover_704; /* by their most cells */
