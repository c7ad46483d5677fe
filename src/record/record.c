#include "record/record.h"

Record *record_new(const Game *game) {
  Record *record = g_new0(Record, 1);
  record->game = game_ref(game);
  record->root = g_new(Node, 1);
  *record->root = (Node){.move = MOVE_NONE, .position = position_new(game)};
  return record;
}

static void free_subtree(Node *top) {
  Node *node = top;
  while (node) {
    Node *child = node->first_child;
    if (child) {
      node->first_child = child->next;
      node = child;
      continue;
    }
    Node *parent = node == top ? NULL : node->parent;
    position_free(node->position);
    g_free(node);
    node = parent;
  }
}

void record_free(Record *record) {
  free_subtree(record->root);
  game_unref(record->game);
  g_free(record);
}

Node *record_play(Record *record, Node *node, Move move) {
  Node *child = node_child(node, move);
  if (child)
    return child;
  child = g_new(Node, 1);
  *child = (Node){.parent = node,
                  .previous = node->last_child,
                  .move = move,
                  .depth = node->depth + 1,
                  .position = position_after(node->position, move)};
  *(node->last_child ? &node->last_child->next : &node->first_child) = child;
  node->last_child = child;
  record->revision++;
  return child;
}

Line *record_line_to(const Record *record, const Node *node) {
  guint length = node->depth;
  g_autofree Move *moves = g_new0(Move, length + 1);
  for (; node->parent; node = node->parent)
    moves[node->depth - 1] = node->move;
  Line *line = line_new(record->game);
  for (guint i = 0; i < length; i++)
    line_play(line, moves[i]);
  return line;
}

Node *node_child(const Node *node, Move move) {
  Node *child = node->first_child;
  while (child && child->move != move)
    child = child->next;
  return child;
}

Node *node_line_end(const Node *node) {
  while (node->first_child)
    node = node->first_child;
  return (Node *)node;
}

Node *node_ancestor(const Node *node, guint depth) {
  while (node->depth > depth)
    node = node->parent;
  return (Node *)node;
}

Node *node_next_in(const Node *node, const Node *top) {
  if (node->first_child)
    return node->first_child;
  while (node != top && !node->next)
    node = node->parent;
  return node == top ? NULL : node->next;
}
