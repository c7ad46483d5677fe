#include "app/widgets/scene-target.h"

struct _SarrusSceneTarget {
  GtkWidget parent_instance;
  char *label;
};

G_DEFINE_FINAL_TYPE(SarrusSceneTarget, sarrus_scene_target, GTK_TYPE_WIDGET)

void sarrus_scene_target_set_label(SarrusSceneTarget *self, const char *label) {
  /* Each change is sent to the screen reader. */
  if (g_strcmp0(self->label, label) == 0)
    return;
  g_free(self->label);
  self->label = g_strdup(label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void activate(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_widget_activate(widget);
}

static void finalize(GObject *object) {
  g_free(SARRUS_SCENE_TARGET(object)->label);
  G_OBJECT_CLASS(sarrus_scene_target_parent_class)->finalize(object);
}

static void sarrus_scene_target_class_init(SarrusSceneTargetClass *class) {
  static const guint keys[] = {GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_css_name(widget_class, "target");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_set_activate_signal(widget_class,
                                       g_signal_new("activate", SARRUS_TYPE_SCENE_TARGET,
                                                    G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                                                    NULL, NULL, G_TYPE_NONE, 0));
  gtk_widget_class_install_action(widget_class, "target.activate", NULL, activate);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_widget_class_add_binding_action(widget_class, keys[i], 0, "target.activate", NULL);
}

static void sarrus_scene_target_init(SarrusSceneTarget *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
