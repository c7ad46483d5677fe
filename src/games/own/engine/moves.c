#include "games/own/engine/moves.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/own/engine/limits.h"
#include "games/own/engine/state-text.h"

enum { WORK_PER_POLL = 1 << 13 };

void mover_init(Mover *mover, const Rulebook *book, const gint64 *values) {
  *mover = (Mover){book};
  for (guint i = 0; i < book->constant_count; i++)
    mover->evaluation.slots[i].at = values[i];
  for (guint i = 0; i < book->move_count; i++)
    mover->is_partisan |= book->moves[i].is_for[0] != book->moves[i].is_for[1];
  for (guint i = 0; i < book->ending_count; i++)
    mover->is_partisan |= book->endings[i].kind >= END_FIRST_WINS;
}

gboolean mover_spend(Mover *mover, guint64 work) {
  mover->work += work;
  if (mover->work >= WORK_PER_POLL) {
    mover->is_stopped = mover->monitor && monitor_poll(mover->monitor, mover->work);
    mover->work = 0;
  }
  return !mover->is_stopped;
}

static void stand_at(Mover *mover, State state) {
  for (guint i = 0; i < mover->book->number_count; i++)
    mover_numbers(mover)[i] = (Linear){state.cells[i]};
  if (mover->book->has_board)
    mover->tiles = tiles_of(mover->book, state);
}

Fate mover_ending_along(Mover *mover, Player player) {
  for (guint i = 0; i < mover->book->ending_count; i++) {
    const EndLine *line = &mover->book->endings[i];
    gboolean holds = line->condition ? evaluate_condition(line->condition, &mover->evaluation)
                                     : tiles_next_fit(mover->tiles, &line->pattern, &(Laying){0});
    mover->row = line->row;
    if (mover->evaluation.trouble)
      return FATE_TROUBLE;
    if (holds && line->kind >= END_FIRST_WINS)
      return (line->kind == END_FIRST_WINS) == (player == PLAYER_FIRST) ? FATE_WIN : FATE_LOSS;
    if (holds)
      return line->kind == END_DRAW ? FATE_DRAW : line->kind == END_WIN ? FATE_LOSS : FATE_WIN;
  }
  return FATE_OPEN;
}

Fate mover_ending(Mover *mover, State state, Player player) {
  stand_at(mover, state);
  evaluation_begin(&mover->evaluation, 1);
  return mover_ending_along(mover, player);
}

Fate mover_stuck(const Mover *mover) {
  EndKind kind = mover->book->stuck;
  return kind == END_DRAW ? FATE_DRAW : kind == END_WIN ? FATE_WIN : FATE_LOSS;
}

static gboolean is_whole(Evaluation *evaluation, const Expr *expr, Linear *value) {
  *value = evaluate(expr, evaluation);
  return evaluation_holds(evaluation, value->at, value->step);
}

gboolean mover_try(Mover *mover, MoveRun *run) {
  Evaluation *evaluation = &mover->evaluation;
  const MoveLine *line = run->line;
  gboolean is_legal = !line->condition || evaluate_condition(line->condition, evaluation);
  if (is_legal) {
    for (guint i = 0; i < mover->book->number_count; i++)
      run->numbers[i] = mover_numbers(mover)[i];
    for (const Effect *effect = line->effects; effect < line->effects + line->effect_count;
         effect++)
      is_legal &= is_whole(evaluation, effect->value, &run->numbers[effect->number]);
    for (guint i = 0; i < line->piece_count; i++)
      is_legal &= is_whole(evaluation, line->pieces[i], &run->pieces[i]);
  }
  run->count = evaluation->span;
  run->trouble = evaluation->trouble;
  return is_legal || run->trouble;
}

typedef struct {
  Mover *mover;
  RunVisitor visit;
  gpointer data;
  gint64 tries;
  MoveRun run;
} Walk;

static gboolean report(Walk *walk, Trouble trouble) {
  walk->run.trouble = trouble;
  walk->run.count = 1;
  return walk->visit(walk->data, &walk->run) && trouble != TROUBLE_TOO_MANY;
}

static gboolean spend_tries(Walk *walk, gint64 tries) {
  walk->tries += tries;
  return walk->tries > OWN_MOST_TRIES ? report(walk, TROUBLE_TOO_MANY)
                                      : mover_spend(walk->mover, (guint64)tries);
}

static gboolean try_stretch(Walk *walk, gint64 span) {
  evaluation_begin(&walk->mover->evaluation, span);
  return spend_tries(walk, 1) &&
         (!mover_try(walk->mover, &walk->run) || walk->visit(walk->data, &walk->run));
}

static int compare_values(gconstpointer a, gconstpointer b) {
  gint64 left = *(const gint64 *)a, right = *(const gint64 *)b;
  return (left > right) - (left < right);
}

static gboolean list_divisors(Walk *walk, Wide number, GArray *values) {
  if (number > (Wide)OWN_MOST_TRIES * OWN_MOST_TRIES)
    return report(walk, TROUBLE_TOO_MANY);
  gint64 whole = (gint64)number, small = 1;
  for (; small * small <= whole; small++)
    if (whole % small == 0)
      g_array_append_vals(values, (gint64[]){small, whole / small}, small * small < whole ? 2 : 1);
  return spend_tries(walk, small - 1);
}

static gboolean walk_loops(Walk *walk, guint depth);

static gboolean walk_list(Walk *walk, guint depth) {
  const Loop *loop = &walk->run.line->loops[depth];
  Evaluation *evaluation = &walk->mover->evaluation;
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(gint64));
  gint64 value = 0;
  for (guint i = 0; i < loop->item_count; i++) {
    value = evaluate(loop->items[i], evaluation).at;
    g_array_append_vals(values, &value, loop->kind == RANGE_LIST);
  }
  if (evaluation->trouble)
    return report(walk, evaluation->trouble);
  if (loop->kind == RANGE_DIVISORS && !list_divisors(walk, ABS((Wide)value), values))
    return FALSE;
  for (; loop->kind == RANGE_DIGITS && (value || values->len == 0); value /= 10)
    g_array_append_vals(values, &(gint64){ABS(value % 10)}, 1);
  g_array_sort(values, compare_values);
  for (guint i = 0; i < values->len; i++) {
    evaluation->slots[loop->slot] = (Linear){g_array_index(values, gint64, i)};
    if (!spend_tries(walk, 1) || !walk_loops(walk, depth + 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean walk_loops(Walk *walk, guint depth) {
  const MoveLine *line = walk->run.line;
  if (depth == line->loop_count)
    return try_stretch(walk, 1);
  const Loop *loop = &line->loops[depth];
  Evaluation *evaluation = &walk->mover->evaluation;
  evaluation_begin(evaluation, 1);
  if (loop->kind != RANGE_INTERVAL)
    return walk_list(walk, depth);
  Wide value = evaluate(loop->items[0], evaluation).at;
  gint64 last = evaluate(loop->items[1], evaluation).at;
  if (evaluation->trouble)
    return report(walk, evaluation->trouble);
  gboolean is_innermost = depth + 1 == line->loop_count;
  for (; value <= last; value += is_innermost ? evaluation->span : 1) {
    evaluation->slots[loop->slot] = (Linear){(gint64)value, is_innermost};
    if (is_innermost ? !try_stretch(walk, (gint64)MIN(last - value + 1, MOST_SPAN))
                     : !spend_tries(walk, 1) || !walk_loops(walk, depth + 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean visit_lines(Mover *mover, State state, Player player, guint least_loops,
                            RunVisitor visit, gpointer data) {
  const Rulebook *book = mover->book;
  Walk walk; /* the run is large, and is filled as it is needed */
  walk.mover = mover;
  walk.visit = visit;
  walk.data = data;
  walk.tries = walk.run.heap = 0;
  stand_at(mover, state);
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    walk.run.line = line;
    if (!line->is_for[player] || line->loop_count < least_loops)
      continue;
    mover->row = line->row;
    walk.run.laying = (Laying){0};
    if (line->piece_count == 0 && !line->pattern.stamps && !walk_loops(&walk, 0))
      return FALSE;
    while (line->pattern.stamps && tiles_next_fit(mover->tiles, &line->pattern, &walk.run.laying))
      if (!walk_loops(&walk, 0))
        return FALSE;
    for (guint i = book->number_count; line->piece_count && i < state.length; i++) {
      if (i > book->number_count && state.cells[i] == state.cells[i - 1])
        continue;
      walk.run.heap = i - book->number_count;
      mover->evaluation.slots[rulebook_count_definitions(book)] = (Linear){state.cells[i]};
      if (!walk_loops(&walk, 0))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean mover_visit_runs(Mover *mover, State state, Player player, RunVisitor visit,
                          gpointer data) {
  return visit_lines(mover, state, player, 0, visit, data);
}

gboolean mover_visit_loops(Mover *mover, State state, Player player, RunVisitor visit,
                           gpointer data) {
  return visit_lines(mover, state, player, 1, visit, data);
}

typedef struct {
  Mover *mover;
  State state;
  MoveVisitor visit; /* NULL only counts */
  gpointer data;
  GArray *next;
  gint64 moves;
  Trouble trouble;
  guint row; /* of the trouble */
} Listing;

/* A loop whose name decides nothing makes one move many times. */
static gint64 count_different(const Rulebook *book, const MoveRun *run) {
  for (guint i = 0; i < book->number_count; i++)
    if (run->numbers[i].step)
      return run->count;
  for (guint i = 0; i < run->line->piece_count; i++)
    if (run->pieces[i].step)
      return run->count;
  return 1;
}

static State follow(Listing *listing, const MoveRun *run, gint64 t) {
  const Rulebook *book = listing->mover->book;
  State state = listing->state;
  GArray *next = g_array_set_size(listing->next, state.length + run->line->piece_count);
  gint64 *cells = (gint64 *)(gpointer)next->data;
  for (guint i = 0; i < state.length; i++)
    cells[i] = i < book->number_count ? linear_at(run->numbers[i], t) : state.cells[i];
  for (guint i = 0; i < run->line->piece_count; i++)
    cells[state.length + i] = linear_at(run->pieces[i], t);
  if (run->laying.stamp)
    tiles_lay(listing->mover->tiles, run->laying, (char *)tiles_of(book, state_of(next)).cells);
  if (run->line->piece_count) {
    cells[book->number_count + run->heap] = 0;
    state_tidy(book, next);
  }
  return state_of(next);
}

static gboolean list_run(gpointer data, const MoveRun *run) {
  Listing *listing = data;
  gint64 count = run->trouble ? 0 : count_different(listing->mover->book, run);
  listing->moves += count;
  Trouble trouble = listing->moves > OWN_MOST_MOVES ? TROUBLE_TOO_MANY : run->trouble;
  if (trouble == TROUBLE_TOO_MANY || !listing->trouble) {
    listing->trouble = trouble;
    listing->row = run->line->row;
  }
  for (gint64 t = 0; listing->visit && !trouble && t < count; t++)
    if (!listing->visit(listing->data, follow(listing, run, t), run, t) ||
        !mover_spend(listing->mover, 1 + listing->state.length / 8))
      return FALSE;
  return trouble != TROUBLE_TOO_MANY;
}

gboolean mover_visit_moves(Mover *mover, State state, Player player, MoveVisitor visit,
                           gpointer data, Trouble *trouble) {
  g_autoptr(GArray) next = g_array_sized_new(FALSE, FALSE, sizeof(gint64), state.length + 1);
  Listing listing = {mover, state, visit, data, next};
  gboolean is_done = mover_visit_runs(mover, state, player, list_run, &listing);
  *trouble = listing.trouble;
  mover->row = listing.row;
  return is_done;
}

void standing_visit_moves(Standing standing, MoveVisitor visit, gpointer data) {
  Mover mover;
  Trouble trouble = TROUBLE_NONE;
  mover_init(&mover, standing.book, standing.values);
  if (mover_ending(&mover, standing.state, standing.player) == FATE_OPEN)
    mover_visit_moves(&mover, standing.state, standing.player, visit, data, &trouble);
}

gboolean mover_check(Mover *mover, State state, Player player, GError **error) {
  Fate fate = mover_ending(mover, state, player);
  Trouble trouble = mover->evaluation.trouble;
  if (fate == FATE_OPEN)
    mover_visit_moves(mover, state, player, NULL, NULL, &trouble);
  if (!trouble)
    return TRUE;
  g_autofree char *name = state_name(mover->book, state);
  g_autofree char *shown = error_excerpt(name);
  g_autofree char *cause = trouble_describe(trouble);
  return fail(error, trouble == TROUBLE_TOO_MANY ? SARRUS_ERROR_LIMIT : SARRUS_ERROR_USAGE,
              _("Line %u, in the position %s: %s"), mover->row, shown, cause);
}
