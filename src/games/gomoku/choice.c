#include "games/gomoku/choice.h"

#include "games/gomoku/rules.h"

/* Five cells in a line are worth more the more stones of one player alone they hold. */
static int rate_line(const Position *position, Cell first, Cell direction) {
  static const int own[GOMOKU_LINE] = {1, 14, 120, 1100, 0};
  static const int opposing[GOMOKU_LINE] = {1, 10, 80, 700, 0};
  int counts[2] = {0};
  for (int i = 0; i < GOMOKU_LINE; i++) {
    Cell cell = {first.column + i * direction.column, first.row + i * direction.row};
    Player owner = PLAYER_FIRST;
    if (!gomoku_has_cell(gomoku_settings(position->game), cell))
      return 0;
    if (gomoku_stone_at(position, cell, &owner))
      counts[owner == position->to_move ? 0 : 1]++;
  }
  return counts[1] == 0 ? own[counts[0]] : counts[0] == 0 ? opposing[counts[1]] : 0;
}

static int rate_cell(const Position *position, Cell cell) {
  static const Cell directions[LINES_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  int rating = 0;
  for (int d = 0; d < LINES_DIRECTIONS; d++)
    for (int back = 0; back < GOMOKU_LINE; back++)
      rating += rate_line(
          position,
          (Cell){cell.column - back * directions[d].column, cell.row - back * directions[d].row},
          directions[d]);
  return rating;
}

static Move promising_move(const Position *position) {
  int centre = position->game->width ? position->game->width / 2 : GOMOKU_HOME.row;
  g_autoptr(GArray) moves = position_moves(position);
  Move best = MOVE_NONE;
  int best_rating = -1, best_distance = 0;
  for (guint i = 0; i < moves->len; i++) {
    Cell cell = gomoku_cell(g_array_index(moves, Move, i));
    int rating = rate_cell(position, cell);
    int distance = ABS(cell.column - centre) + ABS(cell.row - centre);
    if (rating > best_rating || (rating == best_rating && distance < best_distance)) {
      best = gomoku_move(cell);
      best_rating = rating;
      best_distance = distance;
    }
  }
  return best;
}

Move gomoku_obvious_move(const Position *position) {
  if (gomoku_count_stones(position) == 0)
    return promising_move(position);
  Move win = gomoku_completing_move(position, position->to_move);
  return win != MOVE_NONE ? win : gomoku_completing_move(position, player_other(position->to_move));
}

Move gomoku_choose(const Position *position, const Solution *solution) {
  Move move = gomoku_obvious_move(position);
  if (move == MOVE_NONE && solution)
    move = solution->best;
  if (move == MOVE_NONE && solution && solution->suggestions->len)
    move = g_array_index(solution->suggestions, Move, 0);
  return move != MOVE_NONE ? move : promising_move(position);
}
