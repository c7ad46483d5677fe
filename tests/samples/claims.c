#include "samples/claims.h"

#include <string.h>

#include "analysis/judgement.h"
#include "analysis/zugzwang.h"
#include "export/entry.h"
#include "games/gomoku/threats.h"
#include "samples/tables.h"

typedef struct {
  Engine *engine;
  const Node *node;
  const Line *line;         /* leads to the position that the claim is about */
  const Position *position; /* its end, or that with the other player to move */
} Subject;

gboolean text_has_number(const char *text, int number) {
  g_autofree char *pattern = g_strdup_printf("(?<![0-9a-z])%d(?![0-9₀-₉])", ABS(number));
  return g_regex_match_simple(pattern, text, 0, 0);
}

static gboolean states(const Subject *subject, const char *word, int truth) {
  int number = 0;
  return word && notation_read_number(word, &number) && number == truth &&
         text_has_number(node_text(subject->node, PROPERTY_COMMENT), number);
}

static Result value_of(const Subject *subject, const Position *position) {
  return engine_value(subject->engine, position, SCOPE_VALUE, NULL);
}

static gboolean check_result(const Subject *subject, char **words) {
  Result result = value_of(subject, subject->position);
  if (!g_str_equal(words[0], winner_id(result.winner)))
    return FALSE;
  if (!words[1])
    return TRUE;
  if (g_str_equal(words[1], "in"))
    return states(subject, words[2], result.remoteness);
  return result.has_margin && states(subject, words[1], ABS(result.margin));
}

/* The names of the moves that do not change the winner. */
static GStrv keeping_moves(const Subject *subject) {
  g_autoptr(Solution) solution = engine_solve(subject->engine, subject->position, SCOPE_ALL, NULL);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    g_autofree char *name = game_move_name(subject->line->game, value->move, NOTATION_PLAIN);
    if (value->result.winner == solution->result.winner)
      g_strv_builder_add(names, name);
  }
  return g_strv_builder_end(names);
}

static gboolean check_only(const Subject *subject, char **words) {
  g_auto(GStrv) moves = keeping_moves(subject);
  return g_strv_equal((const char *const *)moves, (const char *const *)words + 1);
}

static gboolean check_keeps(const Subject *subject, char **words) {
  g_auto(GStrv) moves = keeping_moves(subject);
  return states(subject, words[1], (int)g_strv_length(moves));
}

static gboolean check_best(const Subject *subject, char **words) {
  const Node *node = subject->node;
  return node->parent && judge_move(subject->line->game, value_of(subject, node->parent->position),
                                    value_of(subject, node->position)) == JUDGEMENT_BEST;
}

static gboolean check_zugzwang(const Subject *subject, char **words) {
  return zugzwang_prove(subject->engine, subject->position, value_of(subject, subject->position),
                        NULL);
}

static gboolean check_sums(const Subject *subject, char **words) {
  SumBounds bounds = table_bounds(subject->line);
  return position_is_over(subject->position) &&
         states(subject, words[1], bounds.least[SUM_COLUMNS]) &&
         states(subject, words[2], bounds.least[SUM_ROWS]);
}

static gboolean check_bound(const Subject *subject, char **words) {
  static const char *const kinds[SUM_KINDS] = {"columns", "rows", "margin"};
  SumBounds bounds = table_bounds(subject->line);
  const int *bound = g_str_equal(words[0], "least") ? bounds.least : bounds.most;
  for (int kind = 0; kind < SUM_KINDS; kind++)
    if (g_strcmp0(words[1], kinds[kind]) == 0)
      return states(subject, words[2], bound[kind]);
  return FALSE;
}

static gboolean has_gomoku_move(const Subject *subject) {
  return game_is_gomoku(subject->line->game) && subject->node->parent;
}

static gboolean check_makes(const Subject *subject, char **words) {
  static const char *const kinds[THREAT_KINDS] = {"three", "four", "open-four"};
  if (!has_gomoku_move(subject))
    return FALSE;
  Threat threats[LINES_DIRECTIONS];
  guint count =
      gomoku_threats_through(subject->position, gomoku_cell(subject->node->move), threats);
  g_autoptr(GString) made = g_string_new("makes");
  for (int kind = THREAT_KINDS - 1; kind >= 0; kind--)
    for (guint i = 0; i < count; i++)
      if (threats[i].kind == (ThreatKind)kind)
        g_string_append_printf(made, " %s", kinds[kind]);
  g_autofree char *claimed = g_strjoinv(" ", words);
  return g_str_equal(made->str, claimed);
}

static gboolean check_forced(const Subject *subject, char **words) {
  const Node *node = subject->node;
  Player opponent = node->position->to_move;
  return has_gomoku_move(subject) &&
         gomoku_completes(node->parent->position, gomoku_cell(node->move), opponent) &&
         gomoku_completing_move(node->position, opponent) == MOVE_NONE;
}

static void count_misses(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  for (guint i = 0; i < count; i++)
    *(guint *)data += !labels[i].is_over && labels[i].answer != ANSWER_YES;
}

/* "loses a=0..9 b=1..5: a = b" */
static gboolean check_loses(const Subject *subject, char **words) {
  const Game *game = subject->line->game;
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  MapRange ranges[MAP_MOST_RANGES];
  guint count = 0, misses = 0;
  for (words++; *words && strstr(*words, "..") && count < MAP_MOST_RANGES; words++) {
    GStrv range = g_strsplit_set(*words, "=.:", -1);
    g_ptr_array_add(parts, (gpointer)range);
    if (g_strv_length(range) < 4)
      return FALSE;
    ranges[count++] = (MapRange){range[0], g_ascii_strtoll(range[1], NULL, 10),
                                 g_ascii_strtoll(range[3], NULL, 10)};
  }
  g_autofree char *condition = g_strjoinv(" ", words);
  MapRequest request = {
      ranges, count, {QUESTION_CLAIM, .claim = condition}, .take = count_misses, .data = &misses};
  return game->entry->map &&
         game->entry->map->sweep(game, &request, (EngineLimits){1, 64 << 20}, NULL, NULL) &&
         misses == 0;
}

static const struct {
  const char *word;
  gboolean (*check)(const Subject *subject, char **words);
} checks[] = {
    {"first", check_result},      {"second", check_result}, {"draw", check_result},
    {"only", check_only},         {"keeps", check_keeps},   {"best", check_best},
    {"sums", check_sums},         {"least", check_bound},   {"most", check_bound},
    {"zugzwang", check_zugzwang}, {"makes", check_makes},   {"forced", check_forced},
    {"loses", check_loses},
};

gboolean claim_holds(Engine *engine, const Record *record, const Node *node, const char *claim) {
  g_auto(GStrv) all_words = g_strsplit(claim, " ", -1);
  gboolean before = g_str_has_prefix(claim, "before, ") && node->parent;
  gboolean empty = g_str_has_prefix(claim, "empty, ");
  gboolean passed = g_str_has_prefix(claim, "passed, ");
  char **words = all_words + (before || empty || passed);

  g_autoptr(Line) line =
      empty ? line_new(record->game) : record_line_to(record, before ? node->parent : node);
  g_autoptr(Position) position = passed ? position_after_pass(line->end) : position_copy(line->end);
  for (guint i = 0; i < G_N_ELEMENTS(checks); i++)
    if (g_strcmp0(words[0], checks[i].word) == 0)
      return checks[i].check(&(Subject){engine, node, line, position}, words);
  return FALSE;
}
