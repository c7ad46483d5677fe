#include "figures/print/flow.h"

#include "game/i18n.h"

#define LEADING 1.45
#define PARAGRAPH_GAP 5.0
#define HEADING_GAP 16.0
#define HEADING_HEIGHT 26.0
#define TALLEST_FIGURE (PAGE_HEIGHT - 2 * PAGE_MARGIN - HEADING_HEIGHT)

struct Flow {
  Document *document;
  Typeface face;
  Scene *page;
  double y, bottom;
  char *heading; /* waits for the block that it stands over */
};

static void start_page(Flow *flow) {
  flow->page = scene_new(flow->face);
  flow->page->frame = (Rect){0, 0, PAGE_WIDTH, PAGE_HEIGHT};
  flow->y = PAGE_MARGIN;
  g_ptr_array_add(flow->document->pages, flow->page);
}

Flow *flow_new(const char *title, Typeface face, gboolean paginated) {
  Flow *flow = g_new(Flow, 1);
  *flow = (Flow){document_new(title), face,
                 .bottom = paginated ? PAGE_HEIGHT - PAGE_MARGIN : G_MAXDOUBLE};
  start_page(flow);
  return flow;
}

static void add_footer(const Document *document, guint index) {
  Scene *page = document_page(document, index);
  double y = PAGE_HEIGHT - 0.6 * PAGE_MARGIN;
  TextStyle style = STYLE_NOTE;
  style.room = 0.7 * FLOW_WIDTH;
  scene_text(page, (Point){PAGE_MARGIN, y}, style, document->title);
  style.align = ALIGN_RIGHT;
  scene_printf(page, (Point){PAGE_WIDTH - PAGE_MARGIN, y}, style, _("Page %u of %u"), index + 1,
               document->pages->len);
}

Document *flow_finish(Flow *flow) {
  Document *document = flow->document;
  if (flow->bottom > PAGE_HEIGHT)
    flow->page->frame.height = flow->y + PAGE_MARGIN;
  else
    for (guint i = 0; i < document->pages->len; i++)
      add_footer(document, i);
  g_free(flow->heading);
  g_free(flow);
  return document;
}

Typeface flow_face(const Flow *flow) {
  return flow->face;
}

double flow_reserve(Flow *flow, double height) {
  g_autofree char *heading = g_steal_pointer(&flow->heading);
  if (flow->y + (heading ? HEADING_HEIGHT : 0) + height > flow->bottom && flow->y > PAGE_MARGIN)
    start_page(flow);
  if (heading) {
    TextStyle style = {13, INK_TEXT, WEIGHT_BOLD, .room = FLOW_WIDTH};
    scene_text(flow->page, (Point){PAGE_MARGIN, flow->y + 0.4 * HEADING_HEIGHT}, style, heading);
    flow->y += HEADING_HEIGHT;
  }
  return flow->bottom - flow->y;
}

void flow_space(Flow *flow, double height) {
  flow->y += height;
}

void flow_heading(Flow *flow, const char *text) {
  flow_space(flow, HEADING_GAP);
  g_free(flow->heading);
  flow->heading = g_strdup(text);
}

void flow_paragraph(Flow *flow, TextStyle style, const char *text) {
  g_autoptr(Scene) block = block_new(flow->face, FLOW_WIDTH);
  block_add_paragraph(block, style, text);
  flow_figure(flow, block);
  flow_space(flow, PARAGRAPH_GAP);
}

void flow_figure(Flow *flow, const Scene *figure) {
  Rect frame = figure->frame;
  double scale = MIN(1, FLOW_WIDTH / frame.width);
  if (flow->bottom < PAGE_HEIGHT && frame.height * scale > TALLEST_FIGURE)
    scale = TALLEST_FIGURE / frame.height;
  flow_reserve(flow, frame.height * scale);
  scene_place(flow->page, figure, (Point){(PAGE_WIDTH - frame.width * scale) / 2, flow->y}, scale);
  flow->y += frame.height * scale;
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
  double width = block->frame.width, step = LEADING * style.size;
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
