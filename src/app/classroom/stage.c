#include "app/classroom/stage.h"

#include <string.h>

#include "analysis/wording.h"
#include "app/classroom/large-words.h"
#include "app/classroom/problem-bar.h"
#include "app/classroom/problem.h"
#include "app/model/play-match.h"
#include "app/panes/panes.h"
#include "base/i18n.h"

enum { LARGE_SCREEN_HEIGHT = 1000 };

struct _SarrusStage {
  GtkWidget parent_instance;
  GtkWidget *child, *question, *remark, *buttons, *leave;
  AdwViewStack *pages;
  SarrusSession *session;
  GPtrArray *hidden; /* GtkWidget: what the presentation has put away; NULL outside one */
  gboolean was_fullscreen;
};

G_DEFINE_FINAL_TYPE(SarrusStage, sarrus_stage, GTK_TYPE_WIDGET)

static GtkWindow *window_of(SarrusStage *self) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static gboolean shows_page(SarrusStage *self, const char *name) {
  return g_strcmp0(adw_view_stack_get_visible_child_name(self->pages), name) == 0;
}

/* A class knows tic-tac-toe, but a written game is a part of its own problem. */
static char *word_question(SarrusStage *self) {
  const Game *game = sarrus_session_get_record(self->session)->game;
  const Node *node = sarrus_session_get_node(self->session);
  const char *comment = node_text(node, PROPERTY_COMMENT);
  g_autofree char *rules = game_explain(game);
  if (!*comment || !sarrus_session_shows_notes(self->session, node) || !shows_page(self, "explore"))
    return g_steal_pointer(&rules);
  if (!game->rules->is_written || node->parent)
    return g_strdup(comment);
  return g_strdup_printf("%.*s\n\n%s", (int)strcspn(rules, "\n"), rules, comment);
}

static char *word_position(SarrusSession *session) {
  const Position *position = sarrus_session_get_line(session)->end;
  Result result = ledger_result(analyst_ledger(sarrus_session_get_analyst(session)), position);
  g_autofree char *mover = wording_mover(position);
  g_autofree char *verdict = wording_verdict(position->game, result);
  if (position_is_over(position))
    return g_steal_pointer(&verdict);
  if (!sarrus_session_shows_values(session))
    return g_steal_pointer(&mover);
  gboolean is_solving = !result_is_known(result) && sarrus_session_get_board(session).solving;
  return g_strjoin("\n", mover, is_solving ? _("Working it out…") : verdict, NULL);
}

static void show_words(SarrusStage *self) {
  if (!self->hidden)
    return;
  SarrusProblem *problem = sarrus_problem_of(self->session);
  ProblemPhase phase = sarrus_problem_get_phase(problem);
  const char *tone = phase == PROBLEM_RIGHT ? "success" : phase == PROBLEM_WRONG ? "error" : NULL;
  const char *hint = sarrus_match_get_status(sarrus_match_of(self->session)).hint;
  g_autofree char *question = word_question(self);
  g_autofree char *position = word_position(self->session);
  const char *remark = phase > PROBLEM_OPEN ? sarrus_problem_get_remark(problem)
                       : hint               ? hint
                                            : position;
  sarrus_large_words_set_text(SARRUS_LARGE_WORDS(self->question), question);
  sarrus_large_words_set_text(SARRUS_LARGE_WORDS(self->remark), remark);
  gtk_widget_set_css_classes(self->remark, (const char *[]){"heading", tone, NULL});
}

static void hide(SarrusStage *self, GtkWidget *widget) {
  if (!gtk_widget_get_visible(widget))
    return;
  g_ptr_array_add(self->hidden, g_object_ref(widget));
  gtk_widget_set_visible(widget, FALSE);
}

static void dress(SarrusStage *self, GtkWidget *widget) {
  if (SARRUS_IS_PANES(widget))
    sarrus_panes_set_bare(SARRUS_PANES(widget), self->hidden != NULL);
  if (self->hidden && gtk_widget_has_css_class(widget, "backstage"))
    hide(self, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    dress(self, child);
}

static void hide_surroundings(SarrusStage *self) {
  for (GtkWidget *inner = GTK_WIDGET(self), *outer; (outer = gtk_widget_get_parent(inner));
       inner = outer)
    for (GtkWidget *other = gtk_widget_get_first_child(outer); other && GTK_IS_BOX(outer);
         other = gtk_widget_get_next_sibling(other))
      if (other != inner)
        hide(self, other);
}

static gboolean has_large_screen(SarrusStage *self) {
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window_of(self)));
  GdkMonitor *monitor =
      surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
              : NULL;
  GdkRectangle screen = {0};
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  return screen.height >= LARGE_SCREEN_HEIGHT;
}

static void set_scene(SarrusStage *self) {
  gboolean is_on = self->hidden != NULL, has_board = is_on && shows_page(self, "explore");
  dress(self, self->child);
  gtk_widget_set_visible(self->question, is_on);
  gtk_widget_set_visible(self->leave, is_on);
  gtk_widget_set_visible(self->remark, has_board);
  gtk_widget_set_visible(self->buttons, has_board);
  gtk_widget_set_css_classes(
      GTK_WIDGET(self), (const char *[]){is_on ? "presenting" : NULL,
                                         is_on && has_large_screen(self) ? "large" : NULL, NULL});
  show_words(self);
}

static void begin(SarrusStage *self) {
  if (!shows_page(self, "map"))
    adw_view_stack_set_visible_child_name(self->pages, "explore");
  self->hidden = g_ptr_array_new_with_free_func(g_object_unref);
  self->was_fullscreen = gtk_window_is_fullscreen(window_of(self));
  sarrus_session_set_tool(self->session, MARK_KINDS);
  hide_surroundings(self);
  set_scene(self);
  gtk_widget_grab_focus(adw_view_stack_get_visible_child(self->pages));
  gtk_window_fullscreen(window_of(self));
}

static void end(SarrusStage *self) {
  g_autoptr(GPtrArray) hidden = g_steal_pointer(&self->hidden);
  if (!hidden)
    return;
  for (guint i = 0; i < hidden->len; i++)
    gtk_widget_set_visible(hidden->pdata[i], TRUE);
  set_scene(self);
  if (!self->was_fullscreen)
    gtk_window_unfullscreen(window_of(self));
}

static void toggle(SarrusStage *self) {
  if (self->hidden)
    end(self);
  else
    begin(self);
}

static void on_page_changed(SarrusStage *self) {
  if (!shows_page(self, "explore") && !shows_page(self, "map"))
    end(self);
  else if (self->hidden)
    set_scene(self);
}

static void on_fullscreen_changed(SarrusStage *self, GParamSpec *spec, GtkWindow *window) {
  if (!gtk_window_is_fullscreen(window))
    end(self);
}

/* Before the pages, which take every Esc for themselves. */
static gboolean on_key(SarrusStage *self, guint key, guint code, GdkModifierType state) {
  if (state & gtk_accelerator_get_default_mod_mask())
    return FALSE;
  gboolean is_posing = shows_page(self, "explore") && sarrus_session_is_posing(self->session);
  const char *action = NULL;
  if (key == GDK_KEY_F11 || (key == GDK_KEY_Escape && self->hidden &&
                             sarrus_session_get_board(self->session).choice == TARGET_NONE))
    action = "win.present";
  else if (key == GDK_KEY_F3 && is_posing)
    action = "problem.hint";
  else if (key == GDK_KEY_F4 && shows_page(self, "explore"))
    action = "problem.retry";
  return action && gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
}

static SarrusStage *stage_around(GtkWidget *child) {
  SarrusStage *self = g_object_new(SARRUS_TYPE_STAGE, "vexpand", TRUE, NULL);
  g_autoptr(GtkWidget) kept = g_object_ref(child);
  g_object_set(gtk_widget_get_parent(child), "child", self, NULL);
  gtk_widget_insert_after(kept, GTK_WIDGET(self), NULL);
  self->child = child;
  return self;
}

void sarrus_stage_install(AdwViewStack *pages, SarrusSession *session) {
  SarrusStage *self = stage_around(GTK_WIDGET(pages));
  GtkWidget *window = GTK_WIDGET(window_of(self));
  SarrusProblem *problem = sarrus_problem_of(session);
  g_autoptr(GSimpleAction) present = g_simple_action_new("present", NULL);
  GtkEventController *keys = gtk_event_controller_key_new();
  self->session = session;
  self->pages = pages;
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(present));
  gtk_widget_insert_action_group(window, "problem", sarrus_problem_get_actions(problem));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(window, keys);
  sarrus_problem_bar_set_session(SARRUS_PROBLEM_BAR(adw_bin_get_child(ADW_BIN(self->buttons))),
                                 session);
  const struct {
    gpointer source;
    const char *signal;
    GCallback handler;
  } links[] = {
      {present, "activate", G_CALLBACK(toggle)},
      {keys, "key-pressed", G_CALLBACK(on_key)},
      {window, "notify::fullscreened", G_CALLBACK(on_fullscreen_changed)},
      {pages, "notify::visible-child", G_CALLBACK(on_page_changed)},
      {session, "changed", G_CALLBACK(show_words)},
      {problem, "changed", G_CALLBACK(show_words)},
      {sarrus_match_of(session), "changed", G_CALLBACK(show_words)},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(links); i++)
    g_signal_connect_object(links[i].source, links[i].signal, links[i].handler, self,
                            G_CONNECT_SWAPPED);
}

static int least_size(GtkWidget *part, GtkOrientation orientation, int for_size) {
  int least = 0;
  gtk_widget_measure(part, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void place(GtkWidget *part, GtkAllocation box) {
  if (!gtk_widget_get_visible(part))
    return;
  box.width = MAX(box.width, least_size(part, GTK_ORIENTATION_HORIZONTAL, -1));
  box.height = MAX(box.height, least_size(part, GTK_ORIENTATION_VERTICAL, box.width));
  gtk_widget_size_allocate(part, &box, -1);
}

/* The places do not depend on the words, so that the board stays still from move to move. */
static void place_beside(SarrusStage *self, int width, int height) {
  int rim = height / 24, column = width * 36 / 100, x = width - column - rim, row = height / 20;
  int has_remark = gtk_widget_get_visible(self->remark);
  int split = has_remark ? height * 66 / 100 : height;
  place(self->child, (GtkAllocation){0, rim / 3, x - rim / 2, height - 2 * rim / 3});
  place(self->question, (GtkAllocation){x, rim, column, split - 2 * rim});
  place(self->remark, (GtkAllocation){x, split, column, row * 19 / 4});
  place(self->buttons, (GtkAllocation){x, split + row * 19 / 4, column, 2 * row});
}

static void place_above(SarrusStage *self, int width, int height) {
  int rim = height / 48, strip = height / 5, inner = width - 2 * rim;
  int row = gtk_widget_get_visible(self->remark) ? height / 12 : 0;
  place(self->question, (GtkAllocation){rim, rim, inner - 2 * rim, strip - rim});
  place(self->child, (GtkAllocation){0, strip, width, height - strip - 2 * row});
  place(self->remark, (GtkAllocation){rim, height - 2 * row, inner, row});
  place(self->buttons, (GtkAllocation){rim, height - row, inner, row});
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  SarrusStage *self = SARRUS_STAGE(widget);
  if (!self->hidden)
    place(self->child, (GtkAllocation){0, 0, width, height});
  else if (width > height * 5 / 4)
    place_beside(self, width, height);
  else
    place_above(self, width, height);
  place(self->leave,
        (GtkAllocation){width - least_size(self->leave, GTK_ORIENTATION_HORIZONTAL, -1),
                        height - least_size(self->leave, GTK_ORIENTATION_VERTICAL, -1)});
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(SARRUS_STAGE(widget)->child, orientation, -1, minimum, natural, NULL, NULL);
}

static void dispose(GObject *object) {
  SarrusStage *self = SARRUS_STAGE(object);
  GtkWidget *part;
  g_clear_pointer(&self->hidden, g_ptr_array_unref);
  if (self->pages)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->pages), self);
  while ((part = gtk_widget_get_first_child(GTK_WIDGET(self))))
    gtk_widget_unparent(part);
  G_OBJECT_CLASS(sarrus_stage_parent_class)->dispose(object);
}

static void sarrus_stage_class_init(SarrusStageClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *add_part(SarrusStage *self, GtkWidget *part) {
  gtk_widget_set_visible(part, FALSE);
  gtk_widget_set_parent(part, GTK_WIDGET(self));
  return part;
}

static void sarrus_stage_init(SarrusStage *self) {
  SarrusProblemBar *bar = g_object_new(SARRUS_TYPE_PROBLEM_BAR, "halign", GTK_ALIGN_START, "valign",
                                       GTK_ALIGN_CENTER, NULL);
  sarrus_problem_bar_keep_buttons_only(bar);
  self->question = add_part(self, g_object_new(SARRUS_TYPE_LARGE_WORDS, NULL));
  self->remark = add_part(self, g_object_new(SARRUS_TYPE_LARGE_WORDS, NULL));
  self->buttons = add_part(self, g_object_new(ADW_TYPE_BIN, "child", bar, "accessible-role",
                                              GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  self->leave =
      add_part(self, g_object_new(GTK_TYPE_BUTTON, "icon-name", "view-restore-symbolic",
                                  "action-name", "win.present", "can-focus", FALSE, "has-frame",
                                  FALSE, "tooltip-text", _("Leave the presentation (Esc)"), NULL));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->leave), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Leave the presentation (Esc)"), -1);
}
