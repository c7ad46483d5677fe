/* Chooses what a map ranges over and what it shows. The signal "changed" follows each change that
 * the person makes. */
#pragma once

#include <adwaita.h>

#include "app/map/map-work.h"

#define SARRUS_TYPE_MAP_CONTROLS (sarrus_map_controls_get_type())
G_DECLARE_FINAL_TYPE(SarrusMapControls, sarrus_map_controls, SARRUS, MAP_CONTROLS, AdwBin)

/* The game must have a map. While its names stay the same, so do the axes and the typed ranges. */
void sarrus_map_controls_set_game(SarrusMapControls *self, const Game *game);
void sarrus_map_controls_offer_show(SarrusMapControls *self, gboolean offers);

/* What is chosen, not yet labelled. If that is no map, it says why on screen and returns NULL. */
Chart *sarrus_map_controls_read(SarrusMapControls *self);
