/* What can be exported, and with which options: the same for the window and the command line.
 *
 * An export has three steps, none of which belongs on the window's main thread: study_new() to the
 * depth of export_depth(), export_document(), and document_save(). */
#pragma once

#include "analysis/study.h"
#include "figures/board.h"
#include "scene/document.h"

typedef struct ExportKind ExportKind;

enum { EXPORT_LEAST_WIDTH = 30, EXPORT_MOST_WIDTH = 400 };

typedef struct {
  const ExportKind *kind;
  Format format;
  Typeface face;
  /* For a kind that is a figure: */
  double width;     /* in millimetres, within the limits above */
  gboolean values;  /* show what the moves lead to */
  gboolean caption; /* state the verdict */
  /* For every kind: */
  BoardLook look;
} ExportOptions;

struct ExportKind {
  const char *name;   /* as on the command line */
  const char *title;  /* marked with N_() */
  gboolean is_figure; /* cropped to its ink for use in another document, not set on pages */
  StudyDepth (*depth)(const ExportOptions *options);
  Document *(*draw)(const Study *study, const ExportOptions *options);
};

/* NULL past the last. */
const ExportKind *export_kind(guint index);
const ExportKind *export_kind_find(const char *name, GError **error);

/* A bare diagram for a magazine's column. */
ExportOptions export_default_options(void);

StudyDepth export_depth(const ExportOptions *options);
/* `study` must be at least as deep as the options need. */
Document *export_document(const Study *study, const ExportOptions *options);

/* A name to suggest, such as "determinant-report.pdf". */
char *export_file_name(const Game *game, const ExportOptions *options);
