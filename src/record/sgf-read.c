#include "record/sgf-read.h"

#include <string.h>

#include "base/audience.h"
#include "base/error.h"
#include "base/file-load.h"
#include "base/i18n.h"
#include "base/text.h"
#include "record/correction.h"
#include "record/formats.h"
#include "record/sgf-label.h"
#include "record/sgf-root.h"
#include "record/sgf-tree.h"
#include "record/sgf-value.h"

/* Each move on the unbounded board keeps a position of some kilobytes, and each game a few. */
enum { MOST_UNBOUNDED_MOVES = 200000, POSITIONS_PER_GAME = 3 };
/* The tables of one spec take kilobytes too. */
enum { MOST_SPECS = 10000 };
/* A node may take one byte of the file, and hundreds in memory. */
enum { MOST_NODES = 5000000, MOST_GAMES = 1000000, NODE_BYTES = 256 };

typedef struct {
  Collection *collection;
  const ReadOptions *options;
  SgfScanner scanner;
  GHashTable *games; /* by spec, so that the records of a collection share them */
  GHashTable *noted; /* what has been said of their labels */
  GError *refusal;   /* of the first game that cannot be played */
  guint unbounded_moves;
} Reader;

static gboolean check_specs(guint count, GError **error) {
  return count <= MOST_SPECS ||
         fail(error, SARRUS_ERROR_LIMIT,
              _("The limit of different sets of rules in one file is %d."), MOST_SPECS);
}

static gboolean is_unbounded(const Game *game) {
  return sgf_dialect_of(game->rules) && game->rules->formats->is_unbounded(game);
}

static gboolean check_unbounded(guint moves, GError **error) {
  return moves <= MOST_UNBOUNDED_MOVES ||
         fail(error, SARRUS_ERROR_LIMIT,
              _("The limit of moves on the unbounded board in one file is %d."),
              MOST_UNBOUNDED_MOVES);
}

/* That of XG, or else what a family makes of the game. */
static char *find_spec(const Reader *reader, const GArray *root, SgfFinding *finding,
                       GError **error) {
  if (sgf_find_property(root, "XG"))
    return g_strdup(sgf_find_value(root, "XG"));
  const Rules *family = NULL;
  char *spec = NULL;
  for (guint i = 0; !spec && !*error && (family = reader->options->games->family(i)); i++)
    if (sgf_dialect_of(family))
      spec = family->formats->guess_spec(root, reader->scanner, finding, error);
  if (!spec && !*error)
    sgf_refuse_game(sgf_game_number(root), error);
  finding->is_guess = finding->notes->len > 0;
  return spec;
}

static const Game *find_game(Reader *reader, const GArray *root, SgfFinding *finding,
                             GError **error) {
  g_autofree char *found = find_spec(reader, root, finding, error);
  g_autofree char *spec = found ? correction_of_spec(finding->correction, found) : NULL;
  Game *game = spec ? g_hash_table_lookup(reader->games, spec) : NULL;
  if (!spec || game)
    return game;
  if (check_specs(g_hash_table_size(reader->games) + 1, error) &&
      (game = reader->options->games->make_game(spec, error)))
    g_hash_table_insert(reader->games, g_steal_pointer(&spec), game);
  return game;
}

static void copy_node(GString *sgf, const GArray *properties, gboolean is_root) {
  g_string_append(sgf, is_root ? ";CA[UTF-8]" : ";");
  for (guint i = 0; i < properties->len; i++) {
    const SgfProperty *property = sgf_property(properties, i);
    if (property->has_bare_bracket) {
      g_string_append(sgf, property->id);
      for (char **value = property->values; *value; value++)
        sgf_value_write(sgf, property->id, *value);
    } else if (!g_str_equal(property->id, "CA")) {
      g_string_append_len(sgf, property->start, property->end - property->start);
    }
  }
}

/* The sound part of a game as it is written, but for its encoding and its slips. */
static char *copy_game(SgfScanner *scanner) {
  GString *sgf = g_string_new("(");
  g_autoptr(GArray) properties = sgf_properties_new();
  for (SgfToken token; (token = sgf_scanner_next(scanner, properties)) != SGF_END;) {
    if (token == SGF_NODE)
      copy_node(sgf, properties, sgf->len == 1);
    else
      g_string_append(sgf, token == SGF_OPEN ? "\n(" : ")");
    g_array_set_size(properties, 0);
  }
  for (guint i = 0; i < scanner->depth; i++)
    g_string_append_c(sgf, ')');
  return g_string_free(sgf, FALSE);
}

static void keep_foreign(Reader *reader, const GError *cause) {
  Collection *collection = reader->collection;
  guint row = reader->scanner.row;
  ForeignGame foreign = {collection->records->len, copy_game(&reader->scanner)};
  g_array_append_val(collection->foreign, foreign);
  collection_warn(collection, row, _("A game is not shown, but stays in the file. %s"),
                  cause->message);
  if (!reader->refusal)
    reader->refusal =
        g_error_new(cause->domain, cause->code, _("Line %u: %s"), row, cause->message);
}

static gboolean make_room(Reader *reader, const Game *game, GError **error) {
  if (!is_unbounded(game))
    return TRUE;
  guint total = reader->unbounded_moves + POSITIONS_PER_GAME;
  g_autoptr(GArray) node = sgf_properties_new();
  for (SgfScanner ahead = reader->scanner; sgf_scanner_next(&ahead, node) != SGF_END;
       g_array_set_size(node, 0))
    for (guint i = 0; i < node->len; i++)
      if (sgf_is_move(sgf_property(node, i)) || sgf_is_set_up(sgf_property(node, i)))
        total += g_strv_length(sgf_property(node, i)->values);
  if (!check_unbounded(total, error))
    return FALSE;
  reader->unbounded_moves = total;
  return TRUE;
}

/* The games of one file tend to be written alike, so each note is given once. */
static void add_notes(Reader *reader, const GPtrArray *notes) {
  for (guint i = 0; i < notes->len; i++)
    if (g_hash_table_add(reader->noted, g_strdup(notes->pdata[i])))
      collection_warn(reader->collection, reader->scanner.row, "%s", (char *)notes->pdata[i]);
}

/* A game that is not asked for is still read, for its warnings and to find its end. */
static void keep_record(Reader *reader, Record *record) {
  Collection *collection = reader->collection;
  guint asked = reader->options->only_game;
  if (!asked || asked == collection->records->len + collection->n_left_out + 1) {
    g_ptr_array_add(collection->records, record);
  } else {
    collection->n_left_out++;
    record_free(record);
  }
}

static void read_game(Reader *reader) {
  sgf_scanner_enter(&reader->scanner);
  SgfScanner rest = reader->scanner;
  g_autoptr(GArray) root = sgf_root_scan(&rest);
  g_autoptr(GError) cause = NULL;
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  SgfFinding finding = {reader->options->correction, notes};
  const Game *game = find_game(reader, root, &finding, &cause);
  const Formats *formats =
      game && make_room(reader, game, &cause) ? sgf_dialect_of(game->rules) : NULL;
  g_autofree SgfSpelling *spelling =
      formats ? formats->read_root(root, game, &finding, &cause) : NULL;
  if (spelling) { /* only now is it known what the values of the root mean */
    rest = reader->scanner;
    rest.spelling = spelling;
    g_array_unref(root);
    root = sgf_root_scan(&rest);
  }
  g_autoptr(Line) start = cause ? NULL : sgf_root_take_start(root, game, rest, &cause);
  if (start) {
    add_notes(reader, notes);
    reader->collection->is_guessed |= finding.is_guess;
    reader->scanner = rest;
    keep_record(reader, sgf_tree_read(&reader->scanner, start, root, reader->collection));
  } else if (rest.fault && !sgf_find_property(root, "XG")) {
    reader->scanner = rest; /* the damage came before the name of the game */
  } else {
    keep_foreign(reader, cause);
  }
}

/* Prose may stand around the games, but a property there has strayed from one. */
static void skip_prose(Reader *reader, const char *end) {
  const char *start = reader->scanner.at, *word = start + strspn(start, " \t\n");
  reader->collection->has_prose |= *word && word != end;
  for (const char *at = start; *at && at != end; at++)
    if (*at == '[' && at > start && g_ascii_isupper(at[-1]) &&
        (at - start < 3 || !g_ascii_isalpha(at[-2]) || !g_ascii_isalpha(at[-3]))) {
      sgf_scanner_skip_to(&reader->scanner, at);
      reader->collection->damaged = TRUE;
      collection_warn(reader->collection, reader->scanner.row,
                      _("A part of the record lies outside the brackets of any game, and was not "
                        "read."));
      break;
    }
  if (end)
    sgf_scanner_skip_to(&reader->scanner, end);
}

static char *describe_fault(const SgfScanner *scanner) {
  g_autofree char *shown = error_excerpt(scanner->fault);
  if (!*shown)
    return g_strdup(_("The file ends in the middle of a game."));
  return g_strdup_printf(_("The file is damaged or cut short at “%s”, and was read only that far."),
                         g_strchomp(shown));
}

/* Counts without parsing, so that a refusal is quick. A second value counts as a node, since that
 * of a move becomes one. */
static gboolean check_size(const char *text, gsize size, const ReadOptions *options,
                           GError **error) {
  guint nodes = 0, games = 0, depth = 0, before_game = 0, most_in_game = 0;
  char last = '\0';
  for (const char *at = text; at < text + size; at++) {
    if (last == '[' && *at != ']') {
      at += *at == '\\' && at + 1 < text + size;
    } else if (!g_ascii_isspace(*at)) {
      nodes += *at == ';' || (*at == '[' && last == ']');
      games += *at == '(' && depth++ == 0;
      depth -= *at == ')' && depth;
      before_game = depth ? before_game : nodes;
      most_in_game = MAX(most_in_game, nodes - before_game);
      last = *at;
    }
  }
  if (games > MOST_GAMES)
    return fail(error, SARRUS_ERROR_LIMIT, _("The limit of games in one file is %d."), MOST_GAMES);
  if (nodes > MOST_NODES)
    return fail(error, SARRUS_ERROR_LIMIT, _("The limit of moves in one file is %d."), MOST_NODES);
  /* The bytes and their text; and the kept game beside the one that is being read. */
  gsize need = 2 * size + (gsize)NODE_BYTES * (options->only_game ? MIN(2 * most_in_game, nodes)
                                                                  : nodes + 2 * games);
  return !options->memory || need <= options->memory ||
         fail(
             error, SARRUS_ERROR_LIMIT,
             audience_is_window()
                 ? _("Reading this file takes %u MiB of memory, and %u MiB are left.")
                 : _("Reading this file takes %u MiB of memory, and %u MiB are left. --memory allows "
                     "more."),
             (guint)(need >> 20) + 1, (guint)(options->memory >> 20));
}

/* What reading counts game by game. */
static gboolean check_records(const GPtrArray *records, GError **error) {
  g_autoptr(GHashTable) specs = g_hash_table_new(g_str_hash, g_str_equal);
  guint unbounded_moves = 0;
  for (guint i = 0; i < records->len; i++) {
    const Record *record = records->pdata[i];
    g_hash_table_add(specs, record->game->name);
    if (!is_unbounded(record->game))
      continue;
    unbounded_moves += POSITIONS_PER_GAME + record->start->setup->len;
    for (const Node *node = record->root; (node = node_next_in(node, record->root));)
      unbounded_moves++;
  }
  return check_specs(g_hash_table_size(specs), error) && check_unbounded(unbounded_moves, error);
}

gboolean sgf_check_saved(const Collection *collection, GBytes *sgf, GError **error) {
  g_autoptr(GError) cause = NULL;
  gsize size = 0;
  const char *text = g_bytes_get_data(sgf, &size);
  if (size > (gsize)FILE_MOST_MIB << 20)
    fail(&cause, SARRUS_ERROR_LIMIT, _("A record may take up to %d MiB."), FILE_MOST_MIB);
  else if (check_size(text, size, &(ReadOptions){0}, &cause) &&
           check_records(collection->records, &cause))
    return TRUE;
  return fail(error, SARRUS_ERROR_LIMIT,
              _("Nothing is saved, since Sarrus could not open so large a file again. %s"),
              cause->message);
}

gboolean sgf_read(Collection *collection, const char *text, const ReadOptions *options,
                  GError **error) {
  if (!check_size(text, strlen(text), options, error))
    return FALSE;
  g_autoptr(GHashTable) games =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)game_unref);
  g_autoptr(GHashTable) noted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  SgfSlips slips = {collection};
  Reader reader = {collection, options, {.at = text, .row = 1, .slips = &slips}, games, noted};
  while (!reader.scanner.fault) {
    const char *start = sgf_find_game(reader.scanner.at);
    skip_prose(&reader, start);
    if (!start)
      break;
    read_game(&reader);
  }
  g_autoptr(GError) refusal = reader.refusal;
  g_autofree char *fault = reader.scanner.fault ? describe_fault(&reader.scanner) : NULL;
  g_autofree char *placed =
      fault ? g_strdup_printf(_("Line %u: %s"), reader.scanner.row, fault) : NULL;
  if (collection->records->len + collection->n_left_out == 0)
    return collection->zero_row && !refusal
               ? text_refuse_zero(collection->zero_row, error)
               : fail(error, SARRUS_ERROR_FILE, "%s", refusal ? refusal->message : placed);
  if (placed) {
    /* First, and whatever the number of other warnings. */
    collection->damaged = TRUE;
    g_ptr_array_insert(collection->warnings, 0, g_steal_pointer(&placed));
  }
  return TRUE;
}
