/* The language of one thread, apart from the locale: an export is written in any language while the
 * window goes on in its own. */
#pragma once

#include <glib.h>

/* Makes the macros of i18n.h speak "en" or "ru" on this thread, whichever locales are installed, or
 * the user's language again for NULL. Fails if the catalogue is missing. */
gboolean language_speak(const char *code, GError **error);

/* What this thread speaks now: "en" or "ru". */
const char *language_spoken(void);
