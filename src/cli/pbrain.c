/* pbrain-sarrus: "sarrus-cli engine" under the name that Gomocup managers look for. It needs no
 * other file, so that it may be copied into a manager's folder. */
#include "base/i18n.h"
#include "cli/frame/dispatch.h"
#include "cli/frame/output.h"

int main(int argc, char **argv) {
  i18n_init();
  output_init();
  g_autoptr(GError) error = NULL;
  ExitStatus status = command_run(&engine_command, argv, &error);
  return command_conclude(status, error);
}
