/* sarrus-cli export, run as a user would. */
#include <glib/gstdio.h>

#include "cli/program.h"
#include "support/fixtures.h"

/* Runs the command with `-o NAME` in a new folder, and takes the file if one was written. */
static Run export_to(const char *arguments, const char *name, char **contents) {
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *command = g_strdup_printf("export %s -o %s", arguments, quoted);
  Run run = program_run("", command);
  if (g_file_get_contents(path, contents, NULL, NULL))
    g_assert_no_errno(g_remove(path));
  g_assert_no_errno(g_rmdir(folder));
  return run;
}

static void assert_writes(const char *arguments, const char *name, const char *part) {
  g_autofree char *contents = NULL;
  g_auto(Run) run = export_to(arguments, name, &contents);
  g_assert_cmpint(run.status, ==, 0);
  assert_contains(contents, part);
}

static void test_writes(void) {
  assert_writes("determinant --moves 3_5 --kind report", "game.PDF", "%PDF-");
  assert_writes("determinant --width 254 --values --font serif", "a.svg", "width=\"720pt\"");
  assert_writes("determinant:size=4 --kind report --time 0.05 --lang en", "a.svg",
                "<title>Determinant 4×4: analysis</title>");
}

static void test_presets(void) {
  assert_writes("tictactoe --preset slide", "a.svg", "width=\"453.5");
  assert_writes("tictactoe --preset slide --width 127", "a.svg", "width=\"360pt\"");
  assert_writes("tictactoe --width 127", "a.svg", "viewBox=\"0 0 480 ");
}

static void test_every_diagram(void) {
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *quoted = g_shell_quote(folder);
  g_autofree char *command =
      g_strdup_printf("export tictactoe --moves b2 --all -o %s/a.svg", quoted);
  g_autofree char *first = g_build_filename(folder, "a-00.svg", NULL);
  g_autofree char *second = g_build_filename(folder, "a-01.svg", NULL);
  g_assert_no_errno(g_mkdir(second, 0700));
  g_auto(Run) failed = program_run("", command);
  g_assert_cmpint(failed.status, ==, 2);
  g_assert_false(g_file_test(first, G_FILE_TEST_EXISTS));
  g_assert_no_errno(g_rmdir(second));

  g_autofree char *names = program_text(command);
  g_assert_cmpstr(names, ==, "a-00.svg\na-01.svg\n");
  g_assert_no_errno(g_remove(first));
  g_assert_no_errno(g_remove(second));
  g_assert_no_errno(g_rmdir(folder));
}

static void test_warnings(void) {
  static const struct {
    const char *arguments, *name, *warning; /* NULL for none */
  } cases[] = {
      {"tictactoe --kind sequence --moves b2 --strategy perfect", "a.tex",
       "--strategy does nothing here."},
      {"tictactoe --kind tree --strategy perfect --schematic --symmetry", "a.tex", NULL},
      {"tictactoe --encoding koi8-r", "a.tex", "--encoding does nothing here."},
      {"tictactoe --symmetry", "a.tex", "--symmetry does nothing here."},
      {"determinant:size=2 --kind table --merge", "a.tex", "--merge does nothing here."},
      {"tictactoe --kind table --no-merge", "a.csv", "--no-merge does nothing here. CSV"},
      {"tictactoe --kind table --preset slide", "a.csv", "--preset does nothing here."},
      {"tictactoe --dpi 600", "a.tex", "--dpi does nothing here. Only a PNG"},
      {"tictactoe --caption-text \U00050000", "a.pdf", "(U+50000)"},
      {"tictactoe --kind table --no-merge --width 90", "a.tex", NULL},
      {"tictactoe --kind table --strategy perfect --as second --symmetry", "a.csv", NULL},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *contents = NULL;
    g_auto(Run) run = export_to(cases[i].arguments, cases[i].name, &contents);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_nonnull(contents);
    if (cases[i].warning)
      assert_contains(run.errors, cases[i].warning);
    else
      g_assert_cmpstr(run.errors, ==, "");
  }
}

static void test_refusals(void) {
  static const struct {
    const char *arguments, *name, *complaint;
  } cases[] = {
      {"determinant", "a.doc", ".svg, .pdf, .png"},
      {"determinant", "missing/a.pdf", "Cannot write"},
      {"determinant --kind poster", "a.pdf", "diagram, sequence"},
      {"determinant --width 3", "a.pdf", "from 30 to 400"},
      {"determinant --kind report --values", "a.pdf", "It is for: diagram"},
      {"determinant --kind report --all", "a.pdf", "It is for: diagram"},
      {"determinant --preset poster", "a.pdf", "article, slide or handout"},
      {"determinant", "a.csv", "--kind table"},
      {"determinant --kind table --tabular", "a.pdf", "ends in .tex"},
      {"stones:heap=1000000 --kind table --memory 32", "a.csv", "more memory"},
      {"determinant --font mono", "a.pdf", "sans or serif"},
      {"determinant --lang de", "a.pdf", "en or ru"},
      {"determinant --moves '3_5 3_6'", "a.pdf", "3_6"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *contents = NULL;
    g_auto(Run) run = export_to(cases[i].arguments, cases[i].name, &contents);
    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.errors, cases[i].complaint);
    g_assert_null(contents);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export-command/writes", test_writes);
  g_test_add_func("/export-command/refusals", test_refusals);
  g_test_add_func("/export-command/warnings", test_warnings);
  g_test_add_func("/export-command/presets", test_presets);
  g_test_add_func("/export-command/every-diagram", test_every_diagram);
  return g_test_run();
}
