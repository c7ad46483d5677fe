/* The root of five in a row in SGF as other programs write it: telling it from Go, its size and its
 * rule. */
#pragma once

#include "games/gomoku/formats/sgf-grid.h"
#include "record/formats.h"

/* As struct Formats describes them. */
char *sgf_guess_spec(const GArray *root, SgfScanner scanner, SgfFinding *finding, GError **error);
SgfSpelling *sgf_read_root(const GArray *root, const Game *game, SgfFinding *finding,
                           GError **error);

/* Refuses a board that five in a row is not played on. */
gboolean sgf_check_size(int width, int height, GError **error);
