/* The order in which a map is labelled, and the reasons that are given. */
#include "analysis/map-answers.h"
#include "analysis/map-lesson.h"
#include "analysis/pattern.h"
#include "export/entry.h"
#include "support/fixtures.h"

#define QUEEN                                                                                      \
  "own:start: a = 7, b = 9 | move: a -= k for k in 1..a | move: b -= k for k in 1..b | "           \
  "move: a -= k, b -= k for k in 1..min(a, b)"
#define TAKE "own:start: n = 9 | move: n -= k for k in 1..2"

static const EngineLimits limits = {1, 32 << 20};

typedef struct {
  Lesson lesson;
  Game *game;
  MapRange ranges[2];
  MapLabel labels[256];
} Sample;

static void sample_free(Sample *sample) {
  game_unref(sample->game);
  g_free(sample);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)

static void keep(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  Sample *sample = data;
  memcpy(sample->labels + first, labels, count * sizeof *labels);
  sample->lesson.count += count;
}

/* `second` has no name for a strip. */
static Sample *sample_new(const char *spec, MapRange first, MapRange second) {
  Sample *sample = g_new(Sample, 1);
  Game *game = fixture_game(spec);
  guint axes = second.name ? 2 : 1;
  *sample = (Sample){
      {game, game->entry->map, game->entry->engine, sample->ranges, axes, axes, sample->labels},
      game,
      {first, second}};
  MapRequest request = {sample->ranges, axes, .take = keep, .data = sample};
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_assert_true(game->entry->map->sweep(game, &request, limits, monitor, NULL));
  return sample;
}

static void assert_text(char *text, const char *expected) {
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "\u00a0", " ", 0);
  g_assert_cmpstr(plain->str, ==, expected);
  g_free(text);
}

static void assert_reason(const Sample *sample, guint start, ReasonKind kind, const char *text) {
  g_autoptr(Reason) reason = lesson_reason(&sample->lesson, start, kind, limits, NULL);
  assert_text(g_strdup(reason->text), text);
}

static void test_table(void) {
  g_autoptr(Sample) queen = sample_new(QUEEN, (MapRange){"b", 0, 15}, (MapRange){"a", 0, 15});
  guint start = 9 * 16 + 7;
  g_autoptr(Position) position = position_new(queen->game);
  g_assert_cmpint(lesson_locate(&queen->lesson, position), ==, start);
  assert_text(lesson_verdict(&queen->lesson, start), "(7, 9) wins for the player to move");
  assert_reason(queen, start, REASON_FULL,
                "It has moves to (7, 4) and (3, 5), which lose for the opponent.");
  assert_reason(queen, start, REASON_SPARING,
                "It has a move to (7, 4), which loses for the opponent.");
  assert_reason(queen, start, REASON_STEP,
                "It has a move to (3, 5), which loses for the opponent.");
  assert_reason(queen, 5 * 16 + 3, REASON_FULL,
                "Every move leads to a position that wins for the opponent.");
  assert_text(lesson_step_verdict(&queen->lesson, 1), "(1, 0) wins, and so do 44 more");
}

static void test_steps_rest_on_earlier_ones(void) {
  g_autoptr(Sample) queen = sample_new(QUEEN, (MapRange){"b", 0, 11}, (MapRange){"a", 0, 11});
  const Lesson *lesson = &queen->lesson;
  guint labelled = 0;
  int before = LESSON_NO_START;
  for (int start = lesson_next_step(lesson, -1, 1); start != LESSON_NO_START;) {
    gint64 step = lesson_step_of(lesson, start);
    g_assert_cmpint(lesson_next_step(lesson, step, -1), ==, before);
    labelled += lesson_count_step(lesson, step);
    before = start;
    start = lesson_next_step(lesson, step, 1);
  }
  g_assert_cmpuint(labelled, ==, 144);
  for (guint start = 1; start < lesson->count; start++) {
    g_autoptr(Reason) reason = lesson_reason(lesson, start, REASON_STEP, limits, NULL);
    g_assert_cmpuint(reason->grounds->len, ==,
                     lesson->labels[start].winner == WINNER_FIRST ? 1 : reason->reach->len);
    for (guint i = 0; i < reason->grounds->len; i++)
      g_assert_cmpint(lesson_step_of(lesson, g_array_index(reason->grounds, guint, i)), <,
                      lesson_step_of(lesson, start));
  }
}

static void test_strip(void) {
  g_autoptr(Sample) take = sample_new(TAKE, (MapRange){"n", 0, 9}, (MapRange){0});
  assert_reason(take, 0, REASON_FULL, "The game is over here: whoever has just moved has won.");
  assert_reason(take, 6, REASON_FULL,
                "Its moves lead to n = 5 and n = 4, which win for the opponent.");
  assert_text(lesson_judge_guess(&take->lesson, 6, WINNER_FIRST), "No, n = 6 does not win");
  assert_text(lesson_judge_guess(&take->lesson, 6, WINNER_SECOND),
              "Right: n = 6 loses for the player to move");
}

static void test_off_the_map(void) {
  g_autoptr(Sample) take = sample_new(TAKE, (MapRange){"n", 5, 9}, (MapRange){0});
  assert_reason(take, 0, REASON_FULL,
                "After the move 3, which leaves this map, the opponent loses.");
  assert_reason(take, 1, REASON_FULL,
                "Every move, on this map or off it, leads to a position that wins for the "
                "opponent.");
}

static void test_draws_come_last(void) {
  g_autoptr(Sample) ring = sample_new("own:start: n = 2 | move: n -= 1 | move: n += 1 if n = 2",
                                      (MapRange){"n", 0, 3}, (MapRange){0});
  g_assert_cmpint(lesson_next_step(&ring->lesson, lesson_step_of(&ring->lesson, 1), 1), ==, 2);
  assert_text(lesson_step_verdict(&ring->lesson, 2), "n = 2 is a draw, and so is 1 more");
  assert_reason(ring, 2, REASON_STEP, "No move wins, but a move to n = 3 keeps the draw.");
}

/* Ann takes 1 or 2 and Ben 2 or 3, so the cell to which she moves does not tell how Ben fares. */
static void test_different_moves(void) {
  g_autoptr(Sample) take = sample_new(TAKE, (MapRange){"n", 0, 9}, (MapRange){0});
  g_assert_false(lesson_is_partisan(&take->lesson));
  g_autoptr(Sample) sample =
      sample_new("own:players: Ann, Ben | start: n = 3 | "
                 "first: n -= k for k in 1..2 | second: n -= k for k in 2..3",
                 (MapRange){"n", 0, 9}, (MapRange){0});
  const Lesson *lesson = &sample->lesson;
  g_assert_true(lesson_is_partisan(lesson));
  assert_text(lesson_verdict(lesson, 1), "n = 1 wins for Ann, who moves first");
  assert_text(lesson_verdict(lesson, 4), "n = 4 loses for Ann, who moves first");
  g_autoptr(Sample) nameless = sample_new("own:start: n = 3 | first: n -= 1 | second: n -= 2",
                                          (MapRange){"n", 0, 3}, (MapRange){0});
  assert_text(lesson_verdict(&nameless->lesson, 1),
              "n = 1 wins for the first player, who moves first");
  g_assert_null(lesson_proviso(&take->lesson));
  g_assert_cmpstr(lesson_proviso(lesson), ==, "Let the first player be to move.");
  assert_reason(sample, 3, REASON_FULL,
                "After the move 1 the opponent loses. The map does not show the opponent’s turn.");
  g_autoptr(Reason) win = lesson_reason(lesson, 3, REASON_FULL, limits, NULL);
  g_assert_cmpuint(win->reach->len, ==, 2);
  g_assert_cmpuint(win->grounds->len, ==, 1);
  g_assert_cmpuint(g_array_index(win->grounds, guint, 0), ==, 1);
  g_autoptr(Reason) loss = lesson_reason(lesson, 4, REASON_FULL, limits, NULL);
  g_assert_cmpuint(loss->grounds->len, ==, 2);
  g_autoptr(Pattern) pattern = pattern_find_on(lesson, FALSE, limits, NULL);
  g_assert_true(g_str_has_prefix(pattern->text, "Let the first player be to move."));
}

static void test_labels_answer_as_sweeps_do(void) {
  static const char *const specs[] = {
      TAKE, TAKE " | stuck: wins",
      "own:start: n = 1 | move: n += 1 | move: n *= 2 | lose: n > 30 | win: n >= 22",
      "own:start: n = 2 | move: n -= 1 | move: n += 1 if n = 8"};
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(Sample) map = sample_new(specs[i], (MapRange){"n", 1, 25}, (MapRange){0});
    for (guint n = 0; n < 3 * QUESTION_LOSES_ON; n++) {
      Sample asked = {0};
      MapRequest request = {
          map->ranges, 1, {QUESTION_WINS + n / 3, 1 + n % 3}, .take = keep, .data = &asked};
      g_assert_true(map->lesson.method->sweep(map->game, &request, limits, NULL, NULL));
      for (guint start = 0; start < map->lesson.count; start++)
        g_assert_cmpint(map_label_answer(map->labels[start], request.question), ==,
                        asked.labels[start].answer);
    }
  }
}

static void test_pattern_reads_the_labels(void) {
  static MapLabel labels[32 * 32];
  g_autoptr(Game) game = fixture_game(QUEEN);
  const MapRange ranges[] = {{"b", 0, 31}, {"a", 0, 31}};
  Lesson map = {game, game->entry->map, NULL, ranges, 2, 2, labels, G_N_ELEMENTS(labels)};
  /* They are a rook's, which solving for the queen would not give. */
  for (guint i = 0; i < map.count; i++)
    labels[i].winner = i / 32 == i % 32 ? WINNER_SECOND : WINNER_FIRST;
  g_autoptr(Pattern) pattern = pattern_find_on(&map, FALSE, limits, NULL);
  g_assert_cmpint(pattern->kind, ==, PATTERN_EQUAL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-lesson/table", test_table);
  g_test_add_func("/map-lesson/steps", test_steps_rest_on_earlier_ones);
  g_test_add_func("/map-lesson/strip", test_strip);
  g_test_add_func("/map-lesson/off-the-map", test_off_the_map);
  g_test_add_func("/map-lesson/draws", test_draws_come_last);
  g_test_add_func("/map-lesson/different-moves", test_different_moves);
  g_test_add_func("/map-lesson/answers", test_labels_answer_as_sweeps_do);
  g_test_add_func("/map-lesson/pattern", test_pattern_reads_the_labels);
  return g_test_run();
}
