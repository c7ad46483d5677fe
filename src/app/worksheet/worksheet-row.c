#include "app/worksheet/worksheet-row.h"

#include "app/model/my-worksheet.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "export/entry.h"

struct _SarrusWorksheetRow {
  GtkListBoxRow parent_instance;
  SarrusSceneView *board;
  GtkLabel *title;
  GtkTextView *wording;
  GtkWidget *usual, *raise, *lower, *remove;
  guint index;
  Line *line;
};

G_DEFINE_FINAL_TYPE(SarrusWorksheetRow, sarrus_worksheet_row, GTK_TYPE_LIST_BOX_ROW)

static Scene *build_board(gpointer data, Rect view) {
  const Line *line = SARRUS_WORKSHEET_ROW(data)->line;
  const BoardFigure *figure = line->game->entry->figure;
  Board board = board_of(line);
  if (figure->crop)
    board.area = figure->crop(&board, 1);
  return board_scene(figure, &board);
}

static void on_reworded(SarrusWorksheetRow *self, GtkTextBuffer *buffer) {
  PosedProblem *problem = my_worksheet_list()->problems->pdata[self->index];
  g_free(problem->wording);
  g_object_get(buffer, "text", &problem->wording, NULL);
  gtk_widget_set_visible(self->usual, !*problem->wording);
  g_strstrip(problem->wording);
  my_worksheet_changed(FALSE);
}

static void aim(GtkWidget *button, const char *action, guint index, gboolean is_possible) {
  if (is_possible) {
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  } else {
    gtk_widget_set_sensitive(button, FALSE);
  }
}

GtkWidget *sarrus_worksheet_row_new(guint index) {
  static const SceneSource source = {SCENE_FIT, build_board};
  SarrusWorksheetRow *self = g_object_new(SARRUS_TYPE_WORKSHEET_ROW, NULL);
  const GPtrArray *problems = my_worksheet_list()->problems;
  const PosedProblem *problem = problems->pdata[index];
  self->index = index;
  self->line = line_copy(problem->line);
  sarrus_scene_view_set_source(self->board, &source, self);
  g_autofree char *game = game_title(self->line->game);
  g_autofree char *title = g_strdup_printf("%u. %s", index + 1, game);
  gtk_label_set_text(self->title, title);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->wording);
  gtk_text_buffer_set_text(buffer, problem->wording, -1);
  gtk_widget_set_visible(self->usual, !*problem->wording);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(on_reworded), self, G_CONNECT_SWAPPED);
  aim(self->raise, "sheet.raise", index, index > 0);
  aim(self->lower, "sheet.lower", index, index + 1 < problems->len);
  aim(self->remove, "sheet.remove", index, TRUE);
  return GTK_WIDGET(self);
}

void sarrus_worksheet_row_focus_arrow(SarrusWorksheetRow *self, gboolean is_up) {
  if (!gtk_widget_grab_focus(is_up ? self->raise : self->lower))
    gtk_widget_grab_focus(is_up ? self->lower : self->raise);
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_WORKSHEET_ROW(object)->line, line_free);
  G_OBJECT_CLASS(sarrus_worksheet_row_parent_class)->finalize(object);
}

static void sarrus_worksheet_row_class_init(SarrusWorksheetRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("worksheet-row"));
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, board);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, title);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, wording);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, usual);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, raise);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, lower);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetRow, remove);
}

static void sarrus_worksheet_row_init(SarrusWorksheetRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
