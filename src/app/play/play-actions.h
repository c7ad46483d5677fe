/* The actions "play.start", which offers a game against the computer, and "play.hint". */
#pragma once

#include "app/model/workspace.h"

void play_actions_install(GtkWindow *window);
