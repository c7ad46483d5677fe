/* One thread of a search: its allowance of work, and what it learns from the table and the others.
 *
 * All threads ask the same question. Each leaves for later the attacks that another is busy with,
 * and drops a position that another has settled. */
#pragma once

#include "games/gomoku/mnk/kernel-node.h"
#include "games/gomoku/mnk/kernel-table.h"
#include "games/gomoku/mnk/prover.h"

enum {
  MOST_PLIES = 200, /* a question that goes deeper stays undecided */
  NODE_WORK = 32,   /* what a node costs beside its lines */
  WORK_PER_POLL = 1 << 16,
  BUSY_BITS = 12,
};

typedef struct {
  atomic_bool is_dismissed;
  /* Hashes of the attacks being searched. A collision changes only the order of the work. */
  atomic_uint busy[1 << BUSY_BITS];
  atomic_bool locks[TABLE_LOCKS];
} Crew;

/* A position on the path that the table may come to know. */
typedef struct Task {
  Key key;
  gboolean is_blocking_only;
  guint depth;
  const struct Task *outer;
} Task;

typedef struct {
  const MnkShape *shape;
  Cells *line_cells;
  OpenLine *lists; /* of the nodes on the path */
  Table table;
  /* Of the question at hand. */
  guint breadth;
  MnkBudget *budget;
  gint64 next_poll;
  guint64 visited;
  Crew *crew;          /* NULL for a thread that works alone */
  const Task *task;    /* the innermost */
  const Task *settled; /* by another thread; the search goes back to it */
} Prover;

/* What comes with a verdict. */
typedef struct {
  Zone zone;
  guint length;
  int cell;
} Finding;

/* Only a failure without limits has a zone. */
static inline gboolean is_unlimited(const Prover *prover, guint depth) {
  return depth == MNK_ANY && prover->breadth == MNK_ANY;
}

static inline gboolean recall(const Prover *prover, const Task *task, Finding *finding,
                              MnkVerdict *verdict) {
  atomic_bool *lock = table_lock(&prover->table, &task->key);
  const Entry *entry = table_find(&prover->table, &task->key, task->is_blocking_only);
  gboolean wins = entry && entry->win_length && entry->win_length <= task->depth;
  gboolean is_known = wins || (entry && entry->failed_depth >= task->depth &&
                               entry->failed_breadth >= prover->breadth);
  *verdict = wins ? MNK_YES : MNK_NO;
  if (is_known)
    *finding = (Finding){entry->zone, entry->win_length, wins ? entry->cell : MNK_NO_CELL};
  table_unlock(lock);
  return is_known;
}

static inline void remember(Prover *prover, const Task *task, gint64 work, MnkVerdict verdict,
                            const Finding *finding) {
  atomic_bool *lock = table_lock(&prover->table, &task->key);
  Entry *entry =
      table_claim(&prover->table, &task->key, task->is_blocking_only, prover->budget->monitor);
  entry->cost = (guint8)MAX(entry->cost, g_bit_storage((gulong)work));
  if (verdict == MNK_YES) {
    entry->zone = finding->zone;
    entry->win_length = (guint8)finding->length;
    entry->cell = (gint16)finding->cell;
  } else {
    entry->failed_depth = (guint8)task->depth;
    entry->failed_breadth = (guint8)prover->breadth;
    if (is_unlimited(prover, task->depth))
      entry->zone.levels[0] = finding->zone.levels[0];
  }
  table_unlock(lock);
}

/* Returns whether another thread has settled it. */
static inline gboolean leave_task(Prover *prover, const Task *task) {
  prover->task = task->outer;
  if (prover->settled != task)
    return FALSE;
  prover->settled = NULL;
  return TRUE;
}

static void prover_poll(Prover *prover) {
  if (monitor_poll(prover->budget->monitor, prover->visited) ||
      (prover->crew && atomic_load(&prover->crew->is_dismissed)))
    prover->budget->work = 0;
  prover->visited = 0;
  prover->next_poll = prover->budget->work - WORK_PER_POLL;
  for (const Task *task = prover->task; prover->crew && task; task = task->outer) {
    Finding finding;
    MnkVerdict verdict;
    if (recall(prover, task, &finding, &verdict))
      prover->settled = task;
  }
}

static inline gboolean may_visit(Prover *prover, const Node *node) {
  prover->visited++;
  prover->budget->work -= NODE_WORK + node->open[ATTACKER].count + node->open[DEFENDER].count;
  if (prover->budget->work < prover->next_poll)
    prover_poll(prover);
  return prover->budget->work > 0 && node->ply < MOST_PLIES && !prover->settled;
}

/* Returns FALSE if another thread is busy with the attack. If not, `busy` is for vacate(). */
static inline gboolean occupy(const Prover *prover, const Node *node, int cell,
                              atomic_uint **busy) {
  if (!prover->crew)
    return TRUE;
  guint mark = (guint)(cells_hash(node->empty, 0) >> 32) + (guint)cell * 0x9E3779B9U;
  atomic_uint *place = &prover->crew->busy[mark >> (32 - BUSY_BITS)];
  if (atomic_exchange_explicit(place, mark, memory_order_relaxed) == mark)
    return FALSE;
  *busy = place;
  return TRUE;
}

static inline void vacate(atomic_uint *busy) {
  if (busy)
    atomic_store_explicit(busy, 0, memory_order_relaxed);
}
