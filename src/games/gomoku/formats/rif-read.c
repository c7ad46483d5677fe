/* The XML database of renju.net. Its games refer to rules, players and tournaments by id, and are
 * played on 15×15. The fifth moves that were offered and not chosen are not read. */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/forms.h"
#include "record/sgf-read.h"

#define SPACE " \t\n"

enum { MOST_ELEMENTS = 1000000, NAME_MOST_BYTES = 200, HEAD_BYTES = 4000 };
enum { BLACK, WHITE, RULE, TOURNAMENT, ROUND, RESULT, FIELDS };

typedef struct {
  char *fields[FIELDS];
  GString *moves, *info;
  guint row;
} Entry;

typedef struct {
  GHashTable *names; /* by element and id, as in "player 7" */
  GArray *games;     /* Entry */
  gboolean in_game;
  guint elements;
} Database;

static gboolean recognises(const char *text, const ReadOptions *options) {
  g_autofree char *head = g_strndup(text, HEAD_BYTES);
  return head[strspn(head, " \t\n")] == '<' && strstr(head, "<database") && strstr(text, "<games");
}

static void entry_clear(gpointer data) {
  Entry *entry = data;
  for (int i = 0; i < FIELDS; i++)
    g_free(entry->fields[i]);
  g_string_free(entry->moves, TRUE);
  g_string_free(entry->info, TRUE);
}

static const char *attribute(const char **names, const char **values, const char *name) {
  for (; *names; names++, values++)
    if (g_str_equal(*names, name))
      return *values;
  return "";
}

static guint row_of(GMarkupParseContext *context) {
  int row = 0, column = 0;
  g_markup_parse_context_get_position(context, &row, &column);
  /* GMarkup counts a line's end as the first letter of the next line. */
  return (guint)(row - (column == 1 && row > 1));
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
  static const char *const named[] = {"rule", "player", "tournament", NULL};
  static const char *const fields[FIELDS] = {"black",      "white", "rule",
                                             "tournament", "round", "bresult"};
  Database *database = data;
  if (++database->elements > MOST_ELEMENTS) {
    fail(error, SARRUS_ERROR_LIMIT, _("The limit of elements in a renju.net file is %d."),
         MOST_ELEMENTS);
  } else if (g_strv_contains(named, element)) {
    g_hash_table_insert(database->names,
                        g_strjoin(" ", element, attribute(names, values, "id"), NULL),
                        g_strstrip(g_strjoin(" ", attribute(names, values, "name"),
                                             attribute(names, values, "surname"), NULL)));
  } else if (g_str_equal(element, "game")) {
    Entry entry = {.moves = g_string_new(NULL), .info = g_string_new(NULL), .row = row_of(context)};
    for (int i = 0; i < FIELDS; i++)
      entry.fields[i] = g_strdup(attribute(names, values, fields[i]));
    g_array_append_val(database->games, entry);
    database->in_game = TRUE;
  }
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data,
                   GError **error) {
  if (g_str_equal(element, "game"))
    ((Database *)data)->in_game = FALSE;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
  const Database *database = data;
  if (!database->in_game)
    return;
  const Entry *entry = &g_array_index(database->games, Entry, database->games->len - 1);
  const char *element = g_markup_parse_context_get_element(context);
  if (g_str_equal(element, "move"))
    g_string_append_c(g_string_append_len(entry->moves, text, (gssize)length), ' ');
  else if (g_str_equal(element, "info"))
    g_string_append_len(entry->info, text, (gssize)length);
}

/* Cut short, since every game repeats it. */
static char *name_of(const Database *database, const char *element, const char *id) {
  g_autofree char *key = g_strjoin(" ", element, id, NULL);
  const char *name = g_hash_table_lookup(database->names, key);
  g_autofree char *head = g_strndup(name ? name : "", NAME_MOST_BYTES);
  return g_utf8_make_valid(head, -1);
}

/* Returns whether the rule is left open. */
static gboolean add_rule(GString *sgf, const char *name) {
  g_autofree char *lower = g_ascii_strdown(name, -1);
  const char *rule = !strstr(lower, "gomoku")                              ? "Renju"
                     : strstr(lower, "free")                               ? "Freestyle"
                     : strstr(lower, "standard") || strstr(lower, "exact") ? "Standard"
                                                                           : NULL;
  five_add_property(sgf, "RU", rule);
  five_add_property(sgf, "GC", name);
  return !rule;
}

static const char *result_of(const char *score) {
  return g_str_equal(score, "1")     ? "B+"
         : g_str_equal(score, "0")   ? "W+"
         : g_str_equal(score, "0.5") ? "0"
                                     : NULL;
}

static gboolean add_game(GString *sgf, const Database *database, const Entry *entry) {
  g_autofree char *black = name_of(database, "player", entry->fields[BLACK]);
  g_autofree char *white = name_of(database, "player", entry->fields[WHITE]);
  g_autofree char *event = name_of(database, "tournament", entry->fields[TOURNAMENT]);
  g_autofree char *rule = name_of(database, "rule", entry->fields[RULE]);
  g_string_append(sgf, "(;GM[4]SZ[15]");
  gboolean is_open = add_rule(sgf, rule);
  five_add_property(sgf, PROPERTY_FIRST_PLAYER, black);
  five_add_property(sgf, PROPERTY_SECOND_PLAYER, white);
  five_add_property(sgf, "EV", event);
  five_add_property(sgf, "RO", entry->fields[ROUND]);
  five_add_property(sgf, "RE", result_of(entry->fields[RESULT]));
  five_add_property(sgf, PROPERTY_COMMENT, g_strstrip(entry->info->str));
  guint count = 0;
  for (const char *at = entry->moves->str; *(at += strspn(at, SPACE)); at += strcspn(at, SPACE)) {
    g_autofree char *cell = g_strndup(at, strcspn(at, SPACE));
    five_add_move(sgf, count++, cell);
  }
  g_string_append_c(sgf, ')');
  return is_open;
}

static GString *rewrite(const Database *database, const ReadOptions *options, Collection *notes) {
  GString *sgf = g_string_new(NULL);
  gboolean is_open = FALSE;
  for (guint i = 0, row = 1; i < database->games->len; i++) {
    const Entry *entry = &g_array_index(database->games, Entry, i);
    for (; row < entry->row; row++)
      g_string_append_c(sgf, '\n');
    gsize start = sgf->len;
    is_open |= add_game(sgf, database, entry);
    for (const char *at = sgf->str + start; *at; at++)
      row += *at == '\n';
  }
  if (is_open)
    five_warn_of_rule(notes, options);
  return sgf;
}

static gboolean read_rif(Collection *collection, const char *text, const ReadOptions *options,
                         GError **error) {
  static const GMarkupParser parser = {on_start, on_end, on_text};
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(games, entry_clear);
  Database database = {names, games};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &database, NULL);
  g_autoptr(GError) cause = NULL;
  if (g_markup_parse_context_parse(context, text, -1, &cause))
    g_markup_parse_context_end_parse(context, &cause);
  if (g_error_matches(cause, SARRUS_ERROR, SARRUS_ERROR_LIMIT))
    return fail(error, SARRUS_ERROR_LIMIT, "%s", cause->message);
  if (cause) {
    const char *damage = _("The XML is damaged or cut short here, and was read only that far.");
    if (database.in_game)
      g_array_set_size(games, games->len - 1);
    if (games->len == 0)
      return fail(error, SARRUS_ERROR_FILE, _("Line %u: %s"), row_of(context), damage);
    collection->damaged = TRUE;
    collection_warn(collection, row_of(context), "%s", damage);
  }
  if (games->len == 0)
    return fail(error, SARRUS_ERROR_FILE, _("This database holds no games."));
  g_autoptr(GString) sgf = rewrite(&database, options, collection);
  return sgf_read(collection, sgf->str, options, error);
}

const RecordForm rif_form = {N_("renju.net’s .rif"), "rif", recognises, read_rif};
