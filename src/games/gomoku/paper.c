#include "games/gomoku/figure.h"
#include "record/markup.h"

enum {
  HOME_SPAN = 15,
  HOME_MARGIN = 3,
  MOST_HOME_SPAN = 31,
  LEAST_PLAY = 3,
  MOST_CROP = 80,
};

static Area area_of_cell(Cell cell) {
  return (Area){cell.column, cell.row, 1, 1};
}

Area paper_locate(const Game *game, Move move) {
  return area_of_cell(gomoku_cell(move));
}

static gboolean find_play(const Position *position, Area *play) {
  Cell least, most;
  if (!gomoku_extent(position, &least, &most))
    return FALSE;
  *play = area_union(area_of_cell(least), area_of_cell(most));
  return TRUE;
}

/* For stones that lie too far apart to be shown together. */
static Area around_last_stone(const Line *line, int span) {
  g_autoptr(GArray) stones = gomoku_stones(line->end);
  Move last = line_last_move(line);
  Cell cell = last == MOVE_NONE ? g_array_index(stones, GomokuStone, stones->len - 1).cell
                                : gomoku_cell(last);
  return area_resize(area_of_cell(cell), span, span);
}

Area paper_home(const Line *line) {
  const Game *game = line->game;
  Area start = area_resize(area_of_cell(GOMOKU_HOME), HOME_SPAN, HOME_SPAN), play;
  if (game->width > 0)
    return (Area){0, 0, game->width, game->height};
  if (!find_play(line->end, &play))
    return start;
  play = area_grow(play, HOME_MARGIN);
  if (area_span(area_union(start, play)) <= MOST_HOME_SPAN)
    return area_union(start, play);
  if (area_span(play) <= MOST_HOME_SPAN)
    return area_resize(play, MAX(play.columns, HOME_SPAN), MAX(play.rows, HOME_SPAN));
  return around_last_stone(line, HOME_SPAN);
}

static Area with_marks(Area area, const Board *board) {
  g_autoptr(GArray) marks = board->marked ? node_marks(board->marked) : NULL;
  for (guint i = 0; marks && i < marks->len; i++) {
    const NodeMark *mark = &g_array_index(marks, NodeMark, i);
    for (int end = 0; end <= (mark->kind == MARK_ARROW); end++) {
      Move move = game_read_move(board->line->game, end ? mark->label : mark->place, NULL);
      if (move != MOVE_NONE)
        area = area_union(area, paper_locate(board->line->game, move));
    }
  }
  return area;
}

Area paper_crop(const Board *board, int margin) {
  const Line *line = board->line;
  Area area;
  if (!find_play(line->end, &area))
    return paper_home(line);
  area = area_grow(with_marks(area, board), margin);
  if (board->solution && board->solution->best != MOVE_NONE)
    area = area_union(area, paper_locate(line->game, board->solution->best));
  if (area_span(area) > MOST_CROP)
    return around_last_stone(line, MOST_HOME_SPAN);
  /* A figure is printed at a given width, so a narrow one would come out huge. */
  int rows = MAX(area.rows, LEAST_PLAY + 2 * margin);
  return area_on_board(area_resize(area, MAX(area.columns, rows), rows), line->game);
}
