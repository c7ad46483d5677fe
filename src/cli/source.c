#include "cli/source.h"

#include "catalog/catalog.h"
#include "game/error.h"
#include "game/i18n.h"
#include "game/move-list.h"

static Line *cut_at_ply(const Line *line, guint ply, GError **error) {
  if (ply <= line->moves->len)
    return line_prefix(line, ply);
  fail(error, SARRUS_ERROR_USAGE,
       _("“--ply %u” is past the last move. Allowed here: a whole number from 0 to %u."), ply,
       line->moves->len);
  return NULL;
}

Line *source_read(const Request *request, GError **error) {
  g_autoptr(Game) game = catalog_game_new(request->operand, error);
  if (!game)
    return NULL;
  g_autoptr(Line) line = line_new(game);
  if (request->moves && !move_list_play(line, request->moves, error))
    return NULL;
  return request->ply == PLY_LAST ? g_steal_pointer(&line)
                                  : cut_at_ply(line, (guint)request->ply, error);
}
