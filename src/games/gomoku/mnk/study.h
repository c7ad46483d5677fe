/* What is proved of one position, and the questions that prove more. Nobody knows beforehand which
 * question is easy, so each call gives all of them a share of its allowance of work. */
#pragma once

#include "games/gomoku/mnk/prover.h"

typedef struct {
  MnkShape *shape;
  const MnkProverClass *class;
  gpointer prover;
  Monitor *monitor; /* of the search at hand */
  guint threads;
  gint64 shared_above; /* a question with no more work than this gets one thread */
} MnkSolver;

static inline MnkAnswer mnk_ask(const MnkSolver *solver, const MnkBoard *board,
                                MnkQuestion question, MnkBudget *budget) {
  return solver->class->ask(solver->prover, board, question, budget);
}

enum {
  MNK_HUNTS = 4,
  MNK_FEW_CELLS = 64, /* with more empty ones, a search to the end seldom succeeds */
};

/* Of one player. Lengths and depths count his own moves. */
typedef struct {
  gboolean cannot_win;
  gboolean beats_blocker; /* he would win if the other's lines did not count */
  guint least_length;
  guint hunted_depths[MNK_HUNTS]; /* in vain */
} MnkChances;

typedef struct {
  MnkBoard board;
  Winner winner;
  MnkChances chances[2]; /* by Player */
  /* Of the shortest win found: its length, the breadth that found it, and its first move. */
  guint length, breadth;
  int cell;
} MnkStudy;

MnkStudy mnk_study_new(const MnkShape *shape, const MnkBoard *board);

Result mnk_study_result(const MnkStudy *study);
/* Whether it is a draw, or the remoteness is proved. */
gboolean mnk_study_is_exact(const MnkStudy *study);

static inline Player mnk_study_victor(const MnkStudy *study) {
  return study->winner == WINNER_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
}

/* Works on whether one player wins. */
void mnk_study_player(MnkStudy *study, const MnkSolver *solver, Player player, gint64 allowance);
void mnk_study_winner(MnkStudy *study, const MnkSolver *solver, gint64 allowance);
void mnk_study_remoteness(MnkStudy *study, const MnkSolver *solver, gint64 allowance);

/* Passes what follows from a position down to the one after a move, and the other way. */
void mnk_study_inherit(MnkStudy *after, const MnkStudy *before, const MnkShape *shape);
void mnk_study_adopt(MnkStudy *before, const MnkStudy *after, int cell);
