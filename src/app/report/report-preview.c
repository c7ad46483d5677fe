#include "app/report/report-preview.h"

#include <math.h>

#include "app/widgets/camera.h"
#include "scene/paint.h"

#define SPACING 24.0
#define FIGURE_BORDER 28.0
#define BUTTONS_ROOM 48.0 /* so that the buttons in the corner cover no part of a figure */
#define LIFE_SCALE (96.0 / 72)
#define LARGEST_PAGE_SCALE 1.6
#define LARGEST_FIGURE_SCALE 2.8
#define LEAST_ZOOMED_SCALE 0.25
#define MOST_ZOOMED_SCALE 16.0
#define ZOOM_STEP 1.25

enum { LEAST_SIZE = 240 };

struct _SarrusReportPreview {
  GtkWidget parent;
  Printout *printout;
  gboolean is_figure;
  GtkAdjustment *scrolling, *sliding; /* down and across */
  Camera *camera;
  double zoomed; /* the scale that the person chose, or 0 while it fits the window */
};

G_DEFINE_FINAL_TYPE(SarrusReportPreview, sarrus_report_preview, GTK_TYPE_WIDGET)

static double border_of(const SarrusReportPreview *self) {
  return self->is_figure ? 2 * FIGURE_BORDER : 0;
}

static double widest_page(const SarrusReportPreview *self) {
  double widest = 1;
  for (guint i = 0; i < self->printout->pages->len; i++)
    widest = MAX(widest, printout_page(self->printout, i)->frame.width);
  return widest;
}

/* Pixels to a point. Only a figure heeds the height. */
static double find_scale(const SarrusReportPreview *self, double width, double height) {
  if (self->zoomed > 0)
    return self->zoomed;
  double around = 2 * SPACING + border_of(self);
  double by_height =
      floor(height - around - BUTTONS_ROOM) / (printout_page(self->printout, 0)->frame.height + 1);
  if (self->printout->pages->len > 1)
    by_height = 0;
  return MIN((MAX(width, LEAST_SIZE) - around) / widest_page(self),
             self->is_figure ? CLAMP(by_height, LIFE_SCALE, LARGEST_FIGURE_SCALE)
                             : LARGEST_PAGE_SCALE);
}

static double present_scale(SarrusReportPreview *self) {
  return find_scale(self, gtk_adjustment_get_page_size(self->sliding),
                    gtk_adjustment_get_page_size(self->scrolling));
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

static double stack_width(const SarrusReportPreview *self, double scale) {
  return floor(widest_page(self) * scale) + border_of(self) + 2 * SPACING;
}

/* What there is to scroll through: the sheets, or the window if that is larger. */
static Rect whole_area(const SarrusReportPreview *self, double scale) {
  return (Rect){0, 0, MAX(stack_width(self, scale), gtk_adjustment_get_page_size(self->sliding)),
                MAX(stack_height(self, self->printout->pages->len, scale),
                    gtk_adjustment_get_page_size(self->scrolling))};
}

static Rect sheet_rect(const SarrusReportPreview *self, guint index, double scale) {
  Rect area = whole_area(self, scale);
  double spare = area.height - stack_height(self, self->printout->pages->len, scale);
  double width = ceil(printout_page(self->printout, index)->frame.width * scale) + border_of(self);
  return (Rect){floor((area.width - width) / 2),
                floor(spare / 2) + stack_height(self, index, scale), width,
                sheet_height(self, index, scale)};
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
  else if (self->printout && self->zoomed > 0)
    *minimum = (int)stack_width(self, self->zoomed);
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
  Rect sight = {floor(gtk_adjustment_get_value(self->sliding)) - SPACING, floor(top) - SPACING,
                ceil(gtk_adjustment_get_page_size(self->sliding)) + 2 * SPACING,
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
  Rect sheet = sheet_rect(self, 0, scale);
  double middle = whole_area(self, scale).width / 2;
  for (guint i = 0; i < count; i++) {
    const Scene *page = printout_page(self->printout, i);
    sheet.width = ceil(page->frame.width * scale) + border_of(self);
    sheet.height = sheet_height(self, i, scale);
    sheet.x = floor(middle - sheet.width / 2);
    draw_sheet(self, into, sheet, page, scale);
    sheet.y += sheet.height + SPACING;
  }
}

static void enable_camera(SarrusReportPreview *self) {
  gboolean is_shown = self->printout != NULL, is_zoomed = self->zoomed > 0;
  camera_enable(self->camera, is_shown && self->zoomed < MOST_ZOOMED_SCALE,
                is_shown && (!is_zoomed || self->zoomed > LEAST_ZOOMED_SCALE), is_zoomed);
}

/* The new size is told at once, or the old one would cut the value short. */
static void scroll_to(GtkAdjustment *adjustment, double value, double size) {
  gtk_adjustment_set_upper(adjustment, size);
  gtk_adjustment_set_value(adjustment, round(value));
}

/* What is under the pointer, or else in the middle of the window, stays there. */
static void set_zoomed(SarrusReportPreview *self, double zoomed, const Point *pointer) {
  Point fixed = pointer ? *pointer
                        : (Point){gtk_adjustment_get_page_size(self->sliding) / 2,
                                  gtk_adjustment_get_page_size(self->scrolling) / 2};
  guint index = sarrus_report_preview_get_page(self);
  double old_scale = present_scale(self);
  Point centre = rect_centre(sheet_rect(self, index, old_scale));
  Point off = {(gtk_adjustment_get_value(self->sliding) + fixed.x - centre.x) / old_scale,
               (gtk_adjustment_get_value(self->scrolling) + fixed.y - centre.y) / old_scale};
  self->zoomed = zoomed;
  double scale = present_scale(self);
  Rect area = whole_area(self, scale);
  centre = rect_centre(sheet_rect(self, index, scale));
  scroll_to(self->sliding, centre.x + off.x * scale - fixed.x, area.width);
  scroll_to(self->scrolling, centre.y + off.y * scale - fixed.y, area.height);
  enable_camera(self);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static double stride(gpointer data) {
  return SARRUS_REPORT_PREVIEW(data)->printout ? 1 : 0;
}

static void pan(gpointer data, int across, int down) {
  SarrusReportPreview *self = data;
  gtk_adjustment_set_value(self->sliding, gtk_adjustment_get_value(self->sliding) + across);
  gtk_adjustment_set_value(self->scrolling, gtk_adjustment_get_value(self->scrolling) + down);
}

static void zoom(gpointer data, double steps, const Point *pointer) {
  SarrusReportPreview *self = data;
  if (!self->printout)
    return;
  double scale = present_scale(self) * pow(ZOOM_STEP, steps);
  set_zoomed(self, CLAMP(scale, LEAST_ZOOMED_SCALE, MOST_ZOOMED_SCALE), pointer);
}

static void fit(gpointer data) {
  set_zoomed(data, 0, NULL);
}

static GtkAdjustment *watch(SarrusReportPreview *self, GtkAdjustment *adjustment) {
  g_signal_connect_object(adjustment, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                          G_CONNECT_SWAPPED);
  return g_object_ref(adjustment);
}

void sarrus_report_preview_follow(SarrusReportPreview *preview, GtkScrolledWindow *scroller,
                                  GtkWidget *host) {
  static const Lens lens = {stride, pan, zoom, fit, ZOOM_STEP, .least_notch = 72};
  preview->scrolling = watch(preview, gtk_scrolled_window_get_vadjustment(scroller));
  preview->sliding = watch(preview, gtk_scrolled_window_get_hadjustment(scroller));
  /* The viewport stands still under a drag, and leaves the scrollbars their own. */
  preview->camera = camera_new(gtk_scrolled_window_get_child(scroller), host, &lens, preview);
  enable_camera(preview);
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
  if (!printout)
    preview->zoomed = 0;
  enable_camera(preview);
  gtk_accessible_update_property(GTK_ACCESSIBLE(preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 printout ? printout->title : "", -1);
  gtk_widget_queue_resize(GTK_WIDGET(preview));
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_REPORT_PREVIEW(object)->printout, printout_unref);
  g_clear_object(&SARRUS_REPORT_PREVIEW(object)->scrolling);
  g_clear_object(&SARRUS_REPORT_PREVIEW(object)->sliding);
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
