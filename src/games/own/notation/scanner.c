#include "games/own/notation/scanner.h"

#include <string.h>

#include "base/i18n.h"
#include "games/own/notation/near-word.h"

static const char *plain_sign(gunichar letter) {
  /* U+F0E0 is the arrow that Word makes of "-->". */
  static const char *const signs[][2] = {
      {"≥⩾≧", ">="}, {"≤⩽≦", "<="},        {"≠", "!="},  {"−–—‒‐‑", "-"}, {"×·⋅∙∗", "*"},
      {"÷∕⁄", "/"},  {"→⟶➔⇒\uF0E0", "->"}, {"…", "..."}, {"‥", ".."},
  };
  if (g_unichar_type(letter) == G_UNICODE_FORMAT)
    return "";
  if (letter != '\n' && g_unichar_isspace(letter))
    return " ";
  for (guint i = 0; letter > 0x7f && i < G_N_ELEMENTS(signs); i++)
    if (g_utf8_strchr(signs[i][0], -1, letter))
      return signs[i][1];
  return NULL;
}

/* The digit that a letter raises, or 0. */
static char raised_digit(gunichar letter) {
  static const char digits[] = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  const char *at = letter > 0x7f ? g_utf8_strchr(digits, -1, letter) : NULL;
  return (char)(at ? '0' + g_utf8_pointer_to_offset(digits, at) : 0);
}

static void append_plain(GString *plain, gunichar letter, gunichar previous) {
  const char *sign = plain_sign(letter);
  if (sign)
    g_string_append(plain, sign);
  else if (raised_digit(letter))
    g_string_append_printf(plain, "%s%c", raised_digit(previous) ? "" : "^", raised_digit(letter));
  else if (letter >= U'！' && letter <= U'～') /* as East Asian keyboards type them */
    g_string_append_c(plain, (char)(letter - U'！' + '!'));
  else
    g_string_append_unichar(plain, letter);
}

void scanner_init(Scanner *scanner, const char *text, gboolean is_one_line) {
  *scanner = (Scanner){text, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(guint)),
                       .is_one_line = is_one_line};
  if (strlen(text) > RULEBOOK_MOST_BYTES)
    fail(&scanner->error, SARRUS_ERROR_LIMIT, _("The rules are longer than %d KiB."),
         RULEBOOK_MOST_BYTES >> 10);
  else if (!g_utf8_validate(text, -1, NULL))
    fail(&scanner->error, SARRUS_ERROR_SPEC, _("The rules are not text in UTF-8."));
  guint at = 0;
  for (gunichar previous = 0; !scanner->error && text[at];
       at = (guint)(g_utf8_next_char(text + at) - text)) {
    gunichar letter = g_utf8_get_char(text + at);
    append_plain(scanner->plain, letter, previous);
    previous = letter;
    while (scanner->origins->len < scanner->plain->len)
      g_array_append_val(scanner->origins, at);
  }
  g_array_append_val(scanner->origins, at);
}

gboolean scanner_finish(Scanner *scanner, TextSpan *mistake, GError **error) {
  g_string_free(scanner->plain, TRUE);
  g_array_unref(scanner->origins);
  if (!scanner->error)
    return TRUE;
  if (mistake)
    *mistake = scanner->mistake;
  g_propagate_error(error, scanner->error);
  return FALSE;
}

static gboolean is_in_word(const char *at) {
  gunichar letter = g_utf8_get_char(at);
  return letter == '_' || g_unichar_isalpha(letter) || g_unichar_isdigit(letter) ||
         g_unichar_ismark(letter);
}

/* What other notations write, and what this one has for it. */
static const char *const foreign_signs[][2] = {
    {"=>", ">="}, {"=<", "<="},  {"<>", "!="}, {"**", "^"},  {"//=", "/="},
    {"//", "/"},  {"&&", "and"}, {"||", "or"}, {"mod", "%"}, {"div", "/"},
};

static const char *sign_end(const char *at) {
  static const char *const long_signs[] = {
      "...", "..", "->", "+=", "-=", "*=", "/=", "==", "!=", "<=", ">="};
  for (guint i = 0; i < G_N_ELEMENTS(long_signs); i++)
    if (strncmp(at, long_signs[i], strlen(long_signs[i])) == 0)
      return at + strlen(long_signs[i]);
  for (guint i = 0; i < G_N_ELEMENTS(foreign_signs); i++)
    if (strncmp(at, foreign_signs[i][0], strlen(foreign_signs[i][0])) == 0)
      return at + strlen(foreign_signs[i][0]);
  return g_utf8_next_char(at);
}

Token scanner_peek(const Scanner *scanner) {
  const char *plain = scanner->plain->str;
  Token last = scanner->token, token = {TOKEN_END, last.end, last.end, last.end, last.line_end};
  const char *at = plain + last.end, *end = plain + last.line_end;
  while (at < end && g_ascii_isspace(*at))
    at++;
  if (at >= end || scanner->error)
    return token;
  token.start = (guint)(at - plain);
  token.kind = g_ascii_isdigit(*at) ? TOKEN_NUMBER : is_in_word(at) ? TOKEN_WORD : TOKEN_SIGN;
  if (token.kind == TOKEN_SIGN)
    at = sign_end(at);
  else
    while (token.kind == TOKEN_NUMBER ? g_ascii_isdigit(*at) : is_in_word(at))
      at = g_utf8_next_char(at);
  token.end = (guint)(at - plain);
  return token;
}

Token scanner_advance(Scanner *scanner) {
  Token passed = scanner->token;
  scanner->token = scanner_peek(scanner);
  return passed;
}

guint scanner_begin_line(Scanner *scanner, guint start) {
  const char *line = scanner->plain->str + start;
  guint length = (guint)strcspn(line, scanner->is_one_line ? "" : "#\n");
  scanner->token = (Token){.end = start, .line_end = start + length};
  scanner_advance(scanner);
  return start + (guint)strcspn(line, "\n") + 1;
}

gboolean token_is(const Scanner *scanner, Token token, const char *spelling) {
  return !scanner->error && token.end - token.start == strlen(spelling) &&
         g_ascii_strncasecmp(scanner->plain->str + token.start, spelling, strlen(spelling)) == 0;
}

gboolean scanner_is_at(const Scanner *scanner, const char *spelling) {
  return token_is(scanner, scanner->token, spelling);
}

gboolean scanner_take(Scanner *scanner, const char *spelling) {
  if (!scanner_is_at(scanner, spelling))
    return FALSE;
  scanner_advance(scanner);
  return TRUE;
}

void scanner_expect(Scanner *scanner, const char *spelling) {
  if (scanner_take(scanner, spelling))
    return;
  g_autofree char *quoted = g_strdup_printf(C_("a sign of the rules", "“%s”"), spelling);
  scanner_fail_expecting(scanner, quoted);
}

static const char *const keywords[] = {"for", "if", "and", "or", "not", "in"};

gboolean scanner_is_at_name(const Scanner *scanner) {
  for (guint i = 0; i < G_N_ELEMENTS(keywords); i++)
    if (scanner_is_at(scanner, keywords[i]))
      return FALSE;
  return !scanner->error && scanner->token.kind == TOKEN_WORD;
}

char *token_text(const Scanner *scanner, Token token) {
  g_autofree char *text = g_strndup(scanner->plain->str + token.start, token.end - token.start);
  return g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
}

Token scanner_since(const Scanner *scanner, Token first) {
  first.end = MAX(first.start, scanner->token.previous_end);
  return first;
}

TextSpan token_span(const Scanner *scanner, Token token) {
  guint start = g_array_index(scanner->origins, guint, token.start);
  if (token.end == token.start)
    return (TextSpan){start, start};
  const char *last = scanner->text + g_array_index(scanner->origins, guint, token.end - 1);
  return (TextSpan){start, (guint)(g_utf8_next_char(last) - scanner->text)};
}

void scanner_fail(Scanner *scanner, Token place, SarrusError code, const char *format, ...) {
  if (scanner->error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *reason = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  scanner->mistake = token_span(scanner, place);
  guint row = 1, column = 1;
  const char *end = scanner->text + scanner->mistake.start;
  for (const char *at = scanner->text; at < end; at = g_utf8_next_char(at)) {
    row += *at == '\n';
    column = *at == '\n' ? 1 : column + !g_unichar_iszerowidth(g_utf8_get_char(at));
  }
  if (scanner->is_one_line)
    fail(&scanner->error, code, _("Column %u of the condition: %s"), column, reason);
  else
    fail(&scanner->error, code, _("Line %u, column %u of the rules: %s"), row, column, reason);
  scanner->token.kind = TOKEN_END;
}

static const char *own_sign_for(const Scanner *scanner) {
  for (guint i = 0; i < G_N_ELEMENTS(foreign_signs); i++)
    if (scanner_is_at(scanner, foreign_signs[i][0]))
      return foreign_signs[i][1];
  return NULL;
}

static void ask_if_meant(Scanner *scanner, const char *word) {
  g_autofree char *shown = error_excerpt(word);
  g_autofree char *question = g_strdup_printf(_("Did you mean “%s”?"), shown);
  scanner_explain(scanner, question);
}

void scanner_fail_expecting(Scanner *scanner, const char *what) {
  Token token = scanner->token;
  if (scanner->error)
    return;
  if (token.kind == TOKEN_END) {
    scanner_fail(scanner, token, SARRUS_ERROR_SPEC, _("expected %s, but the line ends."), what);
    return;
  }
  TextSpan span = token_span(scanner, token);
  g_autofree char *typed = g_strndup(scanner->text + span.start, span.end - span.start);
  g_autofree char *found = error_excerpt(typed);
  gboolean is_name = scanner_is_at_name(scanner);
  const char *sign = own_sign_for(scanner);
  scanner_fail(scanner, token, SARRUS_ERROR_SPEC, _("expected %s, but found “%s”."), what, found);
  if (sign)
    ask_if_meant(scanner, sign);
  else if (is_name && token.start == token.previous_end && token.start > 0 &&
           g_ascii_isdigit(scanner->plain->str[token.start - 1]))
    scanner_explain(scanner, _("A product is written with “*”, as in 2 * a."));
  else if (is_name && g_utf8_strlen(typed, -1) > 1)
    scanner_suggest(scanner, typed, keywords, G_N_ELEMENTS(keywords));
}

void scanner_explain(Scanner *scanner, const char *sentence) {
  g_autofree char *before = scanner->error->message;
  scanner->error->message = g_strconcat(before, " ", sentence, NULL);
}

gboolean scanner_suggest(Scanner *scanner, const char *typed, const char *const *words,
                         guint count) {
  const char *near = near_word(typed, words, count);
  if (!near)
    return FALSE;
  ask_if_meant(scanner, near);
  if (strcmp(typed, near) != 0 && words_look_alike(typed, near))
    scanner_explain(scanner, _("They look alike, but are typed in different alphabets."));
  return TRUE;
}
