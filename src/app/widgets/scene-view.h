/* The one widget that shows a scene: boards, lists, the tree and the graph. It paints in the
 * current theme, and turns the scene's targets into clicks, tooltips, keyboard focus and accessible
 * names.
 *
 * The whole view is one stop for Tab; inside it the arrow keys move the focus. When the scene
 * changes, the focus stays with its target, or else goes to the nearest.
 *
 * A unit of the scene is a pixel, or more with large text; "height-request" grows likewise. */
#pragma once

#include <gtk/gtk.h>

#include "scene/scene.h"

#define SARRUS_TYPE_SCENE_VIEW (sarrus_scene_view_get_type())
G_DECLARE_FINAL_TYPE(SarrusSceneView, sarrus_scene_view, SARRUS, SCENE_VIEW, GtkWidget)

typedef enum {
  SCENE_FIT,    /* the frame is scaled to fit, and centred */
  SCENE_FLOW,   /* the view asks for the height of the frame at the width it is given */
  SCENE_SCROLL, /* the frame is the whole content, of which the view shows a part */
} SceneFit;

typedef struct {
  SceneFit fit;
  /* `view` is the part in sight, in units. May return NULL for nothing. */
  Scene *(*build)(gpointer data, Rect view);
  /* Optional. The target is valid only during the call; `point` gets NULL when none is pointed at.
   */
  void (*activate)(gpointer data, const Target *target);
  void (*point)(gpointer data, const Target *target);
  /* Optional: an arrow key has met the side of the scene; right is {1, 0} and down {0, 1}. */
  void (*push)(gpointer data, Point direction);
  /* Optional: the pointer drags from a target that has an item and no move. If this returns TRUE,
   * what is drawn inside it follows the pointer, and the target that it is dropped on is activated.
   */
  gboolean (*grasp)(gpointer data, const Target *target);
} SceneSource;

/* `source` and `data` must outlive the view. */
void sarrus_scene_view_set_source(SarrusSceneView *self, const SceneSource *source, gpointer data);

/* A click then counts when the button comes up, unless a gesture has claimed it as a drag. */
void sarrus_scene_view_set_draggable(SarrusSceneView *self, gboolean is_draggable);

/* Has the scene built again before it is next painted or clicked. */
void sarrus_scene_view_refresh(SarrusSceneView *self);

/* The scene as it is now; valid until the next refresh. */
const Scene *sarrus_scene_view_get_scene(SarrusSceneView *self);

/* Scrolls as little as brings `box` into sight, and keeps it there until the person scrolls. */
void sarrus_scene_view_reveal(SarrusSceneView *self, Rect box);
