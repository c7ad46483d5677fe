#include "game/move-list.h"

#include <string.h>

#include "game/error.h"
#include "game/i18n.h"

enum { NAME_MOST_BYTES = 256 };

typedef struct {
  const char *text, *at;
  gboolean in_math;  /* between dollar signs, where a subscript is one digit unless braced */
  gboolean numbered; /* a move number has been seen */
} Scanner;

static gunichar peek(const Scanner *scanner) {
  return g_utf8_get_char(scanner->at);
}

static void advance(Scanner *scanner) {
  scanner->at = g_utf8_next_char(scanner->at);
}

static gboolean is_separator(gunichar letter) {
  /* Format characters are the invisible ones: byte-order marks, joiners, direction marks. */
  return g_unichar_isspace(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT ||
         g_utf8_strchr(",;.!?$~#\\…\"'«»“”", -1, letter) != NULL;
}

static void skip_tex_command(Scanner *scanner) {
  advance(scanner);
  if (*scanner->at == '(' || *scanner->at == ')')
    scanner->in_math = *scanner->at == '(';
  if (g_ascii_isalpha(*scanner->at))
    while (g_ascii_isalpha(*scanner->at))
      advance(scanner);
  else if (*scanner->at)
    advance(scanner);
}

static void skip_separators(Scanner *scanner) {
  while (*scanner->at && is_separator(peek(scanner))) {
    if (*scanner->at == '#') {
      scanner->at += strcspn(scanner->at, "\r\n");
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

static gboolean skip_move_number(Scanner *scanner) {
  Scanner after = *scanner;
  after.at += strspn(after.at, "0123456789");
  if (after.at == scanner->at || !(*after.at == '.' || *after.at == ')' || peek(&after) == U'…'))
    return FALSE;
  advance(&after);
  skip_separators(&after);
  /* Where moves are bare numbers, "2 5 8." ends in a move and a full stop. */
  if (!*after.at && !scanner->numbered)
    return FALSE;
  *scanner = after;
  scanner->numbered = TRUE;
  return TRUE;
}

/* Returns whether the subscript has a definite end, after which the next move may begin. */
static gboolean read_subscript(Scanner *scanner, GString *name) {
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

static void read_name(Scanner *scanner, GString *name) {
  gboolean in_brackets = FALSE;
  g_string_truncate(name, 0);
  while (*scanner->at && name->len <= NAME_MOST_BYTES) {
    gunichar letter = peek(scanner);
    if (letter == '_' || notation_subscript_value(letter) >= 0) {
      if (read_subscript(scanner, name))
        return;
      continue;
    }
    if (is_separator(letter) && !(in_brackets && (letter == ',' || letter == ' ')))
      return;
    in_brackets = letter == '(' || (in_brackets && letter != ')');
    if (letter != ' ')
      g_string_append_unichar(name, letter == U'−' || letter == U'–' ? '-' : letter);
    advance(scanner);
  }
}

static Move read_move(const Position *position, const GString *name, GError **error) {
  if (name->len <= NAME_MOST_BYTES)
    return position_read_move(position, name->str, error);
  fail(error, SARRUS_ERROR_LIMIT, _("A move may be at most %d bytes long."), NAME_MOST_BYTES);
  return MOVE_NONE;
}

static void name_the_place(GError **error, const Scanner *scanner, const char *start, guint count) {
  g_autofree char *typed = g_strndup(start, (gsize)(scanner->at - start));
  g_autofree char *shown = error_excerpt(typed);
  guint row = 1;
  for (const char *at = scanner->text; at < start; at++)
    row += *at == '\n' || (*at == '\r' && at[1] != '\n');
  if (row > 1)
    g_prefix_error(error, _("Line %u, move %u, “%s”: "), row, count, shown);
  else
    g_prefix_error(error, _("Move %u, “%s”: "), count, shown);
}

static MoveSign sign_after(const Scanner *scanner) {
  const char *at = scanner->at + strspn(scanner->at, "$ ");
  MoveSign sign = {""};
  memcpy(sign.text, at, MIN(strspn(at, "!?"), 2));
  if (sign.text[1] == sign.text[0])
    sign.text[1] = '\0';
  return sign;
}

gboolean move_list_play_signed(Line *line, const char *text, GArray *signs, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GString) name = g_string_new(NULL);
  Scanner scanner = {.text = valid, .at = valid};
  guint count = 0;
  for (skip_separators(&scanner); *scanner.at; skip_separators(&scanner)) {
    if (skip_move_number(&scanner))
      continue;
    const char *start = scanner.at;
    read_name(&scanner, name);
    count++;
    Move move = read_move(line->end, name, error);
    if (move == MOVE_NONE) {
      name_the_place(error, &scanner, start, count);
      return FALSE;
    }
    line_play(line, move);
    MoveSign sign = sign_after(&scanner);
    if (signs)
      g_array_append_val(signs, sign);
  }
  return TRUE;
}

gboolean move_list_play(Line *line, const char *text, GError **error) {
  return move_list_play_signed(line, text, NULL, error);
}
