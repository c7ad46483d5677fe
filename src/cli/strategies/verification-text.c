#include "cli/strategies/verification-text.h"

#include "analysis/sage/sage-wording.h"
#include "base/count-text.h"
#include "base/i18n.h"
#include "cli/frame/text-table.h"

enum { MOST_FAULTS = 5, MOST_LEADING_MOVES = 12 };

static void print_counts(const Verification *verification) {
  static const char *const titles[] = {
      [ENDING_WON] = N_("Games won"), N_("Games drawn"), N_("Games lost")};
  g_autoptr(TextTable) table = text_table_new("<>");
  for (Ending ending = ENDING_WON; ending <= ENDING_LOST; ending++) {
    g_autofree char *count = count_text(verification_count(verification, ending));
    text_table_add_row(table, _(titles[ending]), count);
  }
  g_print("\n");
  text_table_print(table);
}

/* The moves from index `from` to before `to`; the one at `marked` gets a question mark. */
static char *name_moves(const Line *line, guint from, guint to, guint marked) {
  GString *text = g_string_new(from ? "…" : "");
  for (guint i = from; i < to; i++) {
    g_autofree char *name = game_move_name(line->game, line_move(line, i), NOTATION_UNICODE);
    g_string_append_printf(text, "%s%s%s", text->len ? " " : "", name, i == marked ? "?" : "");
  }
  return g_string_free(text, FALSE);
}

static void print_counterexample(const Verification *verification, const Counterexample *example) {
  static const char *const leads[] = {[ENDING_DRAWN] = N_("A game that it draws:"),
                                      N_("A game that it loses:"),
                                      N_("It gives no move after:")};
  guint length = example->line->moves->len;
  g_autofree char *moves =
      name_moves(example->line, 0, length, example->fault ? example->fault_at : length);
  g_autofree char *fault = example->fault ? sage_fault(verification, example->fault) : NULL;
  if (length)
    g_print("\n%s %s",
            example->is_endless ? _("A game that goes round for ever:") : _(leads[example->ending]),
            moves);
  g_print("\n%s%s", fault ? fault : "", fault ? "\n" : "");
}

static void add_fault(TextTable *table, const Verification *verification, const Fault *fault) {
  g_autoptr(Line) line = line_copy(verification->start);
  blame_lead_to(verification->blame, fault, line);
  guint length = line->moves->len;
  g_autofree char *moves =
      name_moves(line, length - MIN(length, MOST_LEADING_MOVES), length, length);
  g_autofree char *games = count_text(fault->games);
  g_autofree char *what = sage_fault(verification, fault);
  text_table_add_row(table, games, moves, what);
}

static int compare_games(gconstpointer a, gconstpointer b) {
  return mpz_cmp((*(const Fault *const *)b)->games, (*(const Fault *const *)a)->games);
}

static void print_faults(const Verification *verification) {
  const GPtrArray *all = blame_faults(verification->blame);
  if (all->len < 2 || !verification_games(verification))
    return;
  g_autoptr(GPtrArray) faults = g_ptr_array_new();
  g_ptr_array_extend(faults, (GPtrArray *)all, NULL, NULL);
  g_ptr_array_sort(faults, compare_games);
  g_autoptr(TextTable) table = text_table_new("><<");
  text_table_add_row(table, C_("count", "Games"), _("After"), _("First fault"));
  for (guint i = 0; i < MIN(faults->len, MOST_FAULTS); i++)
    add_fault(table, verification, faults->pdata[i]);
  g_print("\n");
  text_table_print(table);
  if (faults->len <= MOST_FAULTS)
    return;
  guint rest = faults->len - MOST_FAULTS;
  g_print(ngettext("%u more fault is not shown.\n", "%u more faults are not shown.\n", rest), rest);
}

void verification_text_print(const Verification *verification) {
  g_autofree char *title = game_title(verification->start->game);
  g_autofree char *verdict = sage_verdict(verification);
  g_autoptr(Counterexample) example = verification_counterexample(verification);
  Terms terms = verification_terms(verification);
  g_autofree char *stated = sage_terms(&terms, terms.start->game);
  g_print("%s\n%s\n\n%s\n", title, stated, verdict);
  if (verification_games(verification) && mpz_sgn(verification->games) > 0)
    print_counts(verification);
  if (example)
    print_counterexample(verification, example);
  print_faults(verification);
}

void verification_put_terms(JsonObject *answer, const Verification *verification) {
  json_put_moves(answer, "start", verification->start->game, verification->start->moves);
  json_put_text(answer, "as", term_word(TERM_SIDE, verification->player));
  json_put_text(answer, "goal", term_word(TERM_GOAL, verification->aim));
  json_put_text(answer, "choices", term_word(TERM_CHOICES, verification->choices));
  json_object_set_boolean_member(answer, "needs_solver", verification->graph->is_aided);
}
