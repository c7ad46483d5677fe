#include "solve/gomoku/attacks.h"

#include "solve/gomoku/fours.h"

#define FIRST_LISTED ((guint)T(4))

/* Lists the defender's forcing spots, and returns those of their shapes that cannot be ignored. */
static guint find_threats(Scout *scout) {
  const Field *field = &scout->field;
  Player defender = player_other(scout->attacker);
  guint shapes = 0;
  field_collect(field, defender, SHAPES_FORCING, &scout->threats);
  for (guint i = 0; i < scout->threats.count; i++)
    shapes |= field->joined[defender][scout->threats.spots[i]];
  return shapes & (SHAPE_OPEN_FOUR | SHAPE_FIVE);
}

static void list_candidates(Scout *scout, guint threats) {
  const Field *field = &scout->field;
  SpotList *list = &scout->candidates;
  if (threats & SHAPE_FIVE) {
    field_collect(field, player_other(scout->attacker), SHAPE_FIVE, list);
    list->count = list->count == 1;
  } else if (threats) {
    field_collect(field, scout->attacker, SHAPES_FORCING, list);
    for (guint i = 0; i < scout->threats.count; i++)
      if (!(field->joined[scout->attacker][scout->threats.spots[i]] & SHAPES_FORCING))
        list->spots[list->count++] = scout->threats.spots[i];
  } else {
    field_collect(field, scout->attacker, SHAPES_ANY & ~SHAPE_TWO, list);
    if (!list->count && field_is_empty(field, field_centre(field)))
      list->spots[list->count++] = field_centre(field);
  }
}

static Edge edge_for(const Scout *scout, RatedSpot rated) {
  float cost = exp2f(-rated.promise * T(5)) * T(6);
  return (Edge){.spot = rated.spot, .proof = T(7) + cost * T(8), .disproof = 1, .toll = cost};
}

static float rate(const Scout *scout, Spot spot) {
  const Field *field = &scout->field;
  float promise = promise_of_attack(field, spot, scout->attacker);
  guint shapes = field->joined[scout->attacker][spot];
  if (!(shapes & (SHAPES_FORCING | SHAPES_OPEN_THREE)))
    promise -= T(9);
  if (field->ply_count >= 2) {
    Spot last = field->plies[field->ply_count - 2].spot;
    int across = ABS(spot_column(spot) - spot_column(last)),
        up = ABS(spot_row(spot) - spot_row(last));
    if (MAX(across, up) <= REACH && (!across || !up || across == up))
      promise += T(10);
    else if (MAX(across, up) > REACH)
      promise -= T(11);
  }
  return promise;
}

/* Writes edges for the best of the candidates that are not in `listed`, and returns how many. */
static guint pick(Scout *scout, Vertex *vertex, const Edge *listed, guint wanted, Edge *edges) {
  guint count = 0;
  for (guint i = 0; i < scout->candidates.count; i++) {
    Spot spot = scout->candidates.spots[i];
    if (spot_box_holds(scout->field.playable, spot) && !edges_hold(listed, vertex->count, spot))
      scout->rated[count++] = (RatedSpot){spot, rate(scout, spot)};
  }
  promise_sort(scout->rated, count, wanted + 1);
  vertex->omitted = INFINITY;
  if (count > wanted) {
    Edge next = edge_for(scout, scout->rated[wanted]);
    vertex->omitted = next.proof + next.toll;
  }
  for (guint i = 0; i < MIN(count, wanted); i++)
    edges[i] = edge_for(scout, scout->rated[i]);
  return MIN(count, wanted);
}

static gboolean wins_by_fours(Scout *scout, Vertex *draft, const SpotList *firsts) {
  FourChain chain;
  if (!fours_win(&scout->field, scout->attacker, firsts->spots, firsts->count, &chain))
    return FALSE;
  scout->edges[0] = edge_by_fours(chain.spots[0], &chain);
  draft->count = 1;
  return TRUE;
}

static gboolean may_play(const Scout *scout, Spot hint) {
  return hint != SPOT_NONE && field_is_empty(&scout->field, hint);
}

void attacks_open(Scout *scout, Vertex *draft, Spot hint, gboolean may_win_by_fours) {
  Field *field = &scout->field;
  draft->omitted = INFINITY;
  field_refresh(field);
  guint threats = find_threats(scout);
  gboolean is_lost = field->beyond[player_other(scout->attacker)] >= REACH;
  if (threats & SHAPE_FIVE || is_lost) {
    field_collect(field, scout->attacker, SHAPE_FIVE, &scout->fours);
    scout->fours.count = scout->fours.count && spot_box_holds(field->playable, *scout->fours.spots);
    if (wins_by_fours(scout, draft, &scout->fours))
      return;
    list_candidates(scout, threats);
    if (is_lost || wins_by_fours(scout, draft, &scout->candidates))
      return;
    draft->count = (guint16)pick(scout, draft, NULL, 1, scout->edges);
    scout->edges[0].toll = T(12);
    scout->edges[0].proof = T(13);
    return;
  }
  if (may_win_by_fours) {
    field_collect(field, scout->attacker, SHAPES_FORCING, &scout->fours);
    if (wins_by_fours(scout, draft, &scout->fours))
      return;
  }
  list_candidates(scout, threats);
  if (may_play(scout, hint))
    scout->edges[draft->count++] =
        (Edge){.spot = hint, .proof = T(14), .disproof = 1, .toll = T(15)};
  draft->count += pick(scout, draft, scout->edges, FIRST_LISTED, scout->edges + draft->count);
}

void attacks_widen(Scout *scout, Vertex *vertex) {
  field_refresh(&scout->field);
  list_candidates(scout, find_threats(scout));
  guint count =
      pick(scout, vertex, store_edges(scout->store, vertex), 2 * vertex->count, scout->edges);
  store_append_edges(scout->store, vertex, scout->edges, count);
}
