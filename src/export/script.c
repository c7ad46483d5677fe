#include "export/script.h"

#include <string.h>

#include "analysis/sage/handbook-file.h"
#include "base/language.h"
#include "export/values.h"
#include "record/record-file.h"

enum { ARGUMENT_MOST_BYTES = 1 << 17 }; /* Linux starts no program with a longer one */

typedef struct {
  GString *command;
  GString *documents; /* the bodies of its here-documents */
} Script;

static void add_word(Script *script, const char *word) {
  static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./:=,+";
  g_autofree char *quoted =
      *word && !word[strspn(word, plain)] ? g_strdup(word) : g_shell_quote(word);
  g_string_append_printf(script->command, " %s", quoted);
}

static void add_flag(Script *script, const char *flag, const char *value) {
  /* A value with a dash in front must not be taken for a flag. */
  gboolean is_joined = value && *value == '-';
  g_autofree char *word = g_strconcat("--", flag, is_joined ? "=" : NULL, value, NULL);
  add_word(script, word);
  if (value && !is_joined)
    add_word(script, value);
}

static void add_number(Script *script, const char *flag, guint number) {
  g_string_append_printf(script->command, " --%s %u", flag, number);
}

static void add_printout(Script *script, const char *descriptor, GBytes *bytes) {
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autoptr(GString) mark = g_string_new("END");
  for (guint i = 1; strstr(text, mark->str); i++)
    g_string_printf(mark, "END%u", i);
  g_string_append_printf(script->command, " %s<<'%s'", descriptor, mark->str);
  g_string_append_printf(script->documents, "\n%s%s%s", text,
                         g_str_has_suffix(text, "\n") ? "" : "\n", mark->str);
}

/* Those that lead to the node from the one at depth `from`. */
static void add_moves(Script *script, const ScriptSource *source, guint from) {
  g_autoptr(Line) line = record_line_to(source->record, source->node);
  g_autoptr(GArray) moves = g_array_copy(line->moves);
  if (moves->len <= from)
    return;
  g_array_remove_range(moves, 0, from);
  g_autofree char *names = game_move_names(line->game, moves, NOTATION_PLAIN);
  add_flag(script, "moves", names);
}

static gboolean has_properties(const Node *node) {
  return node->properties && node->properties->len > 0;
}

/* Whether the moves that lead to the node are all that the export can depend on. */
static gboolean moves_suffice(const ScriptSource *source, const PrintOptions *options) {
  const Node *root = source->record->root;
  if (!line_is_from_opening(source->record->start) || has_properties(root))
    return FALSE;
  if (options->kind == export_kind(0))
    return !has_properties(source->node) && !source->node->is_void;
  for (const Node *node = root; node; node = node->first_child)
    if (has_properties(node) || node_is_fork(node))
      return FALSE;
  return source->collection->records->len == 1 && !source->node->first_child;
}

static void add_place(Script *script, const ScriptSource *source) {
  guint index = 0;
  g_ptr_array_find(source->collection->records, source->record, &index);
  if (index > 0)
    add_number(script, "game", index + 1);
  const Node *on_main_line = source->node;
  for (const Node *node = source->node; node->parent; node = node->parent)
    if (node->previous || node->is_void)
      on_main_line = node->parent;
  if (on_main_line->first_child)
    add_number(script, "ply", on_main_line->depth);
  add_moves(script, source, on_main_line->depth);
}

static void add_options(Script *script, const PrintOptions *options, const Game *game) {
  PrintOptions defaults = export_default_options(options->kind), spelt_out = *options;
  /* The script may run under another locale. */
  if (options->language == LANGUAGE_OWN)
    spelt_out.language = language_find(language_spoken());
  add_flag(script, "kind", options->kind->name);
  for (guint i = 0; export_option(i); i++) {
    const ExportOption *option = export_option(i);
    g_autofree char *value = export_option_write(option, &spelt_out);
    g_autofree char *usual = export_option_write(option, &defaults);
    g_autofree char *negation = g_strconcat("no-", option->flag, NULL);
    if (!export_option_applies(option, options, game) || g_str_equal(value, usual))
      continue;
    if (option->type == EXPORT_SWITCH)
      add_flag(script, option->fallback ? negation : option->flag, NULL);
    else
      add_flag(script, option->flag, value);
  }
  if (options->format == FORMAT_TABULAR)
    add_flag(script, "tabular", NULL);
}

static gboolean add_strategy(Script *script, const ScriptSource *source, GError **error) {
  const Handbook *handbook = source->handbook;
  Trial usual = {0};
  terms_apply(&handbook->terms, &usual);
  if (source->terms.player != usual.player)
    add_flag(script, "as", term_word(TERM_SIDE, source->terms.player));
  if (source->terms.aim != usual.aim)
    add_flag(script, "goal", term_word(TERM_GOAL, source->terms.aim));
  if (source->terms.choices != usual.choices)
    add_flag(script, "choices", term_word(TERM_CHOICES, source->terms.choices));
  if (handbook->entries->len == 0 && handbook->otherwise && !handbook->title &&
      !handbook->terms.start && usual.player == PLAYER_FIRST && usual.aim == AIM_BY_VALUE &&
      usual.choices == CHOICES_ALL) {
    add_flag(script, "strategy", handbook->otherwise);
    return TRUE;
  }
  g_autoptr(GBytes) bytes = handbook_write(handbook, error);
  if (!bytes)
    return FALSE;
  add_flag(script, "strategy", "/dev/fd/3");
  add_printout(script, "3", bytes);
  return TRUE;
}

static char *write_script(const ScriptSource *source, const PrintOptions *options, GError **error) {
  g_autoptr(GString) command = g_string_new("sarrus-cli export");
  g_autoptr(GString) documents = g_string_new(NULL);
  Script script = {command, documents};
  const Game *game = source->record->game;
  gboolean is_bare =
      !source->path && strlen(game->name) < ARGUMENT_MOST_BYTES && moves_suffice(source, options);
  add_word(&script, is_bare ? game->name : source->path ? source->path : "-");
  if (is_bare)
    add_moves(&script, source, 0);
  else
    add_place(&script, source);
  add_options(&script, options, game);
  if (source->handbook && export_needs_strategy(options) && !add_strategy(&script, source, error))
    return NULL;
  g_autofree char *name = export_file_name(game, options);
  add_word(&script, "-o");
  add_word(&script, name);
  if (!is_bare && !source->path) {
    g_autoptr(GBytes) sgf = collection_to_sgf(source->collection);
    add_printout(&script, "", sgf);
  }
  return g_strconcat(command->str, documents->str, NULL);
}

/* The command tests from the position that it exports, so a test that starts elsewhere gets a
 * record of its own. */
char *export_script(const ScriptSource *source, const PrintOptions *options, GError **error) {
  const Line *start = source->terms.start;
  if (!start || !export_tests_strategy(options) ||
      position_equal(start->end, source->node->position))
    return write_script(source, options, error);
  Record *record = record_new_from_line(start);
  g_autoptr(Collection) collection = collection_new(record);
  ScriptSource moved = {collection, record,           node_line_end(record->root),
                        NULL,       source->handbook, source->terms};
  return write_script(&moved, options, error);
}
