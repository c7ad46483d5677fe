/* Chooses the cells in sight on a board whose figure pans, and leaves other boards alone.
 *
 * At first it shows the figure's home and grows with the play. Once the person steers it, it moves
 * only to keep the last move in sight, until it is sent home. Main thread only. */
#pragma once

#include "app/widgets/scene-view.h"
#include "figures/board.h"

typedef struct BoardCamera BoardCamera;

/* The view owns the camera. `host` gets the actions of widgets/camera.h. */
BoardCamera *board_camera_new(SarrusSceneView *view, GtkWidget *host);

/* Call it whenever the position changes; `afresh` forgets where the camera was. */
void board_camera_follow(BoardCamera *self, const Line *line, gboolean afresh);

/* The cells to draw in the view at its present size, for Board.area. */
Area board_camera_area(BoardCamera *self);

/* By cells; rows count upwards. */
void board_camera_pan(BoardCamera *self, int columns, int rows);
