#include "solve/census-walk.h"

#include <string.h>

#include "solve/census-table.h"
#include "solve/census-tallies.h"

enum { STEPS_PER_POLL = 1024 };
/* What the rules of a written game keep of each position that they meet, roughly. */
enum { FILED_BYTES = 96, FILED_BYTES_PER_CHARACTER = 4 };

typedef struct {
  guint number;     /* of a position in the table */
  guint first_move; /* its untried moves are those of Walk.moves from here on */
} Frame;

/* A depth-first walk. The games from a position are the sum of those from its successors. */
typedef struct {
  Census *census;
  gboolean up_to_symmetry;
  gsize memory;
  CensusTable *table;
  Tallies *games; /* for each position; NULL if not wanted, or given up for lack of memory */
  guint64 twins;  /* of all the positions in the table, if the rules can count them */
  GArray *frames;
  GByteArray *is_open; /* for each position, if they may repeat: whether it has a frame */
  GArray *moves;
  gsize stack_bytes;  /* the most that the two stacks have held */
  gsize longest_text; /* of a position of written rules, which may grow without bound */
  Position *position;
} Walk;

static void walk_clear(Walk *walk) {
  census_table_free(walk->table);
  g_clear_pointer(&walk->games, tallies_free);
  g_array_unref(walk->frames);
  g_clear_pointer(&walk->is_open, g_byte_array_unref);
  g_array_unref(walk->moves);
  position_free(walk->position);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

static Walk walk_of(Census *census, const Game *game, gsize memory, Monitor *monitor) {
  return (Walk){.census = census,
                .memory = memory,
                .is_open = game->may_repeat ? g_byte_array_new() : NULL,
                .table = census_table_new(game, monitor),
                .frames = g_array_new(FALSE, FALSE, sizeof(Frame)),
                .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
                .position = position_new(game)};
}

static Frame top_frame(const Walk *walk) {
  return g_array_index(walk->frames, Frame, walk->frames->len - 1);
}

/* In a long game the counts of games have so many digits that they outgrow the positions. Giving
 * them up lets the positions still be counted. */
static gsize memory_for_table(Walk *walk) {
  if (walk->games && tallies_bytes(walk->games) > walk->memory / 2)
    g_clear_pointer(&walk->games, tallies_free);
  gsize taken = walk->stack_bytes + (walk->games ? tallies_bytes(walk->games) : 0);
  if (walk->position->game->rules->is_written)
    taken += (FILED_BYTES + FILED_BYTES_PER_CHARACTER * walk->longest_text) *
             (census_table_count(walk->table) + walk->moves->len);
  return walk->memory - MIN(taken, walk->memory);
}

static gboolean push(Walk *walk, guint number) {
  GError *fault = NULL;
  if (!position_check(walk->position, &fault)) {
    census_note_fault(walk->census, fault);
    return FALSE;
  }
  if (walk->is_open)
    g_byte_array_append(walk->is_open, &(guint8){TRUE}, 1);
  Frame frame = {number, walk->moves->len};
  g_array_append_val(walk->frames, frame);
  position_append_moves(walk->position, walk->moves);
  const Rules *rules = walk->position->game->rules;
  if (rules->is_written && rules->write_position) {
    g_autofree char *text = rules->write_position(walk->position);
    walk->longest_text = MAX(walk->longest_text, strlen(text));
  }
  if (walk->up_to_symmetry && rules->count_twins)
    walk->twins += rules->count_twins(walk->position);
  if (walk->games)
    tallies_append(walk->games, walk->moves->len == frame.first_move ? 1 : 0);
  gsize bytes = walk->frames->len * sizeof(Frame) + walk->moves->len * sizeof(Move);
  walk->stack_bytes = MAX(walk->stack_bytes, bytes);
  return TRUE;
}

static void credit_top_frame(Walk *walk, guint successor) {
  if (walk->games && walk->frames->len)
    tallies_add(walk->games, top_frame(walk).number, successor);
}

static gboolean visit(Walk *walk) {
  guint known = census_table_count(walk->table), number = 0;
  if (walk->up_to_symmetry)
    position_canonicalize(walk->position);
  if (!census_table_add(walk->table, walk->position, memory_for_table(walk), &number))
    return FALSE;
  if (number == known)
    return push(walk, number);
  if (walk->is_open && walk->is_open->data[number]) {
    census_note_endless(walk->census);
    g_clear_pointer(&walk->games, tallies_free);
  }
  credit_top_frame(walk, number);
  return TRUE;
}

static gboolean step(Walk *walk) {
  Frame frame = top_frame(walk);
  if (walk->moves->len == frame.first_move) {
    g_array_set_size(walk->frames, walk->frames->len - 1);
    if (walk->is_open)
      walk->is_open->data[frame.number] = FALSE;
    credit_top_frame(walk, frame.number);
    return TRUE;
  }
  census_table_load(walk->table, frame.number, walk->position);
  position_play(walk->position, g_array_index(walk->moves, Move, walk->moves->len - 1));
  g_array_set_size(walk->moves, walk->moves->len - 1);
  return visit(walk);
}

/* Returns whether it reached every position. */
static gboolean walk_all(Walk *walk, Monitor *monitor) {
  gboolean going = visit(walk);
  for (guint steps = 0; going && walk->frames->len; steps++)
    going = (steps % STEPS_PER_POLL || !monitor_poll(monitor, STEPS_PER_POLL)) && step(walk);
  return going;
}

static void count_classes_and_games(Census *census, const Game *game, gsize memory,
                                    Monitor *monitor) {
  g_auto(Walk) walk = walk_of(census, game, memory, monitor);
  walk.up_to_symmetry = TRUE;
  walk.games = tallies_new();
  if (!walk_all(&walk, monitor))
    return;
  count_set(census_finish(census, COUNT_CLASSES), census_table_count(walk.table));
  if (walk.twins)
    count_set(census_finish(census, COUNT_POSITIONS), walk.twins);
  if (walk.games)
    tallies_get(walk.games, 0, census_finish(census, COUNT_GAMES));
}

static void count_positions(Census *census, const Game *game, gsize memory, Monitor *monitor) {
  g_auto(Walk) walk = walk_of(census, game, memory, monitor);
  if (walk_all(&walk, monitor))
    count_set(census_finish(census, COUNT_POSITIONS), census_table_count(walk.table));
}

void census_by_walking(Census *census, const Game *game, gsize memory, Monitor *monitor) {
  count_classes_and_games(census, game, memory, monitor);
  mpz_srcptr classes = census_count(census, COUNT_CLASSES);
  if (!classes || census_count(census, COUNT_POSITIONS))
    return;
  if (game->has_symmetry)
    count_positions(census, game, memory, monitor);
  else
    mpz_set(census_finish(census, COUNT_POSITIONS), classes);
}
