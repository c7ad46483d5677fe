/* The numbers by which the property GM labels games, and the refusal of those that are not played.
 */
#pragma once

#include "record/sgf-scanner.h"

enum {
  SGF_GAME_NONE = 0,
  SGF_GAME_GO = 1,
  SGF_GAME_OTHELLO = 2,
  SGF_GAME_CHESS = 3,
  SGF_GAME_MORRIS = 5,
  SGF_GAME_SHOGI = 8,
  SGF_GAME_HEX = 11,
  SGF_GAME_OTHER = 1000,
};

int sgf_game_number(const GArray *root);
/* Translated, or NULL. */
const char *sgf_game_name(int number);
void sgf_refuse_game(int number, GError **error);
/* Returns FALSE. */
gboolean sgf_refuse_name(const char *name, GError **error);
