#include "scene/open-fonts.h"

#include <cairo-ft.h>
#include <pthread.h>

static void keep_face(cairo_scaled_font_t *font) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static GHashTable *kept; /* for each face, a font that keeps it alive; a lock is only a count */
  pthread_mutex_lock(&mutex);
  if (!kept)
    kept = g_hash_table_new(NULL, NULL);
  FT_Face face = cairo_ft_scaled_font_lock_face(font);
  if (face && !g_hash_table_contains(kept, face))
    g_hash_table_insert(kept, face, cairo_scaled_font_reference(font));
  pthread_mutex_unlock(&mutex);
}

static void keep_font(PangoFont *font) {
  if (!PANGO_IS_CAIRO_FONT(font) || g_object_get_data(G_OBJECT(font), "sarrus-kept"))
    return;
  g_object_set_data(G_OBJECT(font), "sarrus-kept", font);
  cairo_scaled_font_t *scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
  if (scaled && cairo_scaled_font_get_type(scaled) == CAIRO_FONT_TYPE_FT)
    keep_face(scaled);
}

void open_fonts_keep(PangoLayout *layout) {
  for (GSList *lines = pango_layout_get_lines_readonly(layout); lines; lines = lines->next)
    for (GSList *runs = ((PangoLayoutLine *)lines->data)->runs; runs; runs = runs->next)
      keep_font(((PangoLayoutRun *)runs->data)->item->analysis.font);
}
