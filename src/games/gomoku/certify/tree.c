#include "games/gomoku/certify/tree.h"

#include <string.h>

Fork *tree_find(const Tree *tree, guint64 key) {
  guint32 place = *arena_bucket(tree, key);
  while (place && tree_fork(tree, place)->key != key)
    place = tree_fork(tree, place)->next;
  return place ? tree_fork(tree, place) : NULL;
}

Fork *tree_add(Tree *tree, const Fork *draft) {
  guint32 *bucket = arena_bucket(tree, draft->key);
  Fork *fork = tree_fork(tree, (guint32)tree->used);
  *fork = *draft;
  fork->next = *bucket;
  fork->count = 0;
  *bucket = (guint32)tree->used;
  tree->used += sizeof *fork / sizeof(guint64);
  fork->branches = (guint32)tree->used;
  return fork;
}

Branch *tree_grow(Tree *tree, Fork *fork, guint more) {
  const gsize words = sizeof(Branch) / sizeof(guint64);
  if (fork->branches + fork->count * words != tree->used) {
    memcpy(&tree->words[tree->used], tree_branches(tree, fork), fork->count * sizeof(Branch));
    fork->branches = (guint32)tree->used;
  }
  fork->count = (guint16)(fork->count + more);
  tree->used = fork->branches + fork->count * words;
  return tree_branches(tree, fork) + fork->count - more;
}
