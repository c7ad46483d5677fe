#include "app/manual/manual-page.h"

#include "app/manual/markdown.h"
#include "app/widgets/resources.h"

#include <string.h>

#define MANUAL_ROOT RESOURCE_ROOT "/manual/"

enum { PICTURE_PADDING = 8 }; /* as in style.css */

typedef struct {
  const char *path;
  GCallback follow;
  gpointer data;
} Page;

GPtrArray *manual_read(const char *path) {
  g_autofree char *resource = g_strconcat(MANUAL_ROOT, path, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(resource, 0, NULL);
  /* A resource's data ends in a zero byte. */
  return bytes ? markdown_read(g_bytes_get_data(bytes, NULL)) : NULL;
}

char *manual_follow(const char *from, const char *link) {
  if (*link == '#')
    return g_strconcat(from, link, NULL);
  g_autofree char *page = g_strconcat("/", from, NULL);
  g_autofree char *folder = g_path_get_dirname(page);
  g_autofree char *whole = g_canonicalize_filename(link, folder);
  return g_strdup(whole + 1);
}

static GtkWidget *label_new(GtkAccessibleRole role) {
  return g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
}

static GtkWidget *text_new(const Page *page, const char *text, GtkAccessibleRole role) {
  g_autofree char *markup = markdown_to_markup(text);
  g_autoptr(GString) sized = g_string_new(markup);
  /* Typewriter faces run large, and a hyphen added at a break would pass for a part of the code. */
  g_string_replace(sized, "<tt>", "<tt><span size='90%' insert_hyphens='false'>", 0);
  g_string_replace(sized, "</tt>", "</span></tt>", 0);
  GtkWidget *label = label_new(role);
  gtk_label_set_markup(GTK_LABEL(label), sized->str);
  g_signal_connect_swapped(label, "activate-link", page->follow, page->data);
  return label;
}

static GtkWidget *heading_new(const Page *page, const MarkdownBlock *block) {
  static const char *const styles[] = {"title-1", "title-3", "heading"};
  GtkWidget *label = text_new(page, block->text->str, GTK_ACCESSIBLE_ROLE_HEADING);
  gtk_widget_add_css_class(label, styles[MIN(block->level, 3) - 1]);
  gtk_widget_set_margin_top(label, block->level > 1 ? 12 : 0);
  gtk_widget_set_name(label, block->name);
  return label;
}

static GtkWidget *item_new(const Page *page, const MarkdownBlock *block) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_widget_add_css_class(row, "item");
  gtk_widget_set_margin_start(row, 24 * block->level);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", block->name, "width-chars", 2,
                                            "xalign", 1.0, "yalign", 0.0, NULL));
  gtk_box_append(GTK_BOX(row), text_new(page, block->text->str, GTK_ACCESSIBLE_ROLE_LABEL));
  return row;
}

static GtkWidget *code_new(const MarkdownBlock *block) {
  GtkWidget *label = label_new(GTK_ACCESSIBLE_ROLE_LABEL);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  g_object_set(label, "label", block->text->str, "selectable", TRUE, "attributes", attributes,
               NULL);
  gtk_widget_add_css_class(label, "code");
  return label;
}

static GtkWidget *table_new(const Page *page, const MarkdownBlock *block) {
  GtkWidget *grid = gtk_grid_new();
  for (int row = 0; row < (int)block->rows->len; row++) {
    char **cells = block->rows->pdata[row];
    for (int column = 0; cells[column]; column++) {
      GtkWidget *cell = text_new(page, cells[column], GTK_ACCESSIBLE_ROLE_LABEL);
      gtk_widget_add_css_class(cell, row ? "table-cell" : "table-heading");
      gtk_widget_set_hexpand(cell, !cells[column + 1]);
      gtk_grid_attach(GTK_GRID(grid), cell, column, row, 1, 1);
    }
  }
  return grid;
}

/* The clamp keeps a small picture from being blown up. */
static GtkWidget *picture_new(const Page *page, const MarkdownBlock *block) {
  g_autofree char *path = manual_follow(page->path, block->name);
  g_autofree char *resource = g_strconcat(MANUAL_ROOT, path, NULL);
  g_autoptr(GdkTexture) texture = gdk_texture_new_from_resource(resource);
  int width = gdk_texture_get_width(texture) + 2 * PICTURE_PADDING;
  GtkWidget *picture = gtk_picture_new_for_paintable(GDK_PAINTABLE(texture));
  gtk_picture_set_alternative_text(GTK_PICTURE(picture), block->text->str);
  return g_object_new(ADW_TYPE_CLAMP, "child", picture, "maximum-size", width,
                      "tightening-threshold", width, NULL);
}

static GtkWidget *block_new(const Page *page, const MarkdownBlock *block) {
  switch (block->kind) {
  case MARKDOWN_HEADING:
    return heading_new(page, block);
  case MARKDOWN_ITEM:
    return item_new(page, block);
  case MARKDOWN_CODE:
    return code_new(block);
  case MARKDOWN_TABLE:
    return table_new(page, block);
  case MARKDOWN_PICTURE:
    return picture_new(page, block);
  default: {
    GtkWidget *label = text_new(page, block->text->str, GTK_ACCESSIBLE_ROLE_LABEL);
    if (block->kind == MARKDOWN_QUOTATION)
      gtk_widget_add_css_class(label, "quotation");
    return label;
  }
  }
}

GtkWidget *manual_page_new(const char *path, GCallback follow, gpointer data) {
  const Page page = {path, follow, data};
  g_autoptr(GPtrArray) blocks = manual_read(path);
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class(column, "manual");
  for (guint i = 0; i < blocks->len; i++)
    gtk_box_append(GTK_BOX(column), block_new(&page, blocks->pdata[i]));
  return column;
}
