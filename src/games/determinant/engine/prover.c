#include "games/determinant/engine/prover.h"

enum {
  MOST_BETWEEN_POLLS = 128,
  /* With fewer empty cells, a search is over too soon for threads to share it. */
  SHARED_FROM = 9,
  /* With more, the floor is too low to reach any target worth asking about. */
  SURE_WINS_UP_TO = 11,
  ABANDON_ALL = GRID_CELLS + 1,
};

/* The steps of one node that are not refuted yet. */
typedef struct {
  const Node *node;
  NodeKey key;
  Ranking ranking;
  StepSet open;
  StepSet postponed; /* because another thread was busy with them */
  int tried;
  gboolean has_slack; /* whether the floor refutes so many steps that it is worth asking for each */
  gboolean is_last_round;
} Agenda;

gboolean prover_stopped(const Prover *prover) {
  return prover->abandon_below == ABANDON_ALL;
}

static gboolean is_abandoned(const Prover *prover, const Node *node) {
  return node->empties < prover->abandon_below;
}

static gboolean range_answers(ScoreRange range, gint32 target) {
  return range.least >= target || range.most < target;
}

void prover_poll(Prover *prover) {
  Workshop *workshop = prover->workshop;
  if (monitor_poll(workshop->monitor, prover->unreported) || atomic_load(&workshop->dismissed))
    prover->abandon_below = ABANDON_ALL;
  prover->unreported = 0;
  prover->polls++;
  /* Work under a question that another thread has answered is of no use. */
  FOR_EACH_BIT (empties, prover->asking) {
    Question question = prover->questions[empties];
    if (range_answers(bounds_table_look_up(workshop->table, question.key), question.target))
      prover->abandon_below = MAX(prover->abandon_below, empties);
  }
}

/* Polls most often at first, when each look-up in a new table may wait for a huge page. */
static void visit(Prover *prover) {
  if (++prover->unreported > MIN(prover->polls / 64, MOST_BETWEEN_POLLS))
    prover_poll(prover);
}

static NodeKey key_of(const Prover *prover, const Node *node) {
  NodeKey key = node_key(node);
  if (prover->workshop->ignores_symmetry)
    key.placed = node->placed;
  return key;
}

static StepSet steps_of(const Prover *prover, const Node *node) {
  return prover->workshop->ignores_symmetry ? node_steps(node) : node_distinct_steps(node);
}

static void agenda_init(Agenda *agenda, const Prover *prover, const Node *node, NodeKey key) {
  agenda->node = node;
  agenda->key = key;
  agenda->open = steps_of(prover, node);
  agenda->postponed = (StepSet){0};
  agenda->tried = 0;
  agenda->has_slack = FALSE;
  agenda->is_last_round = !prover->workshop->is_shared || node->empties < SHARED_FROM;
  prover->workshop->kernels->rank(node, &agenda->ranking);
}

static Step next_step(const Prover *prover, Agenda *agenda) {
  Step step = prover->workshop->kernels->best(&agenda->ranking, &agenda->open);
  if (step != STEP_NONE || agenda->is_last_round)
    return step;
  agenda->open = agenda->postponed;
  agenda->is_last_round = TRUE;
  return next_step(prover, agenda);
}

/* The board does not show who wrote what. So if a reply refutes a step, then the step refutes
 * that reply played as a step, and one search may strike off many steps. */
static void strike_off(Agenda *agenda, Step step, const StepSet *replies) {
  step_set_remove(&agenda->open, step);
  step_set_subtract(&agenda->open, replies);
  step_set_subtract(&agenda->postponed, replies);
}

/* The mover's worst steps are the ones that the opponent would like to make, so they have the most
 * winning replies. A few such decoys, with no cell or number in common, strike off most steps. */
static void play_decoys(Prover *prover, Agenda *agenda, gint32 target) {
  const Kernels *kernels = prover->workshop->kernels;
  StepSet decoys = steps_of(prover, agenda->node);
  for (int played = 0; played < DECOYS; played++) {
    Step step = kernels->worst(&agenda->ranking, &decoys);
    if (step == STEP_NONE)
      return;
    Node child;
    StepSet replies = {0};
    node_play(&child, agenda->node, step);
    if (!kernels->sure_wins(&child, 1 - target, &replies))
      return;
    if (played == 0)
      agenda->has_slack = 2 * step_set_count(&replies) >= child.empties * child.empties;
    strike_off(agenda, step, &replies);
    for (int number = 0; number < GRID_CELLS; number++)
      decoys.cells[number] &= ~(1U << step_cell(step));
    decoys.cells[step_number(step)] = 0;
  }
}

/* Strikes the step off if it fails. Returns TRUE also if the search was abandoned. */
static gboolean step_wins(Prover *prover, Agenda *agenda, Step step, gint32 target) {
  Node child;
  StepSet replies = {0};
  node_play(&child, agenda->node, step);
  gboolean is_refuted =
      (agenda->has_slack && prover->workshop->kernels->sure_wins(&child, 1 - target, &replies)) ||
      prover_reaches(prover, &child, 1 - target, &replies);
  if (!is_refuted || is_abandoned(prover, &child))
    return TRUE;
  gboolean commutes = !prover->workshop->ignores_commuting;
  strike_off(agenda, step, commutes ? &replies : &(StepSet){0});
  if (++agenda->tried == 1 && child.empties <= SURE_WINS_UP_TO && commutes)
    play_decoys(prover, agenda, target);
  return FALSE;
}

/* The first step of a node usually wins, so all threads go into it together. */
static gboolean step_wins_unless_busy(Prover *prover, Agenda *agenda, Step step, gint32 target) {
  if (agenda->is_last_round || agenda->tried == 0)
    return step_wins(prover, agenda, step, target);
  guint mark = (guint)(node_key_hash(agenda->key) >> 32) + (guint)step * 0x9E3779B9U;
  atomic_uint *busy = &prover->workshop->busy[mark >> (32 - BUSY_BITS)];
  if (atomic_exchange_explicit(busy, mark, memory_order_relaxed) == mark) {
    step_set_remove(&agenda->open, step);
    step_set_add(&agenda->postponed, step);
    return FALSE;
  }
  gboolean wins = step_wins(prover, agenda, step, target);
  atomic_store_explicit(busy, 0, memory_order_relaxed);
  return wins;
}

/* Sets `winner` to an open step that wins, or to STEP_NONE. Returns FALSE instead if the search is
 * abandoned: the prover has stopped, or another thread has settled a question on the way here, or
 * has settled whether this node reaches `watched`. */
static gboolean find_winner(Prover *prover, Agenda *agenda, gint32 target, gint32 watched,
                            Step *winner) {
  int empties = agenda->node->empties;
  if (prover->workshop->is_shared && empties >= SHARED_FROM) {
    prover->questions[empties] = (Question){agenda->key, watched};
    prover->asking |= 1U << empties;
  }
  do
    *winner = next_step(prover, agenda);
  while (*winner != STEP_NONE && !step_wins_unless_busy(prover, agenda, *winner, target));
  prover->asking &= ~(1U << empties);
  gboolean is_complete = prover->abandon_below < empties;
  if (prover->abandon_below == empties)
    prover->abandon_below = 0;
  return is_complete;
}

static gboolean search_reaches(Prover *prover, const Node *node, gint32 target, StepSet *wins) {
  const BoundsTable *table = prover->workshop->table;
  NodeKey key = key_of(prover, node);
  bounds_table_prefetch(table, key);
  while (!is_abandoned(prover, node)) {
    Agenda agenda;
    agenda_init(&agenda, prover, node, key); /* while the table's entry loads */
    ScoreRange known = bounds_table_look_up(table, key);
    if (range_answers(known, target))
      return known.least >= target;
    Step winner = STEP_NONE;
    if (!find_winner(prover, &agenda, target, target, &winner))
      continue;
    if (winner == STEP_NONE) {
      bounds_table_store(table, key, (ScoreRange){-SCORE_INFINITE, target - 1});
      return FALSE;
    }
    bounds_table_store(table, key, (ScoreRange){target, SCORE_INFINITE});
    step_set_add(wins, winner);
    return TRUE;
  }
  return FALSE;
}

gboolean prover_reaches(Prover *prover, const Node *node, gint32 target, StepSet *wins) {
  const Workshop *workshop = prover->workshop;
  if (node->empties < ENDGAME_FEWEST)
    return prover_score(prover, node) >= target;
  visit(prover);
  if (node->empties <= ENDGAME_MOST)
    return workshop->kernels->endgame_wins(workshop->completions, node, target, wins);
  return search_reaches(prover, node, target, wins);
}

static gint32 score_of_step(Prover *prover, const Node *node, Step step) {
  Node child;
  node_play(&child, node, step);
  return -prover_score(prover, &child);
}

static gint32 score_by_trying_all(Prover *prover, const Node *node) {
  gint32 best = node->empties ? -SCORE_INFINITE : 0;
  for (int line = 0; line < GRID_LINES && !node->empties; line++)
    best += node->weights[line];
  FOR_EACH_BIT (number, node->unused)
    FOR_EACH_BIT (cell, node->empty) {
      gint32 score = score_of_step(prover, node, step_of(number, cell));
      best = MAX(best, score);
    }
  return best;
}

static gint32 score_of_endgame(Prover *prover, const Node *node) {
  const Workshop *workshop = prover->workshop;
  Ranking ranking;
  workshop->kernels->rank(node, &ranking);
  StepSet better = steps_of(prover, node);
  gint32 score = 0;
  do {
    score = score_of_step(prover, node, workshop->kernels->best(&ranking, &better));
    better = (StepSet){0};
  } while (workshop->kernels->endgame_wins(workshop->completions, node, score + 1, &better));
  return score;
}

/* Scores the most promising step, and then only the steps that are shown to reach the best so far.
 * Asking for an equal score, and not a greater one, leaves in the table that the others are worse,
 * which the choice of the first best move needs. Where ties turn up, a `lead` of 1 skips them. */
static gint32 score_by_search(Prover *prover, const Node *node) {
  const BoundsTable *table = prover->workshop->table;
  NodeKey key = key_of(prover, node);
  ScoreRange known = bounds_table_look_up(table, key);
  if (known.least == known.most)
    return known.least;
  Agenda agenda;
  agenda_init(&agenda, prover, node, key);
  gint32 best = -SCORE_INFINITE, lead = 0;
  for (Step step = next_step(prover, &agenda); step != STEP_NONE;) {
    gint32 score = score_of_step(prover, node, step);
    if (is_abandoned(prover, node))
      return 0;
    step_set_remove(&agenda.open, step);
    if (score == best)
      lead = 1;
    best = MAX(best, score);
    bounds_table_store(table, key, (ScoreRange){best, SCORE_INFINITE});
    do {
      known = bounds_table_look_up(table, key);
      best = MAX(best, known.least);
      if (best == known.most || is_abandoned(prover, node))
        return best;
    } while (!find_winner(prover, &agenda, best + lead, best + 1, &step));
  }
  bounds_table_store(table, key, (ScoreRange){best, best});
  return best;
}

gint32 prover_score(Prover *prover, const Node *node) {
  if (node->empties > ENDGAME_MOST)
    return score_by_search(prover, node);
  if (node->empties >= ENDGAME_FEWEST)
    return score_of_endgame(prover, node);
  if (node->empties == 4)
    return completions_score_of_four(prover->workshop->completions, node);
  return score_by_trying_all(prover, node);
}
