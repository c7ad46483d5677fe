#include "app/explore/solver-status.h"

#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

/* Work that ends sooner would only make the progress bar and its button flicker. */
#define SECONDS_BEFORE_PROGRESS 0.12

struct _SarrusSolverStatus {
  AdwBin parent_instance;
  GtkLabel *label;
  GtkProgressBar *bar;
  GtkWidget *check, *stop, *resume, *longer;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusSolverStatus, sarrus_solver_status, ADW_TYPE_BIN)

static char *describe(MoveTally tally, guint total, gboolean is_over, AnalystState state) {
  guint proved = tally.final, winners = total - tally.by_winner[WINNER_UNKNOWN];
  if (state == ANALYST_SOLVING_OTHERS)
    return g_strdup(_("Solving the rest of the game…"));
  if (state == ANALYST_PROVING)
    return g_strdup(_("Writing out the proof…"));
  if (total == 0)
    return g_strdup(is_over ? _("The result is final") : _("No move is proved yet"));
  if (proved == 0 && winners > 0)
    return g_strdup_printf(_("Winners proved: %u of %u"), winners, total);
  if (proved < total)
    return g_strdup_printf(ngettext("%u of %u move proved", "%u of %u moves proved", total), proved,
                           total);
  if (total == 1)
    return g_strdup(_("The only move is proved"));
  return g_strdup_printf(ngettext("All %u move proved", "All %u moves proved", total), total);
}

static void on_change(SarrusSolverStatus *self, SessionChange change) {
  Analyst *analyst = sarrus_session_get_analyst(self->session);
  const Solution *solution = analyst_solution(analyst);
  AnalystState state = analyst_state(analyst);
  if (change < SESSION_VALUES)
    return;
  /* The background searches of an open-ended engine are short, and follow one another. */
  gboolean sweeps = state == ANALYST_SOLVING_OTHERS && analyst_time_limit(analyst) > NO_TIME_LIMIT;
  gboolean busy = sweeps || analyst_progress(analyst).seconds >= SECONDS_BEFORE_PROGRESS;
  MoveTally tally = solution_tally(solution);
  guint proved = tally.final, total = solution->moves->len;
  gboolean is_over = position_is_over(solution->position);
  Progress checking = analyst_checking(analyst);
  g_autofree char *text = busy && checking.total
                              ? g_strdup(_("Checking the proof…"))
                              : describe(tally, total, is_over, busy ? state : ANALYST_IDLE);
  /* What an open-ended engine has proved is mostly losses, so even the count is an answer. */
  gboolean is_secret =
      sarrus_session_hides_answers(self->session) && analyst_time_limit(analyst) > NO_TIME_LIMIT;
  gtk_label_set_label(self->label, is_secret ? "" : text);
  gtk_widget_set_visible(self->check,
                         proved == total && (total > 0 || is_over) && !busy && !is_secret);
  gtk_widget_set_visible(GTK_WIDGET(self->bar), busy);
  gtk_widget_set_visible(self->stop, busy);
  gboolean may_go_on =
      analyst_may_think_longer(analyst) && sarrus_session_shows_values(self->session);
  gtk_widget_set_visible(self->resume, state == ANALYST_STOPPED && !may_go_on && !is_secret);
  gtk_widget_set_visible(self->longer, may_go_on);
  double limit = state == ANALYST_SOLVING_FOCUS ? analyst_time_limit(analyst) : NO_TIME_LIMIT;
  if (busy && checking.total)
    gtk_progress_bar_set_fraction(self->bar, (double)checking.done / checking.total);
  else if (busy && limit > NO_TIME_LIMIT)
    gtk_progress_bar_set_fraction(self->bar, MIN(analyst_progress(analyst).seconds / limit, 1));
  else if (busy && proved > 0 && proved < total)
    gtk_progress_bar_set_fraction(self->bar, (double)proved / total);
  else if (busy)
    progress_bar_pulse(self->bar);
}

static void on_stop(SarrusSolverStatus *self) {
  analyst_stop(sarrus_session_get_analyst(self->session));
}

static void on_resume(SarrusSolverStatus *self) {
  sarrus_session_resume(self->session);
}

static void on_longer(SarrusSolverStatus *self) {
  analyst_think_longer(sarrus_session_get_analyst(self->session));
}

void sarrus_solver_status_set_session(SarrusSolverStatus *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_solver_status_class_init(SarrusSolverStatusClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("solver-status"));
  gtk_widget_class_bind_template_child(widget_class, SarrusSolverStatus, label);
  gtk_widget_class_bind_template_child(widget_class, SarrusSolverStatus, bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusSolverStatus, check);
  gtk_widget_class_bind_template_child(widget_class, SarrusSolverStatus, stop);
  gtk_widget_class_bind_template_child(widget_class, SarrusSolverStatus, resume);
  gtk_widget_class_bind_template_child(widget_class, SarrusSolverStatus, longer);
  gtk_widget_class_bind_template_callback(widget_class, on_longer);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_resume);
}

static void sarrus_solver_status_init(SarrusSolverStatus *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
