#include "game/move-list.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/list-scanner.h"

enum { WORDS_TO_JUDGE_BY = 8 };

/* Move numbers count moves or pairs of them, from the start of the game or of the list. */
enum { WAYS_TO_COUNT = 4 };

typedef struct {
  ListScanner scanner;
  Line *line;
  GArray *notes; /* MoveNote */
  gboolean moves_are_numbers;
  gboolean is_numbered, follows_number;
  guint64 last_number;
  guint ways; /* a bit for each way to count that fits all the move numbers so far */
} Reader;

/* The ways to count by which this number is the next. */
static guint ways_to(const Reader *reader, guint64 number) {
  guint played = reader->line->moves->len, listed = reader->notes->len - 1, ways = 0;
  const guint counts[WAYS_TO_COUNT] = {played, played / 2, listed, listed / 2};
  for (guint i = 0; i < WAYS_TO_COUNT; i++)
    ways |= (guint)(number == counts[i] + 1) << i;
  return ways & reader->ways;
}

static gboolean is_legal(const Position *position, guint64 number) {
  g_autofree char *name = g_strdup_printf("%" G_GUINT64_FORMAT, number);
  return position_read_move(position, name, NULL) != MOVE_NONE;
}

typedef enum { ROLE_MOVE, ROLE_MOVE_NUMBER, ROLE_UNCLEAR } Role;

/* Of a number with a dot, in a game where it may be a move before a full stop. */
static Role role_among_numbers(const Reader *reader, guint64 number, WordKind next) {
  guint listed = reader->notes->len - 1;
  gboolean is_due = ways_to(reader, number) != 0;
  gboolean precedes_move = next == WORD_NUMBER || next == WORD_OTHER;
  if (!reader->is_numbered && (listed > 0 || !precedes_move))
    return ROLE_MOVE;
  if (!is_due)
    return precedes_move ? ROLE_UNCLEAR : ROLE_MOVE;
  if (next != WORD_END || !is_legal(reader->line->end, number))
    return ROLE_MOVE_NUMBER;
  return listed == 1 ? ROLE_MOVE : ROLE_UNCLEAR;
}

/* A number that numbers nothing is a misspelt move, and will be refused as one. */
static Role role_among_names(const Reader *reader, guint64 number, WordKind kind, WordKind next) {
  gboolean goes_on = reader->is_numbered && number - reader->last_number <= 1;
  gboolean begins = reader->notes->len == 1 && ways_to(reader, number);
  if (kind == WORD_NUMBER)
    return next == WORD_OTHER && (goes_on || begins) ? ROLE_MOVE_NUMBER : ROLE_MOVE;
  return next != WORD_END || goes_on ? ROLE_MOVE_NUMBER : ROLE_MOVE;
}

/* Passes the next word unless it is a move. */
static Role read_move_number(Reader *reader) {
  ListScanner rest = reader->scanner;
  guint64 number = 0, unused = 0;
  WordKind kind = list_scan_number(&rest, &number);
  if (kind == WORD_OTHER || reader->follows_number ||
      (kind == WORD_NUMBER && reader->moves_are_numbers))
    return ROLE_MOVE;
  ListScanner ahead = rest;
  list_skip_separators(&ahead, NULL);
  WordKind next = list_scan_number(&ahead, &unused);
  Role role = reader->moves_are_numbers    ? role_among_numbers(reader, number, next)
              : next == WORD_DOTTED_NUMBER ? ROLE_MOVE
                                           : role_among_names(reader, number, kind, next);
  if (role == ROLE_MOVE)
    return role;
  reader->scanner = rest;
  reader->ways = ways_to(reader, number);
  reader->last_number = number;
  reader->is_numbered = reader->follows_number = TRUE;
  return role;
}

/* A move of a written game is named by a whole position. */
static guint most_name_bytes(const Game *game) {
  return game->rules->is_written ? 1 << 16 : 256;
}

static Move read_move(const Position *position, const GString *name, GError **error) {
  if (name->len <= most_name_bytes(position->game))
    return position_read_move(position, name->str, error);
  fail(error, SARRUS_ERROR_LIMIT, _("A move may be at most %d bytes long."),
       (int)most_name_bytes(position->game));
  return MOVE_NONE;
}

static void name_the_place(GError **error, const ListScanner *scanner, const char *start,
                           guint count) {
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

static MoveNote note_after(const ListScanner *scanner) {
  const char *at = scanner->at + strspn(scanner->at, "$ ");
  MoveNote note = {""};
  memcpy(note.sign, at, MIN(strspn(at, "!?"), 2));
  if (note.sign[1] == note.sign[0])
    note.sign[1] = '\0';
  return note;
}

static void note_clear(gpointer data) {
  MoveNote *note = data;
  if (note->comment)
    g_string_free(note->comment, TRUE);
}

/* A word with "a" for each letter and "0" for each run of digits. */
static char *shape_of(const char *name) {
  GString *shape = g_string_new(NULL);
  for (const char *at = name + (*name == '-'); *at; at = g_utf8_next_char(at)) {
    gboolean is_letter = g_unichar_isalpha(g_utf8_get_char(at));
    char kind = (char)(g_ascii_isdigit(*at) ? '0' : is_letter ? 'a' : *at);
    if (kind != '0' || !shape->len || shape->str[shape->len - 1] != '0')
      g_string_append_c(shape, kind);
  }
  return g_string_free(shape, FALSE);
}

gboolean move_list_is_likely(const Game *game, const char *text) {
  static const char *const shapes[] = {"a0", "aa0", "0_0", NULL};
  g_autoptr(GString) name = g_string_new(NULL);
  ListScanner scanner = list_scanner(text, NULL);
  guint words = 0, moves = 0;
  for (guint i = 0; i < WORDS_TO_JUDGE_BY; i++, list_skip_separators(&scanner, NULL)) {
    guint64 number = 0;
    WordKind kind = list_scan_number(&scanner, &number);
    if (kind == WORD_END)
      break;
    if (kind == WORD_OTHER)
      list_scan_name(&scanner, name, most_name_bytes(game));
    else
      g_string_printf(name, "%" G_GUINT64_FORMAT, number);
    g_autofree char *shape = shape_of(name->str);
    gboolean is_move =
        g_strv_contains(shapes, shape) || game_read_move(game, name->str, NULL) != MOVE_NONE;
    if (is_move && words == 0)
      return TRUE;
    words += is_move || kind == WORD_OTHER || i > 0;
    moves += is_move;
  }
  return moves * 2 >= words;
}

static gboolean moves_are_numbers(const Game *game) {
  if (game_read_move(game, "1", NULL) != MOVE_NONE)
    return TRUE;
  /* The quick tests spare listing the moves of a large board or of large heaps. */
  if (game->width || game->rules->is_written || game_read_move(game, "1_1", NULL) != MOVE_NONE)
    return FALSE;
  g_autoptr(Position) opening = position_new(game);
  g_autoptr(GArray) moves = position_moves(opening);
  g_autofree char *name =
      moves->len ? game_move_name(game, g_array_index(moves, Move, 0), NOTATION_PLAIN) : NULL;
  return name && !name[strspn(name, "0123456789")];
}

static gboolean play_word(Reader *reader, GString *name, GError **error) {
  ListScanner *scanner = &reader->scanner;
  const char *start = scanner->at;
  Role role = read_move_number(reader);
  if (role == ROLE_MOVE_NUMBER)
    return TRUE;
  Move move = MOVE_NONE;
  if (role == ROLE_MOVE) {
    list_scan_name(scanner, name, most_name_bytes(reader->line->game));
    move = read_move(reader->line->end, name, error);
  } else {
    fail(error, SARRUS_ERROR_MOVE,
         _("This may be a move or the number of one. Number the moves in order, or write them "
           "without numbers and dots."));
  }
  if (move == MOVE_NONE) {
    name_the_place(error, scanner, start, reader->notes->len);
    return FALSE;
  }
  line_play(reader->line, move);
  MoveNote note = note_after(scanner);
  g_array_append_val(reader->notes, note);
  reader->follows_number = FALSE;
  return TRUE;
}

GArray *move_list_play_noted(Line *line, const char *text, ListResult *result, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GArray) notes = g_array_new(FALSE, TRUE, sizeof(MoveNote));
  g_array_set_clear_func(notes, note_clear);
  g_array_set_size(notes, 1);
  Reader reader = {list_scanner(valid, &g_array_index(notes, MoveNote, 0)), line, notes,
                   .moves_are_numbers = moves_are_numbers(line->game),
                   .ways = (1U << WAYS_TO_COUNT) - 1};
  *result = LIST_NO_RESULT;
  while (*reader.scanner.at) {
    if (!list_scan_result(&reader.scanner, result) && !play_word(&reader, name, error))
      return NULL;
    list_skip_separators(&reader.scanner, &g_array_index(notes, MoveNote, notes->len - 1));
  }
  return g_steal_pointer(&notes);
}

gboolean move_list_play(Line *line, const char *text, GError **error) {
  ListResult result = LIST_NO_RESULT;
  g_autoptr(GArray) notes = move_list_play_noted(line, text, &result, error);
  return notes != NULL;
}
