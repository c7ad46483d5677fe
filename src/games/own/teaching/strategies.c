#include "base/i18n.h"
#include "games/own/teaching/guess.h"
#include "games/own/teaching/mirror.h"
#include "games/own/teaching/teaching.h"

static gboolean needs_condition(const Game *game) {
  return FALSE;
}

/* The callbacks of a rule carry no data, so each mirror has its own. */
#define DEFINE_MIRROR(name, kind)                                                                  \
  static gboolean has_##name(const Game *game) {                                                   \
    return mirror_applies(game, kind);                                                             \
  }                                                                                                \
  static void advise_##name(const Position *position, GArray *moves) {                             \
    mirror_advise(position, kind, moves);                                                          \
  }

DEFINE_MIRROR(centre, MIRROR_CENTRE)
DEFINE_MIRROR(vertical, MIRROR_VERTICAL)
DEFINE_MIRROR(horizontal, MIRROR_HORIZONTAL)
DEFINE_MIRROR(diagonal, MIRROR_DIAGONAL)
DEFINE_MIRROR(antidiagonal, MIRROR_ANTIDIAGONAL)

const RuleOfThumb own_strategies[] = {
    {STRATEGY_GUESS, N_("Guess"),
     N_("Win at once if you can. If not, move to where the guess is true."), needs_condition,
     .complete = guess_new},
    {"mirror", N_("Symmetry about the centre"),
     N_("Answer each move with its reflection through the centre, so that the board is symmetric "
        "again. The first player begins with a move in the middle."),
     has_centre, advise_centre},
    {"mirror-vertical", N_("Symmetry left to right"),
     N_("Answer each move with its reflection across the vertical axis, so that the board is "
        "symmetric again. The first player begins with a move on the axis."),
     has_vertical, advise_vertical},
    {"mirror-horizontal", N_("Symmetry top to bottom"),
     N_("Answer each move with its reflection across the horizontal axis, so that the board is "
        "symmetric again. The first player begins with a move on the axis."),
     has_horizontal, advise_horizontal},
    {"mirror-diagonal", N_("Symmetry about the rising diagonal"),
     N_("Answer each move with its reflection across the diagonal from the bottom left corner, so "
        "that the board is symmetric again. The first player begins with a move on the diagonal."),
     has_diagonal, advise_diagonal},
    {"mirror-antidiagonal", N_("Symmetry about the falling diagonal"),
     N_("Answer each move with its reflection across the diagonal from the top left corner, so "
        "that the board is symmetric again. The first player begins with a move on the diagonal."),
     has_antidiagonal, advise_antidiagonal},
    {NULL},
};
