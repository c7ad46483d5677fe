/* How this person likes large boards to be drawn. All windows share it, and it is kept from run to
 * run in the settings. Main thread only. */
#pragma once

#include <gio/gio.h>

#include "figures/board.h"

BoardLook board_look(void);

/* The boolean actions "stones", "numbers" and "threats". The group lasts as long as the program. */
GActionGroup *board_look_actions(void);
