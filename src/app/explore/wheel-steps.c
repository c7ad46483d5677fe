#include "app/explore/wheel-steps.h"

#include <math.h>

#define TOUCHPAD_PIXELS_PER_STEP 30.0

static gboolean on_scroll(GtkEventControllerScroll *wheel, double dx, double dy, double *turned) {
  GtkEventController *controller = GTK_EVENT_CONTROLLER(wheel);
  if (gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK)
    return FALSE;
  gboolean in_pixels = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_SURFACE;
  *turned = (*turned * dy < 0 ? 0 : *turned) + (in_pixels ? dy / TOUCHPAD_PIXELS_PER_STEP : dy);
  for (int steps = (int)fabs(*turned); steps > 0; steps--)
    gtk_widget_activate_action(gtk_event_controller_get_widget(controller),
                               *turned > 0 ? "step.forward" : "step.back", NULL);
  *turned -= trunc(*turned);
  return TRUE;
}

void wheel_steps_attach(GtkWidget *widget) {
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  double *turned = g_new0(double, 1);
  g_object_set_data_full(G_OBJECT(wheel), "turned", turned, g_free);
  g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), turned);
  gtk_widget_add_controller(widget, wheel);
}
