#include "games/gomoku/engine/readout.h"

#include <stdlib.h>

typedef struct {
  Field *field;
  const Store *store;
  const Frame *frame;
  Player attacker;
  Proof *proof;
  GHashTable *steps;       /* VertexId of a defender's turn to its step */
  guint end, fives[SPOTS]; /* steps that every chain may share; 0 until needed */
} Reader;

/* A defence, with what it is sorted by. */
typedef struct {
  const Edge *edge;
  int stubbornness;
} Defence;

static int compare_defences(const void *a, const void *b) {
  const Defence *first = a, *second = b;
  return first->stubbornness != second->stubbornness ? second->stubbornness - first->stubbornness
                                                     : (int)(first->edge - second->edge);
}

static Defence *sort_defences(const Store *store, const Vertex *vertex) {
  Defence *defences = g_new(Defence, vertex->count);
  for (guint i = 0; i < vertex->count; i++) {
    const Edge *edge = &store_edges(store, vertex)[i];
    defences[i] = (Defence){edge, edge->spot == SPOT_NONE ? -1 : (int)edge_length(store, edge)};
  }
  qsort(defences, vertex->count, sizeof *defences, compare_defences);
  return defences;
}

static void flip_unless_pass(Field *field, Spot spot, Player player) {
  if (spot != SPOT_NONE)
    field_flip(field, spot, player);
}

static void append_spot(Readout readout, Spot spot, GArray *line) {
  Move move = frame_move(readout.frame, spot);
  g_array_append_val(line, move);
}

static void follow_defence(Readout readout, VertexId id, GArray *line);

static void follow_attack(Readout readout, const Edge *edge, GArray *line) {
  Scout *scout = readout.scout;
  if (edge->flags & EDGE_BY_FOURS) {
    FourChain chain = edge_chain(edge, &scout->field, scout->attacker);
    for (guint i = 0; i < chain.length; i++)
      append_spot(readout, chain.spots[i], line);
    return;
  }
  append_spot(readout, edge->spot, line);
  field_flip(&scout->field, edge->spot, scout->attacker);
  follow_defence(readout, edge->child, line);
  field_flip(&scout->field, edge->spot, scout->attacker);
}

static void follow_defence(Readout readout, VertexId id, GArray *line) {
  Scout *scout = readout.scout;
  g_autofree Defence *defences = sort_defences(scout->store, store_vertex(scout->store, id));
  const Edge *edge = defences[0].edge;
  append_spot(readout, edge->spot, line);
  field_flip(&scout->field, edge->spot, player_other(scout->attacker));
  follow_attack(readout, edge_answer(scout->store, edge), line);
  field_flip(&scout->field, edge->spot, player_other(scout->attacker));
}

void readout_line(Readout readout, GArray *line) {
  const Store *store = readout.scout->store;
  if (readout.is_attackers_turn)
    follow_attack(readout, store_edges(store, store_vertex(store, readout.proved)), line);
  else
    follow_defence(readout, readout.proved, line);
}

static void set_move(Reader *reader, guint step, Spot spot, guint next) {
  proof_set_branches(reader->proof, step, &(ProofBranch){frame_move(reader->frame, spot), next}, 1);
}

static guint step_to_five(Reader *reader, Spot spot) {
  if (!reader->fives[spot]) {
    reader->fives[spot] = proof_add_step(reader->proof);
    set_move(reader, reader->fives[spot], spot, reader->end);
  }
  return reader->fives[spot];
}

static void read_chain(Reader *reader, guint step, const FourChain *chain) {
  for (guint i = 0; i + 1 < chain->length; i += 2) {
    Spot block = chain->spots[i + 1];
    guint reply = proof_add_step(reader->proof);
    set_move(reader, step, chain->spots[i], reply);
    step = proof_add_step(reader->proof);
    ProofBranch branches[] = {{frame_move(reader->frame, block), step},
                              {MOVE_NONE, step_to_five(reader, block)}};
    proof_set_branches(reader->proof, reply, branches, G_N_ELEMENTS(branches));
  }
  set_move(reader, step, chain->spots[chain->length - 1], reader->end);
}

static void read_defences(Reader *reader, guint step, VertexId id);

static void read_attack(Reader *reader, guint step, const Edge *edge) {
  if (edge->flags & EDGE_BY_FOURS) {
    FourChain chain = edge_chain(edge, reader->field, reader->attacker);
    read_chain(reader, step, &chain);
    return;
  }
  guint next = GPOINTER_TO_UINT(g_hash_table_lookup(reader->steps, GUINT_TO_POINTER(edge->child)));
  if (!next) {
    next = proof_add_step(reader->proof);
    g_hash_table_insert(reader->steps, GUINT_TO_POINTER(edge->child), GUINT_TO_POINTER(next));
    field_flip(reader->field, edge->spot, reader->attacker);
    read_defences(reader, next, edge->child);
    field_flip(reader->field, edge->spot, reader->attacker);
  }
  set_move(reader, step, edge->spot, next);
}

static void read_defences(Reader *reader, guint step, VertexId id) {
  const Vertex *vertex = store_vertex(reader->store, id);
  g_autofree Defence *defences = sort_defences(reader->store, vertex);
  g_autofree ProofBranch *branches = g_new(ProofBranch, vertex->count);
  for (guint i = 0; i < vertex->count; i++) {
    const Edge *edge = defences[i].edge;
    branches[i] =
        (ProofBranch){frame_move(reader->frame, edge->spot), proof_add_step(reader->proof)};
    flip_unless_pass(reader->field, edge->spot, player_other(reader->attacker));
    read_attack(reader, branches[i].next, edge_answer(reader->store, edge));
    flip_unless_pass(reader->field, edge->spot, player_other(reader->attacker));
  }
  proof_set_branches(reader->proof, step, branches, vertex->count);
}

Proof *readout_proof(Readout readout, const Position *position) {
  Scout *scout = readout.scout;
  g_autoptr(GHashTable) steps = g_hash_table_new(NULL, NULL);
  Reader reader = {&scout->field,
                   scout->store,
                   readout.frame,
                   scout->attacker,
                   proof_new(position, scout->attacker),
                   steps};
  reader.end = proof_add_step(reader.proof);
  if (readout.is_attackers_turn)
    read_attack(&reader, 0, store_edges(scout->store, store_vertex(scout->store, readout.proved)));
  else
    read_defences(&reader, 0, readout.proved);
  return reader.proof;
}
