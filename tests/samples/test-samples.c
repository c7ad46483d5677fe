/* Holds every sample to the solver, and the languages to each other. */
#include "analysis/judgement.h"
#include "catalog/catalog.h"
#include "catalog/samples.h"
#include "record/markup.h"
#include "record/question.h"
#include "samples/claims.h"
#include "support/fixtures.h"

/* What fits beside the board in a small window. */
enum { MOST_COMMENT_LETTERS = 260 };

static const char *const languages[] = {"en", "ru"};
static const EngineLimits limits = {1, 128 << 20};

static Collection *read_sound(const char *name, const char *language) {
  g_autoptr(GError) error = NULL;
  Collection *sample = sample_read(name, language, &error);
  g_assert_no_error(error);
  if (sample->warnings->len)
    g_error("%s/%s: %s", language, name, (char *)sample->warnings->pdata[0]);
  return sample;
}

/* Goes on after a fault, so that an author sees them all. */
static void expect(gboolean holds, const Record *record, const Node *node, const char *what) {
  if (holds)
    return;
  g_autoptr(Line) line = record_line_to(record, node);
  g_autofree char *moves = game_move_names(record->game, line->moves, NOTATION_PLAIN);
  g_test_message("“%s” after “%s”: %s", node_text(record->root, PROPERTY_TITLE), moves, what);
  g_test_fail();
}

static void check_opinion(Engine *engine, const Record *record, const Node *node) {
  Result before = engine_value(engine, node->parent->position, SCOPE_VALUE, NULL);
  Result after = engine_value(engine, node->position, SCOPE_VALUE, NULL);
  Judgement judgement = judge_move(record->game, before, after);
  expect((judgement == JUDGEMENT_MISTAKE) == (node_opinion(node) == OPINION_BAD), record, node,
         "BM marks exactly the mistakes");
  expect(node_opinion(node) != OPINION_GOOD || judgement == JUDGEMENT_BEST, record, node,
         "TE marks a best move");
}

static void check_problem(Engine *engine, const Record *record, const Node *node) {
  Result before = engine_value(engine, node->position, SCOPE_WINNER, NULL);
  const Node *answer = node->first_child;
  while (answer && node_opinion(answer) == OPINION_BAD)
    answer = answer->next;
  expect(result_is_known(before) && result_sign_for(before, node->position->to_move) >= 0 && answer,
         record, node, "a problem has an answer, and it is in the record");
}

static void check_marks(const Record *record, const Node *node) {
  g_autoptr(Line) line = record_line_to(record, node);
  Board board = board_of(line);
  board.marked = node;
  g_autoptr(Scene) scene = board_scene(record->game->entry->figure, &board);
  g_autoptr(GArray) marks = node_marks(node);
  for (guint i = 0; i < marks->len; i++)
    expect(scene_find_place(scene, g_array_index(marks, NodeMark, i).place) != NULL, record, node,
           "a mark names a place");
}

static GMatchInfo *match_comment(const Node *node, const char *pattern) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  GMatchInfo *match = NULL;
  g_regex_match(regex, node_text(node, PROPERTY_COMMENT), 0, &match);
  return match;
}

static int number_of(const char *digits) {
  return (int)g_ascii_strtoll(digits, NULL, 10);
}

static void check_products(const Record *record, const Node *node) {
  g_autoptr(GMatchInfo) match = match_comment(node, "([0-9·]+).=.([0-9]+)");
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    g_auto(GStrv) factors = g_strsplit(parts[1], "·", -1);
    int product = 1;
    for (char **factor = factors; *factor; factor++)
      product *= number_of(*factor);
    expect(product == number_of(parts[2]), record, node, parts[0]);
  }
}

/* A margin or a length in a comment must not escape the solver for want of a claim. */
static void check_coverage(const Record *record, const Node *node) {
  const char *const *values = node_values(node, PROPERTY_CLAIMS);
  g_autofree char *claims = values ? g_strjoinv(" ", (char **)values) : g_strdup("");
  g_autoptr(GMatchInfo) match =
      match_comment(node, "(?:\\b(?:by|in)|[Пп]еревес(?:ом)?|\\bза) ([0-9]+)(?![0-9₀-₉·])");
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    expect(text_has_number(claims, number_of(parts[1])), record, node, parts[0]);
  }
}

/* Later than this, a picture no longer tells which move came first. */
enum { TELLING_MOVES = 3 };

static void check_picture(const Record *record, const Node *picture) {
  const Node *node = picture;
  for (int moves = 0; moves < TELLING_MOVES && node->parent; moves++, node = node->parent)
    expect(!node_values(node->parent, PROPERTY_PROBLEM) || node_opinion(node) == OPINION_BAD,
           record, picture, "the card gives no answer away");
}

static void check_node(Engine *engine, const Record *record, const Node *node) {
  g_assert_false(node->is_void);
  for (const char *const *claim = node_values(node, PROPERTY_CLAIMS); claim && *claim; claim++)
    expect(claim_holds(engine, record, node, *claim), record, node, *claim);
  if (node->parent)
    check_opinion(engine, record, node);
  if (node_values(node, PROPERTY_PROBLEM))
    check_problem(engine, record, node);
  if (node_values(node, PROPERTY_PICTURE))
    check_picture(record, node);
  check_marks(record, node);
  check_products(record, node);
  check_coverage(record, node);
  glong letters = g_utf8_strlen(node_text(node, PROPERTY_COMMENT), -1) +
                  g_utf8_strlen(node_text(node, PROPERTY_PROMPT), -1);
  expect(letters <= MOST_COMMENT_LETTERS, record, node, "the comment is short");
  g_autoptr(GMatchInfo) screen =
      match_comment(node, "(?i)[→↓←↑]|\\b(press|click|page|record)\\b|нажм|нажим|страниц|записи");
  expect(!g_match_info_matches(screen), record, node, "the comment makes sense on paper");
}

static void check_record(const Record *record) {
  g_assert_cmpstr(node_text(record->root, PROPERTY_TITLE), !=, "");
  g_assert_cmpstr(node_text(record->root, PROPERTY_SUMMARY), !=, "");
  assert_contains(node_text(record->root, PROPERTY_PROMPT), "→");
  g_assert_nonnull(node_values(record->root, PROPERTY_CLAIMS));
  g_autoptr(Engine) engine = catalog_engine_new(record->game, limits);
  for (const Node *node = record->root; node; node = node_next_in(node, record->root))
    check_node(engine, record, node);
}

static void test_truth(gconstpointer name) {
  for (guint i = 0; i < G_N_ELEMENTS(languages); i++) {
    g_autoptr(Collection) sample = read_sound(name, languages[i]);
    for (guint k = 0; k < sample->records->len; k++)
      check_record(sample->records->pdata[k]);
  }
}

/* All of a record but its wording. Marks are only counted, since words name their own places. */
static char *skeleton_of(const Record *record) {
  GString *text = g_string_new(record->game->rules->family);
  if (record->game->rules->is_written) {
    g_autoptr(GRegex) wording = g_regex_new("(title|about): [^|]*", 0, 0, NULL);
    g_autofree char *rules = g_regex_replace(wording, record->game->name, -1, 0, "", 0, NULL);
    g_string_append(text, rules);
  }
  for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
    g_autoptr(GArray) marks = node_marks(node);
    g_string_append_printf(
        text, "\n%u %d %u %u %d %d %d", node->depth, (int)node->move, node->position->to_move,
        marks->len, node_values(node, PROPERTY_COMMENT) != NULL,
        node_values(node, PROPERTY_PICTURE) != NULL, node_values(node, PROPERTY_PROBLEM) != NULL);
    for (gsize i = 0; i < record->game->state_size; i++)
      g_string_append_printf(text, " %x", node->position->state[i]);
    for (const char *const *claim = node_values(node, PROPERTY_CLAIMS); claim && *claim; claim++)
      g_string_append_printf(text, " [%s]", *claim);
  }
  return g_string_free(text, FALSE);
}

static void test_translations(gconstpointer name) {
  g_autoptr(Collection) english = read_sound(name, languages[0]);
  for (guint i = 1; i < G_N_ELEMENTS(languages); i++) {
    g_autoptr(Collection) other = read_sound(name, languages[i]);
    g_assert_cmpuint(other->records->len, ==, english->records->len);
    for (guint k = 0; k < other->records->len; k++) {
      g_autofree char *expected = skeleton_of(english->records->pdata[k]);
      g_autofree char *found = skeleton_of(other->records->pdata[k]);
      g_assert_cmpstr(found, ==, expected);
    }
  }
}

static void test_false_claims_fail(void) {
  static const char *const lies[] = {
      "second", "first 41",   "first in 9",    "only 5_5",         "keeps 40", "zugzwang",
      "best",   "sums 40 40", "least rows 40", "passed, first 40", "nonsense",
  };
  g_autoptr(Collection) sample = read_sound("10-kvant-article.sgf", "en");
  const Record *record = sample->records->pdata[0];
  g_autoptr(Engine) engine = catalog_engine_new(record->game, limits);
  g_assert_true(claim_holds(engine, record, record->root, "first 40"));
  for (guint i = 0; i < G_N_ELEMENTS(lies); i++)
    expect(!claim_holds(engine, record, record->root, lies[i]), record, record->root, lies[i]);
}

static void test_false_threats_fail(void) {
  static const char *const lies[] = {"makes three", "makes four three", "makes", "forced",
                                     "second"};
  g_autoptr(Collection) sample = read_sound("41-double-three.sgf", "en");
  const Record *record = sample->records->pdata[0];
  const Node *node = record->root->first_child;
  g_autoptr(Engine) engine = catalog_engine_new(record->game, limits);
  for (guint i = 0; i < G_N_ELEMENTS(lies); i++)
    expect(!claim_holds(engine, record, node, lies[i]), record, node, lies[i]);
}

static void test_false_laws_fail(void) {
  g_autoptr(Collection) sample = read_sound("56-squares.sgf", "en");
  const Record *record = sample->records->pdata[0];
  const Node *root = record->root;
  g_assert_true(claim_holds(NULL, record, root, "loses n=0..24: n % 5 = 0 or n % 5 = 2"));
  g_assert_false(claim_holds(NULL, record, root, "loses n=0..25: n % 5 = 0 or n % 5 = 2"));
}

static void test_every_file_is_listed(void) {
  g_auto(GStrv) names = sample_names();
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../data/samples/en", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_assert_nonnull(folder);
  for (const char *file = g_dir_read_name(folder); file; file = g_dir_read_name(folder))
    g_assert_true(g_strv_contains((const char *const *)names, file));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree char *certificates = g_test_build_filename(G_TEST_DIST, "../data/certificates", NULL);
  g_setenv("SARRUS_CERTIFICATES", certificates, TRUE);
  g_autofree char *cache = g_test_build_filename(G_TEST_BUILT, "cache", NULL);
  g_setenv("XDG_CACHE_HOME", cache, TRUE);
  g_auto(GStrv) names = sample_names();
  for (char **name = names; *name; name++) {
    g_autofree char *truth = g_strconcat("/samples/truth/", *name, NULL);
    g_autofree char *translations = g_strconcat("/samples/translations/", *name, NULL);
    g_test_add_data_func(truth, *name, test_truth);
    g_test_add_data_func(translations, *name, test_translations);
  }
  g_test_add_func("/samples/false-claims-fail", test_false_claims_fail);
  g_test_add_func("/samples/false-threats-fail", test_false_threats_fail);
  g_test_add_func("/samples/false-laws-fail", test_false_laws_fail);
  g_test_add_func("/samples/every-file-is-listed", test_every_file_is_listed);
  return g_test_run();
}
