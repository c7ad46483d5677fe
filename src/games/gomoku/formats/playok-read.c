/* PlayOK's text: for each game, tags as in chess's PGN with [GameType "61,SIZE"], then numbered
 * moves and a result. The choices of the opening, "white" and "black", and the skipped turn "--"
 * are not moves, so the stones alternate. It has the limits of SGF. */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/forms.h"
#include "record/sgf-read.h"

#define SPACE " \t\n"

typedef struct {
  GString *sgf;
  guint row, moves;
  gboolean is_open, has_type, has_ended_tags;
} Rewriter;

static gboolean recognises(const char *text, const ReadOptions *options) {
  return text[strspn(text, SPACE)] == '[' &&
         g_regex_match_simple("\\[GameType\\h++\"61[,\"]", text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean check_type(const Rewriter *rewriter, GError **error) {
  return rewriter->has_type ||
         fail(error, SARRUS_ERROR_FILE, _("Line %u: %s"), rewriter->row,
              _("This game is not five in a row, which PlayOK marks with GameType 61."));
}

static void add_type(Rewriter *rewriter, const char *value) {
  g_auto(GStrv) parts = g_strsplit(value, ",", 3);
  rewriter->has_type = parts[0] && g_str_equal(parts[0], "61");
  if (rewriter->has_type)
    five_add_property(rewriter->sgf, "SZ", parts[1]);
}

static void add_tag(Rewriter *rewriter, char *tag) {
  /* The result names a seat, which the opening may have swapped, so it is only quoted. */
  static const char *const ids[][2] = {{"Black", PROPERTY_FIRST_PLAYER},
                                       {"White", PROPERTY_SECOND_PLAYER},
                                       {"Event", "EV"},
                                       {"Site", "PC"},
                                       {"Date", "DT"},
                                       {"Round", "RO"},
                                       {"BlackElo", "BR"},
                                       {"WhiteElo", "WR"},
                                       {"Result", "GC"}};
  if (!rewriter->is_open || rewriter->has_ended_tags) {
    g_string_append(rewriter->sgf, rewriter->is_open ? ")(;GM[4]" : "(;GM[4]");
    *rewriter = (Rewriter){rewriter->sgf, rewriter->row, .is_open = TRUE};
  }
  char *value = strchr(tag, '"'), *end = strrchr(tag, '"');
  if (value == end)
    return;
  *value++ = *end = '\0';
  g_strstrip(tag);
  if (g_ascii_strcasecmp(tag, "GameType") == 0)
    add_type(rewriter, value);
  if (g_ascii_strcasecmp(tag, "Date") == 0)
    g_strdelimit(value, ".", '-');
  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++)
    if (g_ascii_strcasecmp(tag, ids[i][0]) == 0 && value[strspn(value, "?-")])
      five_add_property(rewriter->sgf, ids[i][1], value);
}

static void add_word(Rewriter *rewriter, const char *word) {
  static const char *const others[] = {"",    "white",   "black", "--", "1-0",
                                       "0-1", "1/2-1/2", "*",     NULL};
  g_autofree char *lower = g_ascii_strdown(word, -1);
  const char *dot = lower + strspn(lower, "0123456789");
  const char *move = *dot == '.' ? dot + strspn(dot, ".") : lower;
  if (!g_strv_contains(others, move))
    five_add_move(rewriter->sgf, rewriter->moves++, move);
}

/* A tag ends at the first bracket outside its quotes, and at the latest with its line. */
static gsize measure_tag(const char *tag) {
  gsize length = 0;
  for (gboolean is_quoted = FALSE; tag[length] && tag[length] != '\n'; length++) {
    is_quoted ^= tag[length] == '"';
    if (tag[length] == ']' && !is_quoted)
      return length + 1;
  }
  return length;
}

static gboolean read_playok(Collection *collection, const char *text, const ReadOptions *options,
                            GError **error) {
  g_autoptr(GString) sgf = g_string_new(NULL);
  Rewriter rewriter = {sgf, .row = 1};
  for (gsize length; *text; text += length) {
    length = *text == '[' ? measure_tag(text) : strcspn(text, SPACE);
    g_autofree char *word = g_strndup(text, length);
    if (length == 0) {
      length = 1;
      rewriter.row += *text == '\n';
      g_string_append_c(sgf, *text);
    } else if (*word == '[') {
      add_tag(&rewriter, word + 1);
    } else if (check_type(&rewriter, error)) {
      rewriter.has_ended_tags = TRUE;
      add_word(&rewriter, word);
    } else {
      return FALSE;
    }
  }
  five_warn_of_rule(collection, options);
  return check_type(&rewriter, error) &&
         sgf_read(collection, g_string_append_c(sgf, ')')->str, options, error);
}

const RecordForm playok_form = {N_("PlayOK’s text"), "pgn", recognises, read_playok};
