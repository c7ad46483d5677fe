#include "base/i18n.h"
#include "cli/frame/json.h"
#include "cli/frame/text-table.h"
#include "cli/source/source.h"
#include "game/position-text.h"

static guint count_nodes(const Record *record) {
  guint count = 0;
  for (const Node *node = record->root; node; node = node_next_in(node, record->root))
    count++;
  return count;
}

/* An illegal move is given as it was written. */
static char *move_name(const Game *game, const Node *node, Notation notation) {
  static const char *const ids[] = {"B", "W", "AB", "AW"};
  if (!node->is_void)
    return game_move_name(game, node->move, notation);
  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++)
    if (node_values(node, ids[i]))
      return g_strjoinv("+", (char **)node_values(node, ids[i]));
  return g_strdup("");
}

static GStrv main_line(const Record *record, Notation notation) {
  GStrv names = g_new0(char *, node_line_end(record->root)->depth + 1);
  for (const Node *node = record->root->first_child; node; node = node->first_child)
    names[node->depth - 1] = move_name(record->game, node, notation);
  return names;
}

static void put_size(JsonObject *answer, const char *key, int size) {
  if (size)
    json_object_set_int_member(answer, key, size);
  else
    json_object_set_null_member(answer, key);
}

static void print_json(const Collection *collection, const Record *record) {
  g_autoptr(JsonObject) answer = json_object_new();
  json_object_set_int_member(answer, "games", collection->records->len + collection->n_left_out);
  json_put_text(answer, "game", record->game->name);
  put_size(answer, "width", record->game->width);
  put_size(answer, "height", record->game->height);
  JsonArray *moves = json_put_array(answer, "moves");
  g_auto(GStrv) names = main_line(record, NOTATION_PLAIN);
  for (char **name = names; *name; name++)
    json_array_add_string_element(moves, *name);
  json_object_set_int_member(answer, "nodes", count_nodes(record));
  JsonArray *warnings = json_put_array(answer, "warnings");
  for (guint i = 0; i < collection->warnings->len; i++)
    json_array_add_string_element(warnings, collection->warnings->pdata[i]);
  json_print(answer);
}

/* A file's text must not break the table or steer the terminal. */
static void add_text(TextTable *table, const char *label, const char *text) {
  g_autoptr(GString) shown = g_string_new(NULL);
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    g_string_append_unichar(shown,
                            g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
  if (shown->len)
    text_table_add_row(table, label, shown->str);
}

static void add_count(TextTable *table, const char *label, guint count) {
  g_autofree char *text = g_strdup_printf("%u", count);
  text_table_add_row(table, label, text);
}

static void print_text(const Collection *collection, const Record *record) {
  g_autoptr(TextTable) table = text_table_new("<<");
  g_autofree char *title = game_title(record->game);
  g_auto(GStrv) names = main_line(record, NOTATION_UNICODE);
  g_autofree char *moves = g_strjoinv(" ", names);
  add_count(table, _("Games in the file"), collection->records->len + collection->n_left_out);
  add_text(table, _("Game"), title);
  if (!record->game->rules->is_written)
    add_text(table, _("Spec"), record->game->name);
  add_text(table, _("Title"), node_text(record->root, PROPERTY_TITLE));
  add_text(table, _("First player"), node_text(record->root, PROPERTY_FIRST_PLAYER));
  add_text(table, _("Second player"), node_text(record->root, PROPERTY_SECOND_PLAYER));
  g_autofree char *stated = record->start->is_stated ? position_text_write(record->start) : NULL;
  if (stated)
    add_text(table, _("Position"), stated);
  if (record->start->setup->len)
    add_count(table, _("Moves set up"), record->start->setup->len);
  add_count(table, _("Moves in all lines"), count_nodes(record) - 1);
  add_text(table, _("Main line"), moves);
  text_table_print(table);
}

static ExitStatus run(const Request *request, GError **error) {
  g_autoptr(Source) source = source_open(request, error);
  if (!source)
    return STATUS_REFUSED;
  (request->json ? print_json : print_text)(source->collection, source->record);
  return STATUS_ANSWERED;
}

const Command info_command = {
    .name = "info",
    .operand = N_("FILE"),
    .summary = N_("Describe a record."),
    .example = "games.sgf --game 2",
    .shared = TAKES_JSON | TAKES_FILE,
    .run = run,
};
