/* Buttons, switches, lists, fields and menu items, found on the screen and not by name, so that a
 * new one is tried without a word here. */
#include "app/monkey/monkey.h"

static const char *const texts[] = {
    "",    "0",     "1",         "2",         "3",   "4",        "5",   "17",
    "-1",  "any",   "1/2/3",     "1/3/4",     "3/5", "999",      " ",   "99999999999",
    "3_5", "a1 b2", "Ход <b>&;", "\\]$%_{}#", "1,5", "Lesson 1", "🎲\t",
};

static gboolean is_menu_item(GtkWidget *widget) {
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton");
}

static gboolean is_control(GtkWidget *widget) {
  if (GTK_IS_LIST_BOX_ROW(widget))
    return gtk_list_box_row_get_activatable(GTK_LIST_BOX_ROW(widget));
  if (GTK_IS_TEXT(widget))
    return gtk_editable_get_editable(GTK_EDITABLE(widget));
  if (GTK_IS_TEXT_VIEW(widget))
    return gtk_text_view_get_editable(GTK_TEXT_VIEW(widget));
  return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
         GTK_IS_EXPANDER(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_SPIN_BUTTON(widget) ||
         is_menu_item(widget);
}

static const char *first_label(GtkWidget *top) {
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  g_ptr_array_add(queue, top);
  for (guint i = 0; i < queue->len; i++) {
    if (GTK_IS_LABEL(queue->pdata[i]) && *gtk_label_get_text(queue->pdata[i]))
      return gtk_label_get_text(queue->pdata[i]);
    for (GtkWidget *child = gtk_widget_get_first_child(queue->pdata[i]); child;
         child = gtk_widget_get_next_sibling(child))
      g_ptr_array_add(queue, child);
  }
  return "";
}

static void note_control(GtkWidget *control, const char *what) {
  GtkWidget *panel = control;
  while (!g_str_has_prefix(G_OBJECT_TYPE_NAME(panel), "Sarrus") && gtk_widget_get_parent(panel))
    panel = gtk_widget_get_parent(panel);
  const char *action =
      GTK_IS_ACTIONABLE(control) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(control)) : NULL;
  journal_note("%s: %s “%s” %s", G_OBJECT_TYPE_NAME(panel),
               action ? action : gtk_widget_get_name(control), first_label(control), what);
}

static void choose(Monkey *monkey, GtkDropDown *list) {
  GListModel *model = gtk_drop_down_get_model(list);
  guint index = monkey_below(monkey, MAX(model ? g_list_model_get_n_items(model) : 0, 1));
  g_autofree char *what = g_strdup_printf("to item %u", index);
  note_control(GTK_WIDGET(list), what);
  gtk_drop_down_set_selected(list, index);
}

static void spin(Monkey *monkey, GtkSpinButton *button) {
  static const GtkSpinType turns[] = {GTK_SPIN_STEP_FORWARD, GTK_SPIN_STEP_BACKWARD,
                                      GTK_SPIN_PAGE_FORWARD, GTK_SPIN_HOME, GTK_SPIN_END};
  static const char *const names[] = {"up", "down", "far up", "to its least", "to its most"};
  guint turn = monkey_below(monkey, G_N_ELEMENTS(turns));
  note_control(GTK_WIDGET(button), names[turn]);
  gtk_spin_button_spin(button, turns[turn], 0);
}

static void type(Monkey *monkey, GtkWidget *field) {
  const char *text = monkey_pick(monkey, texts);
  note_control(field, text);
  gtk_widget_grab_focus(field);
  if (GTK_IS_TEXT(field))
    gtk_editable_set_text(GTK_EDITABLE(field), text);
  else
    g_signal_emit_by_name(field, "insert-at-cursor", text);
}

static void press(GtkWidget *control) {
  note_control(control, "");
  /* Activating a button would click it only after an animation. */
  if (GTK_IS_BUTTON(control))
    g_signal_emit_by_name(control, "clicked");
  else
    gtk_widget_activate(control);
}

gboolean work_control(Monkey *monkey) {
  GtkWidget *found = screen_pick(monkey, is_control);
  if (!found)
    return FALSE;
  /* GTK too holds a widget while it hands it an event. */
  g_autoptr(GtkWidget) control = g_object_ref(found);
  if (GTK_IS_DROP_DOWN(control))
    choose(monkey, GTK_DROP_DOWN(control));
  else if (GTK_IS_SPIN_BUTTON(control))
    spin(monkey, GTK_SPIN_BUTTON(control));
  else if (GTK_IS_TEXT(control) || GTK_IS_TEXT_VIEW(control))
    type(monkey, control);
  else
    press(control);
  return TRUE;
}

static gboolean is_menu_button(GtkWidget *widget) {
  return GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget));
}

/* A menu holds many actions behind one button, so it is opened more often than that would be. */
gboolean open_menu(Monkey *monkey) {
  GtkWidget *button = screen_pick(monkey, is_menu_button);
  if (!button)
    return FALSE;
  note_control(button, "opens");
  gtk_menu_button_popup(GTK_MENU_BUTTON(button));
  return TRUE;
}
