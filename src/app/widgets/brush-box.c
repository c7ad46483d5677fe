#include "app/widgets/brush-box.h"

#include <string.h>

#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "export/rules-editor.h"

enum { ICON_SIDE = 30 };

typedef struct {
  SarrusBrushBox *box;
  char sign;
} Brush;

struct _SarrusBrushBox {
  AdwBin parent_instance;
  Game *game;
  Brush *brushes;
  char sign;
};

G_DEFINE_FINAL_TYPE(SarrusBrushBox, sarrus_brush_box, ADW_TYPE_BIN)

char sarrus_brush_box_get_sign(SarrusBrushBox *self) {
  return self->sign;
}

static Scene *build_icon(gpointer data, Rect view) {
  const Brush *brush = data;
  const Game *game = brush->box->game;
  Scene *scene = scene_new(TYPEFACE_SANS);
  game->entry->editor->painter->draw(scene, game, &(Sketch){1, 1, {brush->sign}}, (Point){1, 1},
                                     ICON_SIDE - 2);
  scene->frame = (Rect){0, 0, ICON_SIDE, ICON_SIDE};
  return scene;
}

static void on_toggled(GtkToggleButton *button, const Brush *brush) {
  if (gtk_toggle_button_get_active(button))
    brush->box->sign = brush->sign;
}

static GtkToggleButton *create_button(Brush *brush, GtkToggleButton *group) {
  static const SceneSource source = {SCENE_FIT, build_icon};
  const Game *game = brush->box->game;
  g_autofree char *name = game->entry->editor->painter->name_sign(game, brush->sign);
  GtkBox *face = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                              "can-target", FALSE, "can-focus", FALSE, NULL);
  SarrusSceneView *icon = g_object_new(SARRUS_TYPE_SCENE_VIEW, "height-request", ICON_SIDE, NULL);
  sarrus_scene_view_set_source(icon, &source, brush);
  gtk_accessible_update_property(GTK_ACCESSIBLE(icon), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append(face, GTK_WIDGET(icon));
  gtk_box_append(face, g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 9, "css-classes",
                                    (const char *[]){"caption", NULL}, NULL));
  GtkToggleButton *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "group", group,
                                         "has-frame", FALSE, "tooltip-text", name, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), brush);
  return button;
}

SarrusBrushBox *sarrus_brush_box_new(const Game *game, const PictureLine *line) {
  SarrusBrushBox *self = g_object_new(SARRUS_TYPE_BRUSH_BOX, NULL);
  g_autofree char *signs = game->entry->editor->painter->list_brushes(game, line);
  guint count = (guint)strlen(signs);
  GtkFlowBox *flow =
      g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                   "min-children-per-line", MIN(count, 3), "max-children-per-line", count, NULL);
  GtkToggleButton *group = NULL;
  self->game = game_ref(game);
  self->brushes = g_new(Brush, count);
  for (guint i = 0; i < count; i++) {
    self->brushes[i] = (Brush){self, signs[i]};
    GtkToggleButton *button = create_button(&self->brushes[i], group);
    group = group ? group : button;
    gtk_flow_box_append(flow, GTK_WIDGET(button));
    gtk_widget_set_focusable(gtk_widget_get_parent(GTK_WIDGET(button)), FALSE);
    /* The first of the pieces, or else the last sign. */
    if (!self->sign && (g_ascii_isalpha(signs[i]) || i + 1 == count))
      gtk_toggle_button_set_active(button, TRUE);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(flow), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Brush"),
                                 -1);
  gtk_widget_add_css_class(GTK_WIDGET(self), "brushes");
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(flow));
  return self;
}

static void finalize(GObject *object) {
  game_unref(SARRUS_BRUSH_BOX(object)->game);
  g_free(SARRUS_BRUSH_BOX(object)->brushes);
  G_OBJECT_CLASS(sarrus_brush_box_parent_class)->finalize(object);
}

static void sarrus_brush_box_class_init(SarrusBrushBoxClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sarrus_brush_box_init(SarrusBrushBox *self) {
}
