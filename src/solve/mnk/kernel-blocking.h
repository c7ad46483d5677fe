/* Proofs without search that the defender can block every line, with the attacker to move. */
#pragma once

#include "solve/mnk/kernel-node.h"

/* Lines of one row that share gaps can share a pair of them: they form a group. */
typedef struct {
  Cells choices[MOST_CELLS / 2]; /* for each group */
  guint16 owners[MOST_CELLS];    /* for each taken cell, its group */
  Cells taken;
  Cells visited;
} Matching;

/* Finds one more cell for a group, if need be by moving others along an augmenting path. */
static gboolean match_cell(Matching *matching, guint group) {
  int cell = cells_first(cells_minus(matching->choices[group], matching->taken));
  if (cell != MNK_NO_CELL) {
    cells_add(&matching->taken, cell);
    matching->owners[cell] = (guint16)group;
    return TRUE;
  }
  Cells rest = cells_minus(matching->choices[group], matching->visited);
  cells_join(&matching->visited, &rest);
  while ((cell = cells_pop(&rest)) != MNK_NO_CELL)
    if (matching->owners[cell] != group && match_cell(matching, matching->owners[cell])) {
      matching->owners[cell] = (guint16)group;
      return TRUE;
    }
  return FALSE;
}

/* A group grows while its lines share `least_shared` gaps. */
static gboolean pair_groups(const Node *node, int least_shared, guint most_groups, Cells *pairs) {
  Matching matching;
  guint groups = 0;
  for (guint i = 0; i < node->open[ATTACKER].count; i++) {
    Cells gaps = gaps_of(node, node->open[ATTACKER].at[i]);
    Cells shared = groups ? cells_and(matching.choices[groups - 1], gaps) : NO_CELLS;
    if (cells_several(shared) && (least_shared == 2 || cells_count(shared) >= least_shared))
      matching.choices[groups - 1] = shared;
    else if (groups < most_groups)
      matching.choices[groups++] = gaps;
    else
      return FALSE;
  }
  matching.taken = NO_CELLS;
  for (guint i = 0; i < 2 * groups; i++) {
    matching.visited = NO_CELLS;
    if (!match_cell(&matching, i / 2))
      return FALSE;
  }
  *pairs = matching.taken;
  return TRUE;
}

/* Looks for disjoint pairs of cells, one in each line: the defender answers in the pair. */
static gboolean find_pairing(const Node *node, Cells gaps, Cells *pairs) {
  guint most_groups = (guint)cells_count(gaps) / 2;
  for (int shared = 2; shared <= MAX(2, node->shape->k / 2); shared++)
    if (pair_groups(node, shared, most_groups, pairs))
      return TRUE;
  return FALSE;
}

/* The theorem of Erdős and Selfridge. */
static gboolean is_potential_low(const Node *node) {
  guint64 potential = 0;
  for (guint i = 0; i < node->open[ATTACKER].count; i++)
    potential += line_weight(node->open[ATTACKER].at[i].gaps);
  return potential < line_weight(1);
}

/* Only for a defender without lines. A line with two gaps that lie in no other is blocked by that
 * pair at no cost, so it is dropped. Returns the pairs, and the gaps that lie in one line only. */
static Cells drop_paired_lines(Node *node, Cells *lonely) {
  Cells pairs = NO_CELLS;
  OpenLines *lines = &node->open[ATTACKER];
  for (guint before = 0; before != lines->count;) {
    Crossings crossings = node_crossings(node, CELL_NAME_MOST_SIDE);
    *lonely = cells_minus(crossings.once, crossings.twice);
    before = lines->count;
    lines->count = 0;
    for (guint i = 0; i < before; i++) {
      Cells own = cells_and(node->line_cells[lines->at[i].line], *lonely);
      if (cells_several(own)) {
        cells_add(&pairs, cells_pop(&own));
        cells_add(&pairs, cells_pop(&own));
      } else {
        lines->at[lines->count++] = lines->at[i];
      }
    }
  }
  return pairs;
}

/* Widens a zone until it holds two gaps of each of the attacker's lines. */
static void keep_two_gaps(const Node *node, Cells *zone) {
  for (guint i = 0; i < node->open[ATTACKER].count; i++) {
    Cells gaps = gaps_of(node, node->open[ATTACKER].at[i]);
    while (!cells_several(cells_and(gaps, *zone)))
      cells_add(zone, cells_first(cells_minus(gaps, *zone)));
  }
}
