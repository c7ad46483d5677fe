#include "app/widgets/sketch-pad.h"

#include <math.h>

#include "export/entry.h"
#include "export/rules-editor.h"
#include "game/cell-name.h"

/* A small picture is not blown up to more than this many cells would be. */
enum { LEAST_CELLS = 3 };
#define SIDE 40.0

typedef struct {
  SketchPad pad;
  SarrusSceneView *view;
  const Painter *painter;
  gboolean is_pressed;
  char stroke; /* the sign that a drag leaves, or 0 */
  int last;    /* the cell that it has reached */
} Painting;

static char *name_cell(const Sketch *sketch, int cell) {
  return cell_name((Cell){cell % sketch->width, sketch->height - 1 - cell / sketch->width});
}

static Rect plain_box(const Sketch *sketch, int cell) {
  int right = cell % sketch->width, down = cell / sketch->width;
  return (Rect){SIDE * right, SIDE * down, SIDE, SIDE};
}

static Scene *draw_plain(const Painting *self) {
  const Sketch *sketch = self->pad.sketch;
  Scene *scene = scene_new(TYPEFACE_SANS);
  self->painter->draw(scene, self->pad.game, sketch, (Point){0, 0}, SIDE);
  scene->frame = rect_around((Point){SIDE * sketch->width / 2, SIDE * sketch->height / 2},
                             SIDE * MAX(sketch->width, LEAST_CELLS) + 4,
                             SIDE * MAX(sketch->height, LEAST_CELLS) + 4);
  return scene;
}

static Scene *build(gpointer data, Rect view) {
  const Painting *self = data;
  const Sketch *sketch = self->pad.sketch;
  Scene *scene = self->pad.draw ? self->pad.draw(self->pad.data) : draw_plain(self);
  for (int cell = 0; cell < sketch->width * sketch->height; cell++) {
    g_autofree char *name = name_cell(sketch, cell);
    g_autofree char *sign = self->painter->name_sign(self->pad.game, sketch->cells[cell]);
    const Place *place = scene_find_place(scene, name);
    if (place || !self->pad.draw)
      scene_target(scene, (Target){place ? place->box : plain_box(sketch, cell), 0, TARGET_NONE,
                                   cell, g_strdup_printf("%s: %s", name, sign)});
  }
  return scene;
}

static void paint(Painting *self, int cell, char sign) {
  self->last = cell;
  if (self->pad.sketch->cells[cell] == sign)
    return;
  self->pad.sketch->cells[cell] = sign;
  sarrus_scene_view_refresh(self->view);
  self->pad.changed(self->pad.data, self->pad.sketch, cell);
}

static void begin_stroke(gpointer data, const Target *target) {
  Painting *self = data;
  char sign = sarrus_brush_box_get_sign(self->pad.brushes);
  if (self->pad.sketch->cells[target->item] == sign)
    sign = self->painter->blank;
  if (self->is_pressed)
    self->stroke = sign;
  paint(self, (int)target->item, sign);
}

/* A quick pointer skips cells. */
static void go_on(gpointer data, const Target *target) {
  Painting *self = data;
  if (!target || !self->stroke)
    return;
  int width = self->pad.sketch->width, from = self->last, to = (int)target->item;
  int right = to % width - from % width, down = to / width - from / width;
  int steps = MAX(ABS(right), ABS(down));
  for (int step = 1; step <= steps; step++)
    paint(self,
          from + (int)lround((double)down * step / steps) * width +
              (int)lround((double)right * step / steps),
          self->stroke);
}

static void on_press(Painting *self) {
  self->is_pressed = TRUE;
}

static void on_release(Painting *self) {
  self->is_pressed = FALSE;
  self->stroke = 0;
}

void sketch_pad_install(SarrusSceneView *view, SketchPad pad) {
  static const SceneSource source = {SCENE_FIT, build, begin_stroke, go_on};
  Painting *self = g_new(Painting, 1);
  *self = (Painting){pad, view, pad.game->entry->editor->painter};
  g_object_set_data_full(G_OBJECT(view), "painting", self, g_free);
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "begin", G_CALLBACK(on_press), self);
  g_signal_connect_swapped(drag, "end", G_CALLBACK(on_release), self);
  gtk_widget_add_controller(GTK_WIDGET(view), drag);
  sarrus_scene_view_set_source(view, &source, self);
}
