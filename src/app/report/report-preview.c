#include "app/report/report-preview.h"

#include <math.h>

#include "scene/paint.h"

#define SPACING 24.0
#define FIGURE_BORDER 28.0
#define LIFE_SCALE (96.0 / 72)
#define LARGEST_PAGE_SCALE 1.6
#define LARGEST_FIGURE_SCALE 2.8

enum { LEAST_SIZE = 240 };

struct _SarrusReportPreview {
  GtkWidget parent;
  Printout *printout;
  gboolean is_figure;
  GtkAdjustment *scrolling;
};

G_DEFINE_FINAL_TYPE(SarrusReportPreview, sarrus_report_preview, GTK_TYPE_WIDGET)

static double border_of(const SarrusReportPreview *self) {
  return self->is_figure ? 2 * FIGURE_BORDER : 0;
}

/* Pixels to a point. Only a figure heeds the height. */
static double find_scale(const SarrusReportPreview *self, double width, double height) {
  double widest = 1, tallest = 1, around = 2 * SPACING + border_of(self);
  for (guint i = 0; i < self->printout->pages->len; i++) {
    widest = MAX(widest, printout_page(self->printout, i)->frame.width);
    tallest = MAX(tallest, printout_page(self->printout, i)->frame.height);
  }
  double by_height = self->printout->pages->len > 1 ? 0 : floor(height - around) / (tallest + 1);
  return MIN((MAX(width, LEAST_SIZE) - around) / widest,
             self->is_figure ? CLAMP(by_height, LIFE_SCALE, LARGEST_FIGURE_SCALE)
                             : LARGEST_PAGE_SCALE);
}

static double present_scale(SarrusReportPreview *self) {
  return find_scale(self, gtk_widget_get_width(GTK_WIDGET(self)),
                    gtk_widget_get_height(GTK_WIDGET(self)));
}

static double sheet_height(const SarrusReportPreview *self, guint index, double scale) {
  return ceil(printout_page(self->printout, index)->frame.height * scale) + border_of(self);
}

/* Of the first `count` sheets, with the space above and below them. */
static double stack_height(const SarrusReportPreview *self, guint count, double scale) {
  double height = SPACING;
  for (guint i = 0; i < count; i++)
    height += sheet_height(self, i, scale) + SPACING;
  return height;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  SarrusReportPreview *self = SARRUS_REPORT_PREVIEW(widget);
  *minimum = LEAST_SIZE;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->printout)
    *minimum = (int)stack_height(self, self->printout->pages->len, find_scale(self, for_size, 0));
  *natural = *minimum;
}

static graphene_rect_t to_graphene(Rect rect) {
  return GRAPHENE_RECT_INIT((float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height);
}

/* Text is most of the cost, and one sheet may be as long as fifty pages. */
static void paint_in_sight(const Scene *page, cairo_t *cr, Theme theme) {
  double left = 0, top = 0, right = 0, bottom = 0;
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
  for (guint i = 0; i < page->shapes->len; i++) {
    const Shape *shape = &g_array_index(page->shapes, Shape, i);
    if (shape->kind != SHAPE_TEXT ||
        (shape->box.y - SPACING < bottom && rect_bottom(shape->box) + SPACING > top))
      g_array_append_vals(shapes, shape, 1);
  }
  Scene part = *page;
  part.shapes = shapes;
  scene_paint(&part, cr, theme);
}

static void draw_sheet(SarrusReportPreview *self, GtkSnapshot *snapshot, Rect sheet,
                       const Scene *page, double scale) {
  double top = gtk_adjustment_get_value(self->scrolling);
  Rect sight = {sheet.x, floor(top) - SPACING, sheet.width,
                ceil(gtk_adjustment_get_page_size(self->scrolling)) + 2 * SPACING};
  graphene_rect_t whole = to_graphene(sheet), window = to_graphene(sight), bounds;
  if (!graphene_rect_intersection(&whole, &window, &bounds))
    return;
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &bounds, 0);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.2F}, 0, 2, 0, 8);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.08F}, 0, 0, 1, 0);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){1, 1, 1, 1}, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  cairo_translate(cr, rect_centre(sheet).x, rect_centre(sheet).y);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -rect_centre(page->frame).x, -rect_centre(page->frame).y);
  paint_in_sight(page, cr, self->printout->theme);
  cairo_destroy(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *into) {
  SarrusReportPreview *self = SARRUS_REPORT_PREVIEW(widget);
  if (!self->printout)
    return;
  guint count = self->printout->pages->len;
  double scale = present_scale(self);
  double spare = gtk_widget_get_height(widget) - stack_height(self, count, scale);
  double y = SPACING + floor(MAX(0, spare) / 2);
  for (guint i = 0; i < count; i++) {
    const Scene *page = printout_page(self->printout, i);
    Rect sheet = {0, y, ceil(page->frame.width * scale) + border_of(self),
                  sheet_height(self, i, scale)};
    sheet.x = floor((gtk_widget_get_width(widget) - sheet.width) / 2);
    draw_sheet(self, into, sheet, page, scale);
    y += sheet.height + SPACING;
  }
}

void sarrus_report_preview_follow(SarrusReportPreview *preview, GtkAdjustment *scrolling) {
  preview->scrolling = g_object_ref(scrolling);
  g_signal_connect_object(scrolling, "changed", G_CALLBACK(gtk_widget_queue_draw), preview,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(scrolling, "value-changed", G_CALLBACK(gtk_widget_queue_draw), preview,
                          G_CONNECT_SWAPPED);
}

guint sarrus_report_preview_get_page(SarrusReportPreview *preview) {
  if (!preview->printout)
    return 0;
  double top = gtk_adjustment_get_value(preview->scrolling), scale = present_scale(preview);
  double sight = gtk_adjustment_get_page_size(preview->scrolling);
  guint last = preview->printout->pages->len - 1;
  if (top > 0 && top + sight >= gtk_adjustment_get_upper(preview->scrolling))
    return last;
  double y = 0;
  for (guint i = 0; i < last; i++) {
    double height = sheet_height(preview, i, scale);
    y += height + SPACING;
    if (y > top + MIN(sight, height) / 2)
      return i;
  }
  return last;
}

void sarrus_report_preview_turn_to(SarrusReportPreview *preview, guint index) {
  g_return_if_fail(preview->printout && index < preview->printout->pages->len);
  gtk_adjustment_set_value(preview->scrolling,
                           stack_height(preview, index, present_scale(preview)) - SPACING);
}

void sarrus_report_preview_show(SarrusReportPreview *preview, const Printout *printout,
                                gboolean is_figure) {
  g_autoptr(Printout) old = preview->printout;
  preview->printout = printout ? printout_ref(printout) : NULL;
  preview->is_figure = is_figure;
  gtk_accessible_update_property(GTK_ACCESSIBLE(preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 printout ? printout->title : "", -1);
  gtk_widget_queue_resize(GTK_WIDGET(preview));
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_REPORT_PREVIEW(object)->printout, printout_unref);
  g_clear_object(&SARRUS_REPORT_PREVIEW(object)->scrolling);
  G_OBJECT_CLASS(sarrus_report_preview_parent_class)->finalize(object);
}

static void sarrus_report_preview_class_init(SarrusReportPreviewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void sarrus_report_preview_init(SarrusReportPreview *self) {
}
