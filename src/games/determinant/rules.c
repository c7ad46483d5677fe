#include "games/determinant/rules.h"

#include <gmp.h>
#include <string.h>

#include "base/audience.h"
#include "base/error.h"
#include "base/i18n.h"
#include "game/line.h"

enum { MATRIX_SIZE = 3 };

static const OptionWord forms[] = {{"table", N_("Table")}, {"matrix", N_("Matrix")}, {NULL}};

static const Option options[] = {
    {"size", N_("Size"), OPTION_NUMBER, "3", .least = 2, .most = DETERMINANT_MOST_SIZE},
    {"numbers", N_("Numbers"), OPTION_LIST, NULL, .least = -99, .most = 99,
     .most_items = DETERMINANT_MOST_CELLS,
     .hint = N_("One for each cell, such as 0–8; empty means 1, 2, 3…")},
    {"form", N_("Form"), OPTION_CHOICE, "table", forms},
    {NULL},
};

static const Variant variants[] = {
    {"determinant", "3×3"},
    {"determinant:size=2", "2×2"},
    {"determinant:size=4", "4×4"},
    {"determinant:form=matrix", N_("Matrix")},
    {NULL},
};

static gint compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static gboolean read_numbers(DeterminantSettings *settings, const Spec *spec, GError **error) {
  g_autoptr(GArray) given = spec_list(spec, "numbers");
  if (given->len && given->len != (guint)settings->cells)
    return fail(error, SARRUS_ERROR_SPEC,
                _("The numbers must be one for each cell: %d for a %d×%d table, not %u."),
                settings->cells, settings->size, settings->size, given->len);
  g_array_sort(given, compare_ints);
  for (int i = 0; i < settings->cells; i++)
    settings->numbers[i] = given->len ? g_array_index(given, int, i) : i + 1;
  return TRUE;
}

/* The product that every line would have if all were equal, rounded down. */
static gint32 balanced_product(const DeterminantSettings *settings) {
  if (settings->numbers[0] <= 0)
    return 0;
  mpz_t product;
  mpz_init_set_ui(product, 1);
  for (int i = 0; i < settings->cells; i++)
    mpz_mul_si(product, product, settings->numbers[i]);
  mpz_root(product, product, (unsigned long)settings->size);
  gint32 balance = (gint32)mpz_get_si(product);
  mpz_clear(product);
  return balance;
}

static void arrange_cells(DeterminantSettings *settings) {
  /* The table's columns become the determinant's positive terms, and its rows the negative. */
  static const guint8 matrix_places[] = {0, 5, 7, 8, 1, 3, 4, 6, 2};
  for (int cell = 0; cell < settings->cells; cell++) {
    guint8 place = settings->is_matrix ? matrix_places[cell] : (guint8)cell;
    settings->place_of_cell[cell] = place;
    settings->cell_shown_at[place] = (guint8)cell;
  }
}

static char *describe_mechanics(const DeterminantSettings *settings) {
  GString *text = g_string_new("determinant");
  for (int i = 0; i < settings->cells; i++)
    g_string_append_printf(text, " %d", settings->numbers[i]);
  return g_string_free(text, FALSE);
}

static gboolean configure(Game *game, GError **error) {
  DeterminantSettings *settings = game->settings = g_new0(DeterminantSettings, 1);
  settings->size = spec_number(game->spec, "size");
  settings->cells = settings->size * settings->size;
  settings->is_matrix = spec_is(game->spec, "form", "matrix");
  if (settings->is_matrix && settings->size != MATRIX_SIZE)
    return fail(error, SARRUS_ERROR_SPEC,
                audience_is_window() ? _("The matrix form is played only at size 3.")
                                     : _("“form=matrix” is allowed only with “size=3”."));
  if (!read_numbers(settings, game->spec, error))
    return FALSE;
  arrange_cells(settings);
  settings->balance = balanced_product(settings);
  game->state_size = sizeof(DeterminantState);
  game->width = game->height = settings->size;
  game->has_margin = game->has_symmetry = game->has_zugzwang = TRUE;
  game->has_measures = settings->balance > 0;
  game->mechanics = describe_mechanics(settings);
  if (settings->is_matrix) {
    const char *numbers = spec_value(game->spec, "numbers");
    game->disguises = g_strconcat("determinant", numbers ? ":numbers=" : NULL, numbers, NULL);
  }
  return TRUE;
}

int determinant_first_equal(const DeterminantSettings *settings, int index) {
  while (index > 0 && settings->numbers[index - 1] == settings->numbers[index])
    index--;
  return index;
}

guint determinant_unused(const Position *position) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  int written[DETERMINANT_MOST_CELLS + 1] = {0};
  for (int cell = 0; cell < settings->cells; cell++)
    written[determinant_state(position)->cells[cell]]++;
  guint unused = 0;
  for (int index = settings->cells - 1; index >= 0; index--) {
    gboolean is_free = written[determinant_first_equal(settings, index) + 1]-- <= 0;
    unused = unused << 1 | (is_free ? 1 : 0);
  }
  return unused;
}

gboolean determinant_product(const Position *position, gboolean is_column, int line,
                             gint32 *product) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  gboolean complete = TRUE;
  *product = 1;
  for (int step = 0; step < settings->size; step++) {
    int cell = determinant_line_cell(settings->size, is_column, line, step);
    int entry = determinant_state(position)->cells[cell];
    complete = complete && entry;
    *product *= entry ? settings->numbers[entry - 1] : 1;
  }
  return complete;
}

static Result outcome(const Position *position) {
  gint32 margin = 0, column = 0, row = 0;
  for (int line = 0; line < determinant_settings(position->game)->size; line++) {
    if (!determinant_product(position, TRUE, line, &column) ||
        !determinant_product(position, FALSE, line, &row))
      return RESULT_UNKNOWN;
    margin += column - row;
  }
  return result_from_margin(margin, 0);
}

static void list_moves(const Position *position, GArray *moves) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  guint unused = determinant_unused(position);
  for (int index = 0; index < settings->cells; index++) {
    if (!(unused >> index & 1) || determinant_first_equal(settings, index) != index)
      continue;
    for (int place = 0; place < settings->cells; place++) {
      Move move = determinant_move(index, settings->cell_shown_at[place]);
      if (!determinant_state(position)->cells[determinant_move_cell(move)])
        g_array_append_val(moves, move);
    }
  }
}

static char *list_numbers(const DeterminantSettings *settings, guint wanted) {
  GString *list = g_string_new(NULL);
  for (int index = 0; index < settings->cells; index++) {
    g_autofree char *number = notation_number(settings->numbers[index]);
    if (wanted >> index & 1)
      g_string_append_printf(list, "%s%s", list->len ? ", " : "", number);
  }
  return g_string_free(list, FALSE);
}

static char *list_empty_cells(const Position *position) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  GString *list = g_string_new(NULL);
  for (int place = 0; place < settings->cells; place++)
    if (!determinant_state(position)->cells[settings->cell_shown_at[place]])
      g_string_append_printf(list, "%s%d", list->len ? ", " : "", place + 1);
  return g_string_free(list, FALSE);
}

static gboolean check_move(const Position *position, Move move, GError **error) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  int index = determinant_move_index(move), cell = determinant_move_cell(move);
  guint unused = determinant_unused(position);
  if (determinant_state(position)->cells[cell]) {
    g_autofree char *empty = list_empty_cells(position);
    return fail(error, SARRUS_ERROR_MOVE, _("Cell %d is already filled. Empty cells: %s."),
                settings->place_of_cell[cell] + 1, empty);
  }
  if (!(unused >> index & 1)) {
    g_autofree char *number = notation_number(settings->numbers[index]);
    g_autofree char *left = list_numbers(settings, unused);
    return fail(error, SARRUS_ERROR_MOVE, _("The number %s is already used. Numbers left: %s."),
                number, left);
  }
  return TRUE;
}

static void play(Position *position, Move move) {
  DeterminantState *state = (DeterminantState *)position->state;
  state->cells[determinant_move_cell(move)] = (guint8)(determinant_move_index(move) + 1);
}

/* The table does not tell who wrote a number, so the players get them in turn. */
static void list_pieces(const Position *position, GArray *placements) {
  for (int cell = 0; cell < determinant_settings(position->game)->cells; cell++) {
    int entry = determinant_state(position)->cells[cell];
    Placement piece = {determinant_move(entry - 1, cell), (Player)(placements->len % 2)};
    if (entry)
      g_array_append_val(placements, piece);
  }
}

/* Tries every order of the rows from `depth` on. Given the rows, the least table has its columns
 * sorted, so the columns need no such trial. `columns` holds each as a number, a byte a row. */
static void try_row_orders(const DeterminantState *state, int size, int depth, guint rows_taken,
                           const guint32 *columns, guint32 *least) {
  guint32 next[DETERMINANT_MOST_SIZE] = {0};
  if (depth == size) {
    for (int i = 0; i < size; i++) {
      int at = i;
      for (; at > 0 && next[at - 1] > columns[i]; at--)
        next[at] = next[at - 1];
      next[at] = columns[i];
    }
    int differing = 0;
    while (differing < size - 1 && next[differing] == least[differing])
      differing++;
    if (next[differing] < least[differing])
      memcpy(least, next, sizeof next);
    return;
  }
  for (int row = 0; row < size; row++) {
    if (rows_taken >> row & 1)
      continue;
    for (int column = 0; column < size; column++)
      next[column] = columns[column] << 8 | state->cells[row * size + column];
    try_row_orders(state, size, depth + 1, rows_taken | 1U << row, next, least);
  }
}

/* Rows and columns may each be permuted. Transposing would swap the players' sums. */
static void canonicalize(Position *position) {
  DeterminantState *state = (DeterminantState *)position->state;
  int size = determinant_settings(position->game)->size;
  guint32 columns[DETERMINANT_MOST_SIZE] = {0}, least[DETERMINANT_MOST_SIZE] = {G_MAXUINT32};
  try_row_orders(state, size, 0, 0, columns, least);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      state->cells[row * size + column] = (guint8)(least[column] >> 8 * (size - 1 - row));
}

gboolean determinant_line_measure(const Position *position, gboolean is_column, int line,
                                  Measure *measure) {
  gint32 balance = determinant_settings(position->game)->balance, product = 0;
  if (!balance || !determinant_product(position, is_column, line, &product))
    return FALSE;
  *measure = (Measure){is_column ? "column" : "row", line + 1, product, MAX(product, balance),
                       MIN(product, balance)};
  return TRUE;
}

static guint measure(const Position *position, Move move, Measure *measures) {
  int size = determinant_settings(position->game)->size, cell = determinant_move_cell(move);
  g_autoptr(Position) next = position_after(position, move);
  guint count = determinant_line_measure(next, FALSE, cell / size, measures) ? 1 : 0;
  return count + (determinant_line_measure(next, TRUE, cell % size, measures + count) ? 1 : 0);
}

static char *name_move(const Game *game, Move move) {
  const DeterminantSettings *settings = determinant_settings(game);
  return g_strdup_printf("%d_%d", settings->numbers[determinant_move_index(move)],
                         settings->place_of_cell[determinant_move_cell(move)] + 1);
}

static Move read_move(const Game *game, const char *name, GError **error) {
  const DeterminantSettings *settings = determinant_settings(game);
  int number = 0, place = 0;
  if (!notation_read_pair(name, &number, &place)) {
    fail(error, SARRUS_ERROR_MOVE, _("A move is a number, “_” and a cell, such as %d_1."),
         settings->numbers[0]);
    return MOVE_NONE;
  }
  if (place < 1 || place > settings->cells) {
    fail(error, SARRUS_ERROR_MOVE, _("There is no cell %d. The cells are numbered from 1 to %d."),
         place, settings->cells);
    return MOVE_NONE;
  }
  for (int index = 0; index < settings->cells; index++)
    if (settings->numbers[index] == number)
      return determinant_move(index, settings->cell_shown_at[place - 1]);
  g_autofree char *shown = notation_number(number);
  g_autofree char *numbers = list_numbers(settings, G_MAXUINT);
  fail(error, SARRUS_ERROR_MOVE, _("This game has no number %s. Its numbers are: %s."), shown,
       numbers);
  return MOVE_NONE;
}

static char *title(const Game *game) {
  const DeterminantSettings *settings = determinant_settings(game);
  if (settings->is_matrix)
    return g_strdup(_("Determinant, matrix form"));
  if (settings->size == MATRIX_SIZE)
    return g_strdup(_("Determinant"));
  return g_strdup_printf(_("Determinant %d×%d"), settings->size, settings->size);
}

char *determinant_rules_text(const Game *game) {
  const DeterminantSettings *settings = determinant_settings(game);
  g_autofree char *numbers = list_numbers(settings, G_MAXUINT);
  return settings->is_matrix
             ? g_strdup_printf(
                   _("The players take turns to write one of the numbers %s into an empty "
                     "cell of a 3×3 matrix, using each once. The margin is the "
                     "determinant of the full matrix. The first player wins if it is "
                     "above zero, the second if it is below; zero is a draw."),
                   numbers)
             : g_strdup_printf(
                   _("The players take turns to write one of the numbers %s into an empty "
                     "cell, using each once. The first player scores S₁, the sum of the columns’ "
                     "products; the second scores S₂, that of the rows’. The higher score wins."),
                   numbers);
}

static char *explain(const Game *game) {
  const DeterminantSettings *settings = determinant_settings(game);
  g_autofree char *rules = determinant_rules_text(game);
  if (!settings->balance)
    return g_steal_pointer(&rules);
  return g_strdup_printf(
      _("%s\n\nThe figure m tells how far a completed product is from the balanced "
        "one, %d: it is the greater of the two divided by the smaller. It does "
        "not tell who wins."),
      rules, settings->balance);
}

static char *aim(const Game *game, Player player) {
  if (determinant_settings(game)->is_matrix)
    return g_strdup(player == PLAYER_FIRST ? _("wants a positive determinant")
                                           : _("wants a negative determinant"));
  return g_strdup(player == PLAYER_FIRST ? _("wants the columns to outweigh the rows")
                                         : _("wants the rows to outweigh the columns"));
}

const Rules determinant_rules = {
    .name = "determinant",
    .options = options,
    .family = N_("Determinant"),
    .summary = N_("Fill a table with numbers so that your lines outweigh the other player’s."),
    .showcase = "3_5 5_8 1_2 4_6 6_4",
    .variants = variants,
    .configure = configure,
    .outcome = outcome,
    .list_moves = list_moves,
    .check_move = check_move,
    .play = play,
    .list_pieces = list_pieces,
    .canonicalize = canonicalize,
    .measure = measure,
    .measure_name = "m",
    .name_move = name_move,
    .read_move = read_move,
    .title = title,
    .explain = explain,
    .aim = aim,
};
