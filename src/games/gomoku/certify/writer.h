/* Writes a proof from the library as the file that check/certificate.h reads. */
#pragma once

#include "game/line.h"
#include "games/gomoku/certify/library.h"
#include "games/gomoku/engine/frame.h"

/* `root` has a move if the winner is to move at the end of the line. */
GBytes *writer_write(const Library *library, const Frame *frame, const Line *line, Answer root);
