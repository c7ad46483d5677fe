/* The fields of PrintOptions, described as data. The command line and its help, the Report page's
 * controls, the remembered settings and the copied command line all follow from this one table. */
#pragma once

#include "figures/print/print-options.h"
#include "game/option.h"

typedef enum {
  EXPORT_SWITCH, /* a gboolean; where it is on by default, its flag is --no-FLAG */
  EXPORT_CHOICE, /* an enum or a gboolean, in the order of `words` */
  EXPORT_NUMBER, /* an int from `least` to `most` */
  EXPORT_TEXT,   /* a char[PRINT_TEXT_SIZE], empty by default */
} ExportType;

/* Where a control stands on the Report page. */
typedef enum {
  SECTION_FILE,
  SECTION_CONTENT,
  SECTION_LAYERS,
  SECTION_LOOK,
  SECTION_COUNT
} ExportSection;

typedef struct {
  const char *flag;  /* without its dashes; no two rows share one */
  const char *title; /* marked with N_(); two or three plain words beside the control */
  const char *help;  /* marked with N_(); for --help and the tooltip, without range or default */
  ExportType type;
  gsize offset; /* in PrintOptions */
  ExportSection section;
  const char *kinds; /* the names of those that use it, with spaces between; NULL for all */
  int fallback;
  int least, most;
  const OptionWord *words;
  /* Optional: a translated sentence if it makes no difference to this game under the other options,
   * and else NULL. The Report page then hides it, and the command line warns. */
  const char *(*why_idle)(const PrintOptions *options, const Game *game);
} ExportOption;

/* NULL past the last. */
const ExportOption *export_option(guint index);
