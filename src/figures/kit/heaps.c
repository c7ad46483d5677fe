#include "figures/kit/heaps.h"

#include <math.h>

#include "figures/kit/pebble.h"
#include "figures/style.h"
#include "figures/verdict-mark.h"

/* In points: narrower print has no pebbles, or no labels. */
#define LEAST_PEBBLES_WIDTH 56.0
#define LEAST_LABELS_WIDTH 104.0
/* Of the pitch: how far one row lies above another. */
#define ROW_RISE 0.7

enum { MOST_IN_ROW = 5, EVEN_COLUMNS = 4, LEAST_WIDEST = 4 };

typedef struct {
  Scene *scene;
  const Board *board;
  const Heaps *heaps;
  gboolean has_pebbles, has_labels;
  TextStyle count, label;
  int columns;
  int capacity; /* a heap of more stones is a mound */
  int base;     /* of the widest pyramid */
  double pitch; /* of the pebbles, which are all of one size */
} Drawing;

static int pyramid_base(int stones) {
  int base = 1;
  while (base * (base + 1) / 2 < stones)
    base++;
  return base;
}

static int base_of(const Drawing *drawing, const Heap *heap) {
  return pyramid_base(MIN(MAX(heap->most, heap->size), drawing->capacity));
}

static void lay_out(Drawing *drawing) {
  const Board *board = drawing->board;
  const Heaps *heaps = drawing->heaps;
  double width = board->style.width, least = 0;
  for (const Heap *heap = heaps->heaps; heap < heaps->heaps + heaps->count; heap++) {
    g_autofree char *most = g_strdup_printf("%d", MAX(heap->most, heap->size));
    least = MAX(least, text_width(board->face, drawing->count, most));
    if (heap->label && board->layers.coordinates && width >= LEAST_LABELS_WIDTH) {
      drawing->has_labels = TRUE;
      least = MAX(least, text_width(board->face, drawing->label, heap->label));
    }
  }
  int fitting = MAX((int)(width / (least + 0.5 * board->style.type)), 1);
  fitting = MIN(fitting, MAX(MOST_IN_ROW, (int)sqrt(2.5 * heaps->count)));
  fitting = board->look.even_pebbles ? MIN(fitting, EVEN_COLUMNS) : fitting;
  int rows = MAX((heaps->count + fitting - 1) / fitting, 1);
  int columns = drawing->columns = MAX((heaps->count + rows - 1) / rows, 1);
  int widest = heaps->count == 1           ? 10
               : heaps->count == 2         ? 7
               : columns <= 3 && rows == 1 ? 5
                                           : LEAST_WIDEST;
  drawing->capacity = widest * (widest + 1) / 2;
  for (int i = 0; i < heaps->count; i++)
    drawing->base = MAX(drawing->base, base_of(drawing, &heaps->heaps[i]));
  double largest = MAX(style_temper(board, 0.114 * width), 2.2 * board->style.type);
  drawing->pitch = MIN(MIN(0.82 / columns, 0.714) * width / drawing->base, largest);
  if (board->look.even_pebbles)
    drawing->pitch = 0.82 / EVEN_COLUMNS * width / LEAST_WIDEST;
  drawing->count.room = drawing->label.room = width / columns - 0.3 * board->style.type;
}

/* From the middle of the ground. */
static Point stone_offset(const Drawing *drawing, int base, int stone) {
  int row = 0;
  for (; stone >= base - row; row++)
    stone -= base - row;
  return (Point){(stone - (base - row - 1) / 2.0) * drawing->pitch,
                 -(0.38 + row * ROW_RISE) * drawing->pitch};
}

/* The move that took a stone which is gone, or NULL if it is not shown. Print shows whole moves
 * only, since its reader will count the outlines. */
static const Piece *taker_of(const Drawing *drawing, int index, int stone) {
  const Heap *heap = &drawing->heaps->heaps[index];
  const GArray *takings = drawing->heaps->takings;
  int base = base_of(drawing, heap), places = base * (base + 1) / 2, size = heap->size;
  for (guint i = 0; takings && i < takings->len && size <= stone; i++) {
    const Taking *taking = &g_array_index(takings, Taking, i);
    size += taking->heap == index ? taking->count : 0;
    if (size > stone)
      return (drawing->board->style.is_print ? size : stone + 1) <= places ? &taking->piece : NULL;
  }
  return NULL;
}

static void draw_trace(const Drawing *drawing, Point centre, int seed, const Piece *piece) {
  const BoardStyle *style = &drawing->board->style;
  Ink ink = style->is_print ? player_ink(piece->player) : player_ghost(piece->player);
  draw_pebble_outline(drawing->scene, centre, 0.92 * drawing->pitch, seed,
                      (Pen){INK_NONE, ink, 1.2 * style->hairline, piece->is_last});
  if (piece->number)
    scene_printf(drawing->scene, centre,
                 style_piece_type(drawing->board, piece->player,
                                  MIN(0.56 * drawing->pitch, style->type), 0.7 * drawing->pitch),
                 "%u", piece->number);
}

/* The stone down to which a legal move takes. It bears the number taken, and the value. */
static void draw_move_stone(const Drawing *drawing, Point centre, int seed, Move move, int take) {
  const Board *board = drawing->board;
  double width = drawing->pitch;
  Winner winner = board_result_of(board, move).winner;
  Player mover = board->line->end->to_move;
  Ink ink = winner == WINNER_UNKNOWN ? INK_TEXT : move_ink(winner, mover);
  Ink body = winner == winner_of(mover) ? player_ink(mover) : INK_PAPER;
  draw_pebble_outline(drawing->scene, centre, width, seed,
                      (Pen){body, body == INK_PAPER ? ink : body, 1.4});
  TextStyle style = {MAX(0.33 * width, 13), ink, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = 0.6 * width};
  scene_printf(drawing->scene, (Point){centre.x, centre.y - (board->solution ? 0.09 * width : 0)},
               style, "%d", take);
  if (board->solution)
    draw_move_symbol(drawing->scene, (Point){centre.x, centre.y + 0.19 * width}, 0.17 * width,
                     winner, mover, board->solving);
  g_autofree char *shortcut = game_move_name(board->line->game, move, NOTATION_PLAIN);
  board_move_target(drawing->scene, board, rect_around(centre, width, ROW_RISE * width),
                    0.35 * width, move, shortcut);
}

static void draw_pyramid(const Drawing *drawing, Point foot, int index) {
  const Board *board = drawing->board;
  const Heap *heap = &drawing->heaps->heaps[index];
  gboolean has_moves =
      drawing->heaps->move_of && !board->style.is_print && (board->interactive || board->solution);
  int base = base_of(drawing, heap);
  for (int stone = base * (base + 1) / 2 - 1; stone >= 0; stone--) {
    Point offset = stone_offset(drawing, base, stone);
    Point centre = {foot.x + offset.x, foot.y + offset.y};
    int seed = index * drawing->capacity + stone, take = heap->size - stone;
    const Piece *taker = taker_of(drawing, index, stone);
    if (taker)
      draw_trace(drawing, centre, seed, taker);
    if (take <= 0)
      continue;
    Move move = has_moves ? drawing->heaps->move_of(board->line->end, index, take) : MOVE_NONE;
    if (move != MOVE_NONE)
      draw_move_stone(drawing, centre, seed, move, take);
    else
      draw_pebble(drawing->scene, board, centre, drawing->pitch, seed);
    if (take <= heap->previewed)
      draw_pebble_outline(drawing->scene, centre, drawing->pitch, seed, pen_line(INK_ACCENT, 3));
  }
}

/* The window leaves room for full pyramids, and print only for what is drawn. */
static double height_of_row(const Drawing *drawing, int first) {
  double height = drawing->pitch * (1 + (drawing->base - 1) * ROW_RISE), used = 0;
  if (!drawing->board->style.is_print)
    return height + 6;
  for (int i = first; i < MIN(first + drawing->columns, drawing->heaps->count); i++) {
    const Heap *heap = &drawing->heaps->heaps[i];
    int top = MIN(heap->size, drawing->capacity);
    while (taker_of(drawing, i, top))
      top++;
    used = MAX(used, 0.45 * drawing->pitch -
                         stone_offset(drawing, base_of(drawing, heap), MAX(top - 1, 0)).y);
  }
  return drawing->has_pebbles ? used : 0;
}

static void draw_caption(const Drawing *drawing, Point at, const Heap *heap) {
  g_autofree char *count =
      heap->previewed ? g_strdup_printf("%d → %d", heap->size, heap->size - heap->previewed)
      : heap->count && drawing->has_pebbles &&
              style_fits(drawing->board, drawing->count, heap->count)
          ? g_strdup(heap->count)
          : g_strdup_printf("%d", heap->size);
  TextStyle style = drawing->count;
  style.ink = heap->previewed ? INK_ACCENT : INK_TEXT;
  scene_text(drawing->scene, at, style, count);
  if (drawing->has_labels && heap->label)
    scene_text(drawing->scene, (Point){at.x, at.y + 0.5 * style.size + 0.7 * drawing->label.size},
               drawing->label, heap->label);
}

/* `foot` is the middle of its ground. */
static void draw_heap(const Drawing *drawing, Rect cell, Point foot, int index) {
  Scene *scene = drawing->scene;
  const Board *board = drawing->board;
  const Heap *heap = &drawing->heaps->heaps[index];
  g_autofree char *place = g_strdup_printf("%d", index + 1);
  scene_name_place(scene, cell, place);
  draw_caption(drawing,
               (Point){foot.x, foot.y + (drawing->has_pebbles ? 1 : 0.7) * drawing->count.size},
               heap);
  if (!drawing->has_pebbles)
    return;
  double ground = MIN((drawing->base + 0.8) * drawing->pitch, 0.88 * cell.width);
  if (board->style.is_print)
    scene_line(scene, (Point){cell.x, foot.y}, (Point){rect_right(cell), foot.y},
               style_hairline(board));
  else
    scene_box(scene, rect_around(foot, ground, 10), 5, pen_fill(INK_SHADE));
  if (heap->size <= drawing->capacity) {
    draw_pyramid(drawing, foot, index);
    return;
  }
  draw_mound(scene, board, foot, drawing->base * drawing->pitch, drawing->columns == 1 ? 13 : 8,
             100 * index);
  if (heap->choice)
    board_choice_target(scene, board, cell, 9, heap->choice,
                        g_strdup(heap->label ? heap->label : place), NULL);
}

Rect draw_heaps(Scene *scene, const Board *board, const Heaps *heaps) {
  const BoardStyle *style = &board->style;
  Drawing drawing = {scene, board, heaps, style->width >= LEAST_PEBBLES_WIDTH, .base = 1};
  drawing.count = (TextStyle){(style->is_print ? 1.15 : 1.33) * style->type, INK_TEXT,
                              WEIGHT_MEDIUM, ALIGN_CENTRE};
  drawing.label = (TextStyle){MAX(0.87 * style->type, 6.5), INK_MUTED, .align = ALIGN_CENTRE,
                              .italic = style->is_print};
  lay_out(&drawing);
  double caption = (drawing.has_pebbles ? 1.6 : 1.4) * drawing.count.size +
                   (drawing.has_labels ? 1.2 * drawing.label.size : 0);
  double gap = style->is_print && drawing.has_pebbles ? style->type / 2 : 0;
  Rect cell = {0, -gap, (style->width + gap) / drawing.columns - gap, 0};
  for (int i = 0; i < heaps->count; i++) {
    if (i % drawing.columns == 0) {
      cell.y += cell.height + gap;
      cell.height = height_of_row(&drawing, i) + caption;
    }
    cell.x = i % drawing.columns * (cell.width + gap);
    draw_heap(&drawing, cell, (Point){rect_centre(cell).x, rect_bottom(cell) - caption}, i);
  }
  Rect box = {0, 0, style->width, rect_bottom(cell)};
  if (!drawing.has_pebbles)
    scene_box(scene, box, 4, style_hairline(board));
  if (heaps->count > 1 || style->is_print)
    return box;
  return rect_around(rect_centre(box), MAX(drawing.base + 1, 4) * drawing.pitch, box.height);
}
