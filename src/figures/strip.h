/* A labelling as a row of cells, W or L, with arrows from one heap to those that its label rests
 * on, and a bracket under the period. Each cell is a target whose item is its heap. */
#pragma once

#include "analysis/labelling.h"
#include "scene/scene.h"

#define STRIP_CELL 30.0
#define STRIP_HEIGHT 104.0

typedef struct {
  const Labelling *labelling;
  int shown;     /* the heaps below this have their labels, and the rest are blank */
  int explained; /* the heap that the arrows leave, or TARGET_NONE */
  int current;   /* the heap on the board, or TARGET_NONE */
  Typeface face;
} Strip;

/* The frame is the whole strip, centred if it is narrower than `view`. Only the part in `view` is
 * drawn. */
Scene *strip_scene(const Strip *strip, Rect view);
