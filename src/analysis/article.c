#include "analysis/article.h"

#include "base/count-text.h"

Fact *fact_new(const char *key, const char *title, const char *note) {
  Fact *finding = g_new(Fact, 1);
  *finding = (Fact){key, NULL, g_strdup(title), count_text(NULL), g_strdup(note)};
  mpz_init(finding->number);
  return finding;
}

void fact_free(Fact *finding) {
  g_clear_pointer(&finding->line, line_free);
  mpz_clear(finding->number);
  g_free(finding->subject);
  g_free(finding->title);
  g_free(finding->value);
  g_free(finding->note);
  g_free(finding);
}

static void settle(Fact *finding, char *value) {
  g_free(finding->value);
  finding->value = value;
  finding->is_known = TRUE;
}

void fact_set_count(Fact *finding, mpz_srcptr count) {
  if (!count)
    return;
  mpz_set(finding->number, count);
  settle(finding, count_text(count));
}

void fact_set_number(Fact *finding, int number, char *value) {
  mpz_set_si(finding->number, number);
  settle(finding, value ? value : notation_number(number));
}
