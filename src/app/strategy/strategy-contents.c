#include "app/strategy/strategy-contents.h"

#include "analysis/sage/sage-wording.h"
#include "base/i18n.h"

static char *say_unanswered(gulong count) {
  return g_strdup_printf(ngettext("Your strategy is not finished: %lu position needs your move.",
                                  "Your strategy is not finished: %lu positions need your move.",
                                  count),
                         count);
}

/* A move tree whose only fault is that it ends too soon has not failed yet. */
static gboolean is_being_built(const Finding *finding, const StrategyOption *option) {
  const Verification *verification = finding_verification(finding);
  return option->kind == FOLLOW_TREE && verification && verification->graph->complete &&
         vertex_failure(verification->graph->root, verification->aim) == ENDING_SILENT;
}

char *strategy_verdict(const Finding *finding, const StrategyOption *option) {
  if (!finding)
    return NULL;
  if (finding->repair)
    return sage_repair(finding->repair);
  if (is_being_built(finding, option))
    return say_unanswered(finding->verification->graph->silent);
  return finding->openings ? g_strdup(_("This strategy cannot play a whole game from here."))
                           : sage_verdict(finding->verification);
}

/* Many rules say nothing on an empty board, or to the player who is lost. */
static void offer_other_starts(const Finding *finding, ResultContents *contents) {
  contents->is_pending = TRUE;
  contents->openings = finding->openings;
  contents->offers_other_player |= finding->suits_other_player;
  if (contents->note)
    return;
  if (finding->openings->len > 0)
    contents->note = _("It needs an opening to get going. Choose one below, or play your own on "
                       "the Explore page.");
  else if (sage_out_of_reach(finding->verification))
    contents->note = sage_out_of_reach(finding->verification);
  else
    contents->note = _("It runs out of advice. Play an opening on the Explore page, and test from "
                       "there.");
}

ResultContents strategy_contents(const Finding *finding, const StrategyOption *option,
                                 const char *note) {
  const Verification *verification = finding_verification(finding);
  ResultContents contents = {verification, option->handbook, .note = note,
                             .is_pending = is_being_built(finding, option)};
  if (!finding || !verification)
    return contents;
  gboolean is_hopeless = sage_out_of_reach(verification) != NULL;
  gboolean is_mendable = verification->verdict == VERDICT_FAILS && !is_hopeless;
  gboolean is_aided = verification->graph->is_aided;
  contents.offers_repair = is_mendable || (is_aided && !is_hopeless);
  contents.offers_aided_repair = is_mendable && is_aided;
  contents.offers_other_player = result_sign_for(verification->value, verification->player) < 0;
  if (contents.is_pending && !note)
    contents.note = sage_out_of_reach(verification);
  if (option->kind == FOLLOW_TREE)
    contents.offers_next = verification->graph->silent > 0;
  else if (finding->openings)
    offer_other_starts(finding, &contents);
  return contents;
}
