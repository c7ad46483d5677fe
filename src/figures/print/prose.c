#include "figures/print/prose.h"

#include <string.h>

#include "scene/no-break-spaces.h"

#define PARAGRAPH_GAP 5.0
#define INDENT 10.0
#define BLANKS " \t\r\n\v\f"

enum { MOST_NESTING = 6, LONGEST_WORD = 400, LONGEST_BOUND = 40 };

/* A *run* is the words of one style on one line; it becomes one shape. */
struct Prose {
  Flow *flow; /* or */
  Galley *galley;
  Typeface face;
  Scene *scene; /* of the line */
  guint nesting;
  gboolean has_line;
  Rect line;
  double x;     /* where the run starts */
  double width; /* of the run, as the sum of its words */
  GString *run;
  TextStyle style;
};

Prose *prose_new(Flow *flow, guint nesting) {
  Prose *prose = g_new(Prose, 1);
  *prose = (Prose){flow, NULL, flow_face(flow), .nesting = MIN(nesting, MOST_NESTING),
                   .run = g_string_new(NULL)};
  return prose;
}

Prose *prose_new_in_galley(Galley *galley, guint nesting) {
  Prose *prose = g_new(Prose, 1);
  *prose = (Prose){NULL, galley, galley_face(galley), .nesting = MIN(nesting, MOST_NESTING),
                   .run = g_string_new(NULL)};
  return prose;
}

void prose_free(Prose *prose) {
  g_string_free(prose->run, TRUE);
  g_free(prose);
}

static double measure(const Prose *prose, const char *text) {
  return text_width(prose->face, prose->style, text);
}

static void end_run(Prose *prose) {
  if (prose->run->len == 0)
    return;
  /* Kerning can make the whole a hair wider than its words. */
  TextStyle style = prose->style;
  style.room = prose->width + 0.2 * style.size;
  Point at = {prose->x, rect_centre(prose->line).y};
  scene_text(prose->scene, at, style, prose->run->str);
  prose->x += prose->width;
  prose->width = 0;
  g_string_truncate(prose->run, 0);
}

static void draw_rules(const Prose *prose, Rect line, double height) {
  for (guint level = 0; level < prose->nesting; level++) {
    double x = line.x + 2 + level * INDENT;
    scene_line(prose->scene, (Point){x, line.y}, (Point){x, line.y + height},
               pen_line(INK_RULE, 0.6));
  }
}

static void start_line(Prose *prose) {
  end_run(prose);
  double height = FLOW_LEADING * prose->style.size;
  if (prose->galley) {
    prose->scene = galley_add_line(prose->galley, height);
    prose->line = prose->scene->frame;
  } else {
    /* A paragraph does not begin on the last line of a page. */
    prose->line = flow_line(prose->flow, height, prose->has_line ? height : 2 * height);
    prose->scene = flow_page(prose->flow);
  }
  prose->has_line = TRUE;
  prose->x = prose->line.x + prose->nesting * INDENT;
  draw_rules(prose, prose->line, height);
}

static double room_left(const Prose *prose) {
  return rect_right(prose->line) - prose->x - prose->width;
}

static gboolean is_line_blank(const Prose *prose) {
  return prose->run->len == 0 && prose->x <= prose->line.x + prose->nesting * INDENT;
}

/* Leaves a space, or starts a line if `width` would not fit after it. */
static void advance(Prose *prose, double space, double width) {
  if (!prose->has_line || (!is_line_blank(prose) && space + width > room_left(prose))) {
    start_line(prose);
  } else if (prose->run->len > 0) {
    g_string_append_c(prose->run, ' ');
    prose->width += space;
  } else if (!is_line_blank(prose)) {
    prose->x += space;
  }
}

static void append(Prose *prose, const char *text, double width) {
  g_string_append(prose->run, text);
  prose->width += width;
}

static void add_by_letters(Prose *prose, const char *word) {
  for (const char *at = word; *at; at = g_utf8_next_char(at)) {
    char letter[8] = {0};
    gunichar code = g_utf8_get_char(at);
    g_unichar_to_utf8(code, letter);
    double width = g_unichar_iszerowidth(code) ? 0 : measure(prose, letter);
    if (width > room_left(prose))
      start_line(prose);
    append(prose, letter, width);
  }
}

static void add_word(Prose *prose, const char *word) {
  double width = strlen(word) > LONGEST_WORD ? FLOW_WIDTH : measure(prose, word);
  gboolean is_long = width >= (prose->galley ? galley_width(prose->galley) : FLOW_WIDTH) / 2;
  advance(prose, measure(prose, " "), is_long ? 4 * prose->style.size : width);
  if (width >= FLOW_WIDTH || width > room_left(prose))
    add_by_letters(prose, word);
  else
    append(prose, word, width);
}

void prose_add(Prose *prose, TextStyle style, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  end_run(prose);
  prose->style = style;
  for (const char *at = valid; *at;) {
    gsize length = strcspn(at, BLANKS);
    while (length > 0 && length < LONGEST_BOUND && space_is_unbreakable(valid, at + length) &&
           strcspn(at + length + 1, BLANKS) > 0)
      length += 1 + strcspn(at + length + 1, BLANKS);
    g_autofree char *word = g_strndup(at, length);
    if (length > 0)
      add_word(prose, word);
    else if (*at == '\n')
      prose_end(prose);
    at += MAX(length, 1);
  }
}

void prose_add_pair(Prose *prose, TextStyle label_style, const char *label, TextStyle style,
                    const char *word) {
  end_run(prose);
  prose->style = style;
  double label_width = text_width(prose->face, label_style, label);
  double gap = 0.25 * style.size, width = measure(prose, word);
  advance(prose, 0.5 * style.size, label_width + gap + width);
  prose->style = label_style;
  append(prose, label, label_width);
  end_run(prose);
  prose->x += *label ? gap : 0;
  prose->style = style;
  append(prose, word, width);
  end_run(prose);
  prose->x += gap;
}

void prose_end(Prose *prose) {
  end_run(prose);
  if (prose->has_line && prose->galley)
    galley_end_paragraph(prose->galley, PARAGRAPH_GAP);
  else if (prose->has_line)
    flow_space(prose->flow, PARAGRAPH_GAP);
  prose->has_line = FALSE;
}
