#include "app/strategy/strategy-result.h"

#include "analysis/sage/sage-wording.h"
#include "app/strategy/strategy-result-rows.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "base/count-text.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "figures/reply-map.h"

struct _SarrusStrategyResult {
  AdwBin parent;
  GtkScrolledWindow *scroller;
  GtkImage *symbol;
  GtkLabel *verdict, *note, *won, *drawn, *lost, *silent, *map_title, *more_faults, *more_entries,
      *guide;
  GtkWidget *buttons, *repair, *aided_repair, *next, *counts, *map_part, *fault_part, *entry_part;
  GtkWidget *other_player, *opening_part;
  GtkListBox *faults, *entries, *openings;
  SarrusSceneView *map;

  const Verification *verification;
  const Handbook *handbook;
};

G_DEFINE_FINAL_TYPE(SarrusStrategyResult, sarrus_strategy_result, ADW_TYPE_BIN)

static guint open_example_signal, open_line_signal, test_opening_signal;

static gboolean has_map(const SarrusStrategyResult *self) {
  return self->verification && verification_replies(self->verification);
}

static Scene *build_map(gpointer data, Rect view) {
  const SarrusStrategyResult *self = data;
  return has_map(self) ? reply_map_scene(self->verification, view.width) : scene_new(TYPEFACE_SANS);
}

static void open_reply(gpointer data, const Target *target) {
  SarrusStrategyResult *self = data;
  if (!target || !has_map(self))
    return;
  const Edge *reply = &verification_replies(self->verification)->edges[target->item];
  g_autoptr(Counterexample) example = verification_example_after(self->verification, reply);
  if (example) {
    g_signal_emit(self, open_example_signal, 0, example);
    return;
  }
  g_autoptr(Line) line = verification_line_to_replies(self->verification);
  line_play(line, reply->move);
  g_signal_emit(self, open_line_signal, 0, line);
}

static void open_fault(SarrusStrategyResult *self, GtkListBoxRow *row) {
  g_autoptr(Counterexample) example =
      verification_example_of(self->verification, result_row_subject(row));
  g_signal_emit(self, open_example_signal, 0, example);
}

static void open_entry(SarrusStrategyResult *self, GtkListBoxRow *row) {
  const HandbookEntry *entry = result_row_subject(row);
  g_autoptr(Line) line = handbook_entry_line(self->handbook, entry);
  line_play(line, entry->answer);
  g_signal_emit(self, open_line_signal, 0, line);
}

static void test_opening(SarrusStrategyResult *self, GtkListBoxRow *row) {
  g_signal_emit(self, test_opening_signal, 0, result_row_subject(row));
}

static void show_verdict(SarrusStrategyResult *self, const char *text, gboolean is_pending) {
  static const struct {
    const char *icon, *style;
  } looks[] = {[VERDICT_UNKNOWN] = {"dialog-information-symbolic", "dim-label"},
               [VERDICT_HOLDS] = {"object-select-symbolic", "success"},
               [VERDICT_FAILS] = {"dialog-warning-symbolic", "error"}};
  const Verification *verification = self->verification;
  Verdict verdict = verification && !is_pending ? verification->verdict : VERDICT_UNKNOWN;
  gtk_label_set_text(self->verdict, text ? text : _("This strategy is not tested yet."));
  gtk_image_set_from_icon_name(self->symbol, looks[verdict].icon);
  gtk_widget_set_css_classes(GTK_WIDGET(self->symbol),
                             (const char *[]){looks[verdict].style, NULL});
}

static void show_count(GtkLabel *label, mpz_srcptr count) {
  g_autofree char *text = count_text(count);
  gtk_label_set_text(label, text);
  gtk_widget_set_tooltip_text(GTK_WIDGET(label), text);
}

static void show_counts(SarrusStrategyResult *self) {
  show_count(self->won, verification_count(self->verification, ENDING_WON));
  show_count(self->drawn, verification_count(self->verification, ENDING_DRAWN));
  show_count(self->lost, verification_count(self->verification, ENDING_LOST));
  mpz_t silent;
  mpz_init_set_ui(silent, self->verification->graph->silent);
  show_count(self->silent, silent);
  mpz_clear(silent);
}

static void show_map_title(SarrusStrategyResult *self) {
  g_autoptr(Line) line = verification_line_to_replies(self->verification);
  if (!line->moves->len) {
    gtk_label_set_text(self->map_title, _("The Opponent’s First Moves"));
    return;
  }
  g_autofree char *move = game_move_name(line->game, line_last_move(line), NOTATION_UNICODE);
  g_autofree char *title = g_strdup_printf(_("The Opponent’s Replies to %s"), move);
  gtk_label_set_text(self->map_title, title);
}

static void show_guide(SarrusStrategyResult *self) {
  const Handbook *handbook = self->handbook;
  g_autofree char *text =
      handbook ? sage_handbook_guide(handbook, handbook->origin->game->entry->strategies) : NULL;
  gtk_label_set_text(self->guide, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(self->guide), text != NULL);
}

void sarrus_strategy_result_show(SarrusStrategyResult *self, ResultContents contents) {
  self->verification = contents.verification;
  self->handbook = contents.handbook;
  gboolean counted =
      self->verification && self->verification->graph->complete && !contents.is_pending;
  const Verification *judged = contents.is_pending ? NULL : self->verification;
  show_verdict(self, contents.verdict, contents.is_pending);
  show_guide(self);
  if (counted)
    show_counts(self);
  if (has_map(self))
    show_map_title(self);
  gtk_label_set_text(self->note, contents.note ? contents.note : "");
  gtk_widget_set_visible(GTK_WIDGET(self->note), contents.note != NULL);
  gtk_widget_set_visible(self->repair, contents.offers_repair);
  gtk_widget_set_visible(self->aided_repair, contents.offers_aided_repair);
  gtk_widget_set_visible(self->next, contents.offers_next);
  gtk_widget_set_visible(self->other_player, contents.offers_other_player);
  gtk_widget_set_visible(self->buttons, contents.offers_repair || contents.offers_next ||
                                            contents.offers_other_player);
  gtk_widget_set_visible(self->opening_part,
                         result_rows_list_openings(self->openings, contents.openings));
  gtk_widget_set_visible(self->counts, counted);
  gtk_widget_set_visible(self->map_part, has_map(self) && !contents.openings);
  gtk_widget_set_visible(self->fault_part,
                         result_rows_list_faults(self->faults, self->more_faults, judged));
  gtk_widget_set_visible(self->entry_part, result_rows_list_entries(
                                               self->entries, self->more_entries, self->handbook));
  sarrus_scene_view_refresh(self->map);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static guint new_signal(const char *name) {
  return g_signal_new(name, SARRUS_TYPE_STRATEGY_RESULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void sarrus_strategy_result_class_init(SarrusStrategyResultClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  open_example_signal = new_signal("open-example");
  open_line_signal = new_signal("open-line");
  test_opening_signal = new_signal("test-opening");
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("strategy-result"));
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, scroller);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, symbol);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, verdict);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, note);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, won);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, drawn);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, lost);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, silent);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, map_title);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, more_faults);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, more_entries);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, buttons);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, repair);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, aided_repair);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, guide);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, next);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, counts);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, map_part);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, fault_part);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, entry_part);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, faults);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, entries);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, map);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, other_player);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, opening_part);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyResult, openings);
  gtk_widget_class_bind_template_callback(widget_class, test_opening);
  gtk_widget_class_bind_template_callback(widget_class, open_fault);
  gtk_widget_class_bind_template_callback(widget_class, open_entry);
}

static void sarrus_strategy_result_init(SarrusStrategyResult *self) {
  static const SceneSource map = {SCENE_FLOW, build_map, open_reply};
  gtk_widget_init_template(GTK_WIDGET(self));
  sarrus_scene_view_set_source(self->map, &map, self);
  /* Two long labels side by side must not widen a narrow window. */
  for (GtkWidget *button = gtk_widget_get_first_child(self->buttons); button;
       button = gtk_widget_get_next_sibling(button))
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
}
