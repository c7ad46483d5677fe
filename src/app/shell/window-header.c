#include "app/shell/window-header.h"

#include "app/widgets/lazy-menu.h"
#include "app/widgets/resources.h"
#include "app/widgets/text-scale.h"

/* From these widths on, four pages and a title fit in Russian too: with the icons of the pages
 * above their names, and beside them. */
enum { ROOM_FOR_PAGES = 780, ROOM_FOR_WIDE_PAGES = 1100 };
/* The switcher takes no more than this, or its padding would squeeze out the title. */
enum { NARROW_PAGES = 288, WIDE_PAGES = 560 };

struct _SarrusWindowHeader {
  GtkWidget parent_instance;
  GtkWidget *bar, *names, *clamp, *page_bar;
  AdwViewSwitcher *switcher;
  AdwWindowTitle *title;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  SarrusDocument *document;
  int fitted_width;
  guint fitting;
};

G_DEFINE_FINAL_TYPE(SarrusWindowHeader, sarrus_window_header, GTK_TYPE_WIDGET)

static void fit(SarrusWindowHeader *self) {
  double width = self->fitted_width / text_scale();
  gboolean has_pages = width >= ROOM_FOR_PAGES;
  gtk_widget_set_visible(self->names, has_pages);
  gtk_widget_set_visible(self->clamp, has_pages);
  gtk_widget_set_visible(GTK_WIDGET(self->title), !has_pages);
  gtk_widget_set_visible(self->page_bar, !has_pages && gtk_widget_get_mapped(GTK_WIDGET(self)));
  gboolean is_wide = width >= ROOM_FOR_WIDE_PAGES;
  int most = (int)(text_scale() * (is_wide ? WIDE_PAGES : NARROW_PAGES));
  g_object_set(self->clamp, "maximum-size", most, "tightening-threshold", most, NULL);
  adw_view_switcher_set_policy(self->switcher, is_wide ? ADW_VIEW_SWITCHER_POLICY_WIDE
                                                       : ADW_VIEW_SWITCHER_POLICY_NARROW);
}

static gboolean fit_now(gpointer self) {
  SARRUS_WINDOW_HEADER(self)->fitting = 0;
  fit(self);
  return G_SOURCE_REMOVE;
}

/* Later, since widgets may not change while they are being placed. */
static void refit(SarrusWindowHeader *self) {
  if (!self->fitting && self->page_bar) /* ahead of drawing, which may leave no idle time */
    self->fitting = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_now, self, NULL);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  /* It asks for no width, or its switcher would keep the window from ever getting narrow. */
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure(SARRUS_WINDOW_HEADER(widget)->bar, orientation, -1, minimum, natural, NULL,
                       NULL);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  SarrusWindowHeader *self = SARRUS_WINDOW_HEADER(widget);
  int least = 0;
  gtk_widget_measure(self->bar, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_allocate(self->bar, MAX(width, least), height, -1, NULL);
  if (width != self->fitted_width)
    refit(self);
  self->fitted_width = width;
}

static void on_change(SarrusWindowHeader *self) {
  const Record *record = sarrus_session_get_record(sarrus_document_get_session(self->document));
  g_autofree char *game = game_title(record->game);
  g_autofree char *name = sarrus_document_dup_name(self->document);
  g_autofree char *title =
      g_strconcat(sarrus_document_is_unsaved(self->document) ? "• " : "", game, NULL);
  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, g_str_equal(name, game) ? "" : name);
  gtk_widget_set_visible(gtk_widget_get_last_child(self->names), !g_str_equal(name, game));
}

void sarrus_window_header_connect(SarrusWindowHeader *self, SarrusDocument *document,
                                  AdwViewSwitcherBar *page_bar) {
  self->document = document;
  g_set_weak_pointer(&self->page_bar, GTK_WIDGET(page_bar));
  adw_view_switcher_set_stack(self->switcher, adw_view_switcher_bar_get_stack(page_bar));
  g_signal_connect_object(document, "changed", G_CALLBACK(on_change), self, G_CONNECT_SWAPPED);
  on_change(self);
}

static void dispose(GObject *object) {
  g_clear_weak_pointer(&SARRUS_WINDOW_HEADER(object)->page_bar);
  g_clear_handle_id(&SARRUS_WINDOW_HEADER(object)->fitting, g_source_remove);
  gtk_widget_dispose_template(GTK_WIDGET(object), SARRUS_TYPE_WINDOW_HEADER);
  G_OBJECT_CLASS(sarrus_window_header_parent_class)->dispose(object);
}

static void sarrus_window_header_class_init(SarrusWindowHeaderClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("window-header"));
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, main_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, main_menu);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, names);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, clamp);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, switcher);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, title);
}

static void sarrus_window_header_init(SarrusWindowHeader *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lazy_menu_attach(self->main_button, self->main_menu);
  g_signal_connect(self, "map", G_CALLBACK(refit), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(refit), NULL);
  text_scale_watch(GTK_WIDGET(self), G_CALLBACK(refit));
}
