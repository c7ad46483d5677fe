#include "base/i18n.h"
#include "games/determinant/entry.h"
#include "games/determinant/tables.h"

/* A line of the larger table leaves millions of ways to fill the rest, too many for a hint. */
enum { TRIPLE = 3 };

/* "6·7·8 = 336" */
static char *multiply_out(const Position *end, gboolean is_column, int line) {
  const DeterminantSettings *settings = determinant_settings(end->game);
  GString *text = g_string_new(NULL);
  for (int step = 0; step < settings->size; step++) {
    int cell = determinant_line_cell(settings->size, is_column, line, step);
    int number = settings->numbers[determinant_state(end)->cells[cell] - 1];
    g_autofree char *factor = notation_number(number);
    g_string_append_printf(text, number < 0 ? "%s(%s)" : "%s%s", step ? "·" : "", factor);
  }
  gint32 product = 0;
  determinant_product(end, is_column, line, &product);
  g_autofree char *value = notation_number(product);
  g_string_append_printf(text, "\u00a0=\u00a0%s", value);
  return g_string_free(text, FALSE);
}

static int largest_line(const Position *end, gboolean is_column) {
  int largest = 0;
  gint32 most = G_MININT32;
  for (int line = 0; line < determinant_settings(end->game)->size; line++) {
    gint32 product = 0;
    determinant_product(end, is_column, line, &product);
    largest = product > most ? line : largest;
    most = MAX(most, product);
  }
  return largest;
}

/* The line that gives the winner most. */
static char *tell_largest_line(const Position *end) {
  Winner winner = position_outcome(end).winner;
  if (winner == WINNER_DRAW)
    return g_strdup(_("Best play ends with equal sums."));
  gboolean is_column = winner == WINNER_FIRST;
  int line = largest_line(end, is_column);
  g_autofree char *product = multiply_out(end, is_column, line);
  if (determinant_settings(end->game)->is_matrix)
    return g_strdup_printf(is_column ? _("Best play can end with the term %s added.")
                                     : _("Best play can end with the term %s subtracted."),
                           product);
  return g_strdup_printf(is_column ? _("Best play can end with %s in column %d.")
                                   : _("Best play can end with %s in row %d."),
                         product, line + 1);
}

static char *tell_products(const IdeaCase *instance) {
  g_autoptr(Position) end = position_after(instance->position, instance->move);
  for (guint i = 0; i < instance->sequel_length; i++)
    position_play(end, instance->sequel[i]);
  if (!position_is_over(end))
    return NULL;
  g_autofree char *score = determinant_problems.tell_score(end);
  if (instance->sequel_length == 0)
    return g_steal_pointer(&score);
  g_autofree char *largest = tell_largest_line(end);
  return g_strjoin(" ", largest, score, NULL);
}

static const Idea products = {.tell_grounds = tell_products, .decides = TRUE};
static const Idea deciding_triple = {
    N_("It completes a deciding triple: that line wins for its owner whatever else is played."),
    N_("That completes a deciding triple, which wins whatever else is played."),
    N_("You can complete a triple that decides the game."), tell_products, TRUE};

/* The line must win by itself, without the help of the other numbers on the board. */
static gboolean line_decides(const Position *position, gboolean is_column, int line) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  guint numbers = 0;
  for (int step = 0; step < TRIPLE; step++) {
    int cell = determinant_line_cell(TRIPLE, is_column, line, step);
    int written = determinant_state(position)->cells[cell];
    if (written == 0)
      return FALSE;
    int index = determinant_first_equal(settings, written - 1);
    while (numbers >> index & 1)
      index++;
    numbers |= 1U << index;
  }
  FullTable worst;
  return determinant_line_decides(settings, numbers, NULL, &worst);
}

const Idea *determinant_idea(const Position *position, Move move, Result after) {
  if (determinant_settings(position->game)->size != TRIPLE)
    return &products;
  g_autoptr(Position) next = position_after(position, move);
  int cell = determinant_move_cell(move);
  return line_decides(next, TRUE, cell % TRIPLE) || line_decides(next, FALSE, cell / TRIPLE)
             ? &deciding_triple
             : &products;
}
