#include "app/monkey/monkey.h"

GPtrArray *screen_windows(GType type) {
  GPtrArray *windows = g_ptr_array_new_with_free_func(g_object_unref);
  GListModel *all = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(all, i);
    if (gtk_widget_get_visible(window) && g_type_is_a(G_OBJECT_TYPE(window), type))
      g_ptr_array_add(windows, g_steal_pointer(&window));
  }
  return windows;
}

static GPtrArray *reachable_widgets(GtkWidget *top) {
  GPtrArray *found = g_ptr_array_new();
  g_ptr_array_add(found, top);
  for (guint i = 0; i < found->len; i++) {
    GtkWidget *widget = found->pdata[i];
    /* These are worked as a whole, or belong to the desktop. */
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_SPIN_BUTTON(widget) || GTK_IS_WINDOW_CONTROLS(widget))
      continue;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      if (gtk_widget_get_mapped(child) && gtk_widget_is_sensitive(child))
        g_ptr_array_add(found, child);
  }
  return found;
}

GtkWidget *screen_pick(Monkey *monkey, gboolean (*suits)(GtkWidget *widget)) {
  g_autoptr(GPtrArray) widgets = reachable_widgets(monkey->scope);
  for (guint i = widgets->len; i-- > 0;)
    if (!suits(widgets->pdata[i]))
      g_ptr_array_remove_index_fast(widgets, i);
  return widgets->len ? widgets->pdata[monkey_below(monkey, widgets->len)] : NULL;
}

static gboolean is_open_popover(GtkWidget *widget) {
  return GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget));
}

void screen_face(Monkey *monkey) {
  g_autoptr(GPtrArray) windows = screen_windows(GTK_TYPE_WINDOW);
  g_assert_cmpuint(windows->len, >, 0);
  /* Mostly the newest, so that one thing leads to another. */
  guint index = monkey_one_in(monkey, 10) ? monkey_below(monkey, windows->len) : windows->len - 1;
  monkey->window = windows->pdata[index];
  for (guint i = 0; i < windows->len; i++)
    if (gtk_window_get_modal(windows->pdata[i]) &&
        gtk_window_get_group(windows->pdata[i]) == gtk_window_get_group(monkey->window))
      monkey->window = windows->pdata[i];
  monkey->scope = GTK_WIDGET(monkey->window);
  GtkWidget *popover = screen_pick(monkey, is_open_popover);
  if (popover)
    monkey->scope = popover;
}

static void wait_for_frame(GtkWidget *window) {
  if (!gtk_widget_get_mapped(window))
    return;
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
  gint64 last = gdk_frame_clock_get_frame_counter(clock);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until(gdk_frame_clock_get_frame_counter(clock) > last || !gtk_widget_get_mapped(window));
}

void screen_wait_for_frames(void) {
  g_autoptr(GPtrArray) windows = screen_windows(GTK_TYPE_WINDOW);
  for (guint i = 0; i < windows->len; i++)
    wait_for_frame(windows->pdata[i]);
}
