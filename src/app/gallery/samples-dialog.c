#include "app/gallery/samples-dialog.h"

#include "app/files/document-guard.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/gallery-card.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "catalog/samples.h"

struct _SarrusSamplesDialog {
  AdwWindow parent_instance;
  GtkBox *shelves;
};

G_DEFINE_FINAL_TYPE(SarrusSamplesDialog, sarrus_samples_dialog, ADW_TYPE_WINDOW)

/* English stands in where a sample has no translation. */
static Collection *read_sample(const char *name) {
  Collection *sample = sample_read(name, sample_language(), NULL);
  return sample ? sample : sample_read(name, "en", NULL);
}

static void open_sample(GtkWidget *dialog, const char *action, GVariant *name) {
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(dialog));
  Collection *sample = read_sample(g_variant_get_string(name, NULL));
  gtk_window_destroy(GTK_WINDOW(dialog));
  document_replace(window, contents_new(sample));
}

static GtkFlowBox *add_shelf(SarrusSamplesDialog *self, const Rules *rules) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TEMPLATE("samples-shelf"));
  gtk_label_set_label(GTK_LABEL(gtk_builder_get_object(builder, "family")),
                      rules->is_written ? _("Classics to solve and to change") : _(rules->family));
  gtk_box_append(self->shelves, GTK_WIDGET(gtk_builder_get_object(builder, "shelf")));
  return GTK_FLOW_BOX(gtk_builder_get_object(builder, "cards"));
}

static void add_card(GtkFlowBox *shelf, const char *name, const Collection *sample) {
  const Record *first = sample->records->pdata[0];
  GtkWidget *card = gallery_card_new(sample_picture(sample), node_text(first->root, PROPERTY_TITLE),
                                     node_text(first->root, PROPERTY_SUMMARY));
  gtk_widget_add_css_class(card, "card");
  gtk_widget_remove_css_class(card, "flat");
  gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "samples.open");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", name);
  gtk_flow_box_append(shelf, card);
  gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
}

static void fill(SarrusSamplesDialog *self) {
  g_auto(GStrv) names = sample_names();
  const Rules *family = NULL;
  GtkFlowBox *shelf = NULL;
  for (char **name = names; *name; name++) {
    g_autoptr(Collection) sample = read_sample(*name);
    const Record *first = sample->records->pdata[0];
    if (first->game->rules != family) {
      family = first->game->rules;
      shelf = add_shelf(self, family);
    }
    add_card(shelf, *name, sample);
  }
}

void sarrus_samples_dialog_present(GtkWindow *window) {
  SarrusSamplesDialog *self =
      g_object_new(SARRUS_TYPE_SAMPLES_DIALOG, "transient-for", window, NULL);
  fill(self);
  dialogs_present_gallery(GTK_WINDOW(self));
}

static void sarrus_samples_dialog_class_init(SarrusSamplesDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("samples-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusSamplesDialog, shelves);
  gtk_widget_class_install_action(widget_class, "samples.open", "s", open_sample);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_samples_dialog_init(SarrusSamplesDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
