#include "games/determinant/random-determinant.h"

#include "games/determinant/entry.h"
#include "games/determinant/rules.h"

static int random_number(GRand *rand, NumbersKind kind, int index) {
  switch (kind) {
  case NUMBERS_POSITIVE:
    return g_rand_int_range(rand, 1, g_rand_boolean(rand) ? 10 : 100);
  case NUMBERS_WITH_ZERO:
    return index == 0 ? 0 : g_rand_int_range(rand, 0, 20);
  case NUMBERS_SIGNED:
    return g_rand_int_range(rand, -20, 21);
  case NUMBERS_REPEATED:
    return g_rand_int_range(rand, -1, 4);
  case NUMBERS_LARGEST:
    return g_rand_int_range(rand, 94, 100);
  case NUMBERS_EXTREME:
    return g_rand_int_range(rand, 97, 100) * (g_rand_boolean(rand) ? 1 : -1);
  default:
    return index + 1;
  }
}

Game *random_determinant_game(GRand *rand, int size, NumbersKind kind) {
  g_autoptr(GString) spec = g_string_new(NULL);
  g_string_printf(spec, "determinant:size=%d", size);
  for (int index = 0; kind != NUMBERS_DEFAULT && index < size * size; index++)
    g_string_append_printf(spec, "%s%d",
                           index ? "/" : ",numbers=", random_number(rand, kind, index));
  g_autoptr(GError) error = NULL;
  Game *game = entry_game_new(&determinant_entry, spec->str, &error);
  g_assert_no_error(error);
  return game;
}

Line *random_determinant_line(GRand *rand, const Game *game, int empties) {
  Line *line = line_new(game);
  for (int left = determinant_settings(game)->cells; left > empties; left--) {
    g_autoptr(GArray) moves = position_moves(line->end);
    line_play(line, g_array_index(moves, Move, g_rand_int_range(rand, 0, (gint32)moves->len)));
  }
  return line;
}
