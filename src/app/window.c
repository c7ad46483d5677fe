#include "app/window.h"

#include "app/clipboard.h"
#include "app/edit-actions.h"
#include "app/explore-page.h"
#include "app/new-game-dialog.h"
#include "app/report-page.h"
#include "app/resources.h"
#include "catalog/catalog.h"
#include "game/i18n.h"

struct _SarrusWindow {
  AdwApplicationWindow parent_instance;
  GtkLabel *game_label, *rules_label;
  AdwViewStack *pages;
  SarrusExplorePage *explore;
  SarrusReportPage *report;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusWindow, sarrus_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean is_exploring(SarrusWindow *self) {
  return adw_view_stack_get_visible_child(self->pages) == GTK_WIDGET(self->explore);
}

static void on_page_changed(SarrusWindow *self) {
  if (!self->session)
    return;
  /* The Report page solves for itself, and should have the cores. */
  if (is_exploring(self)) {
    sarrus_session_resume(self->session);
    gtk_widget_grab_focus(GTK_WIDGET(self->explore));
  } else {
    analyst_stop(sarrus_session_get_analyst(self->session));
  }
}

static void on_change(SarrusWindow *self, SessionChange change) {
  const Line *line = sarrus_session_get_line(self->session);
  if (change >= SESSION_POSITION)
    sarrus_report_page_set_line(self->report, line);
  if (change < SESSION_RECORD)
    return;
  g_autofree char *title = game_title(line->game);
  g_autofree char *rules = game_explain(line->game);
  g_autofree char *window_title = g_strdup_printf("%s — %s", title, _("Sarrus"));
  gtk_label_set_label(self->game_label, title);
  gtk_label_set_label(self->rules_label, rules);
  gtk_window_set_title(GTK_WINDOW(self), window_title);
  adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->explore));
}

static void start_game(const Game *game, gpointer data) {
  sarrus_session_set_record(SARRUS_WINDOW(data)->session, record_new(game));
}

static void new_game(GtkWidget *widget, const char *action, GVariant *parameter) {
  const Game *game = sarrus_session_get_record(SARRUS_WINDOW(widget)->session)->game;
  sarrus_new_game_dialog_present(GTK_WINDOW(widget), game, start_game, widget);
}

static void open_sample(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusSession *session = SARRUS_WINDOW(widget)->session;
  const char *spec = NULL, *moves = NULL;
  g_variant_get(parameter, "(&s&s)", &spec, &moves);
  g_autoptr(Game) game = catalog_game_new(spec, NULL);
  start_game(game, widget);
  sarrus_session_play_text(session, moves, NULL);
  sarrus_session_go_to(session, sarrus_session_get_record(session)->root);
}

static void copy_moves(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusWindow *self = SARRUS_WINDOW(widget);
  Notation notation = g_str_has_suffix(action, "latex")     ? NOTATION_LATEX
                      : g_str_has_suffix(action, "unicode") ? NOTATION_UNICODE
                                                            : NOTATION_PLAIN;
  clipboard_copy_moves(GTK_WIDGET(self->pages), self->session, notation);
}

static void paste_moves(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusWindow *self = SARRUS_WINDOW(widget);
  clipboard_paste_moves(GTK_WIDGET(self->pages), self->session);
}

static void show_report(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusWindow *self = SARRUS_WINDOW(widget);
  adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->report));
}

static gboolean on_key(SarrusWindow *self, guint key, guint code, GdkModifierType state,
                       GtkEventController *controller) {
  return is_exploring(self) &&
         sarrus_explore_page_handle_key(self->explore,
                                        gtk_event_controller_get_current_event(controller));
}

SarrusWindow *sarrus_window_new(GtkApplication *application) {
  return g_object_new(SARRUS_TYPE_WINDOW, "application", application, NULL);
}

SarrusSession *sarrus_window_get_session(SarrusWindow *self) {
  return self->session;
}

void sarrus_window_replace(SarrusWindow *self, Collection *collection) {
  sarrus_session_set_collection(self->session, collection);
}

static void dispose(GObject *object) {
  /* The panels use the session until they are gone, and the page that is left last must not wake
   * the solver. */
  g_autoptr(SarrusSession) session = g_steal_pointer(&SARRUS_WINDOW(object)->session);
  if (session) {
    g_signal_handlers_disconnect_by_data(session, object);
    gtk_widget_insert_action_group(GTK_WIDGET(object), "edit", NULL);
  }
  G_OBJECT_CLASS(sarrus_window_parent_class)->dispose(object);
}

static void install_actions(GtkWidgetClass *class) {
  static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key; /* with Ctrl */
    GdkModifierType modifiers;
  } actions[] = {
      {"win.new-game", new_game, GDK_KEY_n},
      {"win.copy-plain", copy_moves, GDK_KEY_c},
      {"win.copy-unicode", copy_moves, GDK_KEY_c, GDK_SHIFT_MASK},
      {"win.copy-latex", copy_moves, GDK_KEY_c, GDK_ALT_MASK},
      {"win.paste", paste_moves, GDK_KEY_v},
      {"win.report", show_report, GDK_KEY_e},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_class_install_action(class, actions[i].name, NULL, actions[i].activate);
    gtk_widget_class_add_binding_action(
        class, actions[i].key, GDK_CONTROL_MASK | actions[i].modifiers, actions[i].name, NULL);
  }
  gtk_widget_class_install_action(class, "win.sample", "(ss)", open_sample);
  gtk_widget_class_add_binding_action(class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void sarrus_window_class_init(SarrusWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(SARRUS_TYPE_EXPLORE_PAGE);
  g_type_ensure(SARRUS_TYPE_REPORT_PAGE);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("window"));
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, game_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, rules_label);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, explore);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, report);
  gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  install_actions(widget_class);
}

static void sarrus_window_init(SarrusWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(Game) game = catalog_game_new(catalog_entry(0)->rules->name, NULL);
  self->session = sarrus_session_new(record_new(game));
  sarrus_explore_page_set_session(self->explore, self->session);
  edit_actions_install(GTK_WIDGET(self), GTK_WIDGET(self->pages), self->session);
  sarrus_session_watch(self->session, G_CALLBACK(on_change), self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->explore));
}
