#include "games/gomoku/engine/defences.h"

#include "games/gomoku/engine/zone.h"

enum { LIKELY_DEFENCES = 4 };

#define FIRST_PROOF_NUMBER 2.0F

static Edge edge_for(const Scout *scout, Spot spot) {
  gboolean is_four = scout->field.joined[player_other(scout->attacker)][spot] & SHAPES_FORCING;
  return (Edge){.spot = spot,
                .flags = is_four ? EDGE_IS_FOUR : 0,
                .proof = FIRST_PROOF_NUMBER,
                .disproof = 1};
}

/* Sorts the candidates into scout->rated. */
static void rate_candidates(Scout *scout, guint wanted) {
  const SpotList *list = &scout->candidates;
  Outlooks outlooks = {0};
  if (list->count > 1)
    outlooks = promise_outlooks(&scout->field, player_other(scout->attacker));
  for (guint i = 0; i < list->count; i++)
    scout->rated[i] = (RatedSpot){
        list->spots[i], list->count > 1 ? promise_of_defence(&outlooks, list->spots[i]) : 0};
  promise_sort(scout->rated, list->count, wanted);
}

static gboolean chain_answers(Scout *scout, Spot defence, FourChain *chain) {
  Player defender = player_other(scout->attacker);
  field_flip(&scout->field, defence, defender);
  gboolean wins =
      fours_win(&scout->field, scout->attacker, scout->fours.spots, scout->fours.count, chain);
  field_flip(&scout->field, defence, defender);
  return wins;
}

/* A four that neither blocks a four nor makes an open three waits for the real defences. */
static gboolean only_delays(const Scout *scout, Spot spot) {
  guint own = scout->field.joined[player_other(scout->attacker)][spot];
  return own & SHAPES_FORCING && !(own & SHAPES_OPEN_THREE) &&
         !(scout->field.joined[scout->attacker][spot] & SHAPES_FORCING);
}

static gboolean open_against_threat(Scout *scout, Vertex *draft, const FourChain *threat) {
  Zone zone;
  zone_of_chain(&zone, &scout->field, scout->attacker, threat);
  if (!zone_list(&zone, &scout->field, &scout->candidates))
    return FALSE;
  Edge *edges = scout->edges;
  guint count = 0, open = 0;
  edges[count] = edge_by_fours(SPOT_NONE, threat);
  edges[count++].flags |= EDGE_COVERS;
  for (guint i = 0; i < scout->candidates.count; i++) {
    Spot spot = scout->candidates.spots[i];
    FourChain chain;
    if (!(edge_for(scout, spot).flags & EDGE_IS_FOUR) && chain_answers(scout, spot, &chain))
      edges[count++] = edge_by_fours(spot, &chain);
    else
      scout->candidates.spots[open++] = spot;
  }
  scout->candidates.count = open;
  rate_candidates(scout, open);
  for (int waiting = FALSE; waiting <= TRUE; waiting++) {
    draft->active = (guint16)count;
    for (guint i = 0; i < open; i++) {
      Edge edge = edge_for(scout, scout->rated[i].spot);
      edge.flags |= edge.flags & EDGE_IS_FOUR ? 0 : EDGE_NO_FOURS;
      if (only_delays(scout, edge.spot) == waiting)
        edges[count++] = edge;
    }
  }
  draft->count = (guint16)count;
  return TRUE;
}

static gboolean open_against_quiet_move(Scout *scout, Vertex *draft) {
  SpotList *list = &scout->candidates;
  field_collect(&scout->field, scout->attacker, SHAPES_ANY & ~SHAPE_TWO, list);
  guint count = 0;
  for (guint i = 0; i < list->count; i++)
    if (spot_box_holds(scout->field.playable, list->spots[i]))
      list->spots[count++] = list->spots[i];
  list->count = count;
  rate_candidates(scout, LIKELY_DEFENCES);
  draft->stage = STAGE_LIKELY;
  draft->count = draft->active = (guint16)MIN(count, LIKELY_DEFENCES);
  for (guint i = 0; i < draft->count; i++)
    scout->edges[i] = edge_for(scout, scout->rated[i].spot);
  return count > 0;
}

gboolean defences_open(Scout *scout, Vertex *draft) {
  Field *field = &scout->field;
  Player defender = player_other(scout->attacker);
  FourChain threat, counter;
  field_refresh(field);
  field_collect(field, defender, SHAPES_FORCING, &scout->threats);
  if (field->beyond[defender] >= REACH)
    return FALSE;
  for (guint i = 0; i < scout->threats.count; i++)
    if (field->joined[defender][scout->threats.spots[i]] & SHAPE_FIVE)
      return FALSE;
  field_collect(field, scout->attacker, SHAPES_FORCING, &scout->fours);
  gboolean threatens =
      fours_win(field, scout->attacker, scout->fours.spots, scout->fours.count, &threat);
  if (!(threatens && threat.length == 1) &&
      fours_win(field, defender, scout->threats.spots, scout->threats.count, &counter))
    return FALSE;
  return threatens ? open_against_threat(scout, draft, &threat)
                   : open_against_quiet_move(scout, draft);
}

static gboolean list_zone_of_pass(Scout *scout, Vertex *vertex) {
  const Edge *edges = store_edges(scout->store, vertex);
  Zone zone;
  zone_of_proof(&zone, &scout->field, scout->attacker, scout->store,
                edges[vertex->count - 1].child);
  if (!zone_list(&zone, &scout->field, &scout->candidates))
    return FALSE;
  field_refresh(&scout->field);
  rate_candidates(scout, scout->candidates.count);
  guint count = 0;
  for (guint i = 0; i < scout->candidates.count; i++)
    if (!edges_hold(edges, vertex->count, scout->rated[i].spot))
      scout->edges[count++] = edge_for(scout, scout->rated[i].spot);
  store_append_edges(scout->store, vertex, scout->edges, count);
  return TRUE;
}

/* A win against one defence holds without that stone too, and so against every move outside its
 * zone. Not so under the exact rule, where the stone may spoil a five of the defender's.
 * A proof with quiet moves is not used: it would swell the zones of the vertices above. */
static void sift_by(Scout *scout, Vertex *vertex, Edge *answered) {
  Field *field = &scout->field;
  if (field->is_exact || answered->spot == SPOT_NONE || answered->flags & EDGE_IS_FOUR ||
      store_vertex(scout->store, answered->child)->order > 1)
    return;
  Zone zone;
  field_flip(field, answered->spot, player_other(scout->attacker));
  zone_of_proof(&zone, field, scout->attacker, scout->store, answered->child);
  field_flip(field, answered->spot, player_other(scout->attacker));
  Edge *edges = store_edges(scout->store, vertex);
  guint16 count = vertex->active;
  for (guint i = vertex->active; i < vertex->count; i++)
    if (zone_holds(&zone, edges[i].spot))
      edges[count++] = edges[i];
  answered->flags |= count < vertex->count ? EDGE_COVERS : 0;
  vertex->count = count;
}

DefencesLeft defences_widen(Scout *scout, Vertex *vertex) {
  if (vertex->stage == STAGE_LIKELY) {
    Edge pass = {.flags = EDGE_COVERS | EDGE_NO_FOURS, .proof = FIRST_PROOF_NUMBER, .disproof = 1};
    store_append_edges(scout->store, vertex, &pass, 1);
    vertex->active = vertex->count;
    vertex->stage = STAGE_PASS;
    return DEFENCES_GO_ON;
  }
  if (vertex->stage == STAGE_PASS) {
    if (!list_zone_of_pass(scout, vertex))
      return DEFENCES_ENDLESS;
    vertex->stage = STAGE_ZONE;
  }
  while (vertex->stage == STAGE_ZONE && vertex->sifted < vertex->active &&
         vertex->active < vertex->count)
    sift_by(scout, vertex, &store_edges(scout->store, vertex)[vertex->sifted++]);
  if (vertex->active == vertex->count)
    return DEFENCES_ANSWERED;
  vertex->active++;
  return DEFENCES_GO_ON;
}
