/* Reaching a scene's targets by typing their shortcuts. */
#pragma once

#include "scene/scene.h"

typedef struct {
  const Target *exact; /* whose shortcut is the text, or NULL */
  gboolean continues;  /* whether some longer shortcut starts with it */
} TypingMatch;

/* Letter case is ignored. */
TypingMatch scene_match_typing(const Scene *scene, const char *typed);
