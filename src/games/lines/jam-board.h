/* The map of Jam: eight towns, and nine roads that are each one straight line. */
#pragma once

#include "figures/board.h"

enum { JAM_TOWNS = 8, JAM_TOWN_ROADS = 3 };

typedef struct {
  Point at;
  int roads[JAM_TOWN_ROADS];
} JamTown;

typedef struct {
  Point from, to;
} JamRoad;

JamTown jam_town(int index);
/* `number` is from 1 to 9. A road runs between the farthest two of its towns. */
JamRoad jam_road(int number);

extern const BoardFigure jam_figure;
