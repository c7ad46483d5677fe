/* The row under the board: play the computer, hide answers, analyse, set up. Its buttons activate
 * the window's actions. */
#pragma once

#include <adwaita.h>

#define SARRUS_TYPE_BOARD_TOOLS (sarrus_board_tools_get_type())
G_DECLARE_FINAL_TYPE(SarrusBoardTools, sarrus_board_tools, SARRUS, BOARD_TOOLS, AdwBin)
