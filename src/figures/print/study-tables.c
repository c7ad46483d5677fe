#include "figures/print/study-tables.h"

#include "analysis/ranking.h"
#include "analysis/wording.h"
#include "figures/print/print-table.h"
#include "figures/verdict-mark.h"
#include "game/i18n.h"

#define EN_SPACE "\u2002"

enum { MOST_NAMED_TWINS = 8 };

static void add_result(PrintTable *table, const Game *game, Result result) {
  print_table_add_winner(table, result.winner);
  print_table_add(table, wording_amount(game, result), INK_TEXT, WEIGHT_REGULAR);
}

static void add_measures(PrintTable *table, const Measure *measures, guint count) {
  print_table_add(table, wording_measures(measures, count, TRUE), INK_MUTED, WEIGHT_REGULAR);
}

static void note_left_out(Flow *flow, guint count) {
  if (count == 0)
    return;
  g_autofree char *note = g_strdup_printf(
      ngettext("%u more row is left out.", "%u more rows are left out.", count), count);
  flow_paragraph(flow, STYLE_NOTE, note);
}

char *name_moves_apart(const Game *game, const GArray *moves, guint most) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(moves->len, most); i++) {
    g_autofree char *name = game_move_name(game, g_array_index(moves, Move, i), NOTATION_UNICODE);
    g_string_append_printf(text, "%s%s", i ? EN_SPACE " " : "", name);
  }
  return g_string_free(text, FALSE);
}

static char *name_twins(const Solution *solution, RankedMove row) {
  const Game *game = solution->position->game;
  g_autoptr(GArray) twins = ranked_twins(solution, row);
  guint unnamed = twins->len - MIN(twins->len, MOST_NAMED_TWINS);
  g_autofree char *names = name_moves_apart(game, twins, MOST_NAMED_TWINS);
  if (unnamed == 0)
    return g_steal_pointer(&names);
  /* Translators: a list of moves, and how many more there are. */
  return g_strdup_printf(ngettext("%s and %u more", "%s and %u more", unnamed), names, unnamed);
}

void flow_legal_moves(Flow *flow, const Study *study, guint most_rows) {
  const Game *game = study->line->game;
  const PrintColumn columns[] = {{_("Move")},
                                 {_("Equivalent moves")},
                                 {_("Winner")},
                                 {wording_amount_heading(game), ALIGN_RIGHT},
                                 {"m", ALIGN_RIGHT}};
  g_autoptr(PrintTable) table = print_table_new(columns, G_N_ELEMENTS(columns));
  g_autoptr(GArray) leaders = rank_moves(study->solution, RANK_BY_VALUE, FALSE);
  guint shown = MIN(leaders->len, most_rows);
  for (guint row = 0; row < shown; row++) {
    RankedMove ranked = g_array_index(leaders, RankedMove, row);
    const MoveValue *value = solution_move(study->solution, ranked.index);
    Measure measures[MEASURES_PER_MOVE];
    guint n_measures = position_measure(study->line->end, value->move, measures);
    print_table_add(table, game_move_name(game, value->move, NOTATION_UNICODE), INK_TEXT,
                    WEIGHT_BOLD);
    print_table_add(table, name_twins(study->solution, ranked), INK_MUTED, WEIGHT_REGULAR);
    add_result(table, game, value->result);
    add_measures(table, measures, n_measures);
  }
  flow_table(flow, table);
  note_left_out(flow, leaders->len - shown);
}

static void add_played_move(PrintTable *table, const Game *game, const AnnotatedMove *entry) {
  gboolean mistake = entry->judgement == JUDGEMENT_MISTAKE;
  /* Without both amounts, a good move may well be a best one. */
  gboolean is_measured = entry->after.has_margin || (entry->before.remoteness != REMOTENESS_NONE &&
                                                     entry->after.remoteness != REMOTENESS_NONE);
  gboolean improvable = (mistake || (entry->judgement == JUDGEMENT_GOOD && is_measured)) &&
                        entry->best != MOVE_NONE && entry->best != entry->move;
  g_autofree char *name = game_move_name(game, entry->move, NOTATION_UNICODE);
  print_table_add(table, g_strconcat(name, judgement_mark(entry->judgement), NULL),
                  player_ink(entry->player), WEIGHT_BOLD);
  add_result(table, game, entry->after);
  print_table_add(table, g_strdup(wording_judgement(entry->judgement)),
                  mistake ? INK_TEXT : INK_MUTED, mistake ? WEIGHT_BOLD : WEIGHT_REGULAR);
  print_table_add(table,
                  improvable ? game_move_name(game, entry->best, NOTATION_UNICODE) : g_strdup(""),
                  INK_TEXT, WEIGHT_REGULAR);
  add_measures(table, entry->measures, entry->n_measures);
}

void flow_played_moves(Flow *flow, const Study *study) {
  const Game *game = study->line->game;
  const PrintColumn columns[] = {{C_("number of a move", "No."), ALIGN_RIGHT},
                                 {_("Move")},
                                 {_("Winner")},
                                 {wording_amount_heading(game), ALIGN_RIGHT},
                                 {_("Judgement"), ALIGN_CENTRE},
                                 {_("Better move"), ALIGN_CENTRE},
                                 {"m", ALIGN_RIGHT}};
  g_autoptr(PrintTable) table = print_table_new(columns, G_N_ELEMENTS(columns));
  guint shown = MIN(study->annotation->len, MOST_PRINTED_ROWS);
  for (guint i = 0; i < shown; i++) {
    print_table_add(table, notation_number(i + 1), INK_MUTED, WEIGHT_REGULAR);
    add_played_move(table, game, &g_array_index(study->annotation, AnnotatedMove, i));
  }
  flow_table(flow, table);
  note_left_out(flow, study->annotation->len - shown);
}
