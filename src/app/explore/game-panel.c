#include "app/explore/game-panel.h"

#include "app/explore/comment-card.h"
#include "app/explore/record-view.h"
#include "app/explore/review-card.h"
#include "app/explore/rules-card.h"
#include "app/explore/wheel-steps.h"
#include "app/explore/why-card.h"
#include "app/model/settings.h"
#include "app/play/play-card.h"
#include "app/widgets/fitted-scroller.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "app/widgets/text-scale.h"
#include "base/i18n.h"
#include "figures/graph.h"

/* Each point is looked up at every redraw, so a longer game is graphed at every few moves. */
enum { MOST_GRAPHED_MOVES = 400 };
/* Heights of the panel: for the graph with its title, for the graph, and for the cards to stand
 * under the moves even where there is room beside them. */
enum { HEIGHT_FOR_ALL = 680, HEIGHT_FOR_GRAPH = 500, HEIGHT_FOR_ONE_COLUMN = 420 };
enum { WIDTH_FOR_TWO_COLUMNS = 440, MOVES_BEFORE_HINT_GOES = 3 };
#define CARDS_SHARE 0.48
#define LOW_CARDS_SHARE 0.42

struct _SarrusGamePanel {
  AdwBin parent_instance;
  SarrusRecordView *moves;
  SarrusSceneView *graph;
  GtkLabel *graph_title;
  GtkLabel *title, *players, *game_number;
  GtkWidget *hint, *graph_box, *games_bar, *body, *cards_bin, *tree_button;
  GtkScrolledWindow *cards_scroller;
  SarrusCommentCard *comment;
  SarrusPlayCard *play;
  SarrusReviewCard *review;
  SarrusRulesCard *rules;
  SarrusWhyCard *why;

  GtkMenuButton *edit_button;
  GMenuModel *edit_menu, *variation_items, *remark_items;
  SarrusSession *session;
  int width, height; /* as last allocated */
};

G_DEFINE_FINAL_TYPE(SarrusGamePanel, sarrus_game_panel, ADW_TYPE_BIN)

/* The moves of the line in view, as far as a problem that is still to be solved. */
static guint count_shown_moves(SarrusSession *session) {
  const GPtrArray *path = sarrus_session_get_path(session);
  guint shown = sarrus_session_get_node(session)->depth, kept = path->len;
  while (kept - shown > 1) {
    guint middle = shown + (kept - shown) / 2;
    if (sarrus_session_shows_node(session, path->pdata[middle]))
      shown = middle;
    else
      kept = middle;
  }
  return shown;
}

static Scene *build_graph(gpointer data, Rect view) {
  SarrusSession *session = SARRUS_GAME_PANEL(data)->session;
  if (sarrus_session_hides_answers(session))
    return NULL;
  const Ledger *ledger = analyst_ledger(sarrus_session_get_analyst(session));
  const GPtrArray *path = sarrus_session_get_path(session);
  const Node *current = sarrus_session_get_node(session);
  guint moves = count_shown_moves(session), count = MIN(moves, MOST_GRAPHED_MOVES) + 1;
  g_autofree Result *results = g_new(Result, count);
  Graph graph = {
      current->position->game, results, count, current->depth, sarrus_session_is_solving(session),
      .moves = moves};
  for (guint i = 0; i < count; i++) {
    const Node *node = path->pdata[graph_moves_at(&graph, i)];
    results[i] = node->is_void ? RESULT_UNKNOWN : ledger_result(ledger, node->position);
  }
  return graph_scene(&graph, MAX(view.width, 100), MAX(view.height, 40));
}

static void activate_point(gpointer data, const Target *target) {
  SarrusGamePanel *self = data;
  sarrus_session_go_to(self->session, sarrus_session_get_path(self->session)->pdata[target->item]);
}

static void show_heading(SarrusGamePanel *self, const Record *record) {
  /* GTK mismeasures a wrapped label that ends in a tab. */
  g_autofree char *title = g_strchomp(g_strdup(node_text(record->root, PROPERTY_TITLE)));
  const char *first = node_text(record->root, PROPERTY_FIRST_PLAYER);
  const char *second = node_text(record->root, PROPERTY_SECOND_PLAYER);
  g_autofree char *players =
      g_strdup_printf("%s — %s", *first ? first : "?", *second ? second : "?");
  gtk_label_set_label(self->title, *title ? title : _("Game"));
  gtk_label_set_label(self->graph_title,
                      record->game->has_margin ? _("Margin over the game") : _("Who is winning"));
  gtk_label_set_label(self->players, players);
  gtk_widget_set_visible(GTK_WIDGET(self->players), *first || *second);

  GPtrArray *records = sarrus_session_get_collection(self->session)->records;
  guint index = 0;
  g_ptr_array_find(records, record, &index);
  g_autofree char *number = g_strdup_printf(_("Game %u of %u"), index + 1, records->len);
  gtk_label_set_label(self->game_number, number);
  gtk_widget_set_visible(self->games_bar, records->len > 1);
}

static gboolean is_short_line(const Node *root, guint most_moves) {
  for (const Node *node = root; node; node = node->first_child)
    if (node_is_fork(node) || node->depth > most_moves)
      return FALSE;
  return TRUE;
}

static gboolean is_wide(int width) {
  return width >= WIDTH_FOR_TWO_COLUMNS * text_scale();
}

/* In a low panel the moves and the text need the room more than the hint and the graph do. */
static void fit_size(SarrusGamePanel *self) {
  int pixels = gtk_widget_get_height(GTK_WIDGET(self));
  double height = pixels > 0 ? pixels / text_scale() : HEIGHT_FOR_ALL;
  const Node *root = sarrus_session_get_record(self->session)->root;
  gboolean low = height < HEIGHT_FOR_ALL;
  gboolean crowded = height < HEIGHT_FOR_GRAPH || (low && node_values(root, PROPERTY_COMMENT));
  gboolean abreast =
      height < HEIGHT_FOR_ONE_COLUMN && is_wide(gtk_widget_get_width(GTK_WIDGET(self)));
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->body),
                                 abreast ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous(GTK_BOX(self->body), abreast);
  /* Until there is a move to list, the rules or a question have the room. */
  gboolean has_moves = count_shown_moves(self->session) > 0;
  gtk_widget_set_visible(GTK_WIDGET(self->moves), has_moves || !abreast);
  gtk_widget_set_vexpand(GTK_WIDGET(self->moves), has_moves);
  gtk_widget_set_vexpand(self->cards_bin, !has_moves);
  gtk_scrolled_window_set_max_content_height(
      self->cards_scroller, (int)((low ? LOW_CARDS_SHARE : CARDS_SHARE) * height * text_scale()));
  gtk_widget_set_visible(self->graph_box, root->first_child &&
                                              !sarrus_session_hides_answers(self->session) &&
                                              !crowded);
  gtk_widget_set_visible(GTK_WIDGET(self->graph_title), !low);
  gtk_widget_set_visible(self->hint, !low && root->first_child &&
                                         is_short_line(root, MOVES_BEFORE_HINT_GOES - 1));
}

static gboolean fit_in_next_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  if (SARRUS_GAME_PANEL(widget)->session)
    fit_size(SARRUS_GAME_PANEL(widget));
  return G_SOURCE_REMOVE;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int least_height(GtkWidget *widget, int width) {
  int least = 0;
  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  return least;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline) {
  gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation,
                     orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, natural, NULL,
                     NULL);
  /* A wide panel that is given less will put its cards beside the moves. */
  SarrusGamePanel *self = SARRUS_GAME_PANEL(widget);
  if (orientation == GTK_ORIENTATION_VERTICAL && is_wide(for_size) &&
      !gtk_box_get_homogeneous(GTK_BOX(self->body)))
    *least -= MIN(least_height(self->cards_bin, -1), least_height(GTK_WIDGET(self->moves), -1));
}

/* The fitting comes later, since widgets may not change while they are being placed. */
static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  SarrusGamePanel *self = SARRUS_GAME_PANEL(widget);
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
  gtk_widget_allocate(child, width, MAX(height, least_height(child, width)), -1, NULL);
  if (width != self->width || height != self->height)
    gtk_widget_add_tick_callback(widget, fit_in_next_frame, NULL, NULL);
  self->width = width;
  self->height = height;
}

/* An author's words come before the program's, but the offer to write some comes last. */
static void order_cards(SarrusGamePanel *self) {
  GtkWidget *comment = GTK_WIDGET(self->comment);
  gboolean is_written =
      node_values(sarrus_session_get_node(self->session), PROPERTY_COMMENT) != NULL;
  gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(comment)), comment,
                              is_written ? GTK_WIDGET(self->review) : GTK_WIDGET(self->why));
}

static void on_change(SarrusGamePanel *self, SessionChange change) {
  if (change >= SESSION_POSITION)
    order_cards(self);
  if (change >= SESSION_TEXT) {
    show_heading(self, sarrus_session_get_record(self->session));
    fit_size(self);
  }
  if (change >= SESSION_VALUES)
    sarrus_scene_view_refresh(self->graph);
}

void sarrus_game_panel_set_session(SarrusGamePanel *self, SarrusSession *session) {
  static const SceneSource graph = {SCENE_FIT, build_graph, activate_point};
  g_autoptr(GSettings) settings = settings_new();
  g_autoptr(GMenu) move_menu = g_menu_new();
  /* Remarks first, or the menu would open with the focus on Delete. */
  g_menu_append_section(move_menu, NULL, self->remark_items);
  g_menu_append(move_menu, _("Copy Moves up to _Here"), "win.copy-plain");
  g_menu_append_section(move_menu, NULL, self->variation_items);
  g_settings_bind(settings, "drawn-tree", self->tree_button, "active",
                  G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  sarrus_record_view_set_session(self->moves, session, G_MENU_MODEL(move_menu));
  sarrus_scene_view_set_source(self->graph, &graph, self);
  sarrus_comment_card_set_session(self->comment, session);
  sarrus_play_card_set_session(self->play, session);
  sarrus_review_card_set_session(self->review, session);
  sarrus_rules_card_set_session(self->rules, session);
  sarrus_why_card_set_session(self->why, session);
}

static void write_comment(GtkWidget *widget, const char *action, GVariant *parameter) {
  sarrus_comment_card_write(SARRUS_GAME_PANEL(widget)->comment);
}

static void add_comment_key(SarrusGamePanel *self) {
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut(keys,
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F2, 0),
                                                        gtk_named_action_new("game.comment")));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}

static void sarrus_game_panel_class_init(SarrusGamePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "game.comment", NULL, write_comment);
  g_type_ensure(SARRUS_TYPE_RECORD_VIEW);
  g_type_ensure(SARRUS_TYPE_REVIEW_CARD);
  g_type_ensure(SARRUS_TYPE_COMMENT_CARD);
  g_type_ensure(SARRUS_TYPE_PLAY_CARD);
  g_type_ensure(SARRUS_TYPE_RULES_CARD);
  g_type_ensure(SARRUS_TYPE_WHY_CARD);
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("game-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, edit_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, edit_menu);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, variation_items);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, remark_items);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, moves);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, tree_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, body);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, cards_scroller);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, review);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, graph);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, graph_title);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, hint);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, title);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, players);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, game_number);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, graph_box);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, games_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, cards_bin);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, comment);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, play);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, rules);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, why);
}

static void sarrus_game_panel_init(SarrusGamePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lazy_menu_attach(self->edit_button, self->edit_menu);
  fitted_scroller_install(self->cards_bin);
  gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                gtk_custom_layout_new(get_request_mode, measure, allocate));
  wheel_steps_attach(GTK_WIDGET(self->graph));
  add_comment_key(self);
}
