/* Which game an SGF record is of: the one in XG, or five in a row as other programs write it. */
#pragma once

#include "record/collection.h"
#include "record/sgf-scanner.h"

enum { SGF_GAME_CHESS = 3, SGF_GAME_FIVE_IN_A_ROW = 4, SGF_GAME_OTHER = 1000 };

typedef struct {
  const Game *correction; /* as in record/correction.h, or NULL */
  GPtrArray *notes;       /* receives translated sentences on what was assumed or passed over */
  gboolean is_guess;      /* is set if the spec may be wrong */
} SgfFinding;

/* The spec, or NULL with an error that names the game. `scanner` stands before `root`. */
char *sgf_game_spec(const GArray *root, SgfScanner scanner, SgfFinding *finding, GError **error);
/* The refusal of a game by its number in GM. */
void sgf_refuse_game(int number, GError **error);

/* What the points of the record stand for. */
gboolean sgf_game_grid(const GArray *root, const Game *game, SgfGrid *grid, GError **error);

/* Refuses a board that five in a row is not played on. */
gboolean sgf_check_size(int width, int height, GError **error);
