/* The flags of `export`: those of the table of options, and a few that only a command line has. */
#pragma once

#include "cli/strategies/trial-options.h"
#include "export/export.h"

/* As they were typed. */
typedef struct {
  char *kind, *output, *preset;
  TrialOptions trial;
  gboolean tabular, all;
} ExportFlags;

extern ExportFlags export_flags;

const GOptionEntry *export_flags_list(void);

/* Refuses a bad value, and a flag of another kind. */
gboolean export_flags_read(PrintOptions *options, GError **error);

/* Names each flag that was typed and does nothing for these options and this game. */
void export_flags_warn(const PrintOptions *chosen, const Game *game);
