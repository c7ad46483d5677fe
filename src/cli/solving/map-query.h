/* The command `table` for a game with a map: the starts over ranges, or the answer to a question.
 */
#pragma once

#include "cli/frame/request.h"

/* As typed; any may be NULL. */
typedef struct {
  char **ranges; /* "b=1..69" */
  char *question, *claim;
} MapQuery;

void map_query_clear(MapQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MapQuery, map_query_clear)

gboolean map_query_answer(const MapQuery *query, const Game *game, const Request *request,
                          GError **error);
