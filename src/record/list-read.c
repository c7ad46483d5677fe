#include "record/list-read.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/move-list.h"
#include "game/position-text.h"
#include "record/correction.h"
#include "record/markup.h"

#define HEADING(keys) "[\\s\"]*+(?:" keys ")\\h*[:：]\\h*([^\\n#]*)"
#define GAME_HEADING HEADING("game|игра")
#define POSITION_HEADING HEADING("position|позиция")

/* Blank lines and comments may come first. Spaces may be of any kind. */
static GMatchInfo *match_heading(const char *heading, const char *text) {
  g_autoptr(GRegex) pattern = g_regex_new(heading, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
  GMatchInfo *match = NULL;
  if (!g_regex_match(pattern, text, 0, &match))
    g_clear_pointer(&match, g_match_info_unref);
  return match;
}

static const char *skip_comments(const char *at) {
  for (gboolean in_comment = FALSE; *at; at++) {
    in_comment = *at == '#' || (in_comment && *at != '\n');
    if (!in_comment && !g_ascii_isspace(*at))
      break;
  }
  return at;
}

/* A spreadsheet leaves quotes and commas after a cell; but rules, whose lines are joined by "|",
 * may end in their own. */
static void trim_spec(char *spec) {
  const char *litter = strchr(spec, '|') ? "" : "\",;";
  for (char *end = spec + strlen(spec); end > spec; *end = '\0') {
    end = g_utf8_prev_char(end);
    if (!g_unichar_isspace(g_utf8_get_char(end)) && !strchr(litter, *end))
      return;
  }
}

static char *heading_value(const char *heading, const char *text) {
  g_autoptr(GMatchInfo) match = match_heading(heading, skip_comments(text));
  char *value = match ? g_match_info_fetch(match, 1) : NULL;
  if (value)
    trim_spec(value);
  return value;
}

/* Spaces take the heading's place, so that the moves keep theirs. */
static char *take_heading(const char *heading, char *text) {
  char *value = heading_value(heading, text), *first = text + (skip_comments(text) - text);
  g_autoptr(GMatchInfo) match = match_heading(heading, first);
  int end = 0;
  if (match)
    g_match_info_fetch_pos(match, 0, NULL, &end);
  for (int i = 0; i < end; i++)
    first[i] = first[i] == '\n' ? '\n' : ' ';
  return value;
}

char *list_heading_spec(const char *text) {
  return heading_value(GAME_HEADING, text);
}

Game *list_take_game(char *text, const ReadOptions *options, GError **error) {
  g_autofree char *spec = take_heading(GAME_HEADING, text);
  if (!spec && options->game)
    return game_ref(options->game);
  if (!spec) {
    fail(error, SARRUS_ERROR_SPEC,
         _("The text does not name its game. Begin it with a line such as “game: tictactoe”."));
    return NULL;
  }
  g_autofree char *corrected = correction_of_spec(options->correction, spec);
  return options->games->make_game(corrected, error);
}

static Opinion opinion_of(const char *sign) {
  for (Opinion opinion = OPINION_GOOD; opinion < OPINION_KINDS; opinion++)
    if (g_str_equal(opinion_sign(opinion), sign))
      return opinion;
  return OPINION_NONE;
}

static void add_notes(Record *record, const GArray *notes, ListResult result) {
  static const char *const results[] = {
      [LIST_FIRST_WON] = "B+", [LIST_SECOND_WON] = "W+", [LIST_DRAWN] = "0"};
  /* Opinions are set through a history, which here has nothing else to remember. */
  g_autoptr(Collection) scratch = collection_new(NULL);
  g_autoptr(History) history = history_new(scratch);
  if (results[result])
    node_set_text(record->root, "RE", results[result]);
  for (Node *node = record->root; node; node = node->first_child) {
    const MoveNote *note = &g_array_index(notes, MoveNote, node->depth);
    markup_set_opinion(history, (Spot){record, node}, opinion_of(note->sign));
    if (note->comment)
      node_set_text(node, PROPERTY_COMMENT, g_strchomp(note->comment->str));
  }
}

static gboolean recognises(const char *text, const ReadOptions *options) {
  g_autofree char *spec = list_heading_spec(text);
  g_autofree char *start = heading_value(POSITION_HEADING, text);
  return spec || start || (options->game && move_list_is_likely(options->game, text));
}

static gboolean read_list(Collection *collection, const char *text, const ReadOptions *options,
                          GError **error) {
  g_autofree char *moves = g_strdup(text);
  g_autoptr(Game) game = list_take_game(moves, options, error);
  if (!game)
    return FALSE;
  g_autofree char *start = take_heading(POSITION_HEADING, moves);
  g_autoptr(Line) line = start ? position_text_read(game, start, error) : line_new(game);
  if (!line) {
    g_prefix_error(error, "position: ");
    return FALSE;
  }
  ListResult result = LIST_NO_RESULT;
  g_autoptr(GArray) notes = move_list_play_noted(line, moves, &result, error);
  if (!notes)
    return FALSE;
  Record *record = record_new_from_line(line);
  add_notes(record, notes, result);
  g_ptr_array_add(collection->records, record);
  return TRUE;
}

const RecordForm list_form = {N_("lists of moves"), "txt", recognises, read_list};
