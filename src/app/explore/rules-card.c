#include "app/explore/rules-card.h"

#include <string.h>

#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusRulesCard {
  AdwBin parent_instance;
  GtkLabel *brief;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusRulesCard, sarrus_rules_card, ADW_TYPE_BIN)

/* Later paragraphs of a built-in game's rules are remarks; a written game's are the rules proper.
 */
static void show_rules(SarrusRulesCard *self, const Game *game) {
  g_autofree char *rules = game_explain(game);
  char *remarks = game->rules->is_written ? NULL : strstr(rules, "\n\n");
  if (remarks)
    *remarks = '\0';
  gtk_label_set_text(self->brief, rules);
}

gboolean rules_card_is_due(SarrusSession *session) {
  const Node *root = sarrus_session_get_record(session)->root;
  return !root->first_child && sarrus_session_get_line(session)->setup->len == 0 &&
         !position_is_over(root->position);
}

char *rules_card_prompt(SarrusSession *session) {
  Board board = sarrus_session_get_board(session);
  const Game *game = board.line->game;
  gboolean has_cells = game->rules->list_pieces && !game->disguises;
  gboolean shows_win =
      board.solution && result_sign_for(board.solution->result, board.line->end->to_move) > 0;
  return g_strjoin(
      " ", has_cells ? _("Click a cell to begin.") : _("Click a move on the board to begin."),
      shows_win ? _("A winning move has a ✓.") : NULL, NULL);
}

static void on_change(SarrusRulesCard *self, SessionChange change) {
  if (change >= SESSION_RECORD)
    show_rules(self, sarrus_session_get_record(self->session)->game);
  gtk_widget_set_visible(GTK_WIDGET(self), rules_card_is_due(self->session));
}

void sarrus_rules_card_set_session(SarrusRulesCard *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_rules_card_class_init(SarrusRulesCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("rules-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesCard, brief);
}

static void sarrus_rules_card_init(SarrusRulesCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
