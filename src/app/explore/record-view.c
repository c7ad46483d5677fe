#include "app/explore/record-view.h"

#include "app/model/secrets.h"
#include "app/widgets/scene-view.h"
#include "app/widgets/text-scale.h"
#include "base/i18n.h"
#include "figures/move-tree.h"

/* A few milliseconds' worth. In a larger tree the twins are marked some frames later. */
enum { TWIN_SEARCH_NODES = 1000 };
enum { LEAST_HEIGHT = 80, ROOM_AROUND_MOVE = 40 };
enum { PROP_AS_TREE = 1 };

struct _SarrusRecordView {
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  SarrusSceneView *tree;
  GMenuModel *menu;
  GtkWidget *popover; /* made when it is first asked for */

  SarrusSession *session;
  gboolean as_tree;
  gboolean keeps_secrets; /* the layout leaves moves out, so any step may outdate it */
  TreeLayout *layout;
  Twins *twins;
  guint laid_out_revision, twin_search;
};

G_DEFINE_FINAL_TYPE(SarrusRecordView, sarrus_record_view, ADW_TYPE_BIN)

static MoveTree tree_of(SarrusRecordView *self) {
  const Ledger *ledger = analyst_ledger(sarrus_session_get_analyst(self->session));
  return (MoveTree){self->layout, sarrus_session_hides_answers(self->session) ? NULL : ledger,
                    sarrus_session_get_node(self->session),
                    sarrus_session_is_solving(self->session),
                    self->keeps_secrets ? NULL : self->twins};
}

static Scene *build_tree(gpointer data, Rect view) {
  MoveTree tree = tree_of(data);
  return move_tree_scene(&tree, view);
}

static void activate_node(gpointer data, const Target *target) {
  SarrusRecordView *self = data;
  const Node *node = self->layout->slots[target->item].node;
  sarrus_session_go_to(self->session,
                       target->move == TREE_TWIN ? twins_next(self->twins, node) : node);
}

/* A node that follows the current one is a legal move, and is shown on the board like any other. */
static void point_at_node(gpointer data, const Target *target) {
  SarrusRecordView *self = data;
  const Node *node = target ? self->layout->slots[target->item].node : NULL;
  gboolean follows = node && node->parent == sarrus_session_get_node(self->session);
  sarrus_session_preview(self->session, follows ? node->move : MOVE_NONE);
}

static gboolean search_twins(gpointer data) {
  SarrusRecordView *self = data;
  if (twins_search(self->twins, TWIN_SEARCH_NODES))
    return G_SOURCE_CONTINUE;
  self->twin_search = 0;
  sarrus_scene_view_refresh(self->tree);
  return G_SOURCE_REMOVE;
}

static void find_twins(SarrusRecordView *self, const Record *record) {
  g_clear_pointer(&self->twins, twins_free);
  self->twins = twins_new(record);
  if (twins_search(self->twins, TWIN_SEARCH_NODES) && !self->twin_search)
    self->twin_search = g_idle_add(search_twins, self);
}

static gboolean leads_here(gpointer session, const Node *node) {
  return node->depth <= sarrus_session_get_node(session)->depth &&
         sarrus_session_get_path(session)->pdata[node->depth] == node;
}

/* The session walks to the root for its answer, so it is asked only where that can be no. */
static gboolean is_shown(gpointer data, const Node *node) {
  SarrusRecordView *self = data;
  if (!node_is_problem(node->parent) || sarrus_session_shows_node(self->session, node))
    return TRUE;
  self->keeps_secrets = TRUE;
  return FALSE;
}

static void lay_out(SarrusRecordView *self, const Record *record) {
  self->keeps_secrets = sarrus_session_hides_answers(self->session);
  Sieve sieve = self->keeps_secrets ? (Sieve){leads_here, self->session} : (Sieve){is_shown, self};
  g_clear_pointer(&self->layout, tree_layout_free);
  self->layout =
      self->as_tree ? tree_layout_new(record, sieve) : tree_layout_new_list(record, sieve);
  self->laid_out_revision = record->revision;
  /* A bar that stays in sight tells that there are more variations to the right. */
  gtk_scrolled_window_set_overlay_scrolling(self->scroller, !self->as_tree);
  gtk_scrolled_window_set_policy(self->scroller,
                                 self->as_tree ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL,
                                 GTK_POLICY_AUTOMATIC);
}

static Rect current_box(SarrusRecordView *self) {
  MoveTree tree = tree_of(self);
  return move_tree_box(&tree, tree.current,
                       gtk_widget_get_width(GTK_WIDGET(self->tree)) / text_scale());
}

static void on_change(SarrusRecordView *self, SessionChange change) {
  const Record *record = sarrus_session_get_record(self->session);
  gboolean reshaped = change >= SESSION_RECORD || record->revision != self->laid_out_revision;
  gboolean outdated =
      reshaped || (change >= SESSION_TEXT &&
                   (self->keeps_secrets || sarrus_session_hides_answers(self->session)));
  if (reshaped)
    find_twins(self, record);
  if (outdated)
    lay_out(self, record);
  if (outdated || change >= SESSION_POSITION)
    sarrus_scene_view_reveal(self->tree, rect_inset(current_box(self), -ROOM_AROUND_MOVE));
  if (change >= SESSION_VALUES)
    sarrus_scene_view_refresh(self->tree);
}

static Point scrolled(SarrusRecordView *self) {
  return (Point){gtk_adjustment_get_value(gtk_scrolled_window_get_hadjustment(self->scroller)),
                 gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scroller))};
}

static void pop_up(SarrusRecordView *self, double x, double y) {
  GtkWidget *widget = GTK_WIDGET(self);
  if (!self->popover) {
    self->popover = gtk_popover_menu_new_from_model(self->menu);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->popover), FALSE);
    gtk_widget_set_parent(self->popover, widget);
  }
  GdkRectangle at = {CLAMP((int)x, 0, gtk_widget_get_width(widget) - 1),
                     CLAMP((int)y, 0, gtk_widget_get_height(widget) - 1), 1, 1};
  gtk_popover_set_pointing_to(GTK_POPOVER(self->popover), &at);
  gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void open_menu_at(SarrusRecordView *self, double x, double y) {
  Point offset = scrolled(self);
  const Target *target =
      scene_target_at(sarrus_scene_view_get_scene(self->tree),
                      (Point){(x + offset.x) / text_scale(), (y + offset.y) / text_scale()});
  if (!target)
    return;
  sarrus_session_go_to(self->session, self->layout->slots[target->item].node);
  pop_up(self, x, y);
}

static void on_right_click(SarrusRecordView *self, int count, double x, double y) {
  open_menu_at(self, x, y);
}

/* The press has already gone to its move, which may have scrolled from under the finger. */
static void on_long_press(SarrusRecordView *self, double x, double y) {
  pop_up(self, x, y);
}

/* For the move that has the focus, or else the current one. */
static gboolean on_menu_key(GtkWidget *widget, GVariant *arguments, gpointer data) {
  SarrusRecordView *self = SARRUS_RECORD_VIEW(widget);
  GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self->tree));
  graphene_rect_t bounds;
  if (focused && gtk_widget_compute_bounds(focused, widget, &bounds)) {
    open_menu_at(self, bounds.origin.x + bounds.size.width / 2,
                 bounds.origin.y + bounds.size.height - 3);
    return TRUE;
  }
  Rect box = current_box(self);
  pop_up(self, rect_centre(box).x * text_scale() - scrolled(self).x,
         rect_bottom(box) * text_scale() - scrolled(self).y);
  return TRUE;
}

static void listen_for_menu(SarrusRecordView *self) {
  GtkGesture *click = gtk_gesture_click_new(), *press = gtk_gesture_long_press_new();
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), self);
  g_signal_connect_swapped(press, "pressed", G_CALLBACK(on_long_press), self);
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Menu|<Shift>F10"),
                             gtk_callback_action_new(on_menu_key, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self->tree), GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(GTK_WIDGET(self->tree), GTK_EVENT_CONTROLLER(press));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}

void sarrus_record_view_set_session(SarrusRecordView *self, SarrusSession *session,
                                    GMenuModel *menu) {
  static const SceneSource tree = {SCENE_SCROLL, build_tree, activate_node, point_at_node};
  self->session = session;
  self->menu = g_object_ref(menu);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  sarrus_scene_view_set_source(self->tree, &tree, self);
  listen_for_menu(self);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  SarrusRecordView *self = SARRUS_RECORD_VIEW(object);
  self->as_tree = g_value_get_boolean(value);
  if (self->session)
    on_change(self, SESSION_RECORD);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, SARRUS_RECORD_VIEW(object)->as_tree);
}

static void dispose(GObject *object) {
  SarrusRecordView *self = SARRUS_RECORD_VIEW(object);
  self->session = NULL;
  g_clear_handle_id(&self->twin_search, g_source_remove);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
  g_clear_object(&self->menu);
  G_OBJECT_CLASS(sarrus_record_view_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_RECORD_VIEW(object)->layout, tree_layout_free);
  g_clear_pointer(&SARRUS_RECORD_VIEW(object)->twins, twins_free);
  G_OBJECT_CLASS(sarrus_record_view_parent_class)->finalize(object);
}

static void sarrus_record_view_class_init(SarrusRecordViewClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->dispose = dispose;
  object_class->finalize = finalize;
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  g_object_class_install_property(object_class, PROP_AS_TREE,
                                  g_param_spec_boolean("as-tree", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void sarrus_record_view_init(SarrusRecordView *self) {
  self->tree = g_object_new(SARRUS_TYPE_SCENE_VIEW, NULL);
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "min-content-height", LEAST_HEIGHT,
                                "child", self->tree, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->tree), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Move tree"), -1);
  gtk_widget_add_css_class(GTK_WIDGET(self), "record");
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
}
