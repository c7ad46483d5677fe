#include "games/gomoku/mnk/play.h"

static gboolean is_over(const MnkPlay *play, const MnkSolver *solver) {
  return mnk_board_outcome(solver->shape, &play->end.board) != WINNER_UNKNOWN;
}

static void append(MnkPlay *play, int cell) {
  MnkStudy *end = &play->end;
  if (end->winner == winner_of(end->board.to_move)) {
    end->length--;
    end->chances[end->board.to_move].least_length -=
        end->chances[end->board.to_move].least_length > 0;
  }
  end->board = mnk_board_after(&end->board, cell);
  end->cell = MNK_NO_CELL;
  play->cells[play->length++] = cell;
  play->rejected = 0;
}

static MnkVerdict opposite(MnkVerdict verdict) {
  return verdict == MNK_UNDECIDED ? verdict : verdict == MNK_YES ? MNK_NO : MNK_YES;
}

/* Whether a move keeps an exact result. */
static MnkVerdict is_best(const MnkStudy *study, const MnkSolver *solver, int cell,
                          MnkBudget *budget, gint64 allowance) {
  Player mover = study->board.to_move, other = player_other(mover);
  MnkBoard board = mnk_board_after(&study->board, cell);
  MnkStudy after = mnk_study_new(solver->shape, &board);
  if (after.winner != WINNER_UNKNOWN)
    return MNK_YES;
  if (study->winner != WINNER_DRAW) {
    MnkQuestion question = {mnk_study_victor(study), study->length - 1, MNK_ANY};
    MnkVerdict verdict = mnk_ask(solver, &board, question, budget).verdict;
    return question.attacker == mover ? verdict : opposite(verdict);
  }
  if (mnk_board_is_empty(solver->shape, &study->board))
    return MNK_YES;
  mnk_study_player(&after, solver, other, allowance);
  return after.chances[other].cannot_win  ? MNK_YES
         : after.winner == WINNER_UNKNOWN ? MNK_UNDECIDED
                                          : MNK_NO;
}

gboolean mnk_play_extend(MnkPlay *play, const MnkSolver *solver, gint64 allowance) {
  if (!mnk_study_is_exact(&play->end)) {
    mnk_play_follow_proof(play, solver);
    return TRUE;
  }
  MnkBudget budget = {solver->monitor, allowance};
  while (!is_over(play, solver)) {
    int cell = play->rejected;
    g_return_val_if_fail(cell < solver->shape->cells, TRUE);
    MnkVerdict verdict = play->end.board.marks[cell] == MARK_NONE
                             ? is_best(&play->end, solver, cell, &budget, allowance)
                             : MNK_NO;
    if (verdict == MNK_UNDECIDED || monitor_stopped(solver->monitor))
      return FALSE;
    if (verdict == MNK_YES)
      append(play, cell);
    else
      play->rejected++;
  }
  return TRUE;
}

/* The loser of an exact result must hold out to the end; else he takes the longest proof. */
static int move_of_proof(const MnkStudy *study, const MnkSolver *solver) {
  Player victor = mnk_study_victor(study);
  gboolean holds_out =
      victor != study->board.to_move && mnk_study_is_exact(study) && study->length > 1;
  if (study->cell != MNK_NO_CELL && !holds_out)
    return study->cell;
  MnkQuestion question = {victor, study->length - (holds_out ? 1 : 0),
                          mnk_study_is_exact(study) ? MNK_ANY : study->breadth};
  MnkAnswer answer =
      mnk_ask(solver, &study->board, question, &(MnkBudget){solver->monitor, G_MAXINT64});
  if (answer.verdict != (holds_out ? MNK_NO : MNK_YES))
    return MNK_NO_CELL;
  int any = 0;
  while (study->board.marks[any] != MARK_NONE)
    any++;
  return answer.cell == MNK_NO_CELL ? any : answer.cell;
}

void mnk_play_follow_proof(MnkPlay *play, const MnkSolver *solver) {
  while (play->end.winner != WINNER_DRAW && !is_over(play, solver)) {
    int cell = move_of_proof(&play->end, solver);
    if (cell == MNK_NO_CELL)
      return;
    append(play, cell);
  }
}
