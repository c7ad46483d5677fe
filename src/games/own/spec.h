/* The spec of a person's own game is "own:" and then its rules, with " | " between the lines; "\p"
 * stands for a "|" of the text, "\h" for "#" and "\\" for "\". So whatever names its game, a record
 * or a handbook, carries the rules along. */
#pragma once

#include <glib.h>

char *own_spec(const char *text);
/* The other way. The text is valid UTF-8. */
char *own_spec_text(const char *spec);
