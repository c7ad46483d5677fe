#include "scene/write/surface.h"

#include "base/error.h"
#include "base/i18n.h"
#include "scene/paint.h"

#define PAGE_GAP (6 * POINTS_PER_MM)

cairo_status_t surface_append(void *out, const unsigned char *data, unsigned int length) {
  g_string_append_len(out, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

cairo_status_t surface_paint_page(cairo_surface_t *surface, const Printout *printout, guint page,
                                  Point corner, double scale) {
  const Scene *scene = printout_page(printout, page);
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, corner.x - scene->frame.x, corner.y - scene->frame.y);
  /* A band of a PNG meets few of the pages. */
  double left = 0, top = 0, right = 0, bottom = 0;
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  if (top < rect_bottom(scene->frame) + PAGE_GAP && bottom > scene->frame.y - PAGE_GAP)
    scene_paint(scene, cr, printout->theme);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  return status;
}

Rect surface_sheet(const Printout *printout) {
  Rect sheet = {0};
  for (guint i = 0; i < printout->pages->len; i++) {
    Rect frame = printout_page(printout, i)->frame;
    sheet.width = MAX(sheet.width, frame.width);
    sheet.height += frame.height + (i ? PAGE_GAP : 0);
  }
  return sheet;
}

cairo_status_t surface_paint_sheet(cairo_surface_t *surface, const Printout *printout,
                                   double scale) {
  double width = surface_sheet(printout).width, y = 0;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (guint i = 0; i < printout->pages->len && status == CAIRO_STATUS_SUCCESS; i++) {
    Rect frame = printout_page(printout, i)->frame;
    status = surface_paint_page(surface, printout, i, (Point){(width - frame.width) / 2, y}, scale);
    y += frame.height + PAGE_GAP;
  }
  return status;
}

gboolean surface_close(cairo_surface_t *surface, cairo_status_t status, GError **error) {
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  return status == CAIRO_STATUS_SUCCESS ||
         fail(error, SARRUS_ERROR_FILE, _("The figure cannot be drawn: %s."),
              cairo_status_to_string(status));
}
