/* A strategy: something that names the moves which it allows in a position, or is silent.
 *
 * A strategy is used by one thread at a time. Those made here are immutable, so threads may share
 * them. */
#pragma once

#include "game/line.h"
#include "solve/engine.h"

typedef struct Strategy Strategy;

/* A built-in rule of thumb, written as a person would follow it: it never asks the solver. */
typedef struct {
  const char *name;    /* as on the command line; NULL ends an array */
  const char *title;   /* marked with N_() */
  const char *wording; /* marked with N_(); the rule in a sentence or two */
  gboolean (*applies)(const Game *game);
  /* Appends legal moves of an unfinished game, in any order and perhaps twice. */
  void (*advise)(const Position *position, GArray *moves);
  /* Optional: a translated sentence on why it advises as it does, or NULL. */
  char *(*reason)(const Position *position);
  /* Optional: whether it was made for this variant, and so may be offered unasked. A rule also
   * applies to variants in which it is bad advice, so that the sage can show why. */
  gboolean (*suits)(const Game *game);
  /* In the place of `advise`, for a rule that a person completes, as in "guess: a = b": reads what
   * follows the colon. Without that, such a rule applies to no game. */
  Strategy *(*complete)(const Game *game, const char *text, GError **error);
} RuleOfThumb;

#define STRATEGY_PERFECT "perfect"
#define STRATEGY_GUESS "guess"

/* The rule of that name that applies to the game, or NULL. `rules` and `name` may be NULL. */
const RuleOfThumb *rule_find(const RuleOfThumb *rules, const Game *game, const char *name);
/* The rule that a name such as "guess: a = b" completes, or NULL. Both may be NULL. */
const RuleOfThumb *rule_find_completed(const RuleOfThumb *rules, const char *name);
/* A name as a handbook keeps it: in lower case up to any colon. */
char *strategy_normal_name(const char *name);
/* The rule to offer first; NULL where none suits the game, and perfect play is offered. */
const RuleOfThumb *rule_default(const RuleOfThumb *rules, const Game *game);

typedef struct {
  const Position *position;
  const GArray *moves; /* Move: from the start of the line, for a strategy that `remembers` */
  Engine *engine;      /* for perfect play and CHOICES_BEST */
  Monitor *monitor;
} Question;

typedef enum {
  CHOICES_ALL,  /* every move that the strategy allows must do */
  CHOICES_BEST, /* the solver takes one: the best by winner, then margin, then remoteness */
} Choices;

/* Other kinds of strategy put this first in their own structure. */
struct Strategy {
  /* Appends the legal moves that it allows. SARRUS_ERROR_LIMIT means that the answer was out of
   * reach or the monitor said stop; any other error is the strategy's fault. */
  gboolean (*advise)(Strategy *strategy, const Question *question, GArray *moves, GError **error);
  void (*free)(Strategy *strategy);
  gboolean remembers; /* it may answer one position differently after other moves */
  Choices choices;    /* how it is meant to be played; a trial has its own */
};

Strategy *strategy_new_rule(const RuleOfThumb *rule);
/* The solver's best move. */
Strategy *strategy_new_perfect(void);
/* The rule of that name among `rules`, if it applies to the game, or perfect play. */
Strategy *strategy_new_named(const RuleOfThumb *rules, const Game *game, const char *name,
                             GError **error);
void strategy_free(Strategy *strategy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Strategy, strategy_free)

/* The moves to play, as an array of Move in the game's own order; empty where it is silent. */
GArray *strategy_ask(Strategy *strategy, const Question *question, Choices choices, GError **error);
/* Leaves the one of `moves` that CHOICES_BEST takes. */
gboolean strategy_keep_best(const Question *question, GArray *moves, GError **error);
