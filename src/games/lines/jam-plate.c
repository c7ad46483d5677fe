/* A free road is a thin line, the first player's a heavy one, and the second player's a double. */
#include "figures/plates/plate.h"
#include "figures/verdict-mark.h"
#include "games/lines/disguises.h"
#include "games/lines/jam-board.h"

/* A smaller map has no room for the numbers of its roads. */
#define LEAST_SHIELD_WIDTH 72.0

typedef struct {
  const Plate *plate;
  double scale, road, town;
  gboolean is_taken[DISGUISE_MOVES + 1]; /* these two by the number of the road */
  Piece pieces[DISGUISE_MOVES + 1];
} Map;

static Point locate(const Map *map, Point at) {
  return (Point){map->scale * at.x, map->scale * at.y};
}

static void draw_road(const Map *map, int number) {
  const Plate *plate = map->plate;
  Point from = locate(map, jam_road(number).from), to = locate(map, jam_road(number).to);
  Player painter = map->pieces[number].player;
  if (!map->is_taken[number]) {
    scene_line(plate->scene, from, to, pen_line(INK_TEXT, plate->hairline));
    return;
  }
  scene_line(plate->scene, from, to, pen_line(player_ink(painter), map->road));
  if (painter == PLAYER_SECOND)
    scene_line(plate->scene, from, to, pen_line(INK_PAPER, 0.5 * map->road));
}

static void draw_town(const Map *map, JamTown town) {
  const Plate *plate = map->plate;
  Point at = locate(map, town.at);
  Player owner = PLAYER_FIRST;
  Pen pen = {INK_PAPER, INK_TEXT, MIN(plate->rule, 0.35 * map->town)};
  if (plate->board->layers.winning_line && jam_town_owner(plate->board->line->end, &town, &owner)) {
    pen.stroke = player_ink(owner);
    scene_circle(plate->scene, at, 1.75 * map->town, pen);
    pen.fill = pen.stroke;
  }
  scene_circle(plate->scene, at, map->town, pen);
}

/* A taken road has a square token, unlike a round town; a free one has its bare number. */
static void draw_shield(const Map *map, int number) {
  const Plate *plate = map->plate;
  Point at = locate(map, jam_shield(number));
  Piece piece = map->pieces[number];
  TextStyle style = plate_label(plate);
  style.size *= plate->width > 140 ? 1.15 : 1;
  gboolean is_taken = map->is_taken[number];
  gboolean has_more = is_taken ? piece.number > 0 : plate_has_values(plate);
  Rect box =
      rect_around(at, (has_more ? 1.6 : 1.3) * style.size, (has_more ? 2.3 : 1.3) * style.size);
  g_autofree char *name = g_strdup_printf("%d", number);
  scene_name_place(plate->scene, rect_inset(box, -0.35 * style.size), name);
  if (plate->width < LEAST_SHIELD_WIDTH)
    return;
  if (piece.is_last)
    scene_box(plate->scene, rect_inset(box, -0.24 * style.size), 0.35 * style.size,
              (Pen){plate_shade(plate, piece.player), player_ink(piece.player), plate->hairline});
  scene_box(plate->scene, box, 0.2 * style.size,
            is_taken ? plate_token_pen(plate, piece.player) : pen_fill(INK_PAPER));
  TextStyle more = {MAX(0.85 * style.size, PLATE_SMALL_TYPE), .align = ALIGN_CENTRE,
                    .room = box.width};
  more.ink = style.ink = is_taken ? plate_token_ink(piece.player) : INK_TEXT;
  style.weight = is_taken ? WEIGHT_BOLD : WEIGHT_REGULAR;
  double step = has_more ? 0.53 * style.size : 0;
  scene_text(plate->scene, (Point){at.x, at.y - step}, style, name);
  at.y += step;
  if (is_taken)
    plate_move_number(plate, at, more, piece.number);
  else if (has_more)
    plate_value(plate, at, more, board_result_of(plate->board, disguise_move(number)));
}

void print_jam(const Plate *plate) {
  Map map = {plate, .road = 0.2 * plate_temper(0.1 * plate->width) + 0.8,
             .town = 0.2 * plate_temper(0.1 * plate->width) + 0.7};
  Rect towns = rect_around(jam_town(0).at, 0, 0);
  for (int i = 1; i < JAM_TOWNS; i++)
    towns = rect_union(towns, rect_around(jam_town(i).at, 0, 0));
  double rim = 1.2 * map.town;
  map.scale = (plate->width - 2 * rim) / towns.width;
  g_autoptr(GArray) pieces = plate_pieces(plate);
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    map.pieces[disguise_number(piece.move)] = piece;
    map.is_taken[disguise_number(piece.move)] = TRUE;
  }
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    draw_road(&map, number);
  for (int i = 0; i < JAM_TOWNS; i++)
    draw_town(&map, jam_town(i));
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    draw_shield(&map, number);
  plate->scene->frame = rect_inset(
      (Rect){0, map.scale * towns.y, map.scale * towns.width, map.scale * towns.height}, -rim);
}
