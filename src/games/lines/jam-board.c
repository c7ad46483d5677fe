#include "games/lines/jam-board.h"

#include <math.h>

#include "figures/kit/counter.h"
#include "figures/style.h"
#include "figures/verdict-mark.h"
#include "games/lines/disguises.h"

/* Road 5 is the x axis, and the map is its own mirror image in it. Roads 2 and 8 fan out from the
 * origin to the far towns, and the near towns stand on them, NEAR_SHARE of the way along. Roads 4
 * and 6 join each near town to the far one opposite, which fixes where they meet road 5. The other
 * two towns of road 5 may stand anywhere on it. No roads cross outside a town. */
#define FAR_X 400.0
#define FAR_Y 228.0
#define NEAR_SHARE 0.6
#define NEAR_X (NEAR_SHARE * FAR_X)
#define NEAR_Y (NEAR_SHARE * FAR_Y)
#define JUNCTION_X (2 * NEAR_X / (1 + NEAR_SHARE))
#define INNER_X 186.0
#define OUTER_X 484.0

#define TOWN_RADIUS 17.0
#define BORDER 34.0
#define ROAD_WIDTH 11.0
/* In points: a smaller map has no room for the numbers of its roads. */
#define LEAST_SHIELD_WIDTH 72.0

enum { BENDS = 24 }; /* the pieces of a winding road */

static const JamTown towns[JAM_TOWNS] = {
    {{0, 0}, {2, 5, 8}},          {{INNER_X, 0}, {3, 5, 7}},      {{JUNCTION_X, 0}, {4, 5, 6}},
    {{OUTER_X, 0}, {1, 5, 9}},    {{NEAR_X, -NEAR_Y}, {2, 6, 7}}, {{NEAR_X, NEAR_Y}, {3, 4, 8}},
    {{FAR_X, -FAR_Y}, {2, 4, 9}}, {{FAR_X, FAR_Y}, {1, 6, 8}},
};

/* By road: how far from its left end the shield stands, clear of towns and other shields. */
static const double shield_shares[DISGUISE_MOVES + 1] = {
    [1] = 0.5,  [2] = 0.3, [3] = 0.5, [4] = 0.68, [5] = 0.82,
    [6] = 0.68, [7] = 0.5, [8] = 0.3, [9] = 0.5,
};

JamTown jam_town(int index) {
  return towns[index];
}

static gboolean is_on_road(const JamTown *town, int number) {
  return town->roads[0] == number || town->roads[1] == number || town->roads[2] == number;
}

/* No road is upright, so its ends are its leftmost and rightmost towns. */
JamRoad jam_road(int number) {
  JamRoad road = {{G_MAXDOUBLE, 0}, {-G_MAXDOUBLE, 0}};
  for (const JamTown *town = towns; town < towns + JAM_TOWNS; town++) {
    if (is_on_road(town, number) && town->at.x < road.from.x)
      road.from = town->at;
    if (is_on_road(town, number) && town->at.x > road.to.x)
      road.to = town->at;
  }
  return road;
}

/* The map at the size of the figure. */
typedef struct {
  Scene *scene;
  const Board *board;
  double scale;
  double road, town; /* a width and a radius */
} Map;

/* The winding map is the straight one on a sheet that is sheared to and fro. A shear folds nothing,
 * so roads still meet only in their towns. */
static Point wind(Point at) {
  at.y = 0.78 * at.y + 34 * sin(at.x / 78 + 2.2);
  at.x += 30 * sin(at.y / 62 + 0.6);
  at.y += 10 * sin(at.x / 21 + at.x * at.x / 90000);
  at.x += 7 * sin(at.y / 19);
  return at;
}

static Point locate(const Map *map, Point at) {
  at = map->board->look.winding ? wind(at) : at;
  return (Point){map->scale * at.x, map->scale * at.y};
}

static Point along(const Map *map, int number, double share) {
  JamRoad road = jam_road(number);
  return locate(map, (Point){road.from.x + share * (road.to.x - road.from.x),
                             road.from.y + share * (road.to.y - road.from.y)});
}

static void stroke_road(const Map *map, int number, Pen pen) {
  if (!map->board->look.winding) {
    scene_line(map->scene, along(map, number, 0), along(map, number, 1), pen);
    return;
  }
  static const double step = 1.0 / BENDS, nudge = 0.01;
  Point curve[3 * BENDS + 1];
  for (int i = 0; i <= 3 * BENDS; i++) {
    /* A control point lies on the tangent at its knot, a third of the way to the next. */
    int knot = (i + 1) / 3;
    Point at = along(map, number, knot * step), next = along(map, number, (knot + nudge) * step);
    double reach = (i - 3 * knot) / (3 * nudge);
    curve[i] = (Point){at.x + reach * (next.x - at.x), at.y + reach * (next.y - at.y)};
  }
  scene_path(map->scene, SHAPE_CURVE, curve, G_N_ELEMENTS(curve), pen);
}

/* Of the roads, at the scale 1. */
static Rect extent(const Board *board) {
  Map map = {.board = board, .scale = 1};
  Rect box = rect_around(along(&map, 1, 0), 0, 0);
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    for (int i = 0; i <= 4 * BENDS; i++)
      box = rect_union(box, rect_around(along(&map, number, i / (4.0 * BENDS)), 0, 0));
  return box;
}

/* In print a free road is a thin line, the first player's a heavy one, and the second's a double.
 */
static void draw_road(const Map *map, int number) {
  const Board *board = map->board;
  Move move = disguise_move(number);
  Player painter = PLAYER_FIRST;
  Pen pen = board->style.is_print ? style_hairline(board) : pen_line(INK_FAINT, map->road);
  if (board->style.is_print && board->look.winding)
    pen.width *= 1.6;
  gboolean is_painted = disguise_holder(board->line->end, move, &painter);
  if (is_painted)
    pen = pen_line(player_ink(painter), map->road);
  else if (move == board->preview)
    pen.stroke = player_ghost(board->line->end->to_move);
  stroke_road(map, number, pen);
  if (!board->style.is_print)
    stroke_road(map, number, (Pen){.stroke = INK_PAPER, .width = 1.8, .dashed = TRUE});
  else if (is_painted && painter == PLAYER_SECOND)
    stroke_road(map, number, pen_line(INK_PAPER, 0.5 * map->road));
}

/* Who has painted all the roads of a town, if anyone has. */
static gboolean town_owner(const Position *position, const JamTown *town, Player *owner) {
  int painted[2] = {0};
  for (int i = 0; i < JAM_TOWN_ROADS; i++)
    if (disguise_holder(position, disguise_move(town->roads[i]), owner))
      painted[*owner]++;
  return painted[*owner] == JAM_TOWN_ROADS;
}

static void draw_town(const Map *map, const JamTown *town) {
  static const Point house[] = {{0, -10}, {10, -1}, {7, -1}, {7, 8},   {2, 8},   {2, 2},
                                {-2, 2},  {-2, 8},  {-7, 8}, {-7, -1}, {-10, -1}};
  const Board *board = map->board;
  Point at = locate(map, town->at);
  Player owner = PLAYER_FIRST;
  gboolean is_won = board->layers.winning_line && town_owner(board->line->end, town, &owner);
  Pen pen = {INK_PAPER, is_won ? player_ink(owner) : INK_TEXT,
             MIN(board->style.rule, 0.35 * map->town)};
  if (is_won) {
    scene_circle(map->scene, at, 1.7 * map->town, pen);
    pen.fill = pen.stroke;
  }
  scene_circle(map->scene, at, map->town, pen);
  if (board->style.is_print)
    return;
  Point corners[G_N_ELEMENTS(house)];
  for (gsize i = 0; i < G_N_ELEMENTS(house); i++)
    corners[i] = (Point){at.x + house[i].x, at.y + house[i].y};
  scene_path(map->scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners),
             pen_fill(is_won ? INK_PAPER : INK_MUTED));
}

/* The eye cannot follow a winding road through a town, so each other stretch has its number too. */
static void number_stretches(const Map *map, int number, Counter shield, double size) {
  JamRoad road = jam_road(number);
  double length = road.to.x - road.from.x, side = 1.25 * size;
  shield.has_value = shield.is_numbered = shield.is_last = FALSE;
  double from = 0;
  while (from < 1) {
    double to = 1;
    for (const JamTown *town = towns; town < towns + JAM_TOWNS; town++) {
      double share = (town->at.x - road.from.x) / length;
      if (is_on_road(town, number) && share > from)
        to = MIN(to, share);
    }
    if (shield_shares[number] < from || shield_shares[number] > to)
      draw_counter(map->scene, map->board,
                   rect_around(along(map, number, (from + to) / 2), side, side), size, &shield);
    from = to;
  }
}

static void draw_shield(const Map *map, int number) {
  const Board *board = map->board;
  Point at = along(map, number, shield_shares[number]);
  g_autofree char *name = g_strdup_printf("%d", number);
  Move move = disguise_move(number);
  Player painter = PLAYER_FIRST;
  gboolean is_painted = disguise_holder(board->line->end, move, &painter);
  Counter shield = counter_of(board, move, name, is_painted ? &painter : NULL);
  shield.is_bare = board->style.is_print;
  shield.is_lit = is_painted && !board->style.is_print;
  double size = board->style.type * (!board->style.is_print     ? 1.53
                                     : board->style.width > 140 ? 1.15
                                                                : 1);
  if (board->look.winding)
    size = MIN(size, MAX(board->style.width / 20, PRINT_SMALL_TYPE));
  double side = (board->style.is_print ? 1.35 : 1.7) * size;
  Rect reach =
      board->style.is_print ? rect_around(at, 1.6 * size, 2.3 * size) : rect_around(at, 54, 58);
  Rect box = shield.has_value || shield.is_numbered ? reach : rect_around(at, side, side);
  scene_name_place(map->scene, rect_inset(board->style.is_print ? box : reach, -0.35 * size), name);
  if (board->style.width >= LEAST_SHIELD_WIDTH)
    draw_counter(map->scene, board, box, size, &shield);
  if (board->look.winding && board->style.width >= LEAST_SHIELD_WIDTH)
    number_stretches(map, number, shield, size);
  counter_target(map->scene, board, reach, &shield);
}

static void draw_woods(Scene *scene) {
  static const Point trees[] = {{28, -176}, {54, -196},  {76, -168}, {104, -204},
                                {18, -128}, {40, 150},   {22, 192},  {68, 184},
                                {112, 206}, {486, -186}, {484, 196}};
  for (gsize i = 0; i < G_N_ELEMENTS(trees); i++) {
    Point at = trees[i];
    Point crown[] = {{at.x, at.y - 15}, {at.x + 9, at.y + 8}, {at.x - 9, at.y + 8}};
    scene_path(scene, SHAPE_POLYGON, crown, G_N_ELEMENTS(crown), (Pen){INK_SHADE, INK_RULE, 1.4});
    scene_line(scene, (Point){at.x, at.y + 8}, (Point){at.x, at.y + 14}, pen_line(INK_RULE, 2));
  }
}

static void draw(Scene *scene, const Board *board) {
  Map map = {scene, board, 1, ROAD_WIDTH, TOWN_RADIUS};
  double border = BORDER;
  Rect roads = extent(board);
  if (board->style.is_print) {
    map.road = map.town = 0.2 * style_temper(board, 0.1 * board->style.width) + 0.75;
    map.town *= board->look.winding ? 1.35 : 1;
    border = 1.2 * map.town;
    map.scale = (board->style.width - 2 * border) / roads.width;
  }
  scene->frame = rect_inset((Rect){map.scale * roads.x, map.scale * roads.y,
                                   map.scale * roads.width, map.scale * roads.height},
                            -border);
  if (!board->style.is_print) {
    scene_box(scene, scene->frame, 18, (Pen){INK_PAPER, INK_RULE, 1.2});
    draw_woods(scene);
    scene->frame = rect_inset(scene->frame, -4);
  }
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    draw_road(&map, number);
  for (int i = 0; i < JAM_TOWNS; i++)
    draw_town(&map, &towns[i]);
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    draw_shield(&map, number);
}

const BoardFigure jam_figure = {draw};
