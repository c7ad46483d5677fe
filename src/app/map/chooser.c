#include "app/map/chooser.h"

static void set_up_choice(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(
      item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_choice(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

void chooser_let_shrink(GtkDropDown *chooser) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_choice), NULL);
  gtk_drop_down_set_list_factory(chooser, gtk_drop_down_get_factory(chooser));
  gtk_drop_down_set_factory(chooser, factory);
  g_object_unref(factory);
}
