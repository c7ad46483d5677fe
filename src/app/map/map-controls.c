#include "app/map/map-controls.h"

#include "app/map/chooser.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/entry.h"

enum { MOST_CELLS = 1 << 20 };

struct _SarrusMapControls {
  AdwBin parent_instance;
  GtkDropDown *across, *up, *show; /* the first choice of `up` is none */
  GtkEditable *across_from, *across_to, *up_from, *up_to;
  GtkWidget *up_row, *up_range, *show_row;
  GtkBox *fixed; /* a row for each of the axes, which ends in its entry */
  GtkLabel *mistake;

  Game *game;
  GArray *axes; /* MapAxis */
  gboolean is_filling, has_typed_ranges;
};

G_DEFINE_FINAL_TYPE(SarrusMapControls, sarrus_map_controls, ADW_TYPE_BIN)

static guint changed_signal;

static MapAxis axis_at(const GArray *axes, guint index) {
  return g_array_index(axes, MapAxis, index);
}

static guint across_index(SarrusMapControls *self) {
  return gtk_drop_down_get_selected(self->across);
}

/* Past the axes if there is none. */
static guint up_index(SarrusMapControls *self) {
  guint selected = gtk_drop_down_get_selected(self->up);
  return selected == 0 ? self->axes->len : selected - 1;
}

static void write_number(GtkEditable *entry, gint64 number) {
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
  gtk_editable_set_text(entry, text);
}

static void offer_range(SarrusMapControls *self, guint index, GtkEditable *from, GtkEditable *to) {
  if (index >= self->axes->len)
    return;
  write_number(from, axis_at(self->axes, index).range.from);
  write_number(to, axis_at(self->axes, index).range.to);
}

static void show_rows(SarrusMapControls *self) {
  guint index = 0, shown = 0;
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->fixed)); row;
       row = gtk_widget_get_next_sibling(row), index++) {
    gtk_widget_set_visible(row, index != across_index(self) && index != up_index(self));
    shown += gtk_widget_get_visible(row);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->fixed), shown > 0);
  gtk_widget_set_visible(self->up_row, self->axes->len > 1);
  gtk_widget_set_visible(self->up_range, up_index(self) < self->axes->len);
}

static void on_edited(SarrusMapControls *self) {
  if (!self->is_filling)
    g_signal_emit(self, changed_signal, 0);
}

static void on_range_edited(SarrusMapControls *self) {
  self->has_typed_ranges = self->has_typed_ranges || !self->is_filling;
  on_edited(self);
}

/* A name that is chosen for both directions leaves the other one. */
static void on_axis_chosen(SarrusMapControls *self, GParamSpec *property, GtkDropDown *chosen) {
  if (self->is_filling)
    return;
  self->is_filling = TRUE;
  gboolean clashes = across_index(self) == up_index(self);
  guint other = across_index(self) == 0 ? 1 : 0;
  if (clashes && chosen == self->up)
    gtk_drop_down_set_selected(self->across, other);
  else if (clashes)
    gtk_drop_down_set_selected(self->up, other + 1);
  if (clashes || chosen == self->across)
    offer_range(self, across_index(self), self->across_from, self->across_to);
  if (clashes || chosen == self->up)
    offer_range(self, up_index(self), self->up_from, self->up_to);
  show_rows(self);
  self->is_filling = FALSE;
  on_edited(self);
}

static void add_fixed_row(SarrusMapControls *self, MapAxis axis) {
  g_autofree char *name = g_strdup_printf(_("%s stays at"), axis.range.name);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 7, "xalign",
                                  1.0, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  write_number(GTK_EDITABLE(entry), axis.value);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_edited), self);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand",
                                            TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append(GTK_BOX(row), entry);
  gtk_box_append(self->fixed, row);
}

static gboolean have_same_names(const GArray *a, const GArray *b) {
  gboolean same = a && a->len == b->len;
  for (guint i = 0; same && i < b->len; i++)
    same = g_str_equal(axis_at(a, i).range.name, axis_at(b, i).range.name);
  return same;
}

static void list_names(SarrusMapControls *self) {
  g_autoptr(GtkStringList) across = gtk_string_list_new(NULL), up = gtk_string_list_new(NULL);
  gtk_string_list_append(up, C_("what runs up a map", "nothing"));
  for (guint i = 0; i < self->axes->len; i++) {
    gtk_string_list_append(across, axis_at(self->axes, i).range.name);
    gtk_string_list_append(up, axis_at(self->axes, i).range.name);
  }
  gtk_drop_down_set_model(self->across, G_LIST_MODEL(across));
  gtk_drop_down_set_model(self->up, G_LIST_MODEL(up));
  gtk_drop_down_set_selected(self->across, 0);
  gtk_drop_down_set_selected(
      self->up, lesson_suits_a_table(self->game, self->game->entry->map, self->axes) ? 2 : 0);
  self->has_typed_ranges = FALSE;
}

void sarrus_map_controls_set_game(SarrusMapControls *self, const Game *game) {
  g_autoptr(Game) old_game = self->game;
  g_autoptr(GArray) old_axes = self->axes;
  self->game = game_ref(game);
  self->axes = game->entry->map->list_axes(game);
  self->is_filling = TRUE;
  if (!old_game || old_game->entry != game->entry || !have_same_names(old_axes, self->axes))
    list_names(self);
  if (!self->has_typed_ranges) {
    offer_range(self, across_index(self), self->across_from, self->across_to);
    offer_range(self, up_index(self), self->up_from, self->up_to);
  }
  for (GtkWidget *row = NULL; (row = gtk_widget_get_first_child(GTK_WIDGET(self->fixed)));)
    gtk_box_remove(self->fixed, row);
  for (guint i = 0; i < self->axes->len; i++)
    add_fixed_row(self, axis_at(self->axes, i));
  show_rows(self);
  self->is_filling = FALSE;
}

void sarrus_map_controls_offer_show(SarrusMapControls *self, gboolean offers) {
  gtk_widget_set_sensitive(self->show_row, offers);
}

static gboolean read_number(GtkEditable *entry, gint64 *number) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
  return g_ascii_string_to_signed(text, 10, G_MININT64 / 2, G_MAXINT64 / 2, number, NULL);
}

/* Returns the mistake, or NULL. */
static char *add_range(Chart *chart, const char *name, GtkEditable *from, GtkEditable *to) {
  MapRange range = {name};
  if (!read_number(from, &range.from) || !read_number(to, &range.to))
    return g_strdup_printf(_("Give %s as a whole number."), name);
  if (chart->lesson.range_count == MAP_MOST_RANGES)
    return g_strdup(_("Too many numbers differ from the start. Change them in the rules."));
  chart->ranges[chart->lesson.range_count++] = range;
  return NULL;
}

/* A number that is left as it was stays out, so that it follows those it is computed from. */
static char *read_ranges(SarrusMapControls *self, Chart *chart) {
  if (self->axes->len == 0)
    return g_strdup(_("This game has no named number for the map to vary."));
  char *mistake = NULL;
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->fixed));
  for (guint i = 0; row && !mistake; i++, row = gtk_widget_get_next_sibling(row)) {
    GtkEditable *entry = GTK_EDITABLE(gtk_widget_get_last_child(row));
    MapAxis axis = axis_at(self->axes, i);
    gint64 value = 0;
    if (gtk_widget_get_visible(row) && !(read_number(entry, &value) && value == axis.value))
      mistake = add_range(chart, axis.range.name, entry, entry);
  }
  chart->lesson.axes = up_index(self) < self->axes->len ? 2 : 1;
  if (!mistake && chart->lesson.axes == 2)
    mistake = add_range(chart, axis_at(self->axes, up_index(self)).range.name, self->up_from,
                        self->up_to);
  return mistake ? mistake
                 : add_range(chart, axis_at(self->axes, across_index(self)).range.name,
                             self->across_from, self->across_to);
}

static char *count_cells(Chart *chart) {
  g_autoptr(GError) error = NULL;
  guint64 starts = 0;
  if (!map_count_starts(chart->ranges, chart->lesson.range_count, &starts, &error))
    return g_strdup(error->message);
  if (starts > MOST_CELLS)
    return g_strdup(_("A map holds up to 1024 × 1024 positions. Choose shorter ranges."));
  chart->lesson.count = (guint)starts;
  return NULL;
}

Chart *sarrus_map_controls_read(SarrusMapControls *self) {
  g_autoptr(Chart) chart = chart_new(self->game);
  chart->show = gtk_drop_down_get_selected(self->show);
  g_autofree char *mistake = read_ranges(self, chart);
  if (!mistake)
    mistake = count_cells(chart);
  gtk_label_set_text(self->mistake, mistake ? mistake : "");
  gtk_widget_set_visible(GTK_WIDGET(self->mistake), mistake != NULL);
  return mistake ? NULL : g_steal_pointer(&chart);
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_MAP_CONTROLS(object)->axes, g_array_unref);
  g_clear_pointer(&SARRUS_MAP_CONTROLS(object)->game, game_unref);
  G_OBJECT_CLASS(sarrus_map_controls_parent_class)->finalize(object);
}

static void dispose(GObject *object) {
  SARRUS_MAP_CONTROLS(object)->is_filling = TRUE;
  G_OBJECT_CLASS(sarrus_map_controls_parent_class)->dispose(object);
}

static void sarrus_map_controls_class_init(SarrusMapControlsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("map-controls"));
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, across);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, up);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, show);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, across_from);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, across_to);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, up_from);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, up_to);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, up_row);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, up_range);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, show_row);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, fixed);
  gtk_widget_class_bind_template_child(widget_class, SarrusMapControls, mistake);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_range_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_axis_chosen);
}

static void sarrus_map_controls_init(SarrusMapControls *self) {
  self->is_filling = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) shows = gtk_string_list_new(
      (const char *const[]){_("Win or loss"), _("Moves left"), _("Grundy values"), NULL});
  gtk_drop_down_set_model(self->show, G_LIST_MODEL(shows));
  chooser_let_shrink(self->across);
  chooser_let_shrink(self->up);
  chooser_let_shrink(self->show);
}
