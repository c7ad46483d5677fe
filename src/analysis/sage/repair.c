#include "analysis/sage/repair.h"

#include "analysis/sage/repair-plan.h"
#include "base/error.h"
#include "base/i18n.h"

/* A strategy that follows the plan, and writes down each exception as it first needs it. */
typedef struct {
  Strategy strategy;
  RepairPlan *plan;
  Strategy *base;
  Handbook *handbook;
  gsize listed; /* moves in its entries */
} Scribe;

static gboolean advise_and_note(Strategy *strategy, const Question *question, GArray *moves,
                                GError **error) {
  Scribe *scribe = (Scribe *)strategy;
  const HandbookEntry *entry = handbook_find(scribe->handbook, question->position);
  Move answer = entry ? handbook_answer(entry, question->position) : MOVE_NONE;
  if (!entry && !repair_plan_exception(scribe->plan, question->position, &answer, error))
    return FALSE;
  if (answer == MOVE_NONE)
    return scribe->base->advise(scribe->base, question, moves, error);
  if (!entry && (scribe->listed += question->moves->len) > HANDBOOK_MOST_MOVES)
    return handbook_refuse_length(error);
  if (!entry)
    handbook_add(scribe->handbook, question->moves, question->position, answer);
  g_array_append_val(moves, answer);
  return TRUE;
}

/* A new entry also changes the play in twins that were passed earlier, so the games are played
 * again until nothing is added, and no new circle is met. */
static gboolean write_exceptions(Trial trial, gboolean searches, Handbook *handbook,
                                 gboolean *finished, GError **error) {
  const Trial planned = trial;
  g_autoptr(RepairPlan) plan = repair_plan_new(&planned, searches);
  Scribe scribe = {{advise_and_note}, plan, trial.strategy, handbook};
  trial.strategy = &scribe.strategy;
  guint before = 0;
  gboolean circles = FALSE;
  do {
    before = handbook->entries->len;
    g_autoptr(PlayGraph) graph = play_graph_new(&trial, error);
    if (!graph)
      return FALSE;
    *finished = graph->complete;
    circles = repair_plan_note_circles(plan, graph);
  } while (*finished && (circles || handbook->entries->len > before));
  return TRUE;
}

/* A game that may repeat is mended without the search first. If its play turns out to end, the
 * search may do better; it need not, since it counts twice an exception that two lines share. */
static void try_for_fewer(Trial trial, Handbook **handbook) {
  if ((*handbook)->entries->len <= 1 || !repair_plan_can_search(trial.start->end, trial.monitor))
    return;
  g_autoptr(Handbook) other = handbook_new(trial.start, (*handbook)->otherwise);
  gboolean finished = FALSE;
  if (write_exceptions(trial, TRUE, other, &finished, NULL) && finished &&
      other->entries->len < (*handbook)->entries->len) {
    handbook_unref(*handbook);
    *handbook = g_steal_pointer(&other);
  }
}

static gboolean keep_old_entries(Handbook *handbook, const Handbook *base, GError **error) {
  if (base->entries->len && !position_equal(base->origin->start, handbook->origin->start))
    return fail(error, SARRUS_ERROR_USAGE,
                _("The handbook and the game start from different set-up positions."));
  for (guint i = 0; i < base->entries->len; i++) {
    const HandbookEntry *entry = base->entries->pdata[i];
    if (!entry->moves)
      return handbook_refuse_length(error);
    g_autoptr(Line) line = handbook_entry_line(base, entry);
    if (!handbook_find(handbook, line->end))
      handbook_add(handbook, entry->moves, line->end, entry->answer);
  }
  return TRUE;
}

static char *title_for(const Handbook *base) {
  if (base->title)
    return g_strdup(base->title);
  return base->otherwise ? g_strdup_printf(_("Strategy %s, repaired"), base->otherwise) : NULL;
}

static gboolean mend(Repair *repair, Trial trial, const Handbook *base, const RuleOfThumb *rules,
                     GError **error) {
  g_autoptr(Handbook) handbook = handbook_new(trial.start, base->otherwise);
  gboolean finished = FALSE, may_repeat = trial.start->game->may_repeat;
  /* The plan's table and the graph of games are in memory together. */
  trial.memory /= 2;
  if (!write_exceptions(trial, !may_repeat, handbook, &finished, error))
    return FALSE;
  if (!finished)
    return TRUE;
  if (may_repeat)
    try_for_fewer(trial, &handbook);
  handbook->title = title_for(base);
  repair->added = handbook->entries->len;
  if (!keep_old_entries(handbook, base, error))
    return FALSE;
  g_autoptr(Strategy) mended = strategy_new_handbook(handbook, rules, NULL);
  trial.strategy = mended;
  g_autoptr(Verification) check = verification_new(&trial, error);
  if (check && check->verdict == VERDICT_HOLDS) {
    repair->outcome = REPAIR_DONE;
    handbook_state_terms(handbook, verification_terms(check));
    repair->handbook = g_steal_pointer(&handbook);
    repair->check = g_steal_pointer(&check);
    return TRUE;
  }
  return check != NULL;
}

Repair *repair_new(const Trial *trial, const Handbook *base, const RuleOfThumb *rules,
                   GError **error) {
  g_autoptr(Strategy) strategy =
      trial_check(trial, error) ? strategy_new_handbook(base, rules, error) : NULL;
  if (!strategy)
    return NULL;
  Trial settled = trial_settle(trial);
  settled.strategy = strategy;
  settled.symmetry = FALSE;
  g_autoptr(Solution) solution =
      engine_solve(trial->engine, trial->start->end, SCOPE_WINNER, trial->monitor);
  if (monitor_fault(trial->monitor) && !result_is_known(solution->result)) {
    fail(error, SARRUS_ERROR_USAGE, "%s", monitor_fault(trial->monitor));
    return NULL;
  }
  g_autoptr(Repair) repair = g_new(Repair, 1);
  *repair = (Repair){REPAIR_UNFINISHED, settled.aim, solution->result};
  if (trial_accepts(&settled, repair->value))
    return mend(repair, settled, base, rules, error) ? g_steal_pointer(&repair) : NULL;
  if (result_is_known(repair->value))
    repair->outcome = REPAIR_IMPOSSIBLE;
  return g_steal_pointer(&repair);
}

void repair_free(Repair *repair) {
  g_clear_pointer(&repair->check, verification_free);
  g_clear_pointer(&repair->handbook, handbook_unref);
  g_free(repair);
}
