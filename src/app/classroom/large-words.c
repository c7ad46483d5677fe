#include "app/classroom/large-words.h"

/* The largest type is this share of the window's height. A longer text is cut, not shrunk more. */
enum { LINES_IN_WINDOW = 22, LEAST_PIXELS = 15, MOST_LETTERS = 2000 };

struct _SarrusLargeWords {
  GtkWidget parent_instance;
  char *text;
};

G_DEFINE_FINAL_TYPE(SarrusLargeWords, sarrus_large_words, GTK_TYPE_WIDGET)

void sarrus_large_words_set_text(SarrusLargeWords *self, const char *text) {
  g_autofree char *head = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_LETTERS));
  if (g_str_equal(head, self->text))
    return;
  g_free(self->text);
  self->text = g_steal_pointer(&head);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->text,
                                 -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const char *sarrus_large_words_get_text(SarrusLargeWords *self) {
  return self->text;
}

static int height_in_type(PangoLayout *layout, int pixels) {
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_size_new_absolute(pixels * PANGO_SCALE));
  pango_layout_set_attributes(layout, attributes);
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  return height;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  g_autoptr(PangoLayout) layout =
      gtk_widget_create_pango_layout(widget, SARRUS_LARGE_WORDS(widget)->text);
  int room = gtk_widget_get_height(widget);
  int pixels = MAX(gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(widget))) / LINES_IN_WINDOW,
                   LEAST_PIXELS);
  pango_layout_set_width(layout, gtk_widget_get_width(widget) * PANGO_SCALE);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  while (height_in_type(layout, pixels) > room && pixels > LEAST_PIXELS)
    pixels -= 2;
  pango_layout_set_height(layout, room * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), 0, 0, layout);
}

static void finalize(GObject *object) {
  g_free(SARRUS_LARGE_WORDS(object)->text);
  G_OBJECT_CLASS(sarrus_large_words_parent_class)->finalize(object);
}

static void sarrus_large_words_class_init(SarrusLargeWordsClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WIDGET_CLASS(class)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void sarrus_large_words_init(SarrusLargeWords *self) {
  self->text = g_strdup("");
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
