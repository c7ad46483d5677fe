/* Rules for a small board, drawn by lot, as data and as text. */
#pragma once

#include <glib.h>

enum { DRAWN_MOST_LINES = 8, DRAWN_MOST_CELLS = 72, DRAWN_MOST_COUNT = 3 };

typedef struct {
  const char *key, *manner; /* as they are written */
  int width, height;
  char before[DRAWN_MOST_CELLS + 1], after[DRAWN_MOST_CELLS + 1]; /* an ending has no `after` */
  gboolean counts; /* it adds 1 to the number, up to DRAWN_MOST_COUNT */
} DrawnLine;

typedef struct {
  int width, height;
  char cells[DRAWN_MOST_CELLS + 1];
  DrawnLine lines[DRAWN_MOST_LINES];
  int line_count;
  const char *stuck;
  gboolean has_count;
} DrawnRules;

DrawnRules drawn_rules(GRand *random);
char *drawn_rules_text(const DrawnRules *rules);
