/* Where the parts of a SarrusPanes go in the room that it has. Sizes are in pixels. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  gboolean is_wanted;
  int least_width, least_height;
  int chosen_width; /* 0 if the user has not dragged its edge */
} PanelNeeds;

typedef struct {
  int width, height;
  double text_scale;
  int least_width, least_height; /* of the middle */
  PanelNeeds sides[2];           /* by GtkPackType */
  GtkPackType preferred;
  gboolean was_asked_for; /* the preferred panel may cover the middle */
  int roomy_width;        /* that the middle wants before it has a second panel beside it, or 0 */
} PanesNeeds;

/* A part that is out of sight has no width. */
typedef struct {
  GtkAllocation center, sides[2];
} PanesPlan;

PanesPlan panes_plan(const PanesNeeds *needs);
