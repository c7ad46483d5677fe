/* The engine against a plain reading of random rules. With `-m thorough` it tries many more. */
#include "catalog/catalog.h"
#include "games/own/rules.h"
#include "plain-own.h"
#include "random-own.h"
#include "support/fixtures.h"

static const EngineLimits limits = {1, 1 << 26};

/* One game, read both ways. */
typedef struct {
  const RandomRules *rules;
  Game *game;
  PlainGame *plain;
  GPtrArray *starts; /* PlainNode */
  const Expr *claim;
} Pairing;

#define expect(pair, node, condition)                                                              \
  G_STMT_START {                                                                                   \
    if (!(condition))                                                                              \
      report(pair, node, G_STRLOC ": " #condition);                                                \
  }                                                                                                \
  G_STMT_END

static void report(const Pairing *pair, const PlainNode *node, const char *what) {
  g_autoptr(GString) cells = g_string_new(NULL);
  for (guint i = 0; i < node->cells->len; i++)
    g_string_append_printf(cells, " %" G_GINT64_FORMAT, g_array_index(node->cells, gint64, i));
  g_error("%s\nat%s (fate %d, remoteness %d, Grundy value %d) of\n%s", what, cells->str, node->fate,
          node->remoteness, node->grundy, pair->rules->text);
}

static Winner winner_at(const PlainNode *node) {
  if (node->fate == PLAIN_DRAW)
    return WINNER_DRAW;
  return winner_of(node->fate == PLAIN_WIN ? node->to_move : player_other(node->to_move));
}

/* Whatever is stated must be true, and with `is_whole` all must be stated. */
static void check_result(const Pairing *pair, const PlainNode *node, Winner winner,
                         gint32 remoteness, gboolean is_whole) {
  expect(pair, node, winner == winner_at(node) || (winner == WINNER_UNKNOWN && !is_whole));
  expect(pair, node,
         remoteness == node->remoteness ||
             (remoteness == REMOTENESS_NONE && (!is_whole || own_rulebook(pair->game)->has_heaps)));
}

static gboolean wins_on(const PlainNode *node, guint turn) {
  return node->fate == PLAIN_WIN && (guint)(node->remoteness + 1) / 2 == turn;
}

static gboolean answer_at(const Pairing *pair, const PlainNode *node, MapQuestion question) {
  gboolean can_lose = FALSE;
  switch (question.kind) {
  case QUESTION_WINS:
    return node->fate == PLAIN_WIN;
  case QUESTION_LOSES:
    return node->fate == PLAIN_LOSS;
  case QUESTION_DRAWS:
    return node->fate == PLAIN_DRAW;
  case QUESTION_WINS_ON:
    return wins_on(node, question.turn);
  case QUESTION_LOSES_ON:
    return node->fate == PLAIN_LOSS && (guint)node->remoteness / 2 == question.turn;
  case QUESTION_CAN_LOSE_ON:
    for (guint i = 0; i < node->moves->len; i++)
      can_lose |= wins_on(node->moves->pdata[i], question.turn);
    return can_lose;
  default:
    return (node->fate == PLAIN_LOSS) == plain_game_holds(pair->plain, node, pair->claim);
  }
}

static void keep_labels(gpointer labels, guint64 first, const MapLabel *more, guint count) {
  g_assert_cmpuint(first, ==, ((GArray *)labels)->len);
  g_array_append_vals(labels, more, count);
}

static void check_labels(const Pairing *pair, const MapRequest *request, const GArray *labels) {
  gboolean has_question = request->question.kind != QUESTION_NONE;
  gboolean has_faults = plain_game_has_faults(pair->plain);
  for (guint i = 0; i < labels->len; i++) {
    const PlainNode *node = pair->starts->pdata[i];
    MapLabel label = g_array_index(labels, MapLabel, i);
    check_result(pair, node, label.winner, label.remoteness, !has_question);
    expect(pair, node, label.is_over == node->is_over);
    if (request->wants_grundy)
      expect(pair, node,
             label.grundy == node->grundy || (has_faults && label.grundy == GRUNDY_NONE));
    if (has_question && !node->is_over)
      expect(pair, node,
             label.answer == (answer_at(pair, node, request->question) ? ANSWER_YES : ANSWER_NO));
  }
}

/* An answer may be refused for a fault. One that is given must not depend on it. */
static void check_map(const Pairing *pair, MapQuestion question, gboolean wants_grundy) {
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  g_autoptr(GError) error = NULL;
  const RandomRules *rules = pair->rules;
  MapRequest request = {rules->ranges, rules->range_count, question,
                        wants_grundy,  keep_labels,        labels};
  gboolean is_done = pair->game->entry->map->sweep(pair->game, &request, limits, NULL, &error);
  g_test_message("question %d, turn %u: %s", question.kind, question.turn,
                 is_done ? "answered" : error->message);
  g_assert_true(!is_done || labels->len == pair->starts->len);
  if (plain_game_has_faults(pair->plain))
    for (int fate = PLAIN_LOSS; fate >= PLAIN_DRAW; fate--) {
      plain_game_label(pair->plain, (PlainFate)fate);
      check_labels(pair, &request, labels);
    }
  else
    check_labels(pair, &request, labels);
  /* What is won or lost while faults count as draws does not depend on them. */
  gboolean may_fail = question.kind != QUESTION_LOSES;
  for (guint i = 0; i < pair->starts->len; i++)
    may_fail |= ((const PlainNode *)pair->starts->pdata[i])->fate == PLAIN_DRAW;
  expect(pair, pair->starts->pdata[0], is_done || (may_fail && plain_game_has_faults(pair->plain)));
}

static gboolean leads_to(const Game *game, Move move, const PlainNode *node) {
  State state = own_move_state(game, move);
  guint constants = own_rulebook(game)->constant_count;
  gboolean is_same = constants + state.length == node->cells->len;
  for (guint i = 0; is_same && i < state.length; i++)
    is_same = state.cells[i] == g_array_index(node->cells, gint64, constants + i);
  return is_same;
}

/* The first of the best moves; where the length is not stated, any that keeps the winner. */
static const PlainNode *follow(const Pairing *pair, const Game *game, const PlainNode *node,
                               Move move, gboolean is_exact) {
  for (guint i = 0; i < node->moves->len; i++) {
    const PlainNode *next = node->moves->pdata[i];
    gboolean keeps =
        winner_at(next) == winner_at(node) &&
        (!is_exact || node->fate == PLAIN_DRAW || next->remoteness == node->remoteness - 1);
    if (keeps && leads_to(game, move, next))
      return next;
    expect(pair, node, !keeps || !is_exact);
  }
  report(pair, node, "the line has a move that is not best");
  return node;
}

static void check_solution(const Pairing *pair, const PlainNode *node, const Solution *solution,
                           Scope scope, gboolean met_fault) {
  const Game *game = solution->position->game;
  gboolean has_faults = plain_game_has_faults(pair->plain);
  gboolean is_whole = !met_fault && scope != SCOPE_WINNER;
  gboolean is_exact = solution->result.remoteness != REMOTENESS_NONE;
  expect(pair, node, has_faults || !met_fault);
  expect(pair, node, met_fault || result_is_known(solution->result));
  check_result(pair, node, solution->result.winner, solution->result.remoteness, is_whole);
  expect(pair, node, solution->moves->len == (scope == SCOPE_ALL ? node->moves->len : 0));
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    expect(pair, node, leads_to(game, value->move, node->moves->pdata[i]));
    check_result(pair, node->moves->pdata[i], value->result.winner, value->result.remoteness,
                 is_whole);
  }
  if (has_faults || scope < SCOPE_BEST)
    return;
  expect(pair, node, (solution->line->len > 0) == (node->moves->len > 0));
  expect(pair, node,
         solution->result.remoteness == REMOTENESS_NONE ||
             (gint32)solution->line->len == node->remoteness);
  for (guint i = 0; i < solution->line->len; i++)
    node = follow(pair, game, node, g_array_index(solution->line, Move, i),
                  is_exact || (i == 0 && node->fate == PLAIN_DRAW));
}

/* One engine serves several starts, as it does in the window. */
static void check_engine(const Pairing *pair, GRand *rand) {
  static const Scope scopes[] = {SCOPE_WINNER, SCOPE_ALL, SCOPE_BEST, SCOPE_VALUE, SCOPE_ALL};
  const RandomRules *rules = pair->rules;
  g_autoptr(Engine) engine = catalog_engine_new(pair->game, limits);
  for (gsize i = 0; i < G_N_ELEMENTS(scopes); i++) {
    gint64 at[MAP_MOST_RANGES];
    guint index = (guint)g_rand_int_range(rand, 0, (gint32)pair->starts->len);
    map_values_at(rules->ranges, rules->range_count, index, at);
    g_autoptr(Position) position = pair->game->entry->map->position_at(
        pair->game, rules->ranges, rules->range_count, at, NULL);
    g_assert_nonnull(position);
    g_autoptr(Engine) other = catalog_engine_new(position->game, limits);
    g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
    g_autoptr(Solution) solution =
        engine_solve(position->game == pair->game ? engine : other, position, scopes[i], monitor);
    for (int fate = plain_game_has_faults(pair->plain) ? PLAIN_LOSS : PLAIN_DRAW;
         fate >= PLAIN_DRAW; fate--) {
      plain_game_label(pair->plain, (PlainFate)fate);
      check_solution(pair, pair->starts->pdata[index], solution, scopes[i],
                     monitor_fault(monitor) != NULL);
    }
  }
}

static void check_rules(const RandomRules *rules, GRand *rand) {
  g_test_message("%s", rules->text);
  g_autofree char *spec = own_spec(rules->text);
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(PlainGame) plain = plain_game_new(own_rulebook(game));
  g_autoptr(GPtrArray) starts = g_ptr_array_new();
  g_autoptr(Rulebook) claim = rulebook_read_condition(own_rulebook(game), rules->claim, NULL, NULL);
  guint64 count = 0;
  g_assert_nonnull(claim);
  g_assert_true(map_count_starts(rules->ranges, rules->range_count, &count, NULL));
  for (guint64 index = 0; index < count; index++) {
    gint64 at[MAP_MOST_RANGES];
    map_values_at(rules->ranges, rules->range_count, index, at);
    g_ptr_array_add(starts, plain_game_add_start(plain, rules->ranges, rules->range_count, at));
  }
  plain_game_label(plain, PLAIN_DRAW);
  Pairing pair = {rules, game, plain, starts, claim->endings[0].condition};
  check_map(&pair, (MapQuestion){QUESTION_NONE}, TRUE);
  for (int kind = QUESTION_NONE; kind <= QUESTION_CLAIM; kind++)
    check_map(&pair,
              (MapQuestion){(QuestionKind)kind, (guint)g_rand_int_range(rand, 1, 4), rules->claim},
              FALSE);
  check_engine(&pair, rand);
}

typedef struct {
  const char *path;
  RulesKind kind;
  gboolean has_faults;
  guint games;
} Series;

static void test_series(gconstpointer data) {
  const Series *series = data;
  for (guint seed = 0; seed < series->games * (g_test_thorough() ? 20 : 1); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed + 1000 * g_str_hash(series->path));
    g_auto(RandomRules) rules = random_rules(rand, series->kind, series->has_faults);
    check_rules(&rules, rand);
  }
}

/* Loops whose moves lie along lines of the table, or nearly do, in every direction. */
static void test_lines(void) {
  static const char *const effects[] = {
      "x -= k",        "y -= k",        "x -= k, y -= k",         "y -= 2 * k",
      "x -= 1, y = k", "y = y - 1 - k", "x -= k, y = x - k",      "x -= 1, y = 33 - k",
      "x = k, y -= 1", "y -= 1",        "x -= 2 * k, y -= 3 * k", "y -= k * x"};
  static const char *const ranges[] = {"1..x",          "1..y", "1..min(x, y)", "0..y - 1",
                                       "2..x - 3",      "1..3", "y - 14..y",    "1..x / 2",
                                       "1..abs(x - y)", "1..20"};
  static const char *const endings[] = {"", "", "stuck: wins\n", "win: x + y < 5\n",
                                        "draw: x = 2 * y\n"};
  for (guint seed = 0; seed < (g_test_thorough() ? 400 : 24); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    GString *text = g_string_new("start: x = 0, y = 0\n");
    for (int lines = g_rand_int_range(rand, 1, 4); lines > 0; lines--) {
      const char *effect = effects[g_rand_int_range(rand, 0, G_N_ELEMENTS(effects))];
      g_string_append_printf(text, "move: %s for k in %s\n", effect,
                             ranges[g_rand_int_range(rand, 0, G_N_ELEMENTS(ranges))]);
    }
    g_string_append(text, endings[g_rand_int_range(rand, 0, G_N_ELEMENTS(endings))]);
    g_string_append(text, "lose: x + y > 80\n");
    g_auto(RandomRules) rules = {
        g_string_free(text, FALSE), g_strdup("x = y"), {{"x", 0, 30}, {"y", 0, 33}}, 2};
    check_rules(&rules, rand);
  }
}

int main(int argc, char **argv) {
  static const Series series[] = {
      {"/own/oracle/numbers", RULES_OF_NUMBERS, FALSE, 100},
      {"/own/oracle/heaps", RULES_OF_HEAPS, FALSE, 80},
      {"/own/oracle/many-starts", RULES_OF_MANY_STARTS, FALSE, 20},
      {"/own/oracle/faults/numbers", RULES_OF_NUMBERS, TRUE, 100},
      {"/own/oracle/faults/heaps", RULES_OF_HEAPS, TRUE, 40},
      {"/own/oracle/faults/many-starts", RULES_OF_MANY_STARTS, TRUE, 10},
  };
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(series); i++)
    g_test_add_data_func(series[i].path, &series[i], test_series);
  g_test_add_func("/own/oracle/lines", test_lines);
  return g_test_run();
}
