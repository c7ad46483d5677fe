/* Translation. Include this header for _(), N_(), C_() and ngettext(). */
#pragma once

#include <glib/gi18n.h>

/* Adopts the user's locale and finds the catalogues. Call it first, before any thread starts. */
void i18n_init(void);

/* The path of `name` in the build folder if the program runs from there, else NULL. */
char *uninstalled_path(const char *name);
