/* The command line is two programs from one main.c. Loading Pango and cairo takes about as long as
 * solving a 3×3 table, so sarrus-cli is built without them, and hands whatever it cannot do to
 * sarrus-cli-draw, which stands beside it and has every command. */
#pragma once

#include <glib.h>

/* Replaces this process by sarrus-cli-draw with the same arguments. It returns only on failure. */
void handover_to_drawing(char **argv, GError **error);
