#include "record/node.h"

Node *node_new_root(Position *position) {
  Node *node = g_new(Node, 1);
  *node = (Node){.move = MOVE_NONE, .position = position};
  return node;
}

Node *node_new(Node *parent, Move move) {
  Node *node = node_new_root(move == MOVE_NONE ? position_copy(parent->position)
                                               : position_after(parent->position, move));
  node->parent = parent;
  node->move = move;
  node->depth = parent->depth + 1;
  node->is_void = move == MOVE_NONE;
  return node;
}

void node_free(Node *top) {
  Node *node = top;
  while (node) {
    Node *child = node->first_child;
    if (child) {
      node->first_child = child->next;
      node = child;
      continue;
    }
    Node *parent = node == top ? NULL : node->parent;
    g_clear_pointer(&node->properties, g_array_unref);
    position_free(node->position);
    g_free(node);
    node = parent;
  }
}

void node_link(Node *node, Node *previous) {
  Node *parent = node->parent;
  node->previous = previous;
  node->next = previous ? previous->next : parent->first_child;
  *(previous ? &previous->next : &parent->first_child) = node;
  *(node->next ? &node->next->previous : &parent->last_child) = node;
}

void node_unlink(Node *node) {
  *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
  *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
  node->previous = node->next = NULL;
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

Node *node_variation_start(const Node *node) {
  while (node && !node->previous && !node->next)
    node = node->parent;
  return (Node *)node;
}

static Property *find_property(const Node *node, const char *id) {
  for (guint i = 0; node->properties && i < node->properties->len; i++)
    if (g_str_equal(g_array_index(node->properties, Property, i).id, id))
      return &g_array_index(node->properties, Property, i);
  return NULL;
}

const char *const *node_values(const Node *node, const char *id) {
  const Property *property = find_property(node, id);
  return property ? (const char *const *)property->values : NULL;
}

const char *node_text(const Node *node, const char *id) {
  const char *const *values = node_values(node, id);
  return values ? values[0] : "";
}

static void property_clear(gpointer data) {
  Property *property = data;
  g_free(property->id);
  g_strfreev(property->values);
}

GStrv node_swap_property(Node *node, const char *id, GStrv values) {
  Property *property = find_property(node, id);
  if (property) {
    GStrv old = property->values;
    property->values = values;
    if (!values)
      g_array_remove_index(node->properties,
                           (guint)(property - &g_array_index(node->properties, Property, 0)));
    return old;
  }
  if (!values)
    return NULL;
  if (!node->properties) {
    node->properties = g_array_new(FALSE, FALSE, sizeof(Property));
    g_array_set_clear_func(node->properties, property_clear);
  }
  Property added = {g_strdup(id), values};
  g_array_append_val(node->properties, added);
  return NULL;
}

void node_set_text(Node *node, const char *id, const char *text) {
  g_strfreev(node_swap_property(node, id, g_strdupv((char *[]){(char *)text, NULL})));
}
