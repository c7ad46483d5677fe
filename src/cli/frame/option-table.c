#include "cli/frame/option-table.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

void typed_options_clear(TypedOptions *typed) {
  g_free(typed->position);
  g_free(typed->moves);
  g_strfreev(typed->set);
  g_free(typed->ply);
  g_free(typed->game);
  g_free(typed->game_spec);
  g_free(typed->encoding);
  g_free(typed->time);
  g_free(typed->threads);
  g_free(typed->memory);
}

GOptionEntry *option_table_new(const Command *command, TypedOptions *typed) {
  const struct {
    SharedOptions group;
    GOptionEntry entry;
  } shared[] = {
      {TAKES_SOURCE,
       {"moves", 0, 0, G_OPTION_ARG_FILENAME, &typed->moves, N_("Play these moves first"),
        N_("MOVES")}},
      {TAKES_SOURCE,
       {"position", 0, 0, G_OPTION_ARG_FILENAME, &typed->position,
        N_("Start from a position: “a1 b2 / c3 / second”, or heaps, “3 4 5”"), N_("TEXT")}},
      {TAKES_SOURCE | TAKES_FILE | TAKES_GAME,
       {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->set,
        N_("Give other values to names of the rules: “a=7,b=10”"), N_("VALUES")}},
      {TAKES_SOURCE,
       {"ply", 0, 0, G_OPTION_ARG_FILENAME, &typed->ply, N_("Stop after the first N moves"), "N"}},
      {TAKES_SOURCE | TAKES_FILE,
       {"game", 0, 0, G_OPTION_ARG_FILENAME, &typed->game,
        N_("Take the Nth game of the file (default: 1)"), "N"}},
      {TAKES_SOURCE | TAKES_FILE,
       {"game-spec", 0, 0, G_OPTION_ARG_FILENAME, &typed->game_spec,
        N_("The game of a list that does not name it, or the right rule for a record"),
        N_("SPEC")}},
      {TAKES_SOURCE | TAKES_FILE | TAKES_GAME,
       {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &typed->encoding,
        N_("Read the file in this encoding, such as Windows-1251"), N_("NAME")}},
      {TAKES_SOLVER,
       {"time", 0, 0, G_OPTION_ARG_FILENAME, &typed->time,
        N_("Stop after this long and give what is proved (default: 60)"), N_("SECONDS")}},
      {TAKES_SOLVER,
       {"threads", 0, 0, G_OPTION_ARG_FILENAME, &typed->threads,
        N_("Use this many threads (default: every core)"), "N"}},
      {TAKES_SOLVER,
       {"memory", 0, 0, G_OPTION_ARG_FILENAME, &typed->memory,
        N_("Keep the whole program within this many mebibytes"), N_("MIB")}},
      {TAKES_JSON, {"json", 0, 0, G_OPTION_ARG_NONE, &typed->json, N_("Print one JSON object")}},
  };
  GArray *table = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
  const GOptionEntry *own = command->list_options ? command->list_options() : command->options;
  for (; own && own->long_name; own++)
    g_array_append_vals(table, own, 1);
  for (gsize i = 0; i < G_N_ELEMENTS(shared); i++)
    if (command->shared & shared[i].group)
      g_array_append_vals(table, &shared[i].entry, 1);
  return (GOptionEntry *)g_array_free(table, FALSE);
}

static const GOptionEntry *find_option(const GOptionEntry *table, const char *argument) {
  g_autofree char *name = g_strndup(argument, strcspn(argument, "="));
  for (; table->long_name; table++)
    if (argument[1] == '-' ? g_str_equal(name + 2, table->long_name)
                           : argument[1] == table->short_name && !argument[2])
      return table;
  return NULL;
}

static gboolean refuse_option(const GOptionEntry *table, char **arguments, int index,
                              GError **error) {
  g_autofree char *shown = error_excerpt(arguments[index]);
  g_autoptr(GString) names = g_string_new(NULL);
  for (; table->long_name; table++)
    g_string_append_printf(names, "--%s, ", table->long_name);
  g_string_append(names, "--help");
  return fail(error, SARRUS_ERROR_USAGE,
              _("Argument %d, “%s”, is not an option of “%s”. Its options are: %s."), index + 1,
              shown, arguments[0], names->str);
}

gboolean option_table_check(const GOptionEntry *table, char **arguments, GError **error) {
  for (int i = 1; arguments[i] && !g_str_equal(arguments[i], "--"); i++) {
    if (arguments[i][0] != '-' || !arguments[i][1])
      continue;
    const GOptionEntry *option = find_option(table, arguments[i]);
    if (!option)
      return refuse_option(table, arguments, i, error);
    gboolean takes_value = option->arg != G_OPTION_ARG_NONE;
    gboolean holds_value = strchr(arguments[i], '=') != NULL;
    if (holds_value && !takes_value)
      return fail(error, SARRUS_ERROR_USAGE, _("Argument %d, “--%s”, takes no value."), i + 1,
                  option->long_name);
    if (takes_value && !holds_value && !arguments[++i])
      return fail(error, SARRUS_ERROR_USAGE, _("Argument %d, “--%s”, needs a value: --%s %s."), i,
                  option->long_name, option->long_name, _(option->arg_description));
  }
  return TRUE;
}
