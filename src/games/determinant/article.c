#include "analysis/sage/verification.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "games/determinant/census.h"
#include "games/determinant/entry.h"
#include "games/determinant/tables.h"

enum { TRIPLE = 3 };

static const Game *game_of(const ArticleCheck *check) {
  return engine_game(check->engine);
}

/* The first player has written the first `columns`, so that they stand out. */
static Line *set_up_table(const Game *game, const FullTable *table, int columns) {
  const DeterminantSettings *settings = determinant_settings(game);
  g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  for (int cell = 0; cell < settings->cells; cell++) {
    Placement placement = {
        determinant_move(determinant_first_equal(settings, table->cells[cell]), cell),
        cell % settings->size < columns ? PLAYER_FIRST : PLAYER_SECOND};
    g_array_append_val(placements, placement);
  }
  return line_new_set_up(game, placements, PLAYER_FIRST, NULL);
}

static char *name_column(const DeterminantSettings *settings, const FullTable *table, int column,
                         Notation notation) {
  GString *text = g_string_new(NULL);
  for (int row = 0; row < settings->size; row++) {
    int number = settings->numbers[table->cells[row * settings->size + column]];
    g_autofree char *digits = notation_number(number);
    if (notation == NOTATION_PLAIN)
      g_string_append_printf(text, "%s%d", row ? "/" : "", number);
    else
      g_string_append_printf(text, number < 0 ? "%s(%s)" : "%s%s", row ? "·" : "", digits);
  }
  return g_string_free(text, FALSE);
}

/* `table` is NULL if it was not found in time. */
static void report_sum(const ArticleCheck *check, const char *key, const char *title,
                       const FullTable *table) {
  const DeterminantSettings *settings = determinant_settings(game_of(check));
  g_autoptr(GString) sum = g_string_new(NULL);
  for (int column = 0; table && column < settings->size; column++) {
    g_autofree char *product = name_column(settings, table, column, NOTATION_UNICODE);
    g_string_append_printf(sum, "%s%s", column ? " + " : "", product);
  }
  Fact *finding = fact_new(key, title, sum->str);
  if (table) {
    fact_set_number(finding, table->value, NULL);
    finding->line = set_up_table(game_of(check), table, settings->size);
  }
  check->found(check->data, finding);
}

static void check_sums(const ArticleCheck *check) {
  FullTable least, greatest;
  gboolean done = determinant_extreme_sums(determinant_settings(game_of(check)), check->monitor,
                                           &least, &greatest);
  report_sum(check, "least_sum", _("Least sum of line products"), done ? &least : NULL);
  report_sum(check, "greatest_sum", _("Greatest sum of line products"), done ? &greatest : NULL);
}

/* Every choice of numbers for a line, once: of equal numbers it takes the first. */
static void list_lines(const DeterminantSettings *settings, guint chosen, int from, int wanted,
                       GArray *lines) {
  if (wanted == 0)
    g_array_append_val(lines, chosen);
  for (int index = from; wanted > 0 && index < settings->cells; index++)
    if (index == from || settings->numbers[index] != settings->numbers[index - 1])
      list_lines(settings, chosen | 1U << index, index + 1, wanted - 1, lines);
}

static void report_line(const ArticleCheck *check, const FullTable *worst) {
  const DeterminantSettings *settings = determinant_settings(game_of(check));
  g_autofree char *name = name_column(settings, worst, 0, NOTATION_UNICODE);
  g_autofree char *title = g_strdup_printf(_("Least margin with %s"), name);
  Fact *finding = fact_new("winning_line", title, _("No table is worse for its owner."));
  finding->subject = name_column(settings, worst, 0, NOTATION_PLAIN);
  finding->line = set_up_table(game_of(check), worst, 1);
  fact_set_number(finding, worst->value, NULL);
  check->found(check->data, finding);
}

static void set_share(Fact *finding, guint count, guint total) {
  finding->out_of = total;
  fact_set_number(finding, (int)count, g_strdup_printf(_("%u of %u"), count, total));
}

static void check_lines(const ArticleCheck *check) {
  const DeterminantSettings *settings = determinant_settings(game_of(check));
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) winning = g_array_new(FALSE, FALSE, sizeof(FullTable));
  list_lines(settings, 0, 0, settings->size, lines);
  for (guint i = 0; i < lines->len; i++) {
    FullTable worst;
    monitor_set_steps(check->monitor, i, lines->len);
    if (determinant_line_decides(settings, g_array_index(lines, guint, i), check->monitor, &worst))
      g_array_append_val(winning, worst);
  }
  monitor_set_steps(check->monitor, 0, 0);
  gboolean done = !monitor_stopped(check->monitor);
  Fact *finding = fact_new(
      "winning_lines", settings->size == TRIPLE ? _("Winning triples") : _("Winning lines"),
      done ? _("Such a line wins for its owner whatever else is played. The list is complete.")
           : _("Such a line wins for its owner whatever else is played. Not all were tried."));
  if (done)
    set_share(finding, winning->len, lines->len);
  check->found(check->data, finding);
  for (guint i = 0; i < winning->len; i++)
    report_line(check, &g_array_index(winning, FullTable, i));
}

static void check_games(const ArticleCheck *check) {
  g_autoptr(Census) census =
      census_take(census_of_determinant, game_of(check), check->memory, check->monitor);
  Fact *finding = fact_new("games", _("Possible games"),
                           _("Every order of the numbers with every order of the cells."));
  fact_set_count(finding, census_count(census, COUNT_GAMES));
  check->found(check->data, finding);
}

static void play_first_move(Line *line) {
  g_autoptr(GArray) moves = position_moves(line->end);
  line_play(line, g_array_index(moves, Move, 0));
}

static guint count_moves(const Position *position, gboolean up_to_symmetry) {
  g_autoptr(Solution) solution = solution_new(position, SCOPE_ALL);
  guint count = 0;
  for (guint i = 0; i < solution->moves->len; i++)
    count += !up_to_symmetry || solution_move(solution, i)->leader == i;
  return count;
}

static void report_moves(const ArticleCheck *check, Fact *finding, const Line *line) {
  set_share(finding, count_moves(line->end, TRUE), count_moves(line->end, FALSE));
  finding->line = line_copy(line);
  check->found(check->data, finding);
}

static void check_moves(const ArticleCheck *check) {
  g_autoptr(Line) line = line_new(game_of(check));
  report_moves(check,
               fact_new("first_moves", _("Distinct first moves"),
                        _("Reordering the rows or the columns changes nothing.")),
               line);
  play_first_move(line);
  g_autofree char *name = game_move_name(line->game, line_last_move(line), NOTATION_UNICODE);
  g_autofree char *note = g_strdup_printf(_("The replies to %s."), name);
  report_moves(check, fact_new("second_moves", _("Distinct second moves"), note), line);
}

/* Without equal numbers, every game offers the opponent the same number of replies at each turn. */
static void multiply_replies(const ArticleCheck *check, gboolean symmetry, Fact *finding) {
  g_autoptr(Line) line = line_new(game_of(check));
  g_autoptr(GString) factors = g_string_new(NULL);
  mpz_t games;
  mpz_init_set_ui(games, 1);
  for (; !position_is_over(line->end); play_first_move(line)) {
    if (line->end->to_move == PLAYER_FIRST)
      continue;
    guint replies = count_moves(line->end, symmetry && line->moves->len == 1);
    g_string_append_printf(factors, "%s%u", factors->len ? "·" : "", replies);
    mpz_mul_ui(games, games, replies);
  }
  fact_set_count(finding, games);
  mpz_clear(games);
  g_free(finding->note);
  finding->note =
      g_strdup_printf(_("A first player’s strategy against every reply: %s."), factors->str);
}

static void ask_sage(const ArticleCheck *check, gboolean symmetry, Fact *finding) {
  g_autoptr(Line) start = line_new(game_of(check));
  g_autoptr(Strategy) perfect = strategy_new_perfect();
  Trial trial = {start,    perfect,       PLAYER_FIRST,   AIM_WIN,      CHOICES_ALL,
                 symmetry, check->engine, check->monitor, check->memory};
  g_autoptr(Verification) verification = verification_new(&trial, NULL);
  fact_set_count(finding, verification ? verification_games(verification) : NULL);
}

static void check_sage(const ArticleCheck *check, const char *key, const char *title,
                       gboolean symmetry) {
  const DeterminantSettings *settings = determinant_settings(game_of(check));
  Fact *finding = fact_new(key, title, _("The first player’s perfect play against every reply."));
  gboolean has_repeats = FALSE;
  for (int index = 0; index < settings->cells; index++)
    has_repeats |= determinant_first_equal(settings, index) != index;
  (has_repeats ? ask_sage : multiply_replies)(check, symmetry, finding);
  check->found(check->data, finding);
}

static void check_value(const ArticleCheck *check) {
  g_autoptr(Line) line = line_new(game_of(check));
  g_autoptr(Solution) solution = engine_solve(check->engine, line->end, SCOPE_BEST, check->monitor);
  Result result = solution->result;
  g_autofree char *verdict = wording_verdict(line->game, result);
  Fact *finding = fact_new("value", _("Value of the game"), result_is_known(result) ? verdict : "");
  if (result.has_margin)
    fact_set_number(finding, result.margin, notation_signed(result.margin));
  for (guint i = 0; i < solution->line->len; i++)
    line_play(line, g_array_index(solution->line, Move, i));
  if (line->moves->len > 0)
    finding->line = g_steal_pointer(&line);
  check->found(check->data, finding);
}

/* The solver comes last: on the largest table it may take all the time there is. */
void determinant_article(const ArticleCheck *check) {
  check_sums(check);
  check_lines(check);
  check_games(check);
  check_moves(check);
  check_sage(check, "sage_games", _("The sage’s games"), TRUE);
  check_sage(check, "sage_games_without_symmetry", _("The sage’s games without symmetry"), FALSE);
  check_value(check);
}
