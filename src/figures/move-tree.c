#include "figures/move-tree.h"

#include "analysis/wording.h"
#include "figures/verdict-mark.h"
#include "game/i18n.h"

#define LEFT 36.0
#define TOP 6.0
#define NODE_HEIGHT 26.0
#define ROW_PITCH 38.0
#define COLUMN_GAP 8.0
#define STEM 17.0 /* from a node's left edge to the line through its symbol */
#define BEND 5.0

static double node_width(const MoveTree *tree) {
  return tree->current->position->game->has_measures ? 108 : 84;
}

static Rect slot_box(const MoveTree *tree, guint row, guint column) {
  double width = node_width(tree);
  return (Rect){LEFT + column * (width + COLUMN_GAP), TOP + row * ROW_PITCH, width, NODE_HEIGHT};
}

Rect move_tree_box(const MoveTree *tree, const Node *node) {
  return slot_box(tree, node->depth, tree_layout_find(tree->layout, node)->column);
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

static void draw_measures(Scene *scene, const Node *node, Rect box, double room) {
  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(node->parent->position, node->move, measures);
  for (guint i = 0; i < count; i++) {
    g_autofree char *fraction = wording_fraction(measures[i]);
    g_autofree char *decimal = wording_decimal(measures[i]);
    TextStyle style = {count > 1 ? 9.5 : 11, INK_MUTED, .align = ALIGN_RIGHT, .room = room};
    gboolean fits = text_width(scene->face, style, fraction) <= 1.15 * room;
    Point at = {rect_right(box) - 9, rect_centre(box).y + 10.0 * i - 5.0 * (count - 1)};
    scene_text(scene, at, style, fits ? fraction : decimal);
  }
}

static Judgement judge_node(const MoveTree *tree, const Node *node, Result result) {
  if (!tree->ledger || !node->parent)
    return JUDGEMENT_UNKNOWN;
  return judge_move(node->position->game, ledger_result(tree->ledger, node->parent->position),
                    result);
}

static char *name_node(const MoveTree *tree, const Node *node, const char *label, Result result,
                       Judgement judgement) {
  if (!tree->ledger)
    return g_strdup(label);
  g_autofree char *verdict = wording_verdict(node->position->game, result);
  if (!node->parent)
    return g_strdup_printf(_("At the start: %s"), verdict);
  g_autofree char *move = wording_move(node->position->game, node->move, result, tree->solving);
  return g_strdup_printf(judgement == JUDGEMENT_MISTAKE ? _("Move %u, a mistake, %s")
                                                        : _("Move %u, %s"),
                         node->depth, move);
}

static void draw_node(Scene *scene, const MoveTree *tree, const TreeSlot *slot) {
  const Node *node = slot->node;
  Rect box = slot_box(tree, node->depth, slot->column);
  Result result = tree->ledger ? ledger_result(tree->ledger, node->position) : RESULT_UNKNOWN;
  Judgement judgement = judge_node(tree, node, result);
  g_autofree char *name = node->parent
                              ? game_move_name(node->position->game, node->move, NOTATION_UNICODE)
                              : g_strdup(C_("of a game", "Start"));
  g_autofree char *label = g_strconcat(name, judgement_mark(judgement), NULL);
  Point at = {box.x + STEM, rect_centre(box).y};
  scene_box(scene, box, NODE_HEIGHT / 2, winner_ground(tree->ledger ? result.winner : WINNER_DRAW));
  if (node == tree->current)
    scene_box(scene, box, NODE_HEIGHT / 2, pen_line(INK_TEXT, 1.8));
  if (tree->ledger) {
    draw_winner_symbol(scene, at, 9, result.winner, tree->solving);
    at.x += 10;
  }
  TextStyle style = {node->parent ? 14.5 : 13, INK_TEXT, WEIGHT_MEDIUM,
                     .room = rect_right(box) - at.x - 7};
  scene_text(scene, at, style, label);
  if (node->parent)
    draw_measures(scene, node, box,
                  MAX(style.room - text_width(scene->face, style, label) - 6, 22));
  scene_target(scene, (Target){box, NODE_HEIGHT / 2, TARGET_NONE, slot - tree->layout->slots,
                               name_node(tree, node, label, result, judgement)});
}

static void draw_row(Scene *scene, const MoveTree *tree, guint row, Rect view) {
  const TreeLayout *layout = tree->layout;
  if (row > 0)
    scene_printf(scene, (Point){LEFT - 10, rect_centre(slot_box(tree, row, 0)).y},
                 (TextStyle){11.5, INK_MUTED, .align = ALIGN_RIGHT, .room = LEFT - 11}, "%u", row);
  for (guint at = layout->row_start[row]; at < layout->row_start[row + 1]; at++) {
    const TreeSlot *slot = &layout->slots[at];
    Rect box = slot_box(tree, row, slot->column);
    if (rect_right(box) < view.x)
      continue;
    if (row > 0)
      draw_link(scene, tree, slot, view);
    if (box.x > rect_right(view))
      break;
    draw_node(scene, tree, slot);
  }
}

Scene *move_tree_scene(const MoveTree *tree, Rect view) {
  Scene *scene = scene_new(TYPEFACE_SANS);
  Rect last = slot_box(tree, tree->layout->rows - 1, tree->layout->columns - 1);
  scene->frame = (Rect){0, 0, rect_right(last) + COLUMN_GAP, rect_bottom(last) + TOP};
  guint end = (guint)MIN(rect_bottom(view) / ROW_PITCH + 2, tree->layout->rows);
  for (guint row = (guint)MAX(view.y / ROW_PITCH - 1, 0); row < end; row++)
    draw_row(scene, tree, row, view);
  return scene;
}
