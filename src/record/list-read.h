/* A plain list of moves as a record. Its comments, opinions and result are kept. */
#pragma once

#include "record/formats.h"

/* The game is that of a first line "game: SPEC", or else that of the options. */
extern const RecordForm list_form;

/* The spec on such a line, or NULL. Blank lines and comments may come before it. */
char *list_heading_spec(const char *text);
/* The game of the heading, which is blanked out so that lines keep their numbers, or else that of
 * the options. */
Game *list_take_game(char *text, const ReadOptions *options, GError **error);
