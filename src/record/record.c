#include "record/record.h"

Record *record_new_from_line(const Line *line) {
  Record *record = g_new(Record, 1);
  *record = (Record){game_ref(line->game), line_prefix(line, 0),
                     node_new_root(position_copy(line->start))};
  Node *node = record->root;
  for (guint i = 0; i < line->moves->len; i++)
    node = record_append(record, node, line_move(line, i));
  return record;
}

Record *record_new(const Game *game) {
  g_autoptr(Line) line = line_new(game);
  return record_new_from_line(line);
}

void record_free(Record *record) {
  node_free(record->root);
  line_free(record->start);
  game_unref(record->game);
  g_free(record);
}

Node *record_append(Record *record, Node *parent, Move move) {
  Node *child = node_new(parent, move);
  node_link(child, parent->last_child);
  record->revision++;
  return child;
}

Line *record_line_to(const Record *record, const Node *node) {
  while (node->is_void)
    node = node->parent;
  guint length = node->depth;
  g_autofree Move *moves = g_new0(Move, length + 1);
  for (; node->parent; node = node->parent)
    moves[node->depth - 1] = node->move;
  Line *line = line_copy(record->start);
  for (guint i = 0; i < length; i++)
    line_play(line, moves[i]);
  return line;
}

gboolean record_is_blank(const Record *record) {
  const Node *root = record->root;
  return !root->first_child && !line_is_set_up(record->start) &&
         (!root->properties || root->properties->len == 0);
}
