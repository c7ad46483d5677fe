#include "scene/typing.h"

#include <string.h>

TypingMatch scene_match_typing(const Scene *scene, const char *typed) {
  g_autofree char *wanted = g_utf8_casefold(typed, -1);
  TypingMatch match = {0};
  for (guint i = 0; i < scene->targets->len; i++) {
    const Target *target = &g_array_index(scene->targets, Target, i);
    if (!target->shortcut)
      continue;
    g_autofree char *shortcut = g_utf8_casefold(target->shortcut, -1);
    if (strcmp(shortcut, wanted) == 0)
      match.exact = target;
    else if (g_str_has_prefix(shortcut, wanted))
      match.continues = TRUE;
  }
  return match;
}
