#include "record/list-read.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/move-list.h"
#include "record/correction.h"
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

static const char *skip_comments(const char *at) {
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

char *list_heading_spec(const char *text) {
  g_autoptr(GMatchInfo) match = match_heading(skip_comments(text));
  char *spec = match ? g_match_info_fetch(match, 1) : NULL;
  if (spec)
    trim_spec(spec);
  return spec;
}

Game *list_take_game(char *text, const ReadOptions *options, GError **error) {
  g_autofree char *spec = list_heading_spec(text);
  if (!spec && options->game)
    return game_ref(options->game);
  if (!spec) {
    fail(error, SARRUS_ERROR_SPEC,
         _("The text does not name its game. Begin it with a line such as “game: tictactoe”."));
    return NULL;
  }
  char *first = text + (skip_comments(text) - text);
  g_autoptr(GMatchInfo) match = match_heading(first);
  int end = 0;
  g_match_info_fetch_pos(match, 0, NULL, &end);
  for (int i = 0; i < end; i++)
    first[i] = first[i] == '\n' ? '\n' : ' ';
  g_autofree char *corrected = correction_of_spec(options->correction, spec);
  return options->make_game(corrected, error);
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
  return spec || (options->game && move_list_is_likely(options->game, text));
}

static gboolean read_list(Collection *collection, const char *text, const ReadOptions *options,
                          GError **error) {
  g_autofree char *moves = g_strdup(text);
  g_autoptr(Game) game = list_take_game(moves, options, error);
  if (!game)
    return FALSE;
  g_autoptr(Line) line = line_new(game);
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
