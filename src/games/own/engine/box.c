#include "games/own/engine/box.h"

#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

Hull hull_empty(void) {
  Hull hull;
  for (guint i = 0; i < RULEBOOK_MOST_NUMBERS; i++) {
    hull.least[i] = G_MAXINT64;
    hull.most[i] = G_MININT64;
  }
  return hull;
}

void hull_include(Hull *hull, guint number, gint64 value) {
  hull->least[number] = MIN(hull->least[number], value);
  hull->most[number] = MAX(hull->most[number], value);
}

gboolean hull_holds(const Hull *hull, guint count, const gint64 *numbers) {
  for (guint i = 0; i < count; i++)
    if (numbers[i] < hull->least[i] || numbers[i] > hull->most[i])
      return FALSE;
  return TRUE;
}

static Drift effect_drift(const Rulebook *book, const Effect *effect) {
  const Expr *value = effect->value;
  if (value->op < OP_ADD || value->op > OP_POWER || value->left->op != OP_NAME ||
      value->left->value != book->constant_count + effect->number)
    return DRIFT_SET;
  return value->op == OP_ADD || value->op == OP_MULTIPLY || value->op == OP_POWER ? DRIFT_UP
                                                                                  : DRIFT_DOWN;
}

Drift number_drift(const Rulebook *book, guint number) {
  guint drift = DRIFT_NONE;
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (guint i = 0; i < line->effect_count; i++)
      if (line->effects[i].number == number)
        drift |= effect_drift(book, &line->effects[i]);
  return (Drift)MIN(drift, DRIFT_SET);
}

/* Numbers that go one way come first, since a move that changes one leads to a labelled row
 * whatever it does to the others. */
static void choose_order(Box *box, const Rulebook *book) {
  static const int turns[] = {
      [DRIFT_NONE] = 0, [DRIFT_DOWN] = 1, [DRIFT_UP] = 1, [DRIFT_BOTH] = 2, [DRIFT_SET] = 3};
  guint placed = 0;
  for (int turn = 0; turn < 4; turn++)
    for (guint i = 0; i < box->count; i++) {
      Drift drift = number_drift(book, i);
      box->rises[i] = drift == DRIFT_UP;
      if (turns[drift] == turn)
        box->order[placed++] = i;
    }
}

/* Page faults would take as long as the sweep itself. */
guint32 *box_new_table(const Box *box) {
  guint32 *table = g_new0(guint32, box->cells);
#ifdef MADV_HUGEPAGE
  gsize bytes = (gsize)box->cells * sizeof *table, skipped = -(gsize)table % HUGE_PAGE;
  if (bytes >= skipped + HUGE_PAGE)
    madvise((char *)table + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
  return table;
}

Box *box_new(const Mover *mover, const Hull *hull, gboolean wants_grundy, gsize memory) {
  Box box = {mover->book->number_count, .sides = mover->is_partisan ? 2 : 1, .hull = *hull};
  Wide cells = box.sides;
  choose_order(&box, mover->book);
  for (guint i = box.count; i-- > 0;) {
    guint number = box.order[i];
    box.strides[number] = (gint64)cells;
    cells *= (Wide)hull->most[number] - hull->least[number] + 1;
    if (cells > BOX_MOST_CELLS || cells * (wants_grundy ? 2 : 1) > memory / sizeof(guint32))
      return NULL;
  }
  box.cells = (gint64)cells;
  box.codes = box_new_table(&box);
  box.grundy = wants_grundy ? box_new_table(&box) : NULL;
  return g_memdup2(&box, sizeof box);
}

void box_free(Box *box) {
  g_free(box->codes);
  g_free(box->grundy);
  g_free(box);
}

gsize box_bytes(const Box *box) {
  return (gsize)box->cells * (box->grundy ? 2 : 1) * sizeof(guint32);
}

gboolean box_locate(const Box *box, const Linear *numbers, Evaluation *evaluation, Linear *index) {
  for (guint i = 0; i < box->count; i++)
    if (!evaluation_holds(evaluation, (Wide)numbers[i].at - box->hull.least[i], numbers[i].step) ||
        !evaluation_holds(evaluation, (Wide)box->hull.most[i] - numbers[i].at,
                          -(Wide)numbers[i].step))
      return FALSE;
  *index = (Linear){0};
  for (guint i = 0; i < box->count; i++) {
    index->at += (numbers[i].at - box->hull.least[i]) * box->strides[i];
    index->step += evaluation->span > 1 ? numbers[i].step * box->strides[i] : 0;
  }
  return TRUE;
}

Label box_label(const Box *box, State state, Player side) {
  if (!hull_holds(&box->hull, box->count, state.cells))
    return LABEL_UNKNOWN;
  gint64 index = side;
  for (guint i = 0; i < box->count; i++)
    index += (state.cells[i] - box->hull.least[i]) * box->strides[i];
  Label label = code_label(box->codes[index]);
  if (box->grundy && box->codes[index] != CODE_NONE)
    label.grundy = (gint32)box->grundy[index];
  return label;
}
