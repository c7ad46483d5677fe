#include "app/report-preview.h"

#include <math.h>

#include "scene/paint.h"

#define SPACING 24.0
#define FIGURE_BORDER 28.0
#define LARGEST_PAGE_SCALE 1.6
#define LARGEST_FIGURE_SCALE 2.8

enum { LEAST_SIZE = 240 };

struct _SarrusReportPreview {
  GtkWidget parent;
  Document *document;
  gboolean is_figure;
};

G_DEFINE_FINAL_TYPE(SarrusReportPreview, sarrus_report_preview, GTK_TYPE_WIDGET)

/* Pixels to a point. Only a figure heeds the height. */
static double find_scale(const SarrusReportPreview *self, double width, double height) {
  Rect frame = document_page(self->document, 0)->frame;
  if (!self->is_figure)
    return MIN((width - 2 * SPACING) / frame.width, LARGEST_PAGE_SCALE);
  double around = 2 * (SPACING + FIGURE_BORDER);
  return MIN(MIN((width - around) / frame.width, (height - around) / frame.height),
             LARGEST_FIGURE_SCALE);
}

static double stack_height(const SarrusReportPreview *self, double scale) {
  double height = SPACING;
  for (guint i = 0; i < self->document->pages->len; i++)
    height += ceil(document_page(self->document, i)->frame.height * scale) + SPACING;
  return height;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  SarrusReportPreview *self = SARRUS_REPORT_PREVIEW(widget);
  *minimum = LEAST_SIZE;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->document && !self->is_figure)
    *minimum = (int)stack_height(self, find_scale(self, MAX(for_size, LEAST_SIZE), 0));
  *natural = *minimum;
}

static void draw_sheet(GtkSnapshot *snapshot, Rect sheet, const Scene *page, double scale) {
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT((float)sheet.x, (float)sheet.y, (float)sheet.width, (float)sheet.height);
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &bounds, 0);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.2F}, 0, 2, 0, 8);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.08F}, 0, 0, 1, 0);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){1, 1, 1, 1}, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  cairo_translate(cr, rect_centre(sheet).x, rect_centre(sheet).y);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -rect_centre(page->frame).x, -rect_centre(page->frame).y);
  scene_paint(page, cr, THEME_LIGHT);
  cairo_destroy(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *into) {
  SarrusReportPreview *self = SARRUS_REPORT_PREVIEW(widget);
  if (!self->document)
    return;
  double width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  double scale = find_scale(self, width, height), border = self->is_figure ? 2 * FIGURE_BORDER : 0;
  double y = SPACING + floor(MAX(0, height - stack_height(self, scale) - border) / 2);
  for (guint i = 0; i < self->document->pages->len; i++) {
    const Scene *page = document_page(self->document, i);
    Rect sheet = {0, y, ceil(page->frame.width * scale) + border,
                  ceil(page->frame.height * scale) + border};
    sheet.x = floor((width - sheet.width) / 2);
    draw_sheet(into, sheet, page, scale);
    y += sheet.height + SPACING;
  }
}

void sarrus_report_preview_show(SarrusReportPreview *preview, const Document *document,
                                gboolean is_figure) {
  g_autoptr(Document) old = preview->document;
  preview->document = document ? document_ref(document) : NULL;
  preview->is_figure = is_figure;
  gtk_accessible_update_property(GTK_ACCESSIBLE(preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 document ? document->title : "", -1);
  gtk_widget_queue_resize(GTK_WIDGET(preview));
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_REPORT_PREVIEW(object)->document, document_unref);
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
