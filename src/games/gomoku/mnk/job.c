#include "games/gomoku/mnk/job.h"

#include "games/gomoku/mnk/play.h"
#include "games/gomoku/rules.h"

enum {
  SUGGESTIONS = 3,
  FIRST_VISITS = 128, /* the first round allows about so many positions for a question */
  MOVES_SHARE = 4,    /* of a round, until the position's own winner is proved */
};

/* The allowance of work doubles each round. Beyond this, the search does without the remoteness
 * and the rest of the line. */
#define MOST_POLISHING ((gint64)1 << 27)

/* One search. */
typedef struct {
  const MnkSolver *solver;
  Search *search;
  MnkStudy root;
  MnkStudy *moves;   /* of the positions after the search's moves */
  gint64 *polishing; /* for each of those, the next allowance for its remoteness */
  guint moves_left;
  MnkPlay play;
  gboolean is_play_begun, is_play_done;
} Job;

static Move move_of(const Job *job, int index) {
  int width = job->solver->shape->width;
  return game_is_gomoku(search_position(job->search)->game)
             ? gomoku_move((Cell){index % width, index / width})
             : index;
}

static int cell_of(const Job *job, Move move) {
  if (!game_is_gomoku(search_position(job->search)->game))
    return move;
  return gomoku_cell(move).row * job->solver->shape->width + gomoku_cell(move).column;
}

static MnkBoard read_board(const Job *job) {
  const Position *position = search_position(job->search);
  MnkBoard board = {.to_move = position->to_move};
  for (int index = 0; index < job->solver->shape->cells; index++) {
    Player player;
    if (!game_is_gomoku(position->game))
      board.marks[index] = lines_mark_at(position, index);
    else if (gomoku_stone_at(position, gomoku_cell(move_of(job, index)), &player))
      board.marks[index] = player == PLAYER_FIRST ? MARK_X : MARK_O;
    else
      board.marks[index] = MARK_NONE;
  }
  return board;
}

static void report_cells(const Job *job, void (*report)(Search *, const Move *, guint),
                         const int *cells, guint count) {
  Move moves[MNK_MOST_CELLS];
  for (guint i = 0; i < count; i++)
    moves[i] = move_of(job, cells[i]);
  report(job->search, moves, count);
}

static void suggest(const Job *job) {
  int cells[SUGGESTIONS];
  guint count =
      job->solver->class->suggest(job->solver->prover, &job->root.board, cells, SUGGESTIONS);
  report_cells(job, search_report_suggestions, cells, count);
}

/* Until the line is worked out, a search that is stopped still has a move that wins. */
static void report_root(const Job *job) {
  search_report_result(job->search, mnk_study_result(&job->root));
  if (search_scope(job->search) >= SCOPE_BEST && job->play.length == 0 &&
      job->root.winner == winner_of(job->root.board.to_move))
    report_cells(job, search_report_line, &job->root.cell, 1);
}

static gboolean work_on_root(Job *job, gint64 allowance) {
  mnk_study_winner(&job->root, job->solver, allowance);
  report_root(job);
  if (job->root.winner == WINNER_UNKNOWN || search_scope(job->search) == SCOPE_WINNER)
    return job->root.winner != WINNER_UNKNOWN;
  if (allowance <= MOST_POLISHING || !job->is_play_begun)
    mnk_study_remoteness(&job->root, job->solver, MIN(allowance, MOST_POLISHING));
  report_root(job);
  return mnk_study_is_exact(&job->root) || allowance >= MOST_POLISHING;
}

static gboolean work_on_line(Job *job, gint64 allowance) {
  MnkPlay *play = &job->play;
  if (job->is_play_done)
    return TRUE;
  if (!job->is_play_begun)
    play->end = job->root;
  job->is_play_begun = TRUE;
  /* A draw needs its best move whatever that costs. */
  gboolean may_stop = job->root.winner != WINNER_DRAW || play->length > 0;
  job->is_play_done =
      mnk_play_extend(play, job->solver, may_stop ? MIN(allowance, MOST_POLISHING) : allowance);
  if (!job->is_play_done && allowance >= MOST_POLISHING && (may_stop || play->length > 0)) {
    mnk_play_follow_proof(play, job->solver);
    job->is_play_done = TRUE;
  }
  if (play->length > 0)
    report_cells(job, search_report_line, play->cells, play->length);
  return job->is_play_done;
}

static gboolean is_move_done(const Job *job, guint index) {
  return mnk_study_is_exact(&job->moves[index]) || job->polishing[index] > MOST_POLISHING;
}

static void work_on_move(Job *job, guint index, gint64 allowance) {
  MnkStudy *study = &job->moves[index];
  mnk_study_inherit(study, &job->root, job->solver->shape);
  mnk_study_winner(study, job->solver, allowance);
  search_report_move(job->search, index, mnk_study_result(study));
  if (study->winner != WINNER_UNKNOWN) {
    /* The moves share the work that one position's remoteness may take, a few times over. */
    gint64 share = MAX(search_count_moves(job->search) / MOVES_SHARE, 1);
    mnk_study_remoteness(study, job->solver, MIN(allowance, MOST_POLISHING / share));
    job->polishing[index] = allowance * share;
    search_report_move(job->search, index, mnk_study_result(study));
  }
  /* A shorter win would no longer match a line that is under way. */
  if (!job->is_play_begun)
    mnk_study_adopt(&job->root, study, cell_of(job, search_move(job->search, index)));
}

static gboolean work_on_moves(Job *job, gint64 allowance) {
  gint64 each = allowance / MAX(job->moves_left, 1);
  job->moves_left = 0;
  for (guint i = 0; i < search_count_moves(job->search); i++) {
    if (!is_move_done(job, i) && !monitor_poll(job->solver->monitor, 0))
      work_on_move(job, i, each);
    job->moves_left += !is_move_done(job, i);
  }
  report_root(job);
  return job->moves_left == 0;
}

static gboolean play_round(Job *job, gint64 allowance) {
  gboolean root_done = work_on_root(job, allowance);
  gboolean line_done =
      search_scope(job->search) < SCOPE_BEST || (root_done && work_on_line(job, allowance));
  gboolean is_known = job->root.winner != WINNER_UNKNOWN;
  gboolean moves_done = work_on_moves(job, is_known ? allowance : allowance / MOVES_SHARE);
  return root_done && line_done && moves_done;
}

gboolean mnk_solve(const MnkSolver *solver, Search *search, gint64 most_allowance) {
  guint count = search_count_moves(search);
  g_autofree MnkStudy *moves = g_new(MnkStudy, count);
  g_autofree gint64 *polishing = g_new0(gint64, count);
  Job job = {solver, search, .moves = moves, .polishing = polishing, .moves_left = count};
  MnkBoard board = read_board(&job);
  job.root = mnk_study_new(solver->shape, &board);
  suggest(&job);
  for (guint i = 0; i < count; i++) {
    MnkBoard after = mnk_board_after(&board, cell_of(&job, search_move(search, i)));
    moves[i] = mnk_study_new(solver->shape, &after);
    search_report_move(search, i, mnk_study_result(&moves[i]));
  }
  gint64 allowance = (gint64)FIRST_VISITS << g_bit_storage(solver->shape->line_count);
  for (; allowance <= most_allowance && !monitor_stopped(solver->monitor); allowance *= 2)
    if (play_round(&job, allowance))
      return TRUE;
  return FALSE;
}
