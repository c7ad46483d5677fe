/* The strategy that a window is examining, and the side that follows it. The Strategy page, the
 * advice in Explore and the computer's play all read it, so they cannot disagree.
 *
 * The signal "changed" follows a new choice or side, and a change of game, which falls back to the
 * game's default strategy. A handbook that is chosen brings its side. Main thread only. */
#pragma once

#include "analysis/sage/handbook.h"
#include "app/model/session.h"

#define SARRUS_TYPE_STRATEGY_CHOICE (sarrus_strategy_choice_get_type())
G_DECLARE_FINAL_TYPE(SarrusStrategyChoice, sarrus_strategy_choice, SARRUS, STRATEGY_CHOICE, GObject)

typedef enum { FOLLOW_RULE, FOLLOW_PERFECT, FOLLOW_TREE, FOLLOW_HANDBOOK } StrategyKind;

typedef struct {
  StrategyKind kind;
  const char *title;        /* translated, or the user's own text */
  const char *wording;      /* translated: the strategy in a sentence or two */
  const RuleOfThumb *rule;  /* for FOLLOW_RULE */
  const Handbook *handbook; /* for FOLLOW_HANDBOOK */
} StrategyOption;

/* The session's one choice, which it owns. */
SarrusStrategyChoice *sarrus_strategy_choice_of(SarrusSession *session);

/* The options for the session's game: its rules, perfect play, the move tree, and the handbook if
 * there is one. NULL past the last. An option is valid until the next change. */
const StrategyOption *sarrus_strategy_choice_option(SarrusStrategyChoice *self, guint index);
guint sarrus_strategy_choice_get_index(SarrusStrategyChoice *self);
const StrategyOption *sarrus_strategy_choice_get(SarrusStrategyChoice *self);
const char *sarrus_strategy_choice_get_title(SarrusStrategyChoice *self);
void sarrus_strategy_choice_select(SarrusStrategyChoice *self, guint index);

/* Lists the handbook in place of the last one, and chooses it. `title` may be NULL for its own.
 * Fails if it is for another game, or falls back on a rule that the game lacks. */
gboolean sarrus_strategy_choice_set_handbook(SarrusStrategyChoice *self, const Handbook *handbook,
                                             const char *title, GError **error);

/* The same for the strategy "move to where `condition` is true", in a game that a person wrote. */
gboolean sarrus_strategy_choice_set_guess(SarrusStrategyChoice *self, const char *condition,
                                          GError **error);

Player sarrus_strategy_choice_get_side(SarrusStrategyChoice *self);
void sarrus_strategy_choice_set_side(SarrusStrategyChoice *self, Player side);

/* These are safe to hand to another thread, and never NULL. A rule or perfect play is a handbook
 * without entries; the move tree is taken as it is now, with the answers of the chosen side. */
Handbook *sarrus_strategy_choice_dup_handbook(SarrusStrategyChoice *self);
Strategy *sarrus_strategy_choice_new_strategy(SarrusStrategyChoice *self);
/* The same, whichever side is chosen. */
Handbook *sarrus_strategy_choice_dup_handbook_for(SarrusStrategyChoice *self, Player side);
Strategy *sarrus_strategy_choice_new_strategy_for(SarrusStrategyChoice *self, Player side);
