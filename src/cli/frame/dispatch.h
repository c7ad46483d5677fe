/* From a command's arguments to the program's exit status. */
#pragma once

#include "cli/frame/command.h"

gboolean command_asks_for_help(const char *argument);
/* Runs a command or prints its help. `arguments` starts with its name and ends with NULL. */
ExitStatus command_run(const Command *command, char **arguments, GError **error);
/* Reports a refusal or a failed write, and returns the program's exit status. */
int command_conclude(ExitStatus status, const GError *refusal);
