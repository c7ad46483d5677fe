#include "record/sgf-root.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/position-text.h"
#include "record/cell-range.h"
#include "record/sgf-value.h"

/* Ranges expand to no more cells than fill and clear the largest board many times. */
enum { MOST_CELLS = 16 * 26 * 26 };

gboolean sgf_is_move(const SgfProperty *property) {
  return g_str_equal(property->id, "B") || g_str_equal(property->id, "W");
}

gboolean sgf_is_set_up(const SgfProperty *property) {
  const char *id = property->id;
  return g_str_equal(id, "AB") || g_str_equal(id, "AW") || g_str_equal(id, "AE");
}

Player sgf_player(const SgfProperty *property) {
  return g_str_has_suffix(property->id, "W") ? PLAYER_SECOND : PLAYER_FIRST;
}

Player sgf_player_to_move(const SgfProperty *property) {
  return strpbrk(property->values[0], "Ww2") ? PLAYER_SECOND : PLAYER_FIRST;
}

static gboolean is_one_stone(const SgfProperty *property) {
  const char *value = property->values[0];
  g_auto(GStrv) range = strchr(value, ':') ? cell_range_expand(value) : NULL;
  return *value && !range && !property->values[1] && !g_str_equal(property->id, "AE");
}

SgfProperty *sgf_lone_placement(const GArray *properties) {
  SgfProperty *found = NULL;
  for (guint i = 0; i < properties->len; i++) {
    SgfProperty *property = sgf_property(properties, i);
    if (sgf_is_move(property) || g_str_equal(property->id, "PL"))
      return NULL;
    if (!sgf_is_set_up(property))
      continue;
    if (found || !is_one_stone(property))
      return NULL;
    found = property;
  }
  return found;
}

Move sgf_read_move(const Game *game, const char *value, GError **error) {
  g_autofree char *name = g_strstrip(g_strdup(value));
  return game_read_move(game, name, error);
}

static const SgfProperty *written_move(const GArray *properties) {
  for (guint i = 0; i < properties->len; i++)
    if (sgf_is_move(sgf_property(properties, i)))
      return sgf_property(properties, i);
  return NULL;
}

static const SgfProperty *first_move(const GArray *properties) {
  const SgfProperty *move = written_move(properties);
  return move ? move : sgf_lone_placement(properties);
}

/* The single stones since the last node that plainly sets up. */
typedef struct {
  guint count;
  guint start;       /* the number of nodes before the first of them */
  int turn;          /* the player whose stone would be a move, or -1 for either */
  gboolean is_whole; /* nothing was set up before them */
  gboolean in_turn;
} Run;

static void extend_run(Run *run, const GArray *node, guint index, GHashTable *stones) {
  const SgfProperty *lone = sgf_lone_placement(node);
  if (lone) {
    run->start = run->count++ ? run->start : index;
    run->in_turn &= run->turn != (int)player_other(sgf_player(lone)) &&
                    !g_hash_table_contains(stones, lone->values[0]);
    run->turn = (int)player_other(sgf_player(lone));
  }
  for (guint i = 0; i < node->len; i++) {
    const SgfProperty *property = sgf_property(node, i);
    gboolean sets_up = sgf_is_set_up(property);
    for (char **value = property->values; sets_up && *value; value++)
      g_hash_table_add(stones, g_strdup(*value));
    if (sets_up && !lone)
      *run = (Run){.turn = -1, .in_turn = TRUE};
  }
  const SgfProperty *stated = sgf_find_property(node, "PL");
  if (stated)
    *run = (Run){.turn = (int)sgf_player_to_move(stated),
                 .is_whole = g_hash_table_size(stones) == 0,
                 .in_turn = TRUE};
}

static guint count_root_nodes(SgfScanner ahead) {
  g_autoptr(GArray) node = sgf_properties_new();
  g_autoptr(GHashTable) stones = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Run run = {.turn = PLAYER_FIRST, .is_whole = TRUE, .in_turn = TRUE};
  guint count = 0;
  for (; sgf_scanner_next(&ahead, node) == SGF_NODE && !written_move(node);
       g_array_set_size(node, 0))
    extend_run(&run, node, count++, stones);
  const SgfProperty *next = written_move(node);
  gboolean are_moves = run.in_turn && run.count >= (run.is_whole ? 1 : 2) &&
                       (!next || (int)sgf_player(next) == run.turn);
  return are_moves ? run.start : count;
}

GArray *sgf_root_scan(SgfScanner *scanner) {
  GArray *root = sgf_properties_new();
  SgfScanner start = *scanner;
  sgf_scanner_next(scanner, root);
  if (written_move(root))
    return root;
  /* Most games go on with a move, and their root need not be read again. */
  SgfScanner ahead = *scanner;
  g_autoptr(GArray) next = sgf_properties_new();
  if (sgf_scanner_next(&ahead, next) != SGF_NODE || written_move(next))
    return root;
  for (guint count = count_root_nodes(start); count > 1; count--)
    sgf_scanner_next(scanner, root);
  return root;
}

typedef struct {
  const Game *game;
  GArray *placements; /* with MOVE_NONE where one was erased */
  GHashTable *latest; /* by move: 1 + the index of its last placement */
  guint before_node;  /* how many are from earlier nodes */
  guint n_cells;
} SetUp;

/* AE erases a stone, and so does a later node that puts another there. */
static gboolean apply_stone(SetUp *set_up, const SgfProperty *property, const char *name,
                            GError **error) {
  Placement placement = {sgf_read_move(set_up->game, name, error), sgf_player(property)};
  if (placement.move == MOVE_NONE) {
    g_autofree char *shown = error_excerpt(name);
    g_prefix_error(error, _("“%s” in the set-up position: "), shown);
    return FALSE;
  }
  set_up->n_cells++;
  gboolean erases = g_str_equal(property->id, "AE");
  gpointer key = GINT_TO_POINTER(placement.move);
  guint old = GPOINTER_TO_UINT(g_hash_table_lookup(set_up->latest, key));
  if (old && (erases || old <= set_up->before_node))
    g_array_index(set_up->placements, Placement, old - 1).move = MOVE_NONE;
  if (!erases) {
    g_array_append_val(set_up->placements, placement);
    g_hash_table_insert(set_up->latest, key, GUINT_TO_POINTER(set_up->placements->len));
  }
  return TRUE;
}

/* One move, or a rectangle of cells such as "a1:b3". */
static gboolean apply_value(SetUp *set_up, const SgfProperty *property, const char *value,
                            GError **error) {
  g_auto(GStrv) cells = set_up->n_cells > MOST_CELLS ? NULL : cell_range_expand(value);
  if (!cells)
    return !*value || apply_stone(set_up, property, value, error);
  for (char **cell = cells; *cell; cell++)
    if (!apply_stone(set_up, property, *cell, error))
      return FALSE;
  return TRUE;
}

static GArray *read_placements(const GArray *root, const Game *game, GError **error) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Placement));
  g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL);
  SetUp set_up = {game, all, latest};
  for (guint i = 0; i < root->len; i++) {
    const SgfProperty *property = sgf_property(root, i);
    if (i && property->node != sgf_property(root, i - 1)->node)
      set_up.before_node = all->len;
    for (char **value = property->values; sgf_is_set_up(property) && *value; value++)
      if (!apply_value(&set_up, property, *value, error))
        return NULL;
  }
  GArray *placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  for (guint i = 0; i < all->len; i++)
    if (g_array_index(all, Placement, i).move != MOVE_NONE)
      g_array_append_val(placements, g_array_index(all, Placement, i));
  return placements;
}

/* Without PL: whoever does move next, or else whoever has placed less. */
static Player find_turn(const GArray *root, const GArray *placements, const SgfProperty *next) {
  for (guint i = root->len; i > 0; i--)
    if (g_str_equal(sgf_property(root, i - 1)->id, "PL"))
      return sgf_player_to_move(sgf_property(root, i - 1));
  if (next && placements->len)
    return sgf_player(next);
  int lead = 0;
  for (guint i = 0; i < placements->len; i++)
    lead += g_array_index(placements, Placement, i).player == PLAYER_FIRST ? 1 : -1;
  return lead > 0 ? PLAYER_SECOND : PLAYER_FIRST;
}

gboolean sgf_is_written_anew(const SgfProperty *property, const SgfSpelling *spelling) {
  return sgf_id_is_among(property->id, "FF GM CA XG XS AP AB AW AE PL") ||
         (spelling && sgf_id_is_among(property->id, spelling->root_ids));
}

static void remove_understood(GArray *root, const SgfSpelling *spelling) {
  guint kept = 0;
  for (guint i = 0; i < root->len; i++) {
    SgfProperty property = *sgf_property(root, i);
    if (sgf_is_written_anew(&property, spelling))
      continue;
    *sgf_property(root, i) = *sgf_property(root, kept);
    *sgf_property(root, kept++) = property;
  }
  g_array_set_size(root, kept);
}

static Line *read_stated(const SgfProperty *stated, const Game *game, const GArray *placements,
                         Player turn, GError **error) {
  Line *start = NULL;
  if (game->rules->read_position && placements->len == 0)
    start = position_text_read_state(game, stated->values[0], turn, error);
  else
    fail(error, SARRUS_ERROR_FILE, _("A position that is made of pieces is set up by AB and AW."));
  if (!start)
    g_prefix_error(error, "XS: ");
  return start;
}

Line *sgf_root_take_start(GArray *root, const Game *game, SgfScanner rest, GError **error) {
  g_autoptr(GArray) after = sgf_properties_new();
  for (SgfToken token = SGF_OPEN; token != SGF_END && !first_move(after);) {
    g_array_set_size(after, 0);
    token = sgf_scanner_next(&rest, after);
  }
  /* A lone AB that a lone AW answers is the first move. */
  SgfProperty *lone = sgf_lone_placement(root), *answer = sgf_lone_placement(after);
  if (lone && answer && sgf_player(lone) == PLAYER_FIRST && sgf_player(answer) == PLAYER_SECOND)
    g_strlcpy(lone->id, "B", 2);
  g_autoptr(GArray) placements = read_placements(root, game, error);
  if (!placements)
    return NULL;
  const SgfProperty *own = first_move(root);
  Player turn = find_turn(root, placements, own && sgf_is_move(own) ? own : first_move(after));
  const SgfProperty *stated = sgf_find_property(root, "XS");
  Line *start = stated ? read_stated(stated, game, placements, turn, error)
                       : line_new_set_up(game, placements, turn, error);
  if (start)
    remove_understood(root, rest.spelling);
  return start;
}
