#include "games/own/engine/sweep.h"

#include <string.h>

#include "games/own/engine/fans.h"

enum { BLOCK = 1024, NO_CELL = -1 };
#define NO_MOVE G_MAXUINT32

typedef struct {
  Box *box;
  Mover *mover, judge; /* the second is for where moves lead */
  const Hull *wanted;
  gboolean lacks_wanted;
  Hull reach; /* the box, and the unfinished positions that moves out of it lead to */
  Rays rays;
  /* Moves without loops are followed for a block of a row at once, and so are the others if they
   * all make fans; else cell by cell. */
  gboolean is_by_rows, has_loops, has_fans;
  Fan *fans;
  guint fan_count;

  gint64 numbers[RULEBOOK_MOST_NUMBERS]; /* of the cell at hand */
  Player side;
  guint32 best; /* the least code that its moves lead to */
  GArray *seen; /* gint64, by Grundy value: 1 + the last cell with a move to it */
  gint64 cell;

  guint32 bests[BLOCK];
  gint32 *inward; /* for each line with moves within the block, the cell of each or NO_CELL */
  guint inward_count;
} Sweep;

/* Where a stretch of moves leads: TRUE and its cells, or else its one code. */
static gboolean follow(Sweep *sweep, const Linear *numbers, gint64 *span, Linear *index,
                       guint32 *code) {
  Evaluation *evaluation = &sweep->judge.evaluation;
  Player next = mover_side(sweep->mover, player_other(sweep->side));
  evaluation_begin(evaluation, *span);
  gboolean is_inside = box_locate(sweep->box, numbers, evaluation, index);
  if (is_inside) {
    index->at += next;
  } else {
    memcpy(mover_numbers(&sweep->judge), numbers, sweep->box->count * sizeof(Linear));
    Fate fate = mover_ending_along(&sweep->judge, next);
    *code = fate == FATE_OPEN ? CODE_NONE : code_of_end(fate, TRUE);
    for (guint i = 0; fate == FATE_OPEN && i < sweep->box->count; i++) {
      hull_include(&sweep->reach, i, numbers[i].at);
      hull_include(&sweep->reach, i, linear_at(numbers[i], evaluation->span - 1));
    }
  }
  *span = evaluation->span;
  return is_inside;
}

static void see_values(Sweep *sweep, Linear index, gint64 count) {
  gint64 *seen = (gint64 *)(gpointer)sweep->seen->data, mark = sweep->cell + 1;
  const guint32 *values = sweep->box->grundy + index.at;
  for (gint64 t = 0; t < count; t++)
    seen[values[index.step * t]] = mark;
  mover_spend(sweep->mover, (guint64)count / 16);
}

static gboolean follow_run(gpointer data, const MoveRun *run) {
  Sweep *sweep = data;
  const Box *box = sweep->box;
  Linear numbers[RULEBOOK_MOST_NUMBERS] = {0}, index = {0};
  if (run->trouble)
    sweep->best = CODE_NONE;
  for (gint64 t = 0, span; t < run->count && sweep->best != CODE_NONE; t += span) {
    for (guint i = 0; i < box->count; i++)
      numbers[i] = (Linear){linear_at(run->numbers[i], t), run->numbers[i].step};
    span = run->count - t;
    guint32 code = CODE_NONE;
    if (follow(sweep, numbers, &span, &index, &code)) {
      gint64 count = index.step ? span : 1;
      code = rays_least(&sweep->rays, box, numbers, index, count);
      if (box->grundy)
        see_values(sweep, index, count);
    } else if (box->grundy) {
      g_array_index(sweep->seen, gint64, 0) = sweep->cell + 1;
    }
    sweep->best = mover_spend(sweep->mover, 1 + (guint64)MIN(span, 1 << 20) / 256)
                      ? MIN(sweep->best, code)
                      : CODE_NONE;
  }
  return sweep->best != CODE_NONE;
}

static void follow_cell(Sweep *sweep) {
  State state = {sweep->numbers, sweep->box->count};
  if (!(sweep->is_by_rows ? mover_visit_loops : mover_visit_runs)(sweep->mover, state, sweep->side,
                                                                  follow_run, sweep))
    sweep->best = CODE_NONE;
  if (!sweep->box->grundy || sweep->best == CODE_NONE)
    return;
  guint32 value = 0;
  while (g_array_index(sweep->seen, gint64, value) == sweep->cell + 1)
    value++;
  sweep->box->grundy[sweep->cell] = value;
  g_array_set_size(sweep->seen, MAX(sweep->seen->len, value + 2));
}

/* Gives the mover the cells of the row from the `t`th on. */
static void stand_along(Sweep *sweep, gint64 t, gint64 span) {
  const Box *box = sweep->box;
  guint along = box->order[box->count - 1];
  gint64 step = box->rises[along] ? -1 : 1;
  for (guint i = 0; i < box->count; i++)
    mover_numbers(sweep->mover)[i] = (Linear){sweep->numbers[i]};
  mover_numbers(sweep->mover)[along] = (Linear){sweep->numbers[along] + step * t, step};
  evaluation_begin(&sweep->mover->evaluation, span);
}

/* A move within the block has to wait until its cell is labelled. */
static void follow_line(Sweep *sweep, const MoveLine *line, Linear block, gint64 count) {
  const guint32 *codes = sweep->box->codes;
  gint64 low = MIN(block.at, linear_at(block, count - 1)), high = low + count - 1;
  gint32 *inward = NULL;
  MoveRun run = {line};
  for (gint64 t = 0, span; t < count; t += span) {
    stand_along(sweep, t, count - t);
    gboolean is_move = mover_try(sweep->mover, &run);
    guint32 code = CODE_NONE, *bests = sweep->bests + t;
    Linear index;
    span = run.count;
    if (!is_move)
      continue;
    if (run.trouble || !follow(sweep, run.numbers, &span, &index, &code)) {
      for (gint64 i = 0; i < span; i++)
        bests[i] = MIN(bests[i], code);
    } else if (MAX(index.at, linear_at(index, span - 1)) < low ||
               MIN(index.at, linear_at(index, span - 1)) > high) {
      for (gint64 i = 0; i < span; i++)
        bests[i] = MIN(bests[i], codes[index.at + index.step * i]);
    } else {
      if (!inward)
        inward = memset(sweep->inward + BLOCK * sweep->inward_count++, NO_CELL,
                        (gsize)count * sizeof(gint32));
      for (gint64 i = 0; i < span; i++)
        inward[t + i] = (gint32)(index.at + index.step * i);
    }
  }
}

/* Whether the loops make fans from the `t`th cell of the block on; `span` ends where that changes.
 */
static gboolean spread_fans(Sweep *sweep, gint64 t, gint64 *span) {
  const Rulebook *book = sweep->mover->book;
  gboolean is_spread = TRUE;
  stand_along(sweep, t, *span);
  sweep->fan_count = 0;
  for (const MoveLine *line = book->moves; is_spread && line < book->moves + book->move_count;
       line++)
    if (line->loop_count)
      is_spread = fan_spread(&sweep->fans[sweep->fan_count++], line, sweep->mover, sweep->box,
                             &sweep->rays);
  *span = sweep->mover->evaluation.span;
  return is_spread;
}

static inline guint32 follow_fans(Sweep *sweep, gint64 t, guint32 best) {
  for (const Fan *fan = sweep->fans; fan < sweep->fans + sweep->fan_count && best != CODE_NONE;
       fan++) {
    gint64 count = fan->count.at + fan->count.step * t;
    if (sweep->mover->is_stopped)
      return CODE_NONE;
    guint32 least =
        ray_least(fan->ray, sweep->box->codes, fan->first.at + fan->first.step * t, count);
    /* Only labels are kept, so without one the whole ray was scanned. */
    if (count >= SHORTEST_RAY && (!fan->ray.kept || least == CODE_NONE))
      mover_spend(sweep->mover, (guint64)count / 8);
    best = MIN(best, least);
  }
  return best;
}

/* The cells of the block from `from` below `to`. */
static void label_cells(Sweep *sweep, Linear block, gint64 from, gint64 to, gboolean is_by_cells) {
  guint32 *codes = sweep->box->codes, stuck = code_of_end(mover_stuck(sweep->mover), FALSE);
  guint along = sweep->box->order[sweep->box->count - 1], inward_count = sweep->inward_count;
  gint64 first = sweep->numbers[along], step = block.step > 0 ? 1 : -1;
  gboolean has_fans = !is_by_cells && sweep->fan_count;
  const gint32 *inward = sweep->inward;
  for (gint64 t = from; t < to; t++) {
    guint32 best = sweep->bests[t];
    for (guint i = 0; i < inward_count; i++) {
      gint32 cell = inward[BLOCK * i + t];
      best = cell == NO_CELL ? best : MIN(best, codes[cell]);
    }
    if (has_fans)
      best = follow_fans(sweep, t - from, best);
    if (is_by_cells && best != CODE_NONE) {
      sweep->numbers[along] = first + step * t;
      sweep->best = best;
      sweep->cell = block.at + block.step * t;
      follow_cell(sweep);
      best = sweep->best;
    }
    codes[block.at + block.step * t] = best == NO_MOVE ? stuck : code_before(best);
    if (best == CODE_NONE && !sweep->lacks_wanted) {
      sweep->numbers[along] = first + step * t;
      sweep->lacks_wanted = hull_holds(sweep->wanted, sweep->box->count, sweep->numbers);
    }
  }
  sweep->numbers[along] = first;
}

static void label_block(Sweep *sweep, Linear block, gint64 count) {
  const Rulebook *book = sweep->mover->book;
  memset(sweep->bests, 0xFF, (gsize)count * sizeof(guint32));
  sweep->inward_count = 0;
  for (guint i = 0; sweep->is_by_rows && i < book->move_count; i++)
    if (book->moves[i].loop_count == 0)
      follow_line(sweep, &book->moves[i], block, count);
  for (gint64 t = 0, span; t < count; t += span) {
    span = count - t;
    gboolean is_by_cells = !sweep->is_by_rows ||
                           (sweep->has_loops && !(sweep->has_fans && spread_fans(sweep, t, &span)));
    label_cells(sweep, block, t, t + span, is_by_cells);
  }
}

static void label_row(Sweep *sweep) {
  Box *box = sweep->box;
  Evaluation *evaluation = &sweep->mover->evaluation;
  guint along = box->order[box->count - 1];
  gint64 length = box->hull.most[along] - box->hull.least[along] + 1;
  gint64 step = box->rises[along] ? -1 : 1, span = 1;
  for (gint64 t = 0; t < length && mover_spend(sweep->mover, 1 + (guint64)span / 16); t += span) {
    sweep->numbers[along] = (step < 0 ? box->hull.most : box->hull.least)[along] + step * t;
    for (sweep->side = PLAYER_FIRST; sweep->side < box->sides; sweep->side++) {
      Linear block = {0};
      stand_along(sweep, 0, box->sides > 1 ? 1 : MIN(length - t, BLOCK));
      box_locate(box, mover_numbers(sweep->mover), evaluation, &block);
      block = (Linear){block.at + sweep->side, step * box->sides};
      Fate fate = mover_ending_along(sweep->mover, sweep->side);
      span = evaluation->span;
      guint32 code = code_of_end(fate, TRUE);
      for (gint64 i = 0; fate != FATE_OPEN && i < span; i++)
        box->codes[block.at + block.step * i] = code;
      if (fate == FATE_OPEN)
        label_block(sweep, block, span);
    }
  }
}

static gboolean next_row(Sweep *sweep) {
  const Box *box = sweep->box;
  for (guint i = box->count - 1; i-- > 0;) {
    guint number = box->order[i];
    gboolean rises = box->rises[number];
    if (sweep->numbers[number] != (rises ? box->hull.least : box->hull.most)[number]) {
      sweep->numbers[number] += rises ? -1 : 1;
      return TRUE;
    }
    sweep->numbers[number] = (rises ? box->hull.most : box->hull.least)[number];
  }
  return FALSE;
}

/* Returns whether a larger box might label more of `wanted`, and then widens `hull` to that. */
static gboolean label_box(Mover *mover, Box *box, const Hull *wanted, gsize memory, Hull *hull) {
  const Rulebook *book = mover->book;
  g_autofree gint32 *inward = g_new(gint32, BLOCK * (book->move_count + 1));
  g_autofree Fan *fans = g_new(Fan, book->move_count + 1);
  g_autoptr(GArray) seen = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(gint64)), 2);
  Sweep sweep = {box,
                 mover,
                 *mover,
                 wanted,
                 .reach = box->hull,
                 .rays = {memory - box_bytes(box)},
                 .is_by_rows = box->sides == 1 && !box->grundy,
                 .has_fans = TRUE,
                 .fans = fans,
                 .seen = seen,
                 .inward = inward};
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    sweep.has_loops |= line->loop_count > 0;
    sweep.has_fans &= !line->loop_count || fan_suits(book, line, box->order[box->count - 1]);
  }
  for (guint i = 0; i < box->count; i++)
    sweep.numbers[i] = (box->rises[i] ? box->hull.most : box->hull.least)[i];
  do
    label_row(&sweep);
  while (!mover->is_stopped && next_row(&sweep));
  rays_clear(&sweep.rays);
  gboolean grows = FALSE;
  for (guint i = 0; i < box->count; i++) {
    gint64 width = hull->most[i] - hull->least[i] + 1;
    gboolean goes_past = sweep.reach.most[i] > hull->most[i];
    grows |= goes_past || sweep.reach.least[i] < hull->least[i];
    hull->least[i] = sweep.reach.least[i];
    if (goes_past)
      hull->most[i] = MIN(hull->most[i], G_MAXINT64 - width) + width;
  }
  return grows && sweep.lacks_wanted && !mover->is_stopped;
}

Box *sweep_box(Mover *mover, const Hull *wanted, gboolean wants_grundy, gsize memory,
               gsize growth_memory) {
  Hull hull = *wanted;
  gboolean may_grow = TRUE;
  for (guint i = 0; i < mover->book->number_count; i++) {
    Drift drift = number_drift(mover->book, i);
    may_grow &= drift != DRIFT_BOTH;
    if (drift != DRIFT_UP && drift != DRIFT_NONE)
      hull.least[i] = MIN(hull.least[i], 0);
  }
  Box *box = box_new(mover, &hull, wants_grundy, memory);
  while (box && label_box(mover, box, wanted, memory, &hull) && may_grow) {
    Box *larger = box_new(mover, &hull, wants_grundy, MIN(memory, growth_memory));
    if (!larger)
      break;
    box_free(box);
    box = larger;
  }
  return box;
}
