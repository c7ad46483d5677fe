#include "game/line.h"

#include <string.h>

#include "base/i18n.h"

Line *line_new(const Game *game) {
  Line *line = g_new(Line, 1);
  *line = (Line){.game = game_ref(game),
                 .setup = g_array_new(FALSE, FALSE, sizeof(Placement)),
                 .start = position_new(game),
                 .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
                 .end = position_new(game)};
  return line;
}

/* A placement that would end the game is passed over unless `may_end`. */
static gboolean place(Line *line, Placement placement, gboolean may_end, GError **error) {
  line->start->to_move = placement.player;
  if (!position_check_move(line->start, placement.move, error)) {
    g_autofree char *name = game_move_name(line->game, placement.move, NOTATION_PLAIN);
    g_prefix_error(error, _("“%s” in the set-up position: "), name);
    return FALSE;
  }
  g_autoptr(Position) next = position_after(line->start, placement.move);
  if (may_end || !position_is_over(next)) {
    position_assign(line->start, next);
    g_array_append_val(line->setup, placement);
  }
  return TRUE;
}

Line *line_new_set_up(const Game *game, const GArray *placements, Player to_move, GError **error) {
  g_autoptr(Line) line = line_new(game);
  g_autoptr(GArray) waiting = g_array_copy((GArray *)placements);
  for (guint i = 0; i < waiting->len; i++) {
    Placement placement = g_array_index(waiting, Placement, i);
    guint placed = line->setup->len;
    if (!place(line, placement, i >= placements->len, error))
      return NULL;
    if (line->setup->len == placed)
      g_array_append_val(waiting, placement);
  }
  line->start->to_move = to_move;
  position_assign(line->end, line->start);
  return g_steal_pointer(&line);
}

/* A piece that closes two lines at once must go down last, or the set-up could not be read again.
 */
static void put_deciding_piece_last(Line *line) {
  for (guint i = 0; i < line->setup->len; i++) {
    g_autoptr(Line) again = line_new_set_up(line->game, line->setup, line->start->to_move, NULL);
    if (again && position_equal(again->start, line->start))
      return;
    Placement first = g_array_index(line->setup, Placement, 0);
    g_array_append_val(g_array_remove_index(line->setup, 0), first);
  }
}

Line *line_new_at(const Position *position) {
  const Game *game = position->game;
  Line *line = line_new(game);
  if (game->rules->list_pieces)
    game->rules->list_pieces(position, line->setup);
  else
    line->is_stated = memcmp(position->state, line->start->state, game->state_size) != 0;
  position_assign(line->start, position);
  position_assign(line->end, position);
  if (position_is_over(position))
    put_deciding_piece_last(line);
  return line;
}

static Line *replay(const Line *line, const Game *game, guint length) {
  g_return_val_if_fail(length <= line->moves->len, NULL);
  Line *prefix = line_new(game);
  g_array_append_vals(prefix->setup, line->setup->data, line->setup->len);
  prefix->is_stated = line->is_stated;
  position_assign(prefix->start, line->start);
  position_assign(prefix->end, line->start);
  for (guint i = 0; i < length; i++)
    line_play(prefix, line_move(line, i));
  return prefix;
}

Line *line_prefix(const Line *line, guint length) {
  return replay(line, line->game, length);
}

Line *line_translate(const Line *line, const Game *game) {
  return replay(line, game, line->moves->len);
}

Line *line_copy(const Line *line) {
  return line_prefix(line, line->moves->len);
}

void line_free(Line *line) {
  game_unref(line->game);
  g_array_unref(line->setup);
  position_free(line->start);
  g_array_unref(line->moves);
  position_free(line->end);
  g_free(line);
}

gboolean line_is_set_up(const Line *line) {
  return line->is_stated || line->setup->len > 0;
}

gboolean line_is_from_opening(const Line *line) {
  return !line_is_set_up(line) && line->start->to_move == PLAYER_FIRST;
}

void line_play(Line *line, Move move) {
  g_array_append_val(line->moves, move);
  position_play(line->end, move);
}

Move line_last_move(const Line *line) {
  return line->moves->len ? line_move(line, line->moves->len - 1) : MOVE_NONE;
}

Player line_mover(const Line *line, guint index) {
  return index % 2 ? player_other(line->start->to_move) : line->start->to_move;
}

GArray *line_placements(const Line *line) {
  GArray *placements = g_array_copy(line->setup);
  for (guint i = 0; i < line->moves->len; i++) {
    Placement placement = {line_move(line, i), line_mover(line, i)};
    g_array_append_val(placements, placement);
  }
  return placements;
}
