/* sarrus-cli: the core without a display. */
#include "base/error.h"
#include "base/i18n.h"
#include "cli/frame/dispatch.h"
#include "cli/frame/help.h"
#include "cli/frame/output.h"
#include "config.h"

static const Command *const commands[] = {
    &games_command,   &solve_command, &annotate_command,  &stats_command,
    &article_command, &table_command, &translate_command, &verify_command,
    &repair_command,  &info_command,  &convert_command,   &export_command,
    &certify_command, &check_command, &engine_command,    NULL,
};

static char *list_commands(void) {
  GString *names = g_string_new(NULL);
  for (const Command *const *command = commands; *command; command++)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*command)->name);
  return g_string_free(names, FALSE);
}

static const Command *find_command(const char *name) {
  for (const Command *const *command = commands; *command; command++)
    if (g_strcmp0((*command)->name, name) == 0)
      return *command;
  return NULL;
}

static ExitStatus refuse_command(const char *name, GError **error) {
  g_autofree char *names = list_commands();
  g_autofree char *shown = name ? error_excerpt(name) : NULL;
  if (name)
    fail(error, SARRUS_ERROR_USAGE,
         _("The first argument, “%s”, is not a command. The commands are: %s."), shown, names);
  else
    fail(error, SARRUS_ERROR_USAGE, _("A command is needed: %s. “sarrus-cli --help” tells more."),
         names);
  return STATUS_REFUSED;
}

static ExitStatus run(char **argv, GError **error) {
  const Command *command = find_command(argv[1]);
  if (command)
    return command_run(command, argv + 1, error);
  if (g_strcmp0(argv[1], "--version") == 0) {
    g_print("sarrus-cli %s\n", APP_VERSION);
    return STATUS_ANSWERED;
  }
  if (!command_asks_for_help(argv[1]))
    return refuse_command(argv[1], error);
  help_print_overview(commands);
  return STATUS_ANSWERED;
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  i18n_init();
  output_init();
  ExitStatus status = run(argv, &error);
  return command_conclude(status, error);
}
