/* The text of --help. GOptionContext's own would lose every letter beyond ASCII under LC_ALL=C. */
#pragma once

#include "cli/frame/command.h"

/* `commands` ends with NULL. */
void help_print_overview(const Command *const *commands);
void help_print_command(const Command *command);
