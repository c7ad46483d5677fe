#include "analysis/sage/strategy.h"

#include <string.h>

#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"

typedef struct {
  Strategy strategy;
  const RuleOfThumb *rule;
} RuleStrategy;

const RuleOfThumb *rule_find(const RuleOfThumb *rules, const Game *game, const char *name) {
  for (const RuleOfThumb *rule = rules; name && rule && rule->name; rule++)
    if (rule->applies(game) && g_ascii_strcasecmp(name, rule->name) == 0)
      return rule;
  return NULL;
}

const RuleOfThumb *rule_find_completed(const RuleOfThumb *rules, const char *name) {
  g_autofree char *head = g_strstrip(name ? g_strndup(name, strcspn(name, ":")) : g_strdup(""));
  for (const RuleOfThumb *rule = rules; rule && rule->name; rule++)
    if (rule->complete && g_ascii_strcasecmp(head, rule->name) == 0)
      return rule;
  return NULL;
}

char *strategy_normal_name(const char *name) {
  gsize length = strcspn(name, ":");
  g_autofree char *head = g_ascii_strdown(name, (gssize)length);
  return g_strdelimit(g_strconcat(head, name + length, NULL), "\r\n", ' ');
}

const RuleOfThumb *rule_default(const RuleOfThumb *rules, const Game *game) {
  for (const RuleOfThumb *rule = rules; rule && rule->name; rule++)
    if (rule->applies(game) && rule->suits && rule->suits(game))
      return rule;
  return NULL;
}

static void free_plain(Strategy *strategy) {
  g_free(strategy);
}

static gboolean advise_by_rule(Strategy *strategy, const Question *question, GArray *moves,
                               GError **error) {
  ((RuleStrategy *)strategy)->rule->advise(question->position, moves);
  return TRUE;
}

Strategy *strategy_new_rule(const RuleOfThumb *rule) {
  RuleStrategy *self = g_new(RuleStrategy, 1);
  *self = (RuleStrategy){{advise_by_rule, free_plain}, rule};
  return &self->strategy;
}

static gboolean out_of_reach(GError **error) {
  return fail(error, SARRUS_ERROR_LIMIT, _("The best move could not be proved."));
}

static gboolean advise_perfectly(Strategy *strategy, const Question *question, GArray *moves,
                                 GError **error) {
  g_autoptr(Solution) solution =
      engine_solve(question->engine, question->position, SCOPE_BEST, question->monitor);
  if (solution->best == MOVE_NONE)
    return out_of_reach(error);
  g_array_append_val(moves, solution->best);
  return TRUE;
}

Strategy *strategy_new_perfect(void) {
  Strategy *self = g_new(Strategy, 1);
  *self = (Strategy){advise_perfectly, free_plain};
  return self;
}

Strategy *strategy_new_named(const RuleOfThumb *rules, const Game *game, const char *name,
                             GError **error) {
  if (g_ascii_strcasecmp(name, STRATEGY_PERFECT) == 0)
    return strategy_new_perfect();
  const RuleOfThumb *completed = rule_find_completed(rules, name);
  const char *colon = strchr(name, ':');
  if (completed && colon)
    return completed->complete(game, colon + 1, error);
  g_autoptr(GString) names = g_string_new(NULL);
  for (const RuleOfThumb *rule = rules; rule && rule->name; rule++) {
    if (rule->complete)
      g_string_append_printf(names, "%s: …, ", rule->name);
    if (!rule->applies(game))
      continue;
    if (g_ascii_strcasecmp(name, rule->name) == 0)
      return strategy_new_rule(rule);
    g_string_append_printf(names, "%s, ", rule->name);
  }
  g_autofree char *shown = error_excerpt(name);
  g_autofree char *title = wording_game(game);
  g_string_append(names, STRATEGY_PERFECT);
  fail(error, SARRUS_ERROR_USAGE, _("The game “%s” has no strategy “%s”. Its strategies are: %s."),
       title, shown, names->str);
  return NULL;
}

void strategy_free(Strategy *strategy) {
  strategy->free(strategy);
}

static int compare_codes(gconstpointer a, gconstpointer b) {
  return (*(const Move *)a > *(const Move *)b) - (*(const Move *)a < *(const Move *)b);
}

/* Also drops repeats. */
static GArray *in_game_order(const Position *position, GArray *advised) {
  GArray *moves = position_moves(position);
  guint kept = 0;
  g_array_sort(advised, compare_codes);
  for (guint i = 0; i < moves->len; i++)
    if (g_array_binary_search(advised, &g_array_index(moves, Move, i), compare_codes, NULL))
      g_array_index(moves, Move, kept++) = g_array_index(moves, Move, i);
  return g_array_set_size(moves, kept);
}

gboolean strategy_keep_best(const Question *question, GArray *moves, GError **error) {
  Result best = RESULT_UNKNOWN;
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autoptr(Position) next = position_after(question->position, move);
    Result result = engine_value(question->engine, next, SCOPE_VALUE, question->monitor);
    if (!result_is_final(result, next->game))
      return out_of_reach(error);
    if (i == 0 || result_compare(result, best, question->position->to_move) > 0) {
      best = result;
      g_array_index(moves, Move, 0) = move;
    }
  }
  g_array_set_size(moves, 1);
  return TRUE;
}

GArray *strategy_ask(Strategy *strategy, const Question *question, Choices choices,
                     GError **error) {
  g_autoptr(GArray) advised = g_array_new(FALSE, FALSE, sizeof(Move));
  if (!strategy->advise(strategy, question, advised, error))
    return NULL;
  if (advised->len <= 1)
    return g_steal_pointer(&advised);
  g_autoptr(GArray) moves = in_game_order(question->position, advised);
  if (choices == CHOICES_BEST && moves->len > 1 && !strategy_keep_best(question, moves, error))
    return NULL;
  return g_steal_pointer(&moves);
}
