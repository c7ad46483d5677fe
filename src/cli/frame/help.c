#include "cli/frame/help.h"

#include "base/i18n.h"
#include "cli/frame/option-table.h"
#include "cli/frame/text-table.h"

static char *synopsis(const Command *command) {
  return g_strjoin(" ", command->name, command->operand ? _(command->operand) : NULL, NULL);
}

static const char *explain_source(void) {
  return _(
      "A SPEC names a game, as NAME or NAME:key=value,key=value; “sarrus-cli games” lists "
      "them.\nA FILE holds SGF, a list of moves or another record; - is standard input.\nA SOURCE is a spec or a file, with any further moves in --moves.");
}

void help_print_overview(const Command *const *commands) {
  g_autoptr(TextTable) table = text_table_new("<<<");
  for (; *commands; commands++) {
    g_autofree char *name = synopsis(*commands);
    text_table_add_row(table, "", name, _((*commands)->summary));
  }
  g_print("%s\n\n%s\n\n%s\n", _("Usage: sarrus-cli COMMAND [OPTION…]"),
          _("Exact analysis of small games."), _("Commands:"));
  text_table_print(table);
  g_print("\n%s\n%s\n", explain_source(),
          _("“sarrus-cli COMMAND --help” gives options and an example, and “sarrus-cli --version” "
            "the version."));
}

static char *option_synopsis(const GOptionEntry *option) {
  GString *text = g_string_new(NULL);
  if (option->short_name)
    g_string_append_printf(text, "-%c, ", option->short_name);
  g_string_append_printf(text, "--%s", option->long_name);
  if (option->arg_description)
    g_string_append_printf(text, " %s", _(option->arg_description));
  return g_string_free(text, FALSE);
}

static void print_options(const Command *command) {
  TypedOptions unused = {0};
  g_autofree GOptionEntry *options = option_table_new(command, &unused);
  g_autoptr(TextTable) table = text_table_new("<<<");
  for (const GOptionEntry *option = options; option->long_name; option++) {
    g_autofree char *name = option_synopsis(option);
    text_table_add_row(table, "", name, _(option->description));
  }
  text_table_add_row(table, "", "-h, --help", _("Show this help"));
  text_table_print(table);
}

void help_print_command(const Command *command) {
  g_autofree char *usage = synopsis(command);
  g_print(_("Usage: sarrus-cli %s [OPTION…]"), usage);
  g_print("\n\n%s\n\n%s\n", _(command->summary), _("Options:"));
  print_options(command);
  if (command->operand)
    g_print("\n%s\n", explain_source());
  g_print("\n%s\n  sarrus-cli %s %s\n", _("Example:"), command->name, command->example);
}
