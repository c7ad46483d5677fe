#include "cli/source/source.h"

#include <gio/gunixinputstream.h>
#include <string.h>
#include <unistd.h>

#include "analysis/wording.h"
#include "base/error.h"
#include "base/file-load.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/output.h"
#include "cli/source/given-values.h"
#include "game/move-list.h"
#include "game/position-text.h"
#include "record/correction.h"
#include "record/record-file.h"

static gboolean check_ply(const Request *request, guint length, GError **error) {
  return request->ply == PLY_LAST || (guint)request->ply <= length ||
         fail(error, SARRUS_ERROR_USAGE,
              _("“--ply %u” is past the last move. Allowed here: a whole number from 0 to %u."),
              (guint)request->ply, length);
}

static gboolean choose_game(Source *source, const Request *request, GError **error) {
  const GPtrArray *records = source->collection->records;
  guint number = (guint)MAX(request->game, 1), left_out = source->collection->n_left_out;
  if (number > records->len + left_out)
    return fail(error, SARRUS_ERROR_USAGE,
                _("“--game %u” is past the last game. Allowed here: a whole number from 1 to %u."),
                number, records->len + left_out);
  source->record = records->pdata[left_out ? 0 : number - 1];
  source->node = node_line_end(source->record->root);
  return TRUE;
}

static gboolean begin_game(Source *source, const Game *named, const Request *request,
                           GError **error) {
  g_autoptr(Game) game = game_with_given_values(named, request->set, error);
  if (!game)
    return FALSE;
  g_autoptr(Line) line =
      request->position ? position_text_read(game, request->position, error) : line_new(game);
  if (!line) {
    g_prefix_error(error, "--position: ");
    return FALSE;
  }
  if ((request->moves && !move_list_play(line, request->moves, error)) ||
      !check_ply(request, line->moves->len, error))
    return FALSE;
  g_autoptr(Line) kept =
      line_prefix(line, request->ply == PLY_LAST ? line->moves->len : (guint)request->ply);
  g_clear_pointer(&source->collection, collection_free);
  source->collection = collection_new(record_new_from_line(kept));
  return choose_game(source, request, error);
}

static gboolean open_spec(Source *source, const Game *game, const Request *request,
                          GError **error) {
  const char *reason = _("It is for a file, and this source is a game.");
  output_warn_idle("encoding", request->encoding ? reason : NULL);
  output_warn_idle("game-spec", request->game_spec ? reason : NULL);
  return begin_game(source, game, request, error);
}

static gboolean is_standard_input(const char *operand) {
  return g_str_equal(operand, "-");
}

static GBytes *load(Source *source, const char *operand, const char *name, GError **error) {
  if (is_standard_input(operand)) {
    g_autoptr(GInputStream) stream = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    fstat(STDIN_FILENO, &source->identity);
    return file_load_stream(stream, name, NULL, error);
  }
  /* The default GVfs would start a session bus for what is always a local path. */
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), operand);
  stat(operand, &source->identity);
  return file_load(file, NULL, &source->etag, error);
}

static Collection *parse(GBytes *bytes, const Request *request, const Game *game, const char *name,
                         gboolean is_whole, GError **error) {
  ReadOptions options = {&catalog_games,
                         game,
                         request->encoding,
                         .correction = game,
                         .only_game = is_whole ? 0 : (guint)MAX(request->game, 1),
                         .memory = request->has_memory_limit ? request->limits.memory : 0};
  g_autoptr(GError) cause = NULL;
  Collection *collection = collection_read(bytes, &options, &cause);
  if (g_error_matches(cause, SARRUS_ERROR, SARRUS_ERROR_SPEC) && !game)
    fail(error, SARRUS_ERROR_SPEC, "%s: %s\n%s", name, cause->message,
         _("For a list without a “game:” line, name the game with --game-spec SPEC."));
  else if (cause)
    g_propagate_prefixed_error(error, g_steal_pointer(&cause), "%s: ", name);
  return collection;
}

static void print_warnings(const Collection *collection, const char *name) {
  for (guint i = 0; i < collection->warnings->len; i++)
    g_printerr("sarrus-cli: %s: %s\n", name, (const char *)collection->warnings->pdata[i]);
  if (collection->guessed_encoding)
    g_printerr("sarrus-cli: %s\n", _("Choose an encoding with --encoding NAME."));
}

/* Whether --game-spec says anything of a record that did not come true. */
static gboolean is_passed_over(const Game *asked, const Game *game) {
  if (asked->rules != game->rules || game->rules->is_written)
    return !g_str_equal(asked->name, game->name);
  for (const Option *option = game->rules->options; option && option->key; option++)
    if ((option->is_correctable || spec_states(asked->spec, option->key)) &&
        g_strcmp0(spec_value(asked->spec, option->key), spec_value(game->spec, option->key)) != 0)
      return TRUE;
  return FALSE;
}

static void explain_game_spec(const Source *source, const Game *asked, const char *name) {
  const Game *game = source->record->game;
  if (asked && is_passed_over(asked, game)) {
    g_autofree char *title = wording_game(game);
    g_autofree char *text = g_strdup_printf(
        _("The record is of “%s”. --game-spec changes only a rule of five in a row that it spells "
          "out, as in “gomoku:rule=freestyle”."),
        title);
    g_printerr("sarrus-cli: %s: %s\n", name, text);
  } else if (!asked && source->collection->is_guessed && correction_is_possible(game)) {
    g_printerr("sarrus-cli: %s\n",
               _("If the rule is wrong, correct it with --game-spec, as in “gomoku:rule=exact”."));
  }
}

static gboolean go_to_ply(Source *source, const Request *request, GError **error) {
  if (!check_ply(request, source->node->depth, error))
    return FALSE;
  if (request->ply != PLY_LAST)
    source->node = node_ancestor(source->node, (guint)request->ply);
  gboolean cut = source->node->is_void;
  while (source->node->is_void)
    source->node = source->node->parent;
  if (cut && !request->needs_file)
    g_printerr(_("sarrus-cli: The last legal position of the main line is after move %u.\n"),
               source->node->depth);
  return TRUE;
}

static gboolean play_on(Source *source, const char *moves, GError **error) {
  g_autoptr(Line) line = record_line_to(source->record, source->node);
  if (!move_list_play(line, moves, error))
    return FALSE;
  for (guint i = source->node->depth; i < line->moves->len; i++) {
    Node *known = node_child(source->node, line_move(line, i));
    source->node = known ? known : record_append(source->record, source->node, line_move(line, i));
  }
  return TRUE;
}

/* The record gives way to one of the changed game, with the same moves up to here. */
static gboolean set_values(Source *source, const Request *request, GError **error) {
  const Record *record = source->record;
  g_autoptr(Game) game = game_with_given_values(record->game, request->set, error);
  if (!game)
    return FALSE;
  if (!line_is_from_opening(record->start))
    return fail(error, SARRUS_ERROR_USAGE,
                _("A record has its own start. With “--set”, name a .game file as the source."));
  g_autoptr(Line) played = record_line_to(record, source->node);
  g_autoptr(Line) line = line_new(game);
  g_autofree char *moves = game_move_names(record->game, played->moves, NOTATION_PLAIN);
  g_autoptr(GError) cause = NULL;
  if (!move_list_play(line, moves, &cause))
    return fail(error, SARRUS_ERROR_USAGE, "--set: %s\n%s", cause->message,
                _("The record’s moves do not fit these values. Leave them out with “--ply 0”."));
  g_printerr("sarrus-cli: %s\n",
             _("With “--set”, only the rules and the main line of the record are used."));
  GPtrArray *records = source->collection->records;
  guint index = 0;
  g_ptr_array_find(records, record, &index);
  record_free(source->record);
  records->pdata[index] = source->record = record_new_from_line(line);
  source->is_partial = TRUE;
  source->node = node_line_end(source->record->root);
  return TRUE;
}

/* Such a file names a game as a spec does, and nothing is lost if that begins otherwise. */
static gboolean holds_only_rules(const Source *source) {
  const Record *record = source->record;
  return record->game->rules->is_written && !source->collection->is_sgf &&
         !record->root->first_child && line_is_from_opening(record->start);
}

static gboolean open_file(Source *source, const Request *request, gboolean is_whole,
                          GError **error) {
  g_autofree char *name = is_standard_input(request->operand)
                              ? g_strdup(_("standard input"))
                              : g_filename_display_name(request->operand);
  g_autoptr(GBytes) bytes = load(source, request->operand, name, error);
  g_autoptr(Game) asked =
      bytes && request->game_spec ? catalog_game_new(request->game_spec, error) : NULL;
  if (!bytes || (request->game_spec && !asked))
    return FALSE;
  source->collection = parse(bytes, request, asked, name, is_whole, error);
  if (!source->collection)
    return FALSE;
  print_warnings(source->collection, name);
  if (!choose_game(source, request, error))
    return FALSE;
  explain_game_spec(source, asked, name);
  if (holds_only_rules(source))
    return begin_game(source, source->record->game, request, error);
  if (request->position)
    return fail(error, SARRUS_ERROR_USAGE,
                _("A file has its own start. With “--position”, name a game as the source."));
  return go_to_ply(source, request, error) &&
         (!request->set || set_values(source, request, error)) &&
         (!request->moves || play_on(source, request->moves, error));
}

/* The name of a game has no dot or slash, though its options may. */
static gboolean means_file(const char *operand) {
  return is_standard_input(operand) || strcspn(operand, "./\\") < strcspn(operand, ":") ||
         g_str_has_suffix(operand, ".sgf") || g_file_test(operand, G_FILE_TEST_EXISTS);
}

static Source *open_source(const Request *request, gboolean is_whole, GError **error) {
  g_autoptr(Source) source = g_new0(Source, 1);
  g_autoptr(GError) cause = NULL;
  g_autoptr(Game) game = request->needs_file ? NULL : catalog_game_new(request->operand, &cause);
  if (cause && !means_file(request->operand)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }
  gboolean done =
      game ? open_spec(source, game, request, error) : open_file(source, request, is_whole, error);
  return done ? g_steal_pointer(&source) : NULL;
}

Source *source_open(const Request *request, GError **error) {
  return open_source(request, FALSE, error);
}

Source *source_open_whole(const Request *request, GError **error) {
  return open_source(request, TRUE, error);
}

void source_free(Source *source) {
  g_clear_pointer(&source->collection, collection_free);
  g_free(source->etag);
  g_free(source);
}

Game *source_read_game(const Request *request, GError **error) {
  g_autoptr(Source) source = source_open(request, error);
  return source ? game_ref(source->record->game) : NULL;
}

Line *source_read(const Request *request, GError **error) {
  g_autoptr(Source) source = source_open(request, error);
  return source ? record_line_to(source->record, source->node) : NULL;
}
