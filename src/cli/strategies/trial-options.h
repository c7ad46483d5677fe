/* What `verify` and `repair` share: the terms of the trial, and the strategy of --strategy. */
#pragma once

#include "analysis/sage/handbook.h"
#include "analysis/sage/trial.h"
#include "base/i18n.h"
#include "cli/frame/request.h"

/* As they were typed; NULL where one was not given. */
typedef struct {
  char *strategy, *side, *goal, *choices;
} TrialOptions;

void trial_options_clear(TrialOptions *typed);

/* The rows for a command's table of options. */
/* clang-format off */
#define TRIAL_OPTION_ENTRIES(typed)                                                                \
  {"strategy", 0, 0, G_OPTION_ARG_FILENAME, &(typed).strategy,                                     \
   N_("A built-in strategy, a handbook, or an SGF record"), N_("NAME|FILE")},                      \
  {"as", 0, 0, G_OPTION_ARG_FILENAME, &(typed).side,                                               \
   N_("Who follows the strategy (default: the handbook’s, else first)"), "first|second"},          \
  {"goal", 0, 0, G_OPTION_ARG_FILENAME, &(typed).goal,                                             \
   N_("What it must reach (default: the handbook’s, else draw from a drawn start, else win)"),     \
   "win|draw|value"},                                                                              \
  {"choices", 0, 0, G_OPTION_ARG_FILENAME, &(typed).choices,                                       \
   N_("Where it allows several moves, try all or let the solver pick the best (default: the "      \
      "handbook’s, else all)"),                                                                    \
   "all|best"}
/* clang-format on */

/* Gives the trial the player, aim and choices that were typed. */
gboolean trial_options_read(const TrialOptions *typed, Trial *trial, GError **error);

/* Shares --memory between the trial, which has its start, and an engine. The caller owns the engine
 * and frees it after the trial. */
Engine *trial_equip(Trial *trial, const Request *request);

/* The strategy of --strategy as a handbook; a built-in one has no entries. The trial, which has
 * its start and the typed terms, takes the handbook's for the rest. Its start may then be the
 * handbook's own, and lasts as long. */
Handbook *trial_open_strategy(Trial *trial, const TrialOptions *typed, const Request *request,
                              GError **error);
