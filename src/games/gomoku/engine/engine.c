#include "games/gomoku/engine/engine.h"

#include "games/gomoku/engine/inquiry.h"
#include "solve/generic.h"
#include "solve/team.h"

enum {
  /* One thread takes the first positions alone, so that all but long searches repeat exactly. */
  SOLO_POSITIONS = 100000,
  MOST_THREADS = 64,
  FEW_EMPTY_CELLS = 12,  /* the generic solver is quick here, and finds draws too */
  SOME_EMPTY_CELLS = 25, /* it is worth a try here, once threats have led nowhere */
};

typedef struct {
  EngineLimits limits;
  guint threads; /* to use now; the store and the scouts are made for those of `limits` */
  Patterns patterns;
  Frame frame;
  Store *store; /* these two wait for the first search */
  Scout *scouts;
} Prover;

typedef struct {
  Inquiry *inquiry;
  Scout *scout;
} Helper;

static gpointer create(const Game *game, EngineLimits limits) {
  Prover *prover = g_new0(Prover, 1);
  prover->limits = (EngineLimits){MIN(limits.threads, MOST_THREADS), limits.memory};
  prover->threads = prover->limits.threads;
  patterns_fill(&prover->patterns, gomoku_settings(game)->is_exact);
  return prover;
}

static void destroy(gpointer state) {
  Prover *prover = state;
  g_clear_pointer(&prover->store, store_free);
  g_free(prover->scouts);
  g_free(prover);
}

/* The store's keys name the stones on the field, so it outlives a search only while the field lies
 * still and shows them all. */
static void lay_out(Prover *prover, const Position *position, Monitor *monitor) {
  if (!prover->store)
    prover->store = store_new(prover->limits.memory, prover->limits.threads);
  if (!prover->scouts)
    prover->scouts = g_new0(Scout, prover->limits.threads);
  Frame old = prover->frame, *frame = &prover->frame;
  frame_lay_out(frame, position, &prover->patterns, &prover->scouts[0].field);
  if (old.is_partial || frame->is_partial || old.origin.column != frame->origin.column ||
      old.origin.row != frame->origin.row)
    store_clear(prover->store);
  prover->scouts[0].store = prover->store;
  prover->scouts[0].monitor = monitor;
}

static void *help(void *data) {
  Helper *helper = data;
  inquiry_work(helper->inquiry, helper->scout, G_MAXUINT32);
  return NULL;
}

static void work_together(Prover *prover, Inquiry *inquiry) {
  Helper helpers[MOST_THREADS];
  for (guint i = 1; i < prover->threads; i++) {
    Scout *scout = &prover->scouts[i];
    scout->field = prover->scouts[0].field;
    scout->store = prover->store;
    scout->monitor = prover->scouts[0].monitor;
    helpers[i] = (Helper){inquiry, scout};
  }
  Team *team = team_start(prover->threads, help, helpers, sizeof(Helper));
  inquiry_work(inquiry, &prover->scouts[0], G_MAXUINT32);
  team_join(team);
}

static void inquire(Prover *prover, Search *search) {
  lay_out(prover, search_position(search), search_monitor(search));
  Scout *first = &prover->scouts[0];
  g_autoptr(Inquiry) inquiry = inquiry_new(search, &prover->frame, &first->field);
  guint64 solo_end = first->expanded + SOLO_POSITIONS;
  while (!inquiry_is_over(inquiry)) {
    if (store_is_due(prover->store))
      store_tidy(prover->store);
    if (first->expanded < solo_end)
      inquiry_work(inquiry, first, solo_end - first->expanded);
    else
      work_together(prover, inquiry);
  }
}

static void solve_plainly(Prover *prover, Search *search) {
  g_clear_pointer(&prover->store, store_free);
  g_autoptr(Engine) engine =
      engine_new(&generic_engine, search_position(search)->game, prover->limits);
  engine_run(engine, search);
}

static gboolean is_answered(Search *search) {
  g_autoptr(Solution) solution = search_snapshot(search);
  return result_is_known(solution->result) &&
         solution_tally(solution).final == solution->moves->len;
}

static void run(gpointer state, Search *search) {
  const Position *position = search_position(search);
  guint size = (guint)gomoku_settings(position->game)->size;
  guint empty = size ? size * size - gomoku_count_stones(position) : G_MAXUINT;
  if (empty > FEW_EMPTY_CELLS)
    inquire(state, search);
  if (empty <= SOME_EMPTY_CELLS && !is_answered(search))
    solve_plainly(state, search);
}

static Proof *prove_five(const Position *position, Move five) {
  Proof *proof = proof_new(position, position->to_move);
  proof_set_branches(proof, 0, &(ProofBranch){five, proof_add_step(proof)}, 1);
  return proof;
}

static Proof *prove(gpointer state, const Position *position, Monitor *monitor) {
  Prover *prover = state;
  Move five = gomoku_completing_move(position, position->to_move);
  if (five != MOVE_NONE)
    return prove_five(position, five);
  g_autoptr(Search) search = search_new(position, SCOPE_WINNER, monitor);
  inquire(prover, search);
  Scout *scout = &prover->scouts[0];
  for (scout->attacker = PLAYER_FIRST; scout->attacker <= PLAYER_SECOND; scout->attacker++) {
    gboolean attacks = scout->attacker == position->to_move;
    VertexId root = store_find(prover->store, scout_key(scout, attacks));
    if (store_is_proved(prover->store, root))
      return readout_proof((Readout){scout, &prover->frame, root, attacks}, position);
  }
  return NULL;
}

static void set_threads(gpointer state, guint threads) {
  ((Prover *)state)->threads = MIN(threads, MOST_THREADS);
}

const EngineClass gomoku_engine = {
    create, destroy, run, prove, .is_open_ended = TRUE, .set_threads = set_threads};
