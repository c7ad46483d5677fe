/* Recognises the rule that nobody may repeat the opponent's last move. */
#pragma once

#include "games/own/notation/rulebook.h"

/* Whether all that the last number does is to forbid the change that was just made. */
gboolean own_bars_echo(const Rulebook *book, const gint64 *values);
