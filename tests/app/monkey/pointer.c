/* The pointer over scenes and scrolled panes. A program cannot make GTK's events, so this raises
 * the signals of the widgets' controllers. */
#include "app/monkey/monkey.h"
#include "app/widgets/scene-view.h"

static gboolean has_targets(GtkWidget *widget) {
  return SARRUS_IS_SCENE_VIEW(widget) && gtk_widget_get_first_child(widget) &&
         gtk_widget_get_can_target(widget);
}

static GPtrArray *controllers_of(GtkWidget *widget, GType type) {
  GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GListModel) all = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(all, i);
    if (G_OBJECT_TYPE(controller) == type)
      g_ptr_array_add(found, g_steal_pointer(&controller));
  }
  return found;
}

/* The middle of a target as it was last drawn, which by now may be another's place or nobody's. */
static Point aim(Monkey *monkey, GtkWidget *view, const char *verb) {
  g_autoptr(GPtrArray) stand_ins = g_ptr_array_new();
  for (GtkWidget *child = gtk_widget_get_first_child(view); child;
       child = gtk_widget_get_next_sibling(child))
    g_ptr_array_add(stand_ins, child);
  guint index = monkey_below(monkey, stand_ins->len);
  graphene_rect_t box = {0};
  g_assert_true(gtk_widget_compute_bounds(stand_ins->pdata[index], view, &box));
  const GArray *targets = sarrus_scene_view_get_scene(SARRUS_SCENE_VIEW(view))->targets;
  journal_note("%s target %u, “%s”", verb, index,
               index < targets->len ? g_array_index(targets, Target, index).name : "");
  return rect_centre((Rect){(double)box.origin.x, (double)box.origin.y, (double)box.size.width,
                            (double)box.size.height});
}

static void move_to(GtkWidget *view, Point at, gboolean leaves) {
  g_autoptr(GPtrArray) motions = controllers_of(view, GTK_TYPE_EVENT_CONTROLLER_MOTION);
  for (guint i = 0; i < motions->len; i++) {
    g_signal_emit_by_name(motions->pdata[i], "motion", at.x, at.y);
    if (leaves)
      g_signal_emit_by_name(motions->pdata[i], "leave");
  }
}

gboolean click_target(Monkey *monkey) {
  GtkWidget *found = screen_pick(monkey, has_targets);
  if (!found)
    return FALSE;
  g_autoptr(GtkWidget) view = g_object_ref(found);
  g_autoptr(GPtrArray) clicks = controllers_of(view, GTK_TYPE_GESTURE_CLICK);
  guint button = monkey_one_in(monkey, 8) ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY;
  Point at = aim(monkey, view, button == GDK_BUTTON_PRIMARY ? "click" : "right-click");
  move_to(view, at, FALSE);
  for (guint i = 0; i < clicks->len; i++) {
    guint heeded = gtk_gesture_single_get_button(clicks->pdata[i]); /* 0 is any */
    if (heeded && heeded != button)
      continue;
    g_signal_emit_by_name(clicks->pdata[i], "pressed", 1, at.x, at.y);
    if (gtk_widget_get_mapped(view))
      g_signal_emit_by_name(clicks->pdata[i], "released", 1, at.x, at.y);
  }
  return TRUE;
}

gboolean hover(Monkey *monkey) {
  GtkWidget *view = screen_pick(monkey, has_targets);
  if (view)
    move_to(view, aim(monkey, view, "hover over"), monkey_one_in(monkey, 4));
  return view != NULL;
}

static gboolean may_scroll(GtkWidget *widget) {
  return GTK_IS_SCROLLED_WINDOW(widget) || has_targets(widget);
}

static void slide(Monkey *monkey, GtkAdjustment *adjustment) {
  gtk_adjustment_set_value(adjustment,
                           g_rand_double(monkey->random) * gtk_adjustment_get_upper(adjustment));
}

gboolean scroll_or_drag(Monkey *monkey) {
  GtkWidget *widget = screen_pick(monkey, may_scroll);
  if (!widget)
    return FALSE;
  journal_note("scroll or drag in a %s", G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
  if (GTK_IS_SCROLLED_WINDOW(widget)) {
    slide(monkey, gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(widget)));
    slide(monkey, gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(widget)));
    return TRUE;
  }
  g_autoptr(GPtrArray) drags = controllers_of(widget, GTK_TYPE_GESTURE_DRAG);
  Point by = {g_rand_double_range(monkey->random, -500, 500),
              g_rand_double_range(monkey->random, -500, 500)};
  Point from = aim(monkey, widget, "drag from");
  /* A gesture without events starts at the corner, so there an offset is also a place. */
  if (monkey_one_in(monkey, 2))
    by = aim(monkey, widget, "drag to");
  for (guint i = 0; i < drags->len; i++) {
    g_signal_emit_by_name(drags->pdata[i], "drag-begin", from.x, from.y);
    g_signal_emit_by_name(drags->pdata[i], "drag-update", by.x, by.y);
    g_signal_emit_by_name(drags->pdata[i], "drag-end", by.x, by.y);
  }
  return TRUE;
}
