#include "app/explore/why-card.h"

#include "analysis/explanation.h"
#include "app/explore/playback.h"
#include "app/model/job.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/entry.h"

/* Stepping quickly through a game starts no search. */
enum { SETTLE_MILLISECONDS = 60 };

struct _SarrusWhyCard {
  AdwBin parent_instance;
  GtkExpander *expander;
  GtkLabel *question, *text, *sequel;
  GtkWidget *words, *show_button;

  SarrusSession *session;
  JobRunner *runner;
  Explanation *explanation; /* of the current node, or NULL */
};

G_DEFINE_FINAL_TYPE(SarrusWhyCard, sarrus_why_card, ADW_TYPE_BIN)

static gpointer explain(const Job *job) {
  g_autoptr(Line) before = line_prefix(job->line, job->line->moves->len - 1);
  return explain_move(job->engine, job->line->game->entry->idea, before->end,
                      line_last_move(job->line), job->question, job->monitor);
}

static Ledger *ledger_of(SarrusWhyCard *self) {
  return analyst_ledger(sarrus_session_get_analyst(self->session));
}

static void show_text(SarrusWhyCard *self, const Explanation *explanation) {
  g_autofree char *reason = g_strchomp(g_strndup(explanation->text, explanation->sequel_start));
  const char *sequel = explanation->text + explanation->sequel_start;
  gtk_label_set_label(self->text, reason);
  gtk_label_set_label(self->sequel, sequel);
  gtk_widget_set_visible(GTK_WIDGET(self->sequel), *sequel != '\0');
}

static void show_explanation(gpointer owner, gpointer answer) {
  SarrusWhyCard *self = owner;
  self->explanation = answer;
  gtk_label_set_label(self->question, self->explanation->question);
  show_text(self, self->explanation);
  gtk_widget_set_size_request(self->words, -1, -1);
  gtk_widget_remove_css_class(self->words, "dim-label");
  gtk_widget_set_sensitive(self->show_button, self->explanation->line->len > 0);
  review_note(ledger_of(self), sarrus_session_get_node(self->session), self->explanation->results);
  sarrus_session_show_values(self->session);
}

static void ask_about(SarrusWhyCard *self, const Node *node) {
  static const JobKind kind = {explain,
                               show_explanation,
                               (GDestroyNotify)explanation_free,
                               g_free,
                               BUDGET_QUESTION,
                               QUESTION_SECONDS,
                               SETTLE_MILLISECONDS};
  g_autofree char *name = game_move_name(node->position->game, node->move, NOTATION_UNICODE);
  g_autofree char *question = g_strdup_printf(_("Is %s good?"), name);
  /* The card keeps its height until the next text is there. */
  gtk_widget_set_size_request(self->words, -1, gtk_widget_get_height(self->words));
  gtk_widget_add_css_class(self->words, "dim-label");
  gtk_widget_set_visible(GTK_WIDGET(self->sequel), FALSE);
  gtk_label_set_label(self->question, question);
  gtk_label_set_label(self->text, _("Working it out…"));
  gtk_widget_set_sensitive(self->show_button, FALSE);
  g_clear_pointer(&self->explanation, explanation_free);
  MoveResults known = review_results(ledger_of(self), node);
  job_runner_start(self->runner, job_new_for_line(&kind, sarrus_session_get_line(self->session),
                                                  g_memdup2(&known, sizeof known)));
}

static gboolean is_news(const Game *game, Result result, Result told) {
  return result_is_known(result) > result_is_known(told) ||
         result_is_final(result, game) > result_is_final(told, game);
}

/* Whether the tree now shows a result that the words lack. */
static gboolean is_outdated(SarrusWhyCard *self, const Node *node) {
  MoveResults known = review_results(ledger_of(self), node), told = self->explanation->results;
  const Game *game = node->position->game;
  return is_news(game, known.before, told.before) || is_news(game, known.after, told.after);
}

static void on_change(SarrusWhyCard *self, SessionChange change) {
  const Node *node = sarrus_session_get_node(self->session);
  gboolean wanted = node->parent && sarrus_session_shows_values(self->session);
  if (change == SESSION_VALUES && self->explanation && is_outdated(self, node))
    ask_about(self, node);
  if (change < SESSION_POSITION && wanted == gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  job_runner_cancel(self->runner);
  g_clear_pointer(&self->explanation, explanation_free);
  gtk_widget_set_visible(GTK_WIDGET(self), wanted);
  gtk_label_set_label(self->question, "");
  gtk_label_set_label(self->text, "");
  if (!wanted)
    return;
  gtk_expander_set_expanded(self->expander, !node_values(node, PROPERTY_COMMENT));
  ask_about(self, node);
}

static void preview_reply(SarrusWhyCard *self) {
  const Explanation *explanation = self->explanation;
  if (explanation && explanation->line->len > 0 && !explanation->line_replaces_move)
    sarrus_session_preview(self->session, g_array_index(explanation->line, Move, 0));
}

static void end_preview(SarrusWhyCard *self) {
  if (self->explanation)
    sarrus_session_preview(self->session, MOVE_NONE);
}

static void play_line(SarrusWhyCard *self) {
  if (!self->explanation || self->explanation->line->len == 0)
    return;
  /* The first step discards the explanation. */
  g_autoptr(GArray) line = g_array_ref(self->explanation->line);
  if (self->explanation->line_replaces_move)
    sarrus_session_go_to(self->session, sarrus_session_get_node(self->session)->parent);
  const Node *start = sarrus_session_get_node(self->session);
  sarrus_session_play(self->session, &g_array_index(line, Move, 0), line->len);
  sarrus_session_go_to(self->session, node_child(start, g_array_index(line, Move, 0)));
  playback_start(GTK_WIDGET(self), self->session, start->depth + line->len);
}

void sarrus_why_card_set_session(SarrusWhyCard *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void dispose(GObject *object) {
  g_clear_pointer(&SARRUS_WHY_CARD(object)->runner, job_runner_free);
  g_clear_pointer(&SARRUS_WHY_CARD(object)->explanation, explanation_free);
  G_OBJECT_CLASS(sarrus_why_card_parent_class)->dispose(object);
}

static void sarrus_why_card_class_init(SarrusWhyCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("why-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusWhyCard, expander);
  gtk_widget_class_bind_template_child(widget_class, SarrusWhyCard, question);
  gtk_widget_class_bind_template_child(widget_class, SarrusWhyCard, text);
  gtk_widget_class_bind_template_child(widget_class, SarrusWhyCard, sequel);
  gtk_widget_class_bind_template_child(widget_class, SarrusWhyCard, words);
  gtk_widget_class_bind_template_child(widget_class, SarrusWhyCard, show_button);
  gtk_widget_class_bind_template_callback(widget_class, preview_reply);
  gtk_widget_class_bind_template_callback(widget_class, end_preview);
  gtk_widget_class_bind_template_callback(widget_class, play_line);
}

static void sarrus_why_card_init(SarrusWhyCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->runner = job_runner_new(self);
}
