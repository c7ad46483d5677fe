/* The search behind a repair: for each position, whether to keep the strategy's advice or to make
 * an exception, so that the fewest exceptions follow. Between equal plans it takes the one whose
 * exception comes earlier. Symmetric twins share a plan, as they share a handbook's entry.
 *
 * The search needs play that must end. A plan without it keeps advice that keeps the aim, and on a
 * circle only if it also brings the win nearer. */
#pragma once

#include "analysis/sage/play-graph.h"

typedef struct RepairPlan RepairPlan;

/* Whether a short walk over all play from the position finds that it must end, and that the rules
 * give every move a value. */
gboolean repair_plan_can_search(const Position *start, Monitor *monitor);

/* The trial's aim must be settled and within reach. The trial must outlive the plan. */
RepairPlan *repair_plan_new(const Trial *trial, gboolean searches);
void repair_plan_free(RepairPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepairPlan, repair_plan_free)

/* Takes note of the circles that keep the play from its aim. Returns whether any was new. */
gboolean repair_plan_note_circles(RepairPlan *plan, const PlayGraph *graph);

/* For a position in which the strategy's player is to move and the aim is within reach: the
 * exception to make, or MOVE_NONE to keep the advice. Fails with SARRUS_ERROR_LIMIT when time or
 * memory runs out. */
gboolean repair_plan_exception(RepairPlan *plan, const Position *position, Move *exception,
                               GError **error);
