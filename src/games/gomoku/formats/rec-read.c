/* Piskvork's .rec: two lines of names, a line "x,y,milliseconds" for each move, counted from 0 at
 * the top left, and a status number. It gives neither the size nor the rule. */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/forms.h"
#include "games/gomoku/formats/sgf-game.h"
#include "games/gomoku/rules.h"
#include "record/sgf-read.h"

enum { NAMES = 2, USUAL_SIZE = 20, MOST_LINES = 4000, HEAD_BYTES = 2000 };

#define MOVE "\"?(\\d{1,6})\\h*+,\\h*+(\\d{1,6})(?:\\h*+,[-,\\d\\h]*+)?\"?\\h*+"

/* A name has a letter, which tells the file from a list of numbers. */
static gboolean recognises(const char *text, const ReadOptions *options) {
  g_autofree char *head = g_strndup(text, HEAD_BYTES);
  return g_regex_match_simple("(?:\\s*+(?!#)(?=[^\\n]*?[A-Za-z\\x80-\\xFF])[^\\n]++){2}\\s*+" MOVE
                              "(?:\\n|$)",
                              head, G_REGEX_ANCHORED | G_REGEX_RAW, 0) &&
         !sgf_find_game(text);
}

/* The row is counted from the top. */
static gboolean read_point(const GRegex *pattern, const char *line, Cell *point) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, line, 0, &match))
    return FALSE;
  g_autofree char *x = g_match_info_fetch(match, 1), *y = g_match_info_fetch(match, 2);
  return notation_read_number(x, &point->column) && notation_read_number(y, &point->row);
}

static int find_size(const GRegex *pattern, char **lines) {
  int size = USUAL_SIZE;
  for (Cell point; *lines; lines++)
    if (read_point(pattern, g_strstrip(*lines), &point))
      size = MAX(size, MAX(point.column, point.row) + 1);
  return size;
}

static void rewrite(GString *sgf, const GRegex *pattern, char **lines, int size,
                    Collection *notes) {
  static const char *const ids[NAMES] = {PROPERTY_FIRST_PLAYER, PROPERTY_SECOND_PLAYER};
  guint names = 0, moves = 0;
  gboolean has_status = FALSE;
  for (guint i = 0; lines[i]; i++, g_string_append_c(sgf, '\n')) {
    Cell point = {0};
    int status = 0;
    if (!*lines[i])
      continue;
    if (names < NAMES) {
      five_add_property(sgf, ids[names++], lines[i]);
    } else if (!has_status && read_point(pattern, lines[i], &point)) {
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
  if (g_strv_length(lines) > MOST_LINES && *lines[MOST_LINES])
    return fail(error, SARRUS_ERROR_LIMIT, _("The limit of lines in a Piskvork file is %d."),
                MOST_LINES);
  g_autoptr(GRegex) pattern = g_regex_new(MOVE "$", G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
  int size = find_size(pattern, lines);
  if (!sgf_check_size(size, size, error))
    return FALSE;
  collection_warn(collection, 0,
                  _("The record does not give the size of the board, and is opened on %d×%d."),
                  size, size);
  five_warn_of_rule(collection, options);
  g_autoptr(GString) sgf = g_string_new(NULL);
  g_string_printf(sgf, "(;GM[4]SZ[%d]", size);
  rewrite(sgf, pattern, lines, size, collection);
  return sgf_read(collection, g_string_append_c(sgf, ')')->str, options, error);
}

const RecordForm rec_form = {N_("Piskvork’s .rec"), "rec", recognises, read_rec};
