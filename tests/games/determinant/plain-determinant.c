#include "games/determinant/plain-determinant.h"

#include <string.h>

enum { UNBOUNDED = 1 << 30, REMEMBERED_FROM = 3 /* empty cells */ };

typedef struct {
  guint64 cells[2]; /* a DeterminantState */
  guint64 turn;     /* 1 + the player to move, so that a blank entry matches nothing */
} Key;

typedef struct {
  Key key;
  gint32 least, most;
} Entry;

struct PlainDeterminant {
  DeterminantSettings settings;
  int table_bits;
  Entry *table;

  DeterminantState state;
  int values[DETERMINANT_MOST_CELLS];
  guint unused;
};

PlainDeterminant *plain_determinant_new(const Game *game, int table_bits) {
  PlainDeterminant *solver = g_new0(PlainDeterminant, 1);
  solver->settings = *determinant_settings(game);
  solver->table_bits = table_bits;
  solver->table = g_new0(Entry, (gsize)1 << table_bits);
  return solver;
}

void plain_determinant_free(PlainDeterminant *solver) {
  g_free(solver->table);
  g_free(solver);
}

static gint32 final_margin(const PlainDeterminant *solver) {
  int size = solver->settings.size;
  gint32 margin = 0;
  for (int line = 0; line < size; line++) {
    gint32 column = 1, row = 1;
    for (int step = 0; step < size; step++) {
      column *= solver->values[step * size + line];
      row *= solver->values[line * size + step];
    }
    margin += column - row;
  }
  return margin;
}

static gint32 search(PlainDeterminant *solver, int empties, Player mover, gint32 alpha,
                     gint32 beta);

/* Scores are from the mover's side. One outside the window is a bound on the true score. */
static gint32 try_moves(PlainDeterminant *solver, int empties, Player mover, gint32 alpha,
                        gint32 beta) {
  gint32 best = -UNBOUNDED;
  for (int index = solver->settings.cells - 1; index >= 0 && best < beta; index--) {
    if (!(solver->unused >> index & 1))
      continue;
    solver->unused ^= 1U << index;
    for (int cell = 0; cell < solver->settings.cells && best < beta; cell++) {
      if (solver->state.cells[cell])
        continue;
      solver->state.cells[cell] = (guint8)(index + 1);
      solver->values[cell] = solver->settings.numbers[index];
      gint32 score = -search(solver, empties - 1, player_other(mover), -beta, -MAX(alpha, best));
      best = MAX(best, score);
      solver->state.cells[cell] = 0;
    }
    solver->unused ^= 1U << index;
  }
  return best;
}

static Entry *entry_for(const PlainDeterminant *solver, Key key) {
  const guint64 odd = G_GUINT64_CONSTANT(0xFF51AFD7ED558CCD);
  guint64 hash = (key.cells[0] * odd + key.cells[1] + key.turn) * odd;
  return &solver->table[(hash ^ hash >> 29) * odd >> (64 - solver->table_bits)];
}

static gint32 search(PlainDeterminant *solver, int empties, Player mover, gint32 alpha,
                     gint32 beta) {
  if (empties == 0)
    return mover == PLAYER_FIRST ? final_margin(solver) : -final_margin(solver);
  if (empties < REMEMBERED_FROM)
    return try_moves(solver, empties, mover, alpha, beta);
  Entry known = {.key.turn = 1 + mover, .least = -UNBOUNDED, .most = UNBOUNDED};
  memcpy(known.key.cells, solver->state.cells, sizeof known.key.cells);
  Entry *entry = entry_for(solver, known.key);
  if (memcmp(&entry->key, &known.key, sizeof(Key)) == 0)
    known = *entry;
  if (known.least >= beta || known.least == known.most)
    return known.least;
  if (known.most <= alpha)
    return known.most;
  gint32 score = try_moves(solver, empties, mover, alpha, beta);
  *entry =
      (Entry){known.key, score > alpha ? score : known.least, score < beta ? score : known.most};
  return score;
}

gint32 plain_determinant_margin(PlainDeterminant *solver, const Position *position) {
  int empties = 0;
  solver->state = *determinant_state(position);
  solver->unused = determinant_unused(position);
  for (int cell = 0; cell < solver->settings.cells; cell++) {
    int entry = solver->state.cells[cell];
    solver->values[cell] = entry ? solver->settings.numbers[entry - 1] : 0;
    empties += entry ? 0 : 1;
  }
  gint32 score = search(solver, empties, position->to_move, -UNBOUNDED, UNBOUNDED);
  return position->to_move == PLAYER_FIRST ? score : -score;
}
