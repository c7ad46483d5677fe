#include "figures/print/game-tree.h"

#include "analysis/proof-tree.h"
#include "analysis/ranking.h"

enum { MOST_SUGGESTIONS = 4, USUAL_PROOF_BRANCHES = 24, WIDEST_FAN = 64, NARROWED_FAN = 8 };
/* A small tree does not take all the time of an open-ended engine. */
enum { FEWEST_TIME_SHARES = 32 };

static void node_clear(gpointer data) {
  GameTreeNode *node = data;
  g_clear_pointer(&node->position, position_free);
  g_clear_pointer(&node->moves, g_array_unref);
}

static GArray *nodes_new(void) {
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(GameTreeNode));
  g_array_set_clear_func(nodes, node_clear);
  return nodes;
}

static GArray *moves_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(Move));
}

static GameTree *tree_new(const Line *start) {
  GameTree *tree = g_new(GameTree, 1);
  *tree = (GameTree){line_copy(start), nodes_new()};
  GameTreeNode root = {position_copy(start->end), .moves = moves_new(), .result = RESULT_UNKNOWN};
  g_array_append_val(tree->nodes, root);
  return tree;
}

void game_tree_free(GameTree *tree) {
  g_array_unref(tree->nodes);
  line_free(tree->start);
  g_free(tree);
}

/* Parents must get their children in their own order. */
static void adopt(GArray *nodes, guint parent, GameTreeNode child) {
  GameTreeNode *above = &g_array_index(nodes, GameTreeNode, parent);
  if (above->n_children++ == 0)
    above->first_child = nodes->len;
  child.parent = parent;
  g_array_append_val(nodes, child);
}

static GameTreeNode *add_move(GameTree *tree, guint parent, Move move) {
  const GameTreeNode *above = game_tree_node(tree, parent);
  adopt(tree->nodes, parent,
        (GameTreeNode){move == MOVE_ANY_OTHER ? position_after_pass(above->position)
                                              : position_after(above->position, move),
                       .depth = above->depth + 1,
                       .moves = g_array_append_vals(moves_new(), &move, 1),
                       .result = RESULT_UNKNOWN});
  return game_tree_node(tree, tree->nodes->len - 1);
}

static GHashTable *classes_new(void) {
  return g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
}

/* Returns the child for the move: a new one, or with `classes` perhaps an earlier twin. */
static guint add_unless_twin(GameTree *tree, guint parent, Move move, GHashTable *classes) {
  if (classes) {
    g_autoptr(Position) key = position_after(game_tree_node(tree, parent)->position, move);
    position_canonicalize(key);
    guint twin = GPOINTER_TO_UINT(g_hash_table_lookup(classes, key));
    tree->has_merged = tree->has_merged || twin;
    if (twin)
      return twin;
    g_hash_table_insert(classes, g_steal_pointer(&key), GUINT_TO_POINTER(tree->nodes->len));
  }
  add_move(tree, parent, move);
  return tree->nodes->len - 1;
}

static gboolean mover_wins(const GameTreeNode *node) {
  return result_sign_for(node->result, node->position->to_move) > 0;
}

static void judge(GameTree *tree) {
  const Game *game = tree->start->game;
  for (guint i = 1; i < tree->nodes->len; i++) {
    GameTreeNode *node = game_tree_node(tree, i);
    const GameTreeNode *parent = game_tree_node(tree, node->parent);
    Judgement judgement = judge_move(game, parent->result, node->result);
    /* Where wins have no measure, each move that keeps one is as good as the next. */
    gboolean is_plain_win = judgement == JUDGEMENT_GOOD && mover_wins(parent) &&
                            !game->has_margin && parent->result.remoteness == REMOTENESS_NONE;
    node->is_best = judgement == JUDGEMENT_BEST || is_plain_win;
    node->is_mistake = judgement == JUDGEMENT_MISTAKE;
  }
}

/* The last positions come first, since they are the cheapest. */
static void evaluate(GameTree *tree, PrintJob *job) {
  print_job_expect(
      job, MAX(tree->nodes->len, engine_is_open_ended(job->engine) ? FEWEST_TIME_SHARES : 0));
  for (guint i = tree->nodes->len; i-- > 0;) {
    GameTreeNode *node = game_tree_node(tree, i), *parent = game_tree_node(tree, node->parent);
    node->result =
        result_merge(print_job_solve(job, node->position, SCOPE_VALUE)->result, node->result);
    if (i > 0 && result_sign_for(node->result, parent->position->to_move) > 0)
      parent->result = result_from_winner(node->result.winner, REMOTENESS_NONE);
  }
}

/* The node without its children. `from` keeps only what the rest of a rebuilding needs. */
static GameTreeNode take_node(GameTreeNode *from) {
  GameTreeNode node = *from;
  from->position = NULL;
  from->moves = NULL;
  node.first_child = node.n_children = 0;
  return node;
}

/* Builds the tree again in breadth-first order. `choose` gives the old node that takes the place of
 * a child, or 0 to drop it. */
typedef guint (*Choice)(GameTree *tree, guint child, gconstpointer data);

static void rebuild(GameTree *tree, Choice choose, gconstpointer data) {
  GArray *nodes = nodes_new();
  g_autofree guint *origins = g_new0(guint, tree->nodes->len);
  GameTreeNode root = take_node(game_tree_node(tree, 0));
  g_array_append_val(nodes, root);
  for (guint i = 0; i < nodes->len; i++) {
    const GameTreeNode *old = game_tree_node(tree, origins[i]);
    for (guint k = 0; k < old->n_children; k++) {
      guint chosen = choose(tree, old->first_child + k, data);
      if (chosen == 0)
        continue;
      origins[nodes->len] = chosen;
      adopt(nodes, i, take_node(game_tree_node(tree, chosen)));
    }
  }
  g_array_unref(tree->nodes);
  tree->nodes = nodes;
}

static guint choose_kept(GameTree *tree, guint child, gconstpointer only) {
  guint kept = ((const guint *)only)[game_tree_node(tree, child)->parent];
  tree->has_pruned = tree->has_pruned || (kept && kept != child);
  return !kept || kept == child ? child : 0;
}

static void prune(GameTree *tree) {
  g_autofree guint *only = g_new0(guint, tree->nodes->len);
  for (guint i = 1; i < tree->nodes->len; i++) {
    const GameTreeNode *node = game_tree_node(tree, i);
    Player mover = game_tree_node(tree, node->parent)->position->to_move;
    guint rival = only[node->parent];
    if (result_sign_for(node->result, mover) > 0 &&
        (!rival || result_compare(node->result, game_tree_node(tree, rival)->result, mover) > 0))
      only[node->parent] = i;
  }
  rebuild(tree, choose_kept, only);
}

static guint choose_end_of_run(GameTree *tree, guint child, gconstpointer longest) {
  GameTreeNode *node = game_tree_node(tree, child);
  while (node->n_children == 1 && node->moves->len < *(const guint *)longest &&
         node->result.winner == game_tree_node(tree, node->parent)->result.winner) {
    GameTreeNode *next = game_tree_node(tree, node->first_child);
    /* A heavy edge must not end in a mistake. */
    if (node->is_best && next->is_mistake)
      break;
    child = node->first_child;
    g_array_prepend_vals(next->moves, node->moves->data, node->moves->len);
    next->is_best = node->is_best;
    node = next;
  }
  return child;
}

void game_tree_fold(GameTree *tree, guint longest) {
  rebuild(tree, choose_end_of_run, &longest);
}

/* A variation that starts with the twin of an earlier move is turned to go on from that one. */
static Move carry_over(const Node *node, const Position *position) {
  if (position_equal(node->parent->position, position))
    return node->move;
  g_autoptr(Position) goal = position_canonical(node->position);
  return position_move_towards(position, goal, node->move);
}

/* `sources` holds, for each node of the tree, the array of the record's nodes that it stands for.
 */
static void add_variations(GameTree *tree, guint index, GPtrArray *sources, TreeTerms terms) {
  g_autoptr(GHashTable) classes = terms.merge ? classes_new() : NULL;
  const GPtrArray *own = sources->pdata[index];
  for (guint i = 0; i < own->len; i++) {
    const Node *child = ((const Node *)own->pdata[i])->first_child;
    for (; child; child = child->next) {
      GameTreeNode *node = game_tree_node(tree, index);
      Move move = child->is_void ? MOVE_NONE : carry_over(child, node->position);
      if (move == MOVE_NONE)
        continue;
      node->is_cut = terms.depth && node->depth == terms.depth;
      if (node->is_cut)
        return;
      guint added = add_unless_twin(tree, index, move, classes);
      if (added == sources->len)
        g_ptr_array_add(sources, g_ptr_array_new());
      g_ptr_array_add(sources->pdata[added], (gpointer)child);
    }
  }
}

GameTree *game_tree_of_record(PrintJob *job, TreeTerms terms) {
  g_autoptr(GameTree) tree = tree_new(job->record->start);
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_ptr_array_add(sources, g_ptr_array_new());
  g_ptr_array_add(sources->pdata[0], job->record->root);
  for (guint i = 0; i < tree->nodes->len; i++) {
    add_variations(tree, i, sources, terms);
    if (tree->nodes->len > terms.most_moves + 1)
      return NULL;
  }
  evaluate(tree, job);
  if (terms.prune)
    prune(tree);
  judge(tree);
  return g_steal_pointer(&tree);
}

static GArray *moves_to_show(GameTree *tree, PrintJob *job, guint index, TreeTerms terms) {
  const Position *position = game_tree_node(tree, index)->position;
  g_autoptr(GArray) moves = position_moves(position);
  gboolean is_open_ended = engine_is_open_ended(job->engine);
  if (moves->len < 2 || (!terms.prune && !is_open_ended))
    return g_steal_pointer(&moves);
  const Solution *solution = print_job_solve(job, position, SCOPE_BEST);
  game_tree_node(tree, index)->result = solution->result;
  if (terms.prune && mover_wins(game_tree_node(tree, index)) && solution->best != MOVE_NONE) {
    tree->has_pruned = TRUE;
    return g_array_append_vals(moves_new(), &solution->best, 1);
  }
  if (!is_open_ended || result_is_known(solution->result))
    return g_steal_pointer(&moves);
  tree->is_selection = TRUE;
  return g_array_append_vals(moves_new(), solution->suggestions->data,
                             MIN(solution->suggestions->len, MOST_SUGGESTIONS));
}

static void narrow(GameTree *tree, PrintJob *job, GArray *moves) {
  const Solution *solution = print_job_solve(job, tree->start->end, SCOPE_ALL);
  g_autoptr(GArray) classes = rank_moves(solution, RANK_BY_VALUE, FALSE);
  if (classes->len <= WIDEST_FAN)
    return;
  tree->is_narrowed = TRUE;
  g_array_set_size(moves, MIN(classes->len, NARROWED_FAN));
  for (guint i = 0; i < moves->len; i++)
    g_array_index(moves, Move, i) =
        solution_move(solution, g_array_index(classes, RankedMove, i).index)->move;
}

GameTree *game_tree_of_moves(PrintJob *job, TreeTerms terms) {
  g_autoptr(GameTree) tree = tree_new(job->line);
  for (guint i = 0; i < tree->nodes->len; i++) {
    if (terms.depth && game_tree_node(tree, i)->depth == terms.depth)
      break;
    g_autoptr(GArray) moves = moves_to_show(tree, job, i, terms);
    if (terms.narrow && i == 0 && moves->len > WIDEST_FAN)
      narrow(tree, job, moves);
    g_autoptr(GHashTable) classes = terms.merge ? classes_new() : NULL;
    for (guint k = 0; k < moves->len; k++) {
      add_unless_twin(tree, i, g_array_index(moves, Move, k), classes);
      if (tree->nodes->len > terms.most_moves + 1)
        return NULL;
    }
  }
  /* Suggested moves were not proved in their parent's turn, and get no second one. */
  if (!tree->is_selection)
    evaluate(tree, job);
  judge(tree);
  return g_steal_pointer(&tree);
}

static GArray *moves_of_trial(const GameTree *tree, guint index, const Trial *trial,
                              GError **error) {
  g_autoptr(Line) line = game_tree_line(tree, index);
  Question question = {line->end, line->moves, trial->engine, trial->monitor};
  return line->end->to_move != trial->player || position_is_over(line->end)
             ? position_moves(line->end)
             : strategy_ask(trial->strategy, &question, trial->choices, error);
}

GameTree *game_tree_of_strategy(PrintJob *job, const Trial *trial, TreeTerms terms,
                                GError **error) {
  g_autoptr(GameTree) tree = tree_new(trial->start);
  tree->is_strategy = TRUE;
  for (guint i = 0; i < tree->nodes->len; i++) {
    GameTreeNode *node = game_tree_node(tree, i);
    node->is_cut = node->depth == terms.depth && !position_is_over(node->position);
    if (node->is_cut)
      continue;
    g_autoptr(GArray) moves = moves_of_trial(tree, i, trial, error);
    if (!moves)
      return NULL;
    node->is_silent = moves->len == 0 && !position_is_over(node->position);
    g_autoptr(GHashTable) classes = terms.merge ? classes_new() : NULL;
    for (guint k = 0; k < moves->len; k++) {
      add_unless_twin(tree, i, g_array_index(moves, Move, k), classes);
      if (tree->nodes->len > terms.most_moves + 1)
        return NULL;
    }
  }
  evaluate(tree, job);
  judge(tree);
  for (guint i = 1; i < tree->nodes->len; i++) {
    GameTreeNode *node = game_tree_node(tree, i);
    node->is_best = game_tree_node(tree, node->parent)->position->to_move == trial->player;
  }
  return g_steal_pointer(&tree);
}

GameTree *game_tree_of_proof(PrintJob *job, const Proof *proof, TreeTerms terms) {
  g_autoptr(GameTree) tree = tree_new(job->line);
  g_autoptr(GArray) steps = g_array_new(FALSE, TRUE, sizeof(guint));
  g_array_set_size(steps, 1);
  tree->is_proof = TRUE;
  for (guint i = 0, forks = 0; i < tree->nodes->len; i++) {
    GameTreeNode *node = game_tree_node(tree, i);
    node->result = result_from_winner(winner_of(proof_winner(proof)), REMOTENESS_NONE);
    guint count = 0;
    const ProofBranch *branches = proof_branches(proof, g_array_index(steps, guint, i), &count);
    if (count > 1 && proof_shows_win_at_once(proof, branches[count - 1]))
      count--;
    node->is_cut = terms.depth ? count > 0 && node->depth == terms.depth
                               : count > 1 && forks >= USUAL_PROOF_BRANCHES;
    if (node->is_cut)
      continue;
    forks += count > 1 ? count : 0;
    for (guint k = 0; k < count; k++) {
      add_move(tree, i, branches[k].move);
      g_array_append_vals(steps, &branches[k].next, 1);
    }
    if (tree->nodes->len > terms.most_moves + 1)
      return NULL;
  }
  judge(tree);
  return g_steal_pointer(&tree);
}

/* A line has no passes, so one starts afresh from the stones that stand. */
static Line *pass(Line *line) {
  g_autoptr(Line) before = line;
  g_autoptr(Position) passed = position_after_pass(before->end);
  return line_new_at(passed);
}

Line *game_tree_line(const GameTree *tree, guint index) {
  g_autoptr(GPtrArray) runs = g_ptr_array_new();
  for (; index > 0; index = game_tree_node(tree, index)->parent)
    g_ptr_array_add(runs, game_tree_node(tree, index)->moves);
  Line *line = line_copy(tree->start);
  for (guint i = runs->len; i-- > 0;) {
    const GArray *run = runs->pdata[i];
    for (guint k = 0; k < run->len; k++) {
      if (g_array_index(run, Move, k) == MOVE_ANY_OTHER)
        line = pass(line);
      else
        line_play(line, g_array_index(run, Move, k));
    }
  }
  return line;
}
