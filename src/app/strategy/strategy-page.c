#include "app/strategy/strategy-page.h"

#include "analysis/sage/sage-wording.h"
#include "app/panes/panes.h"
#include "app/strategy/strategy-contents.h"
#include "app/strategy/strategy-page-board.h"
#include "app/strategy/strategy-page-files.h"
#include "app/strategy/strategy-page-terms.h"
#include "app/strategy/strategy-result.h"
#include "app/strategy/strategy-work.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusStrategyPage {
  AdwBin parent;
  SarrusPanes *panes;
  SarrusStrategyTerms *terms;
  SarrusStrategyResult *result;
  GtkStack *stack;
  AdwStatusPage *progress, *refusal;
  GtkProgressBar *progress_bar;
  GtkLabel *progress_text, *bar_text;
  GtkWidget *bar;

  SarrusSession *session;
  SarrusStrategyChoice *choice;
  AdwViewStack *pages;
  JobRunner *runner;
  Finding *finding;
  guint revision;   /* of the record, when it was last seen */
  gboolean pinned;  /* the start stays while the board goes on from it */
  gboolean leading; /* the page itself is changing the record */
  gboolean seeking; /* the test is run to find the next move to answer */
};

G_DEFINE_FINAL_TYPE(SarrusStrategyPage, sarrus_strategy_page, ADW_TYPE_BIN)

static StrategyKind chosen_kind(SarrusStrategyPage *self) {
  return sarrus_strategy_choice_get(self->choice)->kind;
}

/* Returns whether the game cannot be tested at all. */
static gboolean show_refusal(SarrusStrategyPage *self) {
  Trial terms = sarrus_strategy_terms_get(self->terms);
  g_autoptr(GError) error = NULL;
  if (!terms.start || trial_check(&terms, &error))
    return FALSE;
  g_autofree char *markup = g_markup_escape_text(error->message, -1);
  adw_status_page_set_description(self->refusal, markup);
  return TRUE;
}

static void show_finding(SarrusStrategyPage *self, const char *note) {
  GtkWidget *widget = GTK_WIDGET(self);
  const StrategyOption *option = sarrus_strategy_choice_get(self->choice);
  g_autofree char *verdict = strategy_verdict(self->finding, option);
  ResultContents contents = strategy_contents(self->finding, option, note);
  gboolean is_tree = chosen_kind(self) == FOLLOW_TREE, is_refused = show_refusal(self);
  contents.verdict = verdict;
  sarrus_strategy_result_show(self->result, contents);
  const char *result = sarrus_session_hides_answers(self->session) ? "hidden" : "result";
  gtk_stack_set_visible_child_name(self->stack, contents.verification || contents.handbook ? result
                                                : is_refused ? "refusal"
                                                : is_tree    ? "tree"
                                                             : "welcome");
  gtk_widget_action_set_enabled(widget, "strategy.test", !is_refused);
  gtk_widget_action_set_enabled(widget, "strategy.stop", FALSE);
  gtk_widget_action_set_enabled(widget, "strategy.save", contents.handbook || is_tree);
  gtk_widget_action_set_enabled(widget, "strategy.print", contents.handbook || is_tree);
}

static void drop_finding(SarrusStrategyPage *self) {
  if (!self->session)
    return;
  job_runner_cancel(self->runner);
  self->seeking = FALSE;
  g_clear_pointer(&self->finding, finding_free);
  show_finding(self, NULL);
}

static void on_hiding_changed(SarrusStrategyPage *self) {
  if (self->session && !job_runner_current(self->runner))
    show_finding(self, NULL);
}

static void hide_bar(SarrusStrategyPage *self) {
  gtk_widget_set_visible(self->bar, FALSE);
}

static void on_terms_changed(SarrusStrategyPage *self) {
  hide_bar(self);
  drop_finding(self);
}

static void follow_board(SarrusStrategyPage *self) {
  self->pinned = FALSE;
  sarrus_strategy_terms_set_start(self->terms, sarrus_session_get_line(self->session));
  sarrus_strategy_terms_offer_board(self->terms, FALSE);
  on_terms_changed(self);
}

static gboolean goes_on_from(const Line *line, const Line *start) {
  for (guint i = 0; i < start->moves->len; i++)
    if (i >= line->moves->len || line_move(line, i) != line_move(start, i))
      return FALSE;
  return TRUE;
}

/* The board stays where it is: opening a handbook must not add moves to the record. */
static void take_stated_start(SarrusStrategyPage *self, const Line *start) {
  const Line *line = sarrus_session_get_line(self->session);
  if (!position_equal(start->start, line->start)) {
    dialogs_toast(GTK_WIDGET(self),
                  _("The handbook starts from another set-up than the open game"));
    return;
  }
  self->pinned = TRUE;
  sarrus_strategy_terms_set_start(self->terms, start);
  sarrus_strategy_terms_offer_board(self->terms, !position_equal(line->end, start->end));
}

static void on_change(SarrusStrategyPage *self, SessionChange change) {
  if (change < SESSION_POSITION || !self->session)
    return;
  const Line *line = sarrus_session_get_line(self->session);
  const Line *start = sarrus_strategy_terms_get(self->terms).start;
  guint revision = sarrus_session_get_record(self->session)->revision;
  gboolean reshaped = revision != self->revision;
  self->revision = revision;
  if (change >= SESSION_RECORD || !(self->leading || (self->pinned && goes_on_from(line, start)))) {
    follow_board(self);
    return;
  }
  sarrus_strategy_terms_offer_board(self->terms, !position_equal(line->end, start->end));
  if (reshaped && !self->leading && chosen_kind(self) == FOLLOW_TREE)
    drop_finding(self);
}

static void begin_leading(SarrusStrategyPage *self) {
  self->pinned = self->leading = TRUE;
}

static void end_leading(SarrusStrategyPage *self) {
  self->leading = FALSE;
  adw_view_stack_set_visible_child_name(self->pages, "explore");
}

static void open_line(SarrusStrategyPage *self, const Line *line) {
  if (!position_equal(line->start, sarrus_session_get_line(self->session)->start)) {
    dialogs_toast(GTK_WIDGET(self), _("This line starts from another set-up than the open game"));
    return;
  }
  begin_leading(self);
  strategy_board_open_line(self->session, line);
  end_leading(self);
}

static void open_example(SarrusStrategyPage *self, const Counterexample *example) {
  begin_leading(self);
  strategy_board_open_example(self->session, finding_verification(self->finding), example);
  end_leading(self);
}

static void lead_to_silence(SarrusStrategyPage *self, const Verification *verification) {
  g_autoptr(Line) line = verification_first_silence(verification);
  if (!line) {
    adw_view_stack_set_visible_child_name(self->pages, "strategy");
    return;
  }
  gulong silent = verification->graph->silent;
  g_autofree char *text = g_strdup_printf(
      ngettext("Play your answer. The last check found %lu position without one.",
               "Play your answer. The last check found %lu positions without one.", silent),
      silent);
  gtk_label_set_text(self->bar_text, text);
  open_line(self, line);
  gtk_widget_set_visible(self->bar, TRUE);
}

/* A repair that fails leaves the test's result in place. */
static void take_repair(SarrusStrategyPage *self, Finding *finding) {
  const Repair *repair = finding->repair;
  if (repair->outcome == REPAIR_DONE &&
      sarrus_strategy_choice_set_handbook(self->choice, repair->handbook, NULL, NULL)) {
    self->finding = finding;
    show_finding(self, NULL);
    return;
  }
  g_autofree char *note = sage_repair(repair);
  finding_free(finding);
  show_finding(self, note);
}

static void on_finding(gpointer owner, gpointer answer) {
  SarrusStrategyPage *self = owner;
  Finding *finding = answer;
  if (finding->repair) {
    take_repair(self, finding);
  } else if (finding->error) {
    show_finding(self, NULL);
    dialogs_error(GTK_WIDGET(self), _("The Work Could Not Be Finished"), finding->error->message);
    finding_free(finding);
  } else {
    self->finding = finding;
    show_finding(self, NULL);
    if (self->seeking)
      lead_to_silence(self, finding->verification);
  }
}

static void show_progress(gpointer data, Progress progress) {
  SarrusStrategyPage *self = data;
  g_autofree char *text = progress_text(progress);
  gtk_label_set_text(self->progress_text, text);
  if (self->seeking)
    gtk_label_set_text(self->bar_text, text);
  progress_bar_pulse(self->progress_bar);
  gtk_stack_set_visible_child_name(self->stack, "progress");
}

static const JobKind work = {STRATEGY_WORK(on_finding), .show_progress = show_progress,
                             PROGRESS_INTERVAL_MS};

static void start_job(SarrusStrategyPage *self, const char *title, Job *job) {
  sarrus_panes_uncover(self->panes);
  job_runner_start(self->runner, job);
  adw_status_page_set_title(self->progress, title);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "strategy.test", FALSE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "strategy.stop", TRUE);
}

static void start_test(SarrusStrategyPage *self) {
  drop_finding(self);
  Trial terms = sarrus_strategy_terms_get(self->terms);
  start_job(self, _("Testing…"),
            strategy_test_job(&work, &terms, sarrus_strategy_choice_new_strategy(self->choice)));
}

/* The record stays as it is: the opening is only where the test starts. */
static void test_opening(SarrusStrategyPage *self, const Line *opening) {
  take_stated_start(self, opening);
  start_test(self);
}

static void test_other_player(SarrusStrategyPage *self) {
  Player side = sarrus_strategy_choice_get_side(self->choice);
  sarrus_strategy_choice_set_side(self->choice, player_other(side));
  start_test(self);
}

static void seek_next(SarrusStrategyPage *self) {
  start_test(self);
  self->seeking = TRUE;
}

static void start_repair(SarrusStrategyPage *self, Choices choices) {
  Trial terms = sarrus_strategy_terms_get(self->terms);
  terms.choices = choices;
  start_job(self, _("Repairing…"),
            strategy_repair_job(&work, &terms, sarrus_strategy_choice_dup_handbook(self->choice)));
}

static void repair_for_person(SarrusStrategyPage *self) {
  start_repair(self, CHOICES_ALL);
}

static void repair_for_solver(SarrusStrategyPage *self) {
  start_repair(self, CHOICES_BEST);
}

static void stop(SarrusStrategyPage *self) {
  self->seeking = FALSE;
  job_runner_stop(self->runner);
}

static void open_handbook(SarrusStrategyPage *self) {
  strategy_files_open(GTK_WIDGET(self));
}

/* The chosen handbook, or the move tree as one that states the page's terms. */
static Handbook *dup_handbook(SarrusStrategyPage *self) {
  Handbook *handbook = sarrus_strategy_choice_dup_handbook(self->choice);
  if (chosen_kind(self) != FOLLOW_TREE)
    return handbook;
  Trial trial = sarrus_strategy_terms_get(self->terms);
  /* Until a test is made, the page's start is only where the board happens to stand. */
  g_autoptr(Line) start = line_copy(self->pinned || self->finding ? trial.start : handbook->origin);
  handbook_state_terms(handbook, (Terms){start, {trial.player, trial.aim, CHOICES_ALL}});
  return handbook;
}

static void save_to(GFile *file, gpointer page) {
  strategy_files_save(page, file, dup_handbook(page));
}

static void save_handbook(SarrusStrategyPage *self) {
  strategy_files_ask_where(GTK_WIDGET(self), save_to);
}

/* The Report page is built when it is first shown, and listens only from then on. */
static void print_handbook(SarrusStrategyPage *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.report", NULL);
  g_signal_emit_by_name(self, "print-handbook");
}

static const struct {
  const char *name;
  void (*run)(SarrusStrategyPage *self);
} actions[] = {
    {"strategy.test", start_test},
    {"strategy.stop", stop},
    {"strategy.next", seek_next},
    {"strategy.repair", repair_for_person},
    {"strategy.open", open_handbook},
    {"strategy.follow-board", follow_board},
    {"strategy.save", save_handbook},
    {"strategy.print", print_handbook},
    {"strategy.repair-aided", repair_for_solver},
    {"strategy.test-other", test_other_player},
};

static void activate(GtkWidget *widget, const char *action, GVariant *parameter) {
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    if (g_str_equal(actions[i].name, action))
      actions[i].run(SARRUS_STRATEGY_PAGE(widget));
}

static void on_page_changed(AdwBin *bar_slot, GParamSpec *spec, AdwViewStack *pages) {
  gtk_widget_set_visible(GTK_WIDGET(bar_slot),
                         g_strcmp0(adw_view_stack_get_visible_child_name(pages), "explore") == 0);
}

void sarrus_strategy_page_connect(SarrusStrategyPage *self, SarrusSession *session,
                                  AdwViewStack *pages, AdwBin *bar_slot) {
  self->session = session;
  self->choice = sarrus_strategy_choice_of(session);
  self->pages = pages;
  adw_bin_set_child(bar_slot, self->bar);
  g_signal_connect_object(pages, "notify::visible-child", G_CALLBACK(on_page_changed), bar_slot,
                          G_CONNECT_SWAPPED);
  sarrus_strategy_terms_set_choice(self->terms, self->choice);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  g_signal_connect_object(session, "notify::answers-hidden", G_CALLBACK(on_hiding_changed), self,
                          G_CONNECT_SWAPPED);
}

static void dispose(GObject *object) {
  SarrusStrategyPage *self = SARRUS_STRATEGY_PAGE(object);
  self->session = NULL;
  g_clear_pointer(&self->runner, job_runner_free);
  g_clear_pointer(&self->finding, finding_free);
  G_OBJECT_CLASS(sarrus_strategy_page_parent_class)->dispose(object);
}

Trial sarrus_strategy_page_get_terms(SarrusStrategyPage *self) {
  Trial terms = sarrus_strategy_terms_get(self->terms);
  const Line *line = sarrus_session_get_line(self->session);
  /* Whoever asks may have heard of a new game before this page has. */
  if (!game_equal(terms.start->game, line->game))
    terms.start = line;
  return terms;
}

static void sarrus_strategy_page_class_init(SarrusStrategyPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("print-handbook", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_type_ensure(SARRUS_TYPE_PANES);
  g_type_ensure(SARRUS_TYPE_STRATEGY_TERMS);
  g_type_ensure(SARRUS_TYPE_STRATEGY_RESULT);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("strategy-page"));
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, panes);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, terms);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, result);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, stack);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, progress);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, refusal);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, progress_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, progress_text);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyPage, bar_text);
  gtk_widget_class_bind_template_callback(widget_class, on_terms_changed);
  gtk_widget_class_bind_template_callback(widget_class, take_stated_start);
  gtk_widget_class_bind_template_callback(widget_class, open_example);
  gtk_widget_class_bind_template_callback(widget_class, open_line);
  gtk_widget_class_bind_template_callback(widget_class, seek_next);
  gtk_widget_class_bind_template_callback(widget_class, test_opening);
  gtk_widget_class_bind_template_callback(widget_class, hide_bar);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i].name, NULL, activate);
}

static void sarrus_strategy_page_init(SarrusStrategyPage *self) {
  self->runner = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  /* Wherever the focus is: Test loses it as soon as it is pressed. */
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut(keys,
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("strategy.stop")));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}
