#include <string.h>

#include "catalog/catalog.h"
#include "game/move-list.h"
#include "targets.h"

/* The first byte of an input picks one, "a" the first. */
static const char *const specs[] = {
    "determinant",
    "determinant:size=2,numbers=-12/0/7/7",
    "determinant:size=4",
    "tictactoe",
    "tictactoe:marks=wild",
    "mnk:width=26,height=3,k=4",
    "gomoku",
    "gomoku:size=unbounded,rule=exact",
    "fifteen",
    "words",
    "jam",
    "stones:heap=30",
    "stones:heap=3/40/500,take=any",
};

static const Game *pick_game(char letter) {
  static Game *games[G_N_ELEMENTS(specs)];
  gsize index = (guint8)(letter - 'a') % G_N_ELEMENTS(specs);
  if (!games[index])
    games[index] = catalog_game_new(specs[index], NULL);
  g_assert_nonnull(games[index]);
  return games[index];
}

static void assert_reads_back(const Line *line, Notation notation) {
  g_autoptr(GError) error = NULL;
  g_autofree char *names = game_move_names(line->game, line->moves, notation);
  g_autoptr(Line) again = line_new(line->game);
  move_list_play(again, names, &error);
  g_assert_no_error(error);
  g_assert_cmpmem(again->moves->data, again->moves->len * sizeof(Move), line->moves->data,
                  line->moves->len * sizeof(Move));
}

/* The moves that were played, even before a refusal, read back from each notation. */
gboolean check_moves(const char *data, gsize size) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Line) line = line_new(pick_game(*data));
  ListResult result = LIST_NO_RESULT;
  g_autoptr(GArray) notes = move_list_play_noted(line, data + MIN(size, 1), &result, &error);
  if (notes)
    g_assert_cmpuint(notes->len, ==, line->moves->len + 1);
  g_autofree char *valid = g_utf8_make_valid(data + MIN(size, 1), -1);
  move_list_is_likely(line->game, valid);
  for (Notation notation = NOTATION_PLAIN; line->moves->len && notation <= NOTATION_LATEX;
       notation++)
    assert_reads_back(line, notation);
  return was_accepted(notes, error);
}
