#include "games/gomoku/book/unfold.h"

/* The whole tree has far too many steps, so each is made when it is first looked at. */
typedef struct {
  guint parent;
  Move move;    /* from the parent; MOVE_NONE for a pass */
  BookMove due; /* without a move at the loser's turn */
  GArray *branches;
} Step;

typedef struct {
  const Book *book;
  Position *start;
  GArray *steps;
} Unfolding;

static Position *position_at(const Unfolding *unfolding, guint index) {
  if (index == 0)
    return position_copy(unfolding->start);
  Step step = g_array_index(unfolding->steps, Step, index);
  g_autoptr(Position) before = position_at(unfolding, step.parent);
  return step.move == MOVE_NONE ? position_after_pass(before) : position_after(before, step.move);
}

static void add_branch(Unfolding *unfolding, GArray *branches, Step next) {
  g_array_append_val(branches, ((ProofBranch){next.move, unfolding->steps->len}));
  g_array_append_val(unfolding->steps, next);
}

static GArray *grow(Unfolding *unfolding, guint index) {
  GArray *branches = g_array_new(FALSE, FALSE, sizeof(ProofBranch));
  BookMove due = g_array_index(unfolding->steps, Step, index).due;
  if (due.move != MOVE_NONE) {
    add_branch(unfolding, branches, (Step){index, due.move, {MOVE_NONE, due.page}});
    return branches;
  }
  g_autoptr(Position) position = position_at(unfolding, index);
  g_autoptr(GArray) lines = book_lines(unfolding->book, due.page, position);
  for (guint i = 0; i < lines->len; i++) {
    BookLine line = g_array_index(lines, BookLine, i);
    add_branch(unfolding, branches, (Step){index, line.defence, line.answer});
  }
  return branches;
}

static const ProofBranch *list_branches(gpointer data, guint index, guint *count) {
  Unfolding *unfolding = data;
  GArray *branches = g_array_index(unfolding->steps, Step, index).branches;
  if (!branches) {
    branches = grow(unfolding, index);
    g_array_index(unfolding->steps, Step, index).branches = branches;
  }
  *count = branches->len;
  return (const ProofBranch *)(gpointer)branches->data;
}

static void unfolding_free(gpointer data) {
  Unfolding *unfolding = data;
  for (guint i = 0; i < unfolding->steps->len; i++)
    g_clear_pointer(&g_array_index(unfolding->steps, Step, i).branches, g_array_unref);
  g_array_unref(unfolding->steps);
  position_free(unfolding->start);
  g_free(unfolding);
}

Proof *unfold_proof(const Book *book, const Position *position, BookMove found) {
  Unfolding *unfolding = g_new(Unfolding, 1);
  *unfolding = (Unfolding){book, position_copy(position), g_array_new(FALSE, FALSE, sizeof(Step))};
  g_array_append_val(unfolding->steps, ((Step){.due = found}));
  Player winner = found.move == MOVE_NONE ? player_other(position->to_move) : position->to_move;
  return proof_new_unfolding(position, winner, list_branches, unfolding, unfolding_free);
}

GArray *unfold_line(const Book *book, const Position *position, BookMove found) {
  g_autoptr(Proof) proof = unfold_proof(book, position, found);
  GArray *line = g_array_new(FALSE, FALSE, sizeof(Move));
  guint count = 0;
  for (const ProofBranch *branch = proof_branches(proof, 0, &count);
       count && branch->move != MOVE_NONE; branch = proof_branches(proof, branch->next, &count))
    g_array_append_val(line, branch->move);
  return line;
}
