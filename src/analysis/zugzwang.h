/* Zugzwang: the player to move loses, and would not lose if the opponent had to move instead. */
#pragma once

#include "solve/engine.h"

/* The position that decides the question, or NULL if `result` already rules a zugzwang out. */
Position *zugzwang_question(const Position *position, Result result);

/* Whether `answer`, the result of that position, proves a zugzwang. */
gboolean zugzwang_is_proved(const Position *position, Result answer);

/* Both steps, with the solving between them. */
gboolean zugzwang_prove(Engine *engine, const Position *position, Result result, Monitor *monitor);
