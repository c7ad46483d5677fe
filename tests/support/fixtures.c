#include "support/fixtures.h"

#include "catalog/catalog.h"
#include "game/move-list.h"

Game *fixture_game(const char *spec) {
  g_autoptr(GError) error = NULL;
  Game *game = catalog_game_new(spec, &error);
  g_assert_no_error(error);
  return game;
}

Line *fixture_line(const char *spec, const char *moves) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = fixture_game(spec);
  Line *line = line_new(game);
  move_list_play(line, moves, &error);
  g_assert_no_error(error);
  return line;
}

Position *fixture_position(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  return position_copy(line->end);
}

Move fixture_move(const Position *position, const char *name) {
  g_autoptr(GError) error = NULL;
  Move move = position_read_move(position, name, &error);
  g_assert_no_error(error);
  return move;
}
