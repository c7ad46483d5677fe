#include "record/record-copy.h"

static void copy_properties(Node *to, const Node *from) {
  if (!from->properties)
    return;
  for (guint i = 0; i < from->properties->len; i++) {
    const Property *property = &g_array_index(from->properties, Property, i);
    g_strfreev(node_swap_property(to, property->id, g_strdupv(property->values)));
  }
}

Record *record_copy(const Record *record, const Node **node) {
  Record *copy = record_new_from_line(record->start);
  const Node *sought = *node;
  Node *twin = copy->root;
  for (const Node *each = record->root; each; each = node_next_in(each, record->root)) {
    if (each->parent)
      twin = record_append(copy, node_ancestor(twin, each->depth - 1), each->move);
    copy_properties(twin, each);
    if (each == sought)
      *node = twin;
  }
  return copy;
}
