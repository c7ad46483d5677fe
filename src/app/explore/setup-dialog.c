#include "app/explore/setup-dialog.h"

#include "app/explore/board-camera.h"
#include "app/explore/setup-painting.h"
#include "app/model/board-look.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "game/position-text.h"

/* A longer game is not a picture from a book, and its pieces would not fit the list. */
enum { MOST_LISTED = 200 };

struct _SarrusSetupDialog {
  AdwWindow parent_instance;
  SarrusSceneView *board;
  GtkToggleButton *placing_first, *placing_second, *moving_first, *moving_second;
  GtkFlowBox *pieces;
  GtkWidget *typing;
  GtkOrientable *halves;
  GtkLabel *hint, *fault;
  GtkEditable *text;
  BoardCamera *camera; /* NULL where the board is painted */

  SarrusSession *session;
  Game *game;
  GArray *placements; /* Placement; always a legal set-up */
  Line *line;         /* of them or of the last right text; the player who is placing is to move */
  gint64 choice;
  Move preview;
};

G_DEFINE_FINAL_TYPE(SarrusSetupDialog, sarrus_setup_dialog, ADW_TYPE_WINDOW)

static Player player_of(GtkToggleButton *first) {
  return gtk_toggle_button_get_active(first) ? PLAYER_FIRST : PLAYER_SECOND;
}

static void list_pieces(SarrusSetupDialog *self) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->pieces)));)
    gtk_flow_box_remove(self->pieces, child);
  /* An empty list would be a stop for Tab with nothing to see. */
  gtk_widget_set_can_focus(
      gtk_widget_get_ancestor(GTK_WIDGET(self->pieces), GTK_TYPE_SCROLLED_WINDOW),
      self->placements->len > 0);
  for (guint i = 0; i < MIN(self->placements->len, MOST_LISTED); i++) {
    Placement placement = g_array_index(self->placements, Placement, i);
    g_autofree char *name = game_move_name(self->game, placement.move, NOTATION_UNICODE);
    g_autofree char *label = g_strdup_printf("%s  ×", name);
    g_autofree char *tip = g_strdup_printf(_("Remove %s"), name);
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_set_tooltip_text(button, tip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
    gtk_widget_add_css_class(button,
                             placement.player == PLAYER_FIRST ? "first-player" : "second-player");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "setup.remove");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", i);
    gtk_flow_box_append(self->pieces, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
  }
}

static gboolean is_typed(const SarrusSetupDialog *self) {
  return self->game->rules->read_position != NULL;
}

static Line *read_line(SarrusSetupDialog *self, Player to_move, GError **error) {
  return is_typed(self) ? position_text_read_state(self->game, gtk_editable_get_text(self->text),
                                                   to_move, error)
                        : line_new_set_up(self->game, self->placements, to_move, error);
}

static void update(SarrusSetupDialog *self) {
  if (!self->game)
    return;
  g_autoptr(GError) error = NULL;
  Line *line = read_line(self, player_of(self->placing_first), &error);
  gtk_label_set_text(self->fault, error ? error->message : "");
  gtk_widget_set_visible(GTK_WIDGET(self->fault), !line);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "setup.finish", line != NULL);
  if (!line)
    return;
  gboolean is_first = self->line == NULL;
  g_clear_pointer(&self->line, line_free);
  self->line = line;
  self->choice = TARGET_NONE;
  self->preview = MOVE_NONE;
  list_pieces(self);
  if (self->camera)
    board_camera_follow(self->camera, self->line, is_first);
  sarrus_scene_view_refresh(self->board);
}

/* Most positions in books come from real games, so the turn follows the count of pieces. */
static void guess_turn(SarrusSetupDialog *self) {
  gtk_toggle_button_set_active(self->placements->len % 2 ? self->moving_second : self->moving_first,
                               TRUE);
}

static Scene *build_board(gpointer data, Rect view) {
  SarrusSetupDialog *self = data;
  Board board = board_of(self->line);
  board.interactive = !is_typed(self);
  board.choice = self->choice;
  board.preview = self->preview;
  board.look = board_look();
  board.area = board_camera_area(self->camera);
  return board_scene(self->game->entry->figure, &board);
}

static void activate_target(gpointer data, const Target *target) {
  SarrusSetupDialog *self = data;
  if (target->move == TARGET_NONE) {
    self->choice = target->item == self->choice ? TARGET_NONE : target->item;
    sarrus_scene_view_refresh(self->board);
    return;
  }
  Placement placement = {target->move, player_of(self->placing_first)};
  g_array_append_val(self->placements, placement);
  guess_turn(self);
  update(self);
}

static void point_at_target(gpointer data, const Target *target) {
  SarrusSetupDialog *self = data;
  Move preview = target ? target->move : MOVE_NONE;
  if (preview != self->preview)
    sarrus_scene_view_refresh(self->board);
  self->preview = preview;
}

static void push_board(gpointer data, Point direction) {
  board_camera_pan(SARRUS_SETUP_DIALOG(data)->camera, (int)direction.x, -(int)direction.y);
}

/* The focus goes on to the next piece, or the last, or the board. */
static void focus_piece(SarrusSetupDialog *self, guint index) {
  guint count = MIN(self->placements->len, MOST_LISTED);
  if (count == 0)
    gtk_widget_child_focus(GTK_WIDGET(self->board), GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus(gtk_flow_box_child_get_child(
        gtk_flow_box_get_child_at_index(self->pieces, (int)MIN(index, count - 1))));
}

static void remove_pieces(GtkWidget *widget, const char *action, GVariant *index) {
  SarrusSetupDialog *self = SARRUS_SETUP_DIALOG(widget);
  if (index)
    g_array_remove_index(self->placements, g_variant_get_uint32(index));
  else
    g_array_set_size(self->placements, 0);
  gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->pieces)) != NULL;
  guess_turn(self);
  update(self);
  if (had_focus && index)
    focus_piece(self, g_variant_get_uint32(index));
}

static void finish(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusSetupDialog *self = SARRUS_SETUP_DIALOG(widget);
  g_autoptr(Line) line = read_line(self, player_of(self->moving_first), NULL);
  sarrus_session_add_record(self->session, record_new_from_line(line));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void name_mover(GtkToggleButton *button, const char *name) {
  if (!name)
    return;
  gtk_button_set_label(GTK_BUTTON(button), name);
  GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));
  gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars(label, 10);
}

/* In a narrow dialog the controls go beneath the board. */
static void fit_width(SarrusSetupDialog *self) {
  enum { ROOM_FOR_BOTH = 600 };
  int width = 0, height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  if (self->halves)
    gtk_orientable_set_orientation(self->halves, width < ROOM_FOR_BOTH
                                                     ? GTK_ORIENTATION_VERTICAL
                                                     : GTK_ORIENTATION_HORIZONTAL);
}

void sarrus_setup_dialog_present(GtkWindow *parent, SarrusSession *session) {
  static const SceneSource source = {SCENE_FIT, build_board, activate_target, point_at_target,
                                     push_board};
  SarrusSetupDialog *self = g_object_new(SARRUS_TYPE_SETUP_DIALOG, "transient-for", parent, NULL);
  const Line *line = sarrus_session_get_line(session);
  gtk_toggle_button_set_active(self->moving_second, line->end->to_move == PLAYER_SECOND);
  name_mover(self->moving_first, line->game->players[PLAYER_FIRST]);
  name_mover(self->moving_second, line->game->players[PLAYER_SECOND]);
  self->session = session;
  const Rules *rules = line->game->rules;
  if (rules->write_position) {
    g_autofree char *state = rules->write_position(line->end);
    gtk_editable_set_text(self->text, state);
    gtk_label_set_text(self->hint, _(rules->position_hint));
    gtk_widget_set_visible(self->typing, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
  }
  GtkWidget *painting = setup_painting_new(line->end, self->board, self->text);
  if (painting) {
    gtk_box_prepend(GTK_BOX(self->typing), painting);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->text), FALSE);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
  } else {
    self->camera = board_camera_new(self->board, GTK_WIDGET(self));
  }
  self->game = game_ref(line->game);
  self->placements =
      is_typed(self) ? g_array_new(FALSE, FALSE, sizeof(Placement)) : line_placements(line);
  update(self);
  if (!painting)
    sarrus_scene_view_set_source(self->board, &source, self);
  dialogs_present(GTK_WINDOW(self), parent);
}

static void finalize(GObject *object) {
  SarrusSetupDialog *self = SARRUS_SETUP_DIALOG(object);
  g_clear_pointer(&self->line, line_free);
  g_clear_pointer(&self->placements, g_array_unref);
  g_clear_pointer(&self->game, game_unref);
  G_OBJECT_CLASS(sarrus_setup_dialog_parent_class)->finalize(object);
}

static void sarrus_setup_dialog_class_init(SarrusSetupDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("setup-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, board);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, placing_first);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, placing_second);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, moving_first);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, moving_second);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, pieces);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, typing);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, hint);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, fault);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, text);
  gtk_widget_class_bind_template_child(widget_class, SarrusSetupDialog, halves);
  gtk_widget_class_bind_template_callback(widget_class, fit_width);
  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_install_action(widget_class, "setup.remove", "u", remove_pieces);
  gtk_widget_class_install_action(widget_class, "setup.clear", NULL, remove_pieces);
  gtk_widget_class_install_action(widget_class, "setup.finish", NULL, finish);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_setup_dialog_init(SarrusSetupDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
