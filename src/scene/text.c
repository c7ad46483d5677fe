#include "scene/text.h"

#include <string.h>

#include "game/notation.h"
#include "scene/no-break-spaces.h"
#include "scene/open-fonts.h"

/* Every layout is made at this size and scaled by cairo, so one cached layout serves all sizes. */
#define LAYOUT_SIZE 64.0
/* A font with an optical axis would take that size for a headline's, and set narrower letters. */
#define TEXT_CUT "opsz=14"
#define CAPITAL_HEIGHT 0.72
#define SUBSCRIPT_SIZE 0.7
#define SUBSCRIPT_DROP 0.18
/* In sizes of the type. In a narrower column two bound words might not fit a line. */
#define LEAST_BINDING_WIDTH 11

enum { MOST_CACHED_LAYOUTS = 4096 };

/* Pango's objects belong to the thread that made them. */
typedef struct {
  PangoContext *context;
  GHashTable *layouts;
} Typesetter;

static void typesetter_free(gpointer data) {
  Typesetter *typesetter = data;
  g_hash_table_unref(typesetter->layouts);
  g_object_unref(typesetter->context);
  g_free(typesetter);
}

static PangoContext *create_context(void) {
  open_fonts_keep();
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  /* Hinting would make widths depend on the scale, and screen and print break lines apart. */
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  /* The locale's language would choose among a font's forms of letters. */
  pango_context_set_language(context, pango_language_from_string("en"));
  return context;
}

static Typesetter *get_typesetter(void) {
  static GPrivate key = G_PRIVATE_INIT(typesetter_free);
  Typesetter *typesetter = g_private_get(&key);
  if (!typesetter) {
    typesetter = g_new(Typesetter, 1);
    *typesetter = (Typesetter){
        create_context(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
    g_private_set(&key, typesetter);
  }
  return typesetter;
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, gsize at) {
  attribute->start_index = (guint)at;
  attribute->end_index = (guint)at + 1;
  pango_attr_list_change(list, attribute);
}

char *text_printable(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *printable = g_string_sized_new(strlen(valid));
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (g_unichar_iscntrl(character) && !strchr("\t\n\r", *at))
      character = ' ';
    else if ((character >= 0xfdd0 && character <= 0xfdef) || (character & 0xfffe) == 0xfffe)
      character = 0xfffd;
    g_string_append_unichar(printable, character);
  }
  return g_string_free(printable, FALSE);
}

static void set_text(PangoLayout *layout, const char *text) {
  g_autofree char *valid = text_printable(text);
  g_autoptr(GString) plain = g_string_new(NULL);
  PangoAttrList *attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  /* Contextual forms and ligatures would be copied out of a PDF as other characters. */
  pango_attr_list_insert(attributes, pango_attr_font_features_new("calt=0,liga=0"));
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    int digit = notation_subscript_value(g_utf8_get_char(at));
    if (digit >= 0) {
      add_attribute(attributes, pango_attr_scale_new(SUBSCRIPT_SIZE), plain->len);
      add_attribute(attributes,
                    pango_attr_rise_new(pango_units_from_double(-SUBSCRIPT_DROP * LAYOUT_SIZE)),
                    plain->len);
    }
    g_string_append_unichar(plain, digit >= 0 ? (gunichar)('0' + digit) : g_utf8_get_char(at));
  }
  pango_layout_set_text(layout, plain->str, (int)plain->len);
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);
}

static PangoLayout *create_layout(Typeface face, TextStyle style, const char *text) {
  static const char *const families[] = {[TYPEFACE_SANS] =
                                             "Inter,Adwaita Sans,DejaVu Sans,sans-serif",
                                         [TYPEFACE_SERIF] = "PT Serif,DejaVu Serif,serif"};
  static const PangoWeight weights[] = {PANGO_WEIGHT_NORMAL, PANGO_WEIGHT_SEMIBOLD,
                                        PANGO_WEIGHT_BOLD};
  PangoLayout *layout = pango_layout_new(get_typesetter()->context);
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family_static(font, families[face]);
  pango_font_description_set_weight(font, weights[style.weight]);
  pango_font_description_set_style(font, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
  pango_font_description_set_variations_static(font, TEXT_CUT);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  set_text(layout, text);
  return layout;
}

/* The layout stays valid until the next call. */
static PangoLayout *get_layout(Typeface face, TextStyle style, const char *text) {
  GHashTable *layouts = get_typesetter()->layouts;
  char prefix[] = {(char)('0' + face), (char)('0' + style.weight), style.italic ? 'i' : 'r', 0};
  g_autofree char *key = g_strconcat(prefix, text, NULL);
  PangoLayout *layout = g_hash_table_lookup(layouts, key);
  if (layout)
    return layout;
  if (g_hash_table_size(layouts) >= MOST_CACHED_LAYOUTS)
    g_hash_table_remove_all(layouts);
  layout = create_layout(face, style, text);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  g_hash_table_insert(layouts, g_steal_pointer(&key), layout);
  return layout;
}

static double layout_width(PangoLayout *layout) {
  int width = 0;
  pango_layout_get_size(layout, &width, NULL);
  return pango_units_to_double(width);
}

double text_width(Typeface face, TextStyle style, const char *text) {
  return layout_width(get_layout(face, style, text)) * style.size / LAYOUT_SIZE;
}

gboolean text_has_glyphs(Typeface face, const char *text) {
  return pango_layout_get_unknown_glyphs_count(get_layout(face, (TextStyle){0}, text)) == 0;
}

/* Finds where the baseline starts, and returns the scale from the layout to the scene. */
static double place(PangoLayout *layout, TextStyle style, Point at, Point *origin) {
  double width = layout_width(layout), scale = style.size / LAYOUT_SIZE;
  if (style.room > 0 && width * scale > style.room)
    scale = style.room / width;
  double before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? 0.5 : 1;
  *origin = (Point){at.x - before * width * scale, at.y + CAPITAL_HEIGHT * LAYOUT_SIZE * scale / 2};
  return scale;
}

Rect text_ink(Typeface face, TextStyle style, Point at, const char *text) {
  PangoLayout *layout = get_layout(face, style, text);
  Point origin;
  double scale = place(layout, style, at, &origin) / PANGO_SCALE;
  PangoRectangle ink;
  pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, NULL);
  return (Rect){origin.x + ink.x * scale, origin.y + ink.y * scale, ink.width * scale,
                ink.height * scale};
}

void text_draw(cairo_t *cr, Typeface face, TextStyle style, Point at, const char *text) {
  PangoLayout *layout = get_layout(face, style, text);
  Point origin;
  double scale = place(layout, style, at, &origin);
  cairo_save(cr);
  cairo_move_to(cr, origin.x, origin.y);
  cairo_scale(cr, scale, scale);
  pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
  cairo_restore(cr);
  cairo_new_path(cr);
}

GStrv text_wrap(Typeface face, TextStyle style, const char *text, double width) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *bound =
      width >= LEAST_BINDING_WIDTH * style.size ? with_no_break_spaces(valid) : NULL;
  g_autoptr(PangoLayout) layout = create_layout(face, style, bound ? bound : valid);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, pango_units_from_double(width * LAYOUT_SIZE / style.size));
  /* The layout holds plain digits for the subscripts, so the two texts agree by characters, not
   * by bytes. */
  const char *set = pango_layout_get_text(layout), *set_at = set, *at = valid;
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  for (GSList *item = pango_layout_get_lines_readonly(layout); item; item = item->next) {
    const PangoLayoutLine *line = item->data;
    at = g_utf8_offset_to_pointer(at, g_utf8_pointer_to_offset(set_at, set + line->start_index));
    set_at = set + line->start_index;
    g_autofree char *piece = g_utf8_substring(at, 0, g_utf8_strlen(set_at, line->length));
    g_strv_builder_add(lines, g_strchomp(piece));
  }
  return g_strv_builder_end(lines);
}
