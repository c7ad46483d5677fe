#include "app/play/play-dialog.h"

#include "analysis/levels.h"
#include "analysis/sage/follower.h"
#include "app/model/play-match.h"
#include "app/model/strategy-choice.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/entry.h"

struct _SarrusPlayDialog {
  AdwWindow parent_instance;
  GtkToggleButton *first, *second, *from_here;
  GtkCheckButton *beginner, *perfect, *follower;
  AdwActionRow *beginner_row, *perfect_row, *follower_row;
  GtkWidget *start_choice, *play_button;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusPlayDialog, sarrus_play_dialog, ADW_TYPE_WINDOW)

/* One game is usually followed by another like it. */
static struct {
  Level level;
  Player person;
} last = {LEVEL_AMATEUR, PLAYER_FIRST};

static Opponent *follower_for(SarrusPlayDialog *self, Player side) {
  SarrusStrategyChoice *choice = sarrus_strategy_choice_of(self->session);
  return follower_new(sarrus_strategy_choice_new_strategy_for(choice, side), g_random_int());
}

/* Perfect play is a level already. */
static void offer_strategy(SarrusPlayDialog *self) {
  const StrategyOption *option =
      sarrus_strategy_choice_get(sarrus_strategy_choice_of(self->session));
  g_object_set(self->follower_row, "title", option->title, "subtitle", option->wording, "visible",
               option->kind != FOLLOW_PERFECT, NULL);
}

static void name_side(GtkToggleButton *button, const char *name) {
  if (!name)
    return;
  g_autofree char *label = g_strdup_printf(_("I am %s"), name);
  gtk_button_set_label(GTK_BUTTON(button), label);
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
}

/* In a game that the engine cannot solve, only a certificate makes a level perfect. */
static void word_levels(SarrusPlayDialog *self, const Game *game) {
  if (!game->entry->engine->is_open_ended)
    return;
  adw_action_row_set_subtitle(self->beginner_row, _("Makes sensible moves, but overlooks threats"));
  if (game->entry->certificates && game->entry->certificates->is_installed(game))
    adw_action_row_set_subtitle(self->perfect_row,
                                _("Always wins a game that it begins; otherwise plays a forced win "
                                  "whenever it proves one"));
  else
    g_object_set(self->perfect_row, "title", _("Master"), "subtitle",
                 _("Plays a forced win whenever it proves one"), NULL);
}

static void play(SarrusPlayDialog *self) {
  Player person = gtk_toggle_button_get_active(self->second) ? PLAYER_SECOND : PLAYER_FIRST;
  Level level = gtk_check_button_get_active(self->beginner)  ? LEVEL_BEGINNER
                : gtk_check_button_get_active(self->perfect) ? LEVEL_PERFECT
                                                             : LEVEL_AMATEUR;
  last.level = level;
  last.person = person;
  if (!gtk_toggle_button_get_active(self->from_here))
    sarrus_session_go_to(self->session, sarrus_session_get_record(self->session)->root);
  sarrus_match_start(sarrus_match_of(self->session), person,
                     gtk_check_button_get_active(self->follower)
                         ? follower_for(self, player_other(person))
                         : level_opponent_new(level, g_random_int()));
  gtk_window_destroy(GTK_WINDOW(self));
}

void sarrus_play_dialog_present(GtkWindow *parent, SarrusSession *session) {
  SarrusPlayDialog *self = g_object_new(SARRUS_TYPE_PLAY_DIALOG, "transient-for", parent, NULL);
  const Node *node = sarrus_session_get_node(session);
  gboolean midgame = node->parent && !node->is_void && !position_is_over(node->position);
  self->session = session;
  offer_strategy(self);
  word_levels(self, node->position->game);
  name_side(self->first, node->position->game->players[PLAYER_FIRST]);
  name_side(self->second, node->position->game->players[PLAYER_SECOND]);
  gtk_widget_set_visible(self->start_choice, midgame);
  if (midgame)
    gtk_toggle_button_set_active(self->from_here, TRUE);
  if ((midgame ? node->position->to_move : last.person) == PLAYER_SECOND)
    gtk_toggle_button_set_active(self->second, TRUE);
  if (last.level != LEVEL_AMATEUR)
    gtk_check_button_set_active(last.level == LEVEL_PERFECT ? self->perfect : self->beginner, TRUE);
  gtk_window_set_focus(GTK_WINDOW(self), self->play_button);
  gtk_window_present(GTK_WINDOW(self));
}

static void sarrus_play_dialog_class_init(SarrusPlayDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("play-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, first);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, second);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, from_here);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, beginner);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, perfect);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, follower);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, follower_row);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, beginner_row);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, perfect_row);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, start_choice);
  gtk_widget_class_bind_template_child(widget_class, SarrusPlayDialog, play_button);
  gtk_widget_class_bind_template_callback(widget_class, play);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_play_dialog_init(SarrusPlayDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
