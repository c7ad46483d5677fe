#include "figures/area.h"

#include "game/cell-name.h"

Area area_union(Area a, Area b) {
  int column = MIN(a.column, b.column), row = MIN(a.row, b.row);
  return (Area){column, row, MAX(a.column + a.columns, b.column + b.columns) - column,
                MAX(a.row + a.rows, b.row + b.rows) - row};
}

Area area_grow(Area area, int by) {
  return area_resize(area, area.columns + 2 * by, area.rows + 2 * by);
}

Area area_resize(Area area, int columns, int rows) {
  return (Area){area.column - (columns - area.columns) / 2, area.row - (rows - area.rows) / 2,
                columns, rows};
}

Area area_reach(Area area, Area wanted) {
  area.column = MIN(MAX(area.column, wanted.column + wanted.columns - area.columns), wanted.column);
  area.row = MIN(MAX(area.row, wanted.row + wanted.rows - area.rows), wanted.row);
  return area;
}

Area area_on_board(Area area, const Game *game) {
  if (game->width == 0)
    return area;
  int columns = MIN(area.columns, game->width), rows = MIN(area.rows, game->height);
  return (Area){CLAMP(area.column, 0, game->width - columns),
                CLAMP(area.row, 0, game->height - rows), columns, rows};
}

char *area_column_name(int column) {
  return column >= 0 && column < CELL_NAME_MOST_SIDE ? g_strdup_printf("%c", 'a' + column)
                                                     : notation_number(column + 1);
}
