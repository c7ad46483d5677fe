/* A problem: a position, and every move that solves it, with its reason. Nothing here depends on
 * the clock or on the number of threads. It solves, so keep it off the window's main thread. */
#pragma once

#include "analysis/idea.h"
#include "analysis/problems/short-win.h"
#include "game/line.h"
#include "solve/engine.h"

typedef struct Setter Setter;
typedef struct Problem Problem;

/* What a family of games may add to the general method, which solves positions of random games with
 * the engine. Every member is optional. */
typedef struct {
  /* NULL for a game small enough for the engine; else its problems are short wins. */
  WinFinder (*finder)(const Game *game);
  /* Whether the engine will settle every move of this position of a game that has a finder. */
  gboolean (*is_in_reach)(const Position *position);
  /* A move for a random game, or MOVE_NONE to leave the choice to the general method. */
  Move (*casual_move)(const Position *position, GRand *dice);
  /* In the place of random games: Position to choose from. Sets whether those are all. */
  GPtrArray *(*list_positions)(const Game *game, GRand *dice, gboolean *are_all);
  /* Goes with `list_positions`: a line that shows one of them, in a game with the same moves. */
  Line *(*present)(const Position *position);
  /* In the place of game_explain(): the rules, and how to write a move down. */
  char *(*state_rules)(const Game *game);
  /* A translated sentence on what a printed board does not show of a position. */
  char *(*describe)(const Position *position);
  /* A translated sentence that works out the margin of a finished game. */
  char *(*tell_score)(const Position *end);
  /* In the place of all drawing by lot: up to `count` of Problem with TASK_STATED, explained, or
   * NULL to leave it to the general method. `depth` is a Difficulty. */
  GPtrArray *(*pose)(const Setter *setter, int depth, guint count, GRand *dice);
  /* A win at once is no puzzle, so a mixed set takes those last. */
  gboolean easy_is_trivial;
  /* Gives a solved problem its reasons and theory, or returns FALSE to leave it to the general
   * method. */
  gboolean (*explain)(const Setter *setter, Problem *problem);
  gboolean has_no_draws;
  gboolean has_heaps; /* its boards are never shrunk one by one, so that the stones are alike */
} ProblemMethod;

/* All that sets the problems of one game. Only `engine` and `monitor` are required. */
struct Setter {
  Engine *engine;
  const ProblemMethod *method;
  IdeaMethod idea;
  Monitor *monitor;
};

typedef enum {
  TASK_WIN,       /* find every winning move */
  TASK_SHORT_WIN, /* find every move that wins within `depth` */
  TASK_OPEN,      /* find the result, and every move that wins, or else draws */
  TASK_STATED,    /* answer a question in words, without a board */
} Task;

struct Problem {
  Line *line;         /* to draw */
  Position *position; /* the same position, in the engine's game */
  Task task;
  Result result;
  int depth;               /* the winner's own moves in best play; 0 if not known, or no win */
  GArray *answers;         /* Move, in the game's own order; none if the position is lost */
  GPtrArray *reasons;      /* translated; empty until problem_explain() */
  char *question, *answer; /* translated, for TASK_STATED */
  char *theory;  /* translated: what the reasons rest on, which problems may share; or NULL */
  char *wording; /* the teacher's, in the place of the usual question; or NULL */
};

Problem *problem_new(const Position *position, Task task);
void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

/* A position as a problem without a line, if the player to move wins in exactly `depth` moves; at
 * SHORT_WIN_MOST_DEPTH a solved game may take longer. Else NULL. */
Problem *problem_of_depth(const Setter *setter, const Position *position, int depth);

/* The end of a person's own line as a problem. NULL if the game is over, or a move is unsettled. */
Problem *problem_of_line(const Setter *setter, const Line *line);

/* Move: the first answer of each class of symmetric ones. */
GArray *problem_leaders(const Problem *problem);
/* How many answers differ by more than symmetry. */
guint problem_count_ideas(const Problem *problem);

/* Whether an array of Problem holds the same one up to symmetry, or but for who moves where that
 * makes no odds. */
gboolean problems_hold_twin(const GPtrArray *problems, const Problem *problem);

/* The names of an array of Move, with commas between them. */
char *problem_name_moves(const Problem *problem, const GArray *moves);

/* Adds a reason for each answer, symmetric ones once, up to a limit; for a lost position, that of
 * the best try. */
void problem_explain(const Setter *setter, Problem *problem);
