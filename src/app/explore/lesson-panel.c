#include "app/explore/lesson-panel.h"

#include "app/model/job.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "figures/strip.h"

enum { MOST_LISTED_HEAPS = 8, HEAPS_REVEALED_BEFORE = 7, HEAPS_REVEALED_AFTER = 2 };

struct _SarrusLessonPanel {
  AdwBin parent_instance;
  SarrusSceneView *strip;
  GtkLabel *reason, *losing, *period;

  SarrusSession *session;
  JobRunner *runner;
  Labelling *labelling; /* NULL until the work is done */
  int shown, explained; /* as in Strip */
};

G_DEFINE_FINAL_TYPE(SarrusLessonPanel, sarrus_lesson_panel, ADW_TYPE_BIN)

static int current_heap(SarrusLessonPanel *self) {
  return self->labelling->heap_of(sarrus_session_get_line(self->session)->end);
}

static gboolean shows_all(SarrusLessonPanel *self) {
  return self->shown == self->labelling->count;
}

static Scene *build_strip(gpointer data, Rect view) {
  SarrusLessonPanel *self = data;
  if (!self->labelling)
    return NULL;
  return strip_scene(&(Strip){self->labelling, self->shown, self->explained, current_heap(self)},
                     view);
}

static void take_text(GtkLabel *label, char *text) {
  gtk_label_set_text(label, text);
  gtk_widget_set_tooltip_text(GTK_WIDGET(label), text);
  g_free(text);
}

static void update(SarrusLessonPanel *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const Labelling *labels = self->labelling;
  gtk_widget_action_set_enabled(widget, "lesson.restart", labels != NULL);
  gtk_widget_action_set_enabled(widget, "lesson.back", labels && self->explained > 0);
  gtk_widget_action_set_enabled(widget, "lesson.forward",
                                labels && self->explained < labels->count - 1);
  gtk_widget_action_set_enabled(widget, "lesson.show-all", labels && !shows_all(self));
  take_text(self->reason, labels ? labelling_reason(labels, self->explained)
                                 : g_strdup(_("Labelling the heaps…")));
  take_text(self->losing,
            labels ? labelling_losing_text(labels, self->shown, MOST_LISTED_HEAPS) : g_strdup(""));
  take_text(self->period, labels ? labelling_period_text(labels, self->shown) : g_strdup(""));
  sarrus_scene_view_refresh(self->strip);
}

/* The arrows lead to the left, so more is brought into sight on that side. */
static void explain(SarrusLessonPanel *self, int heap, int shown) {
  self->explained = heap;
  self->shown = shown;
  update(self);
  sarrus_scene_view_reveal(self->strip,
                           rect_union(strip_heap_box(MAX(heap - HEAPS_REVEALED_BEFORE, 0)),
                                      strip_heap_box(heap + HEAPS_REVEALED_AFTER)));
}

/* A label needs all before it, so a click past the last one fills the gap. */
static void activate_heap(gpointer data, const Target *target) {
  SarrusLessonPanel *self = data;
  self->explained = (int)target->item;
  self->shown = MAX(self->shown, self->explained + 1);
  update(self);
}

static void restart(GtkWidget *widget, const char *action, GVariant *parameter) {
  explain(SARRUS_LESSON_PANEL(widget), 0, 1);
}

/* Stepping back from the newest label of an unfinished strip takes that label away. */
static void step_back(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusLessonPanel *self = SARRUS_LESSON_PANEL(widget);
  gboolean undoes = !shows_all(self) && self->explained == self->shown - 1;
  explain(self, self->explained - 1, undoes ? self->explained : self->shown);
}

static void step_forward(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusLessonPanel *self = SARRUS_LESSON_PANEL(widget);
  explain(self, self->explained + 1, MAX(self->shown, self->explained + 2));
}

static void show_all(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusLessonPanel *self = SARRUS_LESSON_PANEL(widget);
  explain(self, current_heap(self), self->labelling->count);
}

static gpointer label_heaps(const Job *job) {
  const Game *game = job->question;
  return game->entry->label(game, LABELLING_MOST_HEAPS, job->monitor);
}

static void on_labelled(gpointer panel, gpointer labelling) {
  if (!labelling)
    return;
  SARRUS_LESSON_PANEL(panel)->labelling = labelling;
  show_all(panel, NULL, NULL);
}

static void start_labelling(SarrusLessonPanel *self, const Game *game) {
  static const JobKind kind = {label_heaps, on_labelled, (GDestroyNotify)labelling_free,
                               (GDestroyNotify)game_unref};
  job_runner_cancel(self->runner);
  g_clear_pointer(&self->labelling, labelling_free);
  update(self);
  if (game->entry->label)
    job_runner_start(self->runner, job_new(&kind, NULL, game_ref(game)));
}

/* A finished strip follows the game. One that is being stepped through stays where it is. */
static void on_change(SarrusLessonPanel *self, SessionChange change) {
  const Game *game = sarrus_session_get_line(self->session)->game;
  gtk_widget_set_visible(GTK_WIDGET(self),
                         game->entry->label && !sarrus_session_hides_answers(self->session));
  if (change >= SESSION_RECORD)
    start_labelling(self, game);
  else if (change == SESSION_POSITION && self->labelling && shows_all(self))
    explain(self, current_heap(self), self->shown);
  else if (change == SESSION_POSITION && self->labelling)
    sarrus_scene_view_refresh(self->strip);
}

void sarrus_lesson_panel_set_session(SarrusLessonPanel *self, SarrusSession *session) {
  static const SceneSource strip = {SCENE_SCROLL, build_strip, activate_heap};
  self->session = session;
  sarrus_scene_view_set_source(self->strip, &strip, self);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void dispose(GObject *object) {
  g_clear_pointer(&SARRUS_LESSON_PANEL(object)->runner, job_runner_free);
  g_clear_pointer(&SARRUS_LESSON_PANEL(object)->labelling, labelling_free);
  G_OBJECT_CLASS(sarrus_lesson_panel_parent_class)->dispose(object);
}

static void sarrus_lesson_panel_class_init(SarrusLessonPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("lesson-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusLessonPanel, strip);
  gtk_widget_class_bind_template_child(widget_class, SarrusLessonPanel, reason);
  gtk_widget_class_bind_template_child(widget_class, SarrusLessonPanel, losing);
  gtk_widget_class_bind_template_child(widget_class, SarrusLessonPanel, period);
  gtk_widget_class_install_action(widget_class, "lesson.restart", NULL, restart);
  gtk_widget_class_install_action(widget_class, "lesson.back", NULL, step_back);
  gtk_widget_class_install_action(widget_class, "lesson.forward", NULL, step_forward);
  gtk_widget_class_install_action(widget_class, "lesson.show-all", NULL, show_all);
}

static void sarrus_lesson_panel_init(SarrusLessonPanel *self) {
  self->runner = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
}
