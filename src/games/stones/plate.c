/* One heap lies in rows of ten; of several, each is a row with its count at the end. A heap that is
 * too large to count by eye is broken by an ellipsis. */
#include "figures/plates/plate.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "games/stones/rules.h"

#define LEAST_STONES_WIDTH 56.0 /* a smaller figure has only the counts */
#define LEAST_PITCH 6.0

enum {
  IN_ROW = 10,
  MOST_IN_ONE_ROW = 12,
  MOST_ROWS = 6,
  MOST_IN_HEAP_ROW = 20,
  LEAST_IN_ROW = 7,
  MOST_LISTED = 18
};

typedef struct {
  const Plate *plate;
  const StonesSettings *settings;
  const int *heaps;
  GArray *pieces;
  double left, pitch;
  int columns, capacity;
} Heaps;

/* Rows are laid from the ground up; `top` is that of the first. */
static Point stone_centre(const Heaps *heaps, double top, int stone) {
  int column = stone % heaps->columns, row = stone / heaps->columns;
  return (Point){heaps->left + (column + 0.5) * heaps->pitch, top + (0.5 - row) * heaps->pitch};
}

static void draw_stone(const Heaps *heaps, Point at) {
  scene_circle(heaps->plate->scene, at, 0.39 * heaps->pitch,
               (Pen){INK_FAINT, INK_TEXT, heaps->plate->hairline});
}

/* The outline of a stone that is gone; with a number, that of the move that took it. */
static void draw_trace(const Heaps *heaps, Point at, Piece piece) {
  const Plate *plate = heaps->plate;
  scene_circle(plate->scene, at, 0.39 * heaps->pitch,
               (Pen){.stroke = player_ink(piece.player),
                     .width = 1.3 * plate->hairline,
                     .dashed = piece.is_last || !piece.number});
  if (piece.number)
    scene_printf(plate->scene, at,
                 (TextStyle){MIN(0.62 * heaps->pitch, plate->type), player_ink(piece.player),
                             piece.player == PLAYER_FIRST ? WEIGHT_BOLD : WEIGHT_REGULAR,
                             ALIGN_CENTRE, .room = 0.66 * heaps->pitch},
                 "%u", piece.number);
}

/* Returns how many places it has filled. Traces are drawn for whole moves, while they fit. */
static int draw_heap(const Heaps *heaps, double top, int heap) {
  int size = heaps->heaps[heap];
  if (size > heaps->capacity) {
    for (int i = 0; i < heaps->columns; i++) {
      Point at = stone_centre(heaps, top, i);
      if (i != heaps->columns - 2)
        draw_stone(heaps, at);
      for (int dot = -1; i == heaps->columns - 2 && dot <= 1; dot++)
        scene_circle(heaps->plate->scene, (Point){at.x + 0.27 * dot * heaps->pitch, at.y},
                     0.06 * heaps->pitch, pen_fill(INK_TEXT));
    }
    return heaps->columns;
  }
  for (int i = 0; i < size; i++)
    draw_stone(heaps, stone_centre(heaps, top, i));
  for (guint i = heaps->pieces->len; i-- > 0;) {
    Piece piece = g_array_index(heaps->pieces, Piece, i);
    if (stones_move_heap(piece.move) != heap)
      continue;
    if ((!piece.number && !piece.is_last) || size + stones_move_take(piece.move) > heaps->capacity)
      break;
    for (int taken = 0; taken < stones_move_take(piece.move); taken++)
      draw_trace(heaps, stone_centre(heaps, top, size++), piece);
  }
  return size;
}

static void name_heap(const Plate *plate, Rect box, int heap) {
  g_autofree char *name = g_strdup_printf("%d", heap + 1);
  scene_name_place(plate->scene, box, name);
}

/* Each of these three returns the bottom of what it has drawn. */
static double draw_one(Heaps *heaps) {
  const Plate *plate = heaps->plate;
  int size = heaps->heaps[0], largest = heaps->settings->largest_heap;
  heaps->columns = largest <= MOST_IN_ONE_ROW ? MAX(largest, LEAST_IN_ROW) : IN_ROW;
  heaps->capacity = MOST_ROWS * heaps->columns;
  heaps->pitch = plate->width / heaps->columns;
  int filled = draw_heap(heaps, 0, 0);
  int rows = (MAX(filled, 1) + heaps->columns - 1) / heaps->columns;
  double ground = 1.1 * heaps->pitch, height = (rows + 0.1) * heaps->pitch;
  scene_line(plate->scene, (Point){0, ground}, (Point){plate->width, ground},
             pen_line(INK_TEXT, plate->hairline));
  TextStyle style = plate_label(plate);
  style.size *= 1.15;
  style.room = plate->width;
  scene_printf(plate->scene, (Point){plate->width / 2, ground + style.size}, style,
               ngettext("%d stone", "%d stones", (gulong)size), size);
  name_heap(plate, (Rect){0, ground - height, plate->width, height}, 0);
  return ground + 1.5 * style.size;
}

static double draw_several(Heaps *heaps) {
  const Plate *plate = heaps->plate;
  Typeface face = plate->scene->face;
  int count = heaps->settings->heap_count;
  TextStyle name = {plate->type, INK_MUTED, .italic = TRUE};
  TextStyle total = {1.15 * plate->type, INK_TEXT, WEIGHT_BOLD, ALIGN_RIGHT};
  g_autofree char *largest = notation_number(heaps->settings->largest_heap);
  g_autofree char *last = g_strdup_printf(_("Heap %d"), count);
  gboolean has_names =
      plate->board->layers.coordinates && plate->width > 2 * LEAST_STONES_WIDTH - 8;
  heaps->left = has_names ? text_width(face, name, last) + 0.6 * plate->type : 0;
  double room = plate->width - heaps->left - text_width(face, total, largest) - 0.6 * plate->type;
  int most = CLAMP((int)(room / LEAST_PITCH), 4, MOST_IN_HEAP_ROW);
  int wanted = heaps->settings->largest_heap > most ? IN_ROW : heaps->settings->largest_heap;
  heaps->capacity = heaps->columns = MIN(MAX(wanted, LEAST_IN_ROW), most);
  heaps->pitch = room / heaps->columns;
  double step = MAX(1.15 * heaps->pitch, 1.3 * total.size);
  for (int heap = 0; heap < count; heap++) {
    double middle = (heap + 0.5) * step, ground = (heap + 1) * step;
    draw_heap(heaps, middle - heaps->pitch / 2, heap);
    if (has_names)
      scene_printf(plate->scene, (Point){0, middle}, name, _("Heap %d"), heap + 1);
    scene_printf(plate->scene, (Point){plate->width, middle}, total, "%d", heaps->heaps[heap]);
    scene_line(plate->scene, (Point){0, ground}, (Point){plate->width, ground},
               pen_line(INK_RULE, plate->hairline));
    name_heap(plate, (Rect){heaps->left, heap * step, room, step}, heap);
  }
  return count * step;
}

static double draw_counts(const Heaps *heaps) {
  const Plate *plate = heaps->plate;
  g_autoptr(GString) counts = g_string_new(NULL);
  for (int heap = 0; heap < heaps->settings->heap_count; heap++)
    g_string_append_printf(counts, "%s%d", heap ? ", " : "", heaps->heaps[heap]);
  TextStyle style = {heaps->settings->largest_heap < 1000 ? 8 : 6.5, INK_TEXT,
                     .align = ALIGN_CENTRE, .room = plate->width - 3};
  g_auto(GStrv) lines =
      text_wrap(plate->scene->face, style, counts->str, MAX(style.room, 5 * style.size));
  double y = 2;
  for (char **line = lines; *line; line++) {
    scene_text(plate->scene, (Point){plate->width / 2, y + 0.6 * style.size}, style, *line);
    y += 1.2 * style.size;
  }
  scene_box(plate->scene, (Rect){0, 0, plate->width, y + 2}, 4,
            pen_line(INK_TEXT, plate->hairline));
  return y + 2;
}

/* All the moves if they are few, and else the first of those that win. */
static GPtrArray *list_values(const Solution *solution) {
  GPtrArray *listed = g_ptr_array_new();
  for (guint i = 0; i < solution->moves->len && listed->len < MOST_LISTED; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (solution->moves->len <= MOST_LISTED ||
        result_sign_for(value->result, solution->position->to_move) > 0)
      g_ptr_array_add(listed, (gpointer)value);
  }
  return listed;
}

static void draw_values(const Plate *plate, double top) {
  const Solution *solution = plate->board->solution;
  const Game *game = solution->position->game;
  g_autoptr(GPtrArray) listed = list_values(solution);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  TextStyle style = {plate->type, INK_TEXT, .align = ALIGN_RIGHT};
  double name_room = 0, value_room = 0, y = top + 1.3 * plate->type;
  for (guint i = 0; i < listed->len; i++) {
    const MoveValue *value = listed->pdata[i];
    g_autofree char *name = game_move_name(game, value->move, NOTATION_UNICODE);
    g_autofree char *amount = wording_amount(game, value->result);
    g_ptr_array_add(names, g_strconcat(name, ":", NULL));
    name_room = MAX(name_room, text_width(plate->scene->face, style, names->pdata[i]));
    value_room = MAX(value_room, text_width(plate->scene->face, style, amount) + 1.2 * style.size);
  }
  double cell = name_room + value_room + style.size;
  guint most = MAX((guint)((plate->width + style.size) / cell), 1);
  guint rows = (listed->len + most - 1) / most,
        columns = rows ? (listed->len + rows - 1) / rows : 1;
  double left = (plate->width - columns * cell + style.size) / 2;
  for (guint i = 0; i < listed->len; i++) {
    guint column = i % columns, row = i / columns;
    Point at = {left + column * cell + name_room, y + 1.45 * style.size * row};
    scene_text(plate->scene, at, style, names->pdata[i]);
    plate_value(plate, (Point){at.x + 0.55 * value_room, at.y},
                (TextStyle){style.size, .room = value_room},
                ((const MoveValue *)listed->pdata[i])->result);
  }
  if (listed->len == solution->moves->len)
    return;
  g_autofree char *tally = wording_tally(solution);
  style.align = ALIGN_CENTRE;
  g_auto(GStrv) lines = text_wrap(plate->scene->face, style, tally, plate->width);
  for (char **line = lines; *line; line++, rows++)
    scene_text(plate->scene, (Point){plate->width / 2, y + 1.45 * style.size * rows}, style, *line);
}

void print_stones(const Plate *plate) {
  const Position *position = plate->board->line->end;
  g_autoptr(GArray) pieces = plate_pieces(plate);
  Heaps heaps = {plate, stones_settings(position->game), stones_heaps(position), pieces};
  gboolean is_small = plate->width < LEAST_STONES_WIDTH;
  double bottom = is_small                          ? draw_counts(&heaps)
                  : heaps.settings->heap_count == 1 ? draw_one(&heaps)
                                                    : draw_several(&heaps);
  if (plate_has_values(plate) && !is_small)
    draw_values(plate, bottom);
  plate->scene->frame = (Rect){0, 0, plate->width, bottom};
}
