/* Makes a scene view a place to paint: by a click, by dragging, or by the arrows and Space. A
 * stroke that begins on the brush's own sign wipes. */
#pragma once

#include "app/widgets/brush-box.h"
#include "app/widgets/scene-view.h"

/* All that it points to must live as long as the view is shown. */
typedef struct {
  const Game *game;
  SarrusBrushBox *brushes;
  Sketch *sketch;
  /* A cell of the sketch has been painted. */
  void (*changed)(gpointer data, const Sketch *sketch, int cell);
  /* Optional: a picture of the sketch that names each cell as a place. */
  Scene *(*draw)(gpointer data);
  gpointer data;
} SketchPad;

void sketch_pad_install(SarrusSceneView *view, SketchPad pad);
