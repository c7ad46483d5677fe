#include "record/sgf-tree.h"

#include "base/error.h"
#include "base/i18n.h"
#include "record/sgf-merge.h"
#include "record/sgf-root.h"
#include "record/sgf-value.h"

typedef struct {
  Record *record;
  Node *node; /* the last one read on this line */
  Collection *notes;
  GPtrArray *forks; /* Node: where each open variation began */
  Node *ended;      /* a move whose first variation had no moves */
  const SgfSpelling *spelling;
  GArray *opening; /* SgfProperty: what a variation says before its first move */
  gboolean is_opening;
} Builder;

/* Takes both. A name may now be there twice, until they are merged: looking for it each time would
 * make a node with many properties slow. */
static void add_property(Node *node, char *id, GStrv values) {
  if (node->properties) {
    Property property = {id, values};
    g_array_append_val(node->properties, property);
  } else {
    node_swap_property(node, id, values);
    g_free(id);
  }
}

static void move_property(Node *node, SgfProperty *property) {
  add_property(node, g_steal_pointer(&property->id), g_steal_pointer(&property->values));
}

static GStrv one_value(char *value) {
  GStrv values = g_new0(char *, 2);
  values[0] = value;
  return values;
}

/* Gives the last node what was said before it. */
static void end_opening(Builder *builder) {
  for (guint i = 0; i < builder->opening->len; i++)
    move_property(builder->node, sgf_property(builder->opening, i));
  g_array_set_size(builder->opening, 0);
  builder->is_opening = FALSE;
}

static Move read_legal_move(const Position *position, Player player, const char *value,
                            GError **error) {
  Move move = sgf_read_move(position->game, value, error);
  if (move == MOVE_NONE)
    return MOVE_NONE;
  if (player == position->to_move || position_is_over(position))
    return position_check_move(position, move, error) ? move : MOVE_NONE;
  const char *name = position->game->players[position->to_move];
  if (name)
    fail(error, SARRUS_ERROR_MOVE, _("%s is to move."), name);
  else
    fail(error, SARRUS_ERROR_MOVE, "%s",
         player == PLAYER_FIRST ? _("It is the second player’s turn.")
                                : _("It is the first player’s turn."));
  return MOVE_NONE;
}

/* A first variation without moves ends the line. A tree has no empty nodes, so the variations after
 * it hang on a second copy of the last move. */
static void step_aside_from_end(Builder *builder) {
  Node *end = builder->node;
  if (end->first_child || end->move == MOVE_NONE || end != builder->ended)
    return;
  builder->node = record_append(builder->record, end->parent, end->move);
  for (guint i = builder->forks->len; i > 0 && builder->forks->pdata[i - 1] == end; i--)
    builder->forks->pdata[i - 1] = builder->node;
}

static void open_variation(Builder *builder) {
  g_ptr_array_add(builder->forks, builder->node);
  builder->is_opening = TRUE;
}

static void close_variation(Builder *builder) {
  end_opening(builder);
  Node *fork = g_ptr_array_steal_index(builder->forks, builder->forks->len - 1);
  builder->ended = fork->first_child ? NULL : fork;
  builder->node = fork;
}

static void add_move(Builder *builder, const SgfProperty *property, const char *value) {
  step_aside_from_end(builder);
  Node *parent = builder->node;
  g_autoptr(GError) cause = NULL;
  Move move = parent->is_void
                  ? MOVE_NONE
                  : read_legal_move(parent->position, sgf_player(property), value, &cause);
  builder->node = record_append(builder->record, parent, move);
  if (move == MOVE_NONE)
    add_property(builder->node, g_strdup(property->id), one_value(g_strdup(value)));
  end_opening(builder);
  if (cause) {
    g_autofree char *shown = error_excerpt(value);
    collection_warn(builder->notes, property->row,
                    _("Move %u, “%s”, is illegal, so nothing from there on has a value. %s"),
                    builder->node->depth, shown, cause->message);
  }
}

/* What sets up a position after the start, which a record cannot do; or NULL. */
static const SgfProperty *find_set_up(const Builder *builder, const GArray *properties) {
  gboolean has_move = sgf_find_property(properties, "B") || sgf_find_property(properties, "W");
  const SgfProperty *turn = has_move ? NULL : sgf_find_property(properties, "PL");
  for (guint i = 0; i < properties->len; i++) {
    const SgfProperty *property = sgf_property(properties, i);
    if (sgf_is_set_up(property) ||
        (property == turn && (builder->node->is_void ||
                              sgf_player_to_move(property) != builder->node->position->to_move)))
      return property;
  }
  return NULL;
}

static void add_set_up(Builder *builder, GArray *properties, guint row) {
  if (!builder->node->is_void)
    collection_warn(builder->notes, row,
                    _("A position is set up in the middle of the game, so nothing from there on "
                      "has a value."));
  builder->node = record_append(builder->record, builder->node, MOVE_NONE);
  end_opening(builder);
  for (guint i = 0; i < properties->len; i++)
    move_property(builder->node, sgf_property(properties, i));
}

/* The other properties go to the last move. Without a move they go to the node before, or at the
 * start of a variation to the node after. */
static void add_moves(Builder *builder, GArray *properties, gboolean is_root) {
  const SgfProperty *lone = sgf_lone_placement(properties);
  Node *before = builder->node;
  for (guint i = 0; i < properties->len; i++) {
    const SgfProperty *property = sgf_property(properties, i);
    for (char **value = property->values; (sgf_is_move(property) || property == lone) && *value;
         value++)
      add_move(builder, property, *value);
  }
  for (guint i = 0; i < properties->len; i++) {
    SgfProperty *property = sgf_property(properties, i);
    /* A variation may begin without a move, and so add to the root. */
    gboolean says_nothing =
        g_str_equal(property->id, "PL") || (builder->node == before && !before->parent &&
                                            sgf_is_written_anew(property, builder->spelling));
    if (sgf_is_move(property) || property == lone || says_nothing)
      continue;
    if (builder->is_opening) {
      g_array_append_val(builder->opening, *property);
      *property = (SgfProperty){0};
    } else {
      gboolean is_of_move = sgf_id_is_among(property->id, "TE BM IT DO BL WL OB OW MN KO");
      move_property(is_root && !is_of_move ? before : builder->node, property);
    }
  }
}

static void add_node(Builder *builder, GArray *properties) {
  const SgfProperty *set_up =
      sgf_lone_placement(properties) ? NULL : find_set_up(builder, properties);
  if (set_up)
    add_set_up(builder, properties, set_up->row);
  else
    add_moves(builder, properties, FALSE);
  g_array_set_size(properties, 0);
}

Record *sgf_tree_read(SgfScanner *scanner, const Line *start, GArray *root, Collection *notes) {
  Record *record = record_new_from_line(start);
  g_autoptr(GPtrArray) forks = g_ptr_array_new();
  g_autoptr(GArray) opening = sgf_properties_new();
  Builder builder = {
      record, record->root, notes, forks, .spelling = scanner->spelling, .opening = opening};
  g_autoptr(GArray) properties = sgf_properties_new();
  add_moves(&builder, root, TRUE);
  for (SgfToken token; (token = sgf_scanner_next(scanner, properties)) != SGF_END;) {
    if (token == SGF_NODE)
      add_node(&builder, properties);
    else if (token == SGF_OPEN)
      open_variation(&builder);
    else if (forks->len)
      close_variation(&builder);
  }
  end_opening(&builder);
  for (Node *node = record->root; node; node = node_next_in(node, record->root))
    sgf_merge_properties(node, notes);
  return record;
}
