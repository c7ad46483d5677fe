/* Piskvork's .psq: a heading with the size, a line "x,y,milliseconds" for each move, and remarks.
 */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/forms.h"
#include "games/gomoku/formats/sgf-game.h"
#include "games/gomoku/rules.h"
#include "record/sgf-read.h"

#define HEADING "Piskvorky"

/* No board has half as many cells. */
enum { MOST_LINES = 4000 };

static GRegex *compile(const char *pattern) {
  return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
}

static gboolean recognises(const char *text, const ReadOptions *options) {
  return g_ascii_strncasecmp(text + strspn(text, " \t\n\""), HEADING, strlen(HEADING)) == 0;
}

static gboolean match_pair(const GRegex *pattern, const char *line, int *first, int *second) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, line, 0, &match))
    return FALSE;
  g_autofree char *one = g_match_info_fetch(match, 1), *other = g_match_info_fetch(match, 2);
  return notation_read_number(one, first) && notation_read_number(other, second);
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
  static const char *const ids[] = {PROPERTY_FIRST_PLAYER, PROPERTY_SECOND_PLAYER};
  const char *rest = line + strspn(line, "-0123456789");
  rewriter->moves_ended = TRUE;
  const char *comma = rest + strspn(rest, " \t");
  if (rest > line && *comma == ',') {
    const char *league = comma + 1 + strspn(comma + 1, " \t");
    if (league[strspn(league, "-0123456789, ")])
      five_add_property(rewriter->root, "RU", league);
  } else if (*rest && *rest != ',' && rewriter->names < G_N_ELEMENTS(ids)) {
    five_add_property(rewriter->root, ids[rewriter->names++ ^ rewriter->starter], line);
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
  if (g_strv_length(lines) > MOST_LINES && *lines[MOST_LINES])
    return fail(error, SARRUS_ERROR_LIMIT, _("The limit of lines in a Piskvork file is %d."),
                MOST_LINES);
  g_autoptr(GRegex) move =
      compile("\"?(\\d{1,6})\\h*,\\h*(\\d{1,6})(?:\\h*+,[-,\\d\\h]*+)?\"?\\h*+$");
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

const RecordForm psq_form = {N_("Piskvork’s .psq"), "psq", recognises, read_psq};
