#include "app/game-panel.h"

#include "app/resources.h"
#include "app/scene-view.h"
#include "figures/graph.h"
#include "figures/move-tree.h"
#include "game/i18n.h"

/* More than fit any screen; a longer game is graphed around the current move. */
enum { MOST_GRAPHED_MOVES = 512 };

struct _SarrusGamePanel {
  AdwBin parent_instance;
  SarrusSceneView *tree, *graph;
  GtkLabel *graph_title;
  GtkWidget *hint;

  SarrusSession *session;
  TreeLayout *layout;
  guint laid_out_revision;
};

G_DEFINE_FINAL_TYPE(SarrusGamePanel, sarrus_game_panel, ADW_TYPE_BIN)

static MoveTree tree_of(SarrusGamePanel *self) {
  return (MoveTree){self->layout, analyst_ledger(sarrus_session_get_analyst(self->session)),
                    sarrus_session_get_node(self->session),
                    sarrus_session_is_solving(self->session)};
}

static Scene *build_tree(gpointer data, Rect view) {
  MoveTree tree = tree_of(data);
  return move_tree_scene(&tree, view);
}

static void activate_node(gpointer data, const Target *target) {
  SarrusGamePanel *self = data;
  sarrus_session_go_to(self->session, self->layout->slots[target->item].node);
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
  const GPtrArray *path = sarrus_session_get_path(self->session);
  guint first = MAX(tree.current->depth, MOST_GRAPHED_MOVES / 2) - MOST_GRAPHED_MOVES / 2;
  guint count = MIN(path->len - first, MOST_GRAPHED_MOVES);
  g_autofree Result *results = g_new(Result, count);
  for (guint i = 0; i < count; i++)
    results[i] = ledger_result(tree.ledger, ((const Node *)path->pdata[first + i])->position);
  Graph graph = {tree.current->position->game, results,      count,
                 tree.current->depth - first,  tree.solving, .skipped = first};
  return graph_scene(&graph, MAX(view.width, 100), MAX(view.height, 40));
}

static void activate_point(gpointer data, const Target *target) {
  SarrusGamePanel *self = data;
  sarrus_session_go_to(self->session, sarrus_session_get_path(self->session)->pdata[target->item]);
}

static void on_change(SarrusGamePanel *self, SessionChange change) {
  const Record *record = sarrus_session_get_record(self->session);
  if (change == SESSION_RECORD || record->revision != self->laid_out_revision) {
    g_clear_pointer(&self->layout, tree_layout_free);
    self->layout = tree_layout_new(record);
    self->laid_out_revision = record->revision;
    gtk_widget_set_visible(self->hint, self->layout->columns == 1 && self->layout->rows < 5);
    gtk_label_set_label(self->graph_title,
                        record->game->has_margin ? _("Margin over the game") : _("Who is winning"));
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
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_GAME_PANEL(object)->layout, tree_layout_free);
  G_OBJECT_CLASS(sarrus_game_panel_parent_class)->finalize(object);
}

static void sarrus_game_panel_class_init(SarrusGamePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("game-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, tree);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, graph);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, graph_title);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamePanel, hint);
}

static void sarrus_game_panel_init(SarrusGamePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
