#include "games/stones/figure.h"

#include <math.h>

#include "base/i18n.h"
#include "figures/plates/plate.h"
#include "figures/verdict-mark.h"
#include "games/stones/rules.h"

#define CAPTION_HEIGHT 46.0
#define MOST_PITCH 64.0
/* Of the pitch: how far one row lies above another. */
#define ROW_RISE 0.7

enum { MOST_HEAPS_IN_ROW = 5, PILE_BASE = 13, PEBBLE_CORNERS = 6 };

/* Every heap is a pyramid that is taken from the top, in pebbles of one size. */
typedef struct {
  int columns, rows;
  int capacity; /* a heap of more stones is drawn as a pile */
  double pitch, cell_width, cell_height;
} Layout;

typedef struct {
  Scene *scene;
  const Board *board;
  const StonesSettings *settings;
  Layout layout;
} Drawing;

static int pyramid_base(int stones) {
  int base = 1;
  while (base * (base + 1) / 2 < stones)
    base++;
  return base;
}

static Layout layout_of(const StonesSettings *settings) {
  int rows = settings->heap_count > MOST_HEAPS_IN_ROW ? 2 : 1;
  int columns = (settings->heap_count + rows - 1) / rows;
  int widest = columns == 1 ? 10 : columns == 2 ? 7 : columns == 3 ? 5 : 4;
  int capacity = widest * (widest + 1) / 2;
  int base = pyramid_base(MIN(settings->largest_heap, capacity));
  double width = BOARD_WIDTH / columns;
  double pitch = MIN(MIN(0.82 * width, 400) / base, MOST_PITCH);
  double height = pitch * (1 + (base - 1) * ROW_RISE) + CAPTION_HEIGHT + 6;
  return (Layout){columns, rows, capacity, pitch, width, height};
}

/* From −1 to 1, and always the same for a seed, so that a pebble keeps its shape. */
static double jitter(int seed, int part) {
  guint32 bits = ((guint32)seed * 31 + (guint32)part + 1) * 2654435761U;
  bits = (bits ^ bits >> 15) * 2246822519U;
  return (bits >> 16) / 32767.5 - 1;
}

/* A closed smooth curve through the corners of a dented, tilted ellipse. */
static void draw_outline(Scene *scene, Point centre, double width, int seed, Pen pen) {
  Point corners[PEBBLE_CORNERS], path[3 * PEBBLE_CORNERS + 1];
  double tilt = 0.22 * jitter(seed, PEBBLE_CORNERS);
  for (int i = 0; i < PEBBLE_CORNERS; i++) {
    double angle = 2 * G_PI * i / PEBBLE_CORNERS, reach = width * (0.47 + 0.03 * jitter(seed, i));
    double x = reach * cos(angle), y = 0.78 * reach * sin(angle);
    corners[i] =
        (Point){centre.x + x * cos(tilt) - y * sin(tilt), centre.y + x * sin(tilt) + y * cos(tilt)};
  }
  Point *next = path;
  *next++ = corners[0];
  for (int i = 0; i < PEBBLE_CORNERS; i++) {
    Point before = corners[(i + PEBBLE_CORNERS - 1) % PEBBLE_CORNERS], from = corners[i];
    Point to = corners[(i + 1) % PEBBLE_CORNERS], after = corners[(i + 2) % PEBBLE_CORNERS];
    *next++ = (Point){from.x + 0.21 * (to.x - before.x), from.y + 0.21 * (to.y - before.y)};
    *next++ = (Point){to.x - 0.21 * (after.x - from.x), to.y - 0.21 * (after.y - from.y)};
    *next++ = to;
  }
  scene_path(scene, SHAPE_CURVE, path, G_N_ELEMENTS(path), pen);
}

static void draw_pebble(Scene *scene, Point centre, double width, int seed) {
  double x = centre.x, y = centre.y;
  Point gleam[] = {{x - 0.3 * width, y - 0.06 * width},
                   {x - 0.27 * width, y - 0.17 * width},
                   {x - 0.18 * width, y - 0.23 * width},
                   {x - 0.07 * width, y - 0.24 * width}};
  Ink body = jitter(seed, PEBBLE_CORNERS + 1) > 0.2 ? INK_FAINT : INK_RULE;
  draw_outline(scene, centre, width, seed, (Pen){body, INK_MUTED, MIN(0.04 * width, 1.4)});
  scene_path(scene, SHAPE_CURVE, gleam, G_N_ELEMENTS(gleam), pen_line(INK_ON_ACCENT, 0.03 * width));
}

/* The stone down to which a legal move takes. It bears the number taken, and the value. */
static void draw_move_pebble(const Drawing *drawing, Point centre, int seed, Move move,
                             gboolean previewed) {
  const Board *board = drawing->board;
  double width = drawing->layout.pitch;
  Winner winner = board_result_of(board, move).winner;
  Ink ink = winner == WINNER_UNKNOWN ? INK_TEXT : winner_ink(winner);
  Ink body = winner == WINNER_UNKNOWN ? INK_PAPER : winner_ground(winner).fill;
  draw_outline(drawing->scene, centre, width, seed,
               previewed ? (Pen){body, INK_ACCENT, 3} : (Pen){body, ink, 1.4});
  TextStyle style = {MAX(0.33 * width, 13), ink, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = 0.6 * width};
  scene_printf(drawing->scene, (Point){centre.x, centre.y - (board->solution ? 0.09 * width : 0)},
               style, "%d", stones_move_take(move));
  if (board->solution)
    draw_winner_symbol(drawing->scene, (Point){centre.x, centre.y + 0.19 * width}, 0.17 * width,
                       winner, board->solving);
}

static Point stone_centre(Point foot, double pitch, int base, int stone) {
  int row = 0;
  for (; stone >= base - row; row++)
    stone -= base - row;
  return (Point){foot.x + (stone - (base - row - 1) / 2.0) * pitch,
                 foot.y - (0.38 + row * ROW_RISE) * pitch};
}

static int taken_from(int heap, Move move) {
  return move != MOVE_NONE && stones_move_heap(move) == heap ? stones_move_take(move) : 0;
}

static void draw_stones(const Drawing *drawing, Point foot, int heap) {
  const Board *board = drawing->board;
  const Position *position = board->line->end;
  int size = stones_heaps(position)[heap], previewed = taken_from(heap, board->preview);
  int places = MIN(drawing->settings->heaps[heap], drawing->layout.capacity);
  int gone = MIN(size + taken_from(heap, line_last_move(board->line)), places);
  double pitch = drawing->layout.pitch;
  Pen trace = {
      .stroke = player_ghost(player_other(position->to_move)), .width = 1.4, .dashed = TRUE};
  for (int stone = gone - 1; stone >= 0; stone--) {
    Point centre = stone_centre(foot, pitch, pyramid_base(places), stone);
    int seed = heap * drawing->layout.capacity + stone, take = size - stone;
    Move move = stones_move(heap, MAX(take, 0));
    if (take <= 0) {
      draw_outline(drawing->scene, centre, 0.92 * pitch, seed, trace);
    } else if ((board->interactive || board->solution) &&
               position_check_move(position, move, NULL)) {
      draw_move_pebble(drawing, centre, seed, move, take <= previewed);
      stones_move_target(drawing->scene, board, rect_around(centre, pitch, ROW_RISE * pitch),
                         0.35 * pitch, move);
    } else {
      draw_pebble(drawing->scene, centre, pitch, seed);
      if (take <= previewed)
        draw_outline(drawing->scene, centre, pitch, seed, pen_line(INK_ACCENT, 3));
    }
  }
}

/* Too many to count by eye: a mound of small pebbles. */
static void draw_pile(const Drawing *drawing, Point foot, int heap) {
  int base = drawing->layout.columns == 1 ? PILE_BASE : PILE_BASE - 5, seed = heap * 100;
  double pitch = pyramid_base(drawing->layout.capacity) * drawing->layout.pitch / (base + 0.6);
  for (int row = base - 3; row >= 0; row--) {
    for (int i = 0; i < base - row; i++, seed++) {
      Point centre = {foot.x + (i - (base - row - 1) / 2.0 + 0.12 * jitter(seed, 8)) * pitch,
                      foot.y - (0.44 + row * (0.62 + 0.012 * jitter(seed, 9))) * pitch};
      draw_pebble(drawing->scene, centre, 1.18 * pitch, seed);
    }
  }
}

static void draw_caption(const Drawing *drawing, Point foot, int heap) {
  const Board *board = drawing->board;
  int size = stones_heaps(board->line->end)[heap], previewed = taken_from(heap, board->preview);
  double room = drawing->layout.cell_width - 14;
  gboolean alone = drawing->settings->heap_count == 1;
  g_autofree char *count =
      previewed ? g_strdup_printf("%d → %d", size, size - previewed)
      : alone   ? g_strdup_printf(ngettext("%d stone", "%d stones", (gulong)size), size)
                : g_strdup_printf("%d", size);
  TextStyle style = {20, previewed ? INK_ACCENT : INK_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE,
                     .room = room};
  scene_text(drawing->scene, (Point){foot.x, foot.y + (alone ? 26 : 20)}, style, count);
  if (!alone)
    scene_printf(drawing->scene, (Point){foot.x, foot.y + 39},
                 (TextStyle){13, INK_MUTED, .align = ALIGN_CENTRE, .room = room}, _("Heap %d"),
                 heap + 1);
}

static void draw_heap(const Drawing *drawing, int heap) {
  const Layout *layout = &drawing->layout;
  int column = heap % layout->columns, row = heap / layout->columns;
  Rect cell = {column * layout->cell_width, row * layout->cell_height, layout->cell_width,
               layout->cell_height};
  Point foot = {rect_centre(cell).x, rect_bottom(cell) - CAPTION_HEIGHT};
  int base = pyramid_base(MIN(drawing->settings->largest_heap, layout->capacity));
  double ground = MIN((base + 0.8) * layout->pitch, 0.88 * cell.width);
  scene_box(drawing->scene, rect_around(foot, ground, 10), 5, pen_fill(INK_SHADE));
  if (stones_heaps(drawing->board->line->end)[heap] > layout->capacity) {
    draw_pile(drawing, foot, heap);
    stones_heap_target(drawing->scene, drawing->board, cell, heap);
  } else {
    draw_stones(drawing, foot, heap);
  }
  draw_caption(drawing, foot, heap);
  g_autofree char *name = g_strdup_printf("%d", heap + 1);
  scene_name_place(drawing->scene, cell, name);
}

static void draw(Scene *scene, const Board *board) {
  const StonesSettings *settings = stones_settings(board->line->game);
  Drawing drawing = {scene, board, settings, layout_of(settings)};
  for (int heap = 0; heap < settings->heap_count; heap++)
    draw_heap(&drawing, heap);
  Rect frame = {0, 0, BOARD_WIDTH, drawing.layout.rows * drawing.layout.cell_height};
  if (board->interactive) {
    Rect tray = {0, frame.height + 10, BOARD_WIDTH, stones_tray_height(board->line->game)};
    stones_draw_tray(scene, board, tray);
    frame = rect_union(frame, tray);
  } else if (settings->heap_count == 1) {
    int base = pyramid_base(MIN(settings->largest_heap, drawing.layout.capacity));
    frame = rect_around(rect_centre(frame), MAX(base + 1, 4) * drawing.layout.pitch, frame.height);
  }
  scene->frame = rect_inset(frame, -6);
}

const BoardFigure stones_figure = {draw, .print = print_stones};
