/* The installed certificates: they hold, and the engine plays by them only then. */
#include <glib/gstdio.h>
#include <string.h>

#include "analysis/levels.h"
#include "base/file-load.h"
#include "catalog/catalog.h"
#include "games/gomoku/book/shelf.h"
#include "games/gomoku/certified.h"
#include "games/gomoku/certify/pack.h"
#include "support/fixtures.h"

#define UNBOUNDED "gomoku:size=unbounded"

static const char *installed_folder(void) {
  return g_test_get_filename(G_TEST_DIST, "..", "data", "certificates", NULL);
}

static Certificate *read_installed(const char *name) {
  g_autoptr(GFile) file = g_file_new_build_filename(installed_folder(), name, NULL);
  g_autoptr(GBytes) bytes = file_load(file, NULL, NULL, NULL);
  g_assert_nonnull(bytes);
  return certificate_read(bytes, NULL);
}

static Engine *engine_for(const Position *position) {
  return catalog_engine_new(position->game, (EngineLimits){1, 128 << 20});
}

/* Returns how many it has removed. */
static guint remove_passes(void) {
  g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "sarrus", "checked", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  guint count = 0;
  for (const char *name = NULL; folder && (name = g_dir_read_name(folder)); count++) {
    g_autofree char *pass = g_build_filename(path, name, NULL);
    g_remove(pass);
  }
  g_rmdir(path);
  return count;
}

static Move random_move_near(const Position *position, Move move, int reach, GRand *dice) {
  for (int tries = 1;; tries++) {
    reach += tries % 100 == 0;
    Cell cell = gomoku_cell(move);
    cell.column += g_rand_int_range(dice, -reach, reach + 1);
    cell.row += g_rand_int_range(dice, -reach, reach + 1);
    if (position_check_move(position, gomoku_move(cell), NULL))
      return gomoku_move(cell);
  }
}

/* Mostly one that the book lists. Else a stone near the last two, or far off. */
static Move random_defence(const Book *book, Page page, const Line *line, GRand *dice) {
  g_autoptr(GArray) lines = book_lines(book, page, line->end);
  guint length = line->moves->len;
  int kind = g_rand_int_range(dice, 0, length < 6 ? 4 : 16);
  if (kind == 0)
    return random_move_near(line->end, line_last_move(line), length == 1 ? 40 : 2, dice);
  if (kind == 1 && length > 1)
    return random_move_near(line->end, line_move(line, length - 2), 2, dice);
  Move listed =
      g_array_index(lines, BookLine, g_rand_int_range(dice, 0, MAX(1, (gint32)lines->len - 1)))
          .defence;
  return listed != MOVE_NONE ? listed : random_move_near(line->end, line_last_move(line), 3, dice);
}

static void play_by_book(const Book *book, const char *spec, GRand *dice) {
  g_autoptr(Line) line = fixture_line(spec, "");
  if (line->game->is_unbounded)
    line_play(line, random_move_near(line->end, gomoku_move(GOMOKU_HOME), 500, dice));
  guint latest_end = G_MAXUINT;
  while (!position_is_over(line->end)) {
    BookMove found;
    g_assert_true(book_find(book, line->end, &found));
    latest_end = MIN(latest_end, line->moves->len + book_length(book, found));
    g_assert_cmpint(found.move == MOVE_NONE, ==, line->end->to_move == PLAYER_SECOND);
    Move move = found.move != MOVE_NONE ? found.move : random_defence(book, found.page, line, dice);
    g_assert_true(position_check_move(line->end, move, NULL));
    line_play(line, move);
  }
  g_assert_cmpint(position_outcome(line->end).winner, ==, WINNER_FIRST);
  g_assert_cmpuint(line->moves->len, <=, latest_end);
}

static void play_many(const Book *book, const char *spec) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(5);
  for (int game = 0; game < (g_test_slow() ? 50000 : 100); game++)
    play_by_book(book, spec, dice);
  g_autoptr(Position) stray = fixture_position(spec, "h8 h9 a1");
  g_assert_false(book_find(book, stray, &(BookMove){0}));
}

static void test_games(void) {
  g_autoptr(Book) book = book_new(read_installed("gomoku-15-freestyle.proof"));
  play_many(book, "gomoku");
}

static void assert_holds(const Certificate *certificate) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Checker) checker = checker_new(certificate);
  g_assert_cmpint(checker_run(checker, monitor).kind, ==, FINDING_HOLDS);
}

static void test_exact(void) {
  g_autoptr(Book) book = book_new(read_installed("gomoku-15-exact.proof"));
  assert_holds(book->certificate);
  play_many(book, "gomoku:rule=exact");
}

static Claim *opening_of(Certificate *certificate) {
  return (Claim *)certificate_lemma(certificate, certificate->root.lemma);
}

/* The lemmas of the usual reply come first in the file, and are few. */
static void keep_only_far_reply(Certificate *certificate) {
  Claim opening = *opening_of(certificate);
  Reply usual = *certificate_reply(certificate, &opening, 0);
  const Claim *last = certificate_lemma(certificate, usual.lemma);
  opening.first = last->first + last->count;
  opening.count = 1;
  g_array_set_size(certificate->replies, opening.first);
  g_array_append_val(certificate->replies, usual);
  g_array_set_size(certificate->lemmas, certificate->root.lemma = usual.lemma + 1);
  g_array_append_val(certificate->lemmas, opening);
}

static void assert_opening_damage_is_refused(Certificate *certificate) {
  keep_only_far_reply(certificate);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Checker) checker = checker_new(certificate);
  Claim *opening = opening_of(certificate);
  Site first = certificate->root.move;
  Finding unlisted = checker_run(checker, monitor);
  g_assert_cmpint(unlisted.kind, ==, FINDING_BAD_START);
  g_assert_true(unlisted.x == first.x + 1 && unlisted.y == first.y);
  /* The far group is torn, or takes the first move with it. */
  for (opening->turn = 1; opening->turn < 60; opening->turn += 40)
    g_assert_cmpint(checker_run(checker, monitor).kind, ==, FINDING_FAR_PLAY);
  /* The proof is about a stone elsewhere. */
  opening->middle.x--;
  Finding misplaced = checker_run(checker, monitor);
  g_assert_cmpint(misplaced.kind, ==, FINDING_BAD_START);
  g_assert_cmpint(misplaced.x, >, first.x + 10);
}

static void assert_each_second_move_is_needed(Certificate *certificate) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Checker) checker = checker_new(certificate);
  Reply *replies = (Reply *)certificate_reply(certificate, opening_of(certificate), 0);
  g_assert_cmpint(checker_run(checker, monitor).kind, ==, FINDING_HOLDS);
  for (guint i = 1; i < opening_of(certificate)->count; i++) {
    replies[i].count--;
    g_assert_cmpint(checker_run(checker, monitor).kind, ==, FINDING_BAD_START);
    replies[i].count++;
  }
}

static void test_unbounded(void) {
  g_autoptr(Book) book = book_new(read_installed("gomoku-unbounded-freestyle.proof"));
  assert_holds(book->certificate);
  play_many(book, UNBOUNDED);
  if (g_test_slow())
    assert_each_second_move_is_needed(book->certificate);
  assert_opening_damage_is_refused(book->certificate);
}

static void assert_line_wins(const Solution *solution) {
  g_autoptr(Position) end = position_copy(solution->position);
  for (guint i = 0; i < solution->line->len; i++) {
    g_assert_true(position_check_move(end, g_array_index(solution->line, Move, i), NULL));
    position_play(end, g_array_index(solution->line, Move, i));
  }
  g_assert_cmpint(position_outcome(end).winner, ==, WINNER_FIRST);
}

static void assert_perfect_level_wins(Engine *engine, const Position *start) {
  g_autoptr(Opponent) perfect = level_opponent_new(LEVEL_PERFECT, 1);
  g_autoptr(Opponent) amateur = level_opponent_new(LEVEL_AMATEUR, 1);
  g_autoptr(Position) position = position_copy(start);
  while (!position_is_over(position)) {
    gboolean is_first = position->to_move == PLAYER_FIRST;
    Decision decision = opponent_decide(is_first ? perfect : amateur, engine, position, NULL);
    g_assert_false(is_first && decision.is_guess);
    position_play(position, decision.move);
  }
  g_assert_cmpint(position_outcome(position).winner, ==, WINNER_FIRST);
}

static void test_engine(void) {
  g_setenv("SARRUS_CERTIFICATES", installed_folder(), TRUE);
  g_autoptr(Position) empty = fixture_position("gomoku", ""),
                      centre = fixture_position("gomoku", "h8");
  g_autoptr(Engine) engine = engine_for(empty);
  g_autoptr(Monitor) stopped = monitor_new(NULL, NO_TIME_LIMIT);
  monitor_stop(stopped);
  g_assert_null(shelf_find(empty, 128 << 20, stopped, &(BookMove){0}));
  g_assert_cmpuint(remove_passes(), ==, 0);

  g_autoptr(Solution) solution = engine_solve(engine, empty, SCOPE_BEST, NULL);
  g_assert_cmpint(solution->result.winner, ==, WINNER_FIRST);
  g_assert_cmpint(solution->best, ==, fixture_move(empty, "h8"));
  assert_line_wins(solution);
  g_assert_cmpuint(solution->result.at_most, >=, solution->line->len);
  g_assert_cmpuint(remove_passes(), ==, 1);
  g_autoptr(Solution) replies = engine_solve(engine, centre, SCOPE_ALL, NULL);
  g_assert_cmpuint(solution_tally(replies).by_winner[WINNER_FIRST], ==, 15 * 15 - 1);
  g_assert_cmpuint(replies->result.at_most, ==, solution->result.at_most - 1);
  guint longest = 0;
  for (guint i = 0; i < replies->moves->len; i++)
    longest = MAX(longest, solution_move(replies, i)->result.at_most);
  g_assert_cmpuint(longest, ==, replies->result.at_most - 1);
  g_autoptr(Proof) proof = engine_prove(engine, centre, NULL);
  guint count = 0;
  proof_branches(proof, 0, &count);
  g_assert_cmpuint(count, >, 30);
  g_assert_cmpint(proof_winner(proof), ==, PLAYER_FIRST);
  assert_perfect_level_wins(engine, empty);
}

/* It says that the first player has five at once, after e5 on the empty 9×9 board. */
static void test_false_certificate(void) {
  static const char boast[] = CERTIFICATE_MAGIC "\11\0\0\0\0\50\0\50\0";
  g_autoptr(GByteArray) plain = g_byte_array_new();
  g_autoptr(GBytes) file =
      pack_certificate(g_byte_array_append(plain, (const guint8 *)boast, sizeof boast - 1));
  g_autofree char *path =
      g_build_filename(g_get_user_cache_dir(), "gomoku-9-freestyle.proof", NULL);
  g_file_set_contents(path, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), NULL);
  g_setenv("SARRUS_CERTIFICATES", g_get_user_cache_dir(), TRUE);
  g_autoptr(Position) empty = fixture_position("gomoku:size=9", "");
  g_autoptr(Engine) engine = engine_for(empty);
  g_test_expect_message(G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "*does not hold, and is not used*");
  g_autoptr(Solution) solution = engine_try(engine, empty, SCOPE_BEST, NULL, 0.05);
  g_test_assert_expected_messages();
  g_remove(path);
  g_assert_cmpint(solution->result.winner, ==, WINNER_UNKNOWN);
  g_assert_cmpuint(remove_passes(), ==, 0);
}

int main(int argc, char **argv) {
  g_autofree char *cache = g_dir_make_tmp("sarrus-book-XXXXXX", NULL);
  g_autofree char *own = g_build_filename(cache, "sarrus", NULL);
  g_setenv("XDG_CACHE_HOME", cache, TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gomoku/book/games", test_games);
  g_test_add_func("/gomoku/book/exact", test_exact);
  g_test_add_func("/gomoku/book/engine", test_engine);
  g_test_add_func("/gomoku/book/false-certificate", test_false_certificate);
  g_test_add_func("/gomoku/book/unbounded", test_unbounded);
  int status = g_test_run();
  g_rmdir(own);
  g_rmdir(cache);
  return status;
}
