#include "games/gomoku/mnk/engine.h"

#include "games/gomoku/book/engine.h"
#include "games/gomoku/engine/engine.h"
#include "games/gomoku/mnk/job.h"
#include "games/gomoku/mnk/relay.h"
#include "games/gomoku/rules.h"
#include "solve/generic.h"

enum { MOST_GENERIC_CELLS = 16 };

/* Allowances of work: about a tenth of a second, two seconds, and four hours. Up to the second one
 * a search has one thread, so that every run does the same. */
#define BRIEF_ALLOWANCE ((gint64)1 << 23)
#define SOLITARY_ALLOWANCE ((gint64)1 << 27)
#define LAST_ALLOWANCE ((gint64)1 << 40)

/* It has either part, or both. */
typedef struct {
  MnkSolver solver;
  Engine *other;
} State;

static MnkSolver solver_new(const Game *game, int k, EngineLimits limits) {
  MnkShape *shape = mnk_shape_new(game->width, game->height, k);
  const MnkProverClass *class = shape->cells <= 64    ? &mnk_prover_64
                                : shape->cells <= 256 ? &mnk_prover_256
                                                      : &mnk_prover_704;
  return (MnkSolver){shape, class,          class->create(shape, limits.memory),
                     NULL,  limits.threads, SOLITARY_ALLOWANCE};
}

static State *state_with_threats(const Game *game, const Game *gomoku, EngineLimits limits) {
  State *state = g_new0(State, 1);
  limits.memory /= 2;
  state->solver = solver_new(game, GOMOKU_LINE, limits);
  state->other = engine_new(&gomoku_engine, gomoku, limits);
  return state;
}

static State *state_with_only(const EngineClass *class, const Game *game, EngineLimits limits) {
  State *state = g_new0(State, 1);
  state->other = engine_new(class, game, limits);
  return state;
}

static gpointer create_for_mnk(const Game *game, EngineLimits limits) {
  const LinesSettings *settings = lines_settings(game);
  int cells = lines_cell_count(settings);
  if (cells <= MOST_GENERIC_CELLS || settings->is_wild || settings->goal != GOAL_NORMAL)
    return state_with_only(&generic_engine, game, limits);
  if (settings->k == GOMOKU_LINE && game->width == game->height && cells > MNK_FEW_CELLS) {
    g_autofree char *spec = gomoku_spec((GomokuSettings){game->width});
    g_autoptr(Game) gomoku = game_new(&gomoku_rules, spec, NULL);
    return state_with_threats(game, gomoku, limits);
  }
  State *state = g_new0(State, 1);
  state->solver = solver_new(game, settings->k, limits);
  return state;
}

static gpointer create_for_gomoku(const Game *game, EngineLimits limits) {
  const GomokuSettings *settings = gomoku_settings(game);
  if (settings->is_exact || settings->size == GOMOKU_UNBOUNDED ||
      settings->size * settings->size > MNK_FEW_CELLS)
    return state_with_only(&gomoku_book_engine, game, limits);
  return state_with_threats(game, game, limits);
}

static void destroy(gpointer data) {
  State *state = data;
  g_clear_pointer(&state->other, engine_free);
  if (state->solver.prover)
    state->solver.class->destroy(state->solver.prover);
  g_free(state->solver.shape);
  g_free(state);
}

static gboolean is_roomy(const Position *position) {
  g_autoptr(GArray) moves = position_moves(position);
  return moves->len > MNK_FEW_CELLS;
}

static void run(gpointer data, Search *search) {
  State *state = data;
  state->solver.monitor = search_monitor(search);
  if (!state->solver.prover)
    engine_run(state->other, search);
  else if (!state->other || !is_roomy(search_position(search)))
    mnk_solve(&state->solver, search, LAST_ALLOWANCE);
  else if (!mnk_solve(&state->solver, search, BRIEF_ALLOWANCE))
    mnk_relay(state->other, search);
}

static Proof *prove(gpointer data, const Position *position, Monitor *monitor) {
  State *state = data;
  if (state->solver.prover) {
    /* The prover of wins would search a drawn position until it is stopped. */
    g_autoptr(Search) search = search_new(position, SCOPE_WINNER, monitor);
    run(state, search);
    g_autoptr(Solution) solution = search_snapshot(search);
    if (result_sign_for(solution->result, PLAYER_FIRST) == 0)
      return NULL;
  }
  return engine_prove(state->other, position, monitor);
}

static void set_threads(gpointer data, guint threads) {
  State *state = data;
  state->solver.threads = threads;
  if (state->other)
    engine_set_threads(state->other, threads);
}

static void prepare(gpointer data, const Position *position, Monitor *monitor) {
  engine_prepare(((State *)data)->other, position, monitor);
}

const EngineClass mnk_engine = {create_for_mnk, destroy, run, .set_threads = set_threads};
const EngineClass five_in_a_row_engine = {
    create_for_gomoku,          destroy,           run, prove, .is_open_ended = TRUE,
    .set_threads = set_threads, .prepare = prepare};
