/* Files as other programs see them: PDF through poppler, SVG through librsvg. Each function fails
 * the test if the file is refused. */
#pragma once

#include <librsvg/rsvg.h>
#include <poppler.h>

#include "scene/printout.h"

/* Only newer versions of these libraries support g_autoptr, so these names keep clear of theirs. */
typedef PopplerDocument Pdf;
typedef PopplerPage PdfPage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfPage, g_object_unref)

Pdf *pdf_open(GBytes *bytes);
Pdf *pdf_of(const Printout *printout);
/* Of all the pages. */
char *pdf_text(Pdf *pdf);
void assert_fonts_embedded(Pdf *pdf);

/* Both in millimetres. The ink is the box of the painted pixels, and may reach past the sheet. */
typedef struct {
  Rect sheet, ink;
} SvgMeasure;

/* Also checks that the SVG is all vectors, and needs no font. */
SvgMeasure svg_measure(const Printout *printout, double pixels_per_mm);
