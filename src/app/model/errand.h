/* One question at a time to a solver thread of its own, with a few seconds to answer it. A new
 * question cancels the last, so a late answer never arrives. Main thread only. */
#pragma once

#include "game/line.h"
#include "solve/engine.h"

typedef struct Errand Errand;

typedef struct {
  guint delay; /* milliseconds before the work starts */
  /* On the solver's thread. */
  gpointer (*work)(Engine *engine, const Line *line, gpointer question, Monitor *monitor);
  /* On the main thread; it takes the answer. */
  void (*deliver)(gpointer owner, gpointer answer);
  GDestroyNotify free_answer;
  GDestroyNotify free_question; /* optional */
} ErrandKind;

Errand *errand_new(gpointer owner);
/* Returns at once, however busy the thread is. */
void errand_free(Errand *errand);

/* Copies the line and takes the question. */
void errand_start(Errand *errand, const ErrandKind *kind, const Line *line, gpointer question);
void errand_cancel(Errand *errand);
gboolean errand_is_running(const Errand *errand);
