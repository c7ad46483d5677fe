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
#define ROW_PITCH 38.0
#define COLUMN_GAP 14.0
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
  if (node->is_void)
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

/* A dot on the left corner for a comment, and a button on the right one for a twin. */
static void draw_badges(Scene *scene, const MoveTree *tree, const TreeSlot *slot, Rect box) {
  const Node *twin = tree->twins ? twins_next(tree->twins, slot->node) : NULL;
  if (*node_text(slot->node, PROPERTY_COMMENT))
    scene_circle(scene, (Point){box.x + 2, box.y + 3}, 3, pen_fill(INK_MARK));
  if (!twin)
    return;
  gboolean same = position_equal(twin->position, slot->node->position);
  Point centre = {rect_right(box) + 1, box.y + 5};
  scene_circle(scene, centre, 8, (Pen){INK_PAPER, INK_MUTED, 1});
  scene_text(scene, centre, (TextStyle){11, INK_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = 11},
             same ? "↔" : "≈");
  scene_target(scene,
               (Target){rect_around(centre, 20, 20), 10, TREE_TWIN, slot - tree->layout->slots,
                        g_strdup(same ? _("Go to the same position in another line")
                                      : _("Go to a symmetric position in another line"))});
}

static void draw_node(Scene *scene, const MoveTree *tree, const TreeSlot *slot) {
  const Node *node = slot->node;
  Rect box = slot_box(tree, node->depth, slot->column);
  gboolean valued = tree->ledger && !node->is_void;
  Result result = valued ? ledger_result(tree->ledger, node->position) : RESULT_UNKNOWN;
  Judgement judgement = valued ? review_node(tree->ledger, node) : JUDGEMENT_UNKNOWN;
  g_autofree char *label = label_of(tree, node, judgement);
  Point at = {box.x + (valued ? STEM : 12), rect_centre(box).y};
  scene_box(scene, box, NODE_HEIGHT / 2,
            winner_ground(valued || node->is_void ? result.winner : WINNER_DRAW));
  if (node == tree->current)
    scene_box(scene, box, NODE_HEIGHT / 2, pen_line(INK_TEXT, 1.8));
  if (valued) {
    draw_winner_symbol(scene, at, 9, result.winner, tree->solving);
    at.x += 10;
  }
  TextStyle style = {node->parent ? 14.5 : 13, node->is_void ? INK_MUTED : INK_TEXT, WEIGHT_MEDIUM,
                     .room = rect_right(box) - at.x - 7};
  scene_text(scene, at, style, label);
  if (valued && node->parent)
    draw_measures(scene, node, box,
                  MAX(style.room - text_width(scene->face, style, label) - 6, 22));
  scene_target(scene, (Target){box, NODE_HEIGHT / 2, TARGET_NONE, slot - tree->layout->slots,
                               name_node(tree, node, label, result, judgement)});
  draw_badges(scene, tree, slot, box);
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
