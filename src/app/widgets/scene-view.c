#include "app/widgets/scene-view.h"

#include <adwaita.h>
#include <math.h>

#include "app/widgets/scene-target.h"
#include "app/widgets/text-scale.h"
#include "scene/contrast.h"
#include "scene/neighbour.h"
#include "scene/paint.h"

#define SCROLL_STEP 38.0
#define LEAST_TYPE 11.0
/* In pixels; less than a camera waits for, so that a piece is taken before the board pans. */
#define LEAST_DRAG 6.0
#define GROUND_SHARE 0.08 /* of a target: what reaches nearer to its edge is not carried */

struct _SarrusSceneView {
  GtkWidget parent_instance;
  const SceneSource *source;
  gpointer data;

  Scene *scene;
  Rect built_for;
  gboolean stale, is_draggable;
  double scale; /* pixel = offset + scale × scene unit */
  Point offset;

  GPtrArray *stand_ins;          /* a SarrusSceneTarget for each target */
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  Rect to_reveal;                /* no width if nothing is */
  Target focused;                /* the last to have the focus, without its strings */

  Target pressed; /* without its strings; no item unless it may be dragged */
  gboolean is_carrying;
  Point carried; /* in pixels */
};

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

G_DEFINE_FINAL_TYPE_WITH_CODE(SarrusSceneView, sarrus_scene_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static double scrolled(SarrusSceneView *self, GtkOrientation orientation) {
  GtkAdjustment *adjustment = self->adjustments[orientation];
  return adjustment ? round(gtk_adjustment_get_value(adjustment)) : 0;
}

static Scene *build(SarrusSceneView *self, Rect pixels) {
  double unit = text_scale();
  Rect view = {pixels.x / unit, pixels.y / unit, pixels.width / unit, pixels.height / unit};
  Scene *scene = self->source ? self->source->build(self->data, view) : NULL;
  if (scene && adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
    scene_raise_contrast(scene);
  return scene ? scene : scene_new(TYPEFACE_SANS);
}

const Scene *sarrus_scene_view_get_scene(SarrusSceneView *self) {
  Rect view = {scrolled(self, GTK_ORIENTATION_HORIZONTAL), scrolled(self, GTK_ORIENTATION_VERTICAL),
               gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
  Rect old = self->built_for;
  if (self->scene && !self->stale && view.x == old.x && view.y == old.y &&
      view.width == old.width && view.height == old.height)
    return self->scene;
  g_clear_pointer(&self->scene, scene_free);
  self->scene = build(self, view);
  self->built_for = view;
  self->stale = FALSE;
  self->scale = text_scale();
  self->offset = (Point){-view.x, -view.y};
  Rect frame = self->scene->frame;
  if (frame.width > 0 && view.width > 0 && view.height > 0 && self->source->fit == SCENE_FIT) {
    self->scale = MIN(view.width / frame.width, view.height / frame.height);
    scene_enlarge_small_type(self->scene, LEAST_TYPE * text_scale() / self->scale);
    self->offset = (Point){round(view.width / 2 - rect_centre(frame).x * self->scale),
                           round(view.height / 2 - rect_centre(frame).y * self->scale)};
  }
  return self->scene;
}

void sarrus_scene_view_refresh(SarrusSceneView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->stale = TRUE;
  /* Allocating adds and removes stand-ins, which invalidates every ancestor. So they must be in
   * the same pass, or GTK finds them unallocated and skips them when it paints. */
  gtk_widget_queue_resize(widget);
  gtk_widget_queue_draw(widget);
}

void sarrus_scene_view_set_source(SarrusSceneView *self, const SceneSource *source, gpointer data) {
  self->source = source;
  self->data = data;
  sarrus_scene_view_refresh(self);
}

void sarrus_scene_view_reveal(SarrusSceneView *self, Rect box) {
  self->to_reveal = box;
  sarrus_scene_view_refresh(self);
}

static const Target *target_at(SarrusSceneView *self, double x, double y) {
  const Scene *scene = sarrus_scene_view_get_scene(self);
  return scene_target_at(
      scene, (Point){(x - self->offset.x) / self->scale, (y - self->offset.y) / self->scale});
}

static const Target *target_of(SarrusSceneView *self, GtkWidget *stand_in, guint *index) {
  const Scene *scene = sarrus_scene_view_get_scene(self);
  if (!g_ptr_array_find(self->stand_ins, stand_in, index) || *index >= scene->targets->len)
    return NULL;
  return &g_array_index(scene->targets, Target, *index);
}

/* The owner may refresh the view as it answers, so it gets a copy without the strings. */
static void notify(SarrusSceneView *self, void (*handler)(gpointer, const Target *),
                   const Target *target) {
  Target copy = target ? (Target){target->box, 0, target->move, target->item} : (Target){0};
  if (handler)
    handler(self->data, target ? &copy : NULL);
}

static void on_motion(SarrusSceneView *self, double x, double y) {
  const Target *target = target_at(self, x, y);
  gboolean is_live = target && (target->move != TARGET_NONE || target->item != TARGET_NONE);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_live ? "pointer" : NULL);
  notify(self, self->source->point, target);
}

static void on_leave(SarrusSceneView *self) {
  notify(self, self->source->point, NULL);
}

static void click_at(SarrusSceneView *self, double x, double y) {
  const Target *target = target_at(self, x, y);
  if (target)
    notify(self, self->source->activate, target);
}

static void on_press(SarrusSceneView *self, int count, double x, double y) {
  if (!self->is_draggable)
    click_at(self, x, y);
}

static void on_release(SarrusSceneView *self, int count, double x, double y) {
  if (self->is_draggable)
    click_at(self, x, y);
}

static void on_drag_begin(SarrusSceneView *self, double x, double y) {
  const Target *target = self->source && self->source->grasp ? target_at(self, x, y) : NULL;
  self->pressed = target && target->move == TARGET_NONE
                      ? (Target){target->box, 0, TARGET_NONE, target->item}
                      : (Target){.item = TARGET_NONE};
}

static Point drag_point(GtkGestureDrag *drag, double across, double down) {
  Point start = {0};
  gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
  return (Point){start.x + across, start.y + down};
}

static void on_drag_update(SarrusSceneView *self, double across, double down,
                           GtkGestureDrag *drag) {
  if (!self->is_carrying && self->pressed.item != TARGET_NONE && hypot(across, down) >= LEAST_DRAG)
    self->is_carrying = self->source->grasp(self->data, &self->pressed);
  if (!self->is_carrying)
    return;
  Point at = drag_point(drag, across, down);
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  self->carried = (Point){across, down};
  notify(self, self->source->point, target_at(self, at.x, at.y));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_cancel(SarrusSceneView *self) {
  self->is_carrying = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A drag that is claimed keeps the release from the other gestures, which would wait for it and
 * miss the next press. */
static void reset_other_gestures(GtkWidget *widget, gpointer kept) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE(controller) && controller != kept)
      gtk_event_controller_reset(GTK_EVENT_CONTROLLER(controller));
  }
}

/* What is dropped where it was taken stays chosen, as after a click. */
static void on_drag_end(SarrusSceneView *self, double across, double down, GtkGestureDrag *drag) {
  if (!self->is_carrying)
    return;
  Point at = drag_point(drag, across, down);
  on_drag_cancel(self);
  reset_other_gestures(GTK_WIDGET(self), drag);
  if (!rect_contains(self->pressed.box, (Point){(at.x - self->offset.x) / self->scale,
                                                (at.y - self->offset.y) / self->scale}))
    click_at(self, at.x, at.y);
}

void sarrus_scene_view_set_draggable(SarrusSceneView *self, gboolean is_draggable) {
  self->is_draggable = is_draggable;
}

static void on_stand_in_activate(SarrusSceneView *self, GtkWidget *stand_in) {
  guint index = 0;
  const Target *target = target_of(self, stand_in, &index);
  if (target)
    notify(self, self->source->activate, target);
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                              GtkTooltip *tooltip) {
  const Target *target = target_at(SARRUS_SCENE_VIEW(widget), x, y);
  if (target)
    gtk_tooltip_set_text(tooltip, target->name);
  return target != NULL;
}

static gboolean grab_target(SarrusSceneView *self, guint index) {
  const Target *target = &g_array_index(self->scene->targets, Target, index);
  self->focused = (Target){target->box, 0, target->move, target->item};
  return index < self->stand_ins->len && gtk_widget_grab_focus(self->stand_ins->pdata[index]);
}

static gboolean focus_target(SarrusSceneView *self, guint index) {
  if (!grab_target(self, index))
    return FALSE;
  Target target = self->focused;
  if (self->source->fit == SCENE_SCROLL)
    sarrus_scene_view_reveal(self, rect_inset(target.box, -SCROLL_STEP));
  notify(self, self->source->point, &target);
  return TRUE;
}

/* Tab leads to the current move of a tree, to the middle of a large board, or back to where the
 * focus was. */
static guint entrance(SarrusSceneView *self) {
  Rect box = self->to_reveal.width > 0 ? self->to_reveal : self->focused.box;
  if (box.width <= 0 && self->is_draggable)
    box = self->scene->frame;
  return box.width > 0 ? scene_nearest(self->scene, rect_centre(box)) : 0;
}

/* The target of the present scene that the focused one has become. */
static guint successor(SarrusSceneView *self) {
  Target old = self->focused;
  guint nearest = scene_nearest(self->scene, rect_centre(old.box));
  gboolean is_nameless = old.move == TARGET_NONE && old.item == TARGET_NONE;
  /* From the nearest on, since equal numbers of a tray stand for the same thing. */
  for (guint i = 0; i < self->scene->targets->len && !is_nameless; i++) {
    guint index = (nearest + i) % self->scene->targets->len;
    const Target *target = &g_array_index(self->scene->targets, Target, index);
    if (target->move == old.move && target->item == old.item)
      return index;
  }
  return nearest;
}

static void keep_focus(SarrusSceneView *self) {
  GtkWidget *widget = GTK_WIDGET(self), *child = gtk_widget_get_focus_child(widget);
  if (!child || !gtk_widget_is_focus(child))
    return;
  if (self->scene->targets->len > 0) {
    grab_target(self, successor(self));
    return;
  }
  while (widget && !gtk_widget_get_focusable(widget))
    widget = gtk_widget_get_parent(widget);
  if (widget)
    gtk_widget_grab_focus(widget);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction) {
  SarrusSceneView *self = SARRUS_SCENE_VIEW(widget);
  guint index = 0;
  if (!target_of(self, gtk_widget_get_focus_child(widget), &index))
    return self->scene->targets->len > 0 && focus_target(self, entrance(self));
  /* A quick key may come before the stand-ins have followed the scene. */
  index = successor(self);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD) {
    on_leave(self);
    return FALSE;
  }
  Point step = {(direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT),
                (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP)};
  guint next = scene_neighbour(self->scene, index, step);
  if (next == index && self->source->push) {
    self->source->push(self->data, step);
    if (!target_of(self, gtk_widget_get_focus_child(widget), &next))
      return TRUE;
  }
  return focus_target(self, next);
}

static void on_scroll(SarrusSceneView *self) {
  sarrus_scene_view_reveal(self, (Rect){0});
}

static void scroll_axis(SarrusSceneView *self, GtkOrientation orientation, double content,
                        double page) {
  GtkAdjustment *adjustment = self->adjustments[orientation];
  if (!adjustment)
    return;
  Rect box = self->to_reveal;
  double unit = text_scale();
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  double value = gtk_adjustment_get_value(adjustment);
  double start = unit * (across ? box.x : box.y);
  double last_start = unit * (across ? rect_right(box) : rect_bottom(box)) - page;
  /* A box that is larger than the view shows its middle. */
  if (box.width > 0)
    value = last_start > start ? (start + last_start) / 2 : CLAMP(value, last_start, start);
  g_signal_handlers_block_by_func(adjustment, on_scroll, self);
  gtk_adjustment_configure(adjustment, value, 0, MAX(floor(unit * content), page), SCROLL_STEP,
                           0.9 * page, page);
  g_signal_handlers_unblock_by_func(adjustment, on_scroll, self);
}

static void place_stand_in(SarrusSceneView *self, guint index, const Target *target) {
  if (index == self->stand_ins->len) {
    GtkWidget *fresh = g_object_new(SARRUS_TYPE_SCENE_TARGET, NULL);
    g_signal_connect_swapped(fresh, "activate", G_CALLBACK(on_stand_in_activate), self);
    gtk_widget_set_parent(fresh, GTK_WIDGET(self));
    g_ptr_array_add(self->stand_ins, fresh);
  }
  GtkWidget *stand_in = self->stand_ins->pdata[index];
  GtkAllocation box = {(int)(self->offset.x + target->box.x * self->scale),
                       (int)(self->offset.y + target->box.y * self->scale),
                       (int)ceil(target->box.width * self->scale),
                       (int)ceil(target->box.height * self->scale)};
  sarrus_scene_target_set_label(SARRUS_SCENE_TARGET(stand_in), target->name);
  gtk_widget_measure(stand_in, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(stand_in, &box, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  SarrusSceneView *self = SARRUS_SCENE_VIEW(widget);
  Rect frame = sarrus_scene_view_get_scene(self)->frame;
  scroll_axis(self, GTK_ORIENTATION_HORIZONTAL, frame.width, width);
  scroll_axis(self, GTK_ORIENTATION_VERTICAL, frame.height, height);

  const GArray *targets = sarrus_scene_view_get_scene(self)->targets;
  for (guint i = 0; i < targets->len; i++)
    place_stand_in(self, i, &g_array_index(targets, Target, i));
  keep_focus(self);
  if (self->stand_ins->len > targets->len)
    g_ptr_array_set_size(self->stand_ins, (int)targets->len);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  SarrusSceneView *self = SARRUS_SCENE_VIEW(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  int requested = 0;
  gtk_widget_get_size_request(widget, NULL, &requested);
  double height = MAX(requested, 0);
  if (for_size > 0 && self->source && self->source->fit == SCENE_FLOW) {
    g_autoptr(Scene) scene = build(self, (Rect){.width = for_size});
    height = scene->frame.height;
  }
  *minimum = *natural = (int)ceil(height * text_scale());
}

static void paint_carried(SarrusSceneView *self, cairo_t *cr, Theme theme) {
  Rect room = rect_inset(self->pressed.box, GROUND_SHARE * self->pressed.box.height);
  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
  for (guint i = 0; i < self->scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(self->scene->shapes, Shape, i);
    Rect ink = shape_ink(self->scene, shape);
    if (rect_contains(room, (Point){ink.x, ink.y}) &&
        rect_contains(room, (Point){rect_right(ink), rect_bottom(ink)}))
      g_array_append_vals(shapes, shape, 1);
  }
  cairo_translate(cr, self->carried.x / self->scale, self->carried.y / self->scale);
  scene_paint(&(Scene){.face = self->scene->face, .shapes = shapes}, cr, theme);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *into) {
  SarrusSceneView *self = SARRUS_SCENE_VIEW(widget);
  const Scene *scene = sarrus_scene_view_get_scene(self);
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT(0, 0, (float)self->built_for.width, (float)self->built_for.height);
  cairo_t *cr = gtk_snapshot_append_cairo(into, &bounds);
  cairo_translate(cr, self->offset.x, self->offset.y);
  cairo_scale(cr, self->scale, self->scale);
  scene_paint(scene, cr, dark ? THEME_DARK : THEME_LIGHT);
  if (self->is_carrying)
    paint_carried(self, cr, dark ? THEME_DARK : THEME_LIGHT);
  cairo_destroy(cr);
  GTK_WIDGET_CLASS(sarrus_scene_view_parent_class)->snapshot(widget, into);
}

static void set_adjustment(SarrusSceneView *self, guint orientation, GtkAdjustment *adjustment) {
  if (self->adjustments[orientation])
    g_signal_handlers_disconnect_by_data(self->adjustments[orientation], self);
  g_clear_object(&self->adjustments[orientation]);
  if (!adjustment)
    return;
  self->adjustments[orientation] = g_object_ref_sink(adjustment);
  g_signal_connect_swapped(adjustment, "value-changed", G_CALLBACK(on_scroll), self);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  if (id <= PROP_VADJUSTMENT)
    set_adjustment(SARRUS_SCENE_VIEW(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object(value, SARRUS_SCENE_VIEW(object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void dispose(GObject *object) {
  SarrusSceneView *self = SARRUS_SCENE_VIEW(object);
  set_adjustment(self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment(self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_pointer(&self->stand_ins, g_ptr_array_unref);
  g_clear_pointer(&self->scene, scene_free);
  G_OBJECT_CLASS(sarrus_scene_view_parent_class)->dispose(object);
}

static void sarrus_scene_view_class_init(SarrusSceneViewClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->dispose = dispose;
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
  widget_class->focus = focus;
  widget_class->query_tooltip = query_tooltip;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name(widget_class, "scene");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sarrus_scene_view_init(SarrusSceneView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_has_tooltip(widget, TRUE);

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(widget, motion);
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_press), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_release), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  /* It must see the target before the press changes the scene. */
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(widget, drag);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                          G_CALLBACK(sarrus_scene_view_refresh), self, G_CONNECT_SWAPPED);
  text_scale_watch(widget, G_CALLBACK(sarrus_scene_view_refresh));
}
