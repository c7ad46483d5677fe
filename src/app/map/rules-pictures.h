/* The pictures of the rules, drawn beside their lines and coloured in the text. */
#pragma once

#include <adwaita.h>

#include "export/painter.h"

#define SARRUS_TYPE_RULES_PICTURES (sarrus_rules_pictures_get_type())
G_DECLARE_FINAL_TYPE(SarrusRulesPictures, sarrus_rules_pictures, SARRUS, RULES_PICTURES, AdwBin)

/* It stands beside the view, which is in its scrolled window already, and is as high. It is visible
 * while the text has a board. A click on a picture emits "chosen" with its PictureLine. */
SarrusRulesPictures *sarrus_rules_pictures_new(GtkTextView *view, const Painter *painter);
/* The game gives the pieces their look. */
void sarrus_rules_pictures_set_game(SarrusRulesPictures *self, const Game *game);
