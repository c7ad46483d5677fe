/* The functions of an MnkProverClass. */
#pragma once

#include "games/gomoku/mnk/kernel-search.h"
#include "solve/team.h"

enum { WORK_PER_ENTRY = 256 }; /* few searches fill the table faster */

static Node root_node(Prover *prover, const MnkBoard *board, MnkQuestion question) {
  const MnkShape *shape = prover->shape;
  if (!prover->lists)
    prover->lists = g_new(OpenLine, (gsize)(MOST_PLIES + 2) * 2 * shape->line_count);
  Node node = {shape, prover->line_cells, .spare = prover->lists,
               .symmetries = mnk_board_symmetries(shape, board)};
  for (int cell = 0; cell < shape->cells; cell++)
    if (board->marks[cell] == MARK_NONE)
      cells_add(&node.empty, cell);
  node_list_lines(&node, ATTACKER, board, question.attacker, question.depth);
  if (!question.is_blocking_only)
    node_list_lines(&node, DEFENDER, board, player_other(question.attacker), MNK_ANY);
  return node;
}

static MnkAnswer search(Prover *prover, const MnkBoard *board, MnkQuestion question,
                        MnkBudget *budget) {
  Finding finding = {.cell = MNK_NO_CELL};
  prover->breadth = question.breadth;
  prover->budget = budget;
  prover->next_poll = budget->work - WORK_PER_POLL;
  budget->work -= 2 * (gint64)prover->shape->line_count;
  Node node = root_node(prover, board, question);
  MnkVerdict verdict = board->to_move == question.attacker
                           ? attack(prover, &node, question.depth, &finding)
                           : defend(prover, &node, question.depth, &finding);
  prover_poll(prover);
  return (MnkAnswer){verdict, finding.length, finding.cell};
}

typedef struct {
  _Alignas(128) Prover prover; /* so that no two threads write to one line of the cache */
  const MnkBoard *board;
  MnkQuestion question;
  MnkBudget budget;
  MnkAnswer answer;
} Hand;

/* The first to have an answer, or to have spent its allowance, ends the work of all. */
static void *run_hand(void *data) {
  Hand *hand = data;
  hand->answer = search(&hand->prover, hand->board, hand->question, &hand->budget);
  atomic_store(&hand->prover.crew->is_dismissed, TRUE);
  g_free(hand->prover.lists);
  return NULL;
}

static MnkAnswer search_together(Prover *prover, const MnkBoard *board, MnkQuestion question,
                                 MnkBudget *budget) {
  Table *table = &prover->table;
  guint count = budget->helpers + 1;
  guint64 wanted = 2 * (table->used + (guint64)budget->work / WORK_PER_ENTRY * count);
  while (table->size < MIN(wanted + 1, table->most_size))
    table_grow(table, budget->monitor);
  g_autofree Crew *crew = g_new0(Crew, 1);
  Hand *hands = g_aligned_alloc(count, sizeof(Hand), G_ALIGNOF(Hand));
  Prover fresh = {prover->shape, prover->line_cells, .crew = crew,
                  .table = {table->entries, table->size, table->size, .locks = crew->locks}};
  for (guint i = 0; i < count; i++)
    hands[i] = (Hand){fresh, board, question, *budget};
  Team *team = team_start(count, run_hand, hands, sizeof(Hand));
  run_hand(&hands[0]);
  guint started = team_join(team);
  const Hand *best = hands;
  for (guint i = 0; i < started; i++) {
    table->used += hands[i].prover.table.used;
    if (best->answer.verdict == MNK_UNDECIDED)
      best = &hands[i];
  }
  MnkAnswer answer = best->answer;
  budget->work = best->budget.work;
  g_aligned_free(hands);
  return answer;
}

static MnkAnswer prover_ask(gpointer state, const MnkBoard *board, MnkQuestion question,
                            MnkBudget *budget) {
  if (budget->work <= 0)
    return (MnkAnswer){MNK_UNDECIDED, 0, MNK_NO_CELL};
  return (budget->helpers ? search_together : search)(state, board, question, budget);
}

static guint prover_suggest(gpointer state, const MnkBoard *board, int *cells, guint most) {
  Node node = root_node(state, board, (MnkQuestion){board->to_move, MNK_ANY, MNK_ANY});
  Cells moves = cells_any(node.open[ATTACKER].wins)   ? node.open[ATTACKER].wins
                : cells_any(node.open[DEFENDER].wins) ? node.open[DEFENDER].wins
                                                      : node.empty;
  guint64 weights[MOST_CELLS];
  weigh_cells(&node, weights);
  guint count = 0;
  for (; count < most && cells_any(moves); count++) {
    cells[count] = heaviest_cell(moves, weights);
    cells_remove(&moves, cells[count]);
  }
  return count;
}

static gpointer prover_new(const MnkShape *shape, gsize memory) {
  Prover *prover = g_new0(Prover, 1);
  prover->shape = shape;
  prover->line_cells = g_new0(Cells, shape->line_count);
  for (guint i = 0; i < shape->line_count; i++)
    for (int j = 0; j < shape->k; j++)
      cells_add(&prover->line_cells[i], shape->lines[i].first + j * shape->lines[i].step);
  gsize lists = (gsize)(MOST_PLIES + 2) * 2 * shape->line_count * sizeof(OpenLine);
  table_init(&prover->table, memory - MIN(lists, memory / 2));
  return prover;
}

static void prover_free(gpointer state) {
  Prover *prover = state;
  g_free(prover->table.entries);
  g_free(prover->lists);
  g_free(prover->line_cells);
  g_free(prover);
}
