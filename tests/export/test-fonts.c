/* Text set on several threads. A face is opened once in a process, so each test has its own. */
#include <cairo-ft.h>
#include <pango/pangocairo.h>

#include "scene/open-fonts.h"
#include "scene/text.h"

enum { STYLES = 12, THREADS = 6, PROCESSES = 5 };

/* In more faces than cairo keeps open, with letters from fallback fonts and one that no font has,
 * and at ever new sizes, so that each face is read again. */
static gpointer set_much_text(gpointer first) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 32, 32);
  cairo_t *cr = cairo_create(surface);
  for (int step = 0; step < 10 * STYLES; step++) {
    int i = step + 3 * GPOINTER_TO_INT(first);
    TextStyle style = {8 + GPOINTER_TO_INT(first) + i / 1000.0, .weight = i % 3,
                       .italic = i / 3 % 2};
    text_draw(cr, i / 6 % 2, style, (Point){0, 16}, "aԱ♞\U00013000");
  }
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return NULL;
}

static gboolean passes_in_processes(int count) {
  if (g_test_subprocess())
    return FALSE;
  for (int i = 0; i < count; i++) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
  }
  return TRUE;
}

static void test_at_once(void) {
  if (passes_in_processes(PROCESSES))
    return;
  GThread *threads[THREADS];
  for (int i = 0; i < THREADS; i++)
    threads[i] = g_thread_new("text", set_much_text, GINT_TO_POINTER(i));
  for (int i = 0; i < THREADS; i++)
    g_thread_join(threads[i]);
}

static void note_closing(void *face) {
  *(gboolean *)((FT_Face)face)->generic.data = TRUE;
}

/* The toolkit sets its own text in a face that no scene uses, and an export must not close it. */
static void test_toolkit_font_stays_open(void) {
  static gboolean is_closed;
  if (passes_in_processes(1))
    return;
  open_fonts_keep();
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_autoptr(PangoFontDescription) name = pango_font_description_from_string("monospace bold 9");
  PangoFont *font = pango_context_load_font(context, name);
  cairo_scaled_font_t *scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
  cairo_ft_scaled_font_lock_face(scaled)->generic = (FT_Generic){&is_closed, note_closing};
  cairo_ft_scaled_font_unlock_face(scaled);
  g_thread_join(g_thread_new("text", set_much_text, NULL));
  g_assert_false(is_closed);
  g_object_unref(font);
  g_object_unref(context);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fonts/at-once", test_at_once);
  g_test_add_func("/fonts/toolkit", test_toolkit_font_stays_open);
  return g_test_run();
}
