#include "games/gomoku/engine/attacks.h"

enum { FIRST_LISTED = 6 };

/* The rarity of a move grows as the square root of the odds against it. */
#define RARITY_AT_EVEN_ODDS 3.0F
#define ODDS_PER_RARITY 0.2F
/* The moves that make no open two and stop no four wait as one move of this promise. */
#define PROMISE_OF_THE_REST (-12.0F)

static const Edge hinted = {.proof = 0.3F, .disproof = 1, .odds = 1.01F};
static const Edge forced = {.proof = 1, .disproof = 1, .odds = 1.04F};

static Edge edge_like(Edge edge, Spot spot) {
  edge.spot = spot;
  return edge;
}

/* The worst that the defender threatens: SHAPE_FIVE, SHAPE_OPEN_FOUR or 0. */
static guint find_threat(Scout *scout) {
  const Field *field = &scout->field;
  Player defender = player_other(scout->attacker);
  guint shapes = 0;
  field_collect(field, defender, SHAPES_FORCING, &scout->threats);
  for (guint i = 0; i < scout->threats.count; i++)
    shapes |= field->joined[defender][scout->threats.spots[i]];
  return shapes & SHAPE_FIVE ? SHAPE_FIVE : shapes & SHAPE_OPEN_FOUR;
}

/* The spots with one of `own` shapes, and those in scout->threats. */
static void list_with_blocks(Scout *scout, guint own) {
  SpotList *list = &scout->candidates;
  field_collect(&scout->field, scout->attacker, own, list);
  for (guint i = 0; i < scout->threats.count; i++)
    if (!(scout->field.joined[scout->attacker][scout->threats.spots[i]] & own))
      list->spots[list->count++] = scout->threats.spots[i];
}

static void list_candidates(Scout *scout, guint threat, gboolean is_wide) {
  const Field *field = &scout->field;
  Player defender = player_other(scout->attacker);
  SpotList *list = &scout->candidates;
  if (threat == SHAPE_FIVE) {
    field_collect(field, defender, SHAPE_FIVE, list);
    list->count = list->count == 1;
  } else if (threat) {
    list_with_blocks(scout, SHAPES_FORCING);
  } else if (!is_wide) {
    list_with_blocks(scout, SHAPES_FORCING | SHAPES_OPEN_THREE | SHAPE_THREE | SHAPE_OPEN_TWO);
  } else {
    field_collect(field, defender, SHAPES_FORCING | SHAPES_OPEN_THREE, &scout->threats);
    list_with_blocks(scout, SHAPES_ANY);
    if (!list->count && field_is_empty(field, field_centre(field)))
      list->spots[list->count++] = field_centre(field);
  }
}

gboolean attacks_list(Scout *scout) {
  field_refresh(&scout->field);
  guint threat = find_threat(scout);
  list_candidates(scout, threat, TRUE);
  return threat != SHAPE_FIVE;
}

static Edge edge_for(Spot spot, float promise) {
  float rarity = RARITY_AT_EVEN_ODDS * exp2f(-promise / 2), proof = 1 + rarity;
  return (Edge){
      .spot = spot, .proof = proof, .disproof = 1 / proof, .odds = 1 + ODDS_PER_RARITY * rarity};
}

static float cost_of(float promise) {
  Edge edge = edge_for(SPOT_NONE, promise);
  return edge.proof * edge.odds;
}

/* Writes edges for the best of the candidates that are not in `listed`, and returns how many. */
static guint pick(Scout *scout, Vertex *vertex, const Edge *listed, guint wanted, Edge *edges) {
  Outlook outlook = traits_outlook(&scout->field, scout->attacker);
  guint count = 0;
  for (guint i = 0; i < scout->candidates.count; i++) {
    Spot spot = scout->candidates.spots[i];
    if (spot_box_holds(scout->field.playable, spot) && !edges_hold(listed, vertex->count, spot))
      scout->rated[count++] = (RatedSpot){spot, promise_of_attack(&outlook, spot)};
  }
  promise_sort(scout->rated, count, wanted + 1);
  vertex->omitted = count > wanted ? cost_of(scout->rated[wanted].promise) : INFINITY;
  for (guint i = 0; i < MIN(count, wanted); i++)
    edges[i] = edge_for(scout->rated[i].spot, scout->rated[i].promise);
  return MIN(count, wanted);
}

static gboolean wins_by_fours(Scout *scout, Vertex *draft, const SpotList *firsts) {
  FourChain chain;
  if (!fours_win(&scout->field, scout->attacker, firsts->spots, firsts->count, &chain))
    return FALSE;
  scout->edges[draft->count++] = edge_by_fours(chain.spots[0], &chain);
  return TRUE;
}

/* Where the defender has a five to make, and only one's own five or a block will do. */
static void open_in_need(Scout *scout, Vertex *draft, gboolean may_block) {
  const Field *field = &scout->field;
  SpotList *list = &scout->candidates;
  field_collect(field, scout->attacker, SHAPE_FIVE, list);
  list->count = list->count && spot_box_holds(field->playable, list->spots[0]);
  if (wins_by_fours(scout, draft, list) || !may_block)
    return;
  list_candidates(scout, SHAPE_FIVE, FALSE);
  if (list->count && spot_box_holds(field->playable, list->spots[0]) &&
      !wins_by_fours(scout, draft, list))
    scout->edges[draft->count++] = edge_like(forced, list->spots[0]);
}

void attacks_open(Scout *scout, Vertex *draft, Spot hint, gboolean may_win_by_fours) {
  Field *field = &scout->field;
  draft->omitted = INFINITY;
  field_refresh(field);
  guint threat = find_threat(scout);
  gboolean has_far_four = field->beyond[player_other(scout->attacker)] >= REACH;
  if (threat == SHAPE_FIVE || has_far_four) {
    open_in_need(scout, draft, !has_far_four);
    return;
  }
  if (may_win_by_fours) {
    field_collect(field, scout->attacker, SHAPES_FORCING, &scout->fours);
    if (wins_by_fours(scout, draft, &scout->fours))
      return;
  }
  if (hint != SPOT_NONE && field_is_empty(field, hint))
    scout->edges[draft->count++] = edge_like(hinted, hint);
  list_candidates(scout, threat, FALSE);
  draft->count += pick(scout, draft, scout->edges, FIRST_LISTED, scout->edges + draft->count);
  if (!threat)
    draft->omitted = MIN(draft->omitted, cost_of(PROMISE_OF_THE_REST));
}

guint attacks_list_more(Scout *scout, Vertex *vertex, const Edge *listed) {
  attacks_list(scout);
  return pick(scout, vertex, listed, MAX(FIRST_LISTED, 2 * vertex->count), scout->edges);
}

void attacks_widen(Scout *scout, Vertex *vertex) {
  guint count = attacks_list_more(scout, vertex, store_edges(scout->store, vertex));
  store_append_edges(scout->store, vertex, scout->edges, count);
}
