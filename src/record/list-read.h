/* A plain list of moves as a record. */
#pragma once

#include "record/record-file.h"

/* The game is that of a first line "game: SPEC", or else that of the options. */
Record *list_read(const char *text, const ReadOptions *options, GError **error);
