#include "cli/solving/cell-groups.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "cli/frame/text-table.h"

enum { NAMES_PER_ROW = 12, MOST_NAMED = 24 };

typedef struct {
  Result result;
  GArray *moves; /* Move */
} Group;

static void group_clear(gpointer data) {
  g_array_unref(((Group *)data)->moves);
}

static gint compare_groups(gconstpointer a, gconstpointer b, gpointer mover) {
  return result_compare(((const Group *)b)->result, ((const Group *)a)->result,
                        (Player)GPOINTER_TO_INT(mover));
}

/* The best for the player to move come first. */
static GArray *group_moves(const Solution *solution) {
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(Group));
  g_array_set_clear_func(groups, group_clear);
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    guint index = 0;
    while (index < groups->len &&
           !result_equal(g_array_index(groups, Group, index).result, value->result))
      index++;
    if (index == groups->len) {
      Group group = {value->result, g_array_new(FALSE, FALSE, sizeof(Move))};
      g_array_append_val(groups, group);
    }
    Group *group = &g_array_index(groups, Group, index);
    group->result = result_loosen(group->result, value->result);
    g_array_append_vals(group->moves, &value->move, 1);
  }
  g_array_sort_with_data(groups, compare_groups, GINT_TO_POINTER(solution->position->to_move));
  return groups;
}

/* The largest group, if it is too long to name; else NULL. */
static const Group *find_bulk(const GArray *groups) {
  const Group *bulk = NULL;
  for (guint i = 0; i < groups->len; i++) {
    const Group *group = &g_array_index(groups, Group, i);
    if (group->moves->len > (bulk ? bulk->moves->len : MOST_NAMED))
      bulk = group;
  }
  return bulk;
}

static void add_row(TextTable *table, const Game *game, Result result, const char *moves) {
  g_autofree char *amount = wording_amount(game, result);
  text_table_add_row(table, wording_winner_in(game, result.winner), amount, moves);
}

static void add_names(TextTable *table, const Game *game, const Group *group) {
  for (guint first = 0; first < group->moves->len; first += NAMES_PER_ROW) {
    g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Move));
    g_array_append_vals(row, &g_array_index(group->moves, Move, first),
                        MIN(group->moves->len - first, NAMES_PER_ROW));
    g_autofree char *names = game_move_names(game, row, NOTATION_UNICODE);
    if (first == 0)
      add_row(table, game, group->result, names);
    else
      text_table_add_row(table, "", "", names);
  }
}

static gboolean any_has_length(const GArray *groups) {
  for (guint i = 0; i < groups->len; i++)
    if (g_array_index(groups, Group, i).result.remoteness != REMOTENESS_NONE ||
        g_array_index(groups, Group, i).result.at_most > 0)
      return TRUE;
  return FALSE;
}

void cell_groups_print(const Solution *solution) {
  if (solution_tally(solution).by_winner[WINNER_UNKNOWN] == solution->moves->len)
    return;
  const Game *game = solution->position->game;
  g_autoptr(GArray) groups = group_moves(solution);
  const Group *bulk = find_bulk(groups);
  g_autoptr(TextTable) table = text_table_new(any_has_length(groups) ? "<><" : "<-<");
  text_table_add_row(table, _("Winner"), wording_amount_heading(game), _("After the move"));
  for (guint i = 0; i < groups->len; i++)
    if (&g_array_index(groups, Group, i) != bulk)
      add_names(table, game, &g_array_index(groups, Group, i));
  gboolean is_all_alike =
      !game->is_unbounded || (bulk && result_equal(bulk->result, solution->elsewhere));
  if (bulk)
    add_row(table, game,
            is_all_alike && game->is_unbounded ? result_loosen(bulk->result, solution->elsewhere)
                                               : bulk->result,
            !is_all_alike     ? _("any other cell within five of a stone")
            : groups->len > 1 ? _("any other cell")
                              : _("any cell"));
  if (!is_all_alike)
    add_row(table, game, solution->elsewhere, _("any cell farther from the stones"));
  g_autofree char *tally = wording_tally(solution);
  g_print("\n");
  text_table_print(table);
  g_print("\n%s\n", tally);
}
