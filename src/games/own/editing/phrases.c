#include "games/own/editing/phrases.h"

#include "base/i18n.h"

GPtrArray *texts_new(void) {
  return g_ptr_array_new_with_free_func(g_free);
}

char *texts_join(const GPtrArray *texts, const char *separator, const char *last_separator) {
  GString *out = g_string_new(NULL);
  for (guint i = 0; i < texts->len; i++) {
    if (i > 0)
      g_string_append(out, i + 1 < texts->len ? separator : last_separator);
    g_string_append(out, texts->pdata[i]);
  }
  return g_string_free(out, FALSE);
}

char *texts_all_of(const GPtrArray *texts) {
  return texts_join(texts, ", ", C_("rules", " and "));
}

char *texts_any_of(const GPtrArray *texts) {
  return texts_join(texts, ", ", C_("rules", " or "));
}

const char *player_in_words(const Rulebook *book, Player player) {
  if (book->players[player])
    return book->players[player];
  return player == PLAYER_FIRST ? C_("rules", "the first player")
                                : C_("rules", "the second player");
}
