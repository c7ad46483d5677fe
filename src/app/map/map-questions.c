#include "app/map/map-questions.h"

#include "analysis/sage/follower.h"
#include "app/map/chooser.h"
#include "app/map/map-inquiry.h"
#include "app/model/job.h"
#include "app/model/play-match.h"
#include "app/model/strategy-choice.h"
#include "app/model/workspace.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/entry.h"

enum { MOST_LISTED = 24, TYPING_PAUSE_MS = 250 };

struct _SarrusMapQuestions {
  AdwBin parent_instance;
  GtkDropDown *kind; /* in the order of QuestionKind */
  GtkSpinButton *turn;
  GtkEntry *claim;
  GtkLabel *subject, *premise, *count, *found, *verdict, *grounds, *pattern;
  GtkWidget *turn_row, *stop_find, *stop_guess, *uses, *pattern_box;

  SarrusMapSheet *sheet;
  Chart *chart; /* or NULL */
  JobRunner *finder, *tester, *spotter;
};

G_DEFINE_FINAL_TYPE(SarrusMapQuestions, sarrus_map_questions, ADW_TYPE_BIN)

static gpointer inquire(const Job *job) {
  map_inquiry_answer(job->question, job->monitor);
  return map_inquiry_ref(job->question);
}

static void ask(SarrusMapQuestions *self, JobRunner *runner, const JobKind *kind,
                MapQuestion question) {
  job_runner_start(runner, job_new(kind, NULL, map_inquiry_new(self->chart, question)));
}

static void write_line(GtkLabel *label, const char *text) {
  gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

static char *unknown_text(guint unknown) {
  return g_strdup_printf(
      ngettext("%u position is not proved.", "%u positions are not proved.", unknown), unknown);
}

/* While some starts are not proved, the least and the greatest are not known either. */
static char *found_text(const MapInquiry *inquiry) {
  const Lesson *lesson = &inquiry->chart->lesson;
  const MapAnswers *answers = inquiry->answers;
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(answers->count, MOST_LISTED); i++) {
    g_autofree char *name =
        lesson_start_name(lesson, (guint)g_array_index(answers->found, guint64, i));
    const char *separator = lesson->axes == 1 ? ", " : "  ";
    g_string_append_printf(text, "%s%s", i ? separator : "",
                           i && lesson->axes == 1 ? strchr(name, '=') + strlen("=\u00a0") : name);
  }
  g_string_append(text, answers->count > MOST_LISTED ? " …" : "");
  g_autofree char *unknown = unknown_text((guint)answers->unknown);
  if (answers->unknown > 0)
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", unknown);
  for (guint i = 1; i <= lesson->axes && answers->count > 1 && answers->unknown == 0; i++) {
    guint range = lesson->range_count - i;
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("%s: least %lld, greatest %lld"), lesson->ranges[range].name,
                           (long long)inquiry->least[range], (long long)inquiry->greatest[range]);
  }
  return g_string_free(text, FALSE);
}

static void on_found(gpointer questions, gpointer answer) {
  SarrusMapQuestions *self = questions;
  g_autoptr(MapInquiry) inquiry = answer;
  const MapAnswers *answers = inquiry->answers;
  guint count = (guint)answers->count;
  g_autofree char *found = found_text(inquiry);
  g_autofree char *total = g_strdup_printf(
      answers->unknown ? ngettext("At least %u position", "At least %u positions", count)
                       : ngettext("%u position on this map", "%u positions on this map", count),
      count);
  gtk_widget_set_visible(self->stop_find, FALSE);
  sarrus_map_sheet_mark_found(self->sheet, count > 0 ? inquiry->found : NULL,
                              inquiry->question.kind < QUESTION_WINS_ON);
  write_line(self->count, inquiry->error ? "" : total);
  write_line(self->found, inquiry->error ? inquiry->error->message : found);
}

static void show_finding(gpointer questions, Progress progress) {
  SarrusMapQuestions *self = questions;
  g_autofree char *text = progress_text(progress);
  sarrus_map_sheet_mark_found(self->sheet, NULL, FALSE);
  write_line(self->count, "");
  write_line(self->found, text);
  gtk_widget_set_visible(self->stop_find, TRUE);
}

static gboolean may_work(SarrusMapQuestions *self) {
  return self->chart && gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void find(SarrusMapQuestions *self) {
  static const JobKind kind = {inquire,
                               on_found,
                               (GDestroyNotify)map_inquiry_unref,
                               (GDestroyNotify)map_inquiry_unref,
                               .show_progress = show_finding,
                               .interval = PROGRESS_INTERVAL_MS};
  if (!may_work(self))
    return;
  MapQuestion question = {QUESTION_WINS + gtk_drop_down_get_selected(self->kind),
                          gtk_spin_button_get_value_as_int(self->turn)};
  gtk_widget_set_visible(self->turn_row, question.kind >= QUESTION_WINS_ON);
  ask(self, self->finder, &kind, question);
}

static void show_verdict(SarrusMapQuestions *self, const char *verdict, const char *style,
                         const char *grounds) {
  sarrus_map_sheet_mark_failure(self->sheet, LESSON_NO_START);
  write_line(self->verdict, verdict);
  write_line(self->grounds, grounds);
  gtk_widget_set_css_classes(GTK_WIDGET(self->verdict), (const char *[]){"heading", style, NULL});
  gtk_widget_set_visible(self->stop_guess, FALSE);
  gtk_widget_set_visible(self->uses, FALSE);
}

static void show_failure(SarrusMapQuestions *self, const MapInquiry *inquiry) {
  const Lesson *lesson = &inquiry->chart->lesson;
  guint start = (guint)inquiry->answers->first_refusal;
  g_autofree char *name = lesson_start_name(lesson, start);
  g_autofree char *truth = lesson_verdict(lesson, start);
  g_autofree char *verdict = g_strdup_printf(
      inquiry->answers->has_gap ? _("It fails at %s.") : _("It fails first at %s."), name);
  g_autofree char *grounds = g_strdup_printf(_("In fact %s. %s"), truth, inquiry->reason->text);
  gboolean is_labelled = lesson->labels[start].winner != WINNER_UNKNOWN;
  show_verdict(self, verdict, "error", is_labelled ? grounds : "");
  sarrus_map_sheet_mark_failure(self->sheet, (int)start);
}

static void show_success(SarrusMapQuestions *self) {
  show_verdict(self, _("It holds on this map."), "success",
               _("That is no proof for the positions beyond it."));
  gtk_widget_set_visible(self->uses, self->chart->game->entry->editor &&
                                         !lesson_stands_apart(&self->chart->lesson));
}

static void on_tested(gpointer questions, gpointer answer) {
  SarrusMapQuestions *self = questions;
  g_autoptr(MapInquiry) inquiry = answer;
  const MapAnswers *answers = inquiry->answers;
  g_autofree char *unknown = unknown_text((guint)answers->unknown);
  if (inquiry->error)
    show_verdict(self, "", NULL, inquiry->error->message);
  else if (answers->has_refusal)
    show_failure(self, inquiry);
  else if (answers->unknown > 0)
    show_verdict(self, _("Not refuted so far"), NULL, unknown);
  else if (answers->count == 0)
    show_verdict(self, "", NULL, _("The game is over in every position of this map."));
  else
    show_success(self);
}

static void show_testing(gpointer questions, Progress progress) {
  g_autofree char *text = progress_text(progress);
  show_verdict(questions, "", NULL, text);
  gtk_widget_set_visible(SARRUS_MAP_QUESTIONS(questions)->stop_guess, TRUE);
}

static void test_guess(SarrusMapQuestions *self) {
  static const JobKind kind = {inquire,
                               on_tested,
                               (GDestroyNotify)map_inquiry_unref,
                               (GDestroyNotify)map_inquiry_unref,
                               .delay = TYPING_PAUSE_MS,
                               .show_progress = show_testing,
                               .interval = TYPING_PAUSE_MS + PROGRESS_INTERVAL_MS};
  if (!may_work(self))
    return;
  const char *claim = gtk_editable_get_text(GTK_EDITABLE(self->claim));
  job_runner_cancel(self->tester);
  show_verdict(self, "", NULL, "");
  if (*claim)
    ask(self, self->tester, &kind, (MapQuestion){QUESTION_CLAIM, .claim = claim});
}

/* The guess takes the side that wins from the board, where the map tells which that is. */
static Player side_of_guess(SarrusMapQuestions *self, const Position *position) {
  int start = lesson_locate(&self->chart->lesson, position);
  gboolean loses = start != LESSON_NO_START && self->chart->labels[start].winner == WINNER_SECOND;
  return loses ? player_other(position->to_move) : position->to_move;
}

static void use_guess(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusMapQuestions *self = SARRUS_MAP_QUESTIONS(widget);
  const Workspace *workspace = workspace_of(GTK_WINDOW(gtk_widget_get_root(widget)));
  SarrusStrategyChoice *choice = sarrus_strategy_choice_of(workspace->session);
  const char *claim = gtk_editable_get_text(GTK_EDITABLE(self->claim));
  g_autoptr(GError) error = NULL;
  if (!sarrus_strategy_choice_set_guess(choice, claim, &error)) {
    dialogs_toast(widget, error->message);
    return;
  }
  sarrus_session_go_to(workspace->session, sarrus_session_get_record(workspace->session)->root);
  Player side = side_of_guess(self, sarrus_session_get_line(workspace->session)->end);
  sarrus_strategy_choice_set_side(choice, side);
  if (g_str_equal(action, "guess.play")) {
    gtk_widget_activate_action(widget, "win.explore", NULL);
    sarrus_match_start(sarrus_match_of(workspace->session), player_other(side),
                       follower_new(sarrus_strategy_choice_new_strategy(choice), g_random_int()));
    return;
  }
  gtk_widget_activate_action(widget, "win.strategy", NULL);
  GtkWidget *slot = adw_view_stack_get_visible_child(ADW_VIEW_STACK(workspace->pages));
  gtk_widget_activate_action(adw_bin_get_child(ADW_BIN(slot)), "strategy.test", NULL);
}

static gpointer find_pattern(const Job *job) {
  return chart_pattern(job->question, job->monitor);
}

static void on_pattern(gpointer questions, gpointer answer) {
  SarrusMapQuestions *self = questions;
  g_autoptr(Pattern) pattern = answer;
  gtk_label_set_text(self->pattern, pattern ? pattern->text : "");
  gtk_widget_set_visible(self->pattern_box, pattern != NULL);
}

static void ask_all(SarrusMapQuestions *self) {
  static const JobKind kind = {find_pattern, on_pattern, (GDestroyNotify)pattern_free,
                               (GDestroyNotify)chart_unref};
  on_pattern(self, NULL);
  find(self);
  test_guess(self);
  if (may_work(self) && self->chart->unknown == 0)
    job_runner_start(self->spotter, job_new(&kind, NULL, chart_ref(self->chart)));
  else
    job_runner_cancel(self->spotter);
}

static void stop(SarrusMapQuestions *self, GtkWidget *button) {
  job_runner_stop(button == self->stop_find ? self->finder : self->tester);
}

static void name_mover(SarrusMapQuestions *self, const char *mover) {
  g_autofree char *subject = mover ? g_strdup_printf(_("%s, moving first,"), mover) : NULL;
  g_autofree char *premise =
      mover ? g_strdup_printf(_("%s, moving first, loses exactly when"), mover) : NULL;
  gtk_label_set_text(self->subject, subject ? subject : _("the player to move"));
  gtk_label_set_text(self->premise, premise ? premise : _("The player to move loses exactly when"));
}

void sarrus_map_questions_set_sheet(SarrusMapQuestions *self, SarrusMapSheet *sheet) {
  self->sheet = sheet;
}

void sarrus_map_questions_set_chart(SarrusMapQuestions *self, const Chart *chart) {
  g_clear_pointer(&self->chart, chart_unref);
  self->chart = chart_ref(chart);
  const MapRange *across = &chart->ranges[chart->lesson.range_count - 1];
  g_autofree char *example = chart->lesson.axes == 1
                                 ? g_strdup_printf("%s %% 7 = 0", across->name)
                                 : g_strdup_printf("%s = 2 * %s", across->name, across[-1].name);
  name_mover(self, chart_mover(chart));
  gtk_entry_set_placeholder_text(self->claim, example);
  ask_all(self);
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(sarrus_map_questions_parent_class)->map(widget);
  ask_all(SARRUS_MAP_QUESTIONS(widget));
}

static void unmap(GtkWidget *widget) {
  SarrusMapQuestions *self = SARRUS_MAP_QUESTIONS(widget);
  if (self->finder) {
    job_runner_cancel(self->finder);
    job_runner_cancel(self->spotter);
    job_runner_cancel(self->tester);
  }
  GTK_WIDGET_CLASS(sarrus_map_questions_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  SarrusMapQuestions *self = SARRUS_MAP_QUESTIONS(object);
  g_clear_pointer(&self->finder, job_runner_free);
  g_clear_pointer(&self->spotter, job_runner_free);
  g_clear_pointer(&self->tester, job_runner_free);
  g_clear_pointer(&self->chart, chart_unref);
  G_OBJECT_CLASS(sarrus_map_questions_parent_class)->dispose(object);
}

static void sarrus_map_questions_class_init(SarrusMapQuestionsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("map-questions"));
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, kind);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, turn);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, claim);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, subject);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, premise);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, count);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, found);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, verdict);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, grounds);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, turn_row);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, stop_find);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, stop_guess);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, uses);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, pattern);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapQuestions, pattern_box);
  gtk_widget_class_bind_template_callback(widget_class, find);
  gtk_widget_class_bind_template_callback(widget_class, test_guess);
  gtk_widget_class_bind_template_callback(widget_class, stop);
  gtk_widget_class_install_action(widget_class, "guess.play", NULL, use_guess);
  gtk_widget_class_install_action(widget_class, "guess.test", NULL, use_guess);
}

static void sarrus_map_questions_init(SarrusMapQuestions *self) {
  self->finder = job_runner_new(self);
  self->spotter = job_runner_new(self);
  self->tester = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  name_mover(self, NULL);
  g_autoptr(GtkStringList) kinds = gtk_string_list_new((const char *const[]){
      C_("the player to move", "wins"), C_("the player to move", "loses"),
      C_("the player to move", "draws"), C_("the player to move", "wins on move…"),
      C_("the player to move", "loses on move…"), C_("the player to move", "can lose on move…"),
      NULL});
  gtk_drop_down_set_model(self->kind, G_LIST_MODEL(kinds));
  chooser_let_shrink(self->kind);
  gtk_drop_down_set_selected(self->kind, QUESTION_LOSES - QUESTION_WINS);
}
