#include "record/list-read.h"

#include <string.h>

#include "game/error.h"
#include "game/i18n.h"
#include "game/move-list.h"
#include "record/markup.h"

/* Blank lines and comments may come first. Spaces may be of any kind. */
static GMatchInfo *match_heading(const char *text) {
  g_autoptr(GRegex) pattern = g_regex_new("[\\s\"]*+(?:game|игра)\\h*[:：]\\h*([^\\n#]*)",
                                          G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
  GMatchInfo *match = NULL;
  if (!g_regex_match(pattern, text, 0, &match))
    g_clear_pointer(&match, g_match_info_unref);
  return match;
}

static char *skip_comments(char *at) {
  for (gboolean in_comment = FALSE; *at; at++) {
    in_comment = *at == '#' || (in_comment && *at != '\n');
    if (!in_comment && !g_ascii_isspace(*at))
      break;
  }
  return at;
}

static void trim_spec(char *spec) {
  for (char *end = spec + strlen(spec); end > spec; *end = '\0') {
    end = g_utf8_prev_char(end);
    if (!g_unichar_isspace(g_utf8_get_char(end)) && !strchr("\",;", *end))
      return;
  }
}

/* Blanks the heading out, so that the moves keep their line numbers. */
static Game *take_game(char *text, const ReadOptions *options, GError **error) {
  char *first = skip_comments(text);
  g_autoptr(GMatchInfo) match = match_heading(first);
  if (!match && options->game)
    return game_ref(options->game);
  if (!match) {
    fail(error, SARRUS_ERROR_SPEC,
         _("This is neither SGF nor a list of moves that names its game. Begin a list with a line "
           "such as “game: tictactoe”."));
    return NULL;
  }
  g_autofree char *spec = g_match_info_fetch(match, 1);
  int end = 0;
  g_match_info_fetch_pos(match, 0, NULL, &end);
  for (int i = 0; i < end; i++)
    first[i] = first[i] == '\n' ? '\n' : ' ';
  trim_spec(spec);
  return options->make_game(spec, error);
}

static Opinion opinion_of(const char *sign) {
  for (Opinion opinion = OPINION_GOOD; opinion < OPINION_KINDS; opinion++)
    if (g_str_equal(opinion_sign(opinion), sign))
      return opinion;
  return OPINION_NONE;
}

static void add_opinions(Record *record, const GArray *signs) {
  /* Opinions are set through a history, which here has nothing else to remember. */
  g_autoptr(Collection) scratch = collection_new(NULL);
  g_autoptr(History) history = history_new(scratch);
  for (Node *node = record->root->first_child; node; node = node->first_child)
    markup_set_opinion(history, (Spot){record, node},
                       opinion_of(g_array_index(signs, MoveSign, node->depth - 1).text));
}

Record *list_read(const char *text, const ReadOptions *options, GError **error) {
  g_autofree char *moves = g_strdup(text);
  g_autoptr(Game) game = take_game(moves, options, error);
  if (!game)
    return NULL;
  g_autoptr(Line) line = line_new(game);
  g_autoptr(GArray) signs = g_array_new(FALSE, FALSE, sizeof(MoveSign));
  if (!move_list_play_signed(line, moves, signs, error))
    return NULL;
  Record *record = record_new_from_line(line);
  add_opinions(record, signs);
  return record;
}
