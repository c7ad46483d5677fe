#include "app/gallery/game-gallery.h"

#include "app/widgets/gallery-card.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "game/move-list.h"

static GtkWidget *with_action(GtkWidget *button, const char *action, const char *spec) {
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", spec);
  return button;
}

static GtkWidget *create_chips(const Variant *variants) {
  GtkGrid *chips = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(chips), "chips");
  for (int i = 0; variants[1].spec && variants[i].spec; i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(variants[i].title), "wrap", TRUE,
                                    "max-width-chars", 9, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(chip), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(variants[i].title), -1);
    gtk_grid_attach(chips, with_action(chip, "game.play", variants[i].spec), i % 2, i / 2, 1, 1);
  }
  return GTK_WIDGET(chips);
}

static GtkWidget *create_link(const Rules *rules) {
  gboolean has_options = rules->options && rules->options->key;
  GtkWidget *link = gtk_button_new_with_label(has_options ? _("Rules and Options…") : _("Rules…"));
  gtk_widget_set_css_classes(link, (const char *[]){"flat", "card-link", NULL});
  return with_action(link, "game.customize", catalog_usual_spec(rules));
}

static GtkWidget *create_card(const Rules *rules) {
  g_autoptr(Game) first = catalog_game_new(rules->variants->spec, NULL);
  g_autoptr(Game) game = catalog_game_new(catalog_usual_spec(rules), NULL);
  g_autoptr(Line) played = line_new(first);
  move_list_play(played, rules->showcase, NULL);
  Line *showcase = line_translate(played, game);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(box, "card");
  gtk_box_append(GTK_BOX(box),
                 with_action(gallery_card_new(showcase, _(rules->family), _(rules->summary)),
                             "game.play", game->name));
  gtk_box_append(GTK_BOX(box), create_chips(rules->variants));
  /* Rules that a person writes are read and changed on the Map page. */
  if (!rules->is_written)
    gtk_box_append(GTK_BOX(box), create_link(rules));
  return box;
}

void game_gallery_fill(GtkFlowBox *gallery) {
  for (guint i = 0; catalog_entry(i); i++) {
    GtkWidget *card = create_card(catalog_entry(i)->rules);
    gtk_flow_box_append(gallery, card);
    gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
  }
}
