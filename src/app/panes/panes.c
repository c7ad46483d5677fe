#include "app/panes/panes.h"

#include "app/model/settings.h"
#include "app/panes/panes-plan.h"
#include "app/widgets/text-scale.h"

enum { EDGE_WIDTH = 7 };
enum { PROP_START = 1, PROP_END, PROP_CENTER, PROP_MAIN_SIDE };

static const char *const side_names[] = {[GTK_PACK_START] = "start", [GTK_PACK_END] = "end"};

typedef struct {
  GtkWidget *panel, *edge;
  GSimpleAction *action;
  int chosen_width;
  gboolean is_hidden;
} Side;

struct _SarrusPanes {
  GtkWidget parent_instance;
  GtkWidget *center, *floor;
  Side sides[2];
  GtkPackType preferred;
  gboolean was_asked_for, is_bare;
  int roomy_width;
  PanesPlan plan;
  GSimpleActionGroup *actions;
  guint announcing;
  int dragged_width; /* of the preferred panel, when the drag began */
};

G_DEFINE_FINAL_TYPE(SarrusPanes, sarrus_panes, GTK_TYPE_WIDGET)

static char *setting_name(SarrusPanes *self, GtkPackType side) {
  return g_strconcat(gtk_widget_get_name(GTK_WIDGET(self)), ".", side_names[side], NULL);
}

static void recall(SarrusPanes *self) {
  g_autoptr(GSettings) settings = settings_new();
  g_autoptr(GVariant) panels = g_settings_get_value(settings, "panels");
  for (int side = 0; side < 2; side++) {
    g_autofree char *name = setting_name(self, side);
    g_variant_lookup(panels, name, "(ib)", &self->sides[side].chosen_width,
                     &self->sides[side].is_hidden);
  }
}

static void remember(SarrusPanes *self) {
  g_autoptr(GSettings) settings = settings_new();
  g_autoptr(GVariant) before = g_settings_get_value(settings, "panels");
  g_auto(GVariantDict) panels = G_VARIANT_DICT_INIT(before);
  for (int side = 0; side < 2; side++) {
    g_autofree char *name = setting_name(self, side);
    g_variant_dict_insert(&panels, name, "(ib)", self->sides[side].chosen_width,
                          self->sides[side].is_hidden);
  }
  g_settings_set_value(settings, "panels", g_variant_dict_end(&panels));
}

static gboolean is_offered(const Side *side) {
  return side->panel && gtk_widget_get_visible(side->panel);
}

static gboolean announce(gpointer panes) {
  SarrusPanes *self = panes;
  self->announcing = 0;
  for (int side = 0; side < 2; side++) {
    GSimpleAction *action = self->sides[side].action;
    g_simple_action_set_enabled(action, is_offered(&self->sides[side]) && !self->is_bare);
    g_simple_action_set_state(action, g_variant_new_boolean(self->plan.sides[side].width > 0));
  }
  return G_SOURCE_REMOVE;
}

static int least_size(GtkWidget *part, GtkOrientation orientation, int for_size) {
  int least = 0;
  if (part)
    gtk_widget_measure(part, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  for (GtkWidget *part = gtk_widget_get_first_child(widget); part;
       part = gtk_widget_get_next_sibling(part))
    *minimum = MAX(*minimum, least_size(part, orientation, -1));
  *natural = *minimum;
}

static void place(GtkWidget *part, GtkAllocation box) {
  if (!part)
    return;
  gtk_widget_set_child_visible(part, box.width > 0);
  if (box.width <= 0)
    return;
  box.height = MAX(box.height, least_size(part, GTK_ORIENTATION_VERTICAL, box.width));
  gtk_widget_size_allocate(part, &box, -1);
}

static PanesNeeds needs_of(SarrusPanes *self, int width, int height) {
  PanesNeeds needs = {width,
                      height,
                      text_scale(),
                      least_size(self->center, GTK_ORIENTATION_HORIZONTAL, -1),
                      least_size(self->center, GTK_ORIENTATION_VERTICAL, width),
                      .preferred = self->preferred,
                      .roomy_width = self->roomy_width,
                      .was_asked_for = self->was_asked_for};
  for (int i = 0; i < 2; i++) {
    const Side *side = &self->sides[i];
    needs.sides[i] =
        (PanelNeeds){is_offered(side) && !side->is_hidden && !self->is_bare,
                     least_size(side->panel, GTK_ORIENTATION_HORIZONTAL, -1),
                     least_size(side->panel, GTK_ORIENTATION_VERTICAL, width), side->chosen_width};
  }
  return needs;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  SarrusPanes *self = SARRUS_PANES(widget);
  PanesNeeds needs = needs_of(self, width, height);
  self->plan = panes_plan(&needs);
  GtkAllocation center = self->plan.center;
  for (int side = 0; side < 2; side++) {
    GtkAllocation box = self->plan.sides[side];
    int edge = side == GTK_PACK_START ? box.width - 1 : box.x;
    gboolean is_beside = box.width > 0 && box.width < width;
    place(self->sides[side].panel, box);
    place(self->sides[side].edge,
          (GtkAllocation){edge - EDGE_WIDTH / 2, 0, is_beside ? EDGE_WIDTH : 0, height});
  }
  /* Last, since a panel that folds from under the pointer takes its preview off the board. */
  place(self->center, center);
  place(self->floor,
        (GtkAllocation){0, center.height, center.height < height ? center.width : 0, 1});
  /* The buttons that show the state may not change while the window is being laid out. */
  if (!self->announcing)
    self->announcing = g_idle_add(announce, self);
}

/* Not a mere allocation: see sarrus_scene_view_refresh(). */
static void rearrange(SarrusPanes *self) {
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void toggle(SarrusPanes *self, GVariant *parameter, GSimpleAction *action) {
  GtkPackType side = action == self->sides[GTK_PACK_END].action ? GTK_PACK_END : GTK_PACK_START;
  gboolean is_in_sight = self->plan.sides[side].width > 0;
  /* A panel that covers the middle only steps back: with more room it is welcome. */
  self->sides[side].is_hidden = is_in_sight && self->plan.center.width > 0;
  self->was_asked_for = !is_in_sight;
  if (!is_in_sight)
    self->preferred = side;
  else if (self->sides[side].is_hidden && !self->plan.sides[!side].width)
    self->sides[!side].is_hidden |= is_offered(&self->sides[!side]); /* or it would jump in */
  remember(self);
  rearrange(self);
}

void sarrus_panes_set_bare(SarrusPanes *self, gboolean is_bare) {
  self->is_bare = is_bare;
  rearrange(self);
}

void sarrus_panes_set_roomy_width(SarrusPanes *self, int width) {
  self->roomy_width = width;
  rearrange(self);
}

void sarrus_panes_uncover(SarrusPanes *self) {
  self->was_asked_for = FALSE;
  rearrange(self);
}

static void begin_drag(SarrusPanes *self, double x, double y, GtkGesture *drag) {
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  GtkPackType side = picked == self->sides[GTK_PACK_END].edge ? GTK_PACK_END : GTK_PACK_START;
  self->dragged_width = picked == self->sides[side].edge ? self->plan.sides[side].width : 0;
  if (self->dragged_width)
    self->preferred = side;
  gtk_gesture_set_state(drag, self->dragged_width ? GTK_EVENT_SEQUENCE_CLAIMED
                                                  : GTK_EVENT_SEQUENCE_DENIED);
}

static void follow_drag(SarrusPanes *self, double across) {
  if (!self->dragged_width)
    return;
  int growth = (int)(self->preferred == GTK_PACK_START ? across : -across);
  self->sides[self->preferred].chosen_width = MAX(self->dragged_width + growth, 1);
  rearrange(self);
}

static void end_drag(SarrusPanes *self) {
  if (self->dragged_width)
    remember(self);
}

static void realize(GtkWidget *widget) {
  recall(SARRUS_PANES(widget));
  GTK_WIDGET_CLASS(sarrus_panes_parent_class)->realize(widget);
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(sarrus_panes_parent_class)->map(widget);
  gtk_widget_insert_action_group(GTK_WIDGET(gtk_widget_get_root(widget)), "panel",
                                 G_ACTION_GROUP(SARRUS_PANES(widget)->actions));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  SarrusPanes *self = SARRUS_PANES(object);
  if (id == PROP_MAIN_SIDE) {
    self->preferred = g_value_get_enum(value);
    return;
  }
  GtkWidget *part = g_value_get_object(value);
  if (id == PROP_CENTER) {
    self->center = part;
  } else {
    self->sides[id - PROP_START].panel = part;
    gtk_widget_add_css_class(part, "side-panel");
  }
  /* The edges come last, so that they lie on top. */
  gtk_widget_insert_before(part, GTK_WIDGET(self), self->floor);
}

static void dispose(GObject *object) {
  SarrusPanes *self = SARRUS_PANES(object);
  GtkWidget *part;
  g_clear_handle_id(&self->announcing, g_source_remove);
  g_clear_object(&self->actions);
  while ((part = gtk_widget_get_first_child(GTK_WIDGET(self))))
    gtk_widget_unparent(part);
  G_OBJECT_CLASS(sarrus_panes_parent_class)->dispose(object);
}

static void sarrus_panes_class_init(SarrusPanesClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->realize = realize;
  widget_class->map = map;
  gtk_widget_class_set_css_name(widget_class, "panes");
  const char *parts[] = {[PROP_START] = "start", [PROP_END] = "end", [PROP_CENTER] = "center"};
  for (guint id = PROP_START; id <= PROP_CENTER; id++)
    g_object_class_install_property(
        object_class, id,
        g_param_spec_object(parts[id], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property(object_class, PROP_MAIN_SIDE,
                                  g_param_spec_enum("main-side", NULL, NULL, GTK_TYPE_PACK_TYPE,
                                                    GTK_PACK_START, G_PARAM_WRITABLE));
}

static void sarrus_panes_init(SarrusPanes *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  self->floor = gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_parent(self->floor, widget);
  self->actions = g_simple_action_group_new();
  for (int i = 0; i < 2; i++) {
    Side *side = &self->sides[i];
    side->edge = gtk_separator_new(GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_cursor_from_name(side->edge, "col-resize");
    gtk_widget_set_parent(side->edge, widget);
    side->action = g_simple_action_new_stateful(side_names[i], NULL, g_variant_new_boolean(TRUE));
    g_signal_connect_object(side->action, "activate", G_CALLBACK(toggle), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(side->action));
    g_object_unref(side->action);
  }
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(follow_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}
