#include "games/gomoku/engine/frame.h"

enum { ELBOW_ROOM = 12 };

static const Cell directions[DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

/* The most stones of its colour in a window with this stone and none of the other colour. */
static int fullest_window(const Position *position, GomokuStone stone) {
  int most = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int worth[2 * REACH + 1];
    for (int i = -REACH; i <= REACH; i++) {
      Cell cell = {stone.cell.column + i * directions[direction].column,
                   stone.cell.row + i * directions[direction].row};
      Player owner = stone.player;
      gboolean is_taken = gomoku_stone_at(position, cell, &owner);
      worth[i + REACH] = owner == stone.player ? is_taken : -WINDOW;
    }
    for (int start = 0; start <= REACH; start++) {
      int stones = 0;
      for (int i = 0; i < WINDOW; i++)
        stones += worth[start + i];
      most = MAX(most, stones);
    }
  }
  return most;
}

static Cell hottest_cell(const Position *position, const GArray *stones) {
  Cell hottest = GOMOKU_HOME;
  int most = 0;
  for (guint i = 0; i < stones->len; i++) {
    GomokuStone stone = g_array_index(stones, GomokuStone, i);
    int heat = 2 * fullest_window(position, stone) + (stone.player == position->to_move);
    if (heat > most) {
      most = heat;
      hottest = stone.cell;
    }
  }
  return hottest;
}

static gboolean leaves_room(Cell origin, Cell least, Cell most) {
  int near = FIELD_MARGIN + ELBOW_ROOM, far = FIELD_SIDE - 1 - near;
  return least.column - origin.column >= near && least.row - origin.row >= near &&
         most.column - origin.column <= far && most.row - origin.row <= far;
}

static Cell choose_origin(Cell old, const Position *position, const GArray *stones) {
  Cell least = GOMOKU_HOME, most = GOMOKU_HOME;
  gomoku_extent(position, &least, &most);
  if (leaves_room(old, least, most))
    return old;
  Cell centre = {(least.column + most.column) / 2, (least.row + most.row) / 2};
  if (MAX(most.column - least.column, most.row - least.row) > FIELD_PLAY_SIDE - ELBOW_ROOM)
    centre = hottest_cell(position, stones);
  return (Cell){centre.column - FIELD_SIDE / 2, centre.row - FIELD_SIDE / 2};
}

static Spot spot_within(const Frame *frame, SpotBox box, Cell cell) {
  int column = cell.column - frame->origin.column, row = cell.row - frame->origin.row;
  return column >= box.left && column <= box.right && row >= box.bottom && row <= box.top
             ? spot_at(column, row)
             : SPOT_NONE;
}

void frame_lay_out(Frame *frame, const Position *position, const Patterns *patterns, Field *field) {
  const GomokuSettings *settings = gomoku_settings(position->game);
  g_autoptr(GArray) stones = gomoku_stones(position);
  field_reset(field, patterns, settings->size, settings->is_exact);
  frame->origin = field->is_unbounded ? choose_origin(frame->origin, position, stones)
                                      : (Cell){-FIELD_MARGIN, -FIELD_MARGIN};
  frame->is_partial = FALSE;
  for (guint i = 0; i < stones->len; i++) {
    GomokuStone stone = g_array_index(stones, GomokuStone, i);
    Spot spot = spot_within(frame, FIELD_INSIDE, stone.cell);
    if (spot != SPOT_NONE)
      field_set_up(field, spot, stone.player);
    if (spot_box_holds(field->playable, spot))
      continue;
    int stones_there = fullest_window(position, stone);
    field->beyond[stone.player] = MAX(field->beyond[stone.player], stones_there);
    frame->is_partial = TRUE;
  }
}

Spot frame_spot(const Frame *frame, const Field *field, Move move) {
  return spot_within(frame, field->playable, gomoku_cell(move));
}

Move frame_move(const Frame *frame, Spot spot) {
  if (spot == SPOT_NONE)
    return MOVE_NONE;
  return gomoku_move(
      (Cell){frame->origin.column + spot_column(spot), frame->origin.row + spot_row(spot)});
}
