/* Whether play on a board must end, as far as the pictures of the moves tell. */
#pragma once

#include "games/own/notation/rulebook.h"

/* TRUE holds for every position on every board. FALSE proves nothing. */
gboolean pictures_must_end(const Rulebook *book);
