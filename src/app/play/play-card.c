#include "app/play/play-card.h"

#include "app/model/play-match.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusPlayCard {
  AdwBin parent_instance;
  GtkLabel *heading, *note;
  GtkWidget *hint_button, *resume_button, *back_button, *again_button;
  GtkButton *answers_button;

  SarrusSession *session;
  SarrusMatch *match;
};

G_DEFINE_FINAL_TYPE(SarrusPlayCard, sarrus_play_card, ADW_TYPE_BIN)

static char *tell_result(Result result, Player person) {
  int sign = result_sign_for(result, person);
  if (sign == 0)
    return g_strdup(_("You drew"));
  if (result.has_margin)
    return g_strdup_printf(sign > 0 ? _("You won by %d") : _("You lost by %d"), ABS(result.margin));
  return g_strdup(sign > 0 ? _("You won") : _("You lost"));
}

static char *tell_turn(const MatchStatus *status, const Position *position) {
  if (status->phase == MATCH_PERSON_TO_MOVE)
    return g_strdup(_("Your move"));
  if (status->phase == MATCH_THINKING || status->phase == MATCH_PAUSED)
    return g_strdup(_("Computer’s move"));
  return tell_result(position_outcome(position), status->person);
}

static char *tell_review(MatchReview review) {
  g_autofree char *mistakes =
      g_strdup_printf(ngettext("%u of your moves changed the result.",
                               "%u of your moves changed the result.", review.mistakes),
                      review.mistakes);
  g_autofree char *unjudged =
      g_strdup_printf(ngettext("%u of your moves is not judged.",
                               "%u of your moves are not judged.", review.unjudged),
                      review.unjudged);
  if (review.mistakes > 0)
    return g_strjoin(" ", mistakes, review.unjudged > 0 ? unjudged : NULL, NULL);
  return g_strdup(review.unjudged > 0 ? unjudged : _("None of your moves changed the result."));
}

/* NULL if there is nothing to tell but the person's side. */
static const char *tell_news(const MatchStatus *status) {
  if (status->hint)
    return status->hint;
  if (status->phase == MATCH_THINKING)
    return _("Thinking…");
  if (status->phase == MATCH_PAUSED)
    return _("The game is paused.");
  if (status->phase == MATCH_REVIEWING)
    return _("Looking over your moves…");
  if (status->unadvised)
    return _("The strategy was silent, so the computer moved at random.");
  if (status->guessed)
    return _("The computer is not sure of its move.");
  return NULL;
}

static char *tell_state(const MatchStatus *status, const Game *game) {
  if (tell_news(status))
    return g_strdup(tell_news(status));
  if (game->players[status->person])
    return g_strdup_printf(_("You are %s."), game->players[status->person]);
  return g_strdup(status->person == PLAYER_FIRST ? _("You play first.") : _("You play second."));
}

static void show_status(SarrusPlayCard *self) {
  MatchStatus status = sarrus_match_get_status(self->match);
  gtk_widget_set_visible(GTK_WIDGET(self), status.phase != MATCH_OFF);
  if (status.phase == MATCH_OFF)
    return;
  gboolean ended = status.phase == MATCH_REVIEWING || status.phase == MATCH_OVER;
  g_autofree char *heading = tell_turn(&status, sarrus_session_get_line(self->session)->end);
  g_autofree char *note = status.phase == MATCH_OVER
                              ? tell_review(status.review)
                              : tell_state(&status, sarrus_session_get_line(self->session)->game);
  gtk_label_set_label(self->heading, heading);
  gtk_label_set_label(self->note, note);
  gtk_widget_set_visible(self->hint_button, !ended && status.phase != MATCH_PAUSED);
  gtk_widget_set_sensitive(self->hint_button, status.can_hint);
  gtk_widget_set_visible(self->resume_button, status.phase == MATCH_PAUSED);
  gtk_widget_set_visible(self->again_button, ended);
  gtk_widget_set_sensitive(self->back_button, status.can_take_back);
  gtk_widget_set_visible(GTK_WIDGET(self->answers_button), status.phase == MATCH_OVER);
  gtk_button_set_label(self->answers_button,
                       status.review.mistakes > 0 ? _("Show First Mistake") : _("Show Answers"));
}

static void hint(SarrusPlayCard *self) {
  sarrus_match_hint(self->match);
}

static void resume(SarrusPlayCard *self) {
  sarrus_match_resume(self->match);
}

static void take_back(SarrusPlayCard *self) {
  sarrus_match_take_back(self->match);
}

static void show_answers(SarrusPlayCard *self) {
  sarrus_match_show_answers(self->match);
}

static void play_again(SarrusPlayCard *self) {
  sarrus_match_play_again(self->match);
}

static void stop(SarrusPlayCard *self) {
  sarrus_match_stop(self->match);
}

void sarrus_play_card_set_session(SarrusPlayCard *self, SarrusSession *session) {
  self->session = session;
  self->match = sarrus_match_of(session);
  g_signal_connect_object(self->match, "changed", G_CALLBACK(show_status), self, G_CONNECT_SWAPPED);
  show_status(self);
}

static void sarrus_play_card_class_init(SarrusPlayCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("play-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, heading);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, note);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, hint_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, resume_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, back_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, answers_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayCard, again_button);
  gtk_widget_class_bind_template_callback(widget_class, play_again);
  gtk_widget_class_bind_template_callback(widget_class, hint);
  gtk_widget_class_bind_template_callback(widget_class, resume);
  gtk_widget_class_bind_template_callback(widget_class, take_back);
  gtk_widget_class_bind_template_callback(widget_class, show_answers);
  gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void sarrus_play_card_init(SarrusPlayCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
