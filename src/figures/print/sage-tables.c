#include "figures/print/sage-tables.h"

#include "base/i18n.h"

enum { MOST_LEADING_MOVES = 12 };

static void add_text(PrintTable *table, char *text) {
  print_table_add(table, text, INK_TEXT, WEIGHT_REGULAR);
}

static char *name_move(const Game *game, Move move) {
  return move == MOVE_NONE ? g_strdup("") : game_move_name(game, move, NOTATION_UNICODE);
}

/* The last `most` of the moves. */
static char *name_way(const Game *game, const GArray *moves, guint most) {
  guint first = moves->len - MIN(moves->len, most);
  GString *text = g_string_new(moves->len == 0 ? C_("root of a tree", "start") : first ? "…" : "");
  for (guint i = first; i < moves->len; i++) {
    g_autofree char *name = name_move(game, g_array_index(moves, Move, i));
    g_string_append_printf(text, "%s%s", i > first ? ", " : "", name);
  }
  return g_string_free(text, FALSE);
}

static int compare_lengths(gconstpointer a, gconstpointer b) {
  return (int)(*(const HandbookEntry *const *)a)->moves->len -
         (int)(*(const HandbookEntry *const *)b)->moves->len;
}

static PrintTable *table_with_terms(const PrintColumn *own, guint n_own, const GArray *terms) {
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(PrintColumn));
  g_array_append_vals(columns, own, n_own);
  for (guint i = 0; terms && i < terms->len; i++) {
    PrintColumn column = {g_array_index(terms, TermText, i).heading};
    g_array_append_val(columns, column);
  }
  return print_table_new(&g_array_index(columns, PrintColumn, 0), columns->len);
}

static void add_terms(PrintTable *table, const GArray *terms, guint row) {
  for (guint i = 0; terms && i < terms->len; i++)
    add_text(table, g_strdup(row == 0 ? g_array_index(terms, TermText, i).text : ""));
}

PrintTable *handbook_table(const Handbook *handbook, guint most_rows, const GArray *terms,
                           GError **error) {
  const Game *game = handbook->origin->game;
  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  g_ptr_array_extend(entries, handbook->entries, NULL, NULL);
  for (guint i = 0; i < entries->len; i++) {
    if (!((const HandbookEntry *)entries->pdata[i])->moves) {
      handbook_refuse_length(error);
      return NULL;
    }
  }
  g_ptr_array_sort(entries, compare_lengths);
  const PrintColumn columns[] = {{_("After"), .wraps = TRUE}, {C_("handbook", "Answer")}};
  PrintTable *table = table_with_terms(columns, G_N_ELEMENTS(columns), terms);
  for (guint i = 0; i < MIN(entries->len, most_rows); i++) {
    const HandbookEntry *entry = entries->pdata[i];
    add_text(table, name_way(game, entry->moves, G_MAXUINT));
    print_table_add(table, name_move(game, entry->answer), INK_TEXT, WEIGHT_BOLD);
    add_terms(table, terms, i);
  }
  return table;
}

GArray *handbook_term_texts(const Handbook *handbook, const RuleOfThumb *rules) {
  GArray *texts = sage_term_texts(&handbook->terms, handbook->origin->game);
  TermText rule = {_("In other positions"), g_strdup(sage_handbook_rule(handbook, rules))};
  return g_array_append_vals(texts, &rule, rule.text != NULL);
}

char *handbook_legend(const Handbook *handbook) {
  return g_strdup(
      handbook->origin->game->has_symmetry
          ? _("An answer also holds after another order of moves, and in symmetric positions.")
          : _("An answer also holds after another order of moves."));
}

PrintTable *sage_counts_table(const Verification *verification, const GArray *terms) {
  const PrintColumn columns[] = {{C_("count", "Games"), ALIGN_RIGHT},
                                 {C_("count of games", "Won"), ALIGN_RIGHT},
                                 {C_("count of games", "Drawn"), ALIGN_RIGHT},
                                 {C_("count of games", "Lost"), ALIGN_RIGHT},
                                 {_("Positions without advice"), ALIGN_RIGHT}};
  PrintTable *table = table_with_terms(columns, G_N_ELEMENTS(columns), terms);
  print_table_add_count(table, verification_games(verification));
  for (Ending ending = ENDING_WON; ending <= ENDING_LOST; ending++)
    print_table_add_count(table, verification_count(verification, ending));
  mpz_t silent;
  mpz_init_set_ui(silent, verification->graph->silent);
  print_table_add_count(table, verification->graph->complete ? silent : NULL);
  mpz_clear(silent);
  add_terms(table, terms, 0);
  return table;
}

static int compare_costs(gconstpointer a, gconstpointer b) {
  return mpz_cmp((*(const Fault *const *)b)->games, (*(const Fault *const *)a)->games);
}

PrintTable *sage_faults_table(const Verification *verification) {
  const Game *game = verification->start->game;
  const PrintColumn columns[] = {{_("After"), .wraps = TRUE},
                                 {_("Wrong move")},
                                 {_("Better move")},
                                 {_("Failed games"), ALIGN_RIGHT}};
  PrintTable *table = print_table_new(columns, G_N_ELEMENTS(columns));
  g_autoptr(GPtrArray) faults = g_ptr_array_new();
  g_ptr_array_extend(faults, (GPtrArray *)blame_faults(verification->blame), NULL, NULL);
  g_ptr_array_sort(faults, compare_costs);
  for (guint i = 0; i < MIN(faults->len, SAGE_MOST_FAULTS); i++) {
    const Fault *fault = faults->pdata[i];
    g_autoptr(Line) line = line_copy(verification->start);
    blame_lead_to(verification->blame, fault, line);
    add_text(table, name_way(game, line->moves, MOST_LEADING_MOVES));
    add_text(table, fault->edge ? name_move(game, fault->edge->move) : g_strdup(_("no advice")));
    add_text(table, name_move(game, fault->better));
    print_table_add_count(table, verification_games(verification) ? fault->games : NULL);
  }
  return table;
}
