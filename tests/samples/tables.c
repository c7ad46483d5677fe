#include "samples/tables.h"

enum { SIDE = 3, CELLS = SIDE * SIDE };

static void widen(SumBounds *bounds, const int *cells) {
  int sums[SUM_KINDS] = {0};
  for (gsize i = 0; i < SIDE; i++) {
    const int *row = cells + SIDE * i;
    sums[SUM_COLUMNS] += cells[i] * cells[i + SIDE] * cells[i + SIDE + SIDE];
    sums[SUM_ROWS] += row[0] * row[1] * row[2];
  }
  sums[SUM_MARGIN] = sums[SUM_COLUMNS] - sums[SUM_ROWS];
  for (int kind = 0; kind < SUM_KINDS; kind++) {
    bounds->least[kind] = MIN(bounds->least[kind], sums[kind]);
    bounds->most[kind] = MAX(bounds->most[kind], sums[kind]);
  }
}

static void fill(SumBounds *bounds, int *cells, int from, guint used) {
  while (from < CELLS && cells[from])
    from++;
  if (from == CELLS) {
    widen(bounds, cells);
    return;
  }
  for (int number = 1; number <= CELLS; number++)
    if (!(used & 1U << number)) {
      cells[from] = number;
      fill(bounds, cells, from + 1, used | 1U << number);
    }
  cells[from] = 0;
}

SumBounds table_bounds(const Line *line) {
  g_assert_cmpstr(line->game->name, ==, "determinant");
  g_autoptr(GArray) placements = line_placements(line);
  int cells[CELLS] = {0};
  guint used = 0;
  for (guint i = 0; i < placements->len; i++) {
    g_autofree char *name =
        game_move_name(line->game, g_array_index(placements, Placement, i).move, NOTATION_PLAIN);
    int number = 0, cell = 0;
    g_assert_true(notation_read_pair(name, &number, &cell));
    cells[cell - 1] = number;
    used |= 1U << number;
  }
  SumBounds bounds = {{G_MAXINT, G_MAXINT, G_MAXINT}, {G_MININT, G_MININT, G_MININT}};
  fill(&bounds, cells, 0, used);
  return bounds;
}
