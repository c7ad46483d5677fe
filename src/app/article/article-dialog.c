#include "app/article/article-dialog.h"

#include "app/model/job.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/gallery-card.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/entry.h"

enum { TICK_MILLISECONDS = 100, ROWS_PER_TICK = 20 };

struct _SarrusArticleDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkListBox *list;
  GtkWidget *status;
  GtkProgressBar *progress;

  SarrusSession *session;
  JobRunner *runner;
  GAsyncQueue *findings; /* shared with the job, which may outlive the dialog */
  guint timer;
};

G_DEFINE_FINAL_TYPE(SarrusArticleDialog, sarrus_article_dialog, ADW_TYPE_WINDOW)

static void send_finding(gpointer findings, Fact *finding) {
  g_async_queue_push(findings, finding);
}

static gpointer check_article(const Job *job) {
  ArticleCheck check = {job->engine, job->monitor, budget_share(BUDGET_ARTICLE).memory,
                        send_finding, job->question};
  job->game->entry->article(&check);
  return NULL;
}

static void add_row(SarrusArticleDialog *self, Fact *finding) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TEMPLATE("article-row"));
  GObject *row = gtk_builder_get_object(builder, "row");
  g_object_set(gtk_builder_get_object(builder, "title"), "label", finding->title, NULL);
  g_object_set(gtk_builder_get_object(builder, "value"), "label", finding->value, NULL);
  g_object_set(gtk_builder_get_object(builder, "note"), "label", finding->note, "visible",
               *finding->note != '\0', NULL);
  g_object_set_data_full(row, "finding", finding, (GDestroyNotify)fact_free);
  if (finding->line) {
    gallery_show_picture(SARRUS_SCENE_VIEW(gtk_builder_get_object(builder, "picture")),
                         line_copy(finding->line));
    g_object_set(row, "activatable", TRUE, "tooltip-text", _("Open on the board"), NULL);
  } else {
    g_object_set(gtk_builder_get_object(builder, "picture"), "visible", FALSE, NULL);
    g_object_set(gtk_builder_get_object(builder, "arrow"), "opacity", 0.0, NULL);
  }
  gtk_list_box_append(self->list, GTK_WIDGET(row));
}

static void show_progress(gpointer dialog, Progress progress) {
  SarrusArticleDialog *self = dialog;
  if (progress.total > 0)
    gtk_progress_bar_set_fraction(self->progress, (double)progress.done / progress.total);
  else
    progress_bar_pulse(self->progress);
}

static gboolean tick(gpointer data) {
  SarrusArticleDialog *self = data;
  for (int i = 0; i < ROWS_PER_TICK && g_async_queue_length(self->findings) > 0; i++)
    add_row(self, g_async_queue_pop(self->findings));
  if (job_runner_current(self->runner) || g_async_queue_length(self->findings) > 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_set_visible(self->status, FALSE);
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void stop(SarrusArticleDialog *self) {
  job_runner_stop(self->runner);
}

static void open_finding(SarrusArticleDialog *self, GtkListBoxRow *row) {
  const Fact *finding = g_object_get_data(G_OBJECT(row), "finding");
  g_autofree char *title = g_strdup_printf("%s: %s", finding->title, finding->value);
  Record *record = record_new_from_line(finding->line);
  g_strfreev(node_swap_property(record->root, PROPERTY_TITLE, g_strdupv((char *[]){title, NULL})));
  sarrus_session_add_record(self->session, record);
  sarrus_session_go_to(self->session,
                       node_line_end(sarrus_session_get_record(self->session)->root));
  gtk_window_close(GTK_WINDOW(self));
}

static void start(SarrusArticleDialog *self, const Game *game) {
  static const JobKind kind = {check_article, .free_question = (GDestroyNotify)g_async_queue_unref,
                               BUDGET_ARTICLE, .show_progress = show_progress, TICK_MILLISECONDS};
  self->findings = g_async_queue_new_full((GDestroyNotify)fact_free);
  self->runner = job_runner_new(self);
  job_runner_start(self->runner, job_new(&kind, game, g_async_queue_ref(self->findings)));
  self->timer = g_timeout_add(TICK_MILLISECONDS, tick, self);
}

void sarrus_article_dialog_present(GtkWindow *parent, SarrusSession *session, const Game *game) {
  SarrusArticleDialog *self =
      g_object_new(SARRUS_TYPE_ARTICLE_DIALOG, "transient-for", parent, NULL);
  g_autofree char *title = game_title(game);
  adw_window_title_set_subtitle(self->heading, title);
  self->session = session;
  start(self, game);
  dialogs_present(GTK_WINDOW(self), parent);
}

static void dispose(GObject *object) {
  SarrusArticleDialog *self = SARRUS_ARTICLE_DIALOG(object);
  g_clear_pointer(&self->runner, job_runner_free);
  g_clear_pointer(&self->findings, g_async_queue_unref);
  g_clear_handle_id(&self->timer, g_source_remove);
  G_OBJECT_CLASS(sarrus_article_dialog_parent_class)->dispose(object);
}

static void sarrus_article_dialog_class_init(SarrusArticleDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("article-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusArticleDialog, heading);
  gtk_widget_class_bind_template_child(widget_class, SarrusArticleDialog, list);
  gtk_widget_class_bind_template_child(widget_class, SarrusArticleDialog, status);
  gtk_widget_class_bind_template_child(widget_class, SarrusArticleDialog, progress);
  gtk_widget_class_bind_template_callback(widget_class, stop);
  gtk_widget_class_bind_template_callback(widget_class, open_finding);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_article_dialog_init(SarrusArticleDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
