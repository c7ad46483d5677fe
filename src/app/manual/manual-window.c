#include "app/manual/manual-window.h"

#include "app/manual/manual-page.h"
#include "app/manual/markdown.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

#include <string.h>

struct _SarrusManualWindow {
  AdwWindow parent_instance;
  AdwFlap *flap;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *sheet;
  GPtrArray *visited; /* the paths of the pages that Back leads to, and last the one shown */
};

G_DEFINE_FINAL_TYPE(SarrusManualWindow, sarrus_manual_window, ADW_TYPE_WINDOW)

static const char *path_shown(SarrusManualWindow *self) {
  return self->visited->len ? self->visited->pdata[self->visited->len - 1] : "";
}

static gboolean follow_link(SarrusManualWindow *self, const char *link, GtkLabel *label) {
  /* The label is still handling its click, so it must outlive its page. */
  g_idle_add_once(g_object_unref, g_object_ref(label));
  g_autofree char *place = manual_follow(path_shown(self), link);
  sarrus_manual_window_show(self, place);
  return GDK_EVENT_STOP;
}

/* A tick callback, since a heading has no place until its page has been laid out. */
static gboolean scroll_to(GtkWidget *heading, GdkFrameClock *clock, gpointer data) {
  SarrusManualWindow *self = data;
  graphene_rect_t bounds;
  if (!gtk_widget_get_height(heading) ||
      !gtk_widget_compute_bounds(heading, GTK_WIDGET(self->sheet), &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller),
                           (double)bounds.origin.y - 12);
  return G_SOURCE_REMOVE;
}

static void fill_sheet(SarrusManualWindow *self, const char *anchor) {
  const char *path = path_shown(self);
  GtkWidget *page = manual_page_new(path, G_CALLBACK(follow_link), self);
  gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
  adw_clamp_set_child(self->sheet, page);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  for (GtkWidget *block = gtk_widget_get_first_child(page); block;
       block = gtk_widget_get_next_sibling(block))
    if (g_strcmp0(gtk_widget_get_name(block), anchor) == 0)
      gtk_widget_add_tick_callback(block, scroll_to, self, NULL);
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)); i++)
    if (g_str_equal(gtk_widget_get_name(GTK_WIDGET(row)), path))
      gtk_list_box_select_row(self->contents, row);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "manual.back", self->visited->len > 1);
}

void sarrus_manual_window_show(SarrusManualWindow *self, const char *place) {
  g_auto(GStrv) parts = g_strsplit(place, "#", 2);
  if (!g_str_equal(parts[0], path_shown(self)))
    g_ptr_array_add(self->visited, g_strdup(parts[0]));
  fill_sheet(self, parts[1]);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusManualWindow *self = SARRUS_MANUAL_WINDOW(widget);
  g_ptr_array_remove_index(self->visited, self->visited->len - 1);
  fill_sheet(self, NULL);
}

static void on_row_activated(SarrusManualWindow *self, GtkWidget *row) {
  sarrus_manual_window_show(self, gtk_widget_get_name(row));
  if (adw_flap_get_folded(self->flap))
    adw_flap_set_reveal_flap(self->flap, FALSE);
}

/* A row is named for the path of its page. Without one it is a heading. */
static void add_row(SarrusManualWindow *self, const char *title, const char *path) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                  "max-width-chars", 22, NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, "name", path, "selectable",
                                !!path, "activatable", !!path, NULL);
  if (!path)
    gtk_widget_add_css_class(row, "manual-part");
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_list_box_append(self->contents, row);
}

static void fill_contents(SarrusManualWindow *self) {
  /* Translators: the page of docs/ that lists the manual in your language. */
  const char *contents = C_("contents of the manual", "README.md");
  g_autoptr(GPtrArray) blocks = manual_read(contents);
  for (guint i = 0; i < blocks->len; i++) {
    const MarkdownBlock *block = blocks->pdata[i];
    g_autofree char *title = NULL, *link = NULL;
    if (block->kind == MARKDOWN_HEADING && block->level == 2) {
      add_row(self, block->text->str, NULL);
    } else if (markdown_match_link(block->text->str, &title, &link)) {
      g_autofree char *path = manual_follow(contents, link);
      add_row(self, title, path);
      if (!self->visited->len)
        sarrus_manual_window_show(self, path);
    }
  }
}

SarrusManualWindow *sarrus_manual_window_present(GtkWindow *parent) {
  static SarrusManualWindow *open;
  if (!open) {
    g_set_weak_pointer(&open, g_object_new(SARRUS_TYPE_MANUAL_WINDOW, NULL));
    fill_contents(open);
    /* Not a transient, so that the game can be raised over it; nor in the game's group, so that a
     * dialog there does not lock it. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(open));
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_window_destroy), open,
                            G_CONNECT_SWAPPED);
    dialogs_present(GTK_WINDOW(open), parent);
  } else {
    gtk_window_present(GTK_WINDOW(open));
  }
  return open;
}

static void sarrus_manual_window_finalize(GObject *object) {
  g_ptr_array_unref(SARRUS_MANUAL_WINDOW(object)->visited);
  G_OBJECT_CLASS(sarrus_manual_window_parent_class)->finalize(object);
}

static void sarrus_manual_window_class_init(SarrusManualWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = sarrus_manual_window_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("manual-window"));
  gtk_widget_class_bind_template_child(widget_class, SarrusManualWindow, contents);
  gtk_widget_class_bind_template_child(widget_class, SarrusManualWindow, flap);
  gtk_widget_class_bind_template_child(widget_class, SarrusManualWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, SarrusManualWindow, sheet);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_install_action(widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                      NULL);
}

static void sarrus_manual_window_init(SarrusManualWindow *self) {
  self->visited = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}
