/* Exports, solving aside: each is drawn once so that the job has its answers, and then timed from
 * the job to the bytes of the file. */
#include "export/export.h"

#include <glib/gstdio.h>

#include "bench.h"
#include "catalog/catalog.h"
#include "game/move-list.h"

enum { RUNS = 5 };

static PrintJob *job_of_moves(const char *spec, const char *moves) {
  g_autoptr(Game) game = catalog_game_new(spec, NULL);
  g_autoptr(Line) line = line_new(game);
  if (!move_list_play(line, moves, NULL))
    g_error("Cannot play %s", moves);
  return export_job_new_for_line(line, engine_default_limits());
}

/* A game of stones with a paragraph after each move. */
static PrintJob *job_of_essay(guint plies) {
  g_autoptr(Game) game = catalog_game_new("stones:heap=1000", NULL);
  g_autoptr(Record) record = record_new(game);
  Node *node = record->root;
  for (guint i = 0; i < plies; i++) {
    g_autoptr(GString) comment = g_string_new(NULL);
    for (guint j = 0; j < 10; j++)
      g_string_append_printf(
          comment, "Remark %u on move %u weighs what either player might do next. ", j, i);
    node = record_append(record, node, position_read_move(node->position, "1", NULL));
    node_swap_property(node, PROPERTY_COMMENT, g_strsplit(comment->str, "\n", 1));
  }
  return export_job_new(record, node, engine_default_limits());
}

static int compare_seconds(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_once(PrintJob *job, const PrintOptions *options, guint *pages) {
  g_autoptr(GTimer) timer = g_timer_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(Printout) printout = export_printout(job, options, NULL, &error);
  g_autoptr(GBytes) bytes = printout ? printout_render(printout, options->format, &error) : NULL;
  if (!bytes)
    g_error("%s", error->message);
  *pages = printout->pages->len;
  return g_timer_elapsed(timer, NULL);
}

static void print_row(const char *name, PrintJob *job, PrintOptions options, double target) {
  double seconds[RUNS];
  guint pages = 0;
  time_once(job, &options, &pages);
  for (guint i = 0; i < RUNS; i++)
    seconds[i] = time_once(job, &options, &pages);
  qsort(seconds, RUNS, sizeof *seconds, compare_seconds);
  g_print("  %-24s %-6s %5u %7.1f ms %7.0f ms %6.2f\n", name, format_name(options.format), pages,
          1000 * seconds[RUNS / 2], 1000 * target, seconds[RUNS / 2] / target);
}

void bench_export(const Bench *bench) {
  g_print("\n%-26s %-6s %5s %10s %10s %6s\n", "Exports, solving aside", "format", "pages", "time",
          "target", "ratio");
  g_autoptr(PrintJob) position = job_of_moves("determinant", "3_5 5_8 1_2");
  PrintOptions diagram = export_default_options(export_kind(0));
  diagram.values = diagram.caption = TRUE;
  for (diagram.format = FORMAT_PDF; diagram.format <= FORMAT_TIKZ; diagram.format++)
    print_row("a diagram with values", position, diagram, 0.1);
  g_autoptr(PrintJob) essay = job_of_essay(240);
  print_row("an annotated game", essay, export_default_options(export_kind_find("report", NULL)),
            2);

  const char *argv[] = {bench->cli, "export", "determinant", "--moves", "3_5", "-o", NULL, NULL};
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "diagram.pdf", NULL);
  argv[6] = path;
  g_auto(Measurement) whole = measure_program(argv, RUNS);
  g_print("  %-24s %-6s %5u %7.1f ms %7.0f ms %6.2f\n", "a diagram, whole process", "pdf", 1U,
          1000 * whole.seconds, 100.0, whole.seconds / 0.1);
  g_unlink(path);
  g_rmdir(folder);
}
