/* The gallery of games: a card for each entry of the catalog, with its variants as buttons.
 *
 * Its buttons activate "game.play" and "game.customize" with a spec; an ancestor supplies both. */
#pragma once

#include <gtk/gtk.h>

void game_gallery_fill(GtkFlowBox *gallery);
