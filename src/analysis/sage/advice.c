#include "analysis/sage/advice.h"

#include "analysis/wording.h"
#include "base/i18n.h"

enum { MOST_NAMED_MOVES = 4 };

static GArray *ask_rule(const RuleOfThumb *rules, const char *name, const Position *position) {
  g_autoptr(Strategy) strategy = strategy_new_named(rules, position->game, name, NULL);
  return strategy ? strategy_ask(strategy, &(Question){position}, CHOICES_ALL, NULL)
                  : g_array_new(FALSE, FALSE, sizeof(Move));
}

static GArray *list_of(Move move) {
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Move)), &move, move != MOVE_NONE);
}

static char *name_moves(const Game *game, const GArray *moves) {
  if (moves->len == 0)
    return g_strdup(_("It is silent here."));
  if (moves->len > MOST_NAMED_MOVES)
    return g_strdup_printf(ngettext("It allows %u move.", "It allows %u moves.", moves->len),
                           moves->len);
  g_autofree char *names = game_move_names(game, moves, NOTATION_UNICODE);
  return g_strdup_printf(moves->len == 1 ? _("It advises %s.") : _("It allows any of %s."), names);
}

static gboolean loses_at_once(const Position *position, Move move) {
  g_autoptr(Position) next = position_after(position, move);
  return position_outcome(next).winner == winner_of(player_other(position->to_move));
}

/* Even a lost game need not be given up, and this takes no solver to see. */
static char *word_surrender(const Position *position, const GArray *advised) {
  Move fatal = MOVE_NONE;
  for (guint i = 0; i < advised->len && fatal == MOVE_NONE; i++)
    if (loses_at_once(position, g_array_index(advised, Move, i)))
      fatal = g_array_index(advised, Move, i);
  if (fatal == MOVE_NONE)
    return NULL;
  g_autoptr(GArray) legal = position_moves(position);
  g_autofree char *name = game_move_name(position->game, fatal, NOTATION_UNICODE);
  for (guint i = 0; i < legal->len; i++)
    if (!loses_at_once(position, g_array_index(legal, Move, i)))
      return g_strdup_printf(_("But %s loses at once."), name);
  return NULL;
}

/* Returns the first advised move that is proved to change the winner, or NULL. */
static const MoveValue *compare_with_values(Advice *advice, const Solution *solution) {
  const MoveValue *mistake = NULL;
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (!g_hash_table_contains(advice->moves, GINT_TO_POINTER(value->move)))
      continue;
    g_hash_table_add(advice->leaders,
                     GINT_TO_POINTER(solution_move(solution, value->leader)->move));
    if (!mistake &&
        judge_move(solution->position->game, solution->result, value->result) == JUDGEMENT_MISTAKE)
      mistake = value;
  }
  return mistake;
}

static char *word_mistake(const Solution *solution, const MoveValue *mistake) {
  g_autofree char *name = game_move_name(solution->position->game, mistake->move, NOTATION_UNICODE);
  return g_strdup_printf(mistake->result.winner == WINNER_DRAW
                             ? _("But %s is a mistake: it only draws.")
                             : _("But %s is a mistake: it loses."),
                         name);
}

Advice *advice_new(const Handbook *handbook, const RuleOfThumb *rules, const Solution *solution) {
  const Position *position = solution->position;
  const HandbookEntry *entry = handbook_find(handbook, position);
  const RuleOfThumb *rule = entry ? NULL : rule_find(rules, position->game, handbook->otherwise);
  if (!entry && !rule)
    rule = rule_find_completed(rules, handbook->otherwise);
  gboolean is_perfect = !entry && !rule && handbook->otherwise;
  g_autoptr(GArray) moves = rule    ? ask_rule(rules, handbook->otherwise, position)
                            : entry ? list_of(handbook_answer(entry, position))
                                    : list_of(is_perfect ? solution->best : MOVE_NONE);
  Advice *advice = g_new(Advice, 1);
  *advice = (Advice){g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
  for (guint i = 0; i < moves->len; i++)
    g_hash_table_add(advice->moves, GINT_TO_POINTER(g_array_index(moves, Move, i)));

  g_autofree char *reason = rule && rule->reason ? rule->reason(position) : NULL;
  if (!reason)
    reason = is_perfect && moves->len == 0 ? g_strdup(_("The best move is not proved yet."))
                                           : name_moves(position->game, moves);
  const MoveValue *mistake = compare_with_values(advice, solution);
  g_autofree char *warning =
      mistake ? word_mistake(solution, mistake) : word_surrender(position, moves);
  advice->text = g_strjoin(" ", reason, warning, NULL);
  return advice;
}

void advice_free(Advice *advice) {
  g_hash_table_unref(advice->moves);
  g_hash_table_unref(advice->leaders);
  g_free(advice->text);
  g_free(advice);
}
