#include "games/stones/engine/engine.h"

#include "games/stones/engine/sum.h"
#include "solve/generic.h"

/* Positions times moves that the generic search gets through in a few milliseconds. */
enum { QUICK_SEARCH_STEPS = 20000, MOVES_PER_POLL = 1 << 14 };

typedef struct {
  HeapTable *remoteness, *grundy;
  Engine *generic;
} StonesEngine;

/* The heaps that still allow a move. */
typedef struct {
  int count, last;
  double positions, moves;
} LiveHeaps;

static gpointer create(const Game *game, EngineLimits limits) {
  StonesEngine *engine = g_new(StonesEngine, 1);
  *engine = (StonesEngine){heap_table_new(stones_settings(game), HEAP_REMOTENESS),
                           heap_table_new(stones_settings(game), HEAP_GRUNDY),
                           engine_new(&generic_engine, game, limits)};
  return engine;
}

static void destroy(gpointer state) {
  StonesEngine *engine = state;
  heap_table_free(engine->remoteness);
  heap_table_free(engine->grundy);
  engine_free(engine->generic);
  g_free(engine);
}

static LiveHeaps find_live_heaps(const Position *position) {
  const StonesSettings *settings = stones_settings(position->game);
  LiveHeaps live = {.positions = 1};
  for (int heap = 0; heap < settings->heap_count; heap++) {
    int size = stones_heaps(position)[heap], takes = stones_count_takes(settings, size);
    if (takes > 0)
      live = (LiveHeaps){live.count + 1, heap, live.positions * (size + 1), live.moves + takes};
  }
  return live;
}

static Result lone_result(const HeapTable *table, int size, Player to_move) {
  Player winner = heap_table_wins(table, size) ? to_move : player_other(to_move);
  return result_from_winner(winner_of(winner), heap_table_get(table, size));
}

static void report_lone_line(const HeapTable *table, Search *search, int heap, int size) {
  guint length = (guint)heap_table_get(table, size);
  g_autofree Move *line = g_new(Move, length);
  for (guint i = 0; i < length; i++) {
    int take = heap_table_best_take(table, size);
    line[i] = stones_move(heap, take);
    size -= take;
  }
  search_report_line(search, line, length);
}

static void solve_lone_heap(HeapTable *table, Search *search, int heap) {
  const Position *position = search_position(search);
  int size = stones_heaps(position)[heap];
  if (!heap_table_fill(table, size, search_monitor(search)))
    return;
  search_report_result(search, lone_result(table, size, position->to_move));
  if (search_scope(search) >= SCOPE_BEST)
    report_lone_line(table, search, heap, size);
  for (guint i = 0; i < search_count_moves(search); i++) {
    int left = size - stones_move_take(search_move(search, i));
    search_report_move(search, i, lone_result(table, left, player_other(position->to_move)));
    if ((i + 1) % MOVES_PER_POLL == 0 && monitor_poll(search_monitor(search), MOVES_PER_POLL))
      return;
  }
}

static void run(gpointer state, Search *search) {
  StonesEngine *engine = state;
  LiveHeaps live = find_live_heaps(search_position(search));
  gboolean is_quick = live.positions * live.moves <= QUICK_SEARCH_STEPS;
  if (live.count == 1)
    solve_lone_heap(engine->remoteness, search, live.last);
  else if (!is_quick && heap_sum_applies(stones_settings(search_position(search)->game)))
    heap_sum_solve(engine->grundy, search);
  else if (live.positions <= STONES_MOST_SEARCHED)
    engine_run(engine->generic, search);
}

const EngineClass stones_engine = {create, destroy, run};
