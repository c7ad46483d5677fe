/* Holds one board, or two of equal size: side by side or one above the other, whichever makes them
 * larger. */
#pragma once

#include <gtk/gtk.h>

#define SARRUS_TYPE_BOARD_PAIR (sarrus_board_pair_get_type())
G_DECLARE_FINAL_TYPE(SarrusBoardPair, sarrus_board_pair, SARRUS, BOARD_PAIR, GtkWidget)
