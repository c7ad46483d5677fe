/* Preloaded into a GTK program, this ends it once it is ready for a click: a frame is painted, and
 * the main loop has turned to events. So the programs are timed as they are shipped. */
#include <gtk/gtk.h>
#include <unistd.h>

static gboolean leave(gpointer data) {
  _exit(0);
}

static gboolean on_render(GSignalInvocationHint *hint, guint count, const GValue *values,
                          gpointer data) {
  g_idle_add_full(GDK_PRIORITY_EVENTS, leave, NULL, NULL);
  return FALSE;
}

__attribute__((constructor)) static void watch_frames(void) {
  g_unsetenv("LD_PRELOAD");
  g_type_class_ref(GDK_TYPE_SURFACE);
  g_signal_add_emission_hook(g_signal_lookup("render", GDK_TYPE_SURFACE), 0, on_render, NULL, NULL);
}
