#include "analysis/sage/verification.h"

#define HEAD_START_SECONDS 2.0

/* The games may use up the time, so the solver has its turn before them too. It keeps what it
 * finds.
 */
static void give_head_start(Trial trial) {
  g_autoptr(Monitor) brief = monitor_new_within(trial.monitor, HEAD_START_SECONDS);
  trial.monitor = brief;
  trial_value(&trial);
}

Verification *verification_new(const Trial *trial, GError **error) {
  if (!trial_check(trial, error))
    return NULL;
  if (trial->aim == AIM_BY_VALUE)
    give_head_start(*trial);
  PlayGraph *graph = play_graph_new(trial, error);
  if (!graph)
    return NULL;
  /* A strategy that always wins proves the value, which may be far beyond the solver. */
  Trial settled = *trial;
  if (trial->aim == AIM_BY_VALUE && graph->complete &&
      vertex_failure(graph->root, AIM_WIN) == ENDING_WON)
    settled.aim = AIM_WIN;
  gboolean is_guess = settled.aim == AIM_BY_VALUE && !result_is_known(trial_value(trial));
  settled = trial_settle(&settled);
  /* While the start may be drawn, a drawn game proves nothing against the strategy. */
  if (is_guess && vertex_failure(graph->root, settled.aim) == ENDING_DRAWN) {
    settled.aim = AIM_DRAW;
    graph->complete = FALSE;
  }
  gboolean fails = vertex_failure(graph->root, settled.aim) != ENDING_WON;
  Verification *self = g_new(Verification, 1);
  *self = (Verification){line_copy(trial->start),
                         trial->player,
                         settled.aim,
                         trial->choices,
                         fails             ? VERDICT_FAILS
                         : graph->complete ? VERDICT_HOLDS
                                           : VERDICT_UNKNOWN,
                         graph,
                         blame_new(&settled, graph),
                         RESULT_UNKNOWN};
  /* Only a failure needs the value, and one that holds need not wait for the solver. */
  if (fails)
    self->value = trial_value(trial);
  mpz_init(self->games);
  for (Ending ending = ENDING_WON; ending <= ENDING_LOST; ending++)
    count_add(self->games, graph->root->games[ending]);
  return self;
}

void verification_free(Verification *self) {
  mpz_clear(self->games);
  blame_free(self->blame);
  play_graph_free(self->graph);
  line_free(self->start);
  g_free(self);
}

Terms verification_terms(const Verification *self) {
  return (Terms){self->start,
                 {[TERM_SIDE] = self->player,
                  [TERM_GOAL] = self->aim,
                  [TERM_CHOICES] = self->graph->is_aided ? CHOICES_BEST : CHOICES_ALL}};
}

static mpz_srcptr if_exact(const Verification *self, mpz_srcptr count) {
  return self->graph->complete && count_is_exact(count) ? count : NULL;
}

mpz_srcptr verification_games(const Verification *self) {
  return if_exact(self, self->games);
}

mpz_srcptr verification_count(const Verification *self, Ending ending) {
  return if_exact(self, self->graph->root->games[ending]);
}

void counterexample_free(Counterexample *counterexample) {
  line_free(counterexample->line);
  g_free(counterexample);
}

static void note_fault(const Verification *self, Counterexample *example, const Vertex *vertex,
                       const Edge *edge) {
  if (example->fault)
    return;
  example->fault = blame_find(self->blame, vertex, edge);
  example->fault_at = example->line->moves->len;
}

static const Vertex *take(const Verification *self, Counterexample *example, const Vertex *vertex,
                          const Edge *edge) {
  note_fault(self, example, vertex, edge);
  line_play(example->line, edge->move);
  return edge->to;
}

static Counterexample *play_out(const Verification *self, Counterexample *example,
                                const Vertex *vertex, Ending ending) {
  example->ending = ending;
  g_autoptr(GHashTable) passed = g_hash_table_new(position_hash, position_equal);
  for (const Edge *edge; !example->is_endless && (edge = vertex_edge_towards(vertex, ending));) {
    gboolean goes_round = vertex->circles && !vertex->steps[ending];
    if (goes_round)
      g_hash_table_add(passed, vertex->position);
    vertex = take(self, example, vertex, edge);
    example->is_endless = goes_round && g_hash_table_contains(passed, vertex->position);
  }
  note_fault(self, example, vertex, NULL);
  return example;
}

static Counterexample *begin_example(const Verification *self) {
  Counterexample *example = g_new0(Counterexample, 1);
  example->line = line_copy(self->start);
  return example;
}

Counterexample *verification_counterexample(const Verification *self) {
  Ending ending = vertex_failure(self->graph->root, self->aim);
  return ending == ENDING_WON ? NULL
                              : play_out(self, begin_example(self), self->graph->root, ending);
}

Counterexample *verification_example_of(const Verification *self, const Fault *fault) {
  Counterexample *example = begin_example(self);
  blame_lead_to(self->blame, fault, example->line);
  const Vertex *below =
      fault->edge ? take(self, example, fault->vertex, fault->edge) : fault->vertex;
  return play_out(self, example, below, vertex_failure(below, self->aim));
}

/* The strategy's move on the way to the replies, or NULL if the opponent starts. */
static const Edge *opening_edge(const Verification *self) {
  const Vertex *root = self->graph->root;
  if (root->position->to_move != self->player)
    return NULL;
  const Edge *failing = vertex_edge_towards(root, vertex_failure(root, self->aim));
  return failing ? failing : root->edges;
}

const Vertex *verification_replies(const Verification *self) {
  const Edge *opening = opening_edge(self);
  const Vertex *vertex = opening ? opening->to : self->graph->root;
  return vertex && vertex->n_edges && vertex->position->to_move != self->player ? vertex : NULL;
}

Line *verification_line_to_replies(const Verification *self) {
  Line *line = line_copy(self->start);
  if (opening_edge(self))
    line_play(line, opening_edge(self)->move);
  return line;
}

Counterexample *verification_example_after(const Verification *self, const Edge *reply) {
  Ending ending = vertex_failure(reply->to, self->aim);
  if (ending == ENDING_WON)
    return NULL;
  Counterexample *example = begin_example(self);
  const Vertex *vertex = self->graph->root;
  if (opening_edge(self))
    vertex = take(self, example, vertex, opening_edge(self));
  return play_out(self, example, take(self, example, vertex, reply), ending);
}

Line *verification_first_silence(const Verification *self) {
  if (!vertex_reaches(self->graph->root, ENDING_SILENT))
    return NULL;
  g_autoptr(Counterexample) example =
      play_out(self, begin_example(self), self->graph->root, ENDING_SILENT);
  return line_copy(example->line);
}
