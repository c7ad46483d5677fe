#include <cairo-svg.h>
#include <string.h>

#include "scene/write/surface.h"
#include "scene/write/writers.h"

#define PIXELS_PER_POINT (96.0 / 72)

/* cairo names its group after a counter that runs through the process. */
static void drop_group_number(GString *svg) {
  static const char group[] = "<g id=\"surface";
  const char *named = strstr(svg->str, group);
  if (named) {
    const char *number = named + strlen(group);
    g_string_erase(svg, number - svg->str, (gssize)strspn(number, "0123456789"));
  }
}

static void set_length(GString *svg, const char *opening, double points) {
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  const char *value = strstr(svg->str, opening) + strlen(opening);
  gssize at = value - svg->str;
  g_string_erase(svg, at, (gssize)strspn(value, "0123456789."));
  g_string_insert(svg, at, g_ascii_formatd(number, sizeof number, "%.7g", points));
}

static void add_title(GString *svg, const char *title) {
  g_autofree char *element = g_markup_printf_escaped("\n<title>%s</title>", title);
  g_string_insert(svg, strchr(strstr(svg->str, "<svg"), '>') + 1 - svg->str, element);
}

/* Its size is in points, and all inside it in the pixels of CSS: Inkscape pastes any other unit at
 * the wrong size. */
gboolean write_svg(const Printout *printout, GString *out, GError **error) {
  Rect sheet = surface_sheet(printout);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
      surface_append, out, PIXELS_PER_POINT * sheet.width, PIXELS_PER_POINT * sheet.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
  if (!surface_close(surface, surface_paint_sheet(surface, printout, PIXELS_PER_POINT), error))
    return FALSE;
  set_length(out, " width=\"", sheet.width);
  set_length(out, " height=\"", sheet.height);
  drop_group_number(out);
  add_title(out, printout->title);
  return TRUE;
}
