/* Problems drawn by lot. In each the player to move wins, at most half of the moves are right, and
 * at most three of those differ by more than symmetry. No two problems are twins. */
#pragma once

#include "analysis/problems/problem.h"

/* But for the first, each is the number of the winner's own moves that the win takes. */
typedef enum {
  DIFFICULTY_MIXED, /* easy, medium and hard in equal parts; expert if a small game runs out */
  DIFFICULTY_EASY,
  DIFFICULTY_MEDIUM,
  DIFFICULTY_HARD,
  DIFFICULTY_EXPERT, /* four, or in a solved game more */
} Difficulty;

/* Up to `count` of Problem, the easiest first, not yet explained. If they are fewer, `are_all`
 * tells whether the game is known to have no more. If the monitor stops the work, discard them. */
GPtrArray *problems_draw(const Setter *setter, Difficulty difficulty, guint count, guint32 seed,
                         gboolean *are_all);

/* For each of `variants` sheets an array of Problem as above. No problem is on two sheets, and all
 * have as many, which may be none. One variant is the set of problems_draw(). `found` tells how
 * many problems there were to share out. */
GPtrArray *problems_draw_variants(const Setter *setter, Difficulty difficulty, guint count,
                                  guint variants, guint32 seed, guint *found, gboolean *are_all);
