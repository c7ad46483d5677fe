/* Threads that speak different languages at once, under the C locale. */
#include "base/i18n.h"
#include "base/language.h"
#include "catalog/catalog.h"

static void assert_plural(gulong count, const char *expected) {
  g_assert_cmpstr(ngettext("Copied %u move", "Copied %u moves", count), ==, expected);
}

static void test_plural_forms(void) {
  static const gulong forms[3][5] = {
      {1, 21, 31, 101, 1001}, {2, 4, 22, 103, 134}, {0, 5, 11, 14, 112}};
  static const char *const endings[] = {"%u ход", "%u хода", "%u ходов"};
  language_speak(language_find("ru"));
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    for (gsize j = 0; j < G_N_ELEMENTS(forms[i]); j++)
      g_assert_true(
          g_str_has_suffix(ngettext("Copied %u move", "Copied %u moves", forms[i][j]), endings[i]));
  g_assert_cmpstr(C_("thousands separator", ","), !=, ",");
  g_assert_cmpstr(i18n_text("in no catalogue"), ==, "in no catalogue");
  language_speak(language_find("en"));
  assert_plural(1, "Copied %u move");
  assert_plural(21, "Copied %u moves");
  language_speak(LANGUAGE_OWN);
}

static gpointer speak(gpointer code) {
  language_speak(language_find(code));
  for (guint i = 0; i < 10000; i++)
    g_assert_cmpstr(_("Report"), ==, g_str_equal(code, "ru") ? "Отчёт" : "Report");
  g_assert_cmpstr(language_spoken(), ==, code);
  return NULL;
}

static void test_threads_keep_apart(void) {
  static char codes[][3] = {"ru", "en", "ru", "en"};
  GThread *threads[G_N_ELEMENTS(codes)];
  for (gsize i = 0; i < G_N_ELEMENTS(codes); i++)
    threads[i] = g_thread_new("speaker", speak, codes[i]);
  for (gsize i = 0; i < G_N_ELEMENTS(codes); i++) {
    g_assert_cmpstr(_("Report"), ==, "Report");
    g_thread_join(threads[i]);
  }
  g_assert_cmpstr(language_spoken(), ==, "en");
}

static void test_words_follow(void) {
  g_autoptr(Game) game = catalog_game_new("words", NULL);
  g_assert_cmpstr(catalog_usual_spec(game->rules), ==, "words");
  language_speak(language_find("ru"));
  g_assert_cmpstr(catalog_usual_spec(game->rules), ==, "words:lang=ru");
  g_autoptr(Game) again = catalog_game_new("words", NULL);
  g_assert_cmpstr(again->name, ==, game->name);
  language_speak(LANGUAGE_OWN);
}

int main(int argc, char **argv) {
  /* The environment must not override what a thread has chosen. */
  g_setenv("LANGUAGE", "de:en", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/language/threads", test_threads_keep_apart);
  g_test_add_func("/language/plural-forms", test_plural_forms);
  g_test_add_func("/language/words-follow", test_words_follow);
  return g_test_run();
}
