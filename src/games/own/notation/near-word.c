#include "games/own/notation/near-word.h"

#include <string.h>

enum { MOST_LETTERS = 32 };

typedef struct {
  gunichar letters[MOST_LETTERS];
  guint length;
} Word;

static gunichar latin_twin(gunichar letter) {
  static const char cyrillic[] = "аеорсухАВЕКМНОРСТХ", latin[] = "aeopcyxABEKMHOPCTX";
  const char *at = g_utf8_strchr(cyrillic, -1, letter);
  return at ? (gunichar)latin[g_utf8_pointer_to_offset(cyrillic, at)] : letter;
}

gboolean words_look_alike(const char *a, const char *b) {
  for (; *a && *b; a = g_utf8_next_char(a), b = g_utf8_next_char(b))
    if (latin_twin(g_utf8_get_char(a)) != latin_twin(g_utf8_get_char(b)))
      return FALSE;
  return *a == *b;
}

static Word fold(const char *text) {
  Word word = {0};
  for (; *text && word.length < MOST_LETTERS; text = g_utf8_next_char(text))
    word.letters[word.length++] = latin_twin(g_unichar_tolower(g_utf8_get_char(text)));
  return word;
}

/* A slip is a letter added, dropped or changed, or two neighbours exchanged. */
static guint count_slips(const Word *a, const Word *b) {
  guint slips[MOST_LETTERS + 1][MOST_LETTERS + 1] = {0};
  for (guint i = 0; i <= a->length; i++)
    for (guint j = 0; j <= b->length; j++) {
      guint least = i + j;
      if (i && j)
        least = MIN(MIN(slips[i - 1][j], slips[i][j - 1]) + 1,
                    slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
      if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
          a->letters[i - 2] == b->letters[j - 1])
        least = MIN(least, slips[i - 2][j - 2] + 1);
      slips[i][j] = least;
    }
  return slips[a->length][b->length];
}

const char *near_word(const char *typed, const char *const *words, guint count) {
  Word given = fold(typed);
  const char *nearest = NULL;
  guint least = G_MAXUINT;
  for (guint i = 0; i < count; i++) {
    if (!words[i])
      continue;
    if (words_look_alike(typed, words[i]))
      return words[i];
    Word known = fold(words[i]);
    guint slips = count_slips(&given, &known), length = MAX(given.length, known.length);
    if (slips < least && slips <= MIN(length / 2, length > 5 ? 2U : 1U)) {
      least = slips;
      nearest = words[i];
    }
  }
  return nearest;
}
