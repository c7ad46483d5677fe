#include "app/widgets/gallery-card.h"

#include "app/widgets/resources.h"
#include "export/entry.h"

/* At the size of a card, smaller type is only specks. */
#define LEAST_PICTURE_TYPE 18.0

static Scene *build_picture(gpointer line, Rect view) {
  Board board = board_of(line);
  Scene *scene = board_scene(board.line->game->entry->figure, &board);
  scene_drop_small_type(scene, LEAST_PICTURE_TYPE);
  scene->frame = rect_inset(scene_ink(scene), -2);
  return scene;
}

void gallery_show_picture(SarrusSceneView *view, Line *line) {
  static const SceneSource picture = {SCENE_FIT, build_picture};
  g_object_set_data_full(G_OBJECT(view), "line", line, (GDestroyNotify)line_free);
  sarrus_scene_view_set_source(view, &picture, line);
}

GtkWidget *gallery_card_new(Line *line, const char *title, const char *summary) {
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TEMPLATE("gallery-card"));
  GObject *card = gtk_builder_get_object(builder, "card");
  gallery_show_picture(SARRUS_SCENE_VIEW(gtk_builder_get_object(builder, "picture")), line);
  gtk_label_set_label(GTK_LABEL(gtk_builder_get_object(builder, "title")), title);
  gtk_label_set_label(GTK_LABEL(gtk_builder_get_object(builder, "summary")), summary);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
  g_object_force_floating(g_object_ref(card));
  return GTK_WIDGET(card);
}
