#include "app/shell/window-header.h"

#include "app/files/recent.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/resources.h"
#include "app/widgets/text-scale.h"
#include "base/i18n.h"

/* Each step gives up more labels. */
typedef enum { FIT_WIDE, FIT_PLAY_ICON, FIT_HIDE_ICON, FIT_NARROW_PAGES, FIT_ICONS } Fit;

enum { LEAST_SWITCHER = 192 }; /* the names of its pages are whole in Russian too */

struct _SarrusWindowHeader {
  GtkWidget parent_instance;
  GtkWidget *bar, *names, *arrow, *switcher, *hide_switch, *hide_button;
  GtkLabel *game_label, *file_label, *rules_label;
  GtkButton *samples, *open, *play;
  GtkMenuButton *recent;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  SarrusDocument *document;
  int fitted_width;
  guint fitting;
};

G_DEFINE_FINAL_TYPE(SarrusWindowHeader, sarrus_window_header, GTK_TYPE_WIDGET)

static void dress(GtkButton *button, gboolean as_icon, const char *icon, const char *label) {
  if (as_icon)
    gtk_button_set_icon_name(button, icon);
  else
    gtk_button_set_label(button, label);
  /* A current GTK would go on naming the button after a label that is gone. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void apply(SarrusWindowHeader *self, Fit fit) {
  dress(self->play, fit >= FIT_PLAY_ICON, "computer-symbolic", _("Play the computer"));
  dress(self->samples, fit >= FIT_ICONS, "accessories-dictionary-symbolic", _("Samples"));
  dress(self->open, fit >= FIT_ICONS, "document-open-symbolic", _("Open"));
  gtk_widget_set_visible(self->arrow, fit < FIT_ICONS);
  gtk_widget_set_visible(self->hide_switch, fit < FIT_HIDE_ICON);
  gtk_widget_set_visible(self->hide_button, fit >= FIT_HIDE_ICON);
  adw_view_switcher_set_policy(ADW_VIEW_SWITCHER(self->switcher),
                               fit >= FIT_NARROW_PAGES ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                       : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

static int width_of(GtkWidget *widget, gboolean natural) {
  int widths[2] = {0};
  gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &widths[0], &widths[1], NULL, NULL);
  return widths[natural];
}

/* The bar's own natural width would keep the switcher in the very middle, which is a luxury. */
static int unclipped_width(SarrusWindowHeader *self) {
  return width_of(self->bar, FALSE) + width_of(self->names, TRUE) - width_of(self->names, FALSE) +
         width_of(self->switcher, TRUE) - width_of(self->switcher, FALSE);
}

static void set_squeezed(SarrusWindowHeader *self, gboolean squeezed) {
  gboolean wraps = squeezed && !gtk_widget_get_visible(GTK_WIDGET(self->file_label));
  gtk_widget_set_css_classes(GTK_WIDGET(self->game_label),
                             (const char *[]){squeezed ? "squeezed" : NULL, NULL});
  gtk_widget_set_tooltip_text(self->names, squeezed ? gtk_label_get_text(self->game_label) : NULL);
  gtk_label_set_wrap(self->game_label, wraps);
  gtk_label_set_lines(self->game_label, wraps ? 2 : -1);
}

/* When all else is given up, the switcher loses its padding to the name of the game. Then the name
 * is set smaller, on two lines if no file takes the second. */
static void make_room_for_name(SarrusWindowHeader *self) {
  int room = self->fitted_width - width_of(self->bar, FALSE) + width_of(self->names, FALSE) -
             MAX(0, (int)(LEAST_SWITCHER * text_scale()) - width_of(self->switcher, FALSE));
  set_squeezed(self, width_of(GTK_WIDGET(self->game_label), TRUE) > room);
  gtk_widget_set_size_request(self->names, MAX(MIN(width_of(self->names, TRUE), room), -1), -1);
}

static void choose_fit(SarrusWindowHeader *self) {
  self->fitted_width = gtk_widget_get_width(GTK_WIDGET(self));
  set_squeezed(self, FALSE);
  gtk_widget_set_size_request(self->names, -1, -1);
  for (Fit fit = FIT_WIDE; fit <= FIT_ICONS; fit++) {
    apply(self, fit);
    if (unclipped_width(self) <= self->fitted_width)
      return;
  }
  make_room_for_name(self);
}

static gboolean fit_now(gpointer self) {
  SARRUS_WINDOW_HEADER(self)->fitting = 0;
  choose_fit(self);
  return G_SOURCE_REMOVE;
}

/* Later, since widgets may not change while they are being placed. */
static void refit(SarrusWindowHeader *self) {
  if (!self->fitting && self->bar) /* ahead of drawing, which may leave no idle time */
    self->fitting = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_now, self, NULL);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  /* It asks for no width, or its labels would keep the window from ever getting narrow. */
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure(SARRUS_WINDOW_HEADER(widget)->bar, orientation, -1, minimum, natural, NULL,
                       NULL);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  SarrusWindowHeader *self = SARRUS_WINDOW_HEADER(widget);
  gtk_widget_allocate(self->bar, MAX(width, width_of(self->bar, FALSE)), height, -1, NULL);
  if (width != self->fitted_width)
    refit(self);
}

static void show_text(SarrusWindowHeader *self, GtkLabel *label, const char *text) {
  if (g_str_equal(gtk_label_get_text(label), text))
    return;
  gtk_label_set_text(label, text);
  refit(self);
}

static void on_change(SarrusWindowHeader *self) {
  const Game *game = sarrus_session_get_record(sarrus_document_get_session(self->document))->game;
  GFile *source = sarrus_document_get_source(self->document);
  gboolean unsaved = sarrus_document_is_unsaved(self->document);
  g_autofree char *title = game_title(game);
  g_autofree char *rules = game_explain(game);
  g_autofree char *name = source ? file_short_name(source) : g_strdup(title);
  g_autofree char *marked = g_strconcat(unsaved ? "• " : "", name, NULL);
  show_text(self, self->game_label, source ? title : marked);
  show_text(self, self->file_label, source ? marked : "");
  gtk_widget_set_visible(GTK_WIDGET(self->file_label), source != NULL);
  gtk_label_set_text(self->rules_label, rules);
}

void sarrus_window_header_connect(SarrusWindowHeader *self, SarrusDocument *document,
                                  AdwViewStack *pages) {
  self->document = document;
  adw_view_switcher_set_stack(ADW_VIEW_SWITCHER(self->switcher), pages);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_change), self, G_CONNECT_SWAPPED);
  on_change(self);
}

static void list_recent(GtkMenuButton *button, gpointer data) {
  g_autoptr(GMenuModel) menu = recent_menu_new();
  gtk_menu_button_set_menu_model(button, menu);
}

static void dispose(GObject *object) {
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
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, arrow);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, switcher);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, hide_switch);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, hide_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, game_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, file_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, rules_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, samples);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, open);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, play);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindowHeader, recent);
}

static void sarrus_window_header_init(SarrusWindowHeader *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lazy_menu_attach(self->main_button, self->main_menu);
  gtk_menu_button_set_create_popup_func(self->recent, list_recent, NULL, NULL);
  apply(self, FIT_WIDE);
}
