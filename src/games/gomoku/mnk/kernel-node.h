/* A position as the search sees it: the lines that each side can still complete. */
#pragma once

#include "games/gomoku/mnk/kernel-cells.h"

typedef enum { ATTACKER, DEFENDER } Side;

/* A line without the other side's marks. */
typedef struct {
  guint16 line;
  guint16 gaps; /* its empty cells */
} OpenLine;

typedef struct {
  OpenLine *at;
  guint count;
  Cells wins; /* the cells that complete one */
} OpenLines;

typedef struct {
  const MnkShape *shape;
  const Cells *line_cells;
  Cells empty;
  Cells spared;      /* the fewer of these a pairing takes, the more moves it strikes off */
  OpenLines open[2]; /* by Side */
  OpenLine *spare;   /* where the lists of a later node may go */
  guint symmetries;  /* as from mnk_board_symmetries(), but some may be missing */
  guint ply;
} Node;

static inline Cells gaps_of(const Node *node, OpenLine open) {
  return cells_and(node->line_cells[open.line], node->empty);
}

/* On a large board a line touches few of the words. */
static inline void join_line(Cells *to, const Node *node, OpenLine open) {
  MnkLine line = node->shape->lines[open.line];
  guint last = word_of(line.first + (node->shape->k - 1) * line.step);
  for (guint i = word_of(line.first); i <= last; i++)
    to->words[i] |= node->line_cells[open.line].words[i];
}

static inline gboolean gaps_within(const Node *node, OpenLine inner, OpenLine outer) {
  return inner.gaps <= outer.gaps &&
         !cells_any(cells_minus(gaps_of(node, inner), node->line_cells[outer.line]));
}

/* A line whose gaps include all those of another can never be completed first, and is left out.
 * Such lines lie in one row, so they are neighbours in the list. */
static inline void append_open(const Node *node, OpenLines *lines, OpenLine open) {
  if (lines->count && gaps_within(node, lines->at[lines->count - 1], open))
    return;
  while (lines->count && gaps_within(node, open, lines->at[lines->count - 1]))
    lines->count--;
  lines->at[lines->count++] = open;
  if (open.gaps == 1)
    lines->wins = cells_or(lines->wins, gaps_of(node, open));
}

static inline void node_list_lines(Node *node, Side side, const MnkBoard *board, Player owner,
                                   guint most_gaps) {
  const MnkShape *shape = node->shape;
  OpenLines lines = {node->spare};
  for (guint i = 0; i < shape->line_count; i++) {
    guint gaps = 0, own = 0;
    for (int j = 0; j < shape->k; j++) {
      guint mark = board->marks[shape->lines[i].first + j * shape->lines[i].step];
      gaps += mark == MARK_NONE;
      own += mark == owner;
    }
    if (gaps + own == (guint)shape->k && gaps <= most_gaps)
      append_open(node, &lines, (OpenLine){(guint16)i, (guint16)gaps});
  }
  node->open[side] = lines;
  node->spare += lines.count;
}

static inline OpenLines lines_advanced(const Node *next, const OpenLines *from, int cell,
                                       guint most_gaps) {
  OpenLines lines = {next->spare, 0, from->wins};
  gboolean follows_change = FALSE;
  for (guint i = 0; i < from->count; i++) {
    OpenLine open = from->at[i];
    gboolean is_changed = cells_has(&next->line_cells[open.line], cell);
    open.gaps -= is_changed;
    if (open.gaps > most_gaps)
      continue;
    if (is_changed || follows_change) {
      guint before = lines.count;
      append_open(next, &lines, open);
      follows_change = is_changed || lines.count == before;
    } else {
      lines.at[lines.count++] = open;
    }
  }
  return lines;
}

static inline OpenLines lines_unblocked(const Node *next, const OpenLines *from, int cell) {
  OpenLines lines = {next->spare, 0, cells_and(from->wins, next->empty)};
  for (guint i = 0; i < from->count; i++) {
    lines.at[lines.count] = from->at[i];
    lines.count += !cells_has(&next->line_cells[from->at[i].line], cell);
  }
  return lines;
}

/* The move must not complete a line. The mover's lines with more than `most_gaps` are dropped. */
static inline void node_play(const Node *node, Side side, int cell, guint most_gaps, Node *next) {
  *next = *node;
  next->ply++;
  cells_remove(&next->empty, cell);
  next->open[side] = lines_advanced(next, &node->open[side], cell, most_gaps);
  next->spare += next->open[side].count;
  next->open[!side] = lines_unblocked(next, &node->open[!side], cell);
  next->spare += next->open[!side].count;
  for (guint symmetry = 1; next->symmetries >> symmetry; symmetry++)
    if (node->shape->images[symmetry][cell] != cell)
      next->symmetries &= ~(1U << symmetry);
}

/* All cells, marked or not, of a side's lines with no more than so many gaps. */
static inline Cells node_span(const Node *node, Side side, guint most_gaps) {
  Cells span = NO_CELLS;
  const OpenLines *lines = &node->open[side];
  for (guint i = 0; i < lines->count; i++)
    if (lines->at[i].gaps <= most_gaps)
      join_line(&span, node, lines->at[i]);
  return span;
}

/* The gaps that lie in one of the attacker's lines at least, and those that lie in two. */
typedef struct {
  Cells once, twice;
} Crossings;

static inline Crossings node_crossings(const Node *node, guint most_gaps) {
  Crossings found = {NO_CELLS, NO_CELLS};
  const OpenLines *lines = &node->open[ATTACKER];
  for (guint i = 0; i < lines->count; i++)
    if (lines->at[i].gaps <= most_gaps) {
      Cells gaps = gaps_of(node, lines->at[i]);
      found.twice = cells_or(found.twice, cells_and(found.once, gaps));
      found.once = cells_or(found.once, gaps);
    }
  return found;
}

/* The cells that lie in every open line through this one, and so are as good for either side. */
static inline Cells node_betters(const Node *node, int cell) {
  Cells betters = node->empty;
  for (int side = ATTACKER; side <= DEFENDER; side++)
    for (guint i = 0; i < node->open[side].count; i++) {
      const Cells *line = &node->line_cells[node->open[side].at[i].line];
      if (cells_has(line, cell) && !cells_several(betters = cells_and(betters, *line)))
        return betters;
    }
  return betters;
}

/* A line's weight halves with each gap. */
static inline guint64 line_weight(guint gaps) {
  return (guint64)MNK_MOST_CENTRALITY << (CELL_NAME_MOST_SIDE - gaps);
}

static inline void add_weights(const Node *node, Side side, guint factor, guint64 *weights) {
  for (guint i = 0; i < node->open[side].count; i++) {
    OpenLine open = node->open[side].at[i];
    guint64 weight = factor * line_weight(open.gaps);
    if (CELL_WORDS == 1) {
      for (Cells gaps = gaps_of(node, open); cells_any(gaps);)
        weights[cells_pop(&gaps)] += weight;
    } else {
      MnkLine line = node->shape->lines[open.line];
      for (int j = 0; j < node->shape->k; j++)
        weights[line.first + j * line.step] += weight;
    }
  }
}

static inline int heaviest_cell(Cells cells, const guint64 *weights) {
  int best = cells_pop(&cells);
  for (int cell = cells_pop(&cells); cell != MNK_NO_CELL; cell = cells_pop(&cells))
    if (weights[cell] > weights[best])
      best = cell;
  return best;
}
