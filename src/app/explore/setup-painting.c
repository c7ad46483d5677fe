#include "app/explore/setup-painting.h"

#include <string.h>

#include "app/model/board-look.h"
#include "app/widgets/fitted-scroller.h"
#include "app/widgets/sketch-pad.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "export/rules-editor.h"

/* All whole numbers up to this one are exact in a spin button. */
#define MOST_SPUN 1e15

enum { LEAST_BOARD_HEIGHT = 260, MOST_CONTROLS_HEIGHT = 480 };

typedef struct {
  Game *game;
  const Painter *painter;
  SketchedPosition sketched;
  SarrusSceneView *board;
  GtkEditable *text, *spins[SKETCH_MOST_NUMBERS];
} SetupPainting;

static void setup_painting_free(gpointer data) {
  g_autofree SetupPainting *self = data;
  game_unref(self->game);
}

static void publish(SetupPainting *self) {
  g_autofree char *text = self->painter->write_position(&self->sketched);
  gtk_editable_set_text(self->text, text);
  sarrus_scene_view_refresh(self->board);
}

static void on_painted(gpointer data, const Sketch *sketch, int cell) {
  publish(data);
}

/* A spin button's value lags behind what is typed. */
static void on_number(GtkEditable *spin, SetupPainting *self) {
  for (guint i = 0; i < self->sketched.count; i++)
    if (spin == self->spins[i])
      g_ascii_string_to_signed(gtk_editable_get_text(spin), 10, G_MININT64, G_MAXINT64,
                               &self->sketched.numbers[i], NULL);
  publish(self);
}

static void clear(SetupPainting *self) {
  memset(self->sketched.board.cells, self->painter->blank, sizeof self->sketched.board.cells);
  publish(self);
}

/* Also while the position is one that the dialog refuses. */
static Scene *draw(gpointer data) {
  const SetupPainting *self = data;
  g_autofree char *text = self->painter->write_position(&self->sketched);
  g_autoptr(Position) position = position_new(self->game);
  self->game->rules->read_position(position, text, NULL);
  g_autoptr(Line) line = line_new_at(position);
  Board board = board_of(line);
  board.look = board_look();
  board.area = (Area){0, 0, self->sketched.board.width, self->sketched.board.height};
  return board_scene(self->game->entry->figure, &board);
}

static GtkWidget *create_numbers(SetupPainting *self) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, "visible",
                               self->sketched.count > 0, NULL);
  for (guint i = 0; i < self->sketched.count; i++) {
    GtkWidget *spin = gtk_spin_button_new_with_range(-MOST_SPUN, MOST_SPUN, 1);
    const char *name = self->sketched.names[i];
    g_object_set(spin, "value", CLAMP((double)self->sketched.numbers[i], -MOST_SPUN, MOST_SPUN),
                 "width-chars", 4, "max-width-chars", 4, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    self->spins[i] = GTK_EDITABLE(spin);
    g_signal_connect(spin, "changed", G_CALLBACK(on_number), self);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 8,
                                 "mnemonic-widget", spin, NULL),
                    0, (int)i, 1, 1);
    gtk_grid_attach(grid, spin, 1, (int)i, 1, 1);
  }
  return GTK_WIDGET(grid);
}

GtkWidget *setup_painting_new(const Position *position, SarrusSceneView *board, GtkEditable *text) {
  const RulesEditor *editor = position->game->entry->editor;
  SketchedPosition sketched;
  if (!editor || !editor->painter->read_position(position, &sketched))
    return NULL;
  SetupPainting *self = g_new(SetupPainting, 1);
  *self = (SetupPainting){game_ref(position->game), editor->painter, sketched, board, text};
  g_object_set_data_full(G_OBJECT(board), "setup-painting", self, setup_painting_free);
  SarrusBrushBox *brushes = sarrus_brush_box_new(self->game, NULL);
  sketch_pad_install(
      board, (SketchPad){self->game, brushes, &self->sketched.board, on_painted, draw, self});

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *wipe = gtk_button_new_with_mnemonic(_("C_lear the Board"));
  g_signal_connect_swapped(wipe, "clicked", G_CALLBACK(clear), self);
  gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label",
                                   _("Choose a brush, and click or drag over the board."), "wrap",
                                   TRUE, "xalign", 0.0, "max-width-chars", 20, "css-classes",
                                   (const char *[]){"dim-label", NULL}, NULL));
  gtk_box_append(box, GTK_WIDGET(brushes));
  gtk_box_append(box, wipe);
  gtk_box_append(box, create_numbers(self));
  /* Rules may have many pieces and numbers. */
  GtkWidget *bin = adw_bin_new();
  adw_bin_set_child(ADW_BIN(bin), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box,
                                               "hscrollbar-policy", GTK_POLICY_NEVER,
                                               "max-content-height", MOST_CONTROLS_HEIGHT, NULL));
  fitted_scroller_install(bin);
  gtk_widget_set_size_request(GTK_WIDGET(board), -1, LEAST_BOARD_HEIGHT);
  return bin;
}
