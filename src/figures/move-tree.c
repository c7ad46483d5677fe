#include "figures/move-tree.h"

#include "analysis/review.h"
#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "record/markup.h"

#define LEFT 36.0
#define TOP 6.0
#define NODE_HEIGHT 26.0
#define ROW_PITCH 36.0
#define COLUMN_GAP 14.0
#define STEM 13.0 /* from a node's left edge to the line through its stone */
#define BEND 5.0
#define LIST_PITCH 25.0
#define LIST_MARGIN 10.0
#define MOST_LIST_WIDTH 340.0
#define INDENT 6.0
#define USUAL_NAME 26.0 /* the signs after names up to this width stand in one column */
/* Deeper variations stand where these do, so that none leaves the view. */
enum { MOST_INDENTS = 5 };

static double node_width(const MoveTree *tree) {
  return tree->current->position->game->has_measures ? 116 : 84;
}

static Rect slot_box(const MoveTree *tree, guint row, guint column) {
  double width = node_width(tree);
  return (Rect){LEFT + column * (width + COLUMN_GAP), TOP + row * ROW_PITCH, width, NODE_HEIGHT};
}

static double indent_of(const TreeSlot *slot) {
  return INDENT * MIN(slot->level, MOST_INDENTS);
}

static Rect list_box(const TreeSlot *slot, guint row, double width) {
  double left = LEFT + indent_of(slot);
  double half = (CLAMP(width, 160, MOST_LIST_WIDTH) - LIST_MARGIN - left) / 2;
  return (Rect){left + slot->column * half, TOP + row * LIST_PITCH, half - 2, LIST_PITCH - 2};
}

Rect move_tree_box(const MoveTree *tree, const Node *node, double width) {
  const TreeSlot *slot = tree_layout_find(tree->layout, node);
  return tree->layout->is_list ? list_box(slot, tree_layout_row(tree->layout, slot), width)
                               : slot_box(tree, node->depth, slot->column);
}

static void draw_link(Scene *scene, const MoveTree *tree, const TreeSlot *slot, Rect view) {
  Rect box = slot_box(tree, slot->node->depth, slot->column);
  Rect parent = slot_box(tree, slot->node->depth - 1, slot->parent_column);
  Pen pen = pen_line(INK_FAINT, 1.3);
  /* Far ends are drawn just outside the view, since cairo's coordinates are limited. */
  double from = CLAMP(parent.x + STEM, view.x - 20, rect_right(view) + 20);
  double to = MIN(box.x + STEM, rect_right(view) + 40), level = (rect_bottom(parent) + box.y) / 2;
  if (slot->column == slot->parent_column) {
    scene_line(scene, (Point){to, rect_bottom(parent)}, (Point){to, box.y}, pen);
    return;
  }
  Point path[] = {{from, level}, {from, level}, {to - BEND, level}, {to - BEND, level},
                  {to, level},   {to, level},   {to, box.y}};
  scene_path(scene, SHAPE_CURVE, path, G_N_ELEMENTS(path), pen);
}

static void draw_measures(Scene *scene, const Node *node, Point right, double room) {
  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(node->parent->position, node->move, measures);
  for (guint i = 0; i < count; i++) {
    g_autofree char *fraction = wording_fraction(measures[i]);
    g_autofree char *decimal = wording_decimal(measures[i]);
    TextStyle style = {count > 1 ? 9.5 : 11, INK_MUTED, .align = ALIGN_RIGHT, .room = room};
    gboolean fits = text_width(scene->face, style, fraction) <= 1.15 * room;
    Point at = {right.x, right.y + 10.0 * i - 5.0 * (count - 1)};
    scene_text(scene, at, style, fits ? fraction : decimal);
  }
}

/* The solver's "?" stands. The author's opinion is shown unless the solver has refuted it. */
static const char *sign_of(const MoveTree *tree, const Node *node, Judgement judgement) {
  Opinion opinion = node_opinion(node);
  if (judgement == JUDGEMENT_MISTAKE || !tree->ledger ||
      (opinion == OPINION_BAD && judgement == JUDGEMENT_BEST))
    return judgement_mark(judgement);
  return opinion_sign(opinion);
}

static char *label_of(const MoveTree *tree, const Node *node, Judgement judgement) {
  if (!node->parent)
    return g_strdup(C_("of a game", "Start"));
  if (node->is_void) {
    g_autofree char *written = error_excerpt(node_text(node, node_values(node, "B") ? "B" : "W"));
    return g_strconcat("× ", written, NULL);
  }
  g_autofree char *name = game_move_name(node->position->game, node->move, NOTATION_UNICODE);
  return g_strconcat(name, sign_of(tree, node, judgement), NULL);
}

static char *name_node(const MoveTree *tree, const Node *node, const char *label, Result result,
                       Judgement judgement) {
  if (node->is_void && node->parent)
    return g_strdup_printf(node->parent->is_void ? _("Move %u follows an illegal move")
                                                 : _("Move %u is illegal"),
                           node->depth);
  if (!tree->ledger)
    return node->parent ? g_strdup_printf(_("Move %u, %s"), node->depth, label) : g_strdup(label);
  g_autofree char *verdict = wording_verdict(node->position->game, result);
  if (!node->parent)
    return g_strdup_printf(_("At the start: %s"), verdict);
  g_autofree char *move = wording_move(node->position->game, node->move, result, tree->solving);
  return g_strdup_printf(judgement == JUDGEMENT_MISTAKE ? _("Move %u, a mistake, %s")
                                                        : _("Move %u, %s"),
                         node->depth, move);
}

static const Node *twin_of(const MoveTree *tree, const Node *node) {
  return tree->twins ? twins_next(tree->twins, node) : NULL;
}

/* A dot on the left for a comment, and a button on the right for a twin. */
static void draw_badges(Scene *scene, const MoveTree *tree, const TreeSlot *slot, Rect box) {
  const Node *twin = twin_of(tree, slot->node);
  if (tree->ledger && *node_text(slot->node, PROPERTY_COMMENT))
    scene_circle(scene, (Point){box.x + 2, box.y + 3}, 3, pen_fill(INK_MARK));
  if (!twin)
    return;
  gboolean repeats = twins_is_repeat(tree->twins, slot->node);
  gboolean same = position_equal(twin->position, slot->node->position);
  Point centre = {rect_right(box) + (tree->layout->is_list ? -10 : 1),
                  box.y + (tree->layout->is_list ? box.height / 2 : 5)};
  scene_circle(scene, centre, 8, (Pen){INK_PAPER, INK_MUTED, 1});
  scene_text(scene, centre, (TextStyle){11, INK_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = 11},
             repeats ? "↺"
             : same  ? "↔"
                     : "≈");
  scene_target(scene,
               (Target){rect_around(centre, 20, 20), 10, TREE_TWIN, slot - tree->layout->slots,
                        g_strdup(repeats ? _("The position repeats. Go to where it first stood")
                                 : same  ? _("Go to the same position in another line")
                                         : _("Go to a symmetric position in another line"))});
}

static void draw_stone(Scene *scene, Point centre, Player mover) {
  Ink ink = player_ink(mover);
  scene_circle(scene, centre, 4, (Pen){mover == PLAYER_FIRST ? ink : INK_PAPER, ink, 1.4});
}

/* A list tints only its mistakes, so that they stand out. */
static void draw_ground(Scene *scene, const MoveTree *tree, const Node *node, Rect box,
                        Winner winner, Judgement judgement) {
  gboolean is_list = tree->layout->is_list;
  double radius = is_list ? 6 : NODE_HEIGHT / 2;
  if (!is_list || judgement == JUDGEMENT_MISTAKE)
    scene_box(scene, box, radius, winner_ground(winner));
  else if (node == tree->current)
    scene_box(scene, box, radius, pen_fill(INK_PAPER));
  if (node == tree->current)
    scene_box(scene, box, radius, pen_line(INK_TEXT, 1.8));
}

static void draw_node(Scene *scene, const MoveTree *tree, const TreeSlot *slot, Rect box) {
  const Node *node = slot->node;
  gboolean valued = tree->ledger && !node->is_void, is_list = tree->layout->is_list;
  gboolean has_stone = node->parent && !node->is_void, has_button = is_list && twin_of(tree, node);
  Result result = valued ? ledger_result(tree->ledger, node->position) : RESULT_UNKNOWN;
  Judgement judgement = valued ? review_node(tree->ledger, node) : JUDGEMENT_UNKNOWN;
  g_autofree char *label = label_of(tree, node, judgement);
  Point at = {box.x + STEM + (has_stone ? 9 : -4), rect_centre(box).y};
  draw_ground(scene, tree, node, box, valued || node->is_void ? result.winner : WINNER_DRAW,
              judgement);
  if (has_stone)
    draw_stone(scene, (Point){box.x + STEM, at.y}, node->parent->position->to_move);
  TextStyle style = {node->parent && slot->level == 0 ? 14.5 : 13,
                     node->is_void ? INK_MUTED : INK_TEXT,
                     slot->level == 0 ? WEIGHT_MEDIUM : WEIGHT_REGULAR,
                     .room = MAX(rect_right(box) - at.x -
                                     (has_button ? 35
                                      : valued   ? 19
                                                 : 7),
                                 12)};
  scene_text(scene, at, style, label);
  double name = MIN(text_width(scene->face, style, label), style.room);
  /* A list has no frames to tie a sign to its move, so there it follows the name. */
  double taken = is_list ? MIN(MAX(name, USUAL_NAME), style.room) : name,
         spare = style.room - taken - 5;
  Point sign = {is_list ? at.x + taken + 9 : rect_right(box) - 12, at.y};
  /* Without the tree's dashed frame, the "?" of an unknown value would read as a mistake. */
  if (valued && (!is_list || result_is_known(result) || tree->solving))
    draw_winner_symbol(scene, sign, 9, result.winner, tree->solving);
  if (valued && node->parent && (!is_list || (spare >= 20 && !has_button)))
    draw_measures(scene, node, (Point){rect_right(box) - (is_list ? 5 : 21), at.y}, MAX(spare, 22));
  scene_target(scene,
               (Target){box, is_list ? 6 : NODE_HEIGHT / 2, TARGET_NONE, slot - tree->layout->slots,
                        name_node(tree, node, label, result, judgement)});
  draw_badges(scene, tree, slot, box);
}

static void draw_number(Scene *scene, Rect box, guint number) {
  scene_printf(scene, (Point){LEFT - 8, rect_centre(box).y},
               (TextStyle){11.5, INK_MUTED, .align = ALIGN_RIGHT, .room = LEFT - 10}, "%u", number);
}

/* A variation has a band, and a rule for each level; both break where another variation begins. */
static void draw_nesting(Scene *scene, const TreeSlot *slot, Rect box, double width) {
  double top = box.y - 1, bottom = top + LIST_PITCH, gap = slot->node->previous ? 3 : 0;
  guint rules = MIN(slot->level, MOST_INDENTS);
  scene_box(
      scene,
      (Rect){LEFT, top + gap, MIN(width, MOST_LIST_WIDTH) - LIST_MARGIN - LEFT, LIST_PITCH - gap},
      0, pen_fill(INK_SHADE));
  for (guint i = 0; i < rules; i++) {
    double x = LEFT + 1 + INDENT * i;
    scene_line(scene, (Point){x, top + (i + 1 == rules ? 2 * gap : 0)}, (Point){x, bottom},
               pen_line(INK_FAINT, 1.5));
  }
}

static void draw_list_row(Scene *scene, const MoveTree *tree, guint row, double width) {
  const TreeLayout *layout = tree->layout;
  const TreeSlot *first = &layout->slots[layout->row_start[row]];
  if (first->level > 0)
    draw_nesting(scene, first, list_box(first, row, width), width);
  if (row > 0)
    draw_number(scene, list_box(first, row, width), first->node->depth);
  for (const TreeSlot *slot = first; slot < layout->slots + layout->row_start[row + 1]; slot++)
    draw_node(scene, tree, slot, list_box(slot, row, width));
}

static void draw_row(Scene *scene, const MoveTree *tree, guint row, Rect view) {
  const TreeLayout *layout = tree->layout;
  if (row > 0)
    draw_number(scene, slot_box(tree, row, 0), row);
  for (guint at = layout->row_start[row]; at < layout->row_start[row + 1]; at++) {
    const TreeSlot *slot = &layout->slots[at];
    Rect box = slot_box(tree, row, slot->column);
    if (rect_right(box) < view.x)
      continue;
    if (row > 0)
      draw_link(scene, tree, slot, view);
    if (box.x > rect_right(view))
      break;
    draw_node(scene, tree, slot, box);
  }
}

Scene *move_tree_scene(const MoveTree *tree, Rect view) {
  Scene *scene = scene_new(TYPEFACE_SANS);
  const TreeLayout *layout = tree->layout;
  double pitch = layout->is_list ? LIST_PITCH : ROW_PITCH;
  double width = layout->is_list ? view.width
                                 : rect_right(slot_box(tree, 0, layout->columns - 1)) + COLUMN_GAP;
  scene->frame = (Rect){0, 0, width, layout->rows * pitch + 2 * TOP};
  guint end = (guint)MIN(rect_bottom(view) / pitch + 2, layout->rows);
  for (guint row = (guint)MAX(view.y / pitch - 2, 0); row < end; row++)
    if (layout->is_list)
      draw_list_row(scene, tree, row, view.width);
    else
      draw_row(scene, tree, row, view);
  return scene;
}
