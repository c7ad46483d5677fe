#include "app/widgets/latin-keys.h"

static gunichar letter_in_other_layout(GdkEvent *event) {
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *values = NULL;
  int count = 0;
  gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event), &keys,
                          &values, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].level == 0 && values[i] >= GDK_KEY_a && values[i] <= GDK_KEY_z)
      return gdk_keyval_to_unicode(values[i]);
  return 0;
}

/* What a Russian keyboard has printed beside the Cyrillic letter. */
static gunichar letter_on_key_cap(GdkEvent *event) {
  static const char cyrillic[] = "фисвуапршолдьтщзйкыегмцчня";
  gunichar typed = g_unichar_tolower(gdk_keyval_to_unicode(gdk_key_event_get_keyval(event)));
  const char *found = typed ? g_utf8_strchr(cyrillic, -1, typed) : NULL;
  return found ? 'a' + (gunichar)g_utf8_pointer_to_offset(cyrillic, found) : 0;
}

gunichar latin_keys_letter(GdkEvent *event) {
  if (gdk_keyval_to_unicode(gdk_key_event_get_keyval(event)) <= 0x7f)
    return 0;
  gunichar letter = letter_in_other_layout(event);
  return letter ? letter : letter_on_key_cap(event);
}

typedef struct {
  guint key;
  GdkModifierType modifiers;
} Chord;

static gboolean is_trigger(GtkShortcutTrigger *trigger, Chord chord) {
  if (GTK_IS_ALTERNATIVE_TRIGGER(trigger))
    return is_trigger(gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger)), chord) ||
           is_trigger(gtk_alternative_trigger_get_second(GTK_ALTERNATIVE_TRIGGER(trigger)), chord);
  return GTK_IS_KEYVAL_TRIGGER(trigger) &&
         gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == chord.key &&
         gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == chord.modifiers;
}

static gboolean run_shortcut(GtkWidget *widget, GListModel *shortcuts, Chord chord) {
  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
    if (is_trigger(gtk_shortcut_get_trigger(shortcut), chord) &&
        gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                     GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                     gtk_shortcut_get_arguments(shortcut)))
      return TRUE;
  }
  return FALSE;
}

static gboolean run_on_widget(GtkWidget *widget, GtkShortcutScope scope, Chord chord) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
        gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(controller)) == scope &&
        run_shortcut(widget, G_LIST_MODEL(controller), chord))
      return TRUE;
  }
  return FALSE;
}

static gboolean run_global(GtkWidget *widget, Chord chord) {
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_mapped(child) && run_global(child, chord))
      return TRUE;
  return run_on_widget(widget, GTK_SHORTCUT_SCOPE_GLOBAL, chord);
}

static gboolean on_key(GtkEventController *controller, guint key, guint code, GdkModifierType state,
                       GtkWidget *window) {
  GdkEvent *event = gtk_event_controller_get_current_event(controller);
  Chord chord = {latin_keys_letter(event), state & gtk_accelerator_get_default_mod_mask()};
  if (!(state & GDK_CONTROL_MASK) || !chord.key)
    return FALSE;
  if (run_global(window, chord))
    return TRUE;
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  for (GtkWidget *widget = focus ? focus : window; widget; widget = gtk_widget_get_parent(widget))
    if (run_on_widget(widget, GTK_SHORTCUT_SCOPE_LOCAL, chord))
      return TRUE;
  return FALSE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added) {
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), window);
    gtk_widget_add_controller(window, keys);
  }
}

void latin_keys_install(void) {
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);
}
