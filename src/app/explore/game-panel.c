#include "app/explore/game-panel.h"

#include "app/explore/comment-card.h"
#include "app/explore/why-card.h"
#include "app/play/play-card.h"
#include "app/widgets/fitted-scroller.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "app/widgets/text-scale.h"
#include "base/i18n.h"
#include "figures/graph.h"
#include "figures/move-tree.h"

/* Each move is looked up at every redraw, so a longer game is graphed around the current move. */
enum { MOST_GRAPHED_MOVES = 512, GRAPH_STRIDE = MOST_GRAPHED_MOVES / 3 };
enum { LEAST_HEIGHT_FOR_ALL = 680 };
/* A few milliseconds' worth. In a larger tree the twins are marked some frames later. */
enum { TWIN_SEARCH_NODES = 1000 };

struct _SarrusGamePanel {
  AdwBin parent_instance;
  SarrusSceneView *tree, *graph;
  GtkLabel *graph_title;
  GtkLabel *title, *players, *game_number;
  GtkWidget *hint, *graph_box, *games_bar, *cards_bin;
  SarrusCommentCard *comment;
  SarrusPlayCard *play;
  SarrusWhyCard *why;

  GtkMenuButton *edit_button;
  GMenuModel *edit_menu;
  SarrusSession *session;
  TreeLayout *layout;
  Twins *twins;
  guint laid_out_revision, twin_search;
};

G_DEFINE_FINAL_TYPE(SarrusGamePanel, sarrus_game_panel, ADW_TYPE_BIN)

static MoveTree tree_of(SarrusGamePanel *self) {
  const Ledger *ledger = analyst_ledger(sarrus_session_get_analyst(self->session));
  return (MoveTree){self->layout, sarrus_session_hides_answers(self->session) ? NULL : ledger,
                    sarrus_session_get_node(self->session),
                    sarrus_session_is_solving(self->session), self->twins};
}

static Scene *build_tree(gpointer data, Rect view) {
  MoveTree tree = tree_of(data);
  return move_tree_scene(&tree, view);
}

static void activate_node(gpointer data, const Target *target) {
  SarrusGamePanel *self = data;
  const Node *node = self->layout->slots[target->item].node;
  sarrus_session_go_to(self->session,
                       target->move == TREE_TWIN ? twins_next(self->twins, node) : node);
}

/* A node that follows the current one is a legal move, and is shown on the board like any other. */
static void point_at_node(gpointer data, const Target *target) {
  SarrusGamePanel *self = data;
  const Node *node = target ? self->layout->slots[target->item].node : NULL;
  gboolean follows = node && node->parent == sarrus_session_get_node(self->session);
  sarrus_session_preview(self->session, follows ? node->move : MOVE_NONE);
}

static Scene *build_graph(gpointer data, Rect view) {
  SarrusGamePanel *self = data;
  MoveTree tree = tree_of(self);
  if (!tree.ledger)
    return NULL;
  const GPtrArray *path = sarrus_session_get_path(self->session);
  guint count = MIN(path->len, MOST_GRAPHED_MOVES + 1);
  /* The stretch moves in strides, since all its points are then named anew to the screen reader. */
  guint strides = MAX(tree.current->depth / GRAPH_STRIDE, 1) - 1;
  guint first = MIN(strides * GRAPH_STRIDE, path->len - count);
  g_autofree Result *results = g_new(Result, count);
  for (guint i = 0; i < count; i++) {
    const Node *node = path->pdata[first + i];
    results[i] = node->is_void ? RESULT_UNKNOWN : ledger_result(tree.ledger, node->position);
  }
  Graph graph = {tree.current->position->game,          results,      count,
                 tree.current->depth - first,           tree.solving, .skipped = first,
                 .following = path->len - first - count};
  return graph_scene(&graph, MAX(view.width, 100), MAX(view.height, 40));
}

static void activate_point(gpointer data, const Target *target) {
  SarrusGamePanel *self = data;
  sarrus_session_go_to(self->session, sarrus_session_get_path(self->session)->pdata[target->item]);
}

static gboolean search_twins(gpointer data) {
  SarrusGamePanel *self = data;
  if (twins_search(self->twins, TWIN_SEARCH_NODES))
    return G_SOURCE_CONTINUE;
  self->twin_search = 0;
  sarrus_scene_view_refresh(self->tree);
  return G_SOURCE_REMOVE;
}

static void lay_out(SarrusGamePanel *self, const Record *record) {
  g_clear_pointer(&self->layout, tree_layout_free);
  g_clear_pointer(&self->twins, twins_free);
  self->layout = tree_layout_new(record);
  self->twins = twins_new(record);
  if (twins_search(self->twins, TWIN_SEARCH_NODES) && !self->twin_search)
    self->twin_search = g_idle_add(search_twins, self);
  self->laid_out_revision = record->revision;
  gtk_label_set_label(self->graph_title,
                      record->game->has_margin ? _("Margin over the game") : _("Who is winning"));
}

static void show_heading(SarrusGamePanel *self, const Record *record) {
  const char *title = node_text(record->root, PROPERTY_TITLE);
  const char *first = node_text(record->root, PROPERTY_FIRST_PLAYER);
  const char *second = node_text(record->root, PROPERTY_SECOND_PLAYER);
  g_autofree char *players =
      g_strdup_printf("%s — %s", *first ? first : "?", *second ? second : "?");
  gtk_label_set_label(self->title, *title ? title : _("Game"));
  gtk_label_set_label(self->players, players);
  gtk_widget_set_visible(GTK_WIDGET(self->players), *first || *second);

  GPtrArray *records = sarrus_session_get_collection(self->session)->records;
  guint index = 0;
  g_ptr_array_find(records, record, &index);
  g_autofree char *number = g_strdup_printf(_("Game %u of %u"), index + 1, records->len);
  gtk_label_set_label(self->game_number, number);
  gtk_widget_set_visible(self->games_bar, records->len > 1);
}

/* In a low window the tree and the text need the room more than the hint and the graph do. */
static void fit_height(SarrusGamePanel *self) {
  int height = gtk_widget_get_height(GTK_WIDGET(self));
  gboolean low = height > 0 && height < LEAST_HEIGHT_FOR_ALL * text_scale();
  gboolean crowded =
      low && node_values(sarrus_session_get_record(self->session)->root, PROPERTY_COMMENT);
  gtk_widget_set_visible(self->graph_box, !sarrus_session_hides_answers(self->session) && !crowded);
  gtk_widget_set_visible(self->hint,
                         self->layout->columns == 1 && self->layout->rows < (low ? 2 : 4));
}

static gboolean fit_in_next_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  fit_height(SARRUS_GAME_PANEL(widget));
  return G_SOURCE_REMOVE;
}

/* Later, since widgets may not change while they are being placed. */
static void on_tree_resized(GtkWidget *self) {
  gtk_widget_add_tick_callback(self, fit_in_next_frame, NULL, NULL);
}

static void on_change(SarrusGamePanel *self, SessionChange change) {
  const Record *record = sarrus_session_get_record(self->session);
  if (change >= SESSION_RECORD || record->revision != self->laid_out_revision)
    lay_out(self, record);
  if (change >= SESSION_TEXT) {
    show_heading(self, record);
    fit_height(self);
  }
  if (change >= SESSION_POSITION) {
    MoveTree tree = tree_of(self);
    sarrus_scene_view_reveal(self->tree, rect_inset(move_tree_box(&tree, tree.current), -40));
  }
  if (change >= SESSION_VALUES) {
    sarrus_scene_view_refresh(self->tree);
    sarrus_scene_view_refresh(self->graph);
  }
}

void sarrus_game_panel_set_session(SarrusGamePanel *self, SarrusSession *session) {
  static const SceneSource tree = {SCENE_SCROLL, build_tree, activate_node, point_at_node};
  static const SceneSource graph = {SCENE_FIT, build_graph, activate_point};
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  sarrus_scene_view_set_source(self->tree, &tree, self);
  sarrus_scene_view_set_source(self->graph, &graph, self);
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->tree)),
                          "notify::page-size", G_CALLBACK(on_tree_resized), self,
                          G_CONNECT_SWAPPED);
  sarrus_comment_card_set_session(self->comment, session);
  sarrus_play_card_set_session(self->play, session);
  sarrus_why_card_set_session(self->why, session);
}

static gboolean write_comment(GtkWidget *widget, GVariant *arguments, gpointer data) {
  sarrus_comment_card_write(SARRUS_GAME_PANEL(widget)->comment);
  return TRUE;
}

static void add_comment_key(SarrusGamePanel *self) {
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F2, 0),
                             gtk_callback_action_new(write_comment, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}

static void dispose(GObject *object) {
  g_clear_handle_id(&SARRUS_GAME_PANEL(object)->twin_search, g_source_remove);
  G_OBJECT_CLASS(sarrus_game_panel_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_GAME_PANEL(object)->layout, tree_layout_free);
  g_clear_pointer(&SARRUS_GAME_PANEL(object)->twins, twins_free);
  G_OBJECT_CLASS(sarrus_game_panel_parent_class)->finalize(object);
}

static void sarrus_game_panel_class_init(SarrusGamePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_COMMENT_CARD);
  g_type_ensure(SARRUS_TYPE_PLAY_CARD);
  g_type_ensure(SARRUS_TYPE_WHY_CARD);
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("game-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, edit_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, edit_menu);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, tree);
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
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, why);
}

static void sarrus_game_panel_init(SarrusGamePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lazy_menu_attach(self->edit_button, self->edit_menu);
  fitted_scroller_install(self->cards_bin);
  add_comment_key(self);
}
