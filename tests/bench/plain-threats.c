#include "plain-threats.h"

#include "games/gomoku/rules.h"

enum { STRIDE = CELL_NAME_MOST_SIDE + 1, PLACES = (STRIDE + GOMOKU_LINE) * STRIDE };
enum { WALL, EMPTY, ATTACKER, DEFENDER, MOST_DEPTH = 50 };

typedef struct {
  guint8 board[PLACES];
  int end; /* past the last cell */
  gint64 deadline;
} Hunt;

/* Marks the empty cells of each five that has at least `least` stones of `side` and no others.
 * Returns one of them, or -1. `marks` may be NULL. */
static int find_gaps(const Hunt *hunt, int side, int least, guint8 *marks) {
  static const int steps[] = {1, STRIDE - 1, STRIDE, STRIDE + 1};
  int found = -1;
  for (int first = 0; first < hunt->end; first++)
    for (gsize d = 0; d < G_N_ELEMENTS(steps) && hunt->board[first] != WALL; d++) {
      int counts[DEFENDER + 1] = {0};
      for (int i = 0; i < GOMOKU_LINE; i++)
        counts[hunt->board[first + i * steps[d]]]++;
      if (counts[side] < least || counts[side] + counts[EMPTY] < GOMOKU_LINE)
        continue;
      for (int i = 0; i < GOMOKU_LINE; i++) {
        int place = first + i * steps[d];
        found = hunt->board[place] == EMPTY ? place : found;
        if (marks && hunt->board[place] == EMPTY)
          marks[place] = TRUE;
      }
    }
  return found;
}

static gboolean defences_fail(Hunt *hunt, int depth);

static gboolean attack_wins(Hunt *hunt, int depth) {
  if (find_gaps(hunt, ATTACKER, 4, NULL) >= 0)
    return TRUE;
  if (depth == 0 || g_get_monotonic_time() > hunt->deadline)
    return FALSE;
  guint8 tries[PLACES] = {0};
  if (find_gaps(hunt, DEFENDER, 4, tries) < 0)
    find_gaps(hunt, ATTACKER, depth > 1 ? 2 : 3, tries);
  gboolean wins = FALSE;
  for (int place = 0; place < hunt->end && !wins; place++)
    if (tries[place]) {
      hunt->board[place] = ATTACKER;
      wins = defences_fail(hunt, depth - 1);
      hunt->board[place] = EMPTY;
    }
  return wins;
}

static gboolean defences_fail(Hunt *hunt, int depth) {
  if (find_gaps(hunt, DEFENDER, 4, NULL) >= 0)
    return FALSE;
  int block = find_gaps(hunt, ATTACKER, 4, NULL);
  if (block < 0 && (depth == 0 || !attack_wins(hunt, 1)))
    return FALSE;
  gboolean fails = TRUE;
  for (int place = 0; place < hunt->end && fails; place++)
    if (block < 0 ? hunt->board[place] == EMPTY : place == block) {
      hunt->board[place] = DEFENDER;
      fails = (depth > 1 && attack_wins(hunt, 1)) || attack_wins(hunt, depth);
      hunt->board[place] = EMPTY;
    }
  return fails;
}

gboolean plain_threats_prove(const Position *position, Player winner, double seconds) {
  int size = position->game->width;
  Hunt hunt = {.end = size * STRIDE,
               .deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC)};
  for (int i = 0; i < size * size; i++) {
    Cell cell = {i % size, i / size};
    Player owner = winner;
    gboolean is_taken = gomoku_stone_at(position, cell, &owner);
    hunt.board[cell.row * STRIDE + cell.column] = !is_taken         ? EMPTY
                                                  : owner == winner ? ATTACKER
                                                                    : DEFENDER;
  }
  for (int depth = 1; depth <= MOST_DEPTH; depth++)
    if (position->to_move == winner ? attack_wins(&hunt, depth) : defences_fail(&hunt, depth))
      return TRUE;
  return FALSE;
}
