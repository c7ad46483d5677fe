#include "app/explore/explore-page.h"

#include "app/explore/board-panel.h"
#include "app/explore/game-panel.h"
#include "app/explore/moves-panel.h"
#include "app/explore/wheel-steps.h"
#include "app/panes/panes.h"
#include "app/widgets/latin-keys.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-target.h"
#include "record/step.h"

struct _SarrusExplorePage {
  GtkWidget parent_instance;
  GtkWidget *panes, *moves, *board, *game;
  SarrusSession *session;
  gboolean tabbed; /* the focus has left the page by Tab, and not by a click */
};

G_DEFINE_FINAL_TYPE(SarrusExplorePage, sarrus_explore_page, GTK_TYPE_WIDGET)

static const struct {
  const char *action;
  guint key;
  GdkModifierType modifiers;
} steps[] = {
    [STEP_BACK] = {"step.back", GDK_KEY_Left},
    [STEP_FORWARD] = {"step.forward", GDK_KEY_Right},
    [STEP_START] = {"step.start", GDK_KEY_Home},
    [STEP_END] = {"step.end", GDK_KEY_End},
    [STEP_PREVIOUS_FORK] = {"step.previous-fork", GDK_KEY_Left, GDK_SHIFT_MASK},
    [STEP_NEXT_FORK] = {"step.next-fork", GDK_KEY_Right, GDK_SHIFT_MASK},
    [STEP_PREVIOUS_VARIATION] = {"step.previous-variation", GDK_KEY_Up},
    [STEP_NEXT_VARIATION] = {"step.next-variation", GDK_KEY_Down},
};

static const Node *find_step(SarrusSession *session, guint step) {
  return step_from(sarrus_session_get_node(session), sarrus_session_get_path(session), (Step)step);
}

static void take_step(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusSession *session = SARRUS_EXPLORE_PAGE(widget)->session;
  for (guint step = 0; step < G_N_ELEMENTS(steps); step++)
    if (g_str_equal(steps[step].action, action))
      sarrus_session_go_to(session, find_step(session, step));
}

static void play_best(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusSession *session = SARRUS_EXPLORE_PAGE(widget)->session;
  Move best = sarrus_session_get_board(session).solution->best;
  sarrus_session_play(session, &best, 1);
}

static void on_change(SarrusExplorePage *self, SessionChange change) {
  GtkWidget *widget = GTK_WIDGET(self);
  const Solution *solution = sarrus_session_get_board(self->session).solution;
  for (guint step = 0; change >= SESSION_POSITION && step < G_N_ELEMENTS(steps); step++)
    gtk_widget_action_set_enabled(widget, steps[step].action,
                                  find_step(self->session, step) != NULL);
  gtk_widget_action_set_enabled(widget, "step.best", solution && solution->best != MOVE_NONE);
}

static gboolean handle_typing(SarrusExplorePage *self, GdkEvent *event) {
  SarrusBoardPanel *board = SARRUS_BOARD_PANEL(self->board);
  guint key = gdk_key_event_get_keyval(event);
  if (key == GDK_KEY_Escape || key == GDK_KEY_BackSpace) {
    if (!sarrus_board_panel_cancel(board) && key == GDK_KEY_Escape) {
      analyst_stop(sarrus_session_get_analyst(self->session));
      gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    return TRUE;
  }
  gunichar letter = key == GDK_KEY_KP_Enter ? '\r' : gdk_keyval_to_unicode(key);
  return letter && sarrus_board_panel_type(board, letter, latin_keys_letter(event));
}

gboolean sarrus_explore_page_handle_key(SarrusExplorePage *self, GdkEvent *event) {
  GtkWidget *widget = GTK_WIDGET(self), *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  GdkModifierType modifiers =
      gdk_event_get_modifier_state(event) & gtk_accelerator_get_default_mod_mask();
  guint key = gdk_key_event_get_keyval(event);
  if (modifiers & ~(GdkModifierType)GDK_SHIFT_MASK ||
      (focus && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
                 gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))))
    return FALSE;
  if (handle_typing(self, event))
    return TRUE;
  /* Someone who came to a button or a cell with Tab expects its own keys. */
  self->tabbed = key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab ||
                 (self->tabbed && focus && focus != widget);
  if (SARRUS_IS_SCENE_TARGET(focus) || (self->tabbed && key == GDK_KEY_space))
    return FALSE;
  for (guint step = 0; step < G_N_ELEMENTS(steps); step++)
    if (steps[step].key == key && steps[step].modifiers == modifiers)
      return gtk_widget_activate_action(widget, steps[step].action, NULL);
  return key == GDK_KEY_space && gtk_widget_activate_action(widget, "step.best", NULL);
}

void sarrus_explore_page_set_session(SarrusExplorePage *self, SarrusSession *session) {
  self->session = session;
  sarrus_moves_panel_set_session(SARRUS_MOVES_PANEL(self->moves), session);
  sarrus_board_panel_set_session(SARRUS_BOARD_PANEL(self->board), session);
  sarrus_game_panel_set_session(SARRUS_GAME_PANEL(self->game), session);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void dispose(GObject *object) {
  gtk_widget_dispose_template(GTK_WIDGET(object), SARRUS_TYPE_EXPLORE_PAGE);
  G_OBJECT_CLASS(sarrus_explore_page_parent_class)->dispose(object);
}

static void take_focus(GtkWidget *page, const char *action, GVariant *parameter) {
  gtk_widget_grab_focus(page);
}

static void sarrus_explore_page_class_init(SarrusExplorePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_css_name(widget_class, "explore");
  g_type_ensure(SARRUS_TYPE_PANES);
  g_type_ensure(SARRUS_TYPE_MOVES_PANEL);
  g_type_ensure(SARRUS_TYPE_BOARD_PANEL);
  g_type_ensure(SARRUS_TYPE_GAME_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("explore-page"));
  gtk_widget_class_bind_template_child(widget_class, SarrusExplorePage, panes);
  gtk_widget_class_bind_template_child(widget_class, SarrusExplorePage, moves);
  gtk_widget_class_bind_template_child(widget_class, SarrusExplorePage, board);
  gtk_widget_class_bind_template_child(widget_class, SarrusExplorePage, game);
  for (guint step = 0; step < G_N_ELEMENTS(steps); step++)
    gtk_widget_class_install_action(widget_class, steps[step].action, NULL, take_step);
  gtk_widget_class_install_action(widget_class, "step.best", NULL, play_best);
  gtk_widget_class_install_action(widget_class, "explore.focus", NULL, take_focus);
}

static void sarrus_explore_page_init(SarrusExplorePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  wheel_steps_attach(self->board);
  /* A click takes the focus out of any view, so that the arrow keys step through the game again. */
  GtkGesture *click = gtk_gesture_click_new();
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(gtk_widget_grab_focus), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
