#include "app/map/rules-pictures.h"

#include <math.h>

#include "app/widgets/scene-view.h"
#include "app/widgets/text-scale.h"
#include "base/i18n.h"

/* In units of the scene. A larger picture gets smaller cells. */
enum { SIDE = 14, MOST_ROWS = 4, MOST_WIDTH = 104, ARROW = 18, MARGIN = 7 };
/* The text grows by its pictures, up to a limit. */
enum { LINE_HEIGHT = 26, MOST_HEIGHT = 420 };

struct _SarrusRulesPictures {
  AdwBin parent_instance;
  SarrusSceneView *strip;
  GtkTextView *view;
  GtkTextTag *inks[INK_COUNT];
  GtkTextTag *rooms[MOST_ROWS]; /* below a line, for each more row of its picture */
  const Painter *painter;
  Game *game;
  GArray *lines; /* PictureLine, or NULL */
  guint pending;
};

G_DEFINE_FINAL_TYPE(SarrusRulesPictures, sarrus_rules_pictures, ADW_TYPE_BIN)

static guint chosen_signal;

static double side_of(const PictureLine *line) {
  guint count = picture_line_count(line);
  double across = (MOST_WIDTH - (count - 1.0) * ARROW) / count / line->sketches->width;
  double side = MIN(MIN(SIDE, across), (double)SIDE * MOST_ROWS / line->sketches->height);
  return floor(side);
}

static double width_of(const PictureLine *line) {
  return picture_line_count(line) * (side_of(line) * line->sketches->width + ARROW) - ARROW;
}

static double top_of(SarrusRulesPictures *self, const PictureLine *line) {
  GtkTextIter start;
  int y = 0;
  gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(self->view), &start,
                                   (int)line->row - 1);
  gtk_text_view_get_line_yrange(self->view, &start, &y, NULL);
  gtk_text_view_buffer_to_window_coords(self->view, GTK_TEXT_WINDOW_WIDGET, 0, y, NULL, &y);
  return round(y / text_scale()) + 4.5;
}

static Scene *build(gpointer data, Rect view) {
  SarrusRulesPictures *self = data;
  Scene *scene = scene_new(TYPEFACE_SANS);
  for (guint i = 0; self->game && self->lines && i < self->lines->len; i++) {
    const PictureLine *line = &g_array_index(self->lines, PictureLine, i);
    double side = side_of(line), step = side * line->sketches->width + ARROW;
    Rect box = {2.5, top_of(self, line), width_of(line), side * line->sketches->height};
    if (!rect_overlaps(box, view))
      continue;
    for (guint k = 0; k < picture_line_count(line); k++)
      self->painter->draw(scene, self->game, &line->sketches[k], (Point){box.x + k * step, box.y},
                          side);
    if (line->kind == PICTURED_MOVE)
      scene_text(scene, rect_centre(box), (TextStyle){12, INK_MUTED, .align = ALIGN_CENTRE}, "→");
    scene_target(scene, (Target){rect_inset(box, -2), 3, TARGET_NONE, i,
                                 g_strdup_printf(_("Paint line %u"), line->row)});
  }
  scene->frame = view;
  return scene;
}

static void choose(gpointer data, const Target *target) {
  SarrusRulesPictures *self = data;
  g_signal_emit(self, chosen_signal, 0, &g_array_index(self->lines, PictureLine, target->item));
}

static gboolean refresh(gpointer data) {
  SarrusRulesPictures *self = data;
  self->pending = 0;
  sarrus_scene_view_refresh(self->strip);
  return G_SOURCE_REMOVE;
}

/* The lines move while the view is being laid out, when nothing may ask for a new layout. */
static void follow_lines(SarrusRulesPictures *self) {
  if (!self->pending && self->lines)
    self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, self, NULL);
}

static void mark_line(SarrusRulesPictures *self, GtkTextBuffer *buffer, const PictureLine *line) {
  GtkTextIter from, to;
  int row = (int)line->row - 1;
  double rows = ceil(side_of(line) * line->sketches->height / SIDE);
  gtk_text_buffer_get_iter_at_line(buffer, &from, row);
  to = from;
  gtk_text_iter_forward_to_line_end(&to);
  gtk_text_buffer_apply_tag(buffer, self->rooms[(int)rows - 1], &from, &to);
  for (guint k = 0; k < picture_line_count(line); k++) {
    while (gtk_text_iter_get_line_index(&from) < (int)line->ends[k] &&
           !gtk_text_iter_ends_line(&from)) {
      gunichar letter = gtk_text_iter_get_char(&from);
      to = from;
      gtk_text_iter_forward_char(&to);
      Ink ink = letter < 0x80 ? self->painter->ink_of((char)letter) : INK_TEXT;
      if (gtk_text_iter_get_line_index(&from) >= (int)line->starts[k])
        gtk_text_buffer_apply_tag(buffer, self->inks[ink], &from, &to);
      from = to;
    }
  }
}

static void read_text(SarrusRulesPictures *self) {
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
  g_autofree char *text = NULL;
  GtkTextIter from, to;
  double width = 0, height = LINE_HEIGHT * gtk_text_buffer_get_line_count(buffer);
  g_object_get(buffer, "text", &text, NULL);
  gtk_text_buffer_get_bounds(buffer, &from, &to);
  for (int ink = 0; self->lines && ink < INK_COUNT; ink++)
    gtk_text_buffer_remove_tag(buffer, self->inks[ink], &from, &to);
  for (int rows = 0; self->lines && rows < MOST_ROWS; rows++)
    gtk_text_buffer_remove_tag(buffer, self->rooms[rows], &from, &to);
  g_clear_pointer(&self->lines, g_array_unref);
  self->lines = self->painter->list_lines(text);
  for (guint i = 0; self->lines && i < self->lines->len; i++) {
    const PictureLine *line = &g_array_index(self->lines, PictureLine, i);
    mark_line(self, buffer, line);
    width = MAX(width, width_of(line) + MARGIN + 2);
    height += side_of(line) * line->sketches->height - SIDE;
  }
  gtk_widget_set_size_request(GTK_WIDGET(self), (int)ceil(width * text_scale()),
                              (int)(MIN(height, MOST_HEIGHT) * text_scale()));
  gtk_widget_set_visible(GTK_WIDGET(self), self->lines != NULL);
  sarrus_scene_view_refresh(self->strip);
}

static void follow_theme(SarrusRulesPictures *self) {
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  for (int ink = INK_TEXT; ink < INK_COUNT; ink++) {
    Colour colour = theme_colour(dark ? THEME_DARK : THEME_LIGHT, (Ink)ink);
    GdkRGBA rgba = {(float)colour.red, (float)colour.green, (float)colour.blue, 1};
    g_object_set(self->inks[ink], "foreground-rgba", &rgba, NULL);
  }
  for (int rows = 0; rows < MOST_ROWS; rows++)
    g_object_set(self->rooms[rows], "pixels-below-lines", 4 + (int)(rows * SIDE * text_scale()),
                 NULL);
}

static void follow_scale(SarrusRulesPictures *self) {
  follow_theme(self);
  read_text(self);
}

void sarrus_rules_pictures_set_game(SarrusRulesPictures *self, const Game *game) {
  g_autoptr(Game) last = self->game;
  self->game = game_ref(game);
  follow_lines(self);
}

SarrusRulesPictures *sarrus_rules_pictures_new(GtkTextView *view, const Painter *painter) {
  static const SceneSource source = {SCENE_SCROLL, build, choose};
  SarrusRulesPictures *self = g_object_new(SARRUS_TYPE_RULES_PICTURES, "visible", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(view));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
  self->view = view;
  self->painter = painter;
  for (int ink = 0; ink < INK_COUNT; ink++)
    self->inks[ink] = gtk_text_buffer_create_tag(buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
  for (int rows = 0; rows < MOST_ROWS; rows++)
    self->rooms[rows] = gtk_text_buffer_create_tag(buffer, NULL, NULL);
  follow_theme(self);
  self->strip = g_object_new(SARRUS_TYPE_SCENE_VIEW, NULL);
  sarrus_scene_view_set_source(self->strip, &source, self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->strip), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Pictures of the rules"), -1);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->strip));
  g_signal_connect_object(buffer, "changed", G_CALLBACK(read_text), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(across, "changed", G_CALLBACK(follow_lines), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(down, "changed", G_CALLBACK(follow_lines), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(down, "value-changed", G_CALLBACK(follow_lines), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_theme),
                          self, G_CONNECT_SWAPPED);
  text_scale_watch(GTK_WIDGET(self), G_CALLBACK(follow_scale));
  return self;
}

static void dispose(GObject *object) {
  SarrusRulesPictures *self = SARRUS_RULES_PICTURES(object);
  g_clear_handle_id(&self->pending, g_source_remove);
  g_clear_pointer(&self->lines, g_array_unref);
  g_clear_pointer(&self->game, game_unref);
  G_OBJECT_CLASS(sarrus_rules_pictures_parent_class)->dispose(object);
}

static void sarrus_rules_pictures_class_init(SarrusRulesPicturesClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  chosen_signal = g_signal_new("chosen", SARRUS_TYPE_RULES_PICTURES, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void sarrus_rules_pictures_init(SarrusRulesPictures *self) {
}
