#include "game/list-scanner.h"

#include <string.h>

enum { LINK_MOST_BYTES = 512 };

static gunichar peek(const ListScanner *scanner) {
  return g_utf8_get_char(scanner->at);
}

static void advance(ListScanner *scanner) {
  scanner->at = g_utf8_next_char(scanner->at);
}

/* What follows `prefix` in `text`, or NULL if it begins otherwise. */
static const char *after(const char *text, const char *prefix) {
  gsize length = strlen(prefix);
  return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

static gboolean is_separator(gunichar letter) {
  /* Format characters are the invisible ones: byte-order marks, joiners, direction marks. */
  return g_unichar_isspace(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT ||
         g_utf8_strchr(",;.!?$~#\\…\"'«»“”", -1, letter) != NULL;
}

static void skip_tex_command(ListScanner *scanner) {
  advance(scanner);
  if (*scanner->at == '(' || *scanner->at == ')')
    scanner->in_math = *scanner->at == '(';
  if (g_ascii_isalpha(*scanner->at))
    while (g_ascii_isalpha(*scanner->at))
      advance(scanner);
  else if (*scanner->at && !g_ascii_isdigit(*scanner->at))
    advance(scanner);
}

static void read_comment(ListScanner *scanner, MoveNote *note) {
  const char *start = scanner->at + 1;
  if (scanner->in_link && scanner->at > scanner->text && !g_ascii_isspace(scanner->at[-1])) {
    scanner->at = start + strspn(start, "0123456789");
    scanner->in_link = FALSE;
    if (scanner->at > start)
      return;
  }
  scanner->at = start + strcspn(start, "\r\n");
  if (!note)
    return;
  g_autofree char *text = g_strstrip(g_strndup(start, (gsize)(scanner->at - start)));
  if (note->comment)
    g_string_append(g_string_append_c(note->comment, '\n'), text);
  else if (*text)
    note->comment = g_string_new(text);
}

void list_skip_separators(ListScanner *scanner, MoveNote *note) {
  while (*scanner->at && is_separator(peek(scanner))) {
    if (*scanner->at == '#') {
      read_comment(scanner, note);
    } else if (*scanner->at == '\\') {
      skip_tex_command(scanner);
    } else if (*scanner->at == '$') {
      scanner->in_math = !scanner->in_math;
      scanner->at += scanner->at[1] == '$' ? 2 : 1;
    } else {
      advance(scanner);
    }
  }
}

gboolean list_scan_result(ListScanner *scanner, ListResult *result) {
  static const char *const dashes[] = {"-", "–", "—", MINUS_SIGN, ":"};
  static const struct {
    const char *first, *second;
    ListResult result;
  } scores[] = {{"1", "0", LIST_FIRST_WON}, {"0", "1", LIST_SECOND_WON},
                {"1/2", "1/2", LIST_DRAWN}, {"½", "½", LIST_DRAWN},
                {"0.5", "0.5", LIST_DRAWN}, {"0,5", "0,5", LIST_DRAWN}};
  const char *end = *scanner->at == '*' ? scanner->at + 1 : NULL;
  ListResult found = LIST_NO_RESULT;
  for (gsize i = 0; i < G_N_ELEMENTS(scores); i++) {
    const char *dash = after(scanner->at, scores[i].first);
    for (gsize j = 0; dash && !end && j < G_N_ELEMENTS(dashes); j++) {
      const char *second = after(dash + strspn(dash, " "), dashes[j]);
      end = second ? after(second + strspn(second, " "), scores[i].second) : NULL;
      found = end ? scores[i].result : found;
    }
  }
  if (!end)
    return FALSE;
  ListScanner rest = *scanner;
  rest.at = end;
  list_skip_separators(&rest, NULL);
  if (*rest.at)
    return FALSE;
  scanner->at = end;
  *result = found;
  return TRUE;
}

WordKind list_scan_number(ListScanner *scanner, guint64 *number) {
  ListScanner rest = *scanner;
  ListResult result = LIST_NO_RESULT;
  if (!*rest.at || list_scan_result(&rest, &result))
    return WORD_END;
  rest.at += strspn(rest.at, "0123456789");
  gboolean has_dot = *rest.at == '.' || *rest.at == ')' || peek(&rest) == U'…';
  if (rest.at == scanner->at || !(has_dot || !*rest.at || is_separator(peek(&rest))))
    return WORD_OTHER;
  *number = g_ascii_strtoull(scanner->at, NULL, 10);
  scanner->at = has_dot ? g_utf8_next_char(rest.at) : rest.at;
  return has_dot ? WORD_DOTTED_NUMBER : WORD_NUMBER;
}

/* Returns whether the subscript has a definite end, after which the next move may begin. */
static gboolean read_subscript(ListScanner *scanner, GString *name) {
  g_string_append_c(name, '_');
  if (*scanner->at != '_') {
    for (int digit; (digit = notation_subscript_value(peek(scanner))) >= 0; advance(scanner))
      g_string_append_c(name, (char)('0' + digit));
    return TRUE;
  }
  advance(scanner);
  if (*scanner->at == '{') {
    gsize length = strspn(scanner->at + 1, "0123456789");
    if (scanner->at[length + 1] != '}')
      return FALSE;
    g_string_append_len(name, scanner->at + 1, (gssize)length);
    scanner->at += length + 2;
    return TRUE;
  }
  if (scanner->in_math && g_ascii_isdigit(*scanner->at))
    g_string_append_c(name, *scanner->at++);
  return scanner->in_math;
}

void list_scan_name(ListScanner *scanner, GString *name, gsize most_bytes) {
  gboolean in_brackets = FALSE, has_letter = FALSE, ends_in_cell = FALSE;
  gboolean has_contents = FALSE; /* what follows “=”, as in "a1+b1=0x", is no cell */
  g_string_truncate(name, 0);
  while (*scanner->at && name->len <= most_bytes) {
    gunichar letter = peek(scanner);
    if (letter == '_' || notation_subscript_value(letter) >= 0) {
      if (read_subscript(scanner, name))
        return;
      continue;
    }
    if (in_brackets && letter != '\n' && g_unichar_isspace(letter)) {
      advance(scanner);
      /* "(3 4)" is not "(34)". */
      if (g_ascii_isdigit(name->str[name->len - 1]) && g_ascii_isdigit(*scanner->at))
        g_string_append_c(name, ' ');
      continue;
    }
    if (is_separator(letter) && !(in_brackets && (letter == ',' || letter == ';')))
      return;
    if (ends_in_cell && (g_unichar_isalpha(letter) || letter == U'×' || letter == '('))
      return;
    has_letter |= g_unichar_isalpha(letter);
    has_contents |= letter == '=';
    ends_in_cell =
        in_brackets ? letter == ')' : has_letter && !has_contents && g_unichar_isdigit(letter);
    in_brackets = letter == '(' || (in_brackets && letter != ')');
    g_string_append_unichar(name, letter == U'−' || letter == U'–' ? '-' : letter);
    advance(scanner);
  }
}

const char *move_list_in_link(const char *text) {
  text += strspn(text, " \t\r\n\"");
  g_autofree char *head = g_strndup(text, LINK_MOST_BYTES);
  if (!strchr(head, '/'))
    return NULL;
  g_autoptr(GRegex) link = g_regex_new(
      "(?:https?://|[a-z0-9-]++\\.[a-z]{2,}+[./])[^\\s#]*?(?:#/|[?&]g=gm(?:\\+|%2b|%20))",
      G_REGEX_CASELESS | G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int end = 0;
  return g_regex_match(link, head, 0, &match) && g_match_info_fetch_pos(match, 0, NULL, &end)
             ? text + end
             : NULL;
}

ListScanner list_scanner(const char *text, MoveNote *note) {
  ListScanner scanner = {.text = text, .at = text};
  list_skip_separators(&scanner, note);
  const char *moves = move_list_in_link(scanner.at);
  if (moves) {
    scanner.at = moves;
    scanner.in_link = TRUE;
    list_skip_separators(&scanner, note);
  }
  return scanner;
}
