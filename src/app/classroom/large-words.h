/* Text in the largest type that fits its place, for reading across a room. */
#pragma once

#include <gtk/gtk.h>

#define SARRUS_TYPE_LARGE_WORDS (sarrus_large_words_get_type())
G_DECLARE_FINAL_TYPE(SarrusLargeWords, sarrus_large_words, SARRUS, LARGE_WORDS, GtkWidget)

void sarrus_large_words_set_text(SarrusLargeWords *self, const char *text);
const char *sarrus_large_words_get_text(SarrusLargeWords *self);
