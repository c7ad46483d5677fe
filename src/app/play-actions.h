/* The action "play.start", which offers a game against the computer. */
#pragma once

#include "app/window.h"

void play_actions_install(SarrusWindow *window);
