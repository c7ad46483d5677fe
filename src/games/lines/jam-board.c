#include "games/lines/jam-board.h"

#include "figures/plates/plate.h"
#include "figures/taken-target.h"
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

static const JamTown towns[JAM_TOWNS] = {
    {{0, 0}, {2, 5, 8}},          {{INNER_X, 0}, {3, 5, 7}},      {{JUNCTION_X, 0}, {4, 5, 6}},
    {{OUTER_X, 0}, {1, 5, 9}},    {{NEAR_X, -NEAR_Y}, {2, 6, 7}}, {{NEAR_X, NEAR_Y}, {3, 4, 8}},
    {{FAR_X, -FAR_Y}, {2, 4, 9}}, {{FAR_X, FAR_Y}, {1, 6, 8}},
};

/* By road: how far from its left end the shield stands, clear of towns and other shields. */
static const double shield_shares[DISGUISE_MOVES + 1] = {
    [1] = 0.5,  [2] = 0.3,  [3] = 0.42, [4] = 0.68, [5] = 0.82,
    [6] = 0.68, [7] = 0.42, [8] = 0.3,  [9] = 0.5,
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

static void draw_road(Scene *scene, const Board *board, int number) {
  JamRoad road = jam_road(number);
  Move move = disguise_move(number);
  Player painter = PLAYER_FIRST;
  if (disguise_holder(board->line->end, move, &painter)) {
    scene_line(scene, road.from, road.to, pen_line(player_ink(painter), ROAD_WIDTH));
  } else if (move == board->preview) {
    scene_line(scene, road.from, road.to,
               pen_line(player_ghost(board->line->end->to_move), ROAD_WIDTH));
  } else {
    scene_line(scene, road.from, road.to, pen_line(INK_FAINT, ROAD_WIDTH));
  }
  scene_line(scene, road.from, road.to, (Pen){.stroke = INK_PAPER, .width = 1.8, .dashed = TRUE});
}

gboolean jam_town_owner(const Position *position, const JamTown *town, Player *owner) {
  int painted[2] = {0};
  for (int i = 0; i < JAM_TOWN_ROADS; i++)
    if (disguise_holder(position, disguise_move(town->roads[i]), owner))
      painted[*owner]++;
  return painted[*owner] == JAM_TOWN_ROADS;
}

static void draw_town(Scene *scene, const Board *board, const JamTown *town) {
  static const Point house[] = {{0, -10}, {10, -1}, {7, -1}, {7, 8},   {2, 8},   {2, 2},
                                {-2, 2},  {-2, 8},  {-7, 8}, {-7, -1}, {-10, -1}};
  Player owner = PLAYER_FIRST;
  gboolean is_won = jam_town_owner(board->line->end, town, &owner);
  double scale = is_won ? 1.2 : 1;
  Point corners[G_N_ELEMENTS(house)];
  for (gsize i = 0; i < G_N_ELEMENTS(house); i++)
    corners[i] = (Point){town->at.x + scale * house[i].x, town->at.y + scale * house[i].y};
  if (is_won)
    scene_circle(scene, town->at, TOWN_RADIUS + 11,
                 (Pen){player_tint(owner), player_ink(owner), 2});
  scene_circle(scene, town->at, scale * TOWN_RADIUS,
               is_won ? pen_fill(player_ink(owner)) : (Pen){INK_PAPER, INK_TEXT, 2.2});
  scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners),
             pen_fill(is_won ? INK_PAPER : INK_MUTED));
}

Point jam_shield(int number) {
  JamRoad road = jam_road(number);
  double share = shield_shares[number];
  return (Point){road.from.x + share * (road.to.x - road.from.x),
                 road.from.y + share * (road.to.y - road.from.y)};
}

static void draw_shield(Scene *scene, const Board *board, int number) {
  Move move = disguise_move(number);
  Point centre = jam_shield(number);
  Player painter = PLAYER_FIRST;
  gboolean is_painted = disguise_holder(board->line->end, move, &painter);
  gboolean is_open = !is_painted && !position_is_over(board->line->end);
  gboolean has_value = is_open && board->solution;
  Rect reach = rect_around(centre, 54, 58), box = has_value ? reach : rect_around(centre, 38, 38);
  Pen pen = {INK_PAPER, INK_MUTED, 1.5};
  TextStyle style = {23, INK_TEXT, WEIGHT_BOLD, ALIGN_CENTRE};
  if (is_painted) {
    pen = (Pen){player_ink(painter), INK_PAPER, 2};
    style.ink = INK_PAPER;
  } else if (move == board->preview) {
    style.ink = player_ink(board->line->end->to_move);
    pen = (Pen){INK_PAPER, style.ink, 2.4};
  }
  if (move == line_last_move(board->line))
    scene_box(scene, rect_inset(box, -3), 13, (Pen){INK_PAPER, player_ink(painter), 2});
  scene_box(scene, box, 10, pen);
  scene_printf(scene, (Point){centre.x, centre.y - (has_value ? 12 : 0)}, style, "%d", number);
  if (has_value)
    draw_result_pill(scene, rect_around((Point){centre.x, centre.y + 13}, 46, 24.6),
                     board->line->game, board_result_of(board, move), board->solving);
  g_autofree char *shortcut = g_strdup_printf("%d", number);
  scene_name_place(scene, rect_inset(reach, -8), shortcut);
  if (is_open)
    board_move_target(scene, board, reach, 10, move, shortcut);
  else if (is_painted)
    taken_target(scene, board, reach, shortcut, NULL, painter);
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
  Rect sheet = rect_inset((Rect){0, -FAR_Y, OUTER_X, 2 * FAR_Y}, -BORDER);
  scene_box(scene, sheet, 18, (Pen){INK_PAPER, INK_RULE, 1.2});
  draw_woods(scene);
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    draw_road(scene, board, number);
  for (int i = 0; i < JAM_TOWNS; i++)
    draw_town(scene, board, &towns[i]);
  for (int number = 1; number <= DISGUISE_MOVES; number++)
    draw_shield(scene, board, number);
  scene->frame = rect_inset(sheet, -4);
}

const BoardFigure jam_figure = {draw, .print = print_jam};
