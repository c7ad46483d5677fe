/* The tree that a figure shows, with its values: a record's variations, the moves from a position,
 * or the proof of a win. Making one solves. Nothing here recurses. */
#pragma once

#include "figures/print/print-job.h"

/* In a run of moves, the loser's "any other move" of a proof. */
enum { MOVE_ANY_OTHER = MOVE_NONE };

typedef struct {
  Position *position;
  guint parent, first_child, n_children;
  guint depth;   /* moves from the root */
  GArray *moves; /* Move: from the parent; several where a run without forks is folded */
  Result result;
  gboolean is_best;    /* the first of the moves; in a strategy's tree, it is the strategy's */
  gboolean is_mistake; /* the last of them changes the winner */
  gboolean is_cut;     /* a record, a proof or a strategy goes on from here */
  gboolean is_silent;  /* the strategy gives no move here */
} GameTreeNode;

typedef struct {
  Line *start;
  GArray *nodes; /* GameTreeNode, in breadth-first order */
  /* What is left out, for the legend. */
  gboolean has_merged, has_pruned, is_proof, is_selection, is_narrowed, is_strategy;
} GameTree;

typedef struct {
  guint depth;      /* in moves; 0 for no limit */
  gboolean merge;   /* of the moves that lead to symmetric positions, keep one */
  gboolean prune;   /* where the player to move wins, keep one winning move */
  guint most_moves; /* a larger tree is given up before its values are sought */
  gboolean narrow;  /* of very many moves from the root, keep the best few */
} TreeTerms;

/* Each returns NULL if there are too many moves. */
GameTree *game_tree_of_record(PrintJob *job, TreeTerms terms);
/* From the job's position. Where an open-ended engine proves nothing, only its suggestions. */
GameTree *game_tree_of_moves(PrintJob *job, TreeTerms terms);
/* `proof` starts at the job's position. Without a depth, only its first forks are followed. */
GameTree *game_tree_of_proof(PrintJob *job, const Proof *proof, TreeTerms terms);
/* The moves that the trial's strategy allows, and every reply. It also returns NULL, with `error`
 * set, if the strategy cannot be asked. */
GameTree *game_tree_of_strategy(PrintJob *job, const Trial *trial, TreeTerms terms, GError **error);

void game_tree_free(GameTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameTree, game_tree_free)

static inline GameTreeNode *game_tree_node(const GameTree *tree, guint index) {
  return &g_array_index(tree->nodes, GameTreeNode, index);
}

/* Joins up to `longest` moves into one edge wherever nothing forks and the winner stays. */
void game_tree_fold(GameTree *tree, guint longest);

Line *game_tree_line(const GameTree *tree, guint index);
