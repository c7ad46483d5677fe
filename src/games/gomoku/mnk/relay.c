#include "games/gomoku/mnk/relay.h"

#include <stdatomic.h>

#include "games/gomoku/rules.h"
#include "solve/team.h"

enum { NAP_MICROSECONDS = 1000, NAPS_PER_COPY = 50 };

typedef struct {
  Engine *engine;
  Search *outer, *inner;
  gboolean has_own_line;
  atomic_bool is_over;
} Relay;

static const LinesSettings *settings_of(const Search *search) {
  return lines_settings(search_position(search)->game);
}

static Position *as_gomoku(const Position *position, const Game *gomoku) {
  const LinesSettings *settings = lines_settings(position->game);
  Position *stones = position_new(gomoku);
  for (int index = 0; index < lines_cell_count(settings); index++) {
    Mark mark = lines_mark_at(position, index);
    if (mark == MARK_NONE)
      continue;
    stones->to_move = mark == MARK_X ? PLAYER_FIRST : PLAYER_SECOND;
    position_play(stones, gomoku_move(lines_cell(settings, index)));
  }
  stones->to_move = position->to_move;
  return stones;
}

static void copy_moves(Search *search, void (*report)(Search *, const Move *, guint),
                       const GArray *from) {
  if (from->len == 0)
    return;
  g_autofree Move *moves = g_new(Move, from->len);
  for (guint i = 0; i < from->len; i++)
    moves[i] = lines_index(settings_of(search), gomoku_cell(g_array_index(from, Move, i)));
  report(search, moves, from->len);
}

static void copy_answers(const Relay *relay) {
  Search *search = relay->outer;
  g_autoptr(Solution) solution = search_snapshot(relay->inner);
  search_report_result(search, solution->result);
  for (guint i = 0; i < search_count_moves(search); i++) {
    Move move = gomoku_move(lines_cell(settings_of(search), search_move(search, i)));
    search_report_move(search, i, solution_result_of(solution, move));
  }
  if (!relay->has_own_line)
    copy_moves(search, search_report_line, solution->line);
  copy_moves(search, search_report_suggestions, solution->suggestions);
  copy_moves(search, search_report_likely_line, solution->likely_line);
}

static void *copy_until_over(void *data) {
  Relay *relay = data;
  for (guint naps = 1; !atomic_load(&relay->is_over); naps++) {
    g_usleep(NAP_MICROSECONDS);
    if (naps % NAPS_PER_COPY == 0)
      copy_answers(relay);
  }
  return NULL;
}

void mnk_relay(Engine *engine, Search *search) {
  g_autoptr(Position) position = as_gomoku(search_position(search), engine_game(engine));
  g_autoptr(Search) inner = search_new(position, search_scope(search), search_monitor(search));
  g_autoptr(Solution) before = search_snapshot(search);
  gboolean is_shortest = before->result.remoteness != REMOTENESS_NONE;
  Relay relay = {engine, search, inner, before->line->len > (is_shortest ? 0 : 1)};
  Team *copier = team_start(2, copy_until_over, &relay, 0);
  engine_run(engine, inner);
  atomic_store(&relay.is_over, TRUE);
  team_join(copier);
  copy_answers(&relay);
}
