#include "games/determinant/engine/node.h"

static int grid_cell(const DeterminantSettings *settings, int table_cell) {
  return table_cell / settings->size * GRID_SIDE + table_cell % settings->size;
}

/* Of equal numbers the last go first, as in the rules. */
static gboolean has_unused_twin_above(const Node *node, int number) {
  const int *numbers = node->settings->numbers;
  return (node->unused >> (number + 1) & 1) && numbers[number + 1] == numbers[number];
}

Step node_step_for(const Node *node, Move move) {
  int number = determinant_move_index(move);
  while (has_unused_twin_above(node, number))
    number++;
  return step_of(number, grid_cell(node->settings, determinant_move_cell(move)));
}

static Node blank_node(const DeterminantSettings *settings) {
  Node node = {.settings = settings, .empties = settings->cells, .mover = PLAYER_FIRST};
  node.unused = (1U << settings->cells) - 1;
  for (int cell = 0; cell < settings->cells; cell++)
    node.empty |= 1U << grid_cell(settings, cell);
  for (int row = 0; row < settings->size; row++) {
    node.weights[row] = -1;
    node.weights[GRID_SIDE + row] = 1;
    node.gaps[row] = node.gaps[GRID_SIDE + row] = settings->size;
  }
  return node;
}

Node node_from_position(const Position *position) {
  Node node = blank_node(determinant_settings(position->game));
  for (int cell = 0; cell < node.settings->cells; cell++) {
    int entry = determinant_state(position)->cells[cell];
    Node before = node;
    if (entry)
      node_play(&node, &before, node_step_for(&before, determinant_move(entry - 1, cell)));
  }
  if (node.mover != position->to_move) {
    node.mover = position->to_move;
    for (int line = 0; line < GRID_LINES; line++)
      node.weights[line] = -node.weights[line];
  }
  return node;
}

/* The cells of every blank line but the first, among the rows or among the columns. */
static guint spare_blank_cells(const Node *node, int first_line) {
  guint blank = 0, cells = 0;
  for (int line = first_line; line < first_line + GRID_SIDE; line++)
    if (node->gaps[line] == node->settings->size && blank++)
      cells |= line_cells(line);
  return cells;
}

StepSet node_steps(const Node *node) {
  StepSet steps = {0};
  FOR_EACH_BIT (number, node->unused)
    steps.cells[number] = node->empty;
  return steps;
}

StepSet node_distinct_steps(const Node *node) {
  StepSet steps = {0};
  guint cells = node->empty & ~spare_blank_cells(node, 0) & ~spare_blank_cells(node, GRID_SIDE);
  FOR_EACH_BIT (number, node->unused)
    steps.cells[number] = has_unused_twin_above(node, number) ? 0 : cells;
  return steps;
}

/* Renames the rows, and the columns, in the order in which the ascending numbers first meet them.
 */
NodeKey node_key(const Node *node) {
  NodeKey key = {.rest = (guint32)node->empties << 17 | (guint32)node->mover << 16 | node->unused};
  guint names[GRID_LINES] = {0}, rows = 0, columns = 0; /* names count from 1 */
  FOR_EACH_BIT (number, ((1U << node->settings->cells) - 1) & ~node->unused) {
    int cell = (int)(node->placed >> 4 * number & 15);
    guint *row = &names[cell_row(cell)], *column = &names[cell_column(cell)];
    guint is_new_row = *row == 0, is_new_column = *column == 0;
    rows += is_new_row;
    columns += is_new_column;
    *row += is_new_row * rows;
    *column += is_new_column * columns;
    key.placed |= (guint64)((*row - 1) * GRID_SIDE + *column - 1) << 4 * number;
  }
  return key;
}
