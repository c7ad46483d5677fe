#include "analysis/levels.h"

#include "analysis/right-moves.h"
#include "analysis/suggestion.h"

/* Nim can have millions of moves, each with millions of replies. */
enum { MOST_GLANCES = 1 << 20 };
enum { BEGINNER_CHOICES = 3 };
#define AMATEUR_INSIGHT 0.65

static gboolean wins_at_once(const Position *position, gint64 *glances) {
  g_autoptr(GArray) moves = position_moves(position);
  /* A move on a written board is played by finding it among the others. */
  gboolean is_sought = position->game->rules->is_written && position->game->width > 0;
  *glances -= (gint64)moves->len * (is_sought ? 1 + moves->len / 4 : 1);
  for (guint i = 0; *glances >= 0 && i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    if (result_sign_for(position_outcome(next), position->to_move) > 0)
      return TRUE;
  }
  return FALSE;
}

/* A random one of the moves that look best without solving. It shuffles `moves`. */
static Move glance(const Position *position, GArray *moves, gboolean sees_reply, GRand *dice) {
  Move *move = (Move *)(void *)moves->data, best = move[0];
  int best_sign = G_MININT;
  gint64 glances = MOST_GLANCES;
  for (guint i = 0; i < MIN(moves->len, MOST_GLANCES) && best_sign <= 0; i++) {
    gint32 drawn = g_rand_int_range(dice, (gint32)i, (gint32)moves->len);
    Move candidate = move[drawn];
    move[drawn] = move[i];
    move[i] = candidate;
    g_autoptr(Position) next = position_after(position, candidate);
    int sign = result_sign_for(position_outcome(next), position->to_move);
    if (sees_reply && glances > 0 && wins_at_once(next, &glances))
      sign = -1;
    if (sign > best_sign) {
      best = candidate;
      best_sign = sign;
    }
  }
  return best;
}

/* The moves with the most promising winner, where an unknown one ranks just above a loss. */
static GArray *promising_moves(const Solution *solution, Winner *winner) {
  Player mover = solution->position->to_move;
  const Winner wishes[] = {winner_of(mover), WINNER_DRAW, WINNER_UNKNOWN,
                           winner_of(player_other(mover))};
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (gsize wish = 0; moves->len == 0 && wish < G_N_ELEMENTS(wishes); wish++) {
    *winner = wishes[wish];
    for (guint i = 0; i < solution->moves->len; i++)
      if (solution_move(solution, i)->result.winner == *winner)
        g_array_append_vals(moves, &solution_move(solution, i)->move, 1);
  }
  return moves;
}

/* The share of the replies that keep the result; all of them if that is not proved. */
static double share_of_right_replies(Engine *engine, const Position *position, Move move,
                                     Monitor *monitor) {
  if (monitor && monitor_poll(monitor, 0))
    return 1;
  g_autoptr(Position) next = position_after(position, move);
  g_autoptr(Solution) replies = engine_solve(engine, next, SCOPE_ALL, monitor);
  guint right = right_moves_count(replies).moves;
  return right > 0 ? (double)right / replies->moves->len : 1;
}

static Move strongest_move(Engine *engine, const Solution *solution, Winner winner,
                           Monitor *monitor) {
  const Position *position = solution->position;
  gboolean wins = winner == winner_of(position->to_move);
  MoveValue best = {.move = MOVE_NONE};
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (value->result.winner != winner || value->leader != i)
      continue;
    double share = wins ? 0 : share_of_right_replies(engine, position, value->move, monitor);
    if (share < least ||
        (share <= least && result_compare(value->result, best.result, position->to_move) > 0)) {
      best = *value;
      least = share;
    }
  }
  return best.move;
}

static Decision think(Level level, Engine *engine, const Position *position, GRand *dice,
                      Monitor *monitor) {
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, monitor);
  Winner winner = WINNER_UNKNOWN;
  g_autoptr(GArray) moves = promising_moves(solution, &winner);
  gboolean wins = winner == winner_of(position->to_move);
  gboolean is_sure =
      winner != WINNER_UNKNOWN && (wins || winner == solution->result.winner ||
                                   !solution_tally(solution).by_winner[WINNER_UNKNOWN]);
  /* Where positions repeat, moves that merely keep a win may put it off for ever. Of
   * wins whose length is not all proved, strongest_move() takes one whose length is. */
  gboolean hurries = wins && (level == LEVEL_PERFECT || position->game->may_repeat);
  if (hurries && position->game->may_repeat && solution->result.remoteness == REMOTENESS_NONE)
    return (Decision){strongest_move(engine, solution, winner, monitor), FALSE};
  if (solution->best != MOVE_NONE && (!is_sure || hurries))
    return (Decision){solution->best, FALSE};
  if ((level == LEVEL_PERFECT || hurries) && winner != WINNER_UNKNOWN)
    return (Decision){strongest_move(engine, solution, winner, monitor), !is_sure};
  return (Decision){glance(position, moves, TRUE, dice), !is_sure};
}

static gboolean ends_game(const Position *position, Move move) {
  g_autoptr(Position) next = move == MOVE_NONE ? NULL : position_after(position, move);
  return next && position_is_over(next);
}

/* Of the few likeliest suggestions, or MOVE_NONE. */
static Move any_suggestion(const Solution *solution, GRand *dice) {
  gint32 count = (gint32)MIN(solution->suggestions->len, BEGINNER_CHOICES);
  return count ? g_array_index(solution->suggestions, Move, g_rand_int_range(dice, 0, count))
               : MOVE_NONE;
}

/* With an open-ended engine the levels differ in how long they look. A random move among hundreds
 * would be no game at all, so even the beginner takes the engine's suggestions. */
static Decision estimate(Level level, Engine *engine, const Position *position, GRand *dice,
                         Monitor *monitor) {
  static const double seconds[LEVELS] = {0.02, 0.05, 0.5};
  g_autoptr(Solution) quick = engine_try(engine, position, SCOPE_BEST, monitor, seconds[level]);
  Move whim = level == LEVEL_BEGINNER && !ends_game(position, quick->best)
                  ? any_suggestion(quick, dice)
                  : MOVE_NONE;
  if (whim != MOVE_NONE)
    return (Decision){whim, FALSE};
  if (quick->best != MOVE_NONE)
    return (Decision){quick->best, FALSE};
  g_autoptr(Solution) wide = engine_try(engine, position, SCOPE_ALL, monitor, seconds[level]);
  if (wide->best != MOVE_NONE)
    return (Decision){wide->best, FALSE};
  Winner winner = WINNER_UNKNOWN;
  g_autoptr(GArray) moves = promising_moves(wide, &winner);
  Move suggested = winner == WINNER_UNKNOWN ? suggestion_first(wide) : MOVE_NONE;
  return (Decision){suggested == MOVE_NONE ? glance(position, moves, TRUE, dice) : suggested,
                    level == LEVEL_PERFECT && winner == WINNER_UNKNOWN};
}

static Decision decide(gconstpointer data, Engine *engine, const Position *position, GRand *dice,
                       Monitor *monitor) {
  Level level = *(const Level *)data;
  if (!position_check(position, NULL) && position_count_moves(position) == 0)
    return (Decision){MOVE_NONE};
  if (engine_is_open_ended(engine))
    return estimate(level, engine, position, dice, monitor);
  if (level == LEVEL_PERFECT || (level == LEVEL_AMATEUR && g_rand_double(dice) < AMATEUR_INSIGHT))
    return think(level, engine, position, dice, monitor);
  g_autoptr(GArray) moves = position_moves(position);
  return (Decision){glance(position, moves, level == LEVEL_AMATEUR, dice), FALSE};
}

Opponent *level_opponent_new(Level level, guint32 seed) {
  return opponent_new(decide, g_memdup2(&level, sizeof level), g_free, seed);
}
