#include "scene/contrast.h"

static Ink stronger(Ink ink) {
  static const Ink inks[INK_COUNT] = {
      [INK_MUTED] = INK_TEXT,        [INK_FAINT] = INK_MUTED,         [INK_RULE] = INK_MUTED,
      [INK_FIRST_GHOST] = INK_FIRST, [INK_SECOND_GHOST] = INK_SECOND,
  };
  return inks[ink] == INK_NONE ? ink : inks[ink];
}

static Ink edge_of(Ink fill) {
  static const Ink inks[INK_COUNT] = {
      [INK_SHADE] = INK_MUTED,         [INK_FIRST_TINT] = INK_FIRST,
      [INK_SECOND_TINT] = INK_SECOND,  [INK_FIRST_GHOST] = INK_FIRST,
      [INK_SECOND_GHOST] = INK_SECOND, [INK_MARK_TINT] = INK_MARK,
  };
  return inks[fill];
}

void scene_raise_contrast(Scene *scene) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    Shape *shape = &g_array_index(scene->shapes, Shape, i);
    Pen *pen = &shape->pen;
    shape->style.ink = stronger(shape->style.ink);
    if (pen->stroke == INK_NONE && edge_of(pen->fill) != INK_NONE) {
      *pen = (Pen){pen->fill, edge_of(pen->fill), 1};
    } else if (pen->stroke != INK_NONE) {
      /* A move that is not made yet must still differ from one that is. */
      pen->dashed |= pen->stroke == INK_FIRST_GHOST || pen->stroke == INK_SECOND_GHOST;
      /* So that the chosen box stands out among boxes that all have outlines now. */
      if (shape->kind == SHAPE_BOX && (pen->stroke == INK_TEXT || pen->stroke == INK_ACCENT))
        pen->width += 1;
      pen->stroke = stronger(pen->stroke);
    }
  }
}
