#include "games/stones/figure.h"

#include "base/i18n.h"
#include "figures/kit/heaps.h"
#include "figures/kit/tray.h"
#include "games/stones/rules.h"

/* More moves than this would not show in the heaps. */
enum { MOST_TAKINGS = 100 };

static int count_takes(const Position *position, int heap) {
  return stones_count_takes(stones_settings(position->game), stones_heaps(position)[heap]);
}

/* There may be millions of moves, too many to list at each turn of the pointer. */
static Move move_at(const Position *position, int index) {
  int heap = 0;
  for (; index >= count_takes(position, heap); heap++)
    index -= count_takes(position, heap);
  return stones_move(heap, stones_take(stones_settings(position->game), index));
}

static Move move_of(const Position *position, int heap, int take) {
  Move move = stones_move(heap, take);
  return position_check_move(position, move, NULL) ? move : MOVE_NONE;
}

static GArray *list_takings(const Board *board) {
  GArray *takings = g_array_new(FALSE, FALSE, sizeof(Taking));
  gboolean is_numbered = board->look.numbers && board->style.is_print;
  guint most = is_numbered ? MOST_TAKINGS : board->layers.last_move ? 1 : 0;
  Player mover = board->line->end->to_move;
  for (guint turn = board->line->moves->len; turn > 0 && takings->len < most; turn--) {
    Move move = line_move(board->line, turn - 1);
    mover = player_other(mover);
    Piece piece = {move, mover, is_numbered ? turn : 0,
                   board->layers.last_move && takings->len == 0};
    Taking taking = {stones_move_heap(move), stones_move_take(move), piece};
    g_array_append_val(takings, taking);
  }
  return takings;
}

static void draw(Scene *scene, const Board *board) {
  const Position *position = board->line->end;
  const StonesSettings *settings = stones_settings(position->game);
  gboolean is_alone = settings->heap_count == 1;
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  Heap heaps[STONES_MOST_HEAPS];
  MoveRange groups[STONES_MOST_HEAPS];
  Tray tray = {.move_at = move_at, .groups = groups};
  for (int i = 0; i < settings->heap_count; i++) {
    int size = stones_heaps(position)[i];
    char *text = is_alone ? g_strdup_printf(ngettext("%d stone", "%d stones", (gulong)size), size)
                          : g_strdup_printf(_("Heap %d"), i + 1);
    char *shortcut = g_strdup_printf("_%d", i + 1);
    g_ptr_array_add(texts, text);
    g_ptr_array_add(texts, shortcut);
    heaps[i] = (Heap){size, MAX(settings->heaps[i], stones_heaps(board->line->start)[i]),
                      .count = is_alone ? text : NULL, .label = is_alone ? NULL : text};
    if (board->preview != MOVE_NONE && stones_move_heap(board->preview) == i)
      heaps[i].previewed = stones_move_take(board->preview);
    MoveRange group = {tray.count, tray.count + count_takes(position, i), text, shortcut};
    if (!is_alone && group.end > group.first) {
      groups[tray.group_count++] = group;
      heaps[i].choice = tray_choice(group);
    }
    tray.count = group.end;
    tray.most += stones_count_takes(settings, heaps[i].most);
  }
  g_autoptr(GArray) takings = list_takings(board);
  Rect box = draw_heaps(scene, board, &(Heaps){heaps, settings->heap_count, takings, move_of});
  scene->frame = rect_inset(draw_tray(scene, board, &tray, box), board->style.is_print ? 0 : -6);
}

const BoardFigure stones_figure = {draw};
