#include "app/explore/rules-card.h"

#include <string.h>

#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusRulesCard {
  AdwBin parent_instance;
  GtkLabel *brief, *prompt, *whole;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusRulesCard, sarrus_rules_card, ADW_TYPE_BIN)

/* Later paragraphs of a built-in game's rules are remarks; a written game's are the rules proper.
 */
static void show_rules(SarrusRulesCard *self, const Game *game) {
  g_autofree char *rules = game_explain(game);
  gtk_label_set_text(self->whole, rules);
  char *remarks = game->rules->is_written ? NULL : strstr(rules, "\n\n");
  if (remarks)
    *remarks = '\0';
  g_autoptr(GString) brief = g_string_new(rules);
  g_string_replace(brief, "\n\n", " ", 0);
  gtk_label_set_text(self->brief, g_strdelimit(brief->str, "\n", ' '));
}

static void show_prompt(SarrusRulesCard *self, const Game *game) {
  gboolean has_cells = game->rules->list_pieces && !game->disguises;
  g_autofree char *prompt = g_strjoin(
      " ", has_cells ? _("Click a cell to begin.") : _("Click a move on the board to begin."),
      sarrus_session_shows_values(self->session) ? _("A winning move has a ✓.") : NULL, NULL);
  gtk_label_set_text(self->prompt, prompt);
}

static void on_change(SarrusRulesCard *self, SessionChange change) {
  const Record *record = sarrus_session_get_record(self->session);
  if (change >= SESSION_RECORD)
    show_rules(self, record->game);
  if (change >= SESSION_VALUES)
    show_prompt(self, record->game);
  gtk_widget_set_visible(GTK_WIDGET(self),
                         !record->root->first_child &&
                             sarrus_session_get_line(self->session)->setup->len == 0 &&
                             !position_is_over(record->root->position));
}

void sarrus_rules_card_set_session(SarrusRulesCard *self, SarrusSession *session, GtkLabel *whole) {
  self->session = session;
  self->whole = whole;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_rules_card_class_init(SarrusRulesCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("rules-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesCard, brief);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesCard, prompt);
}

static void sarrus_rules_card_init(SarrusRulesCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
