#include "app/widgets/spoken-names.h"

#include <adwaita.h>

static void set_name(GtkWidget *widget, const char *name) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void name_after(GtkWidget *widget, GtkWidget *namesake) {
  gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                 namesake, NULL, -1);
}

static GtkWidget *label_with_mnemonic(GtkWidget *button) {
  for (GtkWidget *child = gtk_widget_get_first_child(button); child;
       child = gtk_widget_get_next_sibling(child))
    if (GTK_IS_LABEL(child) && gtk_label_get_use_underline(GTK_LABEL(child)))
      return child;
  return NULL;
}

/* A row of a drop-down. */
static void name_after_text(GtkWidget *row) {
  GtkWidget *text = row;
  while (text && !GTK_IS_LABEL(text))
    text = gtk_widget_get_first_child(text);
  if (text)
    name_after(row, text);
}

static void tell_choice(GtkDropDown *list) {
  gpointer item = gtk_drop_down_get_selected_item(list);
  gtk_accessible_update_property(
      GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(list))),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      GTK_IS_STRING_OBJECT(item) ? gtk_string_object_get_string(item) : "", -1);
}

static void mend_drop_down(GtkWidget *list) {
  GtkWidget *button = gtk_widget_get_first_child(list);
  GtkWidget *row = gtk_widget_get_ancestor(list, ADW_TYPE_ACTION_ROW);
  if (row)
    set_name(button, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
  else
    name_after(button, list);
  g_signal_handlers_disconnect_by_func(list, tell_choice, NULL);
  g_signal_connect(list, "notify::selected-item", G_CALLBACK(tell_choice), NULL);
  tell_choice(GTK_DROP_DOWN(list));
}

/* An empty name keeps GTK from making one up. Only its functions for tests can read one back. */
static void hush_if_nameless(GtkAccessible *accessible) {
  if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
      !gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static gboolean is_spoken_as_container(GtkWidget *widget) {
  switch (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget))) {
  case GTK_ACCESSIBLE_ROLE_WIDGET:
  case GTK_ACCESSIBLE_ROLE_LIST:
  case GTK_ACCESSIBLE_ROLE_GRID:
  case GTK_ACCESSIBLE_ROLE_GRID_CELL:
  case GTK_ACCESSIBLE_ROLE_MENU:
  case GTK_ACCESSIBLE_ROLE_TAB_LIST:
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean mend(GSignalInvocationHint *hint, guint count, const GValue *values,
                     gpointer data) {
  GtkWidget *widget = g_value_get_object(values), *parent = gtk_widget_get_parent(widget);
  GtkWidget *label = label_with_mnemonic(widget);
  if (label && gtk_widget_get_focusable(widget))
    name_after(widget, label);
  else if (GTK_IS_DROP_DOWN(widget))
    mend_drop_down(widget);
  else if (GTK_IS_LIST_VIEW(parent))
    name_after_text(widget);
  else if (GTK_IS_SCROLLED_WINDOW(widget) && ADW_IS_STATUS_PAGE(parent))
    set_name(widget, adw_status_page_get_title(ADW_STATUS_PAGE(parent)));
  else if (is_spoken_as_container(widget))
    hush_if_nameless(GTK_ACCESSIBLE(widget));
  if (GTK_IS_STACK(parent))
    hush_if_nameless(GTK_ACCESSIBLE(gtk_stack_get_page(GTK_STACK(parent), widget)));
  return TRUE;
}

static void name_list_item(GtkWidget *label) {
  GtkWidget *list = gtk_widget_get_ancestor(label, GTK_TYPE_LIST_VIEW), *item = label;
  while (list && gtk_widget_get_parent(item) != list)
    item = gtk_widget_get_parent(item);
  if (item != label)
    name_after(item, label);
}

/* A current GTK leaves the items of menus and lists nameless, and calls a button or a drop-down by
 * the text on it even when it was given a name. */
static gboolean mend_current(GSignalInvocationHint *hint, guint count, const GValue *values,
                             gpointer data) {
  GtkWidget *widget = g_value_get_object(values), *label = label_with_mnemonic(widget);
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  if (label && gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER_MENU)) {
    gtk_accessible_reset_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    set_name(widget, gtk_label_get_text(GTK_LABEL(label)));
  }
  if (GTK_IS_LABEL(widget))
    name_list_item(widget);
  if ((GTK_IS_BUTTON(widget) || GTK_IS_DROP_DOWN(widget)) &&
      gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    gtk_accessible_reset_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_DROP_DOWN(widget)) {
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(gtk_widget_get_first_child(widget)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    mend_drop_down(widget);
  }
  return TRUE;
}

void spoken_names_install(void) {
  /* With GTK_A11Y=none, widgets have no names to read back. */
  if (g_strcmp0(g_getenv("GTK_A11Y"), "none") == 0)
    return;
  g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0,
                             gtk_get_minor_version() < 12 ? mend : mend_current, NULL, NULL);
}
