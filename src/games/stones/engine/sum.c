#include "games/stones/engine/sum.h"

/* The line is only one win of many, and annotating asks for it at every move, so it is kept short.
 */
enum { MOST_LINE_MOVES = 10000, MOVES_PER_POLL = 4096 };

typedef struct {
  const StonesSettings *settings;
  const HeapTable *grundy;
  int heaps[STONES_MOST_HEAPS];
  int nim_sum;
  int large_heaps; /* those of more than one stone */
} Sum;

gboolean heap_sum_applies(const StonesSettings *settings) {
  return !settings->last_loses || settings->takes_any;
}

static void set_heap(Sum *sum, int heap, int size) {
  sum->nim_sum ^= heap_table_get(sum->grundy, sum->heaps[heap]) ^ heap_table_get(sum->grundy, size);
  sum->large_heaps += (size > 1) - (sum->heaps[heap] > 1);
  sum->heaps[heap] = size;
}

static void play(Sum *sum, Move move) {
  int heap = stones_move_heap(move);
  set_heap(sum, heap, sum->heaps[heap] - stones_move_take(move));
}

/* Misère Nim differs from Nim only once every heap is down to a single stone. */
static gboolean mover_wins(const Sum *sum) {
  gboolean reversed = sum->settings->last_loses && sum->large_heaps == 0;
  return (sum->nim_sum != 0) != reversed;
}

static gboolean move_wins(Sum sum, Move move) {
  play(&sum, move);
  return !mover_wins(&sum);
}

/* In Nim one size of the heap at most can win, and it is among three. */
static Move winning_nim_move(const Sum *sum, int heap) {
  int size = sum->heaps[heap], candidates[] = {size ^ sum->nim_sum, 1, 0};
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++)
    if (candidates[i] < size && move_wins(*sum, stones_move(heap, size - candidates[i])))
      return stones_move(heap, size - candidates[i]);
  return MOVE_NONE;
}

static Move winning_move_in(const Sum *sum, int heap) {
  if (sum->settings->takes_any)
    return winning_nim_move(sum, heap);
  int count = stones_count_takes(sum->settings, sum->heaps[heap]);
  for (int i = 0; i < count; i++)
    if (move_wins(*sum, stones_move(heap, sum->settings->takes[i])))
      return stones_move(heap, sum->settings->takes[i]);
  return MOVE_NONE;
}

/* The first winning move. A loser's moves are all equal, so `hurry` may pick a large one to keep
 * the line short. */
static Move choose_move(const Sum *sum, gboolean hurry) {
  gboolean wins = mover_wins(sum);
  for (int heap = 0; heap < sum->settings->heap_count; heap++) {
    int count = stones_count_takes(sum->settings, sum->heaps[heap]);
    if (count == 0)
      continue;
    Move move = wins ? winning_move_in(sum, heap)
                     : stones_move(heap, stones_take(sum->settings, hurry ? count - 1 : 0));
    if (move != MOVE_NONE)
      return move;
  }
  return MOVE_NONE;
}

static void report_line(Sum sum, Search *search) {
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Move));
  for (Move move = choose_move(&sum, FALSE); move != MOVE_NONE; move = choose_move(&sum, TRUE)) {
    g_array_append_val(line, move);
    play(&sum, move);
    if (line->len == MOST_LINE_MOVES)
      break;
  }
  search_report_line(search, (const Move *)line->data, line->len);
}

static Result result_for(Player player, gboolean wins) {
  return result_from_winner(winner_of(wins ? player : player_other(player)), REMOTENESS_NONE);
}

static void report_moves(const Sum *sum, Search *search) {
  Player player = search_position(search)->to_move;
  for (guint i = 0; i < search_count_moves(search); i++) {
    search_report_move(search, i, result_for(player, move_wins(*sum, search_move(search, i))));
    if ((i + 1) % MOVES_PER_POLL == 0 && monitor_poll(search_monitor(search), MOVES_PER_POLL))
      return;
  }
}

void heap_sum_solve(HeapTable *grundy, Search *search) {
  const Position *position = search_position(search);
  Sum sum = {stones_settings(position->game), grundy};
  for (int heap = 0; heap < sum.settings->heap_count; heap++) {
    if (!heap_table_fill(grundy, stones_heaps(position)[heap], search_monitor(search)))
      return;
    set_heap(&sum, heap, stones_heaps(position)[heap]);
  }
  search_report_result(search, result_for(position->to_move, mover_wins(&sum)));
  if (search_scope(search) == SCOPE_ALL)
    report_moves(&sum, search);
  if (search_scope(search) >= SCOPE_BEST)
    report_line(sum, search);
}
