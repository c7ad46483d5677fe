/* The actions "play.start", which offers a game against the computer, and "play.hint". */
#pragma once

#include "app/shell/window.h"

void play_actions_install(SarrusWindow *window);
