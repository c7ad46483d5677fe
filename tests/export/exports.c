#include "export/exports.h"

#include "catalog/catalog.h"
#include "support/fixtures.h"

static const Sample samples[] = {
    {"start", "determinant", ""},
    {"middle", "determinant", "3_5 5_8 1_2 4_6"},
    {"end", "determinant", ARTICLE_GAME},
    {"small", "determinant:size=2", "1_1"},
    {"matrix", "determinant:form=matrix", "3_5 5_8"},
    {"large", "determinant:size=4,numbers=-99/-98/-97/-96/-95/-94/-93/-92/92/93/94/95/96/97/98/99",
     "-99_1 99_2 -98_3 98_4 97_5 -97_9 96_13", TRUE},
};

void add_test_for_samples(const char *path, GTestDataFunc test) {
  for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *name = g_strconcat(path, "/", samples[i].name, NULL);
    g_test_add_data_func(name, &samples[i], test);
  }
}

SolvedLine *sample_study(const Sample *sample) {
  g_autoptr(Line) line = fixture_line(sample->spec, sample->moves);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, engine_default_limits());
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  if (sample->stopped)
    monitor_stop(monitor);
  return solved_line_new(engine, line, SOLVED_GAME, monitor);
}

PrintOptions full_options(const char *kind, Format format) {
  PrintOptions options = export_default_options(export_kind_find(kind, NULL));
  options.format = format;
  options.values = options.caption = TRUE;
  return options;
}

Printout *draw_export(const SolvedLine *solved, const PrintOptions *options) {
  g_autoptr(PrintJob) job = export_job_new_for_line(solved->line, engine_default_limits());
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  if (solved->stopped)
    monitor_stop(monitor);
  if (export_needs_strategy(options) && solved->line->moves->len == 0)
    job->handbook = handbook_new(solved->line, STRATEGY_PERFECT);
  g_autoptr(GError) error = NULL;
  Printout *printout = export_printout(job, options, monitor, &error);
  g_assert_no_error(error);
  return printout;
}

GBytes *render_export(const SolvedLine *solved, PrintOptions options) {
  g_autoptr(Printout) printout = draw_export(solved, &options);
  g_autoptr(GError) error = NULL;
  GBytes *bytes = printout_render(printout, options.format, &error);
  g_assert_no_error(error);
  return bytes;
}
