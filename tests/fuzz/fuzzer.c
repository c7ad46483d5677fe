/* libFuzzer's way into the target that SARRUS_FUZZ_TARGET names. */
#include <string.h>

#include "targets.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static const FuzzTarget *target = fuzz_targets;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  while (target->name && g_strcmp0(target->name, g_getenv("SARRUS_FUZZ_TARGET")) != 0)
    target++;
  if (!target->name)
    g_error("SARRUS_FUZZ_TARGET names no target");
  return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_autofree char *text = g_malloc0(size + 1);
  memcpy(text, data, size);
  target->check(text, size);
  return 0;
}
