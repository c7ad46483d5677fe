#include "analysis/map-lesson.h"

#include <string.h>

#include "base/i18n.h"

enum { MOST_NAMED = 4 };

#define FIRST_LONE_STEP (G_GINT64_CONSTANT(1) << 32)
#define STEP_OF_DRAWS (LESSON_NO_STEP - 1)

char *lesson_start_name(const Lesson *lesson, guint start) {
  gint64 at[MAP_MOST_RANGES] = {0};
  guint across = lesson->range_count - 1;
  map_values_at(lesson->ranges, lesson->range_count, start, at);
  if (lesson->axes == 1)
    return g_strdup_printf("%s\u00a0=\u00a0%" G_GINT64_FORMAT, lesson->ranges[across].name,
                           at[across]);
  return g_strdup_printf("(%" G_GINT64_FORMAT ",\u00a0%" G_GINT64_FORMAT ")", at[across],
                         at[across - 1]);
}

int lesson_locate(const Lesson *lesson, const Position *position) {
  gint64 at[MAP_MOST_RANGES] = {0}, start = 0;
  if (!lesson->method->locate(position, lesson->ranges, lesson->range_count, at))
    return LESSON_NO_START;
  for (guint i = 0; i < lesson->range_count; i++) {
    MapRange range = lesson->ranges[i];
    if (at[i] < range.from || at[i] > range.to)
      return LESSON_NO_START;
    start = start * (range.to - range.from + 1) + (at[i] - range.from);
  }
  return (int)start;
}

Position *lesson_position(const Lesson *lesson, guint start, GError **error) {
  gint64 at[MAP_MOST_RANGES] = {0};
  map_values_at(lesson->ranges, lesson->range_count, start, at);
  return lesson->method->position_at(lesson->game, lesson->ranges, lesson->range_count, at, error);
}

gboolean lesson_stands_apart(const Lesson *lesson) {
  return lesson->method->stands_apart && lesson->method->stands_apart(lesson->game);
}

gboolean lesson_is_partisan(const Lesson *lesson) {
  gint64 at[MAP_MOST_RANGES] = {0};
  g_autoptr(Position) start = position_new(lesson->game);
  g_autoptr(Position) passed = position_after_pass(start);
  return !lesson->method->locate(passed, lesson->ranges, 0, at);
}

const char *lesson_proviso(const Lesson *lesson) {
  return lesson_is_partisan(lesson) ? _("Let the first player be to move.") : NULL;
}

/* The cell with the numbers that a move leaves, whoever is then to move. `after` is scratch. */
static int locate_move(const Lesson *lesson, const Position *position, Move move, Position *after) {
  position_assign(after, position);
  position_play(after, move);
  after->to_move = PLAYER_FIRST;
  return lesson_locate(lesson, after);
}

gint64 lesson_step_of(const Lesson *lesson, guint start) {
  MapLabel label = lesson->labels[start];
  if (label.winner == WINNER_UNKNOWN)
    return LESSON_NO_STEP;
  if (label.winner == WINNER_DRAW)
    return STEP_OF_DRAWS;
  if (label.remoteness == REMOTENESS_NONE)
    return FIRST_LONE_STEP + start;
  return 2 * (gint64)label.remoteness + (label.winner == WINNER_FIRST);
}

int lesson_next_step(const Lesson *lesson, gint64 step, int direction) {
  int found = LESSON_NO_START;
  gint64 nearest = direction > 0 ? LESSON_NO_STEP : -1;
  for (guint start = 0; start < lesson->count; start++) {
    gint64 own = lesson_step_of(lesson, start);
    if (direction > 0 ? step < own && own < nearest : nearest < own && own < step) {
      nearest = own;
      found = (int)start;
    }
  }
  return found;
}

guint lesson_count_step(const Lesson *lesson, gint64 step) {
  guint count = 0;
  for (guint start = 0; start < lesson->count; start++)
    count += lesson_step_of(lesson, start) == step;
  return count;
}

static void find_reach(const Lesson *lesson, const Position *position, const GArray *moves,
                       Reason *reason, Monitor *monitor) {
  g_autoptr(Position) after = position_copy(position);
  g_autofree guint8 *is_reached = g_malloc0(lesson->count);
  for (guint i = 0; i < moves->len; i++) {
    if (i % 1024 == 1023 && monitor && monitor_poll(monitor, 1024))
      return;
    int start = locate_move(lesson, position, g_array_index(moves, Move, i), after);
    if (start == LESSON_NO_START || is_reached[start])
      continue;
    is_reached[start] = TRUE;
    g_array_append_val(reason->reach, start);
  }
}

static void find_grounds(const Lesson *lesson, Reason *reason, ReasonKind kind) {
  Winner winner = lesson->labels[reason->start].winner;
  gint64 step = lesson_step_of(lesson, reason->start);
  guint most = winner == WINNER_SECOND                         ? G_MAXUINT
               : kind == REASON_FULL && winner == WINNER_FIRST ? MOST_NAMED
                                                               : 1;
  Winner wanted = winner == WINNER_FIRST    ? WINNER_SECOND
                  : winner == WINNER_SECOND ? WINNER_FIRST
                                            : WINNER_DRAW;
  for (guint i = 0; i < reason->reach->len && reason->grounds->len < most; i++) {
    guint start = g_array_index(reason->reach, guint, i);
    if (lesson->labels[start].winner == wanted &&
        (kind != REASON_STEP || lesson_step_of(lesson, start) <= step))
      g_array_append_val(reason->grounds, start);
  }
}

static char *name_grounds(const Lesson *lesson, const GArray *grounds) {
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < grounds->len; i++) {
    g_autofree char *name = lesson_start_name(lesson, g_array_index(grounds, guint, i));
    if (i > 0 && i + 1 == grounds->len)
      g_string_append_printf(names, " %s ", C_("between the last two starts of a list", "and"));
    else if (i > 0)
      g_string_append(names, ", ");
    g_string_append(names, name);
  }
  return g_string_free(names, FALSE);
}

/* MOVE_NONE if the search was stopped. */
static Move find_best_move(const Lesson *lesson, const Position *position, EngineLimits limits,
                           Monitor *monitor) {
  g_autoptr(Engine) engine = engine_new(lesson->engine, position->game, limits);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_BEST, monitor);
  return solution->best;
}

static char *name_move(const Position *position, Move move) {
  return move == MOVE_NONE ? NULL : game_move_name(position->game, move, NOTATION_PLAIN);
}

static char *explain_off_the_map(Winner winner, const char *move) {
  if (!move)
    return g_strdup(_("The move that shows it leaves this map, and was not found in time."));
  if (winner == WINNER_DRAW)
    return g_strdup_printf(_("No move wins, but the move %s keeps the draw."), move);
  return g_strdup_printf(_("After the move %s, which leaves this map, the opponent loses."), move);
}

static char *explain_on_the_map(const Lesson *lesson, const Reason *reason, guint moves) {
  Winner winner = lesson->labels[reason->start].winner;
  guint count = reason->grounds->len;
  if (winner == WINNER_SECOND && (count != moves || count > MOST_NAMED))
    return g_strdup(reason->reach->len == moves
                        ? _("Every move leads to a position that wins for the opponent.")
                        : _("Every move, on this map or off it, leads to a position that wins for "
                            "the opponent."));
  g_autofree char *names = name_grounds(lesson, reason->grounds);
  if (winner == WINNER_DRAW)
    return g_strdup_printf(_("No move wins, but a move to %s keeps the draw."), names);
  if (winner == WINNER_SECOND)
    return g_strdup_printf(count == 1 ? _("Its only move leads to %s, which wins for the opponent.")
                                      : _("Its moves lead to %s, which win for the opponent."),
                           names);
  return g_strdup_printf(count == 1 ? _("It has a move to %s, which loses for the opponent.")
                                    : _("It has moves to %s, which lose for the opponent."),
                         names);
}

static char *explain_partisan(const Lesson *lesson, const Position *position, Reason *reason,
                              EngineLimits limits, Monitor *monitor) {
  Winner winner = lesson->labels[reason->start].winner;
  const char *caveat = _("The map does not show the opponent’s turn.");
  if (winner == WINNER_SECOND) {
    g_array_append_vals(reason->grounds, reason->reach->data, reason->reach->len);
    return g_strjoin(" ", _("Every move leads to a position that wins for the opponent."), caveat,
                     NULL);
  }
  Move best = find_best_move(lesson, position, limits, monitor);
  if (best == MOVE_NONE)
    return g_strdup(_("The move that shows it was not found in time."));
  g_autoptr(Position) after = position_copy(position);
  int start = locate_move(lesson, position, best, after);
  if (start != LESSON_NO_START)
    g_array_append_val(reason->grounds, start);
  g_autofree char *move = name_move(position, best);
  g_autofree char *text =
      g_strdup_printf(winner == WINNER_DRAW ? _("No move wins, but the move %s keeps the draw.")
                                            : _("After the move %s the opponent loses."),
                      move);
  return g_strjoin(" ", text, caveat, NULL);
}

static char *explain_apart(const Lesson *lesson, const Position *position, Winner winner,
                           EngineLimits limits, Monitor *monitor) {
  if (position_is_over(position))
    return g_strdup(_("The game is over before the first move."));
  Move best = find_best_move(lesson, position, limits, monitor);
  g_autofree char *move = name_move(position, best);
  if (winner != WINNER_SECOND && !move)
    return g_strdup(_("The move that shows it was not found in time."));
  if (winner != WINNER_SECOND)
    return g_strdup_printf(winner == WINNER_DRAW
                               ? _("No move wins, but the move %s keeps the draw.")
                               : _("After the move %s the opponent loses."),
                           move);
  g_autoptr(Position) after = move ? position_after(position, best) : NULL;
  g_autofree char *answer = after && !position_is_over(after)
                                ? name_move(after, find_best_move(lesson, after, limits, monitor))
                                : NULL;
  return answer ? g_strdup_printf(_("Every first move loses. For example, %s is beaten by %s."),
                                  move, answer)
                : g_strdup(_("Every first move loses."));
}

static const char *explain_end(Winner winner) {
  if (winner == WINNER_DRAW)
    return _("The game is over here, and the rules call it a draw.");
  return winner == WINNER_FIRST ? _("The game is over here: whoever has just moved has lost.")
                                : _("The game is over here: whoever has just moved has won.");
}

static char *explain(const Lesson *lesson, Reason *reason, ReasonKind kind, EngineLimits limits,
                     Monitor *monitor) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Position) position = lesson_position(lesson, reason->start, &error);
  if (!position)
    return g_strdup(error->message);
  Winner winner = lesson->labels[reason->start].winner;
  g_autoptr(GArray) moves = position_moves(position);
  if (!lesson_stands_apart(lesson))
    find_reach(lesson, position, moves, reason, monitor);
  if (winner == WINNER_UNKNOWN)
    return g_strdup(_("Neither a win nor a loss has been proved from here."));
  if (lesson_stands_apart(lesson))
    return explain_apart(lesson, position, winner, limits, monitor);
  if (position_is_over(position))
    return g_strdup(explain_end(winner));
  if (lesson_is_partisan(lesson))
    return explain_partisan(lesson, position, reason, limits, monitor);
  find_grounds(lesson, reason, kind);
  if (winner == WINNER_SECOND || reason->grounds->len > 0)
    return explain_on_the_map(lesson, reason, moves->len);
  g_autofree char *best = name_move(position, find_best_move(lesson, position, limits, monitor));
  return explain_off_the_map(winner, best);
}

Reason *lesson_reason(const Lesson *lesson, guint start, ReasonKind kind, EngineLimits limits,
                      Monitor *monitor) {
  Reason *reason = g_new(Reason, 1);
  *reason = (Reason){start, g_array_new(FALSE, FALSE, sizeof(guint)),
                     g_array_new(FALSE, FALSE, sizeof(guint))};
  reason->text = explain(lesson, reason, kind, limits, monitor);
  return reason;
}

void reason_free(Reason *reason) {
  g_array_unref(reason->reach);
  g_array_unref(reason->grounds);
  g_free(reason->text);
  g_free(reason);
}

char *lesson_verdict(const Lesson *lesson, guint start) {
  g_autofree char *name = lesson_start_name(lesson, start);
  const char *first = lesson->game->players[PLAYER_FIRST];
  if (!first && lesson_is_partisan(lesson))
    first = C_("who moves first from a start", "the first player");
  switch (lesson->labels[start].winner) {
  case WINNER_FIRST:
    /* Translators: a start, and a player's name. */
    return first ? g_strdup_printf(_("%s wins for %s, who moves first"), name, first)
                 : g_strdup_printf(_("%s wins for the player to move"), name);
  case WINNER_SECOND:
    return first ? g_strdup_printf(_("%s loses for %s, who moves first"), name, first)
                 : g_strdup_printf(_("%s loses for the player to move"), name);
  case WINNER_DRAW:
    return g_strdup_printf(_("%s is a draw with best play"), name);
  default:
    return g_strdup_printf(_("Who wins from %s is not proved"), name);
  }
}

char *lesson_step_verdict(const Lesson *lesson, guint start) {
  guint others = lesson_count_step(lesson, lesson_step_of(lesson, start)) - 1;
  if (others == 0)
    return lesson_verdict(lesson, start);
  g_autofree char *name = lesson_start_name(lesson, start);
  switch (lesson->labels[start].winner) {
  case WINNER_FIRST:
    return g_strdup_printf(
        ngettext("%s wins, and so does %u more", "%s wins, and so do %u more", others), name,
        others);
  case WINNER_SECOND:
    return g_strdup_printf(
        ngettext("%s loses, and so does %u more", "%s loses, and so do %u more", others), name,
        others);
  default:
    return g_strdup_printf(
        ngettext("%s is a draw, and so is %u more", "%s is a draw, and so are %u more", others),
        name, others);
  }
}

char *lesson_judge_guess(const Lesson *lesson, guint start, Winner guess) {
  Winner winner = lesson->labels[start].winner;
  g_autofree char *verdict = lesson_verdict(lesson, start);
  if (winner == WINNER_UNKNOWN)
    return g_steal_pointer(&verdict);
  if (winner == guess)
    return g_strdup_printf(_("Right: %s"), verdict);
  g_autofree char *name = lesson_start_name(lesson, start);
  if (guess == WINNER_DRAW)
    return g_strdup_printf(_("No, %s is not a draw"), name);
  return g_strdup_printf(
      guess == WINNER_FIRST ? _("No, %s does not win") : _("No, %s does not lose"), name);
}

gboolean lesson_suits_a_table(const Game *game, const MapMethod *method, const GArray *axes) {
  if (axes->len < 2)
    return FALSE;
  MapAxis across = g_array_index(axes, MapAxis, 0), up = g_array_index(axes, MapAxis, 1);
  const MapRange ranges[] = {up.range, across.range};
  const gint64 low[] = {up.range.from, across.value}, high[] = {up.range.to, across.value};
  g_autoptr(Position) a = method->position_at(game, ranges, 2, low, NULL);
  g_autoptr(Position) b = method->position_at(game, ranges, 2, high, NULL);
  if (a && b && method->stands_apart && method->stands_apart(game))
    return memcmp(a->state, b->state, game->state_size) != 0;
  return a && b && game_equal(a->game, b->game) && !position_equal(a, b);
}
