#include "app/map/rules-text.h"

#include <gtksourceview/gtksource.h>
#include <string.h>

#include "app/map/rules-completion.h"
#include "base/i18n.h"

/* In the order of the groups of the pattern. */
enum { TAG_PROSE_KEY, TAG_KEY, TAG_KEYWORD, TAG_NUMBER, TAG_COMMENT, TAG_COUNT };

/* No rules are this long, and colouring a pasted book would stall the window. */
enum { MOST_COLOURED_LETTERS = 1 << 16 };

struct _SarrusRulesText {
  AdwBin parent_instance;
  GtkTextBuffer *buffer;
  GtkSourceView *view;
  SarrusRulesPictures *pictures;
  GtkTextTag *tags[TAG_COUNT], *mistake;
  GRegex *pattern;
};

G_DEFINE_FINAL_TYPE(SarrusRulesText, sarrus_rules_text, ADW_TYPE_BIN)

GtkTextBuffer *sarrus_rules_text_get_buffer(SarrusRulesText *self) {
  return self->buffer;
}

SarrusRulesPictures *sarrus_rules_text_get_pictures(SarrusRulesText *self) {
  return self->pictures;
}

char *sarrus_rules_text_dup(SarrusRulesText *self) {
  char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

void sarrus_rules_text_replace(SarrusRulesText *self, const char *text) {
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_text_buffer_begin_user_action(self->buffer);
  gtk_text_buffer_delete(self->buffer, &start, &end);
  gtk_text_buffer_insert(self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action(self->buffer);
}

void sarrus_rules_text_underline(SarrusRulesText *self, guint start, guint end) {
  g_autofree char *text = sarrus_rules_text_dup(self);
  GtkTextIter from, to;
  gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)g_utf8_strlen(text, start));
  gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_strlen(text, end));
  if (gtk_text_iter_equal(&from, &to) || gtk_text_iter_ends_line(&from))
    while (gtk_text_iter_backward_char(&from) && g_unichar_isspace(gtk_text_iter_get_char(&from)))
      continue;
  gtk_text_buffer_apply_tag(self->buffer, self->mistake, &from, &to);
}

static void colour(SarrusRulesText *self) {
  GtkTextIter from, to;
  gtk_text_buffer_get_bounds(self->buffer, &from, &to);
  gtk_text_buffer_remove_tag(self->buffer, self->mistake, &from, &to);
  for (int tag = 0; tag < TAG_COUNT; tag++)
    gtk_text_buffer_remove_tag(self->buffer, self->tags[tag], &from, &to);
  if (gtk_text_buffer_get_char_count(self->buffer) > MOST_COLOURED_LETTERS)
    return;
  g_autofree char *text = sarrus_rules_text_dup(self);
  g_autoptr(GMatchInfo) match = NULL;
  int byte = 0, letter = 0;
  for (g_regex_match(self->pattern, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    int group = g_match_info_get_match_count(match) - 1, start = 0, end = 0;
    g_match_info_fetch_pos(match, group, &start, &end);
    letter += (int)g_utf8_strlen(text + byte, start - byte);
    byte = start;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, letter);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to,
                                       letter + (int)g_utf8_strlen(text + start, end - start));
    gtk_text_buffer_apply_tag(self->buffer, self->tags[group - 1], &from, &to);
  }
}

static void follow_theme(SarrusRulesText *self) {
  static const char *const colours[TAG_COUNT][2] = {[TAG_PROSE_KEY] = {"#1a5fb4", "#99c1f1"},
                                                    [TAG_KEY] = {"#1a5fb4", "#99c1f1"},
                                                    [TAG_KEYWORD] = {"#1a5fb4", "#99c1f1"},
                                                    [TAG_NUMBER] = {"#813d9c", "#dc8add"},
                                                    [TAG_COMMENT] = {"#5e5c64", "#b0afac"}};
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  GdkRGBA red;
  for (int tag = 0; tag < TAG_COUNT; tag++)
    g_object_set(self->tags[tag], "foreground", colours[tag][dark], NULL);
  gdk_rgba_parse(&red, dark ? "#ff7b63" : "#c01c28");
  g_object_set(self->mistake, "underline-rgba", &red, "foreground-rgba", &red, NULL);
}

static GRegex *compile_pattern(const RulesEditor *editor) {
  g_autofree char *prose_keys = g_strdelimit(g_strdup(editor->prose_keys), " ", '|');
  g_autofree char *keys = g_strdelimit(g_strdup(editor->keys), " ", '|');
  g_autofree char *keywords = g_strdelimit(g_strdup(editor->keywords), " ", '|');
  g_autofree char *pattern =
      g_strdup_printf("^\\h*((?:%s)\\h*:)[^#\\n]*|^\\h*((?:%s)(?:\\h+(?:%s))?\\h*:)|"
                      "\\b(%s)\\b|\\b(\\d+)\\b|(#.*)",
                      prose_keys, keys, keywords, keywords);
  return g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
}

SarrusRulesText *sarrus_rules_text_new(const RulesEditor *editor) {
  SarrusRulesText *self = g_object_new(SARRUS_TYPE_RULES_TEXT, NULL);
  self->pattern = compile_pattern(editor);
  rules_completion_install(self->view, editor);
  self->pictures = sarrus_rules_pictures_new(GTK_TEXT_VIEW(self->view), editor->painter);
  gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->pictures));
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table(self->buffer);
  gtk_text_tag_set_priority(self->mistake, gtk_text_tag_table_get_size(tags) - 1);
  g_signal_connect_object(self->buffer, "changed", G_CALLBACK(colour), self, G_CONNECT_SWAPPED);
  return self;
}

static gboolean swallow(GtkWidget *widget, GVariant *arguments, gpointer data) {
  return TRUE;
}

static void dispose(GObject *object) {
  SarrusRulesText *self = SARRUS_RULES_TEXT(object);
  g_clear_object(&self->buffer);
  g_clear_pointer(&self->pattern, g_regex_unref);
  G_OBJECT_CLASS(sarrus_rules_text_parent_class)->dispose(object);
}

static void sarrus_rules_text_class_init(SarrusRulesTextClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_source_init();
  G_OBJECT_CLASS(class)->dispose = dispose;
  /* A writer who presses these means bold and italic, not the window's edits of the game. */
  gtk_widget_class_add_binding(widget_class, GDK_KEY_b, GDK_CONTROL_MASK, swallow, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_i, GDK_CONTROL_MASK, swallow, NULL);
}

static void sarrus_rules_text_init(SarrusRulesText *self) {
  /* Without a scheme the view has the colours of the window. */
  self->buffer = GTK_TEXT_BUFFER(gtk_source_buffer_new(NULL));
  gtk_source_buffer_set_style_scheme(GTK_SOURCE_BUFFER(self->buffer), NULL);
  for (int tag = 0; tag < TAG_COUNT; tag++)
    self->tags[tag] =
        gtk_text_buffer_create_tag(self->buffer, NULL, "weight",
                                   tag <= TAG_KEY ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, NULL);
  self->mistake =
      gtk_text_buffer_create_tag(self->buffer, "mistake", "underline", PANGO_UNDERLINE_ERROR, NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_theme),
                          self, G_CONNECT_SWAPPED);
  follow_theme(self);

  self->view =
      g_object_new(GTK_SOURCE_TYPE_VIEW, "buffer", self->buffer, "monospace", TRUE, "wrap-mode",
                   GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "show-line-numbers", TRUE,
                   "top-margin", 10, "bottom-margin", 10, "left-margin", 6, "right-margin", 6,
                   "pixels-above-lines", 3, "pixels-below-lines", 2, "pixels-inside-wrap", 2, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Rules"), -1);
  gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"card", "rules-text", NULL});
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  GtkWidget *halves = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  adw_bin_set_child(ADW_BIN(self), halves);
  gtk_box_append(GTK_BOX(halves), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                               "hexpand", TRUE, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "min-content-height", 250, NULL));
}
