#include "app/widgets/lazy-menu.h"

static void build(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

void lazy_menu_attach(GtkMenuButton *button, GMenuModel *menu) {
  gtk_menu_button_set_create_popup_func(button, build, g_object_ref(menu), g_object_unref);
}
