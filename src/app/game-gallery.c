#include "app/game-gallery.h"

#include "app/gallery-card.h"
#include "catalog/catalog.h"
#include "game/i18n.h"
#include "game/move-list.h"

static GtkWidget *with_action(GtkWidget *button, const char *action, const char *spec) {
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", spec);
  return button;
}

static void add_chip(GtkFlowBox *chips, const char *title, const char *action, const char *spec) {
  GtkWidget *chip = with_action(gtk_button_new_with_label(title), action, spec);
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(chip))), PANGO_ELLIPSIZE_END);
  gtk_widget_set_tooltip_text(chip, g_str_equal(action, "game.play") ? title : NULL);
  gtk_widget_add_css_class(chip, g_str_equal(action, "game.play") ? "chip" : "chip-link");
  gtk_flow_box_append(chips, chip);
  gtk_widget_set_focusable(gtk_widget_get_parent(chip), FALSE);
}

static GtkWidget *create_chips(const Rules *rules) {
  GtkFlowBox *chips = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "min-children-per-line", 2, "max-children-per-line", 2,
                                   "homogeneous", TRUE, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(chips), "chips");
  for (const Variant *variant = rules->variants; rules->variants[1].spec && variant->spec;
       variant++)
    add_chip(chips, _(variant->title), "game.play", variant->spec);
  add_chip(chips, rules->options && rules->options->key ? _("Options…") : _("Rules…"),
           "game.customize", rules->variants->spec);
  return GTK_WIDGET(chips);
}

static GtkWidget *create_card(const Rules *rules) {
  g_autoptr(Game) game = catalog_game_new(rules->variants->spec, NULL);
  Line *showcase = line_new(game);
  move_list_play(showcase, rules->showcase, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(box, "card");
  gtk_box_append(GTK_BOX(box),
                 with_action(gallery_card_new(showcase, _(rules->family), _(rules->summary)),
                             "game.play", game->name));
  gtk_box_append(GTK_BOX(box), create_chips(rules));
  return box;
}

void game_gallery_fill(GtkFlowBox *gallery) {
  for (guint i = 0; catalog_entry(i); i++) {
    GtkWidget *card = create_card(catalog_entry(i)->rules);
    gtk_flow_box_append(gallery, card);
    gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
  }
}
