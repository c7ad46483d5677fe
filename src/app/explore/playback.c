#include "app/explore/playback.h"

enum { STEP_MILLISECONDS = 900 };

static const char key[] = "sarrus-playback";

/* A window has one, from its first use on. */
typedef struct {
  SarrusSession *session;
  guint depth, timer;
  gboolean is_stepping;
} Playback;

static void stop(Playback *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
}

static gboolean step(gpointer data) {
  Playback *self = data;
  guint next = sarrus_session_get_node(self->session)->depth + 1;
  self->is_stepping = TRUE;
  sarrus_session_go_to(self->session, sarrus_session_get_path(self->session)->pdata[next]);
  self->is_stepping = FALSE;
  if (next == self->depth)
    stop(self);
  return G_SOURCE_CONTINUE;
}

static void on_change(GObject *window, SessionChange change) {
  Playback *self = g_object_get_data(window, key);
  if (change >= SESSION_POSITION && !self->is_stepping)
    stop(self);
}

static gboolean on_event(Playback *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
      type == GDK_SCROLL)
    stop(self);
  return GDK_EVENT_PROPAGATE;
}

static Playback *playback_of(GtkWidget *window, SarrusSession *session) {
  Playback *self = g_object_get_data(G_OBJECT(window), key);
  if (self)
    return self;
  self = g_new0(Playback, 1);
  self->session = session;
  g_object_set_data_full(G_OBJECT(window), key, self, g_free);
  GtkEventController *input = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(input, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(input, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(window, input);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(stop), self);
  sarrus_session_watch(session, G_CALLBACK(on_change), window);
  return self;
}

void playback_start(GtkWidget *widget, SarrusSession *session, guint depth) {
  Playback *self = playback_of(GTK_WIDGET(gtk_widget_get_root(widget)), session);
  stop(self);
  self->depth = MIN(depth, sarrus_session_get_path(session)->len - 1);
  if (sarrus_session_get_node(session)->depth < self->depth)
    self->timer = g_timeout_add(STEP_MILLISECONDS, step, self);
}
