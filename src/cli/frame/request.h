/* What the user asked of a command: its operand and the shared options, checked. */
#pragma once

#include "cli/frame/command.h"
#include "solve/engine.h"

enum { PLY_LAST = -1 };

struct Request {
  char *operand;
  gboolean json;
  char *position, *moves;     /* NULL if not given */
  char **set;                 /* each --set, or NULL */
  int ply;                    /* or PLY_LAST */
  int game;                   /* counted from 1; 0 if none was given */
  char *game_spec, *encoding; /* or NULL */
  gboolean needs_file;        /* the operand is never a spec */
  double seconds;
  EngineLimits limits;       /* without the program's own share of the memory */
  gboolean has_memory_limit; /* --memory was given */
};

/* `arguments` starts with the command's name and ends with NULL. The command's own options go
 * where its table says. */
Request *request_parse(const Command *command, char **arguments, GError **error);
void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* Reads the value of `option` as a whole number, or words the refusal. */
gboolean request_read_number(const char *option, const char *text, int least, int most, int *number,
                             GError **error);
