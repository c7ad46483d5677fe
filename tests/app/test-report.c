/* The Report page in the real window. */
#include <cairo-pdf.h>

#include "app/model/my-worksheet.h"
#include "app/model/strategy-choice.h"
#include "app/report-rig.h"
#include "app/report/report-advice.h"
#include "app/report/report-preview.h"
#include "app/report/report-print.h"
#include "app/worksheet/worksheet-dialog.h"
#include "base/i18n.h"
#include "export/options.h"
#include "support/fixtures.h"

#define BARE "(;XG[tictactoe];B[b2];W[a1];B[c3])"
#define ANNOTATED                                                                                  \
  "(;XG[tictactoe]GN[It's $HOME `id`];B[b2]C[Центр\nEND\n<b> & 5%](;W[a1];B[c3])(;W[a2];B[a1]))"
#define HARD "(;XG[" HARD_GAME "];B[-8_1])"

/* Runs the copied command in a shell, and returns it. */
static char *assert_command_agrees(const Rig *rig, const char *settings, const char *name) {
  rig_set(rig, settings);
  g_autofree char *own_name = g_strconcat("window-", name, NULL);
  g_autoptr(GBytes) from_window = rig_export(rig, own_name);
  rig_act(rig, "report.copy-command");
  char *script = rig_clipboard_text(rig);
  g_autofree char *programs = g_test_build_filename(G_TEST_BUILT, "..", "src", NULL);
  g_autofree char *path = g_strconcat(programs, ":", g_getenv("PATH"), NULL);
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
  const char *argv[] = {"/bin/sh", "-c", script, NULL};
  int status = -1;
  g_test_message("%s", script);
  g_spawn_sync(rig->folder, (char **)argv, environment, 0, NULL, NULL, NULL, NULL, &status, NULL);
  g_assert_cmpint(status, ==, 0);
  g_autoptr(GBytes) from_shell = rig_read(rig, name);
  g_assert_true(g_bytes_equal(from_window, from_shell));
  return script;
}

static void test_command_of_every_kind(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(ANNOTATED);
  const Node *fork = sarrus_session_get_record(rig.session)->root->first_child;
  sarrus_session_go_to(rig.session, fork->last_child);
  rig_set(&rig, "lang=ru style=mono font=serif");
  for (guint i = 0; export_kind(i); i++) {
    g_autofree char *settings = g_strconcat("kind=", export_kind(i)->name, NULL);
    g_autofree char *name = g_strdup_printf("tictactoe-%s.pdf", export_kind(i)->name);
    g_free(assert_command_agrees(&rig, settings, name));
  }
  g_free(assert_command_agrees(&rig, "kind=tree tree=sage", "tictactoe-tree.pdf"));
  g_free(assert_command_agrees(&rig, "schematic=yes symmetry=yes", "tictactoe-tree.pdf"));
}

static void flip_switches(const Rig *rig) {
  for (guint i = 0; export_option(i); i++) {
    GtkWidget *control = rig_find(rig, export_option(i)->flag);
    if (GTK_IS_SWITCH(control) && gtk_widget_is_visible(control))
      gtk_switch_set_active(GTK_SWITCH(control), !gtk_switch_get_active(GTK_SWITCH(control)));
  }
}

/* With every switch that the page offers turned from its default. */
static void test_command_of_a_game(gconstpointer sgf) {
  rig_forget();
  g_auto(Rig) rig = rig_open(sgf);
  const char *family = sarrus_session_get_record(rig.session)->game->rules->name;
  for (guint i = 0; export_kind(i); i++) {
    /* Problems drawn by lot do not depend on the record, and are slow to find. */
    if (g_str_equal(export_kind(i)->name, "worksheet"))
      continue;
    g_autofree char *settings = g_strconcat("kind=", export_kind(i)->name, NULL);
    g_autofree char *name = g_strdup_printf("%s-%s.pdf", family, export_kind(i)->name);
    rig_set(&rig, settings);
    flip_switches(&rig);
    g_free(assert_command_agrees(&rig, "lang=en", name));
  }
}

static void test_command_of_five_in_a_row(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open("(;XG[gomoku];B[h8];W[i9];B[h9];W[i10];B[h10])");
  g_free(assert_command_agrees(&rig, "stones=yes numbers=yes threats=yes", "gomoku-diagram.pdf"));
  g_free(assert_command_agrees(&rig, "kind=sequence results=no plies=2-4", "gomoku-sequence.pdf"));
}

static void test_automatic_number(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  GtkSpinButton *depth = GTK_SPIN_BUTTON(rig_find(&rig, "depth"));
  rig_set(&rig, "kind=tree");
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(depth)), ==, "Auto");
  gtk_spin_button_update(depth);
  gtk_spin_button_spin(depth, GTK_SPIN_STEP_FORWARD, 1);
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(depth)), ==, "1");
  gtk_spin_button_spin(depth, GTK_SPIN_STEP_BACKWARD, 1);
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(depth)), ==, "Auto");
}

static void test_command_of_bare_moves(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open("(;XG[determinant:size=2,numbers=-2/-1/1/2];B[-2_1];W[1_4])");
  g_autofree char *script = assert_command_agrees(&rig, "format=png dpi=50 values=yes last-move=no",
                                                  "determinant-diagram.png");
  assert_contains(script, "export determinant:size=2,numbers=-2/-1/1/2 '--moves=-2_1 1_4' ");
  g_free(assert_command_agrees(&rig, "kind=table format=tabular", "determinant-table.tex"));
}

static void test_command_of_a_saved_file(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE ANNOTATED);
  SarrusDocument *document = sarrus_window_get_document(rig.window);
  g_autoptr(GFile) file = g_file_new_build_filename(rig.folder, "it's $mine.sgf", NULL);
  sarrus_document_save(document, file, TRUE, NULL, NULL);
  wait_until(!sarrus_document_is_unsaved(document));
  g_autofree char *script = assert_command_agrees(&rig, "kind=worksheet problems=games format=svg",
                                                  "tictactoe-worksheet.svg");
  assert_contains(script, "$mine.sgf");
}

static const PosedProblem *posed(guint index) {
  return my_worksheet_list()->problems->pdata[index];
}

static gboolean is_wording(GtkWidget *widget, const char *text) {
  return GTK_IS_TEXT_VIEW(widget);
}

static void test_my_worksheet(void) {
  rig_forget();
  my_worksheet_replace(problem_list_new());
  g_auto(Rig) rig = rig_open(BARE);
  GtkWidget *window = GTK_WIDGET(rig.window);
  gtk_widget_activate_action(window, "win.add-problem", NULL);
  g_autoptr(Game) stones = fixture_game("stones:heap=9");
  sarrus_session_set_record(rig.session, record_new(stones));
  gtk_widget_activate_action(window, "win.add-problem", NULL);

  SarrusWorksheetDialog *dialog = sarrus_worksheet_dialog_present(GTK_WINDOW(window));
  gtk_widget_activate_action(GTK_WIDGET(dialog), "sheet.raise", "u", 1);
  GtkTextView *wording = GTK_TEXT_VIEW(harness_find(dialog, is_wording, NULL));
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(wording), "Nine <stones>", -1);
  gtk_widget_activate_action(GTK_WIDGET(dialog), "sheet.remove", "u", 0);
  g_assert_cmpuint(my_worksheet_list()->problems->len, ==, 1);
  gtk_widget_activate_action(GTK_WIDGET(dialog), "sheet.undo", NULL);

  g_autoptr(GFile) file = g_file_new_build_filename(rig.folder, "sheet.sgf", NULL);
  sarrus_worksheet_dialog_save(dialog, file);
  wait_until(g_file_query_exists(file, NULL));
  gtk_widget_activate_action(GTK_WIDGET(dialog), "sheet.clear", NULL);
  sarrus_worksheet_dialog_open(dialog, file);
  wait_until(my_worksheet_list()->problems->len == 2);
  g_assert_true(game_equal(posed(0)->line->game, stones));
  g_assert_cmpstr(posed(0)->wording, ==, "Nine <stones>");
  g_assert_cmpstr(posed(1)->wording, ==, "");

  gtk_widget_activate_action(GTK_WIDGET(dialog), "sheet.preview", NULL);
  g_autofree char *script = assert_command_agrees(&rig, "lang=en", "stones-worksheet.pdf");
  assert_contains(script, "--problems posed");
  my_worksheet_replace(problem_list_new());
  my_worksheet_flush();
}

static void test_strategy_reaches_the_table(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(ANNOTATED);
  SarrusStrategyChoice *choice = sarrus_strategy_choice_of(sarrus_window_get_session(rig.window));
  sarrus_session_go_to(rig.session, sarrus_session_get_record(rig.session)->root);
  g_autofree char *by_rule =
      assert_command_agrees(&rig, "kind=table table=sage format=csv", "tictactoe-table.csv");
  assert_contains(by_rule, sarrus_strategy_choice_get(choice)->rule->name);
  for (guint i = 0; sarrus_strategy_choice_get(choice)->kind != FOLLOW_TREE; i++)
    sarrus_strategy_choice_select(choice, i);
  g_autofree char *by_tree = assert_command_agrees(&rig, "table=handbook", "tictactoe-table.csv");
  assert_contains(by_tree, "--strategy /dev/fd/3");
}

static gboolean is_of_type(GtkWidget *widget, const char *type) {
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), type);
}

static void test_table_starts_where_the_test_does(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open("(;XG[tictactoe])");
  g_autoptr(Line) opening = fixture_line("tictactoe", "a2");
  gtk_widget_activate_action(GTK_WIDGET(rig.window), "win.strategy", NULL);
  g_signal_emit_by_name(harness_find(rig.window, is_of_type, "SarrusStrategyResult"),
                        "test-opening", opening);
  gtk_widget_activate_action(GTK_WIDGET(rig.window), "win.report", NULL);
  g_autofree char *script =
      assert_command_agrees(&rig, "kind=table table=sage format=csv", "tictactoe-table.csv");
  assert_contains(script, "--moves a2");
}

static void test_hidden_answers(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  GtkWidget *sheets = rig_find(&rig, "SarrusReportPreview");
  g_object_set(rig.session, "answers-hidden", TRUE, NULL);
  rig_wait_for_preview(&rig);
  g_assert_true(gtk_widget_get_mapped(sheets));
  rig_set(&rig, "values=yes");
  rig_wait_for_preview(&rig);
  g_assert_false(gtk_widget_get_mapped(sheets));
  g_object_set(rig.session, "answers-hidden", FALSE, NULL);
  rig_wait_for_preview(&rig);
  g_assert_true(gtk_widget_get_mapped(sheets));
}

static void test_options_apply_and_are_remembered(void) {
  rig_forget();
  g_auto(Rig) first = rig_open(BARE);
  g_assert_false(gtk_widget_is_visible(rig_find(&first, "dpi")));
  g_assert_false(gtk_widget_is_visible(rig_find(&first, "stones")));
  g_assert_false(gtk_widget_is_visible(rig_find(&first, "paper")));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(rig_find(&first, "article")), TRUE);
  g_assert_cmpint(rig_wait_for_preview(&first)->theme, ==, THEME_MONO);
  rig_set(&first, "width=55 kind=report paper=letter");
  g_clear_pointer(&first.window, harness_close);

  g_auto(Rig) second = rig_open(BARE);
  const Printout *report = rig_wait_for_preview(&second);
  g_assert_cmpint(report->theme, ==, THEME_MONO);
  g_assert_cmpfloat_with_epsilon(printout_page(report, 0)->frame.width, 8.5 * 72, 0.5);
  rig_set(&second, "kind=diagram");
  g_assert_cmpfloat_with_epsilon(printout_page(rig_wait_for_preview(&second), 0)->frame.width,
                                 55 * POINTS_PER_MM, 0.01);
  g_assert_false(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(rig_find(&second, "article"))));
}

static void test_copy(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  rig_wait_for_preview(&rig);
  rig_act(&rig, "report.copy");
  rig_wait_for_output(&rig);
  GdkContentFormats *offered =
      gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(rig.page)));
  for (Format each = FORMAT_PDF; each <= FORMAT_PNG; each++)
    g_assert_true(gdk_content_formats_contain_mime_type(offered, format_media_type(each)));
  rig_set(&rig, "format=tikz");
  rig_wait_for_preview(&rig);
  rig_act(&rig, "report.copy");
  rig_wait_for_output(&rig);
  g_autofree char *text = rig_clipboard_text(&rig);
  assert_contains(text, "\\begin{tikzpicture}");
}

static void test_typed_ending_wins(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  g_autoptr(GBytes) svg = rig_export(&rig, "a.svg");
  g_autoptr(GBytes) pdf = rig_export(&rig, "no ending");
  g_assert_nonnull(
      g_strstr_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg), "<svg"));
  g_assert_cmpmem(g_bytes_get_data(pdf, NULL), 4, "%PDF", 4);
  g_assert_cmpuint(rig_count_files(&rig, ""), ==, 2);
}

static void test_advice_names_controls(void) {
  g_autofree char *advice = report_advice("Lower --depth or add --prune; --nodes names, --other.");
  g_assert_cmpstr(
      advice, ==,
      "Lower “Moves ahead” or add “One move for the winner”; “Show positions as: Move names”, --other.");
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  AdwStatusPage *refusal = ADW_STATUS_PAGE(rig_find(&rig, "refusal"));
  rig_set(&rig, "kind=table table=strip");
  wait_until(gtk_widget_get_mapped(GTK_WIDGET(refusal)));
  assert_contains(adw_status_page_get_description(refusal), "Try “What to list: Values of moves”.");
}

static void test_zoom(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  rig_wait_for_preview(&rig);
  GtkWidget *preview = rig_find(&rig, "SarrusReportPreview");
  GtkWidget *viewport = gtk_widget_get_parent(preview);
  GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport));
  wait_until(gtk_widget_get_width(preview) > 0);
  for (int step = 0; step < 6; step++)
    gtk_widget_activate_action(preview, "camera.zoom-in", NULL);
  wait_until(gtk_widget_get_width(preview) > gtk_widget_get_width(viewport));
  double middle = gtk_adjustment_get_value(across) + gtk_adjustment_get_page_size(across) / 2;
  g_assert_cmpfloat_with_epsilon(middle, gtk_widget_get_width(preview) / 2.0, 12);
  gtk_widget_activate_action(preview, "camera.home", NULL);
  wait_until(gtk_widget_get_width(preview) == gtk_widget_get_width(viewport));
}

static void test_remark(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  GtkWidget *remark = rig_find(&rig, "remark");
  rig_set(&rig, "kind=worksheet count=2 format=svg");
  rig_wait_for_preview(&rig);
  g_assert_true(gtk_widget_is_visible(remark));
  assert_contains(gtk_label_get_text(GTK_LABEL(remark)), "the key is left out");
  rig_set(&rig, "format=pdf");
  rig_wait_for_preview(&rig);
  g_assert_false(gtk_widget_is_visible(remark));
}

/* In later versions cairo may compress the objects that the test looks for. */
static void ask_for_plain_pdf(GtkPrintOperation *operation, GtkPrintContext *context) {
  cairo_pdf_surface_restrict_to_version(
      cairo_get_target(gtk_print_context_get_cairo_context(context)), CAIRO_PDF_VERSION_1_4);
}

static void test_pages_turn_and_print(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(BARE);
  rig_set(&rig, "kind=worksheet count=2");
  const Printout *document = rig_wait_for_preview(&rig);
  GtkWidget *preview = rig_find(&rig, "SarrusReportPreview");
  wait_until(gtk_widget_get_height(preview) > gtk_widget_get_height(GTK_WIDGET(rig.page)));
  gtk_widget_activate_action(preview, "viewer.next", NULL);
  g_assert_cmpuint(sarrus_report_preview_get_page(SARRUS_REPORT_PREVIEW(preview)), ==, 1);

  PrintOptions options = export_default_options(export_kind_find("worksheet", NULL));
  g_autoptr(GtkPrintOperation) operation = report_print_new(document, &options);
  g_autofree char *path = g_build_filename(rig.folder, "printed.pdf", NULL);
  g_signal_connect(operation, "begin-print", G_CALLBACK(ask_for_plain_pdf), NULL);
  gtk_print_operation_set_export_filename(operation, path);
  g_assert_cmpint(gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL),
                  ==, GTK_PRINT_OPERATION_RESULT_APPLY);
  g_autoptr(GBytes) printed = rig_read(&rig, "printed.pdf");
  g_autofree char *text =
      g_utf8_make_valid(g_bytes_get_data(printed, NULL), (gssize)g_bytes_get_size(printed));
  g_autofree char *count = g_strdup_printf("/Count %u", document->pages->len);
  assert_contains(text, count);
  assert_contains(text, "/FontFile");
}

static void test_every_diagram(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(ANNOTATED);
  rig_set(&rig, "format=svg");
  g_autoptr(GBytes) alone = rig_export(&rig, "alone.svg");
  g_autoptr(GFile) folder = g_file_new_for_path(rig.folder);
  for (guint i = 0; i < 2; i++) {
    sarrus_report_page_save_all(rig.page, folder);
    rig_wait_for_output(&rig);
  }
  g_assert_cmpuint(rig_count_files(&rig, "tictactoe-diagrams"), ==, 6);
  g_assert_cmpuint(rig_count_files(&rig, "tictactoe-diagrams-2"), ==, 6);
  g_autoptr(GBytes) last = rig_read(&rig, "tictactoe-diagrams/tictactoe-03.svg");
  g_autoptr(GBytes) variation = rig_read(&rig, "tictactoe-diagrams/tictactoe-v1-03.svg");
  g_assert_true(g_bytes_equal(alone, last));
  g_assert_false(g_bytes_equal(alone, variation));
}

static void test_stopping(void) {
  rig_forget();
  g_auto(Rig) rig = rig_open(HARD);
  rig_set(&rig, "values=yes");
  rig_act(&rig, "report.stop");
  rig_wait_for_preview(&rig);
  /* A change of look does not start the search again. */
  rig_set(&rig, "style=mono");
  g_assert_cmpint(rig_wait_for_preview(&rig)->theme, ==, THEME_MONO);

  g_autoptr(GFile) folder = g_file_new_for_path(rig.folder);
  GtkWidget *output = rig_find(&rig, "SarrusReportOutput");
  sarrus_report_page_save_all(rig.page, folder);
  wait_until(gtk_widget_get_visible(output));
  gtk_widget_activate_action(output, "output.stop", NULL);
  rig_wait_for_output(&rig);
  g_assert_cmpuint(rig_count_files(&rig, ""), ==, 0);

  /* The window closes while it solves. */
  rig_act(&rig, "report.retry");
  g_assert_null(sarrus_report_page_get_preview(rig.page));
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  i18n_init();
  adw_init();
  g_test_add_func("/report/my-worksheet", test_my_worksheet);
  g_test_add_func("/report/stopping", test_stopping);
  g_test_add_func("/report/options", test_options_apply_and_are_remembered);
  g_test_add_func("/report/start-of-the-test", test_table_starts_where_the_test_does);
  g_test_add_func("/report/hidden-answers", test_hidden_answers);
  g_test_add_func("/report/copy", test_copy);
  g_test_add_func("/report/typed-ending", test_typed_ending_wins);
  g_test_add_func("/report/advice", test_advice_names_controls);
  g_test_add_func("/report/zoom", test_zoom);
  g_test_add_func("/report/remark", test_remark);
  g_test_add_func("/report/pages", test_pages_turn_and_print);
  g_test_add_func("/report/every-diagram", test_every_diagram);
  g_test_add_func("/report/command/bare", test_command_of_bare_moves);
  g_test_add_func("/report/command/saved", test_command_of_a_saved_file);
  g_test_add_func("/report/command/strategy", test_strategy_reaches_the_table);
  g_test_add_func("/report/command/every-kind", test_command_of_every_kind);
  g_test_add_func("/report/command/five-in-a-row", test_command_of_five_in_a_row);
  g_test_add_func("/report/automatic-number", test_automatic_number);
  static const char *const games[][2] = {
      {"determinant", "(;XG[determinant];B[3_5];W[5_8];B[1_2];W[9_1];B[2_3])"},
      {"fifteen", "(;XG[fifteen];B[5];W[2];B[8])"},
      {"stones", "(;XG[stones:heap=3/4,take=any];B[1_1])"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autofree char *path = g_strconcat("/report/command/", games[i][0], NULL);
    g_test_add_data_func(path, games[i][1], test_command_of_a_game);
  }
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
