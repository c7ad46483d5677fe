/* The exports that the tests examine. */
#pragma once

#include "export/export.h"

typedef struct {
  const char *name, *spec, *moves;
  gboolean stopped; /* before anything is proved, for a game too hard to annotate */
} Sample;

/* Adds `test` under `path` once for each sample, which it gets as its data. */
void add_test_for_samples(const char *path, GTestDataFunc test);

SolvedLine *sample_study(const Sample *sample);

/* With every layer of a diagram switched on. */
PrintOptions full_options(const char *kind, Format format);
GBytes *render_export(const SolvedLine *solved, PrintOptions options);
Printout *draw_export(const SolvedLine *solved, const PrintOptions *options);
