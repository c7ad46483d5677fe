/* The SOURCE operand of a command: a spec, a record file, or "-" for standard input. Warnings go to
 * standard error. */
#pragma once

#include <sys/stat.h>

#include "cli/frame/request.h"
#include "record/collection.h"

typedef struct {
  Collection *collection;
  Record *record; /* the game of --game */
  /* Where the source stands: the last legal move of the main line, or that of --ply; and then the
   * moves of --moves, which are added to the record. */
  Node *node;

  /* Of a file, for source_save(). */
  struct stat identity;
  char *etag;
  gboolean is_partial; /* source_trim() or --set has dropped something */
} Source;

/* Of a file it keeps only the game of --game. */
Source *source_open(const Request *request, GError **error);
/* For a command that saves or draws the other games too. */
Source *source_open_whole(const Request *request, GError **error);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* For a command that is about the game itself. */
Game *source_read_game(const Request *request, GError **error);
/* For a command that needs only the moves that lead there. */
Line *source_read(const Request *request, GError **error);
