#include "app/explore/edit-actions.h"

#include "analysis/proof-tree.h"
#include "app/explore/info-dialog.h"
#include "app/explore/setup-dialog.h"
#include "app/model/game-review.h"
#include "app/widgets/dialogs.h"
#include "base/i18n.h"

struct _SarrusEditActions {
  GObject parent_instance;
  GActionMap *actions; /* owned by the window, as this is */
  GtkWidget *page;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusEditActions, sarrus_edit_actions, G_TYPE_OBJECT)

static History *history_of(SarrusEditActions *self) {
  return sarrus_session_get_history(self->session);
}

static Spot spot_of(SarrusEditActions *self) {
  return sarrus_session_get_spot(self->session);
}

static gboolean is_named(GSimpleAction *action, const char *name) {
  return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

static void undo_or_redo(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusEditActions *self = data;
  sarrus_session_show(self->session, is_named(action, "undo") ? history_undo(history_of(self))
                                                              : history_redo(history_of(self)));
}

static void delete_node(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusEditActions *self = data;
  Spot spot = spot_of(self);
  history_delete(history_of(self), spot);
  sarrus_session_show(self->session, (Spot){spot.record, spot.node->parent});
  dialogs_toast(self->page, _("Deleted. Ctrl+Z brings it back"));
}

static void reorder(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusEditActions *self = data;
  Spot spot = spot_of(self), head = {spot.record, node_variation_start(spot.node)};
  if (is_named(action, "promote"))
    history_promote(history_of(self), spot);
  else
    history_reorder(history_of(self), head,
                    is_named(action, "raise") ? head.node->previous->previous : head.node->next);
  sarrus_session_show(self->session, spot);
}

static void add_best_line(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusEditActions *self = data;
  const GArray *line = sarrus_session_get_board(self->session).solution->line;
  Spot spot = spot_of(self), end = spot;
  for (guint i = 0; i < line->len; i++)
    end.node = history_play(history_of(self), end, g_array_index(line, Move, i));
  sarrus_session_show(self->session,
                      (Spot){spot.record, node_child(spot.node, g_array_index(line, Move, 0))});
}

static void show_proof(GSimpleAction *action, GVariant *parameter, gpointer data) {
  analyst_prove(sarrus_session_get_analyst(SARRUS_EDIT_ACTIONS(data)->session));
}

static void on_proved(SarrusEditActions *self, const ProofTree *tree) {
  g_autofree char *note = g_strdup_printf(
      tree->is_cut ? ngettext("Part of the proof is in the tree: %u move",
                              "Part of the proof is in the tree: %u moves", tree->moves)
                   : ngettext("The proof is in the tree: %u move",
                              "The proof is in the tree: %u moves", tree->moves),
      tree->moves);
  dialogs_toast(self->page, note);
}

static void analyse(GSimpleAction *action, GVariant *parameter, gpointer data) {
  sarrus_game_review_start(sarrus_game_review_of(SARRUS_EDIT_ACTIONS(data)->session));
}

static Record *neighbour_record(SarrusEditActions *self, int direction) {
  GPtrArray *records = sarrus_session_get_collection(self->session)->records;
  guint index = 0;
  g_ptr_array_find(records, spot_of(self).record, &index);
  gint64 wanted = (gint64)index + direction;
  return wanted >= 0 && wanted < records->len ? records->pdata[wanted] : NULL;
}

static void change_game(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusEditActions *self = data;
  Record *record = neighbour_record(self, is_named(action, "next-game") ? 1 : -1);
  sarrus_session_show(self->session, (Spot){record, record->root});
}

static void open_dialog(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusEditActions *self = data;
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(self->page));
  if (is_named(action, "info"))
    sarrus_info_dialog_present(window, self->session);
  else
    sarrus_setup_dialog_present(window, self->session);
}

static void set_opinion(GSimpleAction *action, GVariant *opinion, gpointer data) {
  SarrusEditActions *self = data;
  markup_set_opinion(history_of(self), spot_of(self), (Opinion)g_variant_get_int32(opinion));
  sarrus_session_show(self->session, spot_of(self));
}

static void set_tool(GSimpleAction *action, GVariant *tool, gpointer data) {
  sarrus_session_set_tool(SARRUS_EDIT_ACTIONS(data)->session,
                          tool ? (MarkKind)g_variant_get_int32(tool) : MARK_CIRCLE);
}

static GSimpleAction *action_named(SarrusEditActions *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name));
}

static void enable(SarrusEditActions *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(action_named(self, name), enabled);
}

static void update_editing(SarrusEditActions *self) {
  const Node *node = spot_of(self).node, *head = node_variation_start(node), *aside = node;
  while (aside->parent && !aside->previous)
    aside = aside->parent;
  enable(self, "undo", history_can_undo(history_of(self)));
  enable(self, "redo", history_can_redo(history_of(self)));
  enable(self, "delete", node->parent != NULL);
  enable(self, "opinion", node->parent != NULL);
  enable(self, "promote", aside->previous != NULL);
  enable(self, "raise", head && head->previous);
  enable(self, "lower", head && head->next);
  enable(self, "analyse", spot_of(self).record->root->first_child != NULL);
  enable(self, "previous-game", neighbour_record(self, -1) != NULL);
  enable(self, "next-game", neighbour_record(self, 1) != NULL);
  g_simple_action_set_state(action_named(self, "opinion"),
                            g_variant_new_int32((gint32)node_opinion(node)));
}

static void on_change(SarrusEditActions *self, SessionChange change) {
  const Solution *solution = sarrus_session_get_board(self->session).solution;
  enable(self, "best-line", solution && solution->line->len > 0);
  enable(self, "proof", solution && analyst_may_prove(sarrus_session_get_analyst(self->session)));
  g_simple_action_set_state(action_named(self, "tool"),
                            g_variant_new_int32((gint32)sarrus_session_get_tool(self->session)));
  if (change >= SESSION_TEXT)
    update_editing(self);
}

static void add_shortcuts(GtkWidget *window) {
  static const char *const keys[][2] = {
      {"<Control>z", "edit.undo"},
      {"<Control><Shift>z|<Control>y", "edit.redo"},
      {"Delete", "edit.delete"},
      {"<Control>Up", "edit.raise"},
      {"<Control>Down", "edit.lower"},
      {"<Control>m", "edit.promote"},
      {"<Control>b", "edit.best-line"},
      {"F5", "edit.analyse"},
      {"<Control>i", "edit.info"},
      {"<Control>h", "edit.answers-hidden"},
      {"Page_Up", "edit.previous-game"},
      {"Page_Down", "edit.next-game"},
      {"F6", "edit.proof"},
  };
  GtkEventController *controller = gtk_shortcut_controller_new();
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                         gtk_named_action_new(keys[i][1])));
  gtk_widget_add_controller(window, controller);
}

void edit_actions_install(GtkWidget *window, GtkWidget *page, SarrusSession *session) {
  static const GActionEntry entries[] = {
      {"undo", undo_or_redo},       {"redo", undo_or_redo},
      {"delete", delete_node},      {"promote", reorder},
      {"raise", reorder},           {"lower", reorder},
      {"best-line", add_best_line}, {"proof", show_proof},
      {"analyse", analyse},         {"set-up", open_dialog},
      {"info", open_dialog},        {"previous-game", change_game},
      {"next-game", change_game},   {"opinion", set_opinion, "i", "0"},
      {"mark", set_tool},           {"tool", set_tool, "i", "0"},
  };
  SarrusEditActions *self = g_object_new(SARRUS_TYPE_EDIT_ACTIONS, NULL);
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_autoptr(GPropertyAction) hide =
      g_property_action_new("answers-hidden", session, "answers-hidden");
  self->actions = G_ACTION_MAP(group);
  self->page = page;
  self->session = session;
  g_object_set_data_full(G_OBJECT(group), "owner", self, g_object_unref);
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
  g_action_map_add_action(self->actions, G_ACTION(hide));
  gtk_widget_insert_action_group(window, "edit", G_ACTION_GROUP(group));
  add_shortcuts(window);
  g_signal_connect_object(session, "proved", G_CALLBACK(on_proved), self, G_CONNECT_SWAPPED);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_edit_actions_class_init(SarrusEditActionsClass *class) {
}

static void sarrus_edit_actions_init(SarrusEditActions *self) {
}
