/* The lines of the rules. They may stand in any order, so they are first sorted by their keys, and
 * then read in stages, each of which needs only the ones before. */
#include "games/own/notation/rulebook.h"

#include <string.h>

#include "base/i18n.h"
#include "games/own/notation/likeness.h"
#include "games/own/notation/move-line.h"
#include "games/own/notation/picture.h"

typedef enum {
  STAGE_WORDS,
  STAGE_CONSTANTS,
  STAGE_NUMBERS,
  STAGE_HEAPS,
  STAGE_BOARD,
  STAGE_PLAY
} Stage;

typedef struct Key Key;

typedef struct {
  const Key *key;
  guint row;
  Token head, body;
} Line;

typedef struct {
  Parser parser;
  Definition *definitions;
  GArray *moves, *endings;
  GString *about;
} Reading;

struct Key {
  const char *name;
  void (*read)(Reading *reading, const Line *line);
  Stage stage;
  gboolean may_repeat;
  int detail; /* an EndKind, or a bit for each player who has the move */
};

/* The author's own words, up to `stop` or the end of the line, with their signs as typed. */
static char *take_words(Scanner *scanner, const char *stop) {
  Token first = scanner->token;
  while (scanner->token.kind != TOKEN_END && !(stop && scanner_is_at(scanner, stop)))
    scanner_advance(scanner);
  TextSpan span = token_span(scanner, scanner_since(scanner, first));
  return g_strndup(scanner->text + span.start, span.end - span.start);
}

static void read_title(Reading *reading, const Line *line) {
  Parser *parser = &reading->parser;
  const char *title = parser_keep(parser, take_words(&parser->scanner, NULL));
  parser->book->title = *title ? title : NULL;
}

static void read_about(Reading *reading, const Line *line) {
  g_autofree char *words = take_words(&reading->parser.scanner, NULL);
  g_string_append_printf(reading->about, "%s%s", reading->about->len ? "\n" : "", words);
}

static void read_players(Reading *reading, const Line *line) {
  Parser *parser = &reading->parser;
  Scanner *scanner = &parser->scanner;
  const char **names = parser->book->players;
  for (guint i = 0; i < 2; i++) {
    if (i > 0 && !scanner_take(scanner, ","))
      scanner_fail_expecting(scanner, _("a comma and the second player’s name"));
    names[i] = parser_keep(parser, take_words(scanner, ","));
    if (!*names[i])
      scanner_fail_expecting(scanner, _("a player’s name"));
  }
  if (strcmp(names[0], names[1]) == 0)
    scanner_fail(scanner, scanner_since(scanner, line->body), SARRUS_ERROR_SPEC,
                 _("the two players need different names."));
}

static void expect_end_of_list(Scanner *scanner) {
  if (scanner->token.kind != TOKEN_END)
    scanner_fail_expecting(scanner, _("a comma or the end of the line"));
}

static void read_definitions(Reading *reading, const Line *line) {
  Parser *parser = &reading->parser;
  Scanner *scanner = &parser->scanner;
  Rulebook *book = parser->book;
  do {
    guint slot = rulebook_count_definitions(book);
    if (slot == RULEBOOK_MOST_NAMES || book->number_count == RULEBOOK_MOST_NUMBERS) {
      scanner_fail(scanner, scanner->token, SARRUS_ERROR_LIMIT,
                   _("too many names: the limit is %d in “start:”, and %d together with “let:”."),
                   RULEBOOK_MOST_NUMBERS, RULEBOOK_MOST_NAMES);
      return;
    }
    const char *name = parse_new_name(parser, 0);
    scanner_expect(scanner, "=");
    Token first = scanner->token;
    const Expr *value = parse_expression(parser);
    reading->definitions[slot] =
        (Definition){name, value, token_span(scanner, scanner_since(scanner, first)), line->row};
    parser->names[slot] = name;
    if (line->key->stage == STAGE_CONSTANTS)
      book->constant_count++;
    else
      book->number_count++;
  } while (scanner_take(scanner, ","));
  expect_end_of_list(scanner);
}

static void read_heaps(Reading *reading, const Line *line) {
  Parser *parser = &reading->parser;
  Rulebook *book = parser->book;
  book->has_heaps = TRUE;
  book->heaps_row = line->row;
  book->heaps = parse_expressions(parser, &book->heap_count);
  if (book->heap_count > RULEBOOK_MOST_HEAPS)
    scanner_fail(&parser->scanner, line->head, SARRUS_ERROR_LIMIT,
                 _("too many heaps: the limit is %d."), RULEBOOK_MOST_HEAPS);
  expect_end_of_list(&parser->scanner);
}

static void check_room(Reading *reading, const Line *line, const GArray *lines) {
  if (lines->len > RULEBOOK_MOST_LINES)
    scanner_fail(&reading->parser.scanner, line->head, SARRUS_ERROR_LIMIT,
                 _("too many lines: the limit is %d for moves, and as many for endings."),
                 RULEBOOK_MOST_LINES);
}

static void read_move(Reading *reading, const Line *line) {
  MoveLine move = {line->row, {line->key->detail & 1, line->key->detail >> 1}};
  parse_move_line(&reading->parser, &move);
  check_room(reading, line, g_array_append_val(reading->moves, move));
}

static void read_ending(Reading *reading, const Line *line) {
  Parser *parser = &reading->parser;
  EndLine ending = {line->row, (EndKind)line->key->detail};
  if (parser_find_slot(parser, "has") < 0 && scanner_take(&parser->scanner, "has"))
    parse_pattern(parser, FALSE, &ending.pattern);
  else
    ending.condition = parse_expression(parser);
  check_room(reading, line, g_array_append_val(reading->endings, ending));
}

static guint take_choice(Scanner *scanner, const char *const *words, guint count,
                         const char *expected) {
  for (guint i = 0; i < count; i++)
    if (scanner_take(scanner, words[i]))
      return i;
  g_autofree char *typed = token_text(scanner, scanner->token);
  scanner_fail_expecting(scanner, expected);
  scanner_suggest(scanner, typed, words, count);
  return 0;
}

static void read_stuck(Reading *reading, const Line *line) {
  static const char *const words[] = {
      [END_WIN] = "wins", [END_LOSE] = "loses", [END_DRAW] = "draws"};
  reading->parser.book->stuck = (EndKind)take_choice(
      &reading->parser.scanner, words, G_N_ELEMENTS(words), _("“loses”, “wins” or “draws”"));
}

static void read_show(Reading *reading, const Line *line) {
  static const char *const words[] = {"heaps", "numbers", "piece", "rows"};
  Scanner *scanner = &reading->parser.scanner;
  Rulebook *book = reading->parser.book;
  book->show = (ShowKind)(SHOW_HEAPS + take_choice(scanner, words, G_N_ELEMENTS(words),
                                                   _("“heaps”, “numbers”, “piece” or “rows”")));
  if (book->has_board)
    scanner_fail(scanner, line->head, SARRUS_ERROR_SPEC,
                 _("“show:” is for a game without a board."));
  if (book->show == SHOW_PIECE && (book->has_heaps || book->number_count != 2))
    scanner_fail(scanner, line->body, SARRUS_ERROR_SPEC,
                 _("a piece shows a game with two numbers in “start:” and no heaps."));
  if (book->show == SHOW_ROWS && book->has_heaps)
    scanner_fail(scanner, line->body, SARRUS_ERROR_SPEC,
                 _("rows show the numbers of “start:”, and cannot show heaps."));
}

static void read_board(Reading *reading, const Line *line) {
  Rulebook *book = reading->parser.book;
  if (book->has_heaps)
    scanner_fail(&reading->parser.scanner, line->head, SARRUS_ERROR_SPEC,
                 _("a game has heaps or a board, and not both."));
  book->has_board = TRUE;
  book->board_row = line->row;
  parse_board(&reading->parser);
}

static const Key keys[] = {
    {"title", read_title, STAGE_WORDS},
    {"about", read_about, STAGE_WORDS, TRUE},
    {"players", read_players, STAGE_WORDS},
    {"board", read_board, STAGE_BOARD},
    {"let", read_definitions, STAGE_CONSTANTS, TRUE},
    {"start", read_definitions, STAGE_NUMBERS, TRUE},
    {"heaps", read_heaps, STAGE_HEAPS},
    {"move", read_move, STAGE_PLAY, TRUE, 1 << PLAYER_FIRST | 1 << PLAYER_SECOND},
    {"first", read_move, STAGE_PLAY, TRUE, 1 << PLAYER_FIRST},
    {"second", read_move, STAGE_PLAY, TRUE, 1 << PLAYER_SECOND},
    {"win", read_ending, STAGE_PLAY, TRUE, END_WIN},
    {"lose", read_ending, STAGE_PLAY, TRUE, END_LOSE},
    {"draw", read_ending, STAGE_PLAY, TRUE, END_DRAW},
    {"first wins", read_ending, STAGE_PLAY, TRUE, END_FIRST_WINS},
    {"second wins", read_ending, STAGE_PLAY, TRUE, END_SECOND_WINS},
    {"stuck", read_stuck, STAGE_PLAY},
    {"show", read_show, STAGE_PLAY},
};

static const Key *find_key(const char *name) {
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    if (g_ascii_strcasecmp(name, keys[i].name) == 0)
      return &keys[i];
  return NULL;
}

static void refuse_key(Scanner *scanner, Token head, const char *typed) {
  const char *names[G_N_ELEMENTS(keys)];
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    names[i] = keys[i].name;
  g_autofree char *shown = error_excerpt(typed);
  scanner_fail(scanner, head, SARRUS_ERROR_SPEC,
               _("expected a key such as “start:”, “move:” or “win:”, but found “%s”."), shown);
  scanner_suggest(scanner, typed, names, G_N_ELEMENTS(names));
}

/* Reads the key and its colon. FALSE after a mistake. */
static gboolean read_head(Scanner *scanner, Line *line) {
  Token first = scanner_advance(scanner);
  g_autofree char *word = token_text(scanner, first), *next = token_text(scanner, scanner->token);
  g_autofree char *both = g_strconcat(word, " ", next, NULL);
  gboolean has_two = scanner->token.kind == TOKEN_WORD &&
                     (find_key(both) || token_is(scanner, scanner_peek(scanner), ":"));
  if (has_two)
    scanner_advance(scanner);
  line->head = scanner_since(scanner, first);
  line->key = find_key(has_two ? both : word);
  if (!line->key)
    refuse_key(scanner, line->head, has_two ? both : word);
  scanner_expect(scanner, ":");
  line->body = scanner->token;
  return line->key && !scanner->error;
}

static GArray *list_lines(Scanner *scanner) {
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
  guint rows[G_N_ELEMENTS(keys)] = {0};
  for (guint at = 0, row = 1; at < scanner->plain->len && !scanner->error; row++) {
    Line line = {.row = row};
    at = scanner_begin_line(scanner, at);
    if (scanner->token.kind == TOKEN_END || !read_head(scanner, &line))
      continue;
    if (rows[line.key - keys] && !line.key->may_repeat)
      scanner_fail(scanner, line.head, SARRUS_ERROR_SPEC, _("“%s:” is already given in line %u."),
                   line.key->name, rows[line.key - keys]);
    rows[line.key - keys] = row;
    g_array_append_val(lines, line);
  }
  return lines;
}

/* With a wrong key or no colon, "a = 7" or "a -= 1" after it still tells a line of rules. */
static gboolean is_like_a_rule(Scanner *scanner) {
  static const char *const signs[] = {"=", "+=", "-=", "*=", "/="};
  Token first = scanner_advance(scanner);
  g_autofree char *word = token_text(scanner, first);
  scanner_take(scanner, "wins");
  if (scanner_take(scanner, ":") && find_key(word))
    return TRUE;
  if (first.kind != TOKEN_WORD || scanner_advance(scanner).kind != TOKEN_WORD)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
    if (scanner_is_at(scanner, signs[i]))
      return TRUE;
  return FALSE;
}

gboolean rulebook_is_likely(const char *text) {
  const char *end = NULL;
  g_utf8_validate_len(text, strnlen(text, RULEBOOK_MOST_BYTES), &end);
  g_autofree char *head = g_strndup(text, (gsize)(end - text));
  Scanner scanner;
  scanner_init(&scanner, head, FALSE);
  guint lines = 0, keyed = 0;
  for (guint at = 0; at < scanner.plain->len;) {
    at = scanner_begin_line(&scanner, at);
    lines += scanner.token.kind != TOKEN_END;
    keyed += is_like_a_rule(&scanner) ? 1 : 0;
  }
  scanner_finish(&scanner, NULL, NULL);
  return keyed > 1 || (keyed == 1 && lines <= 2);
}

static void read_stage(Reading *reading, const GArray *lines, Stage stage) {
  Scanner *scanner = &reading->parser.scanner;
  for (guint i = 0; i < lines->len && !scanner->error; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    if (line->key->stage != stage)
      continue;
    scanner->token = line->body;
    line->key->read(reading, line);
    if (scanner->token.kind != TOKEN_END)
      scanner_fail_expecting(scanner, _("the end of the line"));
  }
}

static void read_lines(Reading *reading) {
  Scanner *scanner = &reading->parser.scanner;
  const Rulebook *book = reading->parser.book;
  g_autoptr(GArray) lines = list_lines(scanner);
  Token end = {.start = scanner->token.line_end, .end = scanner->token.line_end};
  for (guint stage = STAGE_WORDS; stage < STAGE_PLAY; stage++)
    read_stage(reading, lines, (Stage)stage);
  if (!book->number_count && rulebook_has_only_numbers(book))
    scanner_fail(scanner, end, SARRUS_ERROR_SPEC,
                 _("expected a line such as “start: a = 7”, “heaps: 3, 4” or “board: 3 by 3”."));
  read_stage(reading, lines, STAGE_PLAY);
  if (!reading->moves->len)
    scanner_fail(scanner, end, SARRUS_ERROR_SPEC, _("expected a line such as “move: %s”."),
                 book->has_board   ? ". -> x"
                 : book->has_heaps ? "h -> h - 1"
                                   : "a -= 1");
}

static void begin(Parser *parser, const char *text, gboolean is_one_line) {
  *parser = (Parser){.book = g_new0(Rulebook, 1)};
  parser->book->blocks = g_ptr_array_new_with_free_func(g_free);
  parser->book->text = parser_keep(parser, g_strdup(text));
  parser->book->stuck = END_LOSE;
  scanner_init(&parser->scanner, text, is_one_line);
}

static Rulebook *finish(Parser *parser, TextSpan *mistake, GError **error) {
  g_autoptr(Rulebook) book = parser->book;
  return scanner_finish(&parser->scanner, mistake, error) ? g_steal_pointer(&book) : NULL;
}

Rulebook *rulebook_read(const char *text, TextSpan *mistake, GError **error) {
  g_autoptr(GString) about = g_string_new(NULL);
  /* With room from the first, since even a loop over no lines may not add to a null pointer. */
  Reading reading = {.moves = g_array_sized_new(FALSE, FALSE, sizeof(MoveLine), 1),
                     .endings = g_array_sized_new(FALSE, FALSE, sizeof(EndLine), 1),
                     .about = about};
  Parser *parser = &reading.parser;
  begin(parser, text, FALSE);
  Rulebook *book = parser->book;
  book->definitions = reading.definitions =
      parser_keep(parser, g_new0(Definition, RULEBOOK_MOST_NAMES));
  read_lines(&reading);
  book->about = about->len ? parser_keep(parser, g_strdup(about->str)) : NULL;
  book->move_count = reading.moves->len;
  book->moves = parser_keep(parser, g_array_free(reading.moves, FALSE));
  book->ending_count = reading.endings->len;
  book->endings = parser_keep(parser, g_array_free(reading.endings, FALSE));
  return finish(parser, mistake, error);
}

Rulebook *rulebook_read_condition(const Rulebook *book, const char *text, TextSpan *mistake,
                                  GError **error) {
  Parser parser;
  begin(&parser, text, TRUE);
  for (guint slot = 0; slot < rulebook_count_definitions(book); slot++)
    parser.names[slot] = book->definitions[slot].name;
  scanner_begin_line(&parser.scanner, 0);
  EndLine ending = {1, END_WIN, parse_expression(&parser)};
  if (parser.scanner.token.kind != TOKEN_END)
    scanner_fail_expecting(&parser.scanner, _("the end of the line"));
  parser.book->endings = parser_keep(&parser, g_memdup2(&ending, sizeof ending));
  parser.book->ending_count = 1;
  return finish(&parser, mistake, error);
}

void rulebook_free(Rulebook *book) {
  if (!book)
    return;
  g_ptr_array_unref(book->blocks);
  g_free(book);
}
