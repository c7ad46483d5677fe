#include "analysis/problems/short-win.h"

enum { MOST_POSITIONS = 400000 };

typedef struct {
  Winner wanted;
  int positions_left;
} Hunt;

static gboolean move_wins(Hunt *hunt, const Position *position, Move move, int plies);

/* It recurses no deeper than twice SHORT_WIN_MOST_DEPTH. */
static gboolean is_won(Hunt *hunt, const Position *position, int plies) {
  Result outcome = position_outcome(position);
  if (result_is_known(outcome) || plies == 0)
    return outcome.winner == hunt->wanted;
  gboolean attacks = winner_of(position->to_move) == hunt->wanted;
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len && hunt->positions_left > 0; i++)
    if (move_wins(hunt, position, g_array_index(moves, Move, i), plies) == attacks)
      return attacks;
  return !attacks;
}

static gboolean move_wins(Hunt *hunt, const Position *position, Move move, int plies) {
  g_autoptr(Position) next = position_after(position, move);
  hunt->positions_left--;
  return is_won(hunt, next, plies - 1);
}

gboolean find_wins_plainly(const Position *position, int depth, GArray *moves) {
  Hunt hunt = {winner_of(position->to_move), MOST_POSITIONS};
  g_autoptr(GArray) legal = position_moves(position);
  /* The opponent's last move counts, because in some games it is the loser who ends the game. */
  for (guint i = 0; i < legal->len && hunt.positions_left > 0; i++)
    if (move_wins(&hunt, position, g_array_index(legal, Move, i), 2 * depth))
      g_array_append_val(moves, g_array_index(legal, Move, i));
  return hunt.positions_left > 0;
}

int short_win(WinFinder find, const Position *position, int most_depth, GArray *moves) {
  for (int depth = 1; depth <= most_depth && !position_is_over(position); depth++) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Move));
    if (!find(position, depth, found))
      return 0;
    if (found->len > 0) {
      g_array_append_vals(moves, found->data, found->len);
      return depth;
    }
  }
  return 0;
}

/* Those that take the place of a threat come first: of equally long defences they look natural. */
static GArray *list_defences(WinFinder find, const Position *position, int depth) {
  GArray *defences = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(Position) passed = position_after_pass(position);
  g_autoptr(GArray) legal = position_moves(position);
  short_win(find, passed, depth, defences);
  return g_array_append_vals(defences, legal->data, legal->len);
}

/* Appends the defence and its answer, if there is one, and returns the depth of that answer. */
static int extend(WinFinder find, const Position *position, int depth, GArray *line) {
  g_autoptr(GArray) defences = list_defences(find, position, depth);
  Move pair[] = {g_array_index(defences, Move, 0), MOVE_NONE};
  int longest = 0;
  for (guint i = 0; i < defences->len && longest < depth; i++) {
    Move defence = g_array_index(defences, Move, i);
    g_autoptr(Position) next = position_after(position, defence);
    g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(Move));
    int length = short_win(find, next, depth, answers);
    if (length > longest) {
      longest = length;
      pair[0] = defence;
      pair[1] = g_array_index(answers, Move, 0);
    }
  }
  g_array_append_vals(line, pair, longest > 0 ? 2 : 1);
  return longest;
}

GArray *short_win_line(WinFinder find, const Position *position, Move move, int depth) {
  GArray *line = g_array_new(FALSE, FALSE, sizeof(Move));
  g_array_append_val(line, move);
  g_autoptr(Position) now = position_after(position, move);
  while (depth > 0 && !position_is_over(now)) {
    guint played = line->len;
    depth = extend(find, now, depth - 1, line);
    for (; played < line->len; played++)
      position_play(now, g_array_index(line, Move, played));
  }
  return line;
}
