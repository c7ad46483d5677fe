/* Certificates for tests, and a plain judge of them. */
#pragma once

#include "game/line.h"
#include "games/gomoku/check/checker.h"

/* The file for the end of the line, or NULL if no win is found within `seconds`. */
GBytes *certified_file(const Line *line, double seconds);
/* Fails the test unless a win is proved. */
Certificate *certified(const char *spec, const char *moves);

FindingKind certified_finding(const Certificate *certificate);

/* Plays the certificate's moves against every legal defence, by the rules alone. For small boards.
 */
gboolean certified_survives(const Certificate *certificate, const Position *start);
