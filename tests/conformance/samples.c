#include "conformance/samples.h"

#include "figures/area.h"
#include "support/fixtures.h"

enum { STOPS_PER_GAME = 4, GATHERED_REACH = 4, MOST_ENDGAME_POSITIONS = 6000 };

static void add_test_for_entry(const GameEntry *entry, const char *path, GTestDataFunc test) {
  for (const Variant *variant = entry->rules->variants; variant->spec; variant++) {
    g_autofree char *name = g_strdelimit(g_strdup(variant->spec), "/", '+');
    g_autofree char *full = g_strconcat(path, "/", name, NULL);
    g_test_add_data_func(full, variant->spec, test);
  }
}

void add_test_for_variants(const char *path, GTestDataFunc test) {
  for (guint i = 0; catalog_entry(i); i++)
    add_test_for_entry(catalog_entry(i), path, test);
}

void add_test_for_solved_variants(const char *path, GTestDataFunc test) {
  for (guint i = 0; catalog_entry(i); i++)
    if (!catalog_entry(i)->engine->is_open_ended)
      add_test_for_entry(catalog_entry(i), path, test);
}

gboolean sample_goes_on(const Line *line) {
  enum { MOST_REPEATING_MOVES = 200 };
  return !position_is_over(line->end) &&
         !(line->game->may_repeat && line->moves->len >= MOST_REPEATING_MOVES);
}

/* On a board that pans, random moves would scatter and never make a line. */
static GArray *gathered_moves(const Line *line) {
  const BoardFigure *figure = line->game->entry->figure;
  GArray *moves = position_moves(line->end);
  if (!figure->home || line->moves->len == 0)
    return moves;
  Area near = area_on_board(
      area_grow(figure->locate(line->game, line_move(line, 0)), GATHERED_REACH), line->game);
  for (guint i = moves->len; i-- > 0 && moves->len > 1;)
    if (!area_holds(near, figure->locate(line->game, g_array_index(moves, Move, i))))
      g_array_remove_index(moves, i);
  return moves;
}

Line *sample_game(const char *spec, guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  Line *line = fixture_line(spec, "");
  while (sample_goes_on(line)) {
    g_autoptr(GArray) moves = gathered_moves(line);
    g_assert_cmpuint(moves->len, >, 0);
    line_play(line, g_array_index(moves, Move, g_rand_int_range(rand, 0, (gint32)moves->len)));
  }
  return line;
}

GPtrArray *sample_lines(const char *spec, guint games) {
  GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
  g_ptr_array_add(lines, fixture_line(spec, ""));
  for (guint32 seed = 0; seed < games; seed++) {
    g_autoptr(Line) game = sample_game(spec, seed);
    for (guint stop = 1; stop <= STOPS_PER_GAME; stop++)
      g_ptr_array_add(lines, line_prefix(game, game->moves->len * stop / STOPS_PER_GAME));
  }
  return lines;
}

/* Adds what can follow from a position, and returns FALSE if that makes too many. */
static gboolean collect(GHashTable *seen, const Position *position) {
  if (g_hash_table_contains(seen, position))
    return TRUE;
  g_hash_table_add(seen, position_copy(position));
  gboolean fits = g_hash_table_size(seen) <= MOST_ENDGAME_POSITIONS;
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; fits && i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    fits = collect(seen, next);
  }
  return fits;
}

/* Random play ends early on a large board, and leaves much of it to search. */
static Line *long_game(const char *spec, guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  Line *line = fixture_line(spec, "");
  while (sample_goes_on(line)) {
    g_autoptr(GArray) moves = position_moves(line->end);
    guint first = (guint)g_rand_int_range(rand, 0, (gint32)moves->len);
    Move move = MOVE_NONE;
    for (guint i = 0; i < moves->len; i++) {
      move = g_array_index(moves, Move, (first + i) % moves->len);
      g_autoptr(Position) next = position_after(line->end, move);
      if (!position_is_over(next))
        break;
    }
    line_play(line, move);
  }
  return line;
}

Line *sample_endgame(const char *spec, guint32 seed) {
  g_autoptr(Line) game = long_game(spec, seed);
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  guint length = game->moves->len;
  for (; length > 0; length--) {
    g_autoptr(Line) earlier = line_prefix(game, length - 1);
    if (!collect(seen, earlier->end))
      break;
  }
  g_assert_cmpuint(length, <, game->moves->len);
  return line_prefix(game, length);
}

void assert_same_result(Result found, Result expected) {
  g_assert_cmpstr(winner_id(found.winner), ==, winner_id(expected.winner));
  g_assert_cmpint(found.remoteness, ==, expected.remoteness);
  g_assert_cmpint(found.has_margin, ==, expected.has_margin);
  g_assert_cmpint(found.margin, ==, expected.margin);
}
