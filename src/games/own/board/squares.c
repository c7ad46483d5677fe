#include "games/own/board/squares.h"

#include "figures/kit/marks.h"
#include "figures/kit/tray.h"
#include "figures/verdict-mark.h"
#include "games/own/rules.h"

static void draw_bare_tile(const Grid *grid, Rect box, char tile) {
  Point centre = rect_centre(box);
  if (tile == TILE_FIRST || tile == TILE_SECOND)
    draw_mark(grid, centre, 0.6 * grid->side, tile == TILE_FIRST,
              player_ink(tile == TILE_FIRST ? PLAYER_FIRST : PLAYER_SECOND));
  else if (tile == TILE_HOLE)
    scene_box(grid->scene, box, 0, pen_fill(INK_MUTED));
  else if (tile != TILE_EMPTY)
    scene_circle(grid->scene, centre, 0.36 * grid->side, pen_fill(INK_TEXT));
}

void draw_squares(Scene *scene, const Board *board) {
  const Position *position = board->line->end;
  Tiles tiles = tiles_of(own_rulebook(position->game), own_state(position));
  Area area = {0, 0, tiles.width, tiles.height};
  Grid grid = {scene, board, area, area};
  grid_fit(&grid, 0);
  grid_draw_paper(&grid);
  for (int i = 0; i < tiles.width * tiles.height; i++) {
    Cell cell = grid_cell(&grid, i);
    g_autofree char *name = cell_name(cell);
    scene_name_place(scene, grid_cell_box(&grid, cell), name);
    draw_bare_tile(&grid, grid_cell_box(&grid, cell),
                   tile_at(tiles, cell.column, tiles.height - 1 - cell.row));
  }
  grid_draw_rules(&grid);
  grid_draw_coordinates(&grid);
  g_autoptr(GArray) moves = own_kept_moves(position);
  Tray tray = {(int)moves->len, (const Move *)(gconstpointer)moves->data, .most = 20,
               .longest = "a10+a11"};
  scene->frame = draw_tray(scene, board, &tray, scene->frame);
}
