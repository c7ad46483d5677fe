#include "app/strategy/strategy-page-terms.h"

#include "analysis/wording.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "export/entry.h"

/* In so small a picture, smaller type is only specks. */
#define LEAST_PICTURE_TYPE 18.0

struct _SarrusStrategyTerms {
  AdwBin parent;
  GtkDropDown *rule, *side, *aim;
  GtkCheckButton *every, *best;
  GtkLabel *wording;
  GtkWidget *choices, *follow;
  SarrusSceneView *picture;

  SarrusStrategyChoice *choice;
  Handbook *adopted; /* the chosen one, whose terms were taken when it was chosen */
  Line *start;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(SarrusStrategyTerms, sarrus_strategy_terms, ADW_TYPE_BIN)

static guint changed_signal, start_signal;

static Scene *build_picture(gpointer data, Rect view) {
  const SarrusStrategyTerms *self = data;
  if (!self->start)
    return NULL;
  Board board = board_of(self->start);
  Scene *scene = board_scene(self->start->game->entry->figure, &board);
  scene_drop_small_type(scene, LEAST_PICTURE_TYPE);
  scene->frame = rect_inset(scene_ink(scene), -2);
  return scene;
}

/* A handbook's title or a player's name may be of any length, and must not widen the panel. */
static void set_up_option(SarrusStrategyTerms *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
}

static void set_up_side(SarrusStrategyTerms *self, GtkListItem *item) {
  set_up_option(self, item);
  gtk_label_set_max_width_chars(GTK_LABEL(gtk_list_item_get_child(item)), 12);
}

static void bind_option(SarrusStrategyTerms *self, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The list is left alone if it is right: this may run inside its own signal. */
static void fill_list(GtkDropDown *drop_down, const char *const *titles) {
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
  guint listed = g_list_model_get_n_items(G_LIST_MODEL(list)), same = 0;
  while (titles[same] && g_strcmp0(titles[same], gtk_string_list_get_string(list, same)) == 0)
    same++;
  if (titles[same] || same != listed)
    gtk_string_list_splice(list, 0, listed, titles);
}

static void list_options(SarrusStrategyTerms *self) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  const StrategyOption *option = NULL;
  for (guint i = 0; (option = sarrus_strategy_choice_option(self->choice, i)); i++)
    g_strv_builder_add(builder, option->title);
  g_auto(GStrv) titles = g_strv_builder_end(builder);
  fill_list(self->rule, (const char *const *)titles);
}

static void name_sides(SarrusStrategyTerms *self, const Game *game) {
  guint side = gtk_drop_down_get_selected(self->side);
  gboolean was_filling = self->filling;
  self->filling = TRUE;
  fill_list(self->side, (const char *const[]){wording_winner_in(game, WINNER_FIRST),
                                              wording_winner_in(game, WINNER_SECOND), NULL});
  gtk_drop_down_set_selected(self->side, side);
  self->filling = was_filling;
}

static void announce(SarrusStrategyTerms *self) {
  if (!self->filling)
    g_signal_emit(self, changed_signal, 0);
}

/* Returns the start that the handbook states, if it was not the chosen one before. */
static const Line *adopt(SarrusStrategyTerms *self, const Handbook *handbook) {
  if (handbook == self->adopted)
    return NULL;
  g_clear_pointer(&self->adopted, handbook_unref);
  if (!handbook)
    return NULL;
  self->adopted = handbook_ref(handbook);
  Trial trial = sarrus_strategy_terms_get(self);
  terms_apply(&handbook->terms, &trial);
  gtk_drop_down_set_selected(self->aim, trial.aim);
  gtk_check_button_set_active(trial.choices == CHOICES_BEST ? self->best : self->every, TRUE);
  return handbook->terms.start;
}

static void on_choice_changed(SarrusStrategyTerms *self) {
  const StrategyOption *option = sarrus_strategy_choice_get(self->choice);
  self->filling = TRUE;
  list_options(self);
  gtk_drop_down_set_selected(self->rule, sarrus_strategy_choice_get_index(self->choice));
  gtk_drop_down_set_selected(self->side, sarrus_strategy_choice_get_side(self->choice));
  const Line *start = adopt(self, option->handbook);
  self->filling = FALSE;
  gtk_label_set_text(self->wording, option->wording);
  /* The others never allow more than one move. */
  gtk_widget_set_visible(self->choices,
                         option->kind == FOLLOW_RULE || option->kind == FOLLOW_HANDBOOK);
  if (start)
    g_signal_emit(self, start_signal, 0, start);
  announce(self);
}

static void on_picked(SarrusStrategyTerms *self, GParamSpec *spec, GtkDropDown *list) {
  if (self->filling || !self->choice)
    return;
  if (list == self->rule)
    sarrus_strategy_choice_select(self->choice, gtk_drop_down_get_selected(list));
  else
    sarrus_strategy_choice_set_side(self->choice, (Player)gtk_drop_down_get_selected(list));
}

void sarrus_strategy_terms_set_choice(SarrusStrategyTerms *self, SarrusStrategyChoice *choice) {
  self->choice = choice;
  g_signal_connect_object(choice, "changed", G_CALLBACK(on_choice_changed), self,
                          G_CONNECT_SWAPPED);
  on_choice_changed(self);
}

void sarrus_strategy_terms_set_start(SarrusStrategyTerms *self, const Line *line) {
  g_clear_pointer(&self->start, line_free);
  self->start = line_copy(line);
  name_sides(self, line->game);
  sarrus_scene_view_refresh(self->picture);
}

void sarrus_strategy_terms_offer_board(SarrusStrategyTerms *self, gboolean offered) {
  gtk_widget_set_visible(self->follow, offered);
}

/* The lists of sides and aims in the template follow the order of their enums. */
Trial sarrus_strategy_terms_get(SarrusStrategyTerms *self) {
  return (Trial){.start = self->start,
                 .player = (Player)gtk_drop_down_get_selected(self->side),
                 .aim = (Aim)gtk_drop_down_get_selected(self->aim),
                 .choices = gtk_check_button_get_active(self->best) ? CHOICES_BEST : CHOICES_ALL};
}

static void dispose(GObject *object) {
  SarrusStrategyTerms *self = SARRUS_STRATEGY_TERMS(object);
  self->choice = NULL;
  g_clear_pointer(&self->adopted, handbook_unref);
  g_clear_pointer(&self->start, line_free);
  G_OBJECT_CLASS(sarrus_strategy_terms_parent_class)->dispose(object);
}

static void sarrus_strategy_terms_class_init(SarrusStrategyTermsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_STRATEGY_TERMS, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  start_signal = g_signal_new("start-stated", SARRUS_TYPE_STRATEGY_TERMS, G_SIGNAL_RUN_LAST, 0,
                              NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("strategy-terms"));
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, rule);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, side);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, aim);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, every);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, best);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, wording);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, choices);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, follow);
  gtk_widget_class_bind_template_child(widget_class, SarrusStrategyTerms, picture);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, set_up_option);
  gtk_widget_class_bind_template_callback(widget_class, set_up_side);
  gtk_widget_class_bind_template_callback(widget_class, bind_option);
  gtk_widget_class_bind_template_callback(widget_class, announce);
}

static void sarrus_strategy_terms_init(SarrusStrategyTerms *self) {
  static const SceneSource picture = {SCENE_FIT, build_picture};
  gtk_widget_init_template(GTK_WIDGET(self));
  sarrus_scene_view_set_source(self->picture, &picture, self);
}
