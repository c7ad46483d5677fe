#include "games/own/editor.h"

#include "base/i18n.h"
#include "games/own/editing/board-fit.h"
#include "games/own/editing/form.h"
#include "games/own/painter.h"
#include "games/own/rules.h"

static const char *text_of(const Game *game) {
  return own_rulebook(game)->text;
}

static char *spec_of(const char *text, guint *start, guint *end, GError **error) {
  TextSpan mistake = {0};
  g_autoptr(Rulebook) book = rulebook_read(text, &mistake, error);
  *start = mistake.start;
  *end = mistake.end;
  return book ? own_spec(text) : NULL;
}

static char *warn(const Game *game) {
  const Rulebook *book = own_rulebook(game);
  GString *all = g_string_new(NULL);
  for (guint i = 0; i < book->move_count; i++) {
    g_autofree char *warning = own_misfit_warning(book, own_values(game), &book->moves[i]);
    if (warning)
      g_string_append_printf(g_string_append(all, all->len ? "\n" : ""), _("Line %u: %s"),
                             book->moves[i].row, warning);
  }
  return g_string_free(all, all->len == 0);
}

const RulesEditor own_editor = {
    .suffix = "game",
    .stand_in = "own:start: n = 0 | move: n -= 1",
    .text_of = text_of,
    .spec_of = spec_of,
    .warn = warn,
    .keys = "title about players let start heaps board move first second win lose draw stuck show",
    .keywords = "for in if and or not min max abs gcd isqrt xor prime digitsum divisors digits "
                "wins loses draws heaps numbers piece rows by has mirrored turned lined",
    .prose_keys = "title about players",
    .painter = &own_painter,
    .kinds = own_form_kinds,
    .fields = own_form_fields,
    .field_count = FIELD_COUNT,
    .fill_example = own_form_fill_example,
    .read_form = own_form_read,
    .write_form = own_form_write,
};
