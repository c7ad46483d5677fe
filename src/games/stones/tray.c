/* The buttons under the heaps. When the moves are too many for them, the buttons stand for heaps,
 * and then for ever narrower ranges of takes. */
#include "games/stones/figure.h"

#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "games/stones/rules.h"

#define BUTTON_HEIGHT 58.0
#define MOST_BUTTON_WIDTH 96.0
#define GAP 6.0

enum { MOST_IN_ROW = 12, MOST_WIDE_IN_ROW = 6, MOST_BUTTONS = 20, RANGE_PARTS = 10 };

/* The takes of one heap with indices from `first` up to `end`; one button, or the whole tray. */
typedef struct {
  int heap, first, end;
} Range;

typedef struct {
  Range ranges[MOST_BUTTONS];
  int count;
} Buttons;

static gint64 choice_of(Range range) {
  return ((gint64)range.heap << STONES_TAKE_BITS | range.first) << STONES_TAKE_BITS | range.end;
}

static Range range_of(gint64 choice) {
  gint64 mask = (1 << STONES_TAKE_BITS) - 1;
  return (Range){(int)(choice >> 2 * STONES_TAKE_BITS), (int)(choice >> STONES_TAKE_BITS & mask),
                 (int)(choice & mask)};
}

static Range whole_heap(const Position *position, int heap) {
  return (Range){heap, 0,
                 stones_count_takes(stones_settings(position->game), stones_heaps(position)[heap])};
}

/* The number of legal moves in the heaps before `heap`. */
static int moves_before(const Position *position, int heap) {
  int count = 0;
  while (heap-- > 0)
    count += whole_heap(position, heap).end;
  return count;
}

static int count_moves(const Position *position) {
  return moves_before(position, stones_settings(position->game)->heap_count);
}

static void add_parts(Buttons *buttons, Range range, int most) {
  int step = 1;
  while (range.end - range.first > step * (step == 1 ? most : RANGE_PARTS))
    step *= RANGE_PARTS;
  for (int first = range.first; first < range.end; first += step)
    buttons->ranges[buttons->count++] = (Range){range.heap, first, MIN(first + step, range.end)};
}

static Buttons list_buttons(const Board *board) {
  const Position *position = board->line->end;
  int heaps = stones_settings(position->game)->heap_count;
  Buttons buttons = {0};
  if (board->choice != TARGET_NONE) {
    add_parts(&buttons, range_of(board->choice), MOST_BUTTONS - 1);
    return buttons;
  }
  for (int heap = 0; heap < heaps; heap++) {
    Range range = whole_heap(position, heap);
    if (heaps == 1 || count_moves(position) <= MOST_BUTTONS)
      add_parts(&buttons, range, MOST_BUTTONS);
    else if (range.end > 0)
      buttons.ranges[buttons.count++] = range;
  }
  return buttons;
}

/* The best that the player to move can get from any move of the range. */
static Result result_of_range(const Board *board, Range range) {
  const Position *position = board->line->end;
  int offset = moves_before(position, range.heap);
  if ((guint)(offset + range.end) > board->solution->moves->len)
    return RESULT_UNKNOWN;
  Result best = solution_move(board->solution, (guint)(offset + range.first))->result;
  for (int i = range.first + 1; i < range.end; i++) {
    const Result *result = &solution_move(board->solution, (guint)(offset + i))->result;
    if ((result->winner != best.winner || result->remoteness != best.remoteness) &&
        result_compare(*result, best, position->to_move) > 0)
      best = *result;
  }
  return best;
}

void stones_move_target(Scene *scene, const Board *board, Rect box, double radius, Move move) {
  g_autofree char *shortcut = game_move_name(board->line->game, move, NOTATION_PLAIN);
  board_move_target(scene, board, box, radius, move, shortcut);
}

void stones_heap_target(Scene *scene, const Board *board, Rect box, int heap) {
  Range range = whole_heap(board->line->end, heap);
  if (stones_settings(board->line->game)->heap_count == 1 || range.end == 0)
    return;
  g_autofree char *shortcut = g_strdup_printf("_%d", heap + 1);
  board_choice_target(scene, board, box, 9, choice_of(range),
                      g_strdup_printf(_("Heap %d"), heap + 1), shortcut);
}

/* Adds the button's target, and returns its label. */
static char *add_target(Scene *scene, const Board *board, Rect box, Range range) {
  const Game *game = board->line->game;
  const StonesSettings *settings = stones_settings(game);
  int least = stones_take(settings, range.first), most = stones_take(settings, range.end - 1);
  if (least == most) {
    stones_move_target(scene, board, box, 9, stones_move(range.heap, least));
    return game_move_name(game, stones_move(range.heap, least), NOTATION_UNICODE);
  }
  if (settings->heap_count > 1 && board->choice == TARGET_NONE) {
    stones_heap_target(scene, board, box, range.heap);
    return g_strdup_printf(_("Heap %d"), range.heap + 1);
  }
  board_choice_target(scene, board, box, 9, choice_of(range),
                      g_strdup_printf(_("Take from %d to %d"), least, most), NULL);
  return most < 1000 ? g_strdup_printf("%d–%d", least, most) : g_strdup_printf("%d…", least);
}

static void draw_button(Scene *scene, const Board *board, Rect box, Range range) {
  const Game *game = board->line->game;
  gboolean is_move = range.end - range.first == 1;
  gboolean previewed =
      is_move &&
      board->preview == stones_move(range.heap, stones_take(stones_settings(game), range.first));
  g_autofree char *label = add_target(scene, board, box, range);
  Point centre = rect_centre(box);
  scene_box(scene, box, 9,
            (Pen){INK_PAPER, previewed ? INK_ACCENT : INK_RULE, previewed ? 2 : 1.2});
  if (board->solution) {
    draw_result_pill(scene, (Rect){box.x + 3, rect_bottom(box) - 26, box.width - 6, 23}, game,
                     result_of_range(board, range), board->solving);
    centre.y -= 12;
  }
  scene_text(
      scene, centre,
      (TextStyle){is_move ? 21 : 16, INK_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = box.width - 10},
      label);
}

static void draw_back_button(Scene *scene, const Board *board, Rect box) {
  scene_box(scene, box, 9, pen_fill(INK_SHADE));
  scene_text(scene, rect_centre(box),
             (TextStyle){15, INK_TEXT, .align = ALIGN_CENTRE, .room = box.width - 10}, _("Back"));
  board_choice_target(scene, board, box, 9, board->choice, g_strdup(_("Back to all moves")), NULL);
}

double stones_tray_height(const Game *game) {
  g_autoptr(Position) start = position_new(game);
  return count_moves(start) <= MOST_IN_ROW ? BUTTON_HEIGHT : 2 * BUTTON_HEIGHT + GAP;
}

void stones_draw_tray(Scene *scene, const Board *board, Rect box) {
  Buttons buttons = list_buttons(board);
  int count = buttons.count + (board->choice != TARGET_NONE);
  int in_row = box.height > BUTTON_HEIGHT && count > MOST_WIDE_IN_ROW ? (count + 1) / 2 : count;
  double pitch = MIN((box.width + GAP) / MAX(in_row, 1), MOST_BUTTON_WIDTH + GAP);
  double left = rect_centre(box).x - (in_row * pitch - GAP) / 2;
  for (int i = 0; i < count; i++) {
    int row = i < in_row ? 0 : 1, column = i - row * in_row;
    Rect button = {left + column * pitch, box.y + row * (BUTTON_HEIGHT + GAP), pitch - GAP,
                   BUTTON_HEIGHT};
    if (i < buttons.count)
      draw_button(scene, board, button, buttons.ranges[i]);
    else
      draw_back_button(scene, board, button);
  }
}
