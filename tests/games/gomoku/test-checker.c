/* The checker of certificates: it passes sound ones, and nothing that is damaged. */
#include <string.h>

#include "base/error.h"
#include "games/gomoku/certified.h"
#include "games/gomoku/certify/pack.h"
#include "games/gomoku/rules.h"
#include "support/fixtures.h"

#define UNBOUNDED "gomoku:size=unbounded"
/* The defender is to move, and the attacker wins by threes. */
#define OPEN_THREE "h8 a1 i8 o1 i9 a15 j8"
#define DOUBLE_THREE "h8 a1 i8 o1 j9 a15 j10 o15"
#define QUIET_MOVE "h8 a1 i9 o2 g9"

static Claim *root_lemma(Certificate *certificate) {
  return (Claim *)certificate_lemma(certificate, certificate->root.lemma);
}

static Reply *reply_at(Certificate *certificate, guint index) {
  return &g_array_index(certificate->replies, Reply, index);
}

static void drop_defence(Certificate *certificate, Reply *reply, guint index) {
  Site *defences = &g_array_index(certificate->defences, Site, reply->first);
  Site dropped = defences[index];
  defences[index] = defences[--reply->count];
  defences[reply->count] = dropped;
}

static void add_stone(Certificate *certificate, int column, int row, int player) {
  StartStone stone = {column - certificate->left, row - certificate->bottom, player};
  g_array_append_val(certificate->stones, stone);
}

static void test_dropped_defence(void) {
  static const char *const cases[][2] = {
      {"gomoku", OPEN_THREE}, {"gomoku", QUIET_MOVE}, {UNBOUNDED, QUIET_MOVE}};
  for (gsize n = 0; n < G_N_ELEMENTS(cases); n++) {
    g_autoptr(Certificate) certificate = certified(cases[n][0], cases[n][1]);
    const Claim *root = root_lemma(certificate);
    g_assert_cmpuint(root->count, >, 1);
    for (guint i = 1; i < root->count; i++) {
      Reply *reply = reply_at(certificate, root->first + i);
      drop_defence(certificate, reply, 0);
      g_assert_cmpint(certified_finding(certificate), ==, FINDING_BAD_START);
      reply->count++;
    }
    g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
  }
}

static void test_changed_move(void) {
  g_autoptr(Certificate) certificate = certified("gomoku", DOUBLE_THREE);
  for (guint i = 0; i < certificate->replies->len; i++) {
    Site move = reply_at(certificate, i)->move;
    reply_at(certificate, i)->move = (Site){1, 7};
    g_assert_cmpint(certified_finding(certificate), !=, FINDING_HOLDS);
    reply_at(certificate, i)->move = move;
  }
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
  certificate->winner = certificate->to_move = PLAYER_SECOND;
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_BAD_START);
}

/* Counted twice, it would seem to fill a window in the place of a cell that is not listed. */
static void test_repeated_defence(void) {
  g_autoptr(Certificate) certificate = certified("gomoku", QUIET_MOVE);
  Reply *first = reply_at(certificate, root_lemma(certificate)->first + 1);
  g_array_index(certificate->defences, Site, first[1].first) =
      certificate_defence(certificate, first, 0);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_BAD_LEMMA);
}

static void test_counter_four(void) {
  g_autoptr(Certificate) certificate = certified("gomoku", OPEN_THREE);
  add_stone(certificate, 1, 0, PLAYER_SECOND);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
  add_stone(certificate, 2, 0, PLAYER_SECOND);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_BAD_START);
  add_stone(certificate, 3, 0, PLAYER_FIRST);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
}

/* A win by threes bears two stones in a far window, and one with a quiet move only one. */
static void test_far_stones(void) {
  static const struct {
    const char *moves;
    int borne;
  } cases[] = {{OPEN_THREE, 2}, {QUIET_MOVE, 1}};
  static const Cell steps[] = {{1, 0}, {0, 2}, {1, 1}, {-2, 2}};
  for (gsize n = 0; n < G_N_ELEMENTS(cases); n++) {
    g_autoptr(Certificate) certificate = certified(UNBOUNDED, cases[n].moves);
    guint stones = certificate->stones->len;
    for (gsize s = 0; s < G_N_ELEMENTS(steps); s++)
      /* From within the sheet, across its rim, to far beyond. */
      for (int far = 26; far < 9000; far += far < 36 ? 3 : 8000) {
        for (int i = 0; i < cases[n].borne; i++)
          add_stone(certificate, far + i * steps[s].column, far + i * steps[s].row, PLAYER_SECOND);
        g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
        add_stone(certificate, far - steps[s].column, far - steps[s].row, PLAYER_SECOND);
        g_assert_cmpint(certified_finding(certificate), ==, FINDING_BAD_START);
        g_array_set_size(certificate->stones, stones);
      }
  }
}

/* Each lemma put before the proof lets the defender play one more stone anywhere, for nothing. */
static void test_nested_passes(void) {
  g_autoptr(Certificate) certificate = certified(UNBOUNDED, "h8 a1 i8 z1 j8 a26 k8 z26");
  g_array_set_size(certificate->stones, 0);
  for (int column = 7; column <= 10; column++)
    add_stone(certificate, column, 7, PLAYER_FIRST);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
  Site five = certificate->root.move;
  /* With a stone on that cell, the attacker needs no answer to a block. */
  add_stone(certificate, certificate->left + five.x, certificate->bottom + five.y, PLAYER_FIRST);
  for (int passes = 1; passes <= 5; passes++) {
    Claim lemma = {CLAIM_REPLIES, .count = 1, .first = certificate->replies->len};
    g_array_append_val(certificate->replies, certificate->root);
    certificate->root.lemma = certificate->lemmas->len;
    g_array_append_val(certificate->lemmas, lemma);
    g_assert_cmpint(certified_finding(certificate), ==,
                    passes < 5 ? FINDING_HOLDS : FINDING_FAR_PLAY);
  }
}

static void test_overline(void) {
  g_autoptr(Certificate) certificate = certified("gomoku", "a8 a1 b8 c1 c8 e1 d8 g1 f8 o15");
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
  certificate->is_exact = TRUE;
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_BAD_START);
}

static Line *random_line(const char *spec, int stones, GRand *dice) {
  Line *line = fixture_line(spec, "");
  while ((int)line->moves->len < stones) {
    g_autoptr(GArray) moves = position_moves(line->end);
    Move move = g_array_index(moves, Move, g_rand_int_range(dice, 0, (gint32)moves->len));
    if (!gomoku_completes(line->end, gomoku_cell(move), line->end->to_move))
      line_play(line, move);
  }
  return line;
}

static void damage(Certificate *certificate, Position *start, GRand *dice) {
  Reply *reply =
      reply_at(certificate, (guint)g_rand_int_range(dice, 0, (gint32)certificate->replies->len));
  Site site = {(guint8)g_rand_int_range(dice, 0, certificate->size),
               (guint8)g_rand_int_range(dice, 0, certificate->size)};
  Cell cell = {site.x, site.y};
  Player owner = (Player)g_rand_int_range(dice, 0, 2);
  int kind = g_rand_int_range(dice, 0, 6);
  if (kind == 0) {
    reply->move = site;
  } else if (kind == 1 && reply->count) {
    drop_defence(certificate, reply, (guint)g_rand_int_range(dice, 0, reply->count));
  } else if (kind == 2 && reply->lemma) {
    reply->lemma = (guint32)g_rand_int_range(dice, 0, (gint32)reply->lemma);
  } else if (!gomoku_stone_at(start, cell, NULL) && !gomoku_completes(start, cell, owner)) {
    add_stone(certificate, site.x, site.y, owner);
    start->to_move = owner;
    position_play(start, gomoku_move(cell));
    start->to_move = (Player)certificate->to_move;
  }
}

typedef struct {
  guint sound, passed, broken;
} Tally;

static void compare_damaged(GBytes *file, const Position *position, GRand *dice, Tally *tally) {
  g_autoptr(Certificate) certificate = certificate_read(file, NULL);
  g_autoptr(Position) start = position_copy(position);
  for (int i = 0; i < 4; i++) {
    damage(certificate, start, dice);
    gboolean survives = certified_survives(certificate, start);
    if (certified_finding(certificate) != FINDING_HOLDS) {
      tally->broken += !survives;
      return;
    }
    g_assert_true(survives);
    tally->passed++;
  }
}

static void test_every_defence(gconstpointer spec) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(17);
  Tally tally = {0};
  while (tally.sound < (g_test_slow() ? 2000U : 20U)) {
    g_autoptr(Line) line = random_line(spec, g_rand_int_range(dice, 26, 34), dice);
    g_autoptr(GBytes) file = certified_file(line, 0.02);
    g_autoptr(Certificate) certificate = file ? certificate_read(file, NULL) : NULL;
    if (!certificate || certificate->lemmas->len < 6 || certificate->lemmas->len > 40)
      continue;
    g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
    g_assert_true(certified_survives(certificate, line->end));
    tally.sound++;
    for (int i = 0; i < 6; i++)
      compare_damaged(file, line->end, dice, &tally);
  }
  g_test_message("%u sound; after damage %u passed, %u broken", tally.sound, tally.passed,
                 tally.broken);
  g_assert_cmpuint(tally.passed, >, 10);
  g_assert_cmpuint(tally.broken, >, 10);
}

static GBytes *load_sample(void) {
  const char *path = g_test_get_filename(G_TEST_DIST, "games", "gomoku", "version-1.proof", NULL);
  char *contents = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
  return g_bytes_new_take(contents, size);
}

/* Never make this file anew: it shows that certificates already handed out still hold. */
static void test_version_1(void) {
  g_autoptr(GBytes) file = load_sample();
  g_autoptr(Certificate) certificate = certificate_read(file, NULL);
  g_assert_cmpint(certificate->size, ==, GOMOKU_UNBOUNDED);
  g_assert_cmpint(certificate->winner, ==, PLAYER_FIRST);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
}

static void assert_refused(GBytes *file, const char *words) {
  g_autoptr(GError) error = NULL;
  g_assert_null(certificate_read(file, &error));
  assert_contains(error->message, words);
}

static void test_damaged_file(void) {
  g_autoptr(GBytes) file = load_sample();
  gsize size = g_bytes_get_size(file);
  g_autoptr(GBytes) empty = g_bytes_new(NULL, 0), text = g_bytes_new("(;GM[4])", 8);
  g_autoptr(GBytes) cut = g_bytes_new_from_bytes(file, 0, size - 1);
  guint8 *bytes = g_memdup2(g_bytes_get_data(file, NULL), size);
  bytes[size - 6] ^= 1;
  g_autoptr(GBytes) flipped = g_bytes_new_take(bytes, size);
  assert_refused(empty, "not a certificate");
  assert_refused(text, "not a certificate");
  assert_refused(cut, "cut short or damaged");
  assert_refused(flipped, "damaged");
}

static GBytes *repeated(const char *piece, gsize size, guint times) {
  static const char start[] = CERTIFICATE_MAGIC "\17\0\0\1\0";
  g_autoptr(GByteArray) plain = g_byte_array_new();
  g_byte_array_append(plain, (const guint8 *)start, sizeof start - 1);
  for (guint i = 0; i < times; i++)
    g_byte_array_append(plain, (const guint8 *)piece, (guint)size);
  return pack_certificate(plain);
}

static void test_huge_file(void) {
  g_autofree char *zeros = g_malloc0(1 << 20);
  g_autoptr(GBytes) bomb = repeated(zeros, 1 << 20, CERTIFICATE_MOST_MIB + 1);
  g_autoptr(GBytes) deep = repeated("\1\1", 2, 1000000);
  g_autoptr(GBytes) circle = repeated("\1\1\4", 3, 1);
  g_autoptr(GBytes) long_number = repeated("\377", 1, 20);
  assert_refused(bomb, "limit of 64 MiB");
  assert_refused(deep, "damaged at byte 1022 ");
  assert_refused(circle, "damaged at byte 22 ");
  assert_refused(long_number, "damaged at byte 20 ");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gomoku/checker/dropped-defence", test_dropped_defence);
  g_test_add_func("/gomoku/checker/changed-move", test_changed_move);
  g_test_add_func("/gomoku/checker/repeated-defence", test_repeated_defence);
  g_test_add_func("/gomoku/checker/counter-four", test_counter_four);
  g_test_add_func("/gomoku/checker/far-stones", test_far_stones);
  g_test_add_func("/gomoku/checker/nested-passes", test_nested_passes);
  g_test_add_func("/gomoku/checker/overline", test_overline);
  g_test_add_data_func("/gomoku/checker/every-defence", "gomoku:size=7", test_every_defence);
  g_test_add_data_func("/gomoku/checker/every-defence-exact", "gomoku:size=7,rule=exact",
                       test_every_defence);
  g_test_add_func("/gomoku/checker/version-1", test_version_1);
  g_test_add_func("/gomoku/checker/damaged-file", test_damaged_file);
  g_test_add_func("/gomoku/checker/huge-file", test_huge_file);
  return g_test_run();
}
