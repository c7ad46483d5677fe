/* Translation. Include this header for _(), N_(), C_() and ngettext(). */
#pragma once

#include <glib/gi18n.h>

/* These speak the calling thread's language, which is the user's unless language.h has chosen
 * another. */
#undef _
#undef C_
#undef ngettext
#define _(text) i18n_text(text)
#define C_(context, text) i18n_text_in(context, text)
#define ngettext(one, many, count) i18n_plural(one, many, count)

const char *i18n_text(const char *text) G_GNUC_FORMAT(1);
const char *i18n_text_in(const char *context, const char *text) G_GNUC_FORMAT(2);
const char *i18n_plural(const char *one, const char *many, gulong count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);

/* Adopts the user's locale and finds the catalogues. Call it first, before any thread starts. */
void i18n_init(void);

/* The path of `name` in the build folder if the program runs from there, else NULL. */
char *uninstalled_path(const char *name);
