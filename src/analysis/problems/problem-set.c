#include "analysis/problems/problem-set.h"

enum {
  MOST_LISTED = 3000,     /* classes of positions; a game with more is sampled */
  MOST_LISTED_MOVES = 18, /* at the start */
  MOST_IDEAS = 3,
  MOST_PLIES = 700,      /* of a random game, since a board may have no edges */
  MOST_VAIN_GAMES = 300, /* in a row, before the search for one difficulty is given up */
  MOST_VAIN_PLIES = 12000,
  LOOK_BACK = 6, /* how many plies earlier than needed a random game is searched */
};

typedef struct {
  const Setter *setter;
  const ProblemMethod *method;
  const Game *game;
  GRand *dice;
  GPtrArray *listed; /* Line, or Position if the method lists them; NULL for a sampled game */
  guint next[SHORT_WIN_MOST_DEPTH + 1];        /* into `listed`, for each depth */
  GHashTable *tried[SHORT_WIN_MOST_DEPTH + 1]; /* canonical Position, for each depth */
  GPtrArray *problems;
} Lottery;

static GHashTable *position_set_new(void) {
  return g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
}

static void shuffle(GPtrArray *items, GRand *dice) {
  for (guint i = items->len; i > 1; i--) {
    guint other = (guint)g_rand_int_range(dice, 0, (gint32)i);
    gpointer item = items->pdata[other];
    items->pdata[other] = items->pdata[i - 1];
    items->pdata[i - 1] = item;
  }
}

static Move take_any(GArray *moves, GRand *dice) {
  guint index = (guint)g_rand_int_range(dice, 0, (gint32)moves->len);
  Move move = g_array_index(moves, Move, index);
  g_array_remove_index_fast(moves, index);
  return move;
}

/* A line to each class of positions, or NULL if they are too many. The moves are tried in random
 * order, so that the problems do not all face the same way. */
static GPtrArray *list_lines(const Game *game, GRand *dice) {
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
  g_autoptr(GHashTable) seen = position_set_new();
  g_ptr_array_add(lines, line_new(game));
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = g_ptr_array_index(lines, i);
    g_autoptr(GArray) moves = position_moves(line->end);
    if (lines->len > MOST_LISTED || moves->len > MOST_LISTED_MOVES)
      return NULL;
    while (moves->len > 0) {
      Line *next = line_copy(line);
      line_play(next, take_any(moves, dice));
      if (g_hash_table_add(seen, position_canonical(next->end)))
        g_ptr_array_add(lines, next);
      else
        line_free(next);
    }
  }
  return g_steal_pointer(&lines);
}

static Move find_win_at_once(const Position *position) {
  g_autoptr(GArray) moves = position_moves(position);
  g_autoptr(Position) next = position_copy(position);
  for (guint i = 0; i < moves->len; i++) {
    position_assign(next, position);
    position_play(next, g_array_index(moves, Move, i));
    if (result_sign_for(position_outcome(next), position->to_move) > 0)
      return g_array_index(moves, Move, i);
  }
  return MOVE_NONE;
}

/* Wins at once if it can, and else tries not to lose at once. */
static Move choose_casually(const Position *position, GRand *dice) {
  Move move = find_win_at_once(position);
  g_autoptr(GArray) moves = position_moves(position);
  for (gboolean will_do = move != MOVE_NONE; !will_do && moves->len > 0;) {
    move = take_any(moves, dice);
    g_autoptr(Position) next = position_after(position, move);
    will_do = result_sign_for(position_outcome(next), position->to_move) >= 0 &&
              find_win_at_once(next) == MOVE_NONE;
  }
  return move;
}

static Line *play_casually(Lottery *lottery) {
  Line *line = line_new(lottery->game);
  const ProblemMethod *method = lottery->method;
  while (!position_is_over(line->end) && line->moves->len < MOST_PLIES &&
         !monitor_poll(lottery->setter->monitor, 1)) {
    Move move = method->casual_move ? method->casual_move(line->end, lottery->dice) : MOVE_NONE;
    move = move != MOVE_NONE ? move : choose_casually(line->end, lottery->dice);
    if (move == MOVE_NONE)
      break;
    line_play(line, move);
  }
  return line;
}

/* `line` leads to the position, unless the method presents it. */
static gboolean offer(Lottery *lottery, const Position *position, const Line *line, int depth) {
  if (!g_hash_table_add(lottery->tried[depth], position_canonical(position)))
    return FALSE;
  g_autoptr(Problem) problem = problem_of_depth(lottery->setter, position, depth);
  if (!problem)
    return FALSE;
  g_autoptr(GArray) legal = position_moves(position);
  if (2 * problem->answers->len > legal->len || problem_count_ideas(problem) > MOST_IDEAS)
    return FALSE;
  if (problems_hold_twin(lottery->problems, problem))
    return FALSE;
  problem->line = line ? line_copy(line) : lottery->method->present(position);
  g_ptr_array_add(lottery->problems, g_steal_pointer(&problem));
  return TRUE;
}

static gboolean draw_listed(Lottery *lottery, int depth) {
  while (lottery->next[depth] < lottery->listed->len &&
         !monitor_poll(lottery->setter->monitor, 1)) {
    gconstpointer item = g_ptr_array_index(lottery->listed, lottery->next[depth]++);
    const Line *line = lottery->method->list_positions ? NULL : item;
    if (offer(lottery, line ? line->end : item, line, depth))
      return TRUE;
  }
  return FALSE;
}

/* Looks a little way back from the end of a game, and takes at most one problem from it. */
static gboolean draw_from_game(Lottery *lottery, const Line *played, int depth) {
  guint least = 2 * (guint)depth - 1;
  /* A game with a margin is played to the end, so the moves left give the depth. */
  if (lottery->game->has_margin)
    least += depth == 1 || g_rand_boolean(lottery->dice) ? 1 : 0;
  guint most = MIN(played->moves->len, least + (lottery->game->has_margin ? 0 : LOOK_BACK));
  for (guint back = least; back <= most; back++) {
    g_autoptr(Line) line = line_prefix(played, played->moves->len - back);
    if (offer(lottery, line->end, line, depth))
      return TRUE;
  }
  return FALSE;
}

static gboolean draw_sampled(Lottery *lottery, int depth) {
  guint plies = 0;
  for (int game = 0; game < MOST_VAIN_GAMES && plies < MOST_VAIN_PLIES; game++) {
    g_autoptr(Line) played = play_casually(lottery);
    if (monitor_stopped(lottery->setter->monitor))
      return FALSE;
    if (draw_from_game(lottery, played, depth))
      return TRUE;
    plies += played->moves->len;
  }
  return FALSE;
}

static int compare_depths(gconstpointer a, gconstpointer b) {
  return (*(Problem *const *)a)->depth - (*(Problem *const *)b)->depth;
}

/* `open` has a bit for each depth. Takes them in turn, and drops each when it has no more. */
static void draw_all(Lottery *lottery, guint open, guint count) {
  for (int depth = 1; open && lottery->problems->len < count;
       depth = depth % SHORT_WIN_MOST_DEPTH + 1) {
    monitor_set_steps(lottery->setter->monitor, lottery->problems->len, count);
    if (open >> depth & 1 &&
        !(lottery->listed ? draw_listed(lottery, depth) : draw_sampled(lottery, depth)))
      open &= ~(1U << depth);
  }
}

GPtrArray *problems_draw(const Setter *setter, Difficulty difficulty, guint count, guint32 seed,
                         gboolean *are_all) {
  static const ProblemMethod general = {0};
  const ProblemMethod *method = setter->method ? setter->method : &general;
  const Game *game = engine_game(setter->engine);
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  GPtrArray *posed = method->pose ? method->pose(setter, (int)difficulty, count, dice) : NULL;
  *are_all = !posed;
  if (posed)
    return posed;
  g_autoptr(GPtrArray) listed =
      method->list_positions ? method->list_positions(game, dice, are_all) : list_lines(game, dice);
  if (listed)
    shuffle(listed, dice);
  else
    *are_all = FALSE;
  Lottery lottery = {
      setter, method, game,
      dice,   listed, .problems = g_ptr_array_new_with_free_func((GDestroyNotify)problem_free)};
  for (int depth = 1; depth <= SHORT_WIN_MOST_DEPTH; depth++)
    lottery.tried[depth] = position_set_new();
  guint spare = 1U << (method->easy_is_trivial ? DIFFICULTY_EASY : DIFFICULTY_EXPERT);
  guint mixed = ((2U << DIFFICULTY_EXPERT) - (1U << DIFFICULTY_EASY)) & ~spare;
  draw_all(&lottery, difficulty == DIFFICULTY_MIXED ? mixed : 1U << difficulty, count);
  if (difficulty == DIFFICULTY_MIXED && listed)
    draw_all(&lottery, spare, count);
  g_ptr_array_sort(lottery.problems, compare_depths);
  for (int depth = 1; depth <= SHORT_WIN_MOST_DEPTH; depth++)
    g_hash_table_unref(lottery.tried[depth]);
  return lottery.problems;
}
