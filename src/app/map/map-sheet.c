#include "app/map/map-sheet.h"

#include "app/map/map-lens.h"
#include "app/model/job.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "figures/map-legend.h"

/* On a map with a longer side, cells may be too small to draw one by one. */
enum { LONGEST_PLAIN_SIDE = 100 };

typedef enum { MODE_BROWSE, MODE_STEPS, MODE_GUESS } Mode;

struct _SarrusMapSheet {
  AdwBin parent_instance;
  GtkLabel *headline, *reason;
  SarrusSceneView *view, *legend;
  GtkStack *bars;
  GtkWidget *forward, *steps;

  SarrusSession *session;
  JobRunner *runner;
  MapLens lens;
  Chart *chart; /* NULL until the first is made */
  MapGrid grid;
  MapMarks marks;
  GBytes *found; /* that the marks point into */
  Reason *why;   /* of the chosen start, or NULL */
  Mode mode;
  gint64 step;
  guint8 *guessed;
  Winner guess;        /* what was said of the chosen start, or unknown */
  gboolean is_stepped; /* a step chose the start, and not the person */
  gboolean hides_answers;
};

G_DEFINE_FINAL_TYPE(SarrusMapSheet, sarrus_map_sheet, ADW_TYPE_BIN)

static guint mode_changed_signal;

gboolean sarrus_map_sheet_keeps_secrets(SarrusMapSheet *self) {
  return self->mode != MODE_BROWSE || self->hides_answers;
}

static gboolean tells_why(SarrusMapSheet *self) {
  return self->grid.chosen != LESSON_NO_START &&
         (self->guess != WINNER_UNKNOWN || map_grid_shows_label(&self->grid, self->grid.chosen));
}

static char *headline_text(SarrusMapSheet *self) {
  const Lesson *lesson = self->grid.lesson;
  int start = self->grid.chosen;
  if (start == LESSON_NO_START)
    return g_strdup(_("Choose a position"));
  if (self->guess != WINNER_UNKNOWN)
    return lesson_judge_guess(lesson, start, self->guess);
  if (tells_why(self))
    return self->is_stepped ? lesson_step_verdict(lesson, start) : lesson_verdict(lesson, start);
  g_autofree char *name = lesson_start_name(lesson, start);
  return g_strdup_printf(_("Who wins from %s?"), name);
}

/* A right guess gets no reason, which would give away the labels of other starts. */
static const char *reason_text(SarrusMapSheet *self) {
  gboolean is_guessed =
      self->mode == MODE_GUESS && tells_why(self) && self->guessed[self->grid.chosen];
  if (is_guessed)
    return _("Choose another position.");
  if (tells_why(self))
    return self->why ? self->why->text : "";
  if (self->mode == MODE_GUESS)
    return _("Choose a cell, and say how the game ends for the player to move.");
  if (self->mode == MODE_STEPS)
    return _("This position has no label yet.");
  if (lesson_stands_apart(self->grid.lesson))
    return self->hides_answers ? _("Answers are hidden. You can still guess them.")
                               : _("Click a cell to see why, and again to play from there.");
  return self->hides_answers ? _("Answers are hidden. Label the map step by step, or guess.")
                             : _("Click a cell to see its moves, and again to play from there.");
}

static char *legend_lead(SarrusMapSheet *self) {
  const char *mover = chart_mover(self->chart);
  g_autofree char *who =
      mover ? g_strdup_printf(_("%s, moving first,"), mover)
            : g_strdup(C_("before “wins” and “loses” in a legend", "The player to move"));
  if (self->grid.show == GRID_WINNERS)
    return g_steal_pointer(&who);
  return g_strjoin(" ",
                   self->grid.show == GRID_GRUNDY
                       ? _("Numbers show the Grundy values.")
                       : _("Numbers show the moves left, of both players."),
                   who, NULL);
}

/* While labels are secret, so is whether any is a draw. */
static Scene *build_legend(gpointer sheet, Rect view) {
  SarrusMapSheet *self = sheet;
  if (!self->grid.lesson)
    return scene_new(TYPEFACE_SANS);
  const MapMarks *marks = self->grid.marks;
  GridLayout layout = map_grid_layout(&self->grid, view);
  g_autofree char *lead = legend_lead(self);
  MapLegend legend = {lead,
                      .has_letters = self->grid.show == GRID_WINNERS,
                      .has_draws = self->chart->has_draws || sarrus_map_sheet_keeps_secrets(self),
                      .has_finished = self->chart->has_finished,
                      .has_blocks = MAX(layout.columns, layout.rows) > LONGEST_PLAIN_SIDE,
                      .has_found = marks && marks->found,
                      .has_failure = marks && marks->failure != LESSON_NO_START,
                      .has_moves = !lesson_stands_apart(self->grid.lesson),
                      .unknown = self->chart->unknown};
  return map_legend_scene(&legend, view.width);
}

static void enable_actions(SarrusMapSheet *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const Lesson *lesson = self->grid.lesson;
  gboolean has_start = lesson && self->grid.chosen != LESSON_NO_START;
  gboolean steps = lesson && self->mode == MODE_STEPS;
  gboolean asks = has_start && self->mode == MODE_GUESS && !self->guessed[self->grid.chosen];
  gtk_widget_action_set_enabled(widget, "sheet.play", has_start);
  gtk_widget_action_set_enabled(widget, "sheet.steps", lesson && !lesson_stands_apart(lesson));
  gtk_widget_action_set_enabled(widget, "sheet.guess", lesson != NULL);
  gtk_widget_action_set_enabled(widget, "sheet.forward",
                                steps && lesson_next_step(lesson, self->step, 1) >= 0);
  gtk_widget_action_set_enabled(widget, "sheet.back",
                                steps && lesson_next_step(lesson, self->step, -1) >= 0);
  gtk_widget_action_set_enabled(widget, "sheet.say-wins", asks);
  gtk_widget_action_set_enabled(widget, "sheet.say-loses", asks);
  gtk_widget_action_set_enabled(widget, "sheet.say-draws", asks);
}

static void update(SarrusMapSheet *self) {
  enable_actions(self);
  if (!self->chart)
    return;
  gboolean is_secret = sarrus_map_sheet_keeps_secrets(self);
  self->grid.show = is_secret ? GRID_WINNERS : self->chart->show;
  self->grid.last_step = is_secret ? self->step : LESSON_NO_STEP;
  self->grid.marks = is_secret ? NULL : &self->marks;
  self->grid.guessed = self->guessed;
  self->grid.reach = self->why ? self->why->reach : NULL;
  const char *reason = reason_text(self);
  self->grid.arrows = self->why && reason == self->why->text ? self->why->grounds : NULL;
  g_autofree char *headline = headline_text(self);
  gtk_label_set_text(self->headline, headline);
  gtk_label_set_text(self->reason, reason);
  sarrus_scene_view_refresh(self->legend);
  sarrus_scene_view_refresh(self->view);
}

typedef struct {
  Chart *chart;
  guint start;
  ReasonKind kind;
} Why;

static void why_free(gpointer why) {
  chart_unref(((Why *)why)->chart);
  g_free(why);
}

static gpointer find_reason(const Job *job) {
  const Why *why = job->question;
  return chart_reason(why->chart, why->start, why->kind, job->monitor);
}

static void on_reason(gpointer sheet, gpointer reason) {
  SARRUS_MAP_SHEET(sheet)->why = reason;
  update(sheet);
}

static void choose(SarrusMapSheet *self, int start, gboolean is_stepped) {
  static const JobKind kind = {find_reason, on_reason, (GDestroyNotify)reason_free, why_free};
  static const ReasonKind kinds[] = {REASON_FULL, REASON_STEP, REASON_SPARING};
  job_runner_cancel(self->runner);
  g_clear_pointer(&self->why, reason_free);
  self->grid.chosen = start;
  self->is_stepped = is_stepped;
  self->guess = WINNER_UNKNOWN;
  if (start != LESSON_NO_START) {
    Why why = {chart_ref(self->chart), start, kinds[self->mode]};
    job_runner_start(self->runner, job_new(&kind, NULL, g_memdup2(&why, sizeof why)));
    map_lens_reveal(&self->lens, start);
  }
  update(self);
}

static void take_step(SarrusMapSheet *self, int direction) {
  int start = lesson_next_step(self->grid.lesson, self->step, direction);
  if (start != LESSON_NO_START)
    self->step = lesson_step_of(self->grid.lesson, start);
  choose(self, start, TRUE);
}

static void begin(SarrusMapSheet *self, Mode mode, int start) {
  static const char *const bars[] = {"browse", "steps", "guess"};
  self->mode = mode;
  self->step = -1;
  g_free(self->guessed);
  self->guessed = mode == MODE_GUESS ? g_malloc0(self->chart->lesson.count) : NULL;
  gtk_stack_set_visible_child_name(self->bars, bars[mode]);
  if (mode == MODE_STEPS)
    take_step(self, 1);
  else
    choose(self, start, FALSE);
  g_signal_emit(self, mode_changed_signal, 0);
}

static void change_mode(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusMapSheet *self = SARRUS_MAP_SHEET(widget);
  if (!self->chart)
    return;
  if (g_str_equal(action, "sheet.steps")) {
    begin(self, MODE_STEPS, LESSON_NO_START);
    gtk_widget_grab_focus(self->forward);
  } else if (g_str_equal(action, "sheet.guess")) {
    begin(self, MODE_GUESS, LESSON_NO_START);
  } else {
    begin(self, MODE_BROWSE, self->grid.chosen);
  }
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter) {
  take_step(SARRUS_MAP_SHEET(widget), g_str_equal(action, "sheet.forward") ? 1 : -1);
}

static void say(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusMapSheet *self = SARRUS_MAP_SHEET(widget);
  self->guess = g_str_has_suffix(action, "wins")    ? WINNER_FIRST
                : g_str_has_suffix(action, "loses") ? WINNER_SECOND
                                                    : WINNER_DRAW;
  self->guessed[self->grid.chosen] = self->guess == self->chart->labels[self->grid.chosen].winner;
  /* The buttons are about to go grey, so the keys return to the map. */
  if (self->guessed[self->grid.chosen] &&
      gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(widget))))
    gtk_widget_child_focus(GTK_WIDGET(self->view), GTK_DIR_TAB_FORWARD);
  update(self);
}

/* Another start is another record, so that no move or comment is lost. */
static void play(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusMapSheet *self = SARRUS_MAP_SHEET(widget);
  g_autoptr(GError) error = NULL;
  g_autoptr(Position) position = lesson_position(self->grid.lesson, self->grid.chosen, &error);
  if (!position) {
    dialogs_toast(widget, error->message);
    return;
  }
  const Record *record = sarrus_session_get_record(self->session);
  g_autoptr(Line) line = line_new_at(position);
  if (game_equal(record->game, position->game) && position_equal(record->start->start, position))
    sarrus_session_go_to(self->session, record->root);
  else
    sarrus_session_add_record(self->session, record_new_from_line(line));
  gtk_widget_activate_action(widget, "win.explore", NULL);
}

static void activate_start(SarrusMapSheet *self, int start) {
  if (start == self->grid.chosen && self->mode == MODE_BROWSE)
    play(GTK_WIDGET(self), NULL, NULL);
  else
    choose(self, start, FALSE);
}

static void activate_cell(gpointer sheet, const Target *target) {
  activate_start(sheet, (int)target->item);
}

/* Cells that are too small to be targets can still be clicked. */
static void on_release(SarrusMapSheet *self, int count, double x, double y) {
  int start = map_lens_start_at(&self->lens, x, y);
  if (start != LESSON_NO_START && sarrus_scene_view_get_scene(self->view)->targets->len == 0)
    activate_start(self, start);
}

static void push(gpointer sheet, Point direction) {
  map_lens_pan(&SARRUS_MAP_SHEET(sheet)->lens, direction.x, direction.y);
}

static Scene *build_map(gpointer sheet, Rect view) {
  const MapGrid *grid = &SARRUS_MAP_SHEET(sheet)->grid;
  return grid->lesson ? map_grid_scene(grid, view) : NULL;
}

static gboolean have_same_cells(const Chart *a, const Chart *b) {
  gboolean same = a && a->lesson.axes == b->lesson.axes;
  for (guint i = 1; same && i <= b->lesson.axes; i++) {
    MapRange one = a->ranges[a->lesson.range_count - i], two = b->ranges[b->lesson.range_count - i];
    same = g_str_equal(one.name, two.name) && one.from == two.from && one.to == two.to;
  }
  return same;
}

static void keep_found(SarrusMapSheet *self, GBytes *found) {
  g_clear_pointer(&self->found, g_bytes_unref);
  self->found = found ? g_bytes_ref(found) : NULL;
  self->marks.found = found ? g_bytes_get_data(found, NULL) : NULL;
}

void sarrus_map_sheet_mark_found(SarrusMapSheet *self, GBytes *found, gboolean is_by_label) {
  keep_found(self, found);
  self->marks.is_by_label = is_by_label;
  update(self);
}

void sarrus_map_sheet_mark_failure(SarrusMapSheet *self, int start) {
  if (start == self->marks.failure)
    return;
  self->marks.failure = start;
  update(self);
}

void sarrus_map_sheet_set_chart(SarrusMapSheet *self, const Chart *chart) {
  g_autoptr(Chart) old = self->chart;
  self->chart = chart_ref(chart);
  self->grid.lesson = &chart->lesson;
  keep_found(self, NULL);
  self->marks.failure = LESSON_NO_START;
  gboolean is_same = have_same_cells(old, chart);
  if (!is_same)
    self->grid.zoom = 1;
  const Position *start = sarrus_session_get_line(self->session)->start;
  gboolean has_steps = !lesson_stands_apart(&chart->lesson);
  gtk_widget_set_visible(self->steps, has_steps);
  begin(self, self->mode == MODE_STEPS && !has_steps ? MODE_BROWSE : self->mode,
        is_same && game_equal(old->game, chart->game) ? self->grid.chosen
                                                      : lesson_locate(&chart->lesson, start));
}

static void on_change(SarrusMapSheet *self, SessionChange change) {
  if (self->hides_answers == sarrus_session_hides_answers(self->session))
    return;
  self->hides_answers = !self->hides_answers;
  update(self);
  g_signal_emit(self, mode_changed_signal, 0);
}

void sarrus_map_sheet_set_session(SarrusMapSheet *self, SarrusSession *session) {
  static const SceneSource source = {SCENE_SCROLL, build_map, activate_cell, .push = push};
  static const SceneSource legend = {SCENE_FLOW, build_legend};
  self->session = session;
  sarrus_scene_view_set_source(self->legend, &legend, self);
  sarrus_scene_view_set_source(self->view, &source, self);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void dispose(GObject *object) {
  SarrusMapSheet *self = SARRUS_MAP_SHEET(object);
  self->grid.lesson = NULL;
  g_clear_pointer(&self->runner, job_runner_free);
  g_clear_pointer(&self->why, reason_free);
  g_clear_pointer(&self->chart, chart_unref);
  g_clear_pointer(&self->guessed, g_free);
  keep_found(self, NULL);
  G_OBJECT_CLASS(sarrus_map_sheet_parent_class)->dispose(object);
}

static void sarrus_map_sheet_class_init(SarrusMapSheetClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  mode_changed_signal = g_signal_new("mode-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("map-sheet"));
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, headline);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, reason);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, legend);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, view);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, bars);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, forward);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapSheet, steps);
  gtk_widget_class_install_action(widget_class, "sheet.play", NULL, play);
  gtk_widget_class_install_action(widget_class, "sheet.steps", NULL, change_mode);
  gtk_widget_class_install_action(widget_class, "sheet.guess", NULL, change_mode);
  gtk_widget_class_install_action(widget_class, "sheet.done", NULL, change_mode);
  gtk_widget_class_install_action(widget_class, "sheet.forward", NULL, step);
  gtk_widget_class_install_action(widget_class, "sheet.back", NULL, step);
  gtk_widget_class_install_action(widget_class, "sheet.say-wins", NULL, say);
  gtk_widget_class_install_action(widget_class, "sheet.say-loses", NULL, say);
  gtk_widget_class_install_action(widget_class, "sheet.say-draws", NULL, say);
}

static void sarrus_map_sheet_init(SarrusMapSheet *self) {
  self->runner = job_runner_new(self);
  self->grid = (MapGrid){.chosen = LESSON_NO_START, .zoom = 1};
  self->marks.failure = LESSON_NO_START;
  gtk_widget_init_template(GTK_WIDGET(self));
  map_lens_init(&self->lens, self->view, GTK_WIDGET(self), &self->grid);
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_release), self);
  gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(click));
  update(self);
}
