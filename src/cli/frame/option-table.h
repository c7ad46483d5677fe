/* The options that a command accepts, as one table for the parser and the help. */
#pragma once

#include "cli/frame/command.h"

/* The shared options as they were typed; NULL where one was not given. */
typedef struct {
  gboolean json;
  char *position, *moves, *ply, *game, *game_spec, *encoding, *time, *threads, *memory;
  char **set;
} TypedOptions;

void typed_options_clear(TypedOptions *typed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TypedOptions, typed_options_clear)

/* The command's own options and then the shared ones, which parse into `typed`. The table ends
 * with an entry of zeros; free it with g_free(). */
GOptionEntry *option_table_new(const Command *command, TypedOptions *typed);

/* Refuses an unknown option and a missing or needless value, by name and place. GOptionContext
 * would too, but without saying where, or what is allowed. */
gboolean option_table_check(const GOptionEntry *table, char **arguments, GError **error);
