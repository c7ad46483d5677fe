#include "app/map/picture-dialog.h"

#include "app/map/chooser.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "app/widgets/sketch-pad.h"
#include "base/error.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "export/rules-editor.h"

struct _SarrusPictureDialog {
  AdwWindow parent_instance;
  SarrusSceneView *before, *after;
  GtkWidget *before_title;
  AdwBin *brushes;
  GtkSpinButton *width, *height;
  GtkDropDown *owner, *manner;
  GtkLabel *words;

  const Painter *painter; /* NULL while the controls are being filled */
  char *text, *written;
  PictureLine line;
};

G_DEFINE_FINAL_TYPE(SarrusPictureDialog, sarrus_picture_dialog, ADW_TYPE_WINDOW)

static guint written_signal;

/* The top left corner stays. */
static void resize(Sketch *sketch, int width, int height, char blank) {
  Sketch old = *sketch;
  *sketch = (Sketch){width, height};
  for (int down = 0; down < height; down++)
    for (int right = 0; right < width; right++)
      sketch->cells[down * width + right] =
          (char)(right < old.width && down < old.height ? old.cells[down * old.width + right]
                                                        : blank);
}

static void update(SarrusPictureDialog *self) {
  if (!self->painter)
    return;
  for (guint i = 0; i < picture_line_count(&self->line); i++)
    resize(&self->line.sketches[i], gtk_spin_button_get_value_as_int(self->width),
           gtk_spin_button_get_value_as_int(self->height), self->painter->blank);
  self->line.owner = gtk_drop_down_get_selected(self->owner);
  self->line.manner = gtk_drop_down_get_selected(self->manner);
  g_autoptr(GError) error = NULL;
  g_autofree char *words = NULL;
  g_free(self->written);
  self->written = self->painter->write_line(self->text, &self->line, &words, &error);
  gtk_label_set_text(self->words, error ? error->message : words ? words : "");
  /* A line that is not painted yet is no mistake. */
  gtk_widget_set_css_classes(
      GTK_WIDGET(self->words),
      (const char *[]){!error                                                     ? NULL
                       : g_error_matches(error, SARRUS_ERROR, SARRUS_ERROR_USAGE) ? "dim-label"
                                                                                  : "error",
                       NULL});
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "picture.finish", self->written != NULL);
  sarrus_scene_view_refresh(self->before);
  sarrus_scene_view_refresh(self->after);
}

/* A cell that does not matter before a move is seldom meant to be wiped by it. */
static void on_painted(gpointer data, const Sketch *sketch, int cell) {
  SarrusPictureDialog *self = data;
  char *after = &self->line.sketches[1].cells[cell];
  if (sketch->cells[cell] == self->painter->any && *after == self->painter->blank)
    *after = self->painter->any;
  update(self);
}

static void finish(GtkWidget *widget, const char *action, GVariant *parameter) {
  g_signal_emit(widget, written_signal, 0, SARRUS_PICTURE_DIALOG(widget)->written);
  gtk_window_destroy(GTK_WINDOW(widget));
}

static void offer(GtkDropDown *chooser, const char *const *choices, guint chosen,
                  gboolean is_asked) {
  g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
  for (const char *const *choice = choices; *choice; choice++)
    gtk_string_list_append(titles, _(*choice));
  gtk_drop_down_set_model(chooser, G_LIST_MODEL(titles));
  gtk_drop_down_set_selected(chooser, chosen);
  chooser_let_shrink(chooser);
  gtk_widget_set_visible(GTK_WIDGET(chooser), is_asked);
}

SarrusPictureDialog *sarrus_picture_dialog_present(GtkWindow *parent, const Game *game,
                                                   const char *text, const PictureLine *line) {
  const Painter *painter = game->entry->editor->painter;
  Pictured kind = line ? line->kind : PICTURED_MOVE;
  SarrusPictureDialog *self =
      g_object_new(SARRUS_TYPE_PICTURE_DIALOG, "transient-for", parent, "title",
                   kind == PICTURED_MOVE     ? _("Paint a Move")
                   : kind == PICTURED_ENDING ? _("Paint an Ending")
                                             : _("Paint the Board"),
                   NULL);
  self->text = g_strdup(text);
  self->line = line ? *line : (PictureLine){.kind = kind};
  gtk_spin_button_set_value(self->width, line ? line->sketches->width : 2);
  gtk_spin_button_set_value(self->height, line ? line->sketches->height : 1);
  offer(self->owner, painter->owners, self->line.owner, kind == PICTURED_MOVE);
  offer(self->manner, painter->manners, self->line.manner, kind != PICTURED_BOARD);
  gtk_widget_set_visible(self->before_title, kind == PICTURED_MOVE);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->after)), kind == PICTURED_MOVE);

  SarrusBrushBox *brushes = sarrus_brush_box_new(game, &self->line);
  adw_bin_set_child(self->brushes, GTK_WIDGET(brushes));
  for (guint i = 0; i < picture_line_count(&self->line); i++)
    sketch_pad_install(i ? self->after : self->before,
                       (SketchPad){game, brushes, &self->line.sketches[i], on_painted, NULL, self});
  self->painter = painter;
  update(self);
  dialogs_present(GTK_WINDOW(self), parent);
  return self;
}

static void dispose(GObject *object) {
  SarrusPictureDialog *self = SARRUS_PICTURE_DIALOG(object);
  self->painter = NULL;
  g_clear_pointer(&self->text, g_free);
  g_clear_pointer(&self->written, g_free);
  G_OBJECT_CLASS(sarrus_picture_dialog_parent_class)->dispose(object);
}

static void sarrus_picture_dialog_class_init(SarrusPictureDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  written_signal = g_signal_new("written", SARRUS_TYPE_PICTURE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("picture-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, before);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, after);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, before_title);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, brushes);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, width);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, height);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, owner);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, manner);
  gtk_widget_class_bind_template_child(widget_class, SarrusPictureDialog, words);
  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_install_action(widget_class, "picture.finish", NULL, finish);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_picture_dialog_init(SarrusPictureDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
