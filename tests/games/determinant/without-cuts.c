#include "games/determinant/without-cuts.h"

#include "games/determinant/engine/prover.h"

const char *cut_name(Cut cut) {
  static const char *const names[CUT_KINDS] = {"the floor", "symmetry", "commuting moves",
                                               "the endgame's tables"};
  return names[cut];
}

static gboolean no_sure_wins(const Node *node, gint32 target, StepSet *wins) {
  return FALSE;
}

typedef gboolean (*Reaching)(const Completions *completions, const Node *node, gint32 target,
                             StepSet *wins);

/* Tries every step, the most promising first, and has `reaching` judge what follows. */
static gboolean some_step_wins(Reaching reaching, const Completions *completions, const Node *node,
                               gint32 target, StepSet *wins) {
  const Kernels *kernels = kernels_fastest();
  Ranking ranking;
  kernels->rank(node, &ranking);
  StepSet open = node_steps(node), replies = {0};
  for (Step step; (step = kernels->best(&ranking, &open)) != STEP_NONE;
       step_set_remove(&open, step)) {
    Node child;
    node_play(&child, node, step);
    if (!reaching(completions, &child, 1 - target, &replies)) {
      step_set_add(wins, step);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean endgame_without_commuting(const Completions *completions, const Node *node,
                                          gint32 target, StepSet *wins) {
  Reaching tuned = kernels_fastest()->endgame_wins;
  return node->empties == ENDGAME_FEWEST ? tuned(completions, node, target, wins)
                                         : some_step_wins(tuned, completions, node, target, wins);
}

static gboolean plainly_reaches(const Node *node, gint32 target) {
  gint32 score = 0;
  for (int line = 0; line < GRID_LINES && !node->empties; line++)
    score += node->weights[line];
  FOR_EACH_BIT(number, node->unused)
  FOR_EACH_BIT(cell, node->empty) {
    Node child;
    node_play(&child, node, step_of(number, cell));
    if (!plainly_reaches(&child, 1 - target))
      return TRUE;
  }
  return !node->empties && score >= target;
}

static gboolean endgame_without_tables(const Completions *completions, const Node *node,
                                       gint32 target, StepSet *wins) {
  return node->empties < ENDGAME_FEWEST
             ? plainly_reaches(node, target)
             : some_step_wins(endgame_without_tables, completions, node, target, wins);
}

gboolean margin_holds_without(Cut cut, const Position *position, gint32 margin, gsize memory,
                              Monitor *monitor) {
  Kernels kernels = *kernels_fastest();
  if (cut == CUT_FLOOR)
    kernels.sure_wins = no_sure_wins;
  if (cut == CUT_COMMUTING)
    kernels.endgame_wins = endgame_without_commuting;
  if (cut == CUT_ENDGAME)
    kernels.endgame_wins = endgame_without_tables;
  Node node = node_from_position(position);
  Completions *completions = completions_new(node.settings);
  completions_prepare(completions, &node);
  BoundsTable table = {0};
  bounds_table_reserve(&table, memory);
  Workshop workshop = {&kernels,
                       completions,
                       &table,
                       monitor,
                       .ignores_commuting = cut == CUT_COMMUTING,
                       .ignores_symmetry = cut == CUT_SYMMETRY};
  Prover prover = {.workshop = &workshop};
  StepSet wins = {0};
  gint32 score = node.mover == PLAYER_FIRST ? margin : -margin;
  gboolean holds = prover_reaches(&prover, &node, score, &wins) &&
                   !prover_reaches(&prover, &node, score + 1, &wins) && !prover_stopped(&prover);
  bounds_table_clear(&table);
  completions_free(completions);
  return holds;
}
