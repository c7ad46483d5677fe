#include "figures/print/stack.h"

#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/caption.h"

#define TALLEST_PAGE (235 * POINTS_PER_MM)
#define NOTE_SIZE 8.0
#define NOTE_LEADING 10.5
#define CAPTION_SIZE 9.0
#define NARROWEST_NOTE 200.0
#define MOST_OVERHANG 1.5

/* TeX's longest length is under six metres. */
enum { LONGEST_SHEET_MM = 4000 };

Stack stack_new(Printout *printout, const PrintOptions *options) {
  return (Stack){printout, options->face, print_width(options) - 2 * BLEED, TALLEST_PAGE,
                 format_has_pages(options->format)};
}

static Scene *last_page(const Stack *stack) {
  guint count = stack->printout->pages->len;
  return count ? printout_page(stack->printout, count - 1) : NULL;
}

double stack_room(const Stack *stack) {
  const Scene *page = last_page(stack);
  return stack->page_height - (page && stack->paginated ? page->frame.height : 0);
}

void stack_add(Stack *stack, const Scene *piece, double gap) {
  Scene *page = last_page(stack);
  if (!page || (stack->paginated && gap + piece->frame.height > stack_room(stack))) {
    page = scene_new(stack->face);
    page->frame = (Rect){0};
    g_ptr_array_add(stack->printout->pages, page);
    gap = 0;
  }
  scene_place(page, piece, (Point){-piece->frame.width / 2, page->frame.height + gap}, 1);
  page->frame.width = MAX(page->frame.width, piece->frame.width);
  page->frame.height += gap + piece->frame.height;
}

static void add_text(Stack *stack, const char *text, double size, double gap) {
  double leading = size * NOTE_LEADING / NOTE_SIZE;
  const Scene *page = last_page(stack);
  double width = page ? MAX(page->frame.width, NARROWEST_NOTE) : stack->width;
  TextStyle style = {size, INK_TEXT, .align = ALIGN_CENTRE};
  style.room = MIN(width, stack->width);
  g_auto(GStrv) lines = caption_wrap(stack->face, style, text);
  g_autoptr(Scene) note = scene_new(stack->face);
  note->frame = (Rect){-style.room / 2, 0, style.room, g_strv_length(lines) * leading};
  for (guint i = 0; lines[i]; i++)
    scene_text(note, (Point){0, (i + 0.5) * leading}, style, lines[i]);
  stack_add(stack, note, gap);
}

void stack_add_note(Stack *stack, const char *text, double gap) {
  add_text(stack, text, NOTE_SIZE, gap);
}

void stack_add_caption(Stack *stack, const char *text) {
  add_text(stack, text, CAPTION_SIZE, 0.7 * CAPTION_SIZE);
}

void legend_say_if(GString *legend, gboolean holds, const char *sentence) {
  if (holds)
    g_string_append_printf(legend, "%s%s", legend->len ? " " : "", sentence);
}

gboolean stack_finish(Stack *stack, const char *advice, GError **error) {
  int length = (int)(last_page(stack)->frame.height / POINTS_PER_MM);
  if (length > LONGEST_SHEET_MM)
    return fail(error, SARRUS_ERROR_LIMIT,
                _("This figure would be %d mm long, and the limit for one sheet is %d mm. A PDF "
                  "splits it into pages. %s"),
                length, LONGEST_SHEET_MM, advice);
  for (guint i = 0; i < stack->printout->pages->len; i++) {
    g_autoptr(Scene) loose = printout_page(stack->printout, i);
    Scene *page = scene_new(stack->face);
    loose->frame = rect_inset(scene_ink(loose), -BLEED);
    /* A letter or a line at the edge may overhang the width by a hair. */
    double excess = loose->frame.width - (stack->width + 2 * BLEED);
    double scale = excess > 0 && excess < MOST_OVERHANG ? 1 - excess / loose->frame.width : 1;
    page->frame = (Rect){0, 0, scale * loose->frame.width, scale * loose->frame.height};
    scene_place(page, loose, (Point){0, 0}, scale);
    stack->printout->pages->pdata[i] = page;
  }
  return TRUE;
}
