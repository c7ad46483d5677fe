#include "record/sgf-root.h"

#include <string.h>

#include "game/error.h"
#include "game/i18n.h"
#include "record/cell-range.h"

/* Ranges expand to no more cells than any board has. */
enum { MOST_CELLS = 26 * 26 };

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

SgfProperty *sgf_lone_placement(const GArray *properties) {
  SgfProperty *found = NULL;
  for (guint i = 0; i < properties->len; i++) {
    SgfProperty *property = sgf_property(properties, i);
    if (sgf_is_move(property) || g_str_equal(property->id, "PL"))
      return NULL;
    if (!sgf_is_set_up(property))
      continue;
    if (found || property->values[1] || g_str_equal(property->id, "AE"))
      return NULL;
    found = property;
  }
  return found;
}

Move sgf_read_move(const Game *game, const char *value, GError **error) {
  g_autofree char *name = g_strstrip(g_strdup(value));
  return game_read_move(game, name, error);
}

static const SgfProperty *first_move(const GArray *properties) {
  for (guint i = 0; i < properties->len; i++)
    if (sgf_is_move(sgf_property(properties, i)))
      return sgf_property(properties, i);
  return sgf_lone_placement(properties);
}

GArray *sgf_root_scan(SgfScanner *scanner) {
  GArray *root = sgf_properties_new();
  g_autoptr(GArray) next = sgf_properties_new();
  sgf_scanner_next(scanner, root);
  if (sgf_find_property(root, "B") || sgf_find_property(root, "W"))
    return root;
  for (SgfScanner ahead = *scanner; sgf_scanner_next(&ahead, next) == SGF_NODE && !first_move(next);
       g_array_set_size(next, 0))
    sgf_scanner_next(scanner, root);
  return root;
}

static gboolean add_placement(GArray *placements, const Game *game, const char *name, Player player,
                              GError **error) {
  Placement placement = {sgf_read_move(game, name, error), player};
  if (placement.move == MOVE_NONE) {
    g_autofree char *shown = error_excerpt(name);
    g_prefix_error(error, _("“%s” in the set-up position: "), shown);
    return FALSE;
  }
  g_array_append_val(placements, placement);
  return TRUE;
}

/* One move, or a rectangle of cells such as "a1:b3". */
static gboolean add_value(GArray *placements, const Game *game, const char *value, Player player,
                          GError **error) {
  g_auto(GStrv) cells = placements->len > MOST_CELLS ? NULL : cell_range_expand(value);
  if (!cells)
    return !*value || add_placement(placements, game, value, player, error);
  for (char **cell = cells; *cell; cell++)
    if (!add_placement(placements, game, *cell, player, error))
      return FALSE;
  return TRUE;
}

static gboolean is_placement(const SgfProperty *property) {
  return sgf_is_set_up(property) && !g_str_equal(property->id, "AE");
}

static GArray *read_placements(const GArray *root, const Game *game, GError **error) {
  g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  for (guint i = 0; i < root->len; i++) {
    const SgfProperty *property = sgf_property(root, i);
    for (char **value = property->values; is_placement(property) && *value; value++)
      if (!add_value(placements, game, *value, sgf_player(property), error))
        return NULL;
  }
  return g_steal_pointer(&placements);
}

/* Without PL: whoever does move next, or else whoever has placed less. */
static Player find_turn(const GArray *root, const GArray *placements, const SgfProperty *next) {
  const SgfProperty *stated = sgf_find_property(root, "PL");
  if (stated)
    return sgf_player_to_move(stated);
  if (next && placements->len)
    return sgf_player(next);
  int lead = 0;
  for (guint i = 0; i < placements->len; i++)
    lead += g_array_index(placements, Placement, i).player == PLAYER_FIRST ? 1 : -1;
  return lead > 0 ? PLAYER_SECOND : PLAYER_FIRST;
}

gboolean sgf_is_written_anew(const SgfProperty *property, gboolean has_grid) {
  static const char *const ids[] = {"FF", "GM", "CA", "XG", "AP", "AB", "AW", "PL", NULL};
  static const char *const grid_ids[] = {"SZ", "XO", NULL};
  return g_strv_contains(ids, property->id) ||
         (has_grid && g_strv_contains(grid_ids, property->id));
}

static void remove_understood(GArray *root, gboolean has_grid) {
  guint kept = 0;
  for (guint i = 0; i < root->len; i++) {
    SgfProperty property = *sgf_property(root, i);
    if (sgf_is_written_anew(&property, has_grid))
      continue;
    *sgf_property(root, i) = *sgf_property(root, kept);
    *sgf_property(root, kept++) = property;
  }
  g_array_set_size(root, kept);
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
  Line *start = line_new_set_up(game, placements, turn, error);
  if (start)
    remove_understood(root, rest.grid.size > 0);
  return start;
}
