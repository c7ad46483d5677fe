#include "app/map/map-page.h"

#include "app/map/map-controls.h"
#include "app/map/map-questions.h"
#include "app/map/map-sheet.h"
#include "app/map/rules-panel.h"
#include "app/model/job.h"
#include "app/panes/panes.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "export/entry.h"

struct _SarrusMapPage {
  AdwBin parent_instance;
  SarrusRulesPanel *rules;
  SarrusMapSheet *sheet;
  SarrusMapControls *controls;
  SarrusMapQuestions *questions;
  GtkLabel *fault;
  GtkProgressBar *bar;
  GtkWidget *progress, *again, *lone;

  SarrusSession *session;
  JobRunner *runner;
  Game *game;        /* that the controls have */
  gboolean is_stale; /* the map is to be made when the page is next shown */
};

G_DEFINE_FINAL_TYPE(SarrusMapPage, sarrus_map_page, ADW_TYPE_BIN)

/* A map that no longer answers to the rules and the ranges stays in sight, dimmed. */
static void set_current(SarrusMapPage *self, gboolean is_current) {
  gtk_widget_set_sensitive(GTK_WIDGET(self->sheet), is_current);
  gtk_widget_set_sensitive(GTK_WIDGET(self->questions), is_current);
}

static void show_progress(gpointer page, Progress progress) {
  SarrusMapPage *self = page;
  set_current(self, FALSE);
  gtk_widget_set_visible(self->progress, TRUE);
  progress_bar_show(self->bar, progress);
}

static gpointer label_chart(const Job *job) {
  chart_label(job->question, job->monitor);
  return chart_ref(job->question);
}

static void on_labelled(gpointer page, gpointer answer) {
  SarrusMapPage *self = page;
  g_autoptr(Chart) chart = answer;
  gtk_widget_set_visible(self->progress, FALSE);
  gtk_widget_set_visible(self->again, chart->was_stopped && chart->unknown > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->fault), chart->fault != NULL);
  set_current(self, !chart->fault);
  if (chart->fault) {
    gtk_label_set_text(self->fault, chart->fault->message);
    return;
  }
  sarrus_map_sheet_set_chart(self->sheet, chart);
  sarrus_map_questions_set_chart(self->questions, chart);
}

static void make_map(SarrusMapPage *self) {
  static const JobKind kind = {label_chart,
                               on_labelled,
                               (GDestroyNotify)chart_unref,
                               (GDestroyNotify)chart_unref,
                               .show_progress = show_progress,
                               .interval = PROGRESS_INTERVAL_MS};
  Chart *chart = sarrus_map_controls_read(self->controls);
  gtk_widget_set_visible(self->again, FALSE);
  if (chart) {
    job_runner_start(self->runner, job_new(&kind, NULL, chart));
    return;
  }
  job_runner_cancel(self->runner);
  gtk_widget_set_visible(self->progress, FALSE);
  set_current(self, FALSE);
}

static void stop(SarrusMapPage *self) {
  job_runner_stop(self->runner);
}

static gboolean has_map(SarrusMapPage *self, gboolean has_game, gboolean is_lone) {
  return has_game && !is_lone;
}

static void follow_secrecy(SarrusMapPage *self) {
  gboolean is_open = !sarrus_map_sheet_keeps_secrets(self->sheet);
  gtk_widget_set_visible(GTK_WIDGET(self->questions), is_open);
  sarrus_map_controls_offer_show(self->controls, is_open);
}

static void follow_game(SarrusMapPage *self) {
  const Game *game = sarrus_session_get_record(self->session)->game;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !game->entry->map)
    return;
  gboolean is_new = !self->game || !game_equal(self->game, game);
  if (is_new) {
    g_clear_pointer(&self->game, game_unref);
    self->game = game_ref(game);
    sarrus_map_controls_set_game(self->controls, game);
    g_autoptr(GArray) axes = game->entry->map->list_axes(game);
    gtk_widget_set_visible(self->lone, axes->len == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->fault), FALSE);
  }
  if (is_new || self->is_stale)
    make_map(self);
  self->is_stale = FALSE;
}

static void on_change(SarrusMapPage *self, SessionChange change) {
  if (change < SESSION_RECORD)
    return;
  follow_game(self);
  /* Each new record wakes the solver of the board, which is out of sight. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    analyst_stop(sarrus_session_get_analyst(self->session));
}

void sarrus_map_page_set_session(SarrusMapPage *self, SarrusSession *session) {
  self->session = session;
  sarrus_rules_panel_set_session(self->rules, session);
  sarrus_map_sheet_set_session(self->sheet, session);
  sarrus_map_questions_set_sheet(self->questions, self->sheet);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(sarrus_map_page_parent_class)->map(widget);
  follow_game(SARRUS_MAP_PAGE(widget));
}

static void unmap(GtkWidget *widget) {
  SarrusMapPage *self = SARRUS_MAP_PAGE(widget);
  if (self->runner && job_runner_current(self->runner)) {
    self->is_stale = TRUE;
    job_runner_cancel(self->runner);
  }
  GTK_WIDGET_CLASS(sarrus_map_page_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  g_clear_pointer(&SARRUS_MAP_PAGE(object)->runner, job_runner_free);
  g_clear_pointer(&SARRUS_MAP_PAGE(object)->game, game_unref);
  G_OBJECT_CLASS(sarrus_map_page_parent_class)->dispose(object);
}

static void sarrus_map_page_class_init(SarrusMapPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;
  g_type_ensure(SARRUS_TYPE_PANES);
  g_type_ensure(SARRUS_TYPE_RULES_PANEL);
  g_type_ensure(SARRUS_TYPE_MAP_SHEET);
  g_type_ensure(SARRUS_TYPE_MAP_CONTROLS);
  g_type_ensure(SARRUS_TYPE_MAP_QUESTIONS);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("map-page"));
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, rules);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, sheet);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, controls);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, questions);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, fault);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, progress);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, again);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapPage, lone);
  gtk_widget_class_bind_template_callback(widget_class, make_map);
  gtk_widget_class_bind_template_callback(widget_class, stop);
  gtk_widget_class_bind_template_callback(widget_class, has_map);
  gtk_widget_class_bind_template_callback(widget_class, follow_secrecy);
}

static void sarrus_map_page_init(SarrusMapPage *self) {
  self->runner = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
}
