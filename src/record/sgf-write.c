/* Writing SGF, as record-file.h declares it. */
#include "config.h"
#include "record/formats.h"
#include "record/record-file.h"
#include "record/sgf-label.h"
#include "record/sgf-value.h"

static const char *colour(Player player) {
  return player == PLAYER_FIRST ? "B" : "W";
}

static void write_value(GString *sgf, const SgfSpelling *spelling, const char *id,
                        const char *value) {
  g_autofree char *written = spelling ? spelling->respell(spelling, id, value) : NULL;
  sgf_value_write(sgf, id, written ? written : value);
}

static void write_move(GString *sgf, const SgfSpelling *spelling, const Game *game, Move move) {
  g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
  write_value(sgf, spelling, "B", name);
}

static void write_properties(GString *sgf, const SgfSpelling *spelling, const Game *game,
                             const Node *node) {
  const Formats *formats = node->parent ? NULL : sgf_dialect_of(game->rules);
  for (guint i = 0; node->properties && i < node->properties->len; i++) {
    const Property *property = &g_array_index(node->properties, Property, i);
    g_string_append(sgf, property->id);
    for (char **value = property->values; *value; value++) {
      g_autofree char *agreed = formats ? formats->agree(game, property->id, *value) : NULL;
      write_value(sgf, spelling, property->id, agreed ? agreed : *value);
    }
  }
}

static void write_placements(GString *sgf, const SgfSpelling *spelling, const Line *start,
                             Player player) {
  gsize length = sgf->len;
  for (guint i = 0; i < start->setup->len; i++) {
    Placement placement = g_array_index(start->setup, Placement, i);
    if (placement.player != player)
      continue;
    if (sgf->len == length)
      g_string_append_printf(sgf, "A%s", colour(player));
    write_move(sgf, spelling, start->game, placement.move);
  }
}

static void write_root(GString *sgf, const SgfSpelling *spelling, const char *dialect,
                       const Record *record) {
  Player turn = record->root->position->to_move;
  g_string_append_printf(sgf, ";FF[4]GM[%d]CA[UTF-8]AP[Sarrus:" APP_VERSION "]XG",
                         spelling ? spelling->number : SGF_GAME_OTHER);
  sgf_value_write(sgf, "XG", record->game->name);
  g_string_append(sgf, dialect);
  write_placements(sgf, spelling, record->start, PLAYER_FIRST);
  write_placements(sgf, spelling, record->start, PLAYER_SECOND);
  if (record->start->is_stated) {
    g_autofree char *state = record->game->rules->write_position(record->start->start);
    sgf_value_write(g_string_append(sgf, "XS"), "XS", state);
  }
  if (!line_is_from_opening(record->start))
    g_string_append_printf(sgf, "PL[%s]", colour(turn));
  write_properties(sgf, spelling, record->game, record->root);
}

/* A set-up right after the root would be read as a part of it, were there no bracket between. */
static gboolean opens_variation(const Node *node) {
  return node->previous || node->next ||
         (node->depth == 1 && node->is_void && !node_values(node, "B") && !node_values(node, "W"));
}

/* A node to a line, so that two versions of a file compare well. */
static void write_node(GString *sgf, const SgfSpelling *spelling, const Record *record,
                       const Node *node) {
  g_string_append(sgf, opens_variation(node) ? "\n(;" : "\n;");
  if (!node->is_void) {
    g_string_append(sgf, colour(node->parent->position->to_move));
    write_move(sgf, spelling, record->game, node->move);
  }
  write_properties(sgf, spelling, record->game, node);
}

static void close_variations(GString *sgf, const Node *leaf) {
  for (const Node *node = leaf; node->parent; node = node->parent) {
    if (opens_variation(node))
      g_string_append_c(sgf, ')');
    if (node->next)
      return;
  }
}

static void write_record(GString *sgf, const Record *record) {
  g_string_append_c(sgf, '(');
  const Formats *formats = sgf_dialect_of(record->game->rules);
  g_autoptr(GString) dialect = g_string_new(NULL);
  g_autofree SgfSpelling *spelling = formats ? formats->write_root(record, dialect) : NULL;
  write_root(sgf, spelling, dialect->str, record);
  for (const Node *node = record->root; (node = node_next_in(node, record->root));) {
    write_node(sgf, spelling, record, node);
    if (!node->first_child)
      close_variations(sgf, node);
  }
  g_string_append(sgf, ")\n");
}

GBytes *record_to_sgf(const Record *record) {
  GString *sgf = g_string_new(NULL);
  write_record(sgf, record);
  return g_string_free_to_bytes(sgf);
}

GBytes *collection_to_sgf(const Collection *collection) {
  GString *sgf = g_string_new(NULL);
  const GArray *foreign = collection->foreign;
  guint count = collection->records->len;
  for (guint i = 0, next = 0; i <= count; i++) {
    for (; next < foreign->len && MIN(g_array_index(foreign, ForeignGame, next).before, count) <= i;
         next++)
      g_string_append_printf(sgf, "%s\n", g_array_index(foreign, ForeignGame, next).sgf);
    if (i < count)
      write_record(sgf, collection->records->pdata[i]);
  }
  return g_string_free_to_bytes(sgf);
}
