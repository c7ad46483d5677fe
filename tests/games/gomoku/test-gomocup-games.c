/* Two engines play each other to the end, one with time to think and one without. */
#include "games/gomoku/gomocup-peer.h"
#include "games/gomoku/rules.h"
#include "support/fixtures.h"

enum { PATIENCE_SECONDS = 60 };

static const char *built(const char *program) {
  return g_test_get_filename(G_TEST_BUILT, "..", "src", program, NULL);
}

static Peer *start_player(const char *const *argv, int size, int rule, int milliseconds) {
  Peer *peer = peer_start(argv);
  peer_send(peer, "START %d", size);
  g_autofree char *answer = peer_read(peer, PATIENCE_SECONDS);
  g_assert_cmpstr(answer, ==, "OK");
  peer_send(peer, "INFO rule %d\r\nINFO timeout_turn %d\r\nINFO max_memory 40000000", rule,
            milliseconds);
  return peer;
}

static void assert_sensible(const Position *position, Move move) {
  g_assert_cmpint(move, !=, MOVE_NONE);
  g_assert_true(position_check_move(position, move, NULL));
  Player mover = position->to_move, other = player_other(mover);
  if (gomoku_completing_move(position, mover) != MOVE_NONE)
    g_assert_true(gomoku_completes(position, gomoku_cell(move), mover));
  else if (gomoku_completing_move(position, other) != MOVE_NONE)
    g_assert_true(gomoku_completes(position, gomoku_cell(move), other));
}

static void test_game(gconstpointer spec) {
  g_autoptr(Position) position = fixture_position(spec, "");
  const GomokuSettings *settings = gomoku_settings(position->game);
  const char *cli[] = {built("sarrus-cli"), "engine", "--threads", "1", NULL};
  const char *pbrain[] = {built("pbrain-sarrus"), NULL};
  g_autoptr(Peer) first = start_player(cli, settings->size, settings->is_exact, 60);
  g_autoptr(Peer) second = start_player(pbrain, settings->size, settings->is_exact, 0);
  peer_send(first, "BEGIN");
  while (!position_is_over(position)) {
    gboolean is_first = position->to_move == PLAYER_FIRST;
    g_autofree char *answer = peer_read(is_first ? first : second, PATIENCE_SECONDS);
    Move move = peer_move_of(position->game, answer);
    assert_sensible(position, move);
    position_play(position, move);
    if (!position_is_over(position))
      peer_send(is_first ? second : first, "TURN %s", answer);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/cli/engine/game/20", "gomoku:size=20", test_game);
  g_test_add_data_func("/cli/engine/game/exact", "gomoku:rule=exact", test_game);
  g_test_add_data_func("/cli/engine/game/full-board", "gomoku:size=5", test_game);
  return g_test_run();
}
