#include "app/worksheet/worksheet-dialog.h"

#include "app/model/my-worksheet.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "app/worksheet/worksheet-row.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "figures/print/worksheet.h"
#include "record/question.h"
#include "record/record-file.h"

struct _SarrusWorksheetDialog {
  AdwWindow parent_instance;
  GtkEditable *name, *instructions;
  GtkListBox *rows;
  GtkWidget *empty;
  GPtrArray *earlier; /* ProblemList: as it was before each removal or opening */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(SarrusWorksheetDialog, sarrus_worksheet_dialog, ADW_TYPE_WINDOW)

static void toast(SarrusWorksheetDialog *self, const char *text) {
  dialogs_toast(GTK_WIDGET(self->rows), text);
}

static void toast_with_action(GtkWidget *inside, const char *text, const char *button,
                              const char *action) {
  adw_toast_set_action_name(dialogs_offer(inside, text, button, 5), action);
}

static void show_list(SarrusWorksheetDialog *self) {
  static const char *const needing_problems[] = {"sheet.save", "sheet.clear", "sheet.preview"};
  const ProblemList *list = my_worksheet_list();
  self->is_showing = TRUE;
  gtk_editable_set_text(self->name, list->title);
  gtk_editable_set_text(self->instructions, list->instructions);
  self->is_showing = FALSE;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
  for (guint i = 0; i < list->problems->len; i++)
    gtk_list_box_append(self->rows, sarrus_worksheet_row_new(i));
  gboolean has_problems = list->problems->len > 0;
  gtk_widget_set_visible(GTK_WIDGET(self->rows), has_problems);
  gtk_widget_set_visible(self->empty, !has_problems);
  for (gsize i = 0; i < G_N_ELEMENTS(needing_problems); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), needing_problems[i], has_problems);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet.undo", self->earlier->len > 0);
}

static void on_list_changed(SarrusWorksheetDialog *self, gboolean is_reshaped) {
  if (is_reshaped && self->earlier)
    show_list(self);
}

static void on_text(SarrusWorksheetDialog *self, GtkEditable *field) {
  if (self->is_showing)
    return;
  ProblemList *list = my_worksheet_list();
  char **text = field == self->name ? &list->title : &list->instructions;
  g_free(*text);
  *text = g_strstrip(g_strdup(gtk_editable_get_text(field)));
  my_worksheet_changed(FALSE);
}

/* Call it before the change that `note` tells of. */
static void offer_undo(SarrusWorksheetDialog *self, const char *note) {
  g_ptr_array_add(self->earlier, problem_list_copy(my_worksheet_list()));
  toast_with_action(GTK_WIDGET(self->rows), note, _("_Undo"), "sheet.undo");
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter) {
  GPtrArray *earlier = SARRUS_WORKSHEET_DIALOG(widget)->earlier;
  my_worksheet_replace(g_ptr_array_steal_index(earlier, earlier->len - 1));
}

static void move(GtkWidget *widget, const char *action, GVariant *parameter) {
  GPtrArray *problems = my_worksheet_list()->problems;
  gboolean is_up = g_str_equal(action, "sheet.raise");
  guint from = g_variant_get_uint32(parameter), to = is_up ? from - 1 : from + 1;
  if (MAX(from, to) >= problems->len)
    return;
  g_ptr_array_insert(problems, (gint)to, g_ptr_array_steal_index(problems, from));
  my_worksheet_changed(TRUE);
  GtkListBoxRow *row =
      gtk_list_box_get_row_at_index(SARRUS_WORKSHEET_DIALOG(widget)->rows, (int)to);
  sarrus_worksheet_row_focus_arrow(SARRUS_WORKSHEET_ROW(row), is_up);
}

static void remove_problem(GtkWidget *widget, const char *action, GVariant *parameter) {
  guint index = g_variant_get_uint32(parameter);
  if (index >= my_worksheet_list()->problems->len)
    return;
  offer_undo(SARRUS_WORKSHEET_DIALOG(widget), _("The problem is removed"));
  g_ptr_array_remove_index(my_worksheet_list()->problems, index);
  my_worksheet_changed(TRUE);
}

static void clear(GtkWidget *widget, const char *action, GVariant *parameter) {
  offer_undo(SARRUS_WORKSHEET_DIALOG(widget), _("The worksheet is cleared"));
  my_worksheet_replace(problem_list_new());
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(SarrusWorksheetDialog) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(Contents) contents = contents_load_finish(result, &error);
  if (!self->earlier)
    return;
  g_autoptr(ProblemList) list = problem_list_new();
  guint count =
      contents ? problem_list_add_collection(list, contents->collection, WORKSHEET_MOST_PROBLEMS)
               : 0;
  if (count == 0) {
    dialogs_error(GTK_WIDGET(self), _("The Worksheet Cannot Be Opened"),
                  error ? error->message : _("No position of this file is posed as a problem."));
    return;
  }
  const GPtrArray *warnings = contents->collection->warnings;
  g_autofree char *excess =
      g_strdup_printf(_("Only the first %d positions are used."), WORKSHEET_MOST_PROBLEMS);
  if (count > WORKSHEET_MOST_PROBLEMS || warnings->len > 0)
    dialogs_error(GTK_WIDGET(self), _("Check the Worksheet"),
                  warnings->len > 0 ? warnings->pdata[0] : excess);
  if (my_worksheet_list()->problems->len > 0)
    offer_undo(self, _("The file has replaced the list"));
  my_worksheet_replace(g_steal_pointer(&list));
}

void sarrus_worksheet_dialog_open(SarrusWorksheetDialog *self, GFile *file) {
  const Workspace *workspace = workspace_of(gtk_window_get_transient_for(GTK_WINDOW(self)));
  contents_load(file, sarrus_session_get_record(workspace->session)->game, NULL, NULL, on_loaded,
                g_object_ref(self));
}

static void write_file(GTask *task, gpointer file, gpointer sgf, GCancellable *cancellable) {
  GError *error = NULL;
  if (file_save(file, sgf, NULL, NULL, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_saved(GObject *file, GAsyncResult *result, gpointer data) {
  g_autoptr(SarrusWorksheetDialog) self = data;
  g_autoptr(GError) error = NULL;
  gboolean is_saved = g_task_propagate_boolean(G_TASK(result), &error);
  if (self->earlier && is_saved)
    toast(self, _("The worksheet is saved"));
  else if (self->earlier)
    dialogs_error(GTK_WIDGET(self), _("The Worksheet Cannot Be Saved"), error->message);
}

void sarrus_worksheet_dialog_save(SarrusWorksheetDialog *self, GFile *file) {
  g_autoptr(Collection) collection = problem_list_to_collection(my_worksheet_list());
  g_autoptr(GTask) task = g_task_new(file, NULL, on_saved, g_object_ref(self));
  g_task_set_task_data(task, collection_to_sgf(collection), (GDestroyNotify)g_bytes_unref);
  g_task_run_in_thread(task, write_file);
}

static void on_open_chosen(GFile *file, gpointer dialog) {
  sarrus_worksheet_dialog_open(dialog, file);
}

static void on_save_chosen(GFile *file, gpointer dialog) {
  sarrus_worksheet_dialog_save(dialog, file);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter) {
  if (g_str_equal(action, "sheet.open"))
    dialogs_open_file(widget, _("Open"), _("Game records"), (const char *[]){"sgf", NULL},
                      on_open_chosen, widget);
  else
    dialogs_save_file(widget, _("Save the Worksheet"), "worksheet.sgf", _("Game records"), "sgf",
                      on_save_chosen, widget);
}

static void preview(GtkWidget *widget, const char *action, GVariant *parameter) {
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(widget));
  gtk_window_destroy(GTK_WINDOW(widget));
  gtk_widget_activate_action(GTK_WIDGET(parent), "win.show-worksheet", NULL);
}

static void tell_unkept(GtkWidget *pages, const char *message) {
  if (gtk_widget_get_root(pages))
    dialogs_toast(pages, message);
}

/* A window that has edited the list is told if it cannot be kept. */
static void watch_keeping(GtkWidget *pages) {
  g_signal_handlers_disconnect_by_func(my_worksheet(), tell_unkept, pages);
  g_signal_connect_object(my_worksheet(), "unkept", G_CALLBACK(tell_unkept), pages,
                          G_CONNECT_SWAPPED);
}

SarrusWorksheetDialog *sarrus_worksheet_dialog_present(GtkWindow *parent) {
  SarrusWorksheetDialog *self = g_object_new(SARRUS_TYPE_WORKSHEET_DIALOG, NULL);
  gtk_window_set_transient_for(GTK_WINDOW(self), parent);
  watch_keeping(workspace_of(parent)->pages);
  dialogs_present(GTK_WINDOW(self), parent);
  return self;
}

void worksheet_add_position(const Workspace *workspace) {
  const Node *node = sarrus_session_get_node(workspace->session);
  ProblemList *list = my_worksheet_list();
  if (node->is_void || position_is_over(node->position)) {
    dialogs_toast(workspace->pages, _("There is no move to find here"));
    return;
  }
  if (list->problems->len >= WORKSHEET_MOST_PROBLEMS) {
    dialogs_toast(workspace->pages, _("The worksheet is full"));
    return;
  }
  g_autoptr(Line) line = record_line_to(sarrus_session_get_record(workspace->session), node);
  /* Any other comment may well give the answer away. */
  problem_list_add(list, line, node_is_problem(node) ? node_text(node, PROPERTY_COMMENT) : "");
  watch_keeping(workspace->pages);
  my_worksheet_changed(TRUE);
  g_autofree char *note = g_strdup_printf(_("Added as problem %u"), list->problems->len);
  toast_with_action(workspace->pages, note, _("_Show"), "win.worksheet");
}

static void dispose(GObject *object) {
  g_clear_pointer(&SARRUS_WORKSHEET_DIALOG(object)->earlier, g_ptr_array_unref);
  G_OBJECT_CLASS(sarrus_worksheet_dialog_parent_class)->dispose(object);
}

static void sarrus_worksheet_dialog_class_init(SarrusWorksheetDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("worksheet-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetDialog, name);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetDialog, instructions);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, SarrusWorksheetDialog, empty);
  gtk_widget_class_bind_template_callback(widget_class, on_text);
  gtk_widget_class_install_action(widget_class, "sheet.raise", "u", move);
  gtk_widget_class_install_action(widget_class, "sheet.lower", "u", move);
  gtk_widget_class_install_action(widget_class, "sheet.remove", "u", remove_problem);
  gtk_widget_class_install_action(widget_class, "sheet.clear", NULL, clear);
  gtk_widget_class_install_action(widget_class, "sheet.undo", NULL, undo);
  gtk_widget_class_install_action(widget_class, "sheet.open", NULL, choose_file);
  gtk_widget_class_install_action(widget_class, "sheet.save", NULL, choose_file);
  gtk_widget_class_install_action(widget_class, "sheet.preview", NULL, preview);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "sheet.undo",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "sheet.open",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "sheet.save",
                                      NULL);
}

static void sarrus_worksheet_dialog_init(SarrusWorksheetDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->earlier = g_ptr_array_new_with_free_func((GDestroyNotify)problem_list_free);
  g_signal_connect_object(my_worksheet(), "changed", G_CALLBACK(on_list_changed), self,
                          G_CONNECT_SWAPPED);
  show_list(self);
}
