#include "record/sgf-write.h"

#include "config.h"
#include "games/gomoku/rules.h"
#include "record/record-file.h"
#include "games/gomoku/formats/sgf-game.h"
#include "games/gomoku/formats/sgf-rule.h"
#include "record/sgf-value.h"

static const char *colour(Player player) {
  return player == PLAYER_FIRST ? "B" : "W";
}

static void write_value(GString *sgf, const SgfGrid *grid, const char *id, const char *value) {
  g_autofree char *written = grid->size ? sgf_grid_to_points(grid, id, value) : NULL;
  sgf_value_write(sgf, id, written ? written : value);
}

static void write_move(GString *sgf, const SgfGrid *grid, const Game *game, Move move) {
  g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
  write_value(sgf, grid, "B", name);
}

static void write_properties(GString *sgf, const SgfGrid *grid, const Game *game,
                             const Node *node) {
  for (guint i = 0; node->properties && i < node->properties->len; i++) {
    const Property *property = &g_array_index(node->properties, Property, i);
    g_string_append(sgf, property->id);
    gboolean is_rule = !node->parent && game_is_gomoku(game) && g_str_equal(property->id, "RU");
    for (char **value = property->values; *value; value++) {
      g_autofree char *rule =
          is_rule ? sgf_rule_agree(*value, gomoku_settings(game)->is_exact) : NULL;
      write_value(sgf, grid, property->id, rule ? rule : *value);
    }
  }
}

static void write_placements(GString *sgf, const SgfGrid *grid, const Line *start, Player player) {
  gsize length = sgf->len;
  for (guint i = 0; i < start->setup->len; i++) {
    Placement placement = g_array_index(start->setup, Placement, i);
    if (placement.player != player)
      continue;
    if (sgf->len == length)
      g_string_append_printf(sgf, "A%s", colour(player));
    write_move(sgf, grid, start->game, placement.move);
  }
}

static void write_grid(GString *sgf, const SgfGrid *grid) {
  if (grid->size)
    g_string_append_printf(sgf, "SZ[%d]", grid->size);
  if (grid->corner.column || grid->corner.row) {
    g_autofree char *name = gomoku_cell_name(grid->corner);
    g_string_append_printf(sgf, "XO[%s]", name);
  }
}

static void write_root(GString *sgf, const SgfGrid *grid, const Record *record) {
  Player turn = record->root->position->to_move;
  g_string_append_printf(sgf, ";FF[4]GM[%d]CA[UTF-8]AP[Sarrus:" APP_VERSION "]XG",
                         grid->size ? SGF_GAME_FIVE_IN_A_ROW : SGF_GAME_OTHER);
  sgf_value_write(sgf, "XG", record->game->name);
  write_grid(sgf, grid);
  write_placements(sgf, grid, record->start, PLAYER_FIRST);
  write_placements(sgf, grid, record->start, PLAYER_SECOND);
  if (record->start->is_stated) {
    g_autofree char *state = record->game->rules->write_position(record->start->start);
    sgf_value_write(g_string_append(sgf, "XS"), "XS", state);
  }
  if (!line_is_from_opening(record->start))
    g_string_append_printf(sgf, "PL[%s]", colour(turn));
  write_properties(sgf, grid, record->game, record->root);
}

/* A set-up right after the root would be read as a part of it, were there no bracket between. */
static gboolean opens_variation(const Node *node) {
  return node->previous || node->next ||
         (node->depth == 1 && node->is_void && !node_values(node, "B") && !node_values(node, "W"));
}

/* A node to a line, so that two versions of a file compare well. */
static void write_node(GString *sgf, const SgfGrid *grid, const Record *record, const Node *node) {
  g_string_append(sgf, opens_variation(node) ? "\n(;" : "\n;");
  if (!node->is_void) {
    g_string_append(sgf, colour(node->parent->position->to_move));
    write_move(sgf, grid, record->game, node->move);
  }
  write_properties(sgf, grid, record->game, node);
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
  SgfGrid grid = sgf_grid_of(record);
  write_root(sgf, &grid, record);
  for (const Node *node = record->root; (node = node_next_in(node, record->root));) {
    write_node(sgf, &grid, record, node);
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
