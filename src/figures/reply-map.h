/* The opponent's first replies to a strategy, as tiles: a sign for what becomes of it, and a bar
 * for the share of games that fail. It shows no values, so it keeps away from the players' colours
 * and symbols. */
#pragma once

#include "analysis/sage/verification.h"
#include "scene/scene.h"

/* Exactly `width` wide, with a key. Replies named like "3_5" get a row for each number. A target's
 * item is the index of an edge of verification_replies(), which must not be NULL. */
Scene *reply_map_scene(const Verification *verification, double width);
