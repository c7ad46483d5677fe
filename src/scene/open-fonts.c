#include "scene/open-fonts.h"

#include <cairo-ft.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <pthread.h>

/* The font that is returned keeps the face alive. A lock is only a count, and holds no one up. */
static cairo_scaled_font_t *open_locked(FcPattern *pattern) {
  cairo_matrix_t identity;
  cairo_matrix_init_identity(&identity);
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
  cairo_scaled_font_t *font = cairo_scaled_font_create(face, &identity, &identity, options);
  cairo_ft_scaled_font_lock_face(font);
  cairo_font_face_destroy(face);
  cairo_font_options_destroy(options);
  return font;
}

/* Pango's search for a decoder is its one hook that sees every font as it is made, also those that
 * no layout names: the fonts that measure a fallback, or draw the box for a missing letter. */
static PangoFcDecoder *keep_face(FcPattern *pattern, G_GNUC_UNUSED gpointer data) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static GHashTable *kept;
  FcChar8 *file = NULL;
  int index = 0;
  if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch)
    return NULL;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  g_autofree char *name = g_strdup_printf("%d %s", index, (const char *)file);
  pthread_mutex_lock(&mutex);
  if (!kept)
    kept = g_hash_table_new(g_str_hash, g_str_equal);
  if (!g_hash_table_contains(kept, name))
    g_hash_table_insert(kept, g_steal_pointer(&name), open_locked(pattern));
  pthread_mutex_unlock(&mutex);
  return NULL;
}

void open_fonts_keep(void) {
  PangoFontMap *map = pango_cairo_font_map_get_default();
  if (PANGO_IS_FC_FONT_MAP(map))
    pango_fc_font_map_add_decoder_find_func(PANGO_FC_FONT_MAP(map), keep_face, NULL, NULL);
}
