#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "scene/write/tex-text.h"
#include "scene/write/writers.h"

/* TeX measures nothing longer than 5758 mm. */
enum { MOST_MILLIMETRES = 5000 };
/* Of the em, in a usual book face. */
#define CAPITAL_HEIGHT 0.7
/* How much wider than in the scene the document's font may set a label before it is narrowed. */
#define LABEL_SLACK 1.03
/* In points, above its baseline. */
#define LINE_HEIGHT 7.0
/* A page with this much room on every side of its ink is a sheet of paper. */
#define SHEET_MARGIN (8 * POINTS_PER_MM)

static const char *const ink_names[INK_COUNT] = {
    [INK_TEXT] = "ink",
    [INK_MUTED] = "muted",
    [INK_FAINT] = "faint",
    [INK_RULE] = "rule",
    [INK_PAPER] = "paper",
    [INK_SHADE] = "shade",
    [INK_ACCENT] = "accent",
    [INK_ON_ACCENT] = "onaccent",
    [INK_FAILURE] = "failure",
    [INK_MARK] = "mark",
    [INK_MARK_TINT] = "marktint",
    [INK_FIRST] = "first",
    [INK_FIRST_GHOST] = "firstghost",
    [INK_FIRST_TINT] = "firsttint",
    [INK_SECOND] = "second",
    [INK_SECOND_GHOST] = "secondghost",
    [INK_SECOND_TINT] = "secondtint",
};

/* Type is scaled from 10 pt, because TeX's own fonts come in a few sizes only. No style has a
 * parameter, since a frame of beamer would take its “#” for its own. */
static const char picture_options[] =
    "x=1mm, y=1mm, line cap=round, line join=round,\n"
    "    every node/.style={anchor=base, inner sep=0pt, outer sep=0pt, text=ink,\n"
    "      font=\\fontsize{10}{12}\\selectfont},\n"
    "    bold/.style={node font=\\bfseries\\boldmath}, italic/.style={node font=\\itshape},\n"
    "    bold italic/.style={node font=\\bfseries\\boldmath\\itshape},\n"
    "    % scale: of 10 pt type. at most: narrows a label wider than so many ems.\n"
    "    at most/.store in=\\ems,\n"
    "    at most/.append style={execute at begin node={\\setbox0\\hbox\\bgroup},\n"
    "      execute at end node={\\egroup\\dimen0=10pt\\dimen0=\\ems\\dimen0\n"
    "        \\ifdim\\wd0>\\dimen0 \\edef\\narrow{\\noexpand\\resizebox{\\the\\dimen0}"
    "{\\noexpand\\height}}%\n"
    "          \\narrow{\\box0}\\else\\box0\\fi}}]\n";

typedef struct {
  GString *out;
  const Scene *page;
  Theme theme;
  TexEncoding encoding;
} Picture;

/* With no more than two decimals, and a point in every locale. */
static void append_number(GString *out, const char *before, double number, const char *after) {
  long hundredths = lround(fabs(number) * 100);
  g_string_append_printf(out, "%s%s%ld", before, number < 0 && hundredths ? "-" : "",
                         hundredths / 100);
  if (hundredths % 10)
    g_string_append_printf(out, ".%02ld", hundredths % 100);
  else if (hundredths % 100)
    g_string_append_printf(out, ".%ld", hundredths % 100 / 10);
  g_string_append(out, after);
}

static void append_length(GString *out, const char *before, double points, const char *after) {
  append_number(out, before, points / POINTS_PER_MM, after);
}

/* From the lower left corner, as TikZ counts. */
static void append_point(Picture *picture, const char *before, Point point) {
  g_string_append(picture->out, before);
  append_length(picture->out, "(", point.x - picture->page->frame.x, ",");
  append_length(picture->out, "", rect_bottom(picture->page->frame) - point.y, ")");
}

static const Shape *shape_at(const Picture *picture, guint index) {
  return &g_array_index(picture->page->shapes, Shape, index);
}

static void define_colours(Picture *picture) {
  gboolean used[INK_COUNT] = {[INK_TEXT] = TRUE};
  for (guint i = 0; i < picture->page->shapes->len; i++) {
    const Shape *shape = shape_at(picture, i);
    used[shape->pen.fill] = used[shape->pen.stroke] = used[shape->style.ink] = TRUE;
  }
  for (Ink ink = INK_TEXT; ink < INK_COUNT; ink++) {
    Colour colour = theme_colour(picture->theme, ink);
    if (!used[ink])
      continue;
    g_string_append_printf(picture->out, "  \\definecolor{%s}", ink_names[ink]);
    if (picture->theme == THEME_MONO)
      append_number(picture->out, "{gray}{", colour.red, "}\n");
    else
      g_string_append_printf(picture->out, "{HTML}{%02lX%02lX%02lX}\n", lround(255 * colour.red),
                             lround(255 * colour.green), lround(255 * colour.blue));
  }
}

/* `use` is "fill", "draw" or "text". */
static void append_ink(Picture *picture, const char *before, const char *use, Ink ink) {
  g_string_append_printf(picture->out, "%s%s=%s", before, use, ink_names[ink]);
  double alpha = theme_colour(picture->theme, ink).alpha;
  if (alpha < 1) {
    g_string_append_printf(picture->out, ", %s opacity=", use);
    append_number(picture->out, "", alpha, "");
  }
}

static void append_label(Picture *picture, const Shape *shape) {
  TextStyle style = shape->style;
  GString *out = picture->out;
  double width = text_width(picture->page->face, style, shape->text), ems = width / style.size;
  if (style.room > 0 && width > style.room)
    style.size *= style.room / width;
  append_number(out, "  \\node[scale=", style.size / 10, "");
  if (style.weight != WEIGHT_REGULAR)
    g_string_append(out, style.italic ? ", bold italic" : ", bold");
  else if (style.italic)
    g_string_append(out, ", italic");
  if (style.ink != INK_TEXT)
    append_ink(picture, ", ", "text", style.ink);
  if (style.align != ALIGN_CENTRE)
    g_string_append_printf(out, ", anchor=base %s", style.align == ALIGN_LEFT ? "west" : "east");
  if (g_utf8_strlen(shape->text, -1) > 2)
    append_number(out, ", at most=", ceil(10 * LABEL_SLACK * ems) / 10, "");
  append_point(picture, "] at ",
               (Point){shape->box.x, shape->box.y + CAPITAL_HEIGHT * style.size / 2});
  /* TikZ drops the spaces at the start of a node. */
  g_string_append(out, shape->text[0] == ' ' ? " {{}" : " {");
  tex_append_text(out, shape->text, &picture->encoding);
  g_string_append(out, "};\n");
}

static gboolean is_circle(const Shape *shape) {
  return shape->kind == SHAPE_BOX &&
         2 * shape->radius > MAX(shape->box.width, shape->box.height) - 0.01;
}

static void append_pen(Picture *picture, const Shape *shape) {
  Pen pen = shape->pen;
  GString *out = picture->out;
  g_string_append(out, "  \\path[");
  if (pen.fill != INK_NONE)
    append_ink(picture, "", "fill", pen.fill);
  if (pen.stroke != INK_NONE) {
    append_ink(picture, pen.fill == INK_NONE ? "" : ", ", "draw", pen.stroke);
    append_length(out, ", line width=", pen.width, "mm");
  }
  if (pen.stroke != INK_NONE && pen.dashed) {
    append_length(out, ", dash pattern=on ", 2 * pen.width, "mm");
    append_length(out, " off ", 3 * pen.width, "mm");
  }
  if (shape->radius > 0 && !is_circle(shape))
    append_length(out, ", rounded corners=", shape->radius, "mm");
  g_string_append(out, "]");
}

static void append_outline(Picture *picture, const Shape *shape) {
  const Point *points = shape->points;
  if (is_circle(shape)) {
    append_point(picture, " ", rect_centre(shape->box));
    append_length(picture->out, " circle[radius=", shape->radius, "]");
  } else if (shape->kind == SHAPE_BOX) {
    append_point(picture, " ", (Point){shape->box.x, rect_bottom(shape->box)});
    append_point(picture, " rectangle ", (Point){rect_right(shape->box), shape->box.y});
  } else if (shape->kind == SHAPE_CURVE) {
    append_point(picture, " ", points[0]);
    for (guint i = 1; i + 2 < shape->n_points; i += 3) {
      append_point(picture, i > 1 ? "\n    .. controls " : " .. controls ", points[i]);
      append_point(picture, " and ", points[i + 1]);
      append_point(picture, " .. ", points[i + 2]);
    }
  } else {
    for (guint i = 0; i < shape->n_points; i++)
      append_point(picture, i == 0 ? " " : i % 4 ? " -- " : "\n    -- ", points[i]);
    g_string_append(picture->out, shape->kind == SHAPE_POLYGON ? " -- cycle" : "");
  }
}

/* Lines of one pen, such as those of a grid, make one path. */
static gboolean shares_path(const Shape *a, const Shape *b) {
  return a->kind == SHAPE_LINE && b->kind == SHAPE_LINE && a->pen.fill == INK_NONE &&
         b->pen.fill == INK_NONE && a->pen.stroke == b->pen.stroke &&
         a->pen.width == b->pen.width && a->pen.dashed == b->pen.dashed;
}

static void append_picture(Picture *picture, gboolean is_sheet) {
  Rect frame = picture->page->frame;
  guint n_shapes = picture->page->shapes->len;
  /* Figures side by side hang from one line, whatever stands under their boards. */
  append_length(picture->out,
                "\\begin{tikzpicture}[baseline=", is_sheet ? 0 : frame.height - LINE_HEIGHT,
                "mm, ");
  g_string_append(picture->out, picture_options);
  define_colours(picture);
  append_point(picture, "  \\useasboundingbox (0,0) rectangle ",
               (Point){rect_right(frame), frame.y});
  g_string_append(picture->out, ";\n");
  for (guint i = 0; i < n_shapes; i++) {
    const Shape *shape = shape_at(picture, i);
    if (shape->kind == SHAPE_TEXT && shape->style.ink != INK_NONE && shape->style.size > 0)
      append_label(picture, shape);
    if (shape->pen.fill == INK_NONE && shape->pen.stroke == INK_NONE)
      continue;
    append_pen(picture, shape);
    append_outline(picture, shape);
    while (i + 1 < n_shapes && shares_path(shape, shape_at(picture, i + 1))) {
      g_string_append(picture->out, "\n   ");
      append_outline(picture, shape_at(picture, ++i));
    }
    g_string_append(picture->out, ";\n");
  }
  g_string_append(picture->out, "\\end{tikzpicture}%\n");
}

static gboolean is_sheet(const Scene *page) {
  Rect ink = scene_ink(page), room = rect_inset(page->frame, SHEET_MARGIN);
  return ink.x >= room.x && ink.y >= room.y && rect_right(ink) <= rect_right(room);
}

gboolean write_tikz(const Printout *printout, GString *out, GError **error) {
  g_autoptr(GString) body = g_string_new(NULL);
  g_autoptr(GString) packages = g_string_new("%   \\usepackage{tikz}\n");
  Picture picture = {body, .theme = printout->theme};
  Rect largest = {0};
  gboolean sheets = is_sheet(printout_page(printout, 0));
  for (guint i = 0; i < printout->pages->len; i++) {
    picture.page = printout_page(printout, i);
    largest =
        rect_union(largest, (Rect){0, 0, picture.page->frame.width, picture.page->frame.height});
    if (MAX(largest.width, largest.height) > MOST_MILLIMETRES * POINTS_PER_MM)
      return fail(error, SARRUS_ERROR_USAGE,
                  _("TeX cannot set a picture longer than %d mm. Choose PDF or SVG."),
                  MOST_MILLIMETRES);
    g_string_append(body, i ? "\n\\clearpage\n" : "");
    g_string_append(body, sheets ? "\\thispagestyle{empty}\\noindent\n" : "");
    append_picture(&picture, sheets);
  }
  if (sheets) {
    append_length(packages, "%   \\usepackage[papersize={", largest.width, "mm,");
    append_length(packages, "", largest.height, "mm}, margin=0mm]{geometry}\n");
  }
  tex_append_head(out, printout->title, picture.encoding, packages->str);
  g_string_append(out, body->str);
  return TRUE;
}
