/* The language of one thread, apart from the locale: an export is written in any language while the
 * window goes on in its own. */
#pragma once

#include <glib.h>

/* A language is a number: the user's own, then English, then those of po/LINGUAS. The build lists
 * their codes and names in that order, from English on, in "language-words.h". */
enum { LANGUAGE_OWN };

/* LANGUAGE_OWN if no language has this code. */
guint language_find(const char *code);

/* Makes the macros of i18n.h speak it on this thread, whichever locales are installed. */
void language_speak(guint language);

/* The code of what this thread speaks now, such as "en". */
const char *language_spoken(void);
