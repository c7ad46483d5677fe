#include "app/gallery/sample-shelves.h"

#include "app/widgets/gallery-card.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "catalog/samples.h"
#include "export/entry.h"

Collection *sample_shelves_read(const char *name) {
  Collection *sample = sample_read(name, sample_language(), NULL);
  return sample ? sample : sample_read(name, "en", NULL);
}

static GtkFlowBox *add_shelf(GtkBox *shelves, const Game *game) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TEMPLATE("samples-shelf"));
  const Rules *rules = game->rules;
  gtk_label_set_label(GTK_LABEL(gtk_builder_get_object(builder, "family")),
                      rules->is_written ? _("Classics to solve and to change") : _(rules->family));
  g_object_set(gtk_builder_get_object(builder, "extras"), "visible", game->entry->article != NULL,
               NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(gtk_builder_get_object(builder, "article")), "s",
                                   rules->variants->spec);
  gtk_box_append(shelves, GTK_WIDGET(gtk_builder_get_object(builder, "shelf")));
  return GTK_FLOW_BOX(gtk_builder_get_object(builder, "cards"));
}

static void add_card(GtkFlowBox *shelf, const char *name, const Collection *sample) {
  const Record *first = sample->records->pdata[0];
  GtkWidget *card = gallery_card_new(sample_picture(sample), node_text(first->root, PROPERTY_TITLE),
                                     node_text(first->root, PROPERTY_SUMMARY));
  gtk_widget_add_css_class(card, "card");
  gtk_widget_remove_css_class(card, "flat");
  gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "game.sample");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", name);
  gtk_flow_box_append(shelf, card);
  gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
}

void sample_shelves_fill(GtkBox *shelves, gboolean written) {
  g_auto(GStrv) names = sample_names();
  const Rules *family = NULL;
  GtkFlowBox *shelf = NULL;
  for (char **name = names; *name; name++) {
    g_autoptr(Collection) sample = sample_shelves_read(*name);
    const Record *first = sample->records->pdata[0];
    if (first->game->rules->is_written != written)
      continue;
    if (first->game->rules != family) {
      family = first->game->rules;
      shelf = add_shelf(shelves, first->game);
    }
    add_card(shelf, *name, sample);
  }
}
