/* What the formats that cairo writes have in common. */
#pragma once

#include "scene/printout.h"

/* A cairo_write_func_t for a GString. */
cairo_status_t surface_append(void *out, const unsigned char *data, unsigned int length);

/* Paints a page with the corner of its frame at `corner`, `scale` times as large. */
cairo_status_t surface_paint_page(cairo_surface_t *surface, const Printout *printout, guint page,
                                  Point corner, double scale);

/* The sheet that holds all the pages, one below another. */
Rect surface_sheet(const Printout *printout);
cairo_status_t surface_paint_sheet(cairo_surface_t *surface, const Printout *printout,
                                   double scale);

/* Finishes and frees the surface. Fails if `status` or the surface tells of an error. */
gboolean surface_close(cairo_surface_t *surface, cairo_status_t status, GError **error);
