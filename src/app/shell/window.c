#include "app/shell/window.h"

#include "app/classroom/stage.h"
#include "app/explore/edit-actions.h"
#include "app/explore/explore-page.h"
#include "app/files/clipboard.h"
#include "app/files/document-bar.h"
#include "app/files/document-guard.h"
#include "app/files/document-open.h"
#include "app/gallery/games-dialog.h"
#include "app/manual/manual-window.h"
#include "app/map/map-page.h"
#include "app/model/play-match.h"
#include "app/model/workspace.h"
#include "app/model/written-rules.h"
#include "app/play/play-dialog.h"
#include "app/report/report-page.h"
#include "app/shell/keys-dialog.h"
#include "app/shell/preferences.h"
#include "app/shell/window-header.h"
#include "app/strategy/strategy-page.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "app/worksheet/worksheet-dialog.h"
#include "base/i18n.h"
#include "catalog/catalog.h"

struct _SarrusWindow {
  AdwApplicationWindow parent_instance;
  SarrusWindowHeader *header;
  SarrusDocumentBar *bar;
  AdwViewStack *pages;
  AdwViewSwitcherBar *page_bar;
  SarrusExplorePage *explore;
  AdwBin *map, *strategy, *report; /* empty until first shown, so that the window opens sooner */
  AdwBin *strategy_bar;
  Workspace workspace;
};

G_DEFINE_FINAL_TYPE(SarrusWindow, sarrus_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean is_exploring(SarrusWindow *self) {
  return adw_view_stack_get_visible_child(self->pages) == GTK_WIDGET(self->explore);
}

static void on_page_changed(SarrusWindow *self) {
  if (!self->workspace.session)
    return;
  /* The other pages solve for themselves, and should have the cores. */
  if (is_exploring(self)) {
    sarrus_session_resume(self->workspace.session);
    gtk_widget_grab_focus(GTK_WIDGET(self->explore));
  } else {
    analyst_stop(sarrus_session_get_analyst(self->workspace.session));
  }
}

static void build_map(SarrusWindow *self) {
  if (adw_bin_get_child(self->map))
    return;
  SarrusMapPage *page = g_object_new(SARRUS_TYPE_MAP_PAGE, NULL);
  sarrus_map_page_set_session(page, self->workspace.session);
  adw_bin_set_child(self->map, GTK_WIDGET(page));
}

static void build_strategy(SarrusWindow *self) {
  if (adw_bin_get_child(self->strategy))
    return;
  SarrusStrategyPage *page = g_object_new(SARRUS_TYPE_STRATEGY_PAGE, NULL);
  sarrus_strategy_page_connect(page, self->workspace.session, self->pages, self->strategy_bar);
  adw_bin_set_child(self->strategy, GTK_WIDGET(page));
}

static void build_report(SarrusWindow *self) {
  if (adw_bin_get_child(self->report))
    return;
  build_strategy(self);
  SarrusReportPage *page = g_object_new(SARRUS_TYPE_REPORT_PAGE, NULL);
  sarrus_report_page_connect(page, self->workspace.document,
                             SARRUS_STRATEGY_PAGE(adw_bin_get_child(self->strategy)));
  adw_bin_set_child(self->report, GTK_WIDGET(page));
}

/* Rules are written on the Map page, where each change of them brings another record. */
static gboolean belongs_on_map(SarrusWindow *self, const Record *record, SessionChange change) {
  const GameEntry *entry = record->game->entry;
  if (!entry->map || !entry->editor)
    return FALSE;
  return change == SESSION_COLLECTION
             ? record_is_blank(record) || written_rules_faulty(record)
             : adw_view_stack_get_visible_child(self->pages) == GTK_WIDGET(self->map);
}

static void on_change(SarrusWindow *self, SessionChange change) {
  if (change < SESSION_RECORD)
    return;
  const Record *record = sarrus_session_get_record(self->workspace.session);
  const GameEntry *entry = record->game->entry;
  GtkWidget *map = GTK_WIDGET(self->map);
  GtkWidget *page = belongs_on_map(self, record, change) ? map : GTK_WIDGET(self->explore);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.map", entry->map != NULL);
  adw_view_stack_page_set_visible(adw_view_stack_get_page(self->pages, map), entry->map != NULL);
  adw_view_stack_set_visible_child(self->pages, page);
}

static void update_title(SarrusWindow *self) {
  g_autofree char *name = sarrus_document_dup_name(self->workspace.document);
  g_autofree char *title =
      g_strdup_printf("%s%s — %s", sarrus_document_is_unsaved(self->workspace.document) ? "• " : "",
                      name, _("Sarrus"));
  gtk_window_set_title(GTK_WINDOW(self), title);
}

static void on_recovery_failed(SarrusWindow *self, const char *cause) {
  g_autofree char *note =
      g_strdup_printf(_("No spare copy of unsaved work can be kept: %s"), cause);
  dialogs_toast(GTK_WIDGET(self->pages), note);
}

static gboolean close_request(GtkWindow *window) {
  return document_holds_window(window) ||
         GTK_WINDOW_CLASS(sarrus_window_parent_class)->close_request(window);
}

static void show_games(GtkWidget *widget, const char *action, GVariant *parameter) {
  sarrus_games_dialog_present(GTK_WINDOW(widget));
}

static void new_window(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_window_present(GTK_WINDOW(sarrus_window_new(gtk_window_get_application(GTK_WINDOW(widget)))));
}

static void show_preferences(GtkWidget *widget, const char *action, GVariant *parameter) {
  preferences_present(GTK_WINDOW(widget));
}

static void show_manual(GtkWidget *widget, const char *action, GVariant *parameter) {
  sarrus_manual_window_present(GTK_WINDOW(widget));
}

static void show_keys(GtkWidget *widget, const char *action, GVariant *parameter) {
  keys_dialog_present(GTK_WINDOW(widget));
}

static void start_match(GtkWidget *widget, const char *action, GVariant *parameter) {
  sarrus_play_dialog_present(GTK_WINDOW(widget), SARRUS_WINDOW(widget)->workspace.session);
}

static void hint(GtkWidget *widget, const char *action, GVariant *parameter) {
  sarrus_match_hint(sarrus_match_of(SARRUS_WINDOW(widget)->workspace.session));
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter) {
  document_choose_and_open(GTK_WINDOW(widget));
}

static void reopen(GtkWidget *widget, const char *action, GVariant *encoding) {
  document_reopen(GTK_WINDOW(widget), g_variant_get_string(encoding, NULL));
}

static void save(GtkWidget *widget, const char *action, GVariant *parameter) {
  document_guard_save(GTK_WINDOW(widget));
}

static void save_as(GtkWidget *widget, const char *action, GVariant *parameter) {
  document_guard_save_as(GTK_WINDOW(widget));
}

static void copy_moves(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusWindow *self = SARRUS_WINDOW(widget);
  Notation notation = g_str_has_suffix(action, "latex")     ? NOTATION_LATEX
                      : g_str_has_suffix(action, "unicode") ? NOTATION_UNICODE
                                                            : NOTATION_PLAIN;
  clipboard_copy_moves(GTK_WIDGET(self->pages), self->workspace.session, notation);
}

static void paste_moves(GtkWidget *widget, const char *action, GVariant *parameter) {
  clipboard_paste(GTK_WINDOW(widget));
}

/* GTK's own order goes by places, which a page does not have before it is first shown. */
static gboolean focus_first_control(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return FALSE;
  if (gtk_widget_get_focusable(widget) && !GTK_IS_SCROLLED_WINDOW(widget))
    return gtk_widget_grab_focus(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (focus_first_control(child))
      return TRUE;
  return FALSE;
}

/* The action "win.report" shows the page "report" and puts the focus in it, and so on. */
static void show_page(GtkWidget *widget, const char *action, GVariant *parameter) {
  AdwViewStack *pages = SARRUS_WINDOW(widget)->pages;
  adw_view_stack_set_visible_child_name(pages, action + strlen("win."));
  focus_first_control(adw_view_stack_get_visible_child(pages));
}

static void add_problem(GtkWidget *widget, const char *action, GVariant *parameter) {
  worksheet_add_position(&SARRUS_WINDOW(widget)->workspace);
}

static void edit_worksheet(GtkWidget *widget, const char *action, GVariant *parameter) {
  sarrus_worksheet_dialog_present(GTK_WINDOW(widget));
}

static void show_worksheet(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusWindow *self = SARRUS_WINDOW(widget);
  build_report(self);
  sarrus_report_page_choose_my_worksheet(SARRUS_REPORT_PAGE(adw_bin_get_child(self->report)));
  show_page(widget, "win.report", NULL);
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
  return self->workspace.session;
}

SarrusDocument *sarrus_window_get_document(SarrusWindow *self) {
  return self->workspace.document;
}

GtkWidget *sarrus_window_get_pages(SarrusWindow *self) {
  return GTK_WIDGET(self->pages);
}

void sarrus_window_replace(SarrusWindow *self, Collection *collection) {
  document_replace(GTK_WINDOW(self), contents_new(collection));
}

static void dispose(GObject *object) {
  /* The panels use the session until they are gone, and the page that is left last must not wake
   * the solver. */
  g_autoptr(SarrusSession) session = g_steal_pointer(&SARRUS_WINDOW(object)->workspace.session);
  g_autoptr(SarrusDocument) document = g_steal_pointer(&SARRUS_WINDOW(object)->workspace.document);
  g_clear_object(&SARRUS_WINDOW(object)->workspace.recovery);
  if (session) {
    g_signal_handlers_disconnect_by_data(document, object);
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
      {"win.games", show_games, GDK_KEY_n},
      {"win.preferences", show_preferences, GDK_KEY_comma},
      {"win.new-window", new_window, GDK_KEY_n, GDK_SHIFT_MASK},
      {"win.open", choose_file, GDK_KEY_o},
      {"win.save", save, GDK_KEY_s},
      {"win.save-as", save_as, GDK_KEY_s, GDK_SHIFT_MASK},
      {"win.copy-plain", copy_moves, GDK_KEY_c},
      {"win.copy-unicode", copy_moves, GDK_KEY_c, GDK_SHIFT_MASK},
      {"win.copy-latex", copy_moves, GDK_KEY_c, GDK_ALT_MASK},
      {"win.paste", paste_moves, GDK_KEY_v},
      {"win.report", show_page, GDK_KEY_e},
      {"win.add-problem", add_problem, GDK_KEY_d},
      {"win.worksheet", edit_worksheet, GDK_KEY_e, GDK_SHIFT_MASK},
      {"win.keys", show_keys, GDK_KEY_question},
      {"play.start", start_match, GDK_KEY_g},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_class_install_action(class, actions[i].name, NULL, actions[i].activate);
    gtk_widget_class_add_binding_action(
        class, actions[i].key, GDK_CONTROL_MASK | actions[i].modifiers, actions[i].name, NULL);
  }
  gtk_widget_class_install_action(class, "win.strategy", NULL, show_page);
  gtk_widget_class_install_action(class, "win.map", NULL, show_page);
  gtk_widget_class_install_action(class, "win.explore", NULL, show_page);
  gtk_widget_class_install_action(class, "win.show-worksheet", NULL, show_worksheet);
  gtk_widget_class_install_action(class, "win.help", NULL, show_manual);
  gtk_widget_class_install_action(class, "play.hint", NULL, hint);
  gtk_widget_class_install_action(class, "win.reopen", "s", reopen);
  gtk_widget_class_add_binding_action(class, GDK_KEY_1, GDK_ALT_MASK, "win.explore", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_2, GDK_ALT_MASK, "win.strategy", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_3, GDK_ALT_MASK, "win.report", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_4, GDK_ALT_MASK, "win.map", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_F1, 0, "win.help", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_F3, 0, "play.hint", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_F9, 0, "panel.start", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_F9, GDK_SHIFT_MASK, "panel.end", NULL);
  gtk_widget_class_add_binding_action(class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void sarrus_window_class_init(SarrusWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  g_type_ensure(SARRUS_TYPE_WINDOW_HEADER);
  g_type_ensure(SARRUS_TYPE_DOCUMENT_BAR);
  g_type_ensure(SARRUS_TYPE_EXPLORE_PAGE);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("window"));
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, header);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, page_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, explore);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, map);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, strategy);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, strategy_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusWindow, report);
  gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback(widget_class, build_map);
  gtk_widget_class_bind_template_callback(widget_class, build_strategy);
  gtk_widget_class_bind_template_callback(widget_class, build_report);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  install_actions(widget_class);
}

static void sarrus_window_init(SarrusWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(Game) game = catalog_game_new(catalog_entry(0)->rules->name, NULL);
  self->workspace.session = sarrus_session_new(record_new(game));
  self->workspace.document = sarrus_document_new(self->workspace.session);
  self->workspace.recovery = sarrus_recovery_new(self->workspace.document);
  self->workspace.pages = GTK_WIDGET(self->pages);
  workspace_attach(&self->workspace, GTK_WINDOW(self));
  g_signal_connect_swapped(self->workspace.document, "changed", G_CALLBACK(update_title), self);
  g_signal_connect_object(self->workspace.recovery, "failed", G_CALLBACK(on_recovery_failed), self,
                          G_CONNECT_SWAPPED);
  update_title(self);
  document_accept_drops(GTK_WINDOW(self));
  sarrus_window_header_connect(self->header, self->workspace.document, self->page_bar);
  sarrus_document_bar_set_session(self->bar, self->workspace.session);
  sarrus_explore_page_set_session(self->explore, self->workspace.session);
  edit_actions_install(GTK_WIDGET(self), GTK_WIDGET(self->pages), self->workspace.session);
  sarrus_stage_install(self->pages, self->workspace.session);
  sarrus_session_watch(self->workspace.session, G_CALLBACK(on_change), self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->explore));
}
