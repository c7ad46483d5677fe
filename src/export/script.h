/* The command of a POSIX shell that makes the same file as the Report page. */
#pragma once

#include "export/export.h"

typedef struct {
  const Collection *collection;
  const Record *record;
  const Node *node;
  const char *path;         /* of a file that holds just this collection, or NULL */
  const Handbook *handbook; /* or NULL */
  Trial terms;              /* its player, aim, choices and start, which may be NULL */
} ScriptSource;

/* A record or a handbook that is needed and has no file follows the command as a here-document.
 * Fails for a handbook too large to write. */
char *export_script(const ScriptSource *source, const PrintOptions *options, GError **error);
