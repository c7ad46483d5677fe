/* The search behind prover.h: depth first, with zones that strike off the loser's other moves. */
#pragma once

#include "games/gomoku/mnk/kernel-blocking.h"
#include "games/gomoku/mnk/kernel-thread.h"
#include "games/gomoku/mnk/kernel-turn.h"

enum {
  PROBES = 8,           /* the defences that are ranked by how near they come to a pairing */
  SHORTFALL_WEIGHT = 8, /* of a cell that a pairing lacks, in lines without a mark */
};

static MnkVerdict attack(Prover *prover, Node *node, guint depth, Finding *finding);
static MnkVerdict defend(Prover *prover, const Node *node, guint depth, Finding *finding);

static inline MnkVerdict fail_within(Finding *finding, Cells zone) {
  finding->zone.levels[0] = zone;
  finding->cell = MNK_NO_CELL;
  return MNK_NO;
}

static inline void zone_add(Zone *zone, int cell) {
  for (int level = 0; level < ZONE_LEVELS; level++)
    cells_add(&zone->levels[level], cell);
}

/* Extra marks must not complete a line of the defender's, with the help of `moves` of his own. */
static inline void zone_add_defender_lines(Zone *zone, const Node *node, guint moves) {
  Cells spans[ZONE_LEVELS] = {NO_CELLS}, span = NO_CELLS;
  for (guint i = 0; i < node->open[DEFENDER].count; i++) {
    OpenLine open = node->open[DEFENDER].at[i];
    if (open.gaps <= moves + ZONE_LEVELS)
      join_line(&spans[MAX(open.gaps, moves + 1) - moves - 1], node, open);
  }
  for (int level = 0; level < ZONE_LEVELS; level++) {
    cells_join(&span, &spans[level]);
    zone->levels[level] = cells_or(zone->levels[level], cells_and(span, node->empty));
  }
}

static inline MnkVerdict try_attack(Prover *prover, const Node *node, int cell, guint depth,
                                    Finding *finding) {
  guint left = depth == MNK_ANY ? depth : depth - 1;
  Node next;
  node_play(node, ATTACKER, cell, left, &next);
  MnkVerdict verdict = defend(prover, &next, left, finding);
  if (verdict == MNK_YES) {
    zone_add(&finding->zone, cell);
    finding->length++;
    finding->cell = cell;
  }
  return verdict;
}

static inline MnkVerdict try_defence(Prover *prover, const Node *node, int cell, guint depth,
                                     Finding *finding) {
  Node next;
  node_play(node, DEFENDER, cell, MNK_ANY, &next);
  MnkVerdict verdict = attack(prover, &next, depth, finding);
  if (verdict == MNK_NO)
    cells_add(&finding->zone.levels[0], cell);
  finding->cell = cell;
  return verdict;
}

/* Returns whether one of the heaviest defences leaves a pairing. If not, they stay ahead of the
 * rest, and those that come nearest to one go first. */
static gboolean probe_defences(Prover *prover, const Node *node, Turn *turn, Finding *finding) {
  const guint64 head_start = line_weight(0) << 16;
  Cells rest = turn->untried, pairs;
  for (int i = 0; i < PROBES && cells_any(rest); i++) {
    int cell = heaviest_cell(rest, turn->weights);
    cells_remove(&rest, cell);
    Node next = *node;
    cells_remove(&next.empty, cell);
    next.open[ATTACKER] = lines_unblocked(&next, &node->open[ATTACKER], cell);
    prover->budget->work -= NODE_WORK + next.open[ATTACKER].count;
    guint shortfall = pair_groups(&next, 2, HOPELESS_SHORTFALL, &pairs);
    if (shortfall == 0) {
      cells_add(&pairs, cell);
      fail_within(finding, pairs);
      finding->cell = cell;
      return TRUE;
    }
    turn->weights[cell] +=
        head_start - line_weight((guint)node->shape->k) * shortfall * SHORTFALL_WEIGHT;
  }
  return FALSE;
}

static MnkVerdict try_defences(Prover *prover, const Node *node, guint depth, Finding *finding) {
  Cells own = cells_and(node_span(node, DEFENDER, MNK_ANY), node->empty);
  Turn turn;
  turn_begin(&turn, node,
             cells_or(own, cells_and(node_span(node, ATTACKER, MNK_ANY), node->empty)));
  /* With short lines, a defender who has threats of his own gains too little to pay for this. */
  if (is_unlimited(prover, depth) && (node->shape->k > 4 || !cells_any(own)) &&
      probe_defences(prover, node, &turn, finding))
    return MNK_NO;
  Finding all = {.cell = MNK_NO_CELL};
  for (int cell = turn_next(&turn, node); cell != MNK_NO_CELL; cell = turn_next(&turn, node)) {
    MnkVerdict verdict = try_defence(prover, node, cell, depth, finding);
    if (verdict != MNK_YES)
      return verdict;
    /* A move that the zone strikes off uses up one of the extra marks that the zone allows. */
    int used = turn_refute(&turn, node, cell, finding->zone.levels[0]) ? 1 : 0;
    for (int level = 0; level < ZONE_LEVELS; level++)
      cells_join(&all.zone.levels[level],
                 &finding->zone.levels[MIN(level + used, ZONE_LEVELS - 1)]);
    if (used)
      cells_join(&all.zone.levels[ZONE_LEVELS - 1], &own);
    if (finding->length > all.length) {
      all.length = finding->length;
      all.cell = cell;
    }
  }
  for (int level = 0; level < ZONE_LEVELS; level++)
    cells_join(&all.zone.levels[level], &turn.needed);
  *finding = all;
  return MNK_YES;
}

static MnkVerdict defend(Prover *prover, const Node *node, guint depth, Finding *finding) {
  if (!may_visit(prover, node))
    return MNK_UNDECIDED;
  if (cells_any(node->open[DEFENDER].wins)) {
    fail_within(finding, node->empty);
    finding->cell = cells_first(node->open[DEFENDER].wins);
    return MNK_NO;
  }
  if (node->open[ATTACKER].count == 0)
    return fail_within(finding, NO_CELLS);
  Cells threats = node->open[ATTACKER].wins;
  int threat = cells_pop(&threats), second = cells_pop(&threats);
  if (threat == MNK_NO_CELL)
    return try_defences(prover, node, depth, finding);
  if (second == MNK_NO_CELL) {
    MnkVerdict verdict = try_defence(prover, node, threat, depth, finding);
    if (verdict != MNK_YES)
      return verdict;
  } else {
    *finding = (Finding){.length = 1, .cell = threat};
    zone_add(&finding->zone, second);
  }
  zone_add(&finding->zone, threat);
  zone_add_defender_lines(&finding->zone, node, 1);
  return MNK_YES;
}

static MnkVerdict try_attacks(Prover *prover, Node *node, guint depth, Cells moves, Cells forcing,
                              Finding *finding) {
  Turn turn;
  turn_begin(&turn, node, moves);
  Cells zone = NO_CELLS;
  /* The nearer the end of a hunt, the better the weights foretell the move. */
  guint most_quiet = MIN(prover->breadth, 4U << MIN(2 * (depth - 3), 8));
  for (guint quiet = 0;;) {
    if (prover->breadth != MNK_ANY && quiet >= most_quiet)
      turn.untried = cells_and(turn.untried, forcing);
    int cell = turn_next(&turn, node);
    if (cell == MNK_NO_CELL)
      return fail_within(finding, cells_or(zone, turn.needed));
    /* The first move's zone strikes off most of the others, so all threads take it together. */
    atomic_uint *busy = NULL;
    if (cells_any(turn.refuted) && !occupy(prover, node, cell, &busy) && turn_postpone(&turn, cell))
      continue;
    node->spared = turn.untried;
    quiet += !cells_has(&forcing, cell);
    MnkVerdict verdict = try_attack(prover, node, cell, depth, finding);
    vacate(busy);
    if (verdict != MNK_NO)
      return verdict;
    Cells held = is_unlimited(prover, depth) ? finding->zone.levels[0] : node->empty;
    cells_join(&zone, &held);
    turn_refute(&turn, node, cell, held);
  }
}

/* A move that only blocks is of use if the line could be completed in time. A win in three starts
 * in the attacker's own lines, and in two of them if it has to prepare both halves of its fork. */
static Cells moves_in_time(const Node *node, guint depth, Cells gaps, Cells forcing) {
  if (depth == 3)
    return cells_any(forcing) ? gaps : node_crossings(node, 3).twice;
  return cells_or(gaps, cells_and(node_span(node, DEFENDER, depth - 1), node->empty));
}

/* Neither side can win on the spot, and the attacker has no fork. */
static MnkVerdict attack_freely(Prover *prover, Node *node, guint depth, Cells forcing,
                                Finding *finding) {
  Cells spans[] = {node_span(node, ATTACKER, MNK_ANY), node_span(node, DEFENDER, MNK_ANY)};
  Cells gaps = cells_and(spans[ATTACKER], node->empty), pairs;
  if (find_pairing(node, &pairs))
    return fail_within(finding, pairs);
  if (is_potential_low(node))
    return fail_within(finding, gaps);
  Cells live = cells_and(cells_or(spans[ATTACKER], spans[DEFENDER]), node->empty);
  Task task = {{{cells_or(spans[ATTACKER], live), cells_or(spans[DEFENDER], live)}},
               node->open[DEFENDER].count == 0,
               depth,
               prover->task};
  gint64 work = prover->budget->work;
  MnkVerdict verdict;
  do {
    if (recall(prover, &task, finding, &verdict))
      return verdict;
    Cells moves = depth == MNK_ANY ? live : moves_in_time(node, depth, gaps, forcing);
    prover->task = &task;
    verdict = try_attacks(prover, node, depth, moves, forcing, finding);
  } while (leave_task(prover, &task) && verdict == MNK_UNDECIDED);
  if (verdict != MNK_UNDECIDED)
    remember(prover, &task, work - prover->budget->work, verdict, finding);
  return verdict;
}

/* The defender has no lines. A threat whose answer lies in no other line costs nothing. */
static MnkVerdict attack_blocker(Prover *prover, Node *node, guint depth, Finding *finding) {
  Cells lonely = NO_CELLS, pairs = drop_paired_lines(node, &lonely);
  Cells forcing = node_crossings(node, 2).once, free_threat = NO_CELLS;
  for (guint i = 0; depth == MNK_ANY && i < node->open[ATTACKER].count; i++) {
    OpenLine open = node->open[ATTACKER].at[i];
    if (open.gaps == 2 && cells_any(cells_and(gaps_of(node, open), lonely)))
      free_threat = cells_minus(gaps_of(node, open), lonely);
  }
  int cell = cells_first(free_threat);
  MnkVerdict verdict = cell == MNK_NO_CELL ? attack_freely(prover, node, depth, forcing, finding)
                                           : try_attack(prover, node, cell, depth, finding);
  if (verdict == MNK_NO)
    fail_within(finding, cells_or(finding->zone.levels[0], cells_or(pairs, free_threat)));
  return verdict;
}

static MnkVerdict attack_under_threat(Prover *prover, const Node *node, guint depth,
                                      Finding *finding) {
  Cells threats = node->open[DEFENDER].wins, zone = threats;
  if (!cells_several(threats)) {
    MnkVerdict verdict = try_attack(prover, node, cells_first(threats), depth, finding);
    if (verdict != MNK_NO)
      return verdict;
    cells_join(&zone, &finding->zone.levels[0]);
  }
  if (is_unlimited(prover, depth))
    keep_two_gaps(node, &zone);
  return fail_within(finding, zone);
}

static MnkVerdict attack(Prover *prover, Node *node, guint depth, Finding *finding) {
  if (!may_visit(prover, node))
    return MNK_UNDECIDED;
  if (cells_any(node->open[ATTACKER].wins)) {
    *finding = (Finding){.length = 1, .cell = cells_first(node->open[ATTACKER].wins)};
    zone_add(&finding->zone, finding->cell);
    zone_add_defender_lines(&finding->zone, node, 0);
    return MNK_YES;
  }
  if (depth < 2)
    return fail_within(finding, node->empty);
  if (cells_any(node->open[DEFENDER].wins))
    return attack_under_threat(prover, node, depth, finding);
  Crossings threats = node_crossings(node, 2);
  for (int fork = cells_pop(&threats.twice); fork != MNK_NO_CELL;
       fork = cells_pop(&threats.twice)) {
    MnkVerdict verdict = try_attack(prover, node, fork, 2, finding);
    if (verdict != MNK_NO)
      return verdict;
  }
  if (depth == 2 || (prover->breadth == 0 && !cells_any(threats.once)))
    return fail_within(finding, node->empty);
  return node->open[DEFENDER].count ? attack_freely(prover, node, depth, threats.once, finding)
                                    : attack_blocker(prover, node, depth, finding);
}
