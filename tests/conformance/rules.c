/* Specs, notation, legality and symmetry. */
#include <string.h>

#include "conformance/samples.h"
#include "game/move-list.h"
#include "game/position-text.h"
#include "support/fixtures.h"

enum { GAMES = 6 };

static void test_description(gconstpointer spec) {
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Game) again = fixture_game(game->name);
  g_assert_true(game_equal(game, again));
  g_autofree char *title = game_title(game);
  g_autofree char *rules = game_explain(game);
  g_assert_cmpstr(title, >, "");
  g_assert_cmpstr(rules, >, "");
  for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
    g_autofree char *aim = game_aim(game, player);
    g_assert_true(aim ? *aim != '\0' : game->rules->is_written);
  }
}

static void test_showcases(void) {
  for (guint i = 0; catalog_entry(i); i++) {
    const Rules *rules = catalog_entry(i)->rules;
    g_autoptr(Line) line = fixture_line(rules->variants[0].spec, rules->showcase);
    g_assert_true(line->game->rules == rules);
  }
}

static void assert_names_read_back(const Position *position, Notation notation) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autofree char *name = game_move_name(position->game, move, notation);
    g_autoptr(Line) line = line_new(position->game);
    g_assert_true(move_list_play(line, name, NULL));
    g_assert_cmpint(line_last_move(line), ==, move);
  }
}

static void test_notation(gconstpointer spec) {
  for (Notation notation = NOTATION_PLAIN; notation <= NOTATION_LATEX; notation++) {
    g_autoptr(Position) opening = fixture_position(spec, "");
    assert_names_read_back(opening, notation);
    for (guint32 seed = 0; seed < GAMES; seed++) {
      g_autoptr(Line) game = sample_game(spec, seed);
      g_autofree char *names = game_move_names(game->game, game->moves, notation);
      g_autoptr(Line) read = fixture_line(spec, names);
      g_assert_cmpmem(read->moves->data, read->moves->len * sizeof(Move), game->moves->data,
                      game->moves->len * sizeof(Move));
    }
  }
}

static gboolean has_move(const GArray *moves, Move move) {
  for (guint i = 0; i < moves->len; i++)
    if (g_array_index(moves, Move, i) == move)
      return TRUE;
  return FALSE;
}

static void assert_only_listed_allowed(const Position *position, const GArray *candidates) {
  g_autoptr(GArray) legal = position_moves(position);
  for (guint i = 0; i < candidates->len; i++) {
    Move move = g_array_index(candidates, Move, i);
    g_autofree char *name = game_move_name(position->game, move, NOTATION_PLAIN);
    g_autoptr(GError) error = NULL;
    gboolean listed = has_move(legal, move);
    g_assert_cmpint(position_read_move(position, name, &error), ==, listed ? move : MOVE_NONE);
    g_assert_true(listed ? !error : error && *error->message);
  }
}

static void test_illegal_moves(gconstpointer spec) {
  g_autoptr(GPtrArray) lines = sample_lines(spec, GAMES);
  g_autoptr(Position) opening = fixture_position(spec, "");
  g_autoptr(GArray) at_first = position_moves(opening);
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = lines->pdata[i];
    g_autoptr(GArray) now = position_moves(line->end);
    assert_only_listed_allowed(line->end, at_first);
    assert_only_listed_allowed(line->end, now);
  }
  static const char *const nonsense[] = {"", "_", "-", "zz99", "99999999999999999999", "\xff"};
  for (gsize i = 0; i < G_N_ELEMENTS(nonsense); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(position_read_move(opening, nonsense[i], &error), ==, MOVE_NONE);
    g_assert_nonnull(error);
  }
}

static void test_canonical_form(gconstpointer spec) {
  g_autoptr(GPtrArray) lines = sample_lines(spec, GAMES);
  for (guint i = 0; i < lines->len; i++) {
    const Position *position = ((const Line *)lines->pdata[i])->end;
    g_autoptr(Position) once = position_canonical(position);
    g_autoptr(Position) twice = position_canonical(once);
    g_assert_true(position_equal(once, twice));
    g_assert_cmpint(once->to_move, ==, position->to_move);
    assert_same_result(position_outcome(once), position_outcome(position));
  }
}

static void test_stated_positions(gconstpointer spec) {
  g_autoptr(GPtrArray) lines = sample_lines(spec, GAMES);
  for (guint i = 0; i < lines->len; i++) {
    const Line *played = lines->pdata[i];
    g_autoptr(Line) stated = line_new_at(played->end);
    g_assert_cmpint(line_is_from_opening(stated), ==, played->moves->len == 0);
    g_autofree char *text = position_text_write(stated);
    g_assert_null(strchr(text, '\n'));
    g_autoptr(GError) error = NULL;
    g_autoptr(Line) read = position_text_read(played->game, text, &error);
    g_assert_no_error(error);
    g_assert_true(position_equal(read->end, played->end));
  }
  g_autoptr(Game) game = fixture_game(spec);
  static const char *const nonsense[] = {"", "/", "first", "zz99 / / first", "\xff / / second"};
  for (gsize i = 0; i < G_N_ELEMENTS(nonsense); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(position_text_read(game, nonsense[i], &error));
    g_assert_true(error && g_utf8_validate(error->message, -1, NULL));
  }
}

static void assert_plays_alike(const Line *line, const Game *other) {
  g_autoptr(Position) ours = position_new(line->game);
  g_autoptr(Position) theirs = position_new(other);
  for (guint i = 0; i < line->moves->len; i++) {
    g_assert_true(position_check_move(theirs, line_move(line, i), NULL));
    position_play(ours, line_move(line, i));
    position_play(theirs, line_move(line, i));
    g_assert_cmpmem(ours->state, line->game->state_size, theirs->state, other->state_size);
    assert_same_result(position_outcome(theirs), position_outcome(ours));
  }
}

static void test_equivalents(gconstpointer spec) {
  g_autoptr(Line) line = sample_game(spec, 0);
  if (line->game->disguises) {
    g_autoptr(Game) hidden = fixture_game(line->game->disguises);
    g_assert_true(game_is_equivalent(line->game, hidden));
  }
  for (guint i = 0; catalog_entry(i); i++)
    for (const Variant *variant = catalog_entry(i)->rules->variants; variant->spec; variant++) {
      g_autoptr(Game) other = fixture_game(variant->spec);
      if (game_is_equivalent(line->game, other))
        assert_plays_alike(line, other);
    }
}

void add_rules_tests(void) {
  g_test_add_func("/rules/showcases", test_showcases);
  add_test_for_variants("/rules/description", test_description);
  add_test_for_variants("/rules/notation", test_notation);
  add_test_for_variants("/rules/illegal-moves", test_illegal_moves);
  add_test_for_variants("/rules/canonical-form", test_canonical_form);
  add_test_for_variants("/rules/stated-positions", test_stated_positions);
  add_test_for_variants("/rules/equivalents", test_equivalents);
}
