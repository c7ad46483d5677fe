#include "figures/kit/heaps.h"
#include "figures/style.h"
#include "games/own/board/pictures.h"

/* With more moves than MOST_ON_STONES, trying each stone would be slow; the tray has them all. */
enum { MOST_HEAPS = 20, MOST_STONES = 999999999, MOST_ON_STONES = 500 };

/* A game that has heaps writes its numbers under them. In any other the numbers are the heaps. */
static guint first_heap(const Rulebook *book) {
  return book->has_heaps ? book->number_count : 0;
}

static Move move_of(const Position *position, int heap, int take) {
  const Rulebook *book = own_rulebook(position->game);
  State state = own_state(position);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_array_append_vals(cells, state.cells, state.length);
  g_array_index(cells, gint64, first_heap(book) + (guint)heap) -= take;
  state_tidy(book, cells);
  Move move = own_move(position->game, state_of(cells));
  MoveOrigin origin;
  return own_move_origin(position, move, &origin) ? move : MOVE_NONE;
}

static Heap heap_of_number(const Sitting *sitting, guint number) {
  const Board *board = sitting->board;
  gint64 most = MAX(sitting->opening.cells[number], sitting->start.cells[number]);
  Heap heap = {(int)sitting->now.cells[number], (int)CLAMP(most, 0, MOST_STONES),
               .label = number_name(sitting->book, number)};
  if (board->preview == MOVE_NONE)
    return heap;
  State next = own_move_state(board->line->game, board->preview);
  if (state_is_within(next, MOST_STONES))
    heap.previewed = heap.size - (int)next.cells[number];
  return heap;
}

static void draw_numbers(Scene *scene, const Sitting *sitting) {
  const BoardStyle *style = &sitting->board->style;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < sitting->book->number_count; i++)
    g_string_append_printf(text, "%s%s = %" G_GINT64_FORMAT, i ? ",  " : "",
                           number_name(sitting->book, i), sitting->now.cells[i]);
  TextStyle type = {1.2 * style->type, INK_TEXT, .align = ALIGN_CENTRE, .room = style->width - 2};
  scene_text(scene, (Point){style->width / 2, rect_bottom(scene->frame) + type.size}, type,
             text->str);
  scene->frame.height += 2 * type.size;
}

gboolean draw_stone_heaps(Scene *scene, const Sitting *sitting) {
  guint first = first_heap(sitting->book), count = sitting->now.length - first;
  if (count > MOST_HEAPS || !state_is_within(sitting->now, MOST_STONES))
    return FALSE;
  Heap heaps[MOST_HEAPS] = {{0}};
  for (guint i = 0; i < count; i++)
    heaps[i] = sitting->book->has_heaps ? (Heap){(int)sitting->now.cells[first + i]}
                                        : heap_of_number(sitting, i);
  Heaps all = {heaps, MAX((int)count, 1),
               .move_of = sitting->moves->len <= MOST_ON_STONES ? move_of : NULL};
  Rect box = draw_heaps(scene, sitting->board, &all);
  scene->frame = (Rect){0, 0, sitting->board->style.width, box.height};
  if (first > 0)
    draw_numbers(scene, sitting);
  return TRUE;
}
