#include "games/own/notation/picture.h"

#include <string.h>

#include "base/i18n.h"
#include "games/own/notation/stamps.h"

/* A picture is made of letters and not of tokens, so it is read from the text itself. */
static const char *pass_spaces(const char *at, const char *end) {
  while (at < end && *at == ' ')
    at++;
  return at;
}

static const char *row_end(const char *at, const char *end) {
  while (at < end && !strchr(" /,->", *at))
    at++;
  return at;
}

static Token place_of(const Scanner *scanner, const char *from, const char *to) {
  return (Token){.start = (guint)(from - scanner->plain->str),
                 .end = (guint)(to - scanner->plain->str)};
}

static void read_row(Scanner *scanner, const char *from, const char *to, const char *signs,
                     GString *cells) {
  for (const char *at = from; at < to && !scanner->error; at = g_utf8_next_char(at)) {
    char tile = tile_of_letter(g_utf8_get_char(at));
    g_string_append_c(cells, tile);
    if (g_ascii_islower(tile) || (tile && strchr(signs, tile)))
      continue;
    Token place = place_of(scanner, at, g_utf8_next_char(at));
    TextSpan span = token_span(scanner, place);
    g_autofree char *typed = g_strndup(scanner->text + span.start, span.end - span.start);
    g_autofree char *shown = error_excerpt(typed);
    scanner_fail(scanner, place, SARRUS_ERROR_SPEC,
                 strchr(signs, TILE_ANY)
                     ? _("expected “.”, “?”, “~” or a small Latin letter, but found “%s”.")
                     : _("expected “.”, “~” or a small Latin letter, but found “%s”."),
                 shown);
  }
}

/* `signs` are those that may stand beside letters. */
static Picture parse_picture(Parser *parser, const char *signs) {
  Scanner *scanner = &parser->scanner;
  const char *plain = scanner->plain->str, *end = plain + scanner->token.line_end;
  const char *at = plain + scanner->token.start;
  GString *cells = g_string_new(NULL);
  Picture picture = {0};
  Token first = scanner->token;
  if (first.kind == TOKEN_END || row_end(at, end) == at)
    scanner_fail_expecting(scanner, _("a picture such as “x./.o”"));
  while (!scanner->error) {
    const char *stop = row_end(at, end);
    gsize before = cells->len;
    read_row(scanner, at, stop, signs, cells);
    guint width = (guint)(cells->len - before);
    if (picture.height++ == 0)
      picture.width = width;
    if (width != picture.width)
      scanner_fail(scanner, place_of(scanner, at, stop), SARRUS_ERROR_SPEC,
                   _("the rows of a picture must be equally long, but row 1 has the length %u and "
                     "row %u has %u."),
                   picture.width, picture.height, width);
    if (MAX(picture.width, picture.height) > BOARD_MOST_SIDE + 2)
      scanner_fail(scanner, first, SARRUS_ERROR_LIMIT,
                   _("the picture is too large: a board has at most %d rows and columns."),
                   BOARD_MOST_SIDE);
    scanner->token.end = (guint)(stop - plain);
    at = pass_spaces(stop, end);
    if (at == end || *at != '/')
      break;
    at = pass_spaces(at + 1, end);
  }
  scanner_advance(scanner);
  picture.cells = parser_keep(parser, g_string_free(cells, FALSE));
  picture.span = token_span(scanner, scanner_since(scanner, first));
  return picture;
}

static gboolean states_size(const Parser *parser) {
  Scanner ahead = parser->scanner;
  gboolean is_size = scanner_advance(&ahead).kind == TOKEN_NUMBER;
  while (!is_size && ahead.token.kind != TOKEN_END) {
    Token token = scanner_advance(&ahead);
    is_size = token_is(&ahead, token, "by") && token.start > token.previous_end;
  }
  return is_size;
}

static const Expr *number_of(Parser *parser, guint value) {
  return parser_keep(parser, g_memdup2(&(Expr){OP_NUMBER, value}, sizeof(Expr)));
}

void parse_board(Parser *parser) {
  Rulebook *book = parser->book;
  if (!states_size(parser)) {
    book->board = parse_picture(parser, ".~");
    book->board_width = number_of(parser, book->board.width);
    book->board_height = number_of(parser, book->board.height);
    return;
  }
  book->board_width = parse_expression(parser);
  if (!scanner_take(&parser->scanner, "by"))
    scanner_fail_expecting(&parser->scanner, _("“by”, as in “board: 4 by 3”"));
  book->board_height = parse_expression(parser);
}

gboolean parser_is_at_picture(const Parser *parser) {
  Scanner ahead = parser->scanner;
  if (ahead.token.kind == TOKEN_END)
    return FALSE;
  if (strchr(".?~", ahead.plain->str[ahead.token.start]))
    return TRUE;
  /* Any other effect has a sign with "=" after its first word. */
  scanner_advance(&ahead);
  return parser->book->has_board &&
         (ahead.token.kind == TOKEN_END || ahead.plain->str[ahead.token.end - 1] != '=');
}

static Manner parse_manner(Scanner *scanner, const Picture *picture) {
  static const char *const words[] = {"mirrored", "turned", "lined"};
  Token place = scanner->token;
  for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
    if (!scanner_take(scanner, words[i]))
      continue;
    if (MANNER_MIRRORED + i == MANNER_LINED && picture->height > 1)
      scanner_fail(scanner, place, SARRUS_ERROR_SPEC,
                   _("“lined” is for a picture of one row. Other pictures can be “turned”."));
    return (Manner)(MANNER_MIRRORED + i);
  }
  if (scanner_is_at_name(scanner)) {
    g_autofree char *typed = token_text(scanner, place);
    scanner_fail_expecting(scanner, _("“mirrored”, “turned” or “lined”"));
    if (!strstr(scanner->error->message, "?"))
      scanner_suggest(scanner, typed, words, G_N_ELEMENTS(words));
  }
  return MANNER_PLAIN;
}

/* Where the size has names, a picture that is too large for some values is no mistake. */
static void check_fit(Parser *parser, const Pattern *pattern, Token place) {
  const Expr *width = parser->book->board_width, *height = parser->book->board_height;
  gint64 columns = width->op == OP_NUMBER ? width->value : BOARD_MOST_SIDE;
  gint64 rows = height->op == OP_NUMBER ? height->value : BOARD_MOST_SIDE;
  for (guint i = 0; i < pattern->stamp_count; i++)
    if (stamp_has_room(&pattern->stamps[i], columns, rows))
      return;
  if (columns > 0 && rows > 0)
    scanner_fail(&parser->scanner, place, SARRUS_ERROR_SPEC,
                 _("this move can never fit: its picture is larger than the board."));
}

void parse_pattern(Parser *parser, gboolean is_move, Pattern *pattern) {
  Scanner *scanner = &parser->scanner;
  Token first = scanner->token;
  if (!parser->book->has_board)
    scanner_fail(scanner, first, SARRUS_ERROR_SPEC,
                 _("a picture needs a line such as “board: 3 by 3”."));
  pattern->before = pattern->after = parse_picture(parser, ".?~");
  if (is_move) {
    scanner_expect(scanner, "->");
    Token second = scanner->token;
    pattern->after = parse_picture(parser, ".?~");
    if (pattern->after.width != pattern->before.width ||
        pattern->after.height != pattern->before.height)
      scanner_fail(scanner, scanner_since(scanner, second), SARRUS_ERROR_SPEC,
                   _("the two pictures must have one shape, but the first is %u by %u and the "
                     "second is %u by %u."),
                   pattern->before.width, pattern->before.height, pattern->after.width,
                   pattern->after.height);
  }
  pattern->manner = parse_manner(scanner, &pattern->before);
  if (scanner->error)
    return;
  pattern_make_stamps(pattern, parser->book->blocks);
  if (is_move)
    check_fit(parser, pattern, scanner_since(scanner, first));
}
