/* What the plates of games with crosses and noughts in cells share. */
#pragma once

#include "figures/plates/plate.h"
#include "games/lines/rules.h"

/* An X or an O in its cell, with the piece's number if it has one. A light one is drawn thin. */
void plate_mark(const Plate *plate, Rect cell, Mark mark, Piece piece, gboolean is_light);

/* The stroke through a line that has ended the game, between the centres of its end cells. */
void plate_strike(const Plate *plate, Point from, Point to, double side, Player maker);

/* The room that coordinates take at the left of the cells; 0 if the board shows none. */
double plate_coordinates_room(const Plate *plate, Area area);
/* `cells` is the box of the area, and the names stand `gap` away from it. Small cells have room
 * only for every other name, or fewer. */
void plate_coordinates(const Plate *plate, Area area, Rect cells, double gap);
