#include "figures/print/tree-parts.h"

#include <math.h>

#include "figures/print/tidy-layout.h"

#define CARD_GAP 5.0
#define ROW_GAP 1.0
#define CLEARANCE 2.0
#define SHORTEST_EDGE 15.0
#define LONGEST_EDGE 36.0
/* How much longer the edges of a level are for each point that they fan out. */
#define STEEPNESS 0.26
#define SIDEWAYS_STRETCH 1.3
#define HEAVY_EDGE 1.35
#define LIGHT_EDGE 0.4
#define REFERENCE_SIZE 12.0

enum { MOST_AIR = 10 };

/* A part: some children of one card, and as much below them as fits. */
typedef struct {
  guint top, first, count;
  guint number; /* 0 for the root's */
} Part;

/* A card, or a circled number that leads to the card's part or from it. */
typedef struct {
  guint card, level;
  gboolean is_reference;
  gboolean is_rest; /* the reference stands for the card's further children */
} Item;

/* A level's place along the direction of growth. */
typedef struct {
  double start, length, spread;
} Level;

typedef struct {
  const TreeCard *cards;
  TreeRoom room;
  GArray *parts;    /* Part, those still to be drawn included */
  guint numbers;    /* given out so far */
  GHashTable *open; /* the cards whose children are in the current part */
  GArray *items, *nodes, *levels;
  double breadth, length;
  double air; /* added between cards where there is room */
} Planner;

static Item *item_at(const Planner *planner, guint index) {
  return &g_array_index(planner->items, Item, index);
}

static TidyNode *node_at(const Planner *planner, guint index) {
  return &g_array_index(planner->nodes, TidyNode, index);
}

static Level *level_of(const Planner *planner, guint index) {
  return &g_array_index(planner->levels, Level, item_at(planner, index)->level);
}

/* Swaps between x across the levels and y along them, and the page's axes. */
static Point turn(const Planner *planner, double x, double y) {
  return planner->room.sideways ? (Point){y, x} : (Point){x, y};
}

static Point size_of(const Planner *planner, Item item) {
  Rect frame = planner->cards[item.card].card->frame;
  return item.is_reference ? (Point){REFERENCE_SIZE, REFERENCE_SIZE}
                           : turn(planner, frame.width, frame.height);
}

static double gap_of(const Planner *planner) {
  return planner->room.sideways ? ROW_GAP : CARD_GAP + planner->air;
}

static void add_item(Planner *planner, Item item) {
  TidyNode node = {.breadth = size_of(planner, item).x + gap_of(planner)};
  g_array_append_val(planner->items, item);
  g_array_append_val(planner->nodes, node);
}

static Part rest_of(const Planner *planner, Part part) {
  const TreeCard *top = &planner->cards[part.top];
  guint first = part.first + part.count;
  return (Part){part.top, first, top->first_child + top->n_children - first};
}

static void gather_items(Planner *planner, Part part) {
  g_array_set_size(planner->items, 0);
  g_array_set_size(planner->nodes, 0);
  add_item(planner, (Item){part.top, 0, part.number > 0});
  for (guint i = 0; i < planner->items->len; i++) {
    Item item = *item_at(planner, i);
    const TreeCard *card = &planner->cards[item.card];
    guint before = planner->items->len;
    gboolean is_top = item.card == part.top;
    if (item.is_reference) {
      if (i == 0)
        add_item(planner, (Item){item.card, 1});
    } else if (is_top || g_hash_table_contains(planner->open, card)) {
      for (guint k = 0; k < (is_top ? part.count : card->n_children); k++)
        add_item(planner, (Item){(is_top ? part.first : card->first_child) + k, item.level + 1});
      if (is_top && rest_of(planner, part).count > 0)
        add_item(planner, (Item){item.card, item.level + 1, TRUE, TRUE});
    } else if (card->n_children > 0) {
      add_item(planner, (Item){item.card, item.level + 1, TRUE});
    }
    node_at(planner, i)->first_child = before;
    node_at(planner, i)->n_children = planner->items->len - before;
  }
}

/* A level that leads only to references, or from one, needs hardly any edge. */
static double edge_length(const Planner *planner, guint index) {
  const TidyNode *node = node_at(planner, index);
  if (node->n_children == 0)
    return 0;
  if (item_at(planner, index)->is_reference || item_at(planner, node->first_child)->is_reference)
    return 2 * CLEARANCE + 5;
  double reach = node->centre - node_at(planner, node->first_child)->centre;
  double length = CLAMP(STEEPNESS * reach + 8, SHORTEST_EDGE, LONGEST_EDGE);
  return 2 * CLEARANCE + (planner->room.sideways ? SIDEWAYS_STRETCH * length : length);
}

/* Moves the top card over its real children, since the number that leads to the rest would pull it
 * aside and widen the part. Returns the breadth of the whole. */
static double centre_top(Planner *planner, Part part) {
  guint top = part.number > 0 ? 1 : 0;
  const TidyNode *first = node_at(planner, top + 1);
  double left = G_MAXDOUBLE, right = 0;
  for (guint i = top + 1; i < planner->nodes->len; i++)
    left = fmin(left, node_at(planner, i)->centre - node_at(planner, i)->breadth / 2);
  node_at(planner, 0)->centre = node_at(planner, top)->centre =
      fmax((first->centre + first[part.count - 1].centre) / 2,
           left + node_at(planner, top)->breadth / 2);
  for (guint i = 0; i < planner->nodes->len; i++) {
    node_at(planner, i)->centre -= left;
    right = fmax(right, node_at(planner, i)->centre + node_at(planner, i)->breadth / 2);
  }
  return right;
}

/* Lays the part out, and returns whether it fits. */
static gboolean arrange(Planner *planner, Part part) {
  gather_items(planner, part);
  guint count = planner->items->len;
  planner->breadth = tidy_layout(node_at(planner, 0), count) - gap_of(planner);
  if (rest_of(planner, part).count > 0)
    planner->breadth = centre_top(planner, part) - gap_of(planner);
  g_array_set_size(planner->levels, 0);
  g_array_set_size(planner->levels, item_at(planner, count - 1)->level + 1);
  for (guint i = 0; i < count; i++) {
    Level *level = level_of(planner, i);
    level->length = fmax(level->length, size_of(planner, *item_at(planner, i)).y);
    level->spread = fmax(level->spread, edge_length(planner, i));
  }
  planner->length = 0;
  for (guint i = 0; i < planner->levels->len; i++) {
    Level *level = &g_array_index(planner->levels, Level, i);
    level->start = planner->length;
    planner->length += level->length + level->spread;
  }
  Point size = turn(planner, planner->breadth, planner->length);
  return size.x <= planner->room.width && size.y <= planner->room.height;
}

/* As many of the part's children as fit, but no more than an even share. */
static guint count_fitting(Planner *planner, Part part) {
  guint wanted = part.count, fitting = 1;
  if (arrange(planner, part))
    return wanted;
  for (part.count = 2; part.count < wanted && arrange(planner, part); part.count++)
    fitting = part.count;
  guint pieces = (wanted + fitting - 1) / fitting;
  return wanted ? (wanted + pieces - 1) / pieces : 0;
}

/* Opens the cards level by level, each if all its children fit. */
static void fill(Planner *planner, Part part) {
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint card = part.first; card < part.first + part.count; card++)
    g_array_append_val(waiting, card);
  for (guint i = 0; i < waiting->len; i++) {
    const TreeCard *card = &planner->cards[g_array_index(waiting, guint, i)];
    if (card->n_children == 0)
      continue;
    g_hash_table_add(planner->open, (gpointer)card);
    if (!arrange(planner, part)) {
      g_hash_table_remove(planner->open, card);
      continue;
    }
    for (guint child = card->first_child; child < card->first_child + card->n_children; child++)
      g_array_append_val(waiting, child);
  }
}

static void spread(Planner *planner, Part part) {
  for (int air = MOST_AIR; air >= 0; air -= 2) {
    planner->air = air;
    if (arrange(planner, part))
      break;
  }
}

/* Cards stand on a common foot, so that their boards line up; sideways they start together. */
static Rect box_of(const Planner *planner, guint index) {
  const Level *level = level_of(planner, index);
  Item item = *item_at(planner, index);
  Point size = size_of(planner, item);
  double slack = planner->room.sideways || item.is_reference ? 0 : level->length - size.y;
  return (Rect){node_at(planner, index)->centre - (size.x + gap_of(planner)) / 2,
                level->start + slack, size.x, size.y};
}

/* It slants only between the levels, where there are no cards. */
static void draw_edge(Scene *scene, const Planner *planner, guint parent, guint child) {
  Rect from = box_of(planner, parent), to = box_of(planner, child);
  const Level *level = level_of(planner, parent);
  double x = rect_centre(from).x, child_x = rect_centre(to).x;
  Point points[] = {turn(planner, x, rect_bottom(from) + CLEARANCE),
                    turn(planner, x, level->start + level->length + CLEARANCE),
                    turn(planner, child_x, level_of(planner, child)->start - CLEARANCE),
                    turn(planner, child_x, to.y - CLEARANCE)};
  Pen pen = pen_line(INK_TEXT,
                     planner->cards[item_at(planner, child)->card].heavy ? HEAVY_EDGE : LIGHT_EDGE);
  if (item_at(planner, parent)->is_reference || item_at(planner, child)->is_reference)
    pen = pen_line(INK_MUTED, LIGHT_EDGE);
  pen.dashed = item_at(planner, child)->is_rest;
  guint skip = level->length - from.height < 0.01 || !planner->room.sideways ? 1 : 0;
  guint end = to.y > level_of(planner, child)->start + 0.01 ? 4 : 3;
  if (item_at(planner, parent)->is_reference)
    skip = 0;
  scene_path(scene, SHAPE_LINE, points + skip, end - skip, pen);
}

static void draw_reference(Scene *scene, Point corner, guint number) {
  Point centre = {corner.x + REFERENCE_SIZE / 2, corner.y + REFERENCE_SIZE / 2};
  scene_circle(scene, centre, REFERENCE_SIZE / 2 - 0.3, pen_line(INK_TEXT, 0.5));
  scene_printf(scene, centre,
               (TextStyle){7, INK_TEXT, .align = ALIGN_CENTRE, .room = REFERENCE_SIZE - 2}, "%u",
               number);
}

static guint promise_part(Planner *planner, Part current, Item reference) {
  const TreeCard *card = &planner->cards[reference.card];
  Part part = reference.is_rest ? rest_of(planner, current)
                                : (Part){reference.card, card->first_child, card->n_children};
  part.number = ++planner->numbers;
  g_array_append_val(planner->parts, part);
  return part.number;
}

/* Numbers the references in the order in which they stand. */
static int compare_centres(gconstpointer a, gconstpointer b, gpointer planner) {
  double lead =
      node_at(planner, *(const guint *)a)->centre - node_at(planner, *(const guint *)b)->centre;
  return (lead > 0.01) - (lead < -0.01);
}

static Scene *draw_part(Planner *planner, Part part) {
  Scene *scene = scene_new(planner->cards[0].card->face);
  Point size = turn(planner, planner->breadth, planner->length);
  scene->frame = (Rect){0, 0, size.x, size.y};
  g_autoptr(GArray) references = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < planner->items->len; i++) {
    Rect box = box_of(planner, i);
    if (item_at(planner, i)->is_reference)
      g_array_append_val(references, i);
    else
      scene_place(scene, planner->cards[item_at(planner, i)->card].card,
                  turn(planner, box.x, box.y), 1);
    for (guint k = 0; k < node_at(planner, i)->n_children; k++)
      draw_edge(scene, planner, i, node_at(planner, i)->first_child + k);
  }
  g_array_sort_with_data(references, compare_centres, planner);
  for (guint i = 0; i < references->len; i++) {
    guint index = g_array_index(references, guint, i);
    Rect box = box_of(planner, index);
    draw_reference(scene, turn(planner, box.x, box.y),
                   index ? promise_part(planner, part, *item_at(planner, index)) : part.number);
  }
  return scene;
}

GPtrArray *tree_parts(const TreeCard *cards, TreeRoom room, guint *references) {
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(TidyNode));
  g_autoptr(GArray) levels = g_array_new(FALSE, TRUE, sizeof(Level));
  Planner planner = {cards, room, parts, 0, open, items, nodes, levels};
  GPtrArray *scenes = g_ptr_array_new_with_free_func((GDestroyNotify)scene_free);
  g_array_append_vals(parts, &(Part){0, cards->first_child, cards->n_children}, 1);
  for (guint i = 0; i < parts->len; i++) {
    Part part = g_array_index(parts, Part, i);
    planner.air = 0;
    part.count = count_fitting(&planner, part);
    fill(&planner, part);
    spread(&planner, part);
    g_ptr_array_add(scenes, draw_part(&planner, part));
  }
  if (references)
    *references = planner.numbers;
  return scenes;
}
