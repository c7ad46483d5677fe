/* Proofs without search that the defender can block every line, with the attacker to move. */
#pragma once

#include "games/gomoku/mnk/kernel-node.h"

/* Where the groups want so many more cells than there are, no matching is tried. */
enum { HOPELESS_SHORTFALL = 8 };
/* Where no more are lacking, groups are split to find them. */
enum { MOST_SPLITS = 3 };

/* Lines of one row that share gaps can share a pair of them: they form a group. */
typedef struct {
  guint groups;
  Cells choices[(MOST_CELLS + HOPELESS_SHORTFALL) / 2]; /* for each group */
  struct {
    guint16 from, to;
  } lines[(MOST_CELLS + HOPELESS_SHORTFALL) / 2];
  guint16 owners[MOST_CELLS]; /* for each taken cell, its group */
  Cells taken;
  Cells barred, visited;
} Matching;

/* Finds one more cell for a group, if need be by moving others along an augmenting path. */
static gboolean match_cell(Matching *matching, guint group) {
  int cell = cells_first(
      cells_minus(matching->choices[group], cells_or(matching->taken, matching->barred)));
  if (cell != MNK_NO_CELL) {
    cells_add(&matching->taken, cell);
    matching->owners[cell] = (guint16)group;
    return TRUE;
  }
  Cells rest = cells_minus(cells_and(matching->choices[group], matching->taken), matching->visited);
  cells_join(&matching->visited, &rest);
  while ((cell = cells_pop(&rest)) != MNK_NO_CELL)
    if (matching->owners[cell] != group && match_cell(matching, matching->owners[cell])) {
      matching->owners[cell] = (guint16)group;
      return TRUE;
    }
  return FALSE;
}

/* Finds two cells for each group, and returns for how many it fails. A spared cell is taken only
 * where no other will do. */
static guint match_groups(Matching *matching, Cells spared) {
  guint16 waiting[MOST_CELLS + HOPELESS_SHORTFALL];
  Cells scarce = NO_CELLS; /* no path through these succeeds */
  guint count = 0, shortfall = 0;
  matching->taken = matching->visited = NO_CELLS;
  matching->barred = spared;
  for (guint i = 0; i < 2 * matching->groups; i++)
    if (match_cell(matching, i / 2)) {
      matching->visited = scarce;
    } else {
      waiting[count++] = (guint16)(i / 2);
      scarce = matching->visited;
    }
  if (!cells_any(spared))
    return count;
  matching->barred = NO_CELLS;
  for (guint i = 0; i < count; i++) {
    matching->visited = NO_CELLS;
    shortfall += !match_cell(matching, waiting[i]);
  }
  return shortfall;
}

static inline Cells shared_gaps(const Node *node, guint from, guint to) {
  return cells_and(gaps_of(node, node->open[ATTACKER].at[from]),
                   node->line_cells[node->open[ATTACKER].at[to].line]);
}

static inline int up_to_two(Cells cells) {
  return cells_any(cells) + cells_several(cells);
}

/* After a failed matching, the visited cells are those in short supply. Splits a group that depends
 * on them, if its halves can take three of their four cells elsewhere. */
static gboolean split_group(Matching *matching, const Node *node) {
  Cells scarce = matching->visited;
  for (guint group = 0; group < matching->groups; group++) {
    guint from = matching->lines[group].from, to = matching->lines[group].to;
    if (from == to || cells_any(cells_minus(matching->choices[group], scarce)))
      continue;
    for (guint cut = from; cut < to; cut++) {
      Cells left = shared_gaps(node, from, cut), right = shared_gaps(node, cut + 1, to);
      if (up_to_two(cells_minus(left, scarce)) + up_to_two(cells_minus(right, scarce)) < 3)
        continue;
      matching->choices[group] = left;
      matching->lines[group].to = (guint16)cut;
      matching->choices[matching->groups] = right;
      matching->lines[matching->groups].from = (guint16)(cut + 1);
      matching->lines[matching->groups++].to = (guint16)to;
      return TRUE;
    }
  }
  return FALSE;
}

/* A group grows while its lines share `least_shared` gaps. Returns about how many cells are lacking
 * for a pairing, or 0 with its cells in `pairs`. It gives up when more than `slack` must lack. */
static guint pair_groups(const Node *node, int least_shared, guint slack, Cells *pairs) {
  Matching matching;
  Cells last = NO_CELLS, all = NO_CELLS;
  matching.groups = 0;
  for (guint i = 0; i < node->open[ATTACKER].count; i++) {
    Cells gaps = gaps_of(node, node->open[ATTACKER].at[i]), shared = cells_and(last, gaps);
    gboolean joins =
        cells_several(shared) && (least_shared == 2 || cells_count(shared) >= least_shared);
    last = joins ? shared : gaps;
    matching.groups += !joins;
    if (matching.groups <= G_N_ELEMENTS(matching.choices)) {
      matching.choices[matching.groups - 1] = last;
      if (!joins)
        matching.lines[matching.groups - 1].from = (guint16)i;
      matching.lines[matching.groups - 1].to = (guint16)i;
    }
    cells_join(&all, &gaps);
  }
  guint supply = (guint)cells_count(all);
  if (2 * matching.groups > supply + slack)
    return 2 * matching.groups - supply;
  guint shortfall = match_groups(&matching, NO_CELLS);
  while (shortfall && shortfall <= MOST_SPLITS && 2 * matching.groups + 2 <= supply &&
         split_group(&matching, node)) {
    guint left = match_groups(&matching, NO_CELLS);
    if (left >= shortfall)
      return shortfall;
    shortfall = left;
  }
  if (shortfall == 0 && cells_any(cells_and(matching.taken, node->spared)))
    shortfall = match_groups(&matching, node->spared);
  *pairs = matching.taken;
  return shortfall;
}

/* Looks for disjoint pairs of cells, one in each line: the defender answers in the pair. */
static gboolean find_pairing(const Node *node, Cells *pairs) {
  for (int shared = 2; shared <= MAX(2, node->shape->k / 2); shared++)
    if (pair_groups(node, shared, 0, pairs) == 0)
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
