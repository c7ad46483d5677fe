#include "games/own/editing/pattern-kind.h"

/* 0 for anything but one step. */
static guint way_of(int right, int down) {
  static const guint ways[3][3] = {{WAY_UP_LEFT, WAY_UP, WAY_UP_RIGHT},
                                   {WAY_LEFT, 0, WAY_RIGHT},
                                   {WAY_DOWN_LEFT, WAY_DOWN, WAY_DOWN_RIGHT}};
  return ABS(right) <= 1 && ABS(down) <= 1 ? ways[down + 1][right + 1] : 0;
}

static gboolean is_uniform(const Stamp *stamp) {
  for (guint i = 1; i < stamp->count; i++)
    if (stamp->cells[i].before != stamp->cells->before ||
        stamp->cells[i].after != stamp->cells->after)
      return FALSE;
  return TRUE;
}

/* The cells are in reading order. */
static PatternKind uniform_kind(const Stamp *stamp) {
  const StampCell *cells = stamp->cells;
  int count = (int)stamp->count, left = 0, right = 0;
  PatternKind kind = {PATTERN_CELL, cells->before, cells->after, count};
  if (count == 1)
    return kind;
  kind.ways = way_of(cells[1].right, cells[1].down);
  for (int i = 1; i < count; i++) {
    left = MIN(left, cells[i].right);
    right = MAX(right, cells[i].right);
    if (cells[i].right != i * cells[1].right || cells[i].down != i * cells[1].down)
      kind.ways = 0;
  }
  kind.shape = PATTERN_LINE;
  if (kind.ways)
    return kind;
  kind.length = right - left + 1;
  kind.height = cells[count - 1].down + 1;
  kind.shape = kind.length * kind.height == count                   ? PATTERN_BLOCK
               : kind.length == 2 && kind.height == 2 && count == 3 ? PATTERN_CORNER
                                                                    : PATTERN_OTHER;
  return kind;
}

static PatternKind journey_kind(const Stamp *stamp) {
  const StampCell *from = stamp->cells, *to = from + 1, *over = from + 2;
  if (stamp->count > 3 || from->after != TILE_EMPTY || to->after != from->before ||
      !g_ascii_islower(from->before))
    return (PatternKind){PATTERN_OTHER};
  if (stamp->count == 2 && to->before != TILE_ANY) {
    guint way = way_of(to->right, to->down);
    return (PatternKind){way                              ? PATTERN_STEP
                         : ABS(to->right * to->down) == 2 ? PATTERN_KNIGHT
                                                          : PATTERN_OTHER,
                         from->before, to->before, .ways = way};
  }
  if (stamp->count == 3 && to->before == TILE_EMPTY && g_ascii_islower(over->before) &&
      (over->after == TILE_EMPTY || over->after == TILE_ANY) && to->right == 2 * over->right &&
      to->down == 2 * over->down && way_of(over->right, over->down))
    return (PatternKind){PATTERN_JUMP, from->before, over->before,
                         .ways = way_of(over->right, over->down),
                         .takes = over->after == TILE_EMPTY};
  return (PatternKind){PATTERN_OTHER};
}

static PatternKind loner_kind(const Stamp *stamp, const StampCell *piece) {
  PatternKind kind = {PATTERN_LONER, piece->after};
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++) {
    guint way = way_of(cell->right - piece->right, cell->down - piece->down);
    if (cell != piece && !(way && cell->before == TILE_ANY && cell->after == TILE_HOLE))
      kind.shape = PATTERN_OTHER;
    kind.ways |= way;
  }
  return kind;
}

static PatternKind stamp_kind(const Stamp *stamp) {
  if (is_uniform(stamp))
    return uniform_kind(stamp);
  const StampCell *piece = &stamp->cells[stamp->cells->before == TILE_HOLE];
  const StampCell *hole = &stamp->cells[stamp->cells->before != TILE_HOLE];
  guint way = way_of(hole->right - piece->right, hole->down - piece->down);
  if (stamp->count == 2 && hole->before == TILE_HOLE && piece->after == TILE_ANY &&
      way & WAYS_STRAIGHT)
    return (PatternKind){PATTERN_EDGE, piece->before, .ways = way};
  PatternKind journey = journey_kind(stamp);
  for (guint i = 0; journey.shape == PATTERN_OTHER && i < stamp->count; i++)
    if (stamp->cells[i].before == TILE_EMPTY && g_ascii_islower(stamp->cells[i].after))
      return loner_kind(stamp, &stamp->cells[i]);
  return journey;
}

PatternKind pattern_kind(const Pattern *pattern) {
  PatternKind kind = stamp_kind(pattern->stamps);
  for (guint i = 1; i < pattern->stamp_count; i++) {
    PatternKind turned = stamp_kind(&pattern->stamps[i]);
    kind.ways |= turned.ways;
    if (turned.shape != kind.shape || kind.shape == PATTERN_LONER)
      kind.shape = PATTERN_OTHER;
  }
  if ((kind.shape == PATTERN_CORNER || kind.shape == PATTERN_KNIGHT) &&
      pattern->manner != MANNER_TURNED)
    kind.shape = PATTERN_OTHER;
  return kind;
}
