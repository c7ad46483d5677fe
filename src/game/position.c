#include "game/position.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

static Position *allocate(const Game *game) {
  Position *position = g_malloc0(sizeof(Position) + game->state_size);
  position->game = game_ref(game);
  return position;
}

Position *position_new(const Game *game) {
  Position *position = allocate(game);
  if (game->rules->start)
    game->rules->start(position);
  return position;
}

Position *position_copy(const Position *position) {
  Position *copy = allocate(position->game);
  position_assign(copy, position);
  return copy;
}

void position_free(Position *position) {
  game_unref(position->game);
  g_free(position);
}

void position_assign(Position *to, const Position *from) {
  to->to_move = from->to_move;
  memcpy(to->state, from->state, from->game->state_size);
}

Result position_outcome(const Position *position) {
  return position->game->rules->outcome(position);
}

gboolean position_is_over(const Position *position) {
  return result_is_known(position_outcome(position));
}

void position_append_moves(const Position *position, GArray *moves) {
  if (!position_is_over(position))
    position->game->rules->list_moves(position, moves);
}

GArray *position_moves(const Position *position) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  position_append_moves(position, moves);
  return moves;
}

guint position_count_moves(const Position *position) {
  const Rules *rules = position->game->rules;
  if (rules->count_moves)
    return position_is_over(position) ? 0 : rules->count_moves(position);
  g_autoptr(GArray) moves = position_moves(position);
  return moves->len;
}

gboolean position_check(const Position *position, GError **error) {
  const Rules *rules = position->game->rules;
  return !rules->check_position || rules->check_position(position, error);
}

gboolean position_check_move(const Position *position, Move move, GError **error) {
  if (position_is_over(position))
    return fail(error, SARRUS_ERROR_MOVE, _("The game is already over."));
  return position->game->rules->check_move(position, move, error);
}

Move position_read_move(const Position *position, const char *name, GError **error) {
  Move move = game_read_move(position->game, name, error);
  return move != MOVE_NONE && position_check_move(position, move, error) ? move : MOVE_NONE;
}

void position_play(Position *position, Move move) {
  position->game->rules->play(position, move);
  position->to_move = player_other(position->to_move);
}

Position *position_after(const Position *position, Move move) {
  Position *next = position_copy(position);
  position_play(next, move);
  return next;
}

Position *position_after_pass(const Position *position) {
  Position *next = position_copy(position);
  next->to_move = player_other(position->to_move);
  return next;
}

void position_canonicalize(Position *position) {
  if (position->game->has_symmetry)
    position->game->rules->canonicalize(position);
}

Position *position_canonical(const Position *position) {
  Position *canonical = position_copy(position);
  position_canonicalize(canonical);
  return canonical;
}

static gboolean leads_to(const Position *position, Move move, const Position *canonical) {
  g_autoptr(Position) next = position_after(position, move);
  position_canonicalize(next);
  return position_equal(next, canonical);
}

Move position_move_towards(const Position *position, const Position *canonical, Move preferred) {
  if (preferred != MOVE_NONE && position_check_move(position, preferred, NULL) &&
      leads_to(position, preferred, canonical))
    return preferred;
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++)
    if (leads_to(position, g_array_index(moves, Move, i), canonical))
      return g_array_index(moves, Move, i);
  return MOVE_NONE;
}

guint position_measure(const Position *position, Move move, Measure *measures) {
  const Game *game = position->game;
  return game->has_measures ? game->rules->measure(position, move, measures) : 0;
}

guint position_hash(gconstpointer data) {
  const Position *position = data;
  guint hash = 2166136261U + position->to_move; /* FNV-1a */
  for (gsize i = 0; i < position->game->state_size; i++)
    hash = (hash ^ position->state[i]) * 16777619U;
  return hash;
}

gboolean position_equal(gconstpointer a, gconstpointer b) {
  const Position *left = a, *right = b;
  return left->to_move == right->to_move && game_equal(left->game, right->game) &&
         memcmp(left->state, right->state, left->game->state_size) == 0;
}
