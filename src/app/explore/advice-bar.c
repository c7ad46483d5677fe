#include "app/explore/advice-bar.h"

#include "app/model/strategy-choice.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/entry.h"

struct _SarrusAdviceBar {
  AdwBin parent_instance;
  GtkLabel *title, *text;
  GtkSwitch *toggle;

  SarrusSession *session;
  SarrusStrategyChoice *choice;
  /* For each side. Reading a large move tree is too slow to repeat at every step. */
  Handbook *handbooks[2];
  guint revision;
};

G_DEFINE_FINAL_TYPE(SarrusAdviceBar, sarrus_advice_bar, ADW_TYPE_BIN)

static void forget_handbooks(SarrusAdviceBar *self) {
  g_clear_pointer(&self->handbooks[PLAYER_FIRST], handbook_unref);
  g_clear_pointer(&self->handbooks[PLAYER_SECOND], handbook_unref);
}

static Advice *take_advice(SarrusAdviceBar *self) {
  const Solution *solution = sarrus_session_get_board(self->session).solution;
  if (!gtk_switch_get_active(self->toggle) || !solution || position_is_over(solution->position))
    return NULL;
  const Record *record = sarrus_session_get_record(self->session);
  Player side = solution->position->to_move;
  if (self->revision != record->revision)
    forget_handbooks(self);
  self->revision = record->revision;
  if (!self->handbooks[side])
    self->handbooks[side] = sarrus_strategy_choice_dup_handbook_for(self->choice, side);
  return advice_new(self->handbooks[side], record->game->entry->strategies, solution);
}

static void show_advice(SarrusAdviceBar *self) {
  const StrategyOption *option = sarrus_strategy_choice_get(self->choice);
  g_autofree char *title = gtk_switch_get_active(self->toggle)
                               ? g_strdup_printf(_("◆ marks the moves of “%s”"), option->title)
                               : g_strdup(_("Show a strategy’s advice"));
  gtk_label_set_label(self->title, title);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), option->wording);
  Advice *advice = take_advice(self);
  gboolean has_flags = advice && g_hash_table_size(advice->moves) > 0;
  g_autofree char *text = g_strconcat(has_flags ? "◆ " : "", advice ? advice->text : "", NULL);
  gtk_label_set_label(self->text, text);
  gtk_widget_set_visible(GTK_WIDGET(self->text), advice != NULL);
  sarrus_session_set_advice(self->session, advice);
}

static void on_change(SarrusAdviceBar *self, SessionChange change) {
  if (change >= SESSION_RECORD)
    forget_handbooks(self);
  if (change >= SESSION_VALUES)
    show_advice(self);
}

static void start_afresh(SarrusAdviceBar *self) {
  forget_handbooks(self);
  show_advice(self);
}

void sarrus_advice_bar_set_session(SarrusAdviceBar *self, SarrusSession *session) {
  self->session = session;
  self->choice = sarrus_strategy_choice_of(session);
  g_signal_connect_object(self->choice, "changed", G_CALLBACK(start_afresh), self,
                          G_CONNECT_SWAPPED);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void finalize(GObject *object) {
  forget_handbooks(SARRUS_ADVICE_BAR(object));
  G_OBJECT_CLASS(sarrus_advice_bar_parent_class)->finalize(object);
}

static void sarrus_advice_bar_class_init(SarrusAdviceBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("advice-bar"));
  gtk_widget_class_bind_template_child(widget_class, SarrusAdviceBar, title);
  gtk_widget_class_bind_template_child(widget_class, SarrusAdviceBar, text);
  gtk_widget_class_bind_template_child(widget_class, SarrusAdviceBar, toggle);
  gtk_widget_class_bind_template_callback(widget_class, start_afresh);
}

static void sarrus_advice_bar_init(SarrusAdviceBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
