#include "figures/print/move-tables.h"

#include "analysis/ranking.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"

#define EN_SPACE "\u2002"

enum { MOST_NAMED_TWINS = 8, LONGEST_RUN = 20, ROWS_OF_A_CUT_RUN = 4 };

static void add_result(PrintTable *table, const Game *game, Result result) {
  print_table_add_winner(table, game, result.winner);
  print_table_add(table, wording_amount(game, result), INK_TEXT, WEIGHT_REGULAR);
}

static void add_measures(PrintTable *table, const Measure *measures, guint count) {
  print_table_add(table, wording_measures(measures, count, TRUE), INK_MUTED, WEIGHT_REGULAR);
}

char *say_rows_left_out(guint rows, guint most_rows) {
  guint count = rows - MIN(rows, most_rows);
  return count
             ? g_strdup_printf(
                   ngettext("%u more row is left out.", "%u more rows are left out.", count), count)
             : NULL;
}

static void note_left_out(Flow *flow, guint rows, guint most_rows) {
  g_autofree char *note = say_rows_left_out(rows, most_rows);
  if (note)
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

/* Takes both strings. `move` is MOVE_NONE in a row that stands for many. */
static void add_legal_move(PrintTable *table, const Position *position, MoveValue value, char *name,
                           char *twins) {
  Measure measures[MEASURES_PER_MOVE] = {0};
  gboolean is_one = value.move != MOVE_NONE;
  guint n_measures = is_one ? position_measure(position, value.move, measures) : 0;
  print_table_add(table, name, INK_TEXT, is_one ? WEIGHT_BOLD : WEIGHT_REGULAR);
  print_table_add(table, twins ? twins : g_strdup(""), INK_TEXT, WEIGHT_REGULAR);
  add_result(table, position->game, value.result);
  add_measures(table, measures, n_measures);
}

/* A row of the table: a class of moves, one of them, or the `count` moves that end a run. */
typedef struct {
  RankedMove ranked;
  Move move;
  guint count;
  Result result;
} LegalRow;

static Result result_of_row(const Solution *solution, const GArray *leaders, guint row) {
  return solution_move(solution, g_array_index(leaders, RankedMove, row).index)->result;
}

static void list_run(GArray *rows, const Solution *solution, const RankedMove *run, guint length,
                     gboolean merge) {
  gboolean is_cut = merge && length > LONGEST_RUN && !solution->position->game->has_measures;
  /* After proved moves, the first few of the unknown ones would tell nothing. */
  gboolean is_known = result_is_known(solution_move(solution, run[0].index)->result);
  guint named = is_known || rows->len == 0 ? ROWS_OF_A_CUT_RUN : 0;
  LegalRow rest = {run[0], MOVE_NONE};
  for (guint i = 0; i < length; i++) {
    const MoveValue *value = solution_move(solution, run[i].index);
    if (is_cut && i >= named) {
      rest.result = rest.count ? result_loosen(rest.result, value->result) : value->result;
      rest.count += 1 + run[i].twins;
      continue;
    }
    g_array_append_vals(rows, &(LegalRow){run[i], value->move, 0, value->result}, 1);
    g_autoptr(GArray) twins = merge || !run[i].twins ? NULL : ranked_twins(solution, run[i]);
    for (guint k = 0; twins && k < twins->len; k++)
      g_array_append_vals(rows,
                          &(LegalRow){run[i], g_array_index(twins, Move, k), 0, value->result}, 1);
  }
  if (is_cut)
    g_array_append_val(rows, rest);
}

static GArray *list_rows(const Solution *solution, gboolean merge) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(LegalRow));
  g_autoptr(GArray) leaders = rank_moves(solution, RANK_BY_VALUE, FALSE);
  for (guint first = 0, end = 0; first < leaders->len; first = end) {
    while (end < leaders->len && result_equal(result_of_row(solution, leaders, first),
                                              result_of_row(solution, leaders, end)))
      end++;
    list_run(rows, solution, &g_array_index(leaders, RankedMove, first), end - first, merge);
  }
  return rows;
}

PrintTable *legal_moves_table(const Solution *solution, MoveListing listing, guint *rows) {
  const Position *position = solution->position;
  const PrintColumn columns[] = {
      {_("Move")},
      {_("Equivalent moves"), .wraps = TRUE},
      {_("Winner")},
      {wording_amount_heading(position->game), ALIGN_RIGHT},
      {wording_measure_heading(position->game), ALIGN_RIGHT, .wraps = TRUE}};
  PrintTable *table = print_table_new(columns, G_N_ELEMENTS(columns));
  g_autoptr(GArray) listed = list_rows(solution, listing.merge);
  for (guint i = 0; i < MIN(listed->len, listing.most_rows); i++) {
    LegalRow row = g_array_index(listed, LegalRow, i);
    MoveValue value = {row.move, .result = row.result};
    add_legal_move(table, position, value,
                   row.count ? g_strdup_printf(ngettext("%u more", "%u more", row.count), row.count)
                             : game_move_name(position->game, row.move, NOTATION_UNICODE),
                   listing.merge && !row.count ? name_twins(solution, row.ranked) : NULL);
  }
  if (result_is_known(solution->elsewhere))
    add_legal_move(table, position, (MoveValue){MOVE_NONE, .result = solution->elsewhere},
                   g_strdup(C_("move of a proof", "other")), NULL);
  *rows = listed->len;
  return table;
}

void flow_legal_moves(Flow *flow, const SolvedLine *solved, guint most_rows) {
  guint rows = 0;
  g_autoptr(PrintTable) table =
      legal_moves_table(solved->solution, (MoveListing){most_rows, TRUE}, &rows);
  flow_table(flow, table);
  note_left_out(flow, rows, most_rows);
}

typedef struct {
  int number, cell;
} GridPlace;

static GridPlace place_of(const Solution *solution, guint index) {
  GridPlace place = {0};
  g_autofree char *name = game_move_name(solution->position->game,
                                         solution_move(solution, index)->move, NOTATION_PLAIN);
  notation_read_pair(name, &place.number, &place.cell);
  return place;
}

/* The moves come by number and then by cell, which is the order of the grid. */
PrintTable *move_grid_table(const Solution *solution) {
  const Game *game = solution->position->game;
  g_autoptr(GPtrArray) headings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(PrintColumn));
  g_array_append_vals(columns, &(PrintColumn){C_("grid", "Number"), ALIGN_CENTRE}, 1);
  for (guint i = 0;
       i < solution->moves->len && place_of(solution, i).number == place_of(solution, 0).number;
       i++) {
    g_ptr_array_add(headings, notation_number(place_of(solution, i).cell));
    g_array_append_vals(columns, &(PrintColumn){headings->pdata[i], ALIGN_RIGHT}, 1);
  }
  PrintTable *table = print_table_new(&g_array_index(columns, PrintColumn, 0), columns->len);
  print_table_span(table, C_("grid", "Cell"));
  for (guint i = 0; i < solution->moves->len; i++) {
    Result result = solution_move(solution, i)->result;
    gboolean is_best = judge_move(game, solution->result, result) == JUDGEMENT_BEST;
    if (place_of(solution, i).cell == place_of(solution, 0).cell)
      print_table_add(table, notation_number(place_of(solution, i).number), INK_TEXT,
                      WEIGHT_REGULAR);
    /* Where only the winner is proved, the sign of the margin is known. */
    static const char *const unproved[] = {"?", "+?", MINUS_SIGN "?", "0"};
    print_table_add(
        table, result.has_margin ? wording_amount(game, result) : g_strdup(unproved[result.winner]),
        winner_ink(result.winner), is_best ? WEIGHT_BOLD : WEIGHT_REGULAR);
  }
  return table;
}

static void add_played_move(PrintTable *table, const Game *game, const AnnotatedMove *entry) {
  gboolean mistake = entry->judgement == JUDGEMENT_MISTAKE;
  gboolean improvable = (mistake || move_falls_short(game, entry->before, entry->after)) &&
                        entry->best != MOVE_NONE && entry->best != entry->move;
  g_autofree char *name = game_move_name(game, entry->move, NOTATION_UNICODE);
  print_table_add(table, g_strconcat(name, judgement_mark(entry->judgement), NULL),
                  player_ink(entry->player), WEIGHT_BOLD);
  add_result(table, game, entry->after);
  print_table_add(table,
                  g_strdup(wording_judgement(game, entry->player, entry->before, entry->after)),
                  mistake ? INK_TEXT : INK_MUTED, mistake ? WEIGHT_BOLD : WEIGHT_REGULAR);
  print_table_add(table,
                  improvable ? game_move_name(game, entry->best, NOTATION_UNICODE) : g_strdup(""),
                  INK_TEXT, WEIGHT_REGULAR);
  add_measures(table, entry->measures, entry->n_measures);
}

PrintTable *played_moves_table(const SolvedLine *solved, guint most_rows) {
  const Game *game = solved->line->game;
  const PrintColumn columns[] = {{C_("number of a move", "No."), ALIGN_RIGHT},
                                 {_("Move")},
                                 {_("Winner")},
                                 {wording_amount_heading(game), ALIGN_RIGHT},
                                 {_("Judgement"), ALIGN_CENTRE},
                                 {_("Better move"), ALIGN_CENTRE},
                                 {wording_measure_heading(game), ALIGN_RIGHT, .wraps = TRUE}};
  PrintTable *table = print_table_new(columns, G_N_ELEMENTS(columns));
  guint shown = MIN(solved->annotation->len, most_rows);
  for (guint i = 0; i < shown; i++) {
    print_table_add(table, notation_number(i + 1), INK_MUTED, WEIGHT_REGULAR);
    add_played_move(table, game, &g_array_index(solved->annotation, AnnotatedMove, i));
  }
  return table;
}

void flow_played_moves(Flow *flow, const SolvedLine *solved) {
  g_autoptr(PrintTable) table = played_moves_table(solved, MOST_PRINTED_ROWS);
  flow_table(flow, table);
  note_left_out(flow, solved->annotation->len, MOST_PRINTED_ROWS);
}
