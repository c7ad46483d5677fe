/* The gestures and keys that steer a picture in a view. Dragging, scrolling and Alt+arrows pan it;
 * Ctrl+scrolling, pinching, Ctrl++ and Ctrl+− zoom it; Ctrl+0 goes home. What they do to the
 * picture is up to its Lens. Main thread only. */
#pragma once

#include "app/widgets/scene-view.h"

typedef struct {
  /* The pixels of the least pan, such as a cell; 0 while the picture cannot be steered. */
  double (*stride)(gpointer data);
  /* By strides, to the right and down. */
  void (*pan)(gpointer data, int across, int down);
  /* In by steps, which may be a part of one. `pointer` is in pixels, or NULL for a key. */
  void (*zoom)(gpointer data, double steps, const Point *pointer);
  void (*home)(gpointer data);
  double zoom_step;   /* about how much a step enlarges */
  double least_notch; /* pixels for a notch of the wheel, if a stride is shorter */
  /* Optional: whether there is nowhere to pan to, so that the wheel is left to others. */
  gboolean (*shows_all)(gpointer data);
} Lens;

typedef struct Camera Camera;

/* The view, any widget, owns the camera; `lens` and `data` must last as long. `host`, the view or a
 * widget around it, gets the actions "camera.zoom-in", "camera.zoom-out" and "camera.home". */
Camera *camera_new(gpointer view, GtkWidget *host, const Lens *lens, gpointer data);

/* All three are enabled at first. */
void camera_enable(Camera *self, gboolean zoom_in, gboolean zoom_out, gboolean home);
