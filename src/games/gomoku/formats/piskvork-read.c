/* Piskvork's two forms, which have a line "x,y,milliseconds" for each move. A .psq counts from 1 at
 * the top left, after a heading with the size and before remarks. A .rec counts from 0, after two
 * lines of names and before a status number, and gives neither the size nor the rule. */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/forms.h"
#include "games/gomoku/formats/sgf-game.h"
#include "games/gomoku/rules.h"
#include "record/sgf-read.h"

#define HEADING "Piskvorky"
#define MOVE "\"?(\\d{1,6})\\h*+,\\h*+(\\d{1,6})(?:\\h*+,[-,\\d\\h]*+)?\"?\\h*+"

/* No board has half as many cells as MOST_LINES. */
enum { MOST_LINES = 4000, NAMES = 2, REC_SIZE = 20, HEAD_BYTES = 2000 };

static const char *const name_ids[NAMES] = {PROPERTY_FIRST_PLAYER, PROPERTY_SECOND_PLAYER};

static GRegex *compile(const char *pattern) {
  return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
}

static gboolean match_pair(const GRegex *pattern, const char *line, int *first, int *second) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, line, 0, &match))
    return FALSE;
  g_autofree char *one = g_match_info_fetch(match, 1), *other = g_match_info_fetch(match, 2);
  return notation_read_number(one, first) && notation_read_number(other, second);
}

static gboolean check_length(GStrv lines, GError **error) {
  return g_strv_length(lines) <= MOST_LINES || !*lines[MOST_LINES] ||
         fail(error, SARRUS_ERROR_LIMIT, _("The limit of lines in a Piskvork file is %d."),
              MOST_LINES);
}

static gboolean recognises_psq(const char *text, const ReadOptions *options) {
  return g_ascii_strncasecmp(text + strspn(text, " \t\n\""), HEADING, strlen(HEADING)) == 0;
}

typedef struct {
  int size;
  GString *root, *moves;
  guint count, names;
  guint starter; /* which of the two names moves first */
  gboolean moves_ended;
  Collection *notes;
} Rewriter;

static void add_move(Rewriter *rewriter, int x, int y, guint row) {
  if (!rewriter->moves_ended) {
    g_autofree char *name = gomoku_cell_name((Cell){x - 1, rewriter->size - y});
    five_add_move(rewriter->moves, rewriter->count++, name);
  } else if (!rewriter->notes->damaged) {
    rewriter->notes->damaged = TRUE;
    collection_warn(rewriter->notes, row,
                    _("The moves from here on follow a line that is no move, and were not read."));
  }
}

/* The players' names, a status number, and perhaps the league, as in "2,Renju", which
 * gives the rule. */
static void add_remark(Rewriter *rewriter, const char *line) {
  const char *rest = line + strspn(line, "-0123456789");
  rewriter->moves_ended = TRUE;
  const char *comma = rest + strspn(rest, " \t");
  if (rest > line && *comma == ',') {
    const char *league = comma + 1 + strspn(comma + 1, " \t");
    if (league[strspn(league, "-0123456789, ")])
      five_add_property(rewriter->root, "RU", league);
  } else if (*rest && *rest != ',' && rewriter->names < NAMES) {
    five_add_property(rewriter->root, name_ids[rewriter->names++ ^ rewriter->starter], line);
  }
}

static gboolean read_heading(const char *line, int *size, GError **error) {
  g_autoptr(GRegex) pattern = compile("\"?" HEADING "\\h*(\\d{1,6})\\h*[x×]\\h*(\\d{1,6})");
  int height = 0;
  if (match_pair(pattern, line, size, &height))
    return sgf_check_size(*size, height, error);
  return fail(error, SARRUS_ERROR_FILE,
              _("The first line of a Piskvork file must give the size of the board, as in "
                "“Piskvorky 20x20, 11:11, 0”."));
}

static gboolean read_psq(Collection *collection, const char *text, const ReadOptions *options,
                         GError **error) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_LINES + 1);
  if (!check_length(lines, error))
    return FALSE;
  g_autoptr(GRegex) move = compile(MOVE "$");
  g_autoptr(GString) root = g_string_new(NULL), moves = g_string_new(NULL);
  Rewriter rewriter = {.root = root, .moves = moves, .notes = collection};
  for (guint i = 0; lines[i]; i++) {
    const char *line = g_strstrip(lines[i]);
    int x = 0, y = 0;
    if (*line && rewriter.size == 0) {
      if (!read_heading(line, &rewriter.size, error))
        return FALSE;
      rewriter.starter = g_regex_match_simple(":\\d+,\\h*1$", line, 0, 0) ? 1 : 0;
    } else if (match_pair(move, line, &x, &y)) {
      add_move(&rewriter, x, y, i + 1);
    } else if (*line) {
      add_remark(&rewriter, line);
    }
    g_string_append_c(moves, '\n');
  }
  g_autofree char *sgf =
      g_strdup_printf("(;GM[4]SZ[%d]%s%s)", rewriter.size, root->str, moves->str);
  return sgf_read(collection, sgf, options, error);
}

const RecordForm psq_form = {N_("Piskvork’s .psq"), "psq", recognises_psq, read_psq};

/* A name has a letter, which tells the file from a list of numbers. */
static gboolean recognises_rec(const char *text, const ReadOptions *options) {
  g_autofree char *head = g_strndup(text, HEAD_BYTES);
  return g_regex_match_simple("(?:\\s*+(?!#)(?=[^\\n]*?[A-Za-z\\x80-\\xFF])[^\\n]++){2}\\s*+" MOVE
                              "(?:\\n|$)",
                              head, G_REGEX_ANCHORED | G_REGEX_RAW, 0) &&
         !sgf_find_game(text);
}

static int find_rec_size(const GRegex *pattern, char **lines) {
  int size = REC_SIZE;
  for (Cell point; *lines; lines++)
    if (match_pair(pattern, g_strstrip(*lines), &point.column, &point.row))
      size = MAX(size, MAX(point.column, point.row) + 1);
  return size;
}

static void rewrite_rec(GString *sgf, const GRegex *pattern, char **lines, int size,
                        Collection *notes) {
  guint names = 0, moves = 0;
  gboolean has_status = FALSE;
  for (guint i = 0; lines[i]; i++, g_string_append_c(sgf, '\n')) {
    Cell point = {0};
    int status = 0;
    if (!*lines[i])
      continue;
    if (names < NAMES) {
      five_add_property(sgf, name_ids[names++], lines[i]);
    } else if (!has_status && match_pair(pattern, lines[i], &point.column, &point.row)) {
      g_autofree char *cell = gomoku_cell_name((Cell){point.column, size - 1 - point.row});
      five_add_move(sgf, moves++, cell);
    } else if (!has_status && notation_read_number(lines[i], &status)) {
      has_status = TRUE;
    } else {
      notes->damaged = TRUE;
      collection_warn(notes, i + 1, _("The moves end here, and the rest was not read."));
      return;
    }
  }
}

static gboolean read_rec(Collection *collection, const char *text, const ReadOptions *options,
                         GError **error) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_LINES + 1);
  if (!check_length(lines, error))
    return FALSE;
  g_autoptr(GRegex) pattern = compile(MOVE "$");
  int size = find_rec_size(pattern, lines);
  if (!sgf_check_size(size, size, error))
    return FALSE;
  collection_warn(collection, 0,
                  _("The record does not give the size of the board, and is opened on %d×%d."),
                  size, size);
  five_warn_of_rule(collection, options);
  g_autoptr(GString) sgf = g_string_new(NULL);
  g_string_printf(sgf, "(;GM[4]SZ[%d]", size);
  rewrite_rec(sgf, pattern, lines, size, collection);
  return sgf_read(collection, g_string_append_c(sgf, ')')->str, options, error);
}

const RecordForm rec_form = {N_("Piskvork’s .rec"), "rec", recognises_rec, read_rec};
