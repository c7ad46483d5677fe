#include <cairo-svg.h>
#include <string.h>

#include "scene/write/surface.h"
#include "scene/write/writers.h"

/* cairo names its group after a counter that runs through the process. */
static void drop_group_number(GString *svg) {
  static const char group[] = "<g id=\"surface";
  const char *named = strstr(svg->str, group);
  if (named) {
    const char *number = named + strlen(group);
    g_string_erase(svg, number - svg->str, (gssize)strspn(number, "0123456789"));
  }
}

static void add_title(GString *svg, const char *title) {
  g_autofree char *element = g_markup_printf_escaped("\n<title>%s</title>", title);
  g_string_insert(svg, strchr(strstr(svg->str, "<svg"), '>') + 1 - svg->str, element);
}

gboolean write_svg(const Printout *printout, GString *out, GError **error) {
  Rect sheet = surface_sheet(printout);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(surface_append, out, sheet.width, sheet.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
  if (!surface_close(surface, surface_paint_sheet(surface, printout, 1), error))
    return FALSE;
  drop_group_number(out);
  add_title(out, printout->title);
  return TRUE;
}
