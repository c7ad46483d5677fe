#include "cli/frame/command.h"

#include "base/i18n.h"

void command_warn_idle(const char *flag, const char *reason) {
  if (!reason)
    return;
  g_autofree char *warning = g_strdup_printf(_("--%s does nothing here."), flag);
  g_printerr("sarrus-cli: %s %s\n", warning, reason);
}
