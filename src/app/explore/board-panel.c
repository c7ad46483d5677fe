#include "app/explore/board-panel.h"

#include "analysis/bulk.h"
#include "app/classroom/problem-bar.h"
#include "app/explore/board-camera.h"
#include "app/explore/board-pair.h"
#include "app/explore/board-tools.h"
#include "app/explore/rules-card.h"
#include "app/explore/solver-status.h"
#include "app/model/board-look.h"
#include "app/panes/panes.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "figures/headline.h"
#include "scene/typing.h"

enum { WIDTH_FOR_TWO_BOARDS = 1000 };

struct _SarrusBoardPanel {
  AdwBin parent_instance;
  SarrusSceneView *headline, *board, *companion;
  GtkToggleButton *companion_button, *symmetry_button;
  GtkEditable *label_entry;
  SarrusSolverStatus *status;
  SarrusProblemBar *problem_bar;
  GtkLabel *prompt, *typed_label, *rules_label, *blank_key;
  GtkWidget *tools, *board_bar, *view_buttons, *proof_button;
  BoardCamera *camera;

  SarrusSession *session;
  Game *standard;    /* the game that this one disguises, or NULL */
  GString *typed;    /* the start of a shortcut that could still go on */
  char *arrow_start; /* the place of an arrow that waits for its end, or NULL */
};

G_DEFINE_FINAL_TYPE(SarrusBoardPanel, sarrus_board_panel, ADW_TYPE_BIN)

static Headline headline_of(SarrusBoardPanel *self) {
  Analyst *analyst = sarrus_session_get_analyst(self->session);
  Board board = sarrus_session_get_board(self->session);
  return (Headline){board.line->end,
                    ledger_result(analyst_ledger(analyst), board.line->end),
                    board.solving,
                    board.solution && analyst_is_zugzwang(analyst),
                    sarrus_session_hides_answers(self->session),
                    sarrus_session_get_node(self->session)->is_void,
                    !sarrus_session_get_record(self->session)->root->first_child};
}

static Scene *build_headline(gpointer data, Rect view) {
  Headline headline = headline_of(data);
  return headline_scene(&headline, MAX(view.width, 100), MAX(view.height, 40));
}

static Scene *build_board(gpointer data, Rect view) {
  SarrusBoardPanel *self = data;
  Board board = sarrus_session_get_board(self->session);
  board.look = board_look();
  board.area = board_camera_area(self->camera);
  Scene *scene = board_scene(board.line->game->entry->figure, &board);
  const Place *start = self->arrow_start ? scene_find_place(scene, self->arrow_start) : NULL;
  if (start)
    scene_box(scene, rect_inset(start->box, 3), 6,
              (Pen){.stroke = INK_MARK, .width = 2.5, .dashed = TRUE});
  return scene;
}

/* The two games share their moves and choices, so a target of either board acts on both. */
static Scene *build_companion(gpointer data, Rect view) {
  SarrusBoardPanel *self = data;
  if (!self->standard)
    return NULL;
  Board board = sarrus_session_get_board(self->session);
  g_autoptr(Line) line = line_translate(board.line, self->standard);
  board.disguise = board.line->game;
  board.line = line;
  /* Marks belong to the places of the disguise. */
  board.interactive = !board.marking;
  board.marked = NULL;
  board.marking = FALSE;
  return board_scene(self->standard->entry->figure, &board);
}

/* Finding the second board is the puzzle, so each new game starts with it hidden. */
static void offer_companion(SarrusBoardPanel *self) {
  const char *spec = sarrus_session_get_line(self->session)->game->disguises;
  g_clear_pointer(&self->standard, game_unref);
  self->standard = spec ? catalog_game_new(spec, NULL) : NULL;
  gtk_toggle_button_set_active(self->companion_button, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->companion_button), spec != NULL);
}

static void make_room(SarrusBoardPanel *self) {
  GtkWidget *panes = gtk_widget_get_ancestor(GTK_WIDGET(self), SARRUS_TYPE_PANES);
  gboolean has_two = gtk_toggle_button_get_active(self->companion_button);
  sarrus_panes_set_roomy_width(SARRUS_PANES(panes), has_two ? WIDTH_FOR_TWO_BOARDS : 0);
}

static void set_typed(SarrusBoardPanel *self, const char *text) {
  g_string_assign(self->typed, text);
  g_autofree char *prompt = g_strdup_printf(_("Typed: %s · Enter confirms"), text);
  gtk_label_set_label(self->typed_label, prompt);
  gtk_widget_set_visible(GTK_WIDGET(self->typed_label), *text != '\0');
  gtk_widget_set_visible(GTK_WIDGET(self->status), *text == '\0');
}

static void toggle_mark(SarrusBoardPanel *self, MarkKind kind, const char *place,
                        const char *text) {
  Spot spot = sarrus_session_get_spot(self->session);
  markup_toggle_mark(sarrus_session_get_history(self->session), spot, kind, place, text);
  sarrus_session_show(self->session, spot);
}

static void mark_place(SarrusBoardPanel *self, const Target *target) {
  const GArray *places = sarrus_scene_view_get_scene(self->board)->places;
  g_autofree char *place = g_strdup(g_array_index(places, Place, target->item).name);
  g_autofree char *start = g_steal_pointer(&self->arrow_start);
  MarkKind tool = sarrus_session_get_tool(self->session);
  const char *typed = gtk_editable_get_text(self->label_entry);
  g_autofree char *label = tool == MARK_LABEL && *typed ? markup_label_for(typed, place) : NULL;
  if (tool != MARK_ARROW)
    toggle_mark(self, tool, place, label);
  else if (!start)
    self->arrow_start = g_steal_pointer(&place);
  else if (!g_str_equal(start, place))
    toggle_mark(self, tool, start, place);
  sarrus_scene_view_refresh(self->board);
}

static void choose_label_tool(SarrusBoardPanel *self) {
  sarrus_session_set_tool(self->session, MARK_LABEL);
}

static void toggle_symmetry(SarrusBoardPanel *self) {
  toggle_mark(self, MARK_SYMMETRY, "", NULL);
}

static void show_tools(SarrusBoardPanel *self, SessionChange change) {
  MarkKind tool = sarrus_session_get_tool(self->session);
  if (tool != MARK_ARROW || change >= SESSION_POSITION)
    g_clear_pointer(&self->arrow_start, g_free);
  gtk_widget_set_visible(self->tools, tool != MARK_KINDS);
  const Node *node = sarrus_session_get_node(self->session);
  gtk_toggle_button_set_active(self->symmetry_button, node_has_mark(node, MARK_SYMMETRY));
  gtk_widget_set_visible(GTK_WIDGET(self->symmetry_button), node->position->game->has_symmetry);
}

static void activate_target(gpointer data, const Target *target) {
  SarrusBoardPanel *self = data;
  set_typed(self, "");
  if (sarrus_session_get_tool(self->session) == MARK_KINDS)
    sarrus_session_activate(self->session, target);
  else if (target)
    mark_place(self, target);
  else
    sarrus_session_set_tool(self->session, MARK_KINDS);
}

/* The press may have made the choice, taken it back, or on a board that pans done nothing yet. */
static gboolean grasp_target(gpointer data, const Target *target) {
  SarrusSession *session = SARRUS_BOARD_PANEL(data)->session;
  Board board = sarrus_session_get_board(session);
  if (!board.marking && board.choice != target->item)
    activate_target(data, target);
  return !board.marking && sarrus_session_get_board(session).choice == target->item;
}

static void point_at_target(gpointer data, const Target *target) {
  sarrus_session_point(SARRUS_BOARD_PANEL(data)->session, target);
}

static void push_board(gpointer data, Point direction) {
  board_camera_pan(SARRUS_BOARD_PANEL(data)->camera, (int)direction.x, -(int)direction.y);
}

/* For a move that the board has no room to offer, such as a take from a huge heap. */
static Move move_named(SarrusBoardPanel *self, const char *name) {
  Board board = sarrus_session_get_board(self->session);
  return *name && !board.marking ? position_read_move(board.line->end, name, NULL) : MOVE_NONE;
}

/* A written game may have more moves on its cells than the board has targets. */
static gboolean begins_move_name(SarrusBoardPanel *self, const char *text, gboolean *is_whole) {
  Board board = sarrus_session_get_board(self->session);
  const Game *game = board.line->game;
  if (!game->rules->is_written || game->width == 0 || board.marking || board.choice != TARGET_NONE)
    return FALSE;
  g_autoptr(GArray) moves = position_moves(board.line->end);
  g_autofree char *start = g_ascii_strdown(text, -1);
  gboolean continues = FALSE;
  for (guint i = 0; i < moves->len; i++) {
    g_autofree char *name = game_move_name(game, g_array_index(moves, Move, i), NOTATION_PLAIN);
    *is_whole |= g_str_equal(name, start);
    continues |= g_str_has_prefix(name, start) && !g_str_equal(name, start);
  }
  return continues;
}

static gboolean confirm_typed(SarrusBoardPanel *self) {
  const Target *exact =
      scene_match_typing(sarrus_scene_view_get_scene(self->board), self->typed->str).exact;
  Target unseen = {.move = move_named(self, self->typed->str), .item = TARGET_NONE};
  if (!exact && unseen.move != MOVE_NONE)
    exact = &unseen;
  if (exact)
    activate_target(self, &(Target){.move = exact->move, .item = exact->item});
  return exact != NULL;
}

static gboolean extend_typed(SarrusBoardPanel *self, gunichar letter) {
  g_autoptr(GString) longer = g_string_append_unichar(g_string_new(self->typed->str), letter);
  TypingMatch match = scene_match_typing(sarrus_scene_view_get_scene(self->board), longer->str);
  gboolean is_whole = match.exact != NULL;
  match.continues |= begins_move_name(self, longer->str, &is_whole);
  if (!is_whole && !match.continues && g_unichar_isdigit(letter))
    match.continues = move_named(self, longer->str) != MOVE_NONE;
  if (!is_whole && !match.continues)
    return FALSE;
  set_typed(self, longer->str);
  return match.continues || confirm_typed(self);
}

static gboolean extend_by_either(SarrusBoardPanel *self, gunichar letter, gunichar latin) {
  return extend_typed(self, letter) || (latin && extend_typed(self, latin));
}

gboolean sarrus_board_panel_type(SarrusBoardPanel *self, gunichar letter, gunichar latin) {
  if (extend_by_either(self, letter, latin))
    return TRUE;
  /* Anything that cannot continue "1" ends it, and may itself begin the next half of the move. */
  if (!confirm_typed(self))
    return FALSE;
  extend_by_either(self, letter, latin);
  return TRUE;
}

gboolean sarrus_board_panel_cancel(SarrusBoardPanel *self) {
  Board board = sarrus_session_get_board(self->session);
  if (self->typed->len == 0 && board.choice == TARGET_NONE && !board.marking)
    return FALSE;
  activate_target(self, NULL);
  return TRUE;
}

static void show_board_bar(SarrusBoardPanel *self) {
  const Game *game = sarrus_session_get_line(self->session)->game;
  const GameEntry *entry = game->entry;
  gboolean pans = board_pans(entry->figure, game), proves = engine_class_proves(entry->engine);
  gtk_widget_set_visible(self->view_buttons, pans);
  gtk_widget_set_visible(self->proof_button, proves);
  gtk_widget_set_visible(self->board_bar, pans || proves || game->disguises);
}

/* The whole key is in the panel of moves, which may be folded; a blank cell explains itself least.
 */
static void show_blank_key(SarrusBoardPanel *self) {
  Board board = sarrus_session_get_board(self->session);
  const Game *game = board.line->game;
  const char *meaning = board_has_values(&board) && board_pans(game->entry->figure, game)
                            ? bulk_meaning(bulk_of(board.solution), board.solution)
                            : NULL;
  g_autoptr(Scene) key = meaning ? board_overview_scene(game->entry->figure, &board, 300) : NULL;
  gtk_label_set_label(self->blank_key, key && key->frame.height > 0 ? meaning : "");
}

static void show_prompt(SarrusBoardPanel *self) {
  g_autofree char *prompt = rules_card_prompt(self->session);
  gtk_label_set_text(self->prompt, prompt);
  gtk_widget_set_visible(GTK_WIDGET(self->prompt), rules_card_is_due(self->session));
}

static void on_change(SarrusBoardPanel *self, SessionChange change) {
  show_tools(self, change);
  if (change >= SESSION_RECORD) {
    offer_companion(self);
    show_board_bar(self);
    g_autofree char *rules = game_explain(sarrus_session_get_line(self->session)->game);
    gtk_label_set_text(self->rules_label, rules);
  }
  if (change >= SESSION_POSITION) {
    set_typed(self, "");
    board_camera_follow(self->camera, sarrus_session_get_line(self->session),
                        change >= SESSION_RECORD);
  }
  if (change >= SESSION_VALUES) {
    Headline headline = headline_of(self);
    g_autofree char *spoken = headline_text(&headline);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->headline), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken, -1);
    /* The page has the focus while one steps through a game, so this is what gets spoken. */
    GtkWidget *panes = gtk_widget_get_parent(GTK_WIDGET(self));
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(panes)),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
    sarrus_scene_view_refresh(self->headline);
    show_blank_key(self);
    show_prompt(self);
  }
  sarrus_scene_view_refresh(self->board);
  sarrus_scene_view_refresh(self->companion);
}

void sarrus_board_panel_set_session(SarrusBoardPanel *self, SarrusSession *session) {
  static const SceneSource headline = {SCENE_FIT, build_headline};
  static const SceneSource board = {SCENE_FIT,       build_board, activate_target,
                                    point_at_target, push_board,  grasp_target};
  static const SceneSource companion = {SCENE_FIT, build_companion, activate_target,
                                        point_at_target, .grasp = grasp_target};
  self->session = session;
  sarrus_scene_view_set_source(self->companion, &companion, self);
  sarrus_scene_view_set_source(self->headline, &headline, self);
  sarrus_scene_view_set_source(self->board, &board, self);
  sarrus_problem_bar_set_session(self->problem_bar, session);
  sarrus_solver_status_set_session(self->status, session);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void finalize(GObject *object) {
  g_string_free(SARRUS_BOARD_PANEL(object)->typed, TRUE);
  g_free(SARRUS_BOARD_PANEL(object)->arrow_start);
  g_clear_pointer(&SARRUS_BOARD_PANEL(object)->standard, game_unref);
  G_OBJECT_CLASS(sarrus_board_panel_parent_class)->finalize(object);
}

static void sarrus_board_panel_class_init(SarrusBoardPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_BOARD_PAIR);
  g_type_ensure(SARRUS_TYPE_BOARD_TOOLS);
  g_type_ensure(SARRUS_TYPE_PROBLEM_BAR);
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  g_type_ensure(SARRUS_TYPE_SOLVER_STATUS);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("board-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, headline);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, board);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, tools);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, label_entry);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, symmetry_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, board_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, view_buttons);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, proof_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, companion);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, companion_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, status);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, problem_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, typed_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, prompt);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, rules_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusBoardPanel, blank_key);
}

static void sarrus_board_panel_init(SarrusBoardPanel *self) {
  self->typed = g_string_new(NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(self->companion_button, "toggled", G_CALLBACK(make_room), self);
  g_signal_connect_swapped(self->label_entry, "changed", G_CALLBACK(choose_label_tool), self);
  g_signal_connect_swapped(self->symmetry_button, "clicked", G_CALLBACK(toggle_symmetry), self);
  self->camera = board_camera_new(self->board, GTK_WIDGET(self));
  g_signal_connect_object(board_look_actions(), "action-state-changed",
                          G_CALLBACK(sarrus_scene_view_refresh), self->board, G_CONNECT_SWAPPED);
}
