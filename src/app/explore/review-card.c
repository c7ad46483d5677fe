#include "app/explore/review-card.h"

#include "analysis/wording.h"
#include "app/model/game-review.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusReviewCard {
  AdwBin parent_instance;
  GtkLabel *summary;
  GtkBox *points;

  SarrusSession *session;
  SarrusGameReview *review;
  guint shown_revision;
};

G_DEFINE_FINAL_TYPE(SarrusReviewCard, sarrus_review_card, ADW_TYPE_BIN)

static void go_to_point(GtkWidget *widget, const char *action, GVariant *made) {
  SarrusReviewCard *self = SARRUS_REVIEW_CARD(widget);
  sarrus_session_go_to(self->session,
                       sarrus_game_review_find(self->review, g_variant_get_uint32(made)));
}

static void close_review(SarrusReviewCard *self) {
  sarrus_game_review_close(self->review);
}

static void add_point(SarrusReviewCard *self, const Node *node, const char *text) {
  GtkWidget *button = gtk_button_new_with_label(text);
  g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_focus_on_click(button, FALSE);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", node->depth);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "review.go");
  gtk_box_append(self->points, button);
}

static char *tell_winner(const Node *node, Winner winner) {
  return wording_verdict(node->position->game, result_from_winner(winner, REMOTENESS_NONE));
}

static void add_mistake(SarrusReviewCard *self, const Node *node) {
  const Ledger *ledger = analyst_ledger(sarrus_session_get_analyst(self->session));
  const Game *game = node->position->game;
  MoveResults results = review_results(ledger, node);
  g_autofree char *name = game_move_name(game, node->move, NOTATION_UNICODE);
  g_autofree char *text = g_strdup_printf("%u. %s?  %s → %s", node->depth, name,
                                          wording_winner_in(game, results.before.winner),
                                          wording_winner_in(game, results.after.winner));
  add_point(self, node, text);
}

static void add_settling(SarrusReviewCard *self, const Node *node, Winner winner) {
  g_autofree char *verdict = tell_winner(node, winner);
  g_autofree char *text = node->parent
                              ? g_strdup_printf(_("%s: proved from move %u"), verdict, node->depth)
                              : g_strdup_printf(_("%s: proved from the start"), verdict);
  add_point(self, node, text);
}

static char *summarise(const Review *review) {
  if (review->mistakes == 0)
    return g_strdup(review->unjudged ? _("No mistake is proved, but some moves are not judged")
                                     : _("No move changes the result"));
  g_autofree char *mistakes = g_strdup_printf(
      ngettext("%u move changes the result", "%u moves change the result", review->mistakes),
      review->mistakes);
  return review->unjudged ? g_strdup_printf(_("%s; some moves are not judged"), mistakes)
                          : g_steal_pointer(&mistakes);
}

static void fill(SarrusReviewCard *self) {
  const Review *review = sarrus_game_review_get(self->review);
  g_autofree char *summary = review ? summarise(review) : g_strdup(_("Working it out…"));
  self->shown_revision = sarrus_session_get_record(self->session)->revision;
  gtk_label_set_label(self->summary, summary);
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->points)));)
    gtk_box_remove(self->points, old);
  if (!review)
    return;
  for (guint i = 0; i < MIN(review->mistakes, REVIEW_MOST_LISTED); i++) {
    const Node *node = sarrus_game_review_find(self->review, review->listed[i]);
    if (node)
      add_mistake(self, node);
  }
  const Node *settled = sarrus_game_review_find(self->review, review->settled);
  if (settled && review->winner != RESULT_UNKNOWN.winner)
    add_settling(self, settled, review->winner);
}

static void show_if_wanted(SarrusReviewCard *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), !sarrus_session_hides_answers(self->session) &&
                                               (sarrus_game_review_is_running(self->review) ||
                                                sarrus_game_review_get(self->review)));
}

static void on_review(SarrusReviewCard *self) {
  fill(self);
  show_if_wanted(self);
  /* The panel is folded away. */
  if (sarrus_game_review_get(self->review) && !sarrus_session_hides_answers(self->session) &&
      !gtk_widget_get_mapped(GTK_WIDGET(self)))
    dialogs_toast(GTK_WIDGET(self), gtk_label_get_label(self->summary));
}

static void on_change(SarrusReviewCard *self, SessionChange change) {
  if (change == SESSION_POSITION &&
      sarrus_session_get_record(self->session)->revision != self->shown_revision)
    fill(self);
  show_if_wanted(self);
}

void sarrus_review_card_set_session(SarrusReviewCard *self, SarrusSession *session) {
  self->session = session;
  self->review = sarrus_game_review_of(session);
  g_signal_connect_object(self->review, "changed", G_CALLBACK(on_review), self, G_CONNECT_SWAPPED);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_review_card_class_init(SarrusReviewCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("review-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusReviewCard, summary);
  gtk_widget_class_bind_template_child(widget_class, SarrusReviewCard, points);
  gtk_widget_class_bind_template_callback(widget_class, close_review);
  gtk_widget_class_install_action(widget_class, "review.go", "u", go_to_point);
}

static void sarrus_review_card_init(SarrusReviewCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
