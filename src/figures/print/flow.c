#include "figures/print/flow.h"

#include "base/i18n.h"
#include "figures/print/prose.h"

#define HEADING_GAP 16.0
#define HEADING_HEIGHT 26.0
#define FLOAT_GAP 14.0
#define LETTER_WIDTH 612.0
#define LETTER_HEIGHT 792.0

struct Flow {
  Printout *printout;
  Typeface face;
  Rect sheet;
  gboolean paginated;
  Scene *page;
  double y, bottom;
  double float_width, float_bottom;
  char *heading; /* waits for the block that it stands over */
  char *part_title;
  guint part_start; /* a page */
};

static double left_of(const Flow *flow) {
  return (flow->sheet.width - FLOW_WIDTH) / 2;
}

static void start_page(Flow *flow) {
  flow->page = scene_new(flow->face);
  flow->page->frame = flow->sheet;
  flow->y = PAGE_MARGIN;
  flow->float_bottom = 0;
  g_ptr_array_add(flow->printout->pages, flow->page);
}

static Flow *start_flow(const char *title, Typeface face, Rect sheet, gboolean paginated) {
  Flow *flow = g_new(Flow, 1);
  *flow = (Flow){printout_new(title),
                 face,
                 sheet,
                 paginated,
                 .bottom = paginated ? sheet.height - PAGE_MARGIN : G_MAXDOUBLE,
                 .part_title = g_strdup(title)};
  start_page(flow);
  return flow;
}

Flow *flow_new(const char *title, Typeface face, gboolean paginated) {
  return start_flow(title, face, (Rect){0, 0, PAGE_WIDTH, PAGE_HEIGHT}, paginated);
}

Flow *flow_new_for(const char *title, const PrintOptions *options) {
  Rect sheet = options->paper == PAPER_LETTER ? (Rect){0, 0, LETTER_WIDTH, LETTER_HEIGHT}
                                              : (Rect){0, 0, PAGE_WIDTH, PAGE_HEIGHT};
  return start_flow(title, options->face, sheet, format_has_pages(options->format));
}

/* The first line of `text` at this width, with an ellipsis if there is more. */
static char *shorten(Typeface face, TextStyle style, const char *text, double width) {
  g_auto(GStrv) lines = text_wrap(face, style, text, width - style.size);
  return g_strconcat(lines[0], lines[1] ? "…" : NULL, NULL);
}

static void add_footers(const Flow *flow) {
  guint count = flow->printout->pages->len - flow->part_start;
  double y = flow->sheet.height - 0.6 * PAGE_MARGIN;
  TextStyle right = STYLE_NOTE;
  right.align = ALIGN_RIGHT;
  g_autofree char *title = shorten(flow->face, STYLE_NOTE, flow->part_title, 0.7 * FLOW_WIDTH);
  for (guint i = 0; i < count; i++) {
    Scene *page = printout_page(flow->printout, flow->part_start + i);
    scene_text(page, (Point){left_of(flow), y}, STYLE_NOTE, title);
    scene_printf(page, (Point){left_of(flow) + FLOW_WIDTH, y}, right, _("Page %u of %u"), i + 1,
                 count);
  }
}

static void finish_part(Flow *flow) {
  flow_clear(flow);
  if (flow->paginated)
    add_footers(flow);
  else
    flow->page->frame.height = flow->y + PAGE_MARGIN;
  g_clear_pointer(&flow->heading, g_free);
  g_free(flow->part_title);
}

void flow_new_part(Flow *flow, const char *title) {
  finish_part(flow);
  flow->part_title = g_strdup(title);
  flow->part_start = flow->printout->pages->len;
  start_page(flow);
}

Printout *flow_finish(Flow *flow) {
  Printout *printout = flow->printout;
  finish_part(flow);
  g_free(flow);
  return printout;
}

Typeface flow_face(const Flow *flow) {
  return flow->face;
}

Scene *flow_page(const Flow *flow) {
  return flow->page;
}

void flow_bookmark_at(Flow *flow, const char *title, guint level, double y) {
  printout_add_bookmark(flow->printout, title, level, flow->printout->pages->len - 1, y);
}

void flow_bookmark(Flow *flow, const char *title, guint level) {
  flow_bookmark_at(flow, title, level, flow->y);
}

void flow_clear(Flow *flow) {
  flow->y = MAX(flow->y, flow->float_bottom);
}

static void make_room(Flow *flow, double height) {
  g_autofree char *heading = g_steal_pointer(&flow->heading);
  if (flow->y + (heading ? HEADING_HEIGHT : 0) + height > flow->bottom && flow->y > PAGE_MARGIN)
    start_page(flow);
  if (heading) {
    TextStyle style = {13, INK_TEXT, WEIGHT_BOLD, .room = FLOW_WIDTH};
    flow_bookmark(flow, heading, 1);
    scene_text(flow->page, (Point){left_of(flow), flow->y + 0.4 * HEADING_HEIGHT}, style, heading);
    flow->y += HEADING_HEIGHT;
  }
}

double flow_reserve(Flow *flow, double height) {
  flow_clear(flow);
  make_room(flow, height);
  return flow->bottom - flow->y;
}

Rect flow_line(Flow *flow, double height, double needed) {
  make_room(flow, needed);
  double taken = flow->y < flow->float_bottom ? flow->float_width : 0;
  Rect line = {left_of(flow), flow->y, FLOW_WIDTH - taken, height};
  flow->y += height;
  return line;
}

void flow_space(Flow *flow, double height) {
  flow->y += height;
}

void flow_title(Flow *flow, const char *title, const char *const *subtitles) {
  enum { LONG_TITLE = 34 };
  double size = g_utf8_strlen(title, -1) > LONG_TITLE ? 16 : 22;
  g_autoptr(Scene) block = block_new(flow->face, FLOW_WIDTH);
  block_add_paragraph(block, (TextStyle){size, INK_TEXT, WEIGHT_BOLD}, title);
  for (const char *const *subtitle = subtitles; *subtitle; subtitle++)
    if (**subtitle)
      block_add_paragraph(block, (TextStyle){11, INK_MUTED}, *subtitle);
  double y = block->frame.height + 6;
  scene_line(block, (Point){0, y}, (Point){FLOW_WIDTH, y}, pen_line(INK_TEXT, 0.7));
  block->frame.height = y + 9;
  flow_bookmark(flow, title, 0);
  flow_figure(flow, block);
}

void flow_heading(Flow *flow, const char *text) {
  flow_clear(flow);
  flow_space(flow, HEADING_GAP);
  g_free(flow->heading);
  flow->heading = g_strdup(text);
}

void flow_paragraph(Flow *flow, TextStyle style, const char *text) {
  g_autoptr(Prose) prose = prose_new(flow, 0);
  prose_add(prose, style, text);
  prose_end(prose);
}

static double scale_to_fit(const Flow *flow, Rect frame) {
  double tallest = flow->bottom - PAGE_MARGIN - HEADING_HEIGHT;
  return MIN(1, MIN(FLOW_WIDTH / frame.width, tallest / MAX(frame.height, 1)));
}

void flow_figure(Flow *flow, const Scene *figure) {
  Rect frame = figure->frame;
  double scale = scale_to_fit(flow, frame);
  flow_reserve(flow, frame.height * scale);
  Point corner = {(flow->sheet.width - frame.width * scale) / 2, flow->y};
  scene_place(flow->page, figure, corner, scale);
  flow->y += frame.height * scale;
}

void flow_float(Flow *flow, const Scene *figure) {
  Rect frame = figure->frame;
  double scale = MIN(scale_to_fit(flow, frame), FLOW_WIDTH / 2 / frame.width), drop = 3;
  flow_reserve(flow, drop + frame.height * scale);
  Point corner = {left_of(flow) + FLOW_WIDTH - frame.width * scale, flow->y + drop};
  scene_place(flow->page, figure, corner, scale);
  flow->float_width = frame.width * scale + FLOAT_GAP;
  flow->float_bottom = corner.y + frame.height * scale + FLOAT_GAP / 2;
}

Scene *block_new(Typeface face, double width) {
  Scene *block = scene_new(face);
  block->frame.width = width;
  return block;
}

/* Centred lines look best about equal, so they get the least width that needs no more of them. */
static GStrv wrap_evenly(Typeface face, TextStyle style, const char *text, double width) {
  GStrv lines = text_wrap(face, style, text, width);
  for (int percent = 95; percent > 50 && g_strv_length(lines) > 1; percent -= 5) {
    g_auto(GStrv) narrower = text_wrap(face, style, text, width * percent / 100);
    if (g_strv_length(narrower) > g_strv_length(lines))
      break;
    g_strfreev(lines);
    lines = g_steal_pointer(&narrower);
  }
  return lines;
}

void block_add_paragraph(Scene *block, TextStyle style, const char *text) {
  double width = block->frame.width, step = FLOW_LEADING * style.size;
  double x = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? width / 2 : width;
  g_auto(GStrv) lines = style.align == ALIGN_CENTRE ? wrap_evenly(block->face, style, text, width)
                                                    : text_wrap(block->face, style, text, width);
  for (char **line = lines; *line; line++) {
    scene_text(block, (Point){x, block->frame.height + step / 2}, style, *line);
    block->frame.height += step;
  }
}

void block_add_figure(Scene *block, const Scene *figure, double scale) {
  Point corner = {(block->frame.width - figure->frame.width * scale) / 2, block->frame.height};
  scene_place(block, figure, corner, scale);
  block->frame.height += figure->frame.height * scale;
}
