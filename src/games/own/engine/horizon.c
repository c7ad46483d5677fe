#include "games/own/engine/horizon.h"

#define FAR_AWAY ((gint64)1 << 56)

enum { MOST_MOVES_TRIED = 256, MOST_GROWTHS_TRIED = 8, FAR_TRIES = 6 };

typedef struct {
  Mover mover;
  State state;
  Player player;
  gboolean is_far;
  guint moves, growths;
  gboolean goes_on;
} Probe;

static Wide count_stones(const Rulebook *book, State state) {
  Wide stones = 0;
  for (guint i = book->number_count; book->has_heaps && i < state.length; i++)
    stones += state.cells[i];
  return stones;
}

static gboolean outgrows(const Rulebook *book, State next, State state) {
  Wide gain = count_stones(book, next) - count_stones(book, state);
  for (guint i = 0; gain >= 0 && i < book->number_count; i++)
    gain = next.cells[i] < state.cells[i] ? -1 : gain + next.cells[i] - state.cells[i];
  return gain > 0;
}

static gboolean grows_on(const Mover *mover, State state, Player player, gboolean is_far);

/* Neighbours are tried too, since a move or an ending may ask for a remainder. */
static gboolean grows_far_away(const Probe *probe, State next) {
  const Rulebook *book = probe->mover.book;
  gboolean has_more_stones = count_stones(book, next) > count_stones(book, probe->state);
  g_autofree gint64 *cells = g_memdup2(next.cells, next.length * sizeof(gint64));
  for (gint64 shift = 0; shift < FAR_TRIES; shift++) {
    for (guint i = 0; i < next.length; i++)
      if (i < book->number_count ? next.cells[i] > probe->state.cells[i]
                                 : has_more_stones && i + 1 == next.length)
        cells[i] = MAX(next.cells[i], FAR_AWAY + shift);
    if (grows_on(&probe->mover, (State){cells, next.length}, probe->player, TRUE))
      return TRUE;
  }
  return FALSE;
}

static gboolean try_move(gpointer data, State next, const MoveRun *run, gint64 t) {
  Probe *probe = data;
  if (outgrows(probe->mover.book, next, probe->state)) {
    probe->goes_on = probe->is_far || grows_far_away(probe, next);
    probe->growths++;
  }
  return !probe->goes_on && ++probe->moves < MOST_MOVES_TRIED &&
         probe->growths < MOST_GROWTHS_TRIED;
}

static gboolean grows_on(const Mover *mover, State state, Player player, gboolean is_far) {
  Probe probe = {*mover, state, player, is_far};
  Trouble trouble = TROUBLE_NONE;
  if (mover_ending(&probe.mover, state, player) == FATE_OPEN)
    mover_visit_moves(&probe.mover, state, player, try_move, &probe, &trouble);
  return probe.goes_on;
}

gboolean seems_endless(const Mover *mover, State state, Player player) {
  return grows_on(mover, state, player, FALSE);
}
