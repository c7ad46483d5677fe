#include "games/gomoku/lessons.h"

#include <string.h>

#include "games/gomoku/engine/attacks.h"
#include "games/gomoku/engine/descent.h"

enum {
  SIZE = 15,
  OPENING_SPREAD = 3,
  LEAST_OPENING = 3,
  MOST_OPENING = 6,
  MOST_STONES = 50,
  MOVES_TRIED = 12,
  BLUNDER_SEARCH = 300, /* a move that loses to so short a search is not played */
  FULL_SEARCH = 40000,
  /* A position is sampled in proportion to its work, and always once that reaches these. */
  WORK_OF_WIN = 60,
  WORK_OF_FAILURE = 1000,
  LEAST_WORK_OF_FAILURE = 8,
};

typedef struct {
  Patterns patterns;
  Scout scout;
  GRand *rand;
  GPtrArray *lessons;
  GHashTable *seen;
  Spot stones[MOST_STONES + 1];
  guint count;
} School;

static void take_lesson(School *school, Spot winner) {
  Scout *scout = &school->scout;
  if (!attacks_list(scout))
    return;
  Outlook outlook = traits_outlook(&scout->field, scout->attacker);
  guint moves = scout->candidates.count;
  Lesson *lesson = g_malloc(sizeof *lesson + moves * (MOST_TRAITS + 1) * sizeof(Trait));
  *lesson = (Lesson){moves, NO_WINNER};
  Trait *next = lesson->traits;
  for (guint i = 0; i < moves; i++) {
    lesson->winner = scout->candidates.spots[i] == winner ? (int)i : lesson->winner;
    *next = (Trait)traits_list(&outlook, scout->candidates.spots[i], next + 1);
    next += *next + 1;
  }
  if ((winner == SPOT_NONE) == (lesson->winner == NO_WINNER))
    g_ptr_array_add(school->lessons, g_memdup2(lesson, (gsize)((char *)next - (char *)lesson)));
  g_free(lesson);
}

static void harvest(School *school, VertexId id, gboolean is_attackers_turn) {
  Scout *scout = &school->scout;
  const Vertex *vertex = store_vertex(scout->store, id);
  if (vertex->work < 2 || !g_hash_table_add(school->seen, GUINT_TO_POINTER(id)))
    return;
  const Edge *edges = store_edges(scout->store, vertex);
  gboolean is_won = store_is_proved(scout->store, id);
  if (is_attackers_turn && (is_won || vertex->work >= LEAST_WORK_OF_FAILURE) &&
      (guint)g_rand_int_range(school->rand, 0, is_won ? WORK_OF_WIN : WORK_OF_FAILURE) <
          vertex->work)
    take_lesson(school, is_won ? edges->spot : SPOT_NONE);
  for (const Edge *edge = edges; edge < edges + vertex->count; edge++) {
    if (!edge_child(edge))
      continue;
    field_play(&scout->field, edge->spot,
               is_attackers_turn ? scout->attacker : player_other(scout->attacker));
    harvest(school, edge->child, !is_attackers_turn);
    field_take_back(&scout->field);
  }
}

static void lay_out(School *school) {
  field_reset(&school->scout.field, &school->patterns, SIZE, FALSE);
  for (guint i = 0; i < school->count; i++)
    field_set_up(&school->scout.field, school->stones[i], i % 2);
}

/* For a win of the player to move. */
static VertexId search(School *school, guint64 positions) {
  Scout *scout = &school->scout;
  lay_out(school);
  store_clear(scout->store);
  scout->attacker = school->count % 2;
  scout->pause_at = scout->expanded + positions;
  for (;;) {
    VertexId root = descent_run(scout, TRUE, INFINITY, 0);
    if (numbers_are_final(vertex_numbers(store_vertex(scout->store, root))) ||
        scout->expanded >= scout->pause_at)
      return root;
    store_tidy(scout->store);
  }
}

static int near(School *school, int middle) {
  return middle + g_rand_int_range(school->rand, -OPENING_SPREAD, OPENING_SPREAD + 1);
}

static void play_opening(School *school) {
  int least = FIELD_MARGIN + OPENING_SPREAD, end = FIELD_MARGIN + SIZE - OPENING_SPREAD;
  int column = g_rand_int_range(school->rand, least, end);
  int row = g_rand_int_range(school->rand, least, end);
  guint length = (guint)g_rand_int_range(school->rand, LEAST_OPENING, MOST_OPENING + 1);
  for (school->count = 0; school->count < length;) {
    lay_out(school);
    int across = near(school, column);
    Spot spot = spot_at(across, near(school, row));
    if (field_is_empty(&school->scout.field, spot))
      school->stones[school->count++] = spot;
  }
}

static gboolean play_sound_move(School *school) {
  Field *field = &school->scout.field;
  lay_out(school);
  Outlooks outlooks = promise_outlooks(field, school->count % 2);
  RatedSpot rated[SIZE * SIZE];
  guint count = 0;
  for (int i = 0; i < SIZE * SIZE; i++) {
    Spot spot = spot_at(FIELD_MARGIN + i % SIZE, FIELD_MARGIN + i / SIZE);
    if (field_is_empty(field, spot))
      rated[count++] = (RatedSpot){spot, promise_of_move(&outlooks, spot) +
                                             (float)g_rand_double_range(school->rand, 0, 2)};
  }
  promise_sort(rated, count, MOVES_TRIED);
  school->count++;
  for (guint i = 0; i < MOVES_TRIED; i++) {
    school->stones[school->count - 1] = rated[i].spot;
    if (!store_is_proved(school->scout.store, search(school, BLUNDER_SEARCH)))
      return TRUE;
  }
  return FALSE;
}

static void play_game(School *school) {
  play_opening(school);
  while (school->count < MOST_STONES && play_sound_move(school)) {
    VertexId root = search(school, FULL_SEARCH);
    g_hash_table_remove_all(school->seen);
    harvest(school, root, TRUE);
    if (store_is_proved(school->scout.store, root))
      return;
  }
}

GPtrArray *lessons_gather(guint32 seed, guint games) {
  g_autofree School *school = g_new0(School, 1);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  patterns_fill(&school->patterns, FALSE);
  school->scout.store = store_new((gsize)1 << 28, 1);
  school->scout.monitor = monitor;
  school->rand = rand;
  school->seen = seen;
  school->lessons = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < games; i++) {
    play_game(school);
    g_printerr("\rgame %u of %u, %u lessons", i + 1, games, school->lessons->len);
  }
  g_printerr("\n");
  store_free(school->scout.store);
  return school->lessons;
}
