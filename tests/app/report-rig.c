#include "app/report-rig.h"

#include <glib/gstdio.h>

#include "app/report/report-output.h"
#include "app/report/report-settings.h"
#include "export/values.h"

static gboolean is_named(GtkWidget *widget, const char *name) {
  return g_str_equal(gtk_widget_get_name(widget), name);
}

static GtkWidget *find_below(GtkWidget *top, const char *name) {
  GtkWidget *found = harness_find(top, is_named, name);
  if (!found)
    g_error("There is no widget “%s”", name);
  return found;
}

GtkWidget *rig_find(const Rig *rig, const char *name) {
  return find_below(GTK_WIDGET(rig->page), name);
}

Rig rig_open(const char *sgf) {
  Rig rig = {harness_window("tictactoe"), .folder = g_dir_make_tmp("sarrus-XXXXXX", NULL)};
  g_autoptr(GBytes) text = g_bytes_new(sgf, strlen(sgf));
  g_autoptr(GError) error = NULL;
  Contents *contents = contents_parse(text, &error);
  g_assert_no_error(error);
  sarrus_document_set(sarrus_window_get_document(rig.window), contents);
  rig.session = sarrus_window_get_session(rig.window);
  sarrus_session_go_to(rig.session, node_line_end(sarrus_session_get_record(rig.session)->root));
  gtk_widget_activate_action(GTK_WIDGET(rig.window), "win.report", NULL);
  rig.page = SARRUS_REPORT_PAGE(find_below(GTK_WIDGET(rig.window), "SarrusReportPage"));
  wait_until(gtk_widget_get_mapped(GTK_WIDGET(rig.page)));
  return rig;
}

void rig_close(Rig *rig) {
  g_clear_pointer(&rig->window, harness_close);
  const char *argv[] = {"rm", "-r", rig->folder, NULL};
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                             NULL, NULL));
  g_free(rig->folder);
}

void rig_forget(void) {
  for (guint i = 0; export_kind(i); i++) {
    PrintOptions options = export_default_options(export_kind(i));
    report_settings_store(&options);
  }
  PrintOptions first = export_default_options(export_kind(0));
  report_settings_store(&first);
}

static void set_option(GtkWidget *control, const ExportOption *option, const char *text) {
  PrintOptions options = {0};
  g_assert_true(export_option_read(option, &options, text, NULL));
  if (option->type == EXPORT_TEXT)
    gtk_editable_set_text(GTK_EDITABLE(control), text);
  else if (option->type == EXPORT_SWITCH)
    gtk_switch_set_active(GTK_SWITCH(control), export_option_get(option, &options));
  else if (option->type == EXPORT_NUMBER)
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), export_option_get(option, &options));
  else
    gtk_drop_down_set_selected(GTK_DROP_DOWN(control), (guint)export_option_get(option, &options));
}

void rig_set(const Rig *rig, const char *settings) {
  g_auto(GStrv) words = g_strsplit_set(settings, " =", -1);
  for (char **pair = words; *pair; pair += 2) {
    GtkWidget *control = rig_find(rig, pair[0]);
    g_assert_true(gtk_widget_is_visible(control));
    if (export_option_find(pair[0])) {
      set_option(control, export_option_find(pair[0]), pair[1]);
      continue;
    }
    gboolean is_kind = g_str_equal(pair[0], "kind");
    guint index = 0;
    while (!g_str_equal(is_kind ? export_kind(index)->name : format_name(index), pair[1]))
      index++;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(control), index);
  }
}

void rig_act(const Rig *rig, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(rig->page), action, NULL));
}

const Printout *rig_wait_for_preview(const Rig *rig) {
  GtkStack *viewer = GTK_STACK(adw_bin_get_child(ADW_BIN(rig_find(rig, "SarrusReportViewer"))));
  while (!sarrus_report_page_get_preview(rig->page)) {
    harness_turn();
    GtkWidget *shown = gtk_stack_get_visible_child(viewer);
    if (g_str_equal(gtk_stack_get_visible_child_name(viewer), "refusal"))
      g_error("%s", adw_status_page_get_description(ADW_STATUS_PAGE(shown)));
  }
  return sarrus_report_page_get_preview(rig->page);
}

void rig_wait_for_output(const Rig *rig) {
  SarrusReportOutput *output = SARRUS_REPORT_OUTPUT(rig_find(rig, "SarrusReportOutput"));
  wait_until(!sarrus_report_output_is_busy(output));
}

GBytes *rig_read(const Rig *rig, const char *name) {
  g_autoptr(GFile) file = g_file_new_build_filename(rig->folder, name, NULL);
  g_autoptr(GError) error = NULL;
  GBytes *bytes = g_file_load_bytes(file, NULL, NULL, &error);
  g_assert_no_error(error);
  return bytes;
}

GBytes *rig_export(const Rig *rig, const char *name) {
  g_autoptr(GFile) file = g_file_new_build_filename(rig->folder, name, NULL);
  rig_wait_for_preview(rig);
  sarrus_report_page_save(rig->page, file);
  rig_wait_for_output(rig);
  return rig_read(rig, name);
}

guint rig_count_files(const Rig *rig, const char *subfolder) {
  g_autofree char *path = g_build_filename(rig->folder, subfolder, NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_assert_nonnull(folder);
  guint count = 0;
  while (g_dir_read_name(folder))
    count++;
  return count;
}

char *rig_clipboard_text(const Rig *rig) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(rig->page));
  g_auto(GValue) text = G_VALUE_INIT;
  g_value_init(&text, G_TYPE_STRING);
  g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard), &text, NULL));
  return g_value_dup_string(&text);
}
