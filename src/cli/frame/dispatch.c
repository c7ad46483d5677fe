#include "cli/frame/dispatch.h"

#include "cli/frame/help.h"
#include "cli/frame/output.h"
#include "cli/frame/request.h"

gboolean command_asks_for_help(const char *argument) {
  return g_strcmp0(argument, "--help") == 0 || g_strcmp0(argument, "-h") == 0;
}

ExitStatus command_run(const Command *command, char **arguments, GError **error) {
  for (char **argument = arguments; *argument; argument++)
    if (command_asks_for_help(*argument)) {
      help_print_command(command);
      return STATUS_ANSWERED;
    }
  g_autoptr(Request) request = request_parse(command, arguments, error);
  return request ? command->run(request, error) : STATUS_REFUSED;
}

int command_conclude(ExitStatus status, const GError *refusal) {
  g_autoptr(GError) error = NULL;
  if (status != STATUS_REFUSED && output_finish(&error))
    return (int)status;
  g_printerr("sarrus-cli: %s\n", (error ? error : refusal)->message);
  return STATUS_REFUSED;
}
