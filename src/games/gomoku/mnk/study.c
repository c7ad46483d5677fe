#include "games/gomoku/mnk/study.h"

enum { SMALL_SHARE = 8 }; /* deepening and each hunt get one part in so many */

/* A hunt lets the attacker try only his threats and a few quiet moves. */
static const guint hunt_breadths[MNK_HUNTS] = {0, 3, 10, 40};

static gboolean has_victor(const MnkStudy *study) {
  return study->winner == WINNER_FIRST || study->winner == WINNER_SECOND;
}

static void rule_out(MnkStudy *study, Player player) {
  study->chances[player].cannot_win = TRUE;
  if (study->chances[player_other(player)].cannot_win)
    study->winner = WINNER_DRAW;
}

static void note_win(MnkStudy *study, Player player, guint length, guint breadth, int cell) {
  if (has_victor(study) && study->length <= length)
    return;
  study->winner = winner_of(player);
  study->chances[player_other(player)].cannot_win = TRUE;
  study->length = length;
  study->breadth = breadth;
  study->cell = cell;
}

MnkStudy mnk_study_new(const MnkShape *shape, const MnkBoard *board) {
  MnkStudy study = {*board, mnk_board_outcome(shape, board), .cell = MNK_NO_CELL};
  if (study.winner != WINNER_UNKNOWN)
    return study;
  study.chances[PLAYER_FIRST].least_length = study.chances[PLAYER_SECOND].least_length = 1;
  /* Strategy stealing: the mover could follow the other's win with a mark to spare. */
  if (mnk_board_is_empty(shape, board))
    rule_out(&study, player_other(board->to_move));
  return study;
}

gboolean mnk_study_is_exact(const MnkStudy *study) {
  return has_victor(study) ? study->chances[mnk_study_victor(study)].least_length >= study->length
                           : study->winner == WINNER_DRAW;
}

Result mnk_study_result(const MnkStudy *study) {
  if (study->winner == WINNER_UNKNOWN)
    return RESULT_UNKNOWN;
  gint32 plies = 2 * (gint32)study->length - (mnk_study_victor(study) == study->board.to_move);
  return result_from_winner(study->winner, mnk_study_is_exact(study) ? plies : REMOTENESS_NONE);
}

static gboolean is_open(const MnkStudy *study, Player player) {
  return study->winner == WINNER_UNKNOWN && !study->chances[player].cannot_win;
}

/* Asks, and notes whatever the answer proves. */
static MnkVerdict examine(MnkStudy *study, const MnkSolver *solver, MnkQuestion question,
                          MnkBudget *budget) {
  budget->helpers = budget->work > solver->shared_above ? solver->threads - 1 : 0;
  MnkAnswer answer = mnk_ask(solver, &study->board, question, budget);
  MnkChances *chances = &study->chances[question.attacker];
  if (answer.verdict == MNK_YES && question.is_blocking_only)
    chances->beats_blocker = TRUE;
  else if (answer.verdict == MNK_YES)
    note_win(study, question.attacker, answer.length, question.breadth, answer.cell);
  else if (answer.verdict == MNK_NO && question.breadth == MNK_ANY && question.depth == MNK_ANY)
    rule_out(study, question.attacker);
  else if (answer.verdict == MNK_NO && question.breadth == MNK_ANY)
    chances->least_length = MAX(chances->least_length, question.depth + 1);
  return answer.verdict;
}

static guint most_depth(const MnkSolver *solver) {
  return (guint)MIN((solver->shape->cells + 1) / 2, MNK_ANY - 1);
}

static void deepen(MnkStudy *study, const MnkSolver *solver, Player player, gint64 allowance) {
  MnkBudget budget = {solver->monitor, allowance};
  const MnkChances *chances = &study->chances[player];
  while (!mnk_study_is_exact(study) && !chances->cannot_win &&
         chances->least_length <= most_depth(solver))
    if (examine(study, solver, (MnkQuestion){player, chances->least_length, MNK_ANY}, &budget) ==
        MNK_UNDECIDED)
      return;
}

static void hunt(MnkStudy *study, const MnkSolver *solver, Player player, int kind,
                 gint64 allowance) {
  MnkBudget budget = {solver->monitor, allowance};
  MnkChances *chances = &study->chances[player];
  guint *hunted = &chances->hunted_depths[kind];
  while (is_open(study, player) && *hunted < most_depth(solver)) {
    guint depth = MIN(MAX(*hunted + 1 + *hunted / 4, chances->least_length), most_depth(solver));
    if (examine(study, solver, (MnkQuestion){player, depth, hunt_breadths[kind]}, &budget) !=
        MNK_NO)
      return;
    *hunted = depth;
  }
}

void mnk_study_player(MnkStudy *study, const MnkSolver *solver, Player player, gint64 allowance) {
  gboolean is_end_near = mnk_board_count_empty(solver->shape, &study->board) <= MNK_FEW_CELLS;
  gint64 to_the_end = is_end_near ? allowance : allowance / SMALL_SHARE / 2;
  if (is_open(study, player) && !study->chances[player].beats_blocker)
    examine(study, solver, (MnkQuestion){player, MNK_ANY, MNK_ANY, .is_blocking_only = TRUE},
            &(MnkBudget){solver->monitor, to_the_end});
  if (is_open(study, player))
    deepen(study, solver, player, allowance / SMALL_SHARE);
  for (int kind = 0; kind < MNK_HUNTS; kind++)
    hunt(study, solver, player, kind, allowance / SMALL_SHARE);
  /* Counter-threats are seldom needed where blocking alone may yet do. */
  gint64 share = study->chances[player].beats_blocker ? to_the_end : to_the_end / SMALL_SHARE;
  if (is_open(study, player))
    examine(study, solver, (MnkQuestion){player, MNK_ANY, MNK_ANY},
            &(MnkBudget){solver->monitor, share});
}

void mnk_study_winner(MnkStudy *study, const MnkSolver *solver, gint64 allowance) {
  mnk_study_player(study, solver, study->board.to_move, allowance);
  mnk_study_player(study, solver, player_other(study->board.to_move), allowance);
}

void mnk_study_remoteness(MnkStudy *study, const MnkSolver *solver, gint64 allowance) {
  if (has_victor(study))
    deepen(study, solver, mnk_study_victor(study), allowance);
}

void mnk_study_inherit(MnkStudy *after, const MnkStudy *before, const MnkShape *shape) {
  Player mover = before->board.to_move, other = player_other(mover);
  if (mnk_study_is_exact(after))
    return;
  guint *least = &after->chances[mover].least_length;
  *least = MAX(*least, before->chances[mover].least_length - 1);
  if (before->winner == winner_of(other))
    note_win(after, other, before->length, before->breadth, MNK_NO_CELL);
  if (after->winner != WINNER_UNKNOWN || !before->chances[mover].cannot_win)
    return;
  rule_out(after, mover);
  /* What the mover cannot do on an empty board, the other cannot do against a mark. */
  if (mnk_board_is_empty(shape, &before->board))
    rule_out(after, other);
}

void mnk_study_adopt(MnkStudy *before, const MnkStudy *after, int cell) {
  Player mover = before->board.to_move;
  if (after->winner == winner_of(mover))
    note_win(before, mover, after->length + 1, after->breadth, cell);
  else if (after->winner == WINNER_DRAW && before->winner == WINNER_UNKNOWN)
    rule_out(before, player_other(mover));
}
