#include "analysis/sage/sage-wording.h"

#include "game/count-text.h"
#include "game/i18n.h"

/* A small number that takes the same plural form as the count. */
static gulong plural_of(mpz_srcptr count) {
  return mpz_cmp_ui(count, 1000) < 0 ? mpz_get_ui(count) : 1000 + mpz_fdiv_ui(count, 1000);
}

static char *number_text(guint64 number) {
  mpz_t count;
  mpz_init(count);
  mpz_import(count, 1, 1, sizeof number, 0, 0, &number);
  char *text = count_text(count);
  mpz_clear(count);
  return text;
}

static char *say_holds(const Verification *verification) {
  mpz_srcptr games = verification_games(verification);
  gboolean draws = vertex_reaches(verification->graph->root, ENDING_DRAWN);
  if (!games)
    return g_strdup(draws ? _("The strategy never loses, in more games than can be counted.")
                          : _("The strategy always wins, in more games than can be counted."));
  g_autofree char *all = count_text(games);
  g_autofree char *won = count_text(verification_count(verification, ENDING_WON));
  if (draws)
    return g_strdup_printf(
        ngettext("The strategy never loses: of %s game it wins %s and draws the rest.",
                 "The strategy never loses: of %s games it wins %s and draws the rest.",
                 plural_of(games)),
        all, won);
  return g_strdup_printf(ngettext("The strategy always wins: %s game was checked.",
                                  "The strategy always wins: all %s games were checked.",
                                  plural_of(games)),
                         all);
}

static char *say_silent(const Verification *verification, gboolean is_only_fault) {
  gulong silent = verification->graph->silent;
  g_autofree char *count = number_text(silent);
  return g_strdup_printf(
      is_only_fault ? ngettext("The strategy fails: it gives no move in %s position.",
                               "The strategy fails: it gives no move in %s positions.", silent)
                    : ngettext("It also gives no move in %s position.",
                               "It also gives no move in %s positions.", silent),
      count);
}

static char *say_missed(const Verification *verification) {
  mpz_srcptr games = verification_games(verification);
  if (!games)
    return g_strdup(_("The strategy fails; its games are more than can be counted."));
  g_autofree char *all = count_text(games);
  g_autofree char *lost = count_text(verification_count(verification, ENDING_LOST));
  g_autofree char *drawn = count_text(verification_count(verification, ENDING_DRAWN));
  if (!vertex_reaches(verification->graph->root, ENDING_DRAWN) || verification->aim == AIM_DRAW)
    return g_strdup_printf(ngettext("The strategy fails: of %s game it loses %s.",
                                    "The strategy fails: of %s games it loses %s.",
                                    plural_of(games)),
                           all, lost);
  return g_strdup_printf(ngettext("The strategy fails: of %s game it loses %s and draws %s.",
                                  "The strategy fails: of %s games it loses %s and draws %s.",
                                  plural_of(games)),
                         all, lost, drawn);
}

static char *say_fails(const Verification *verification) {
  if (vertex_failure(verification->graph->root, verification->aim) == ENDING_SILENT)
    return say_silent(verification, TRUE);
  g_autofree char *missed = say_missed(verification);
  g_autofree char *silent = verification->graph->silent ? say_silent(verification, FALSE) : NULL;
  return g_strjoin(" ", missed, silent, NULL);
}

static char *say_unfinished(const Verification *verification) {
  guint positions = verification->graph->vertices->len;
  g_autofree char *count = number_text(positions);
  if (verification->verdict == VERDICT_FAILS)
    return g_strdup_printf(
        ngettext("The strategy fails, though the check stopped after %s position.",
                 "The strategy fails, though the check stopped after %s positions.", positions),
        count);
  return g_strdup_printf(
      ngettext("The check stopped after %s position, and proves nothing either way.",
               "The check stopped after %s positions, and proves nothing either way.", positions),
      count);
}

static const char *out_of_reach(const Verification *verification) {
  Trial terms = {.player = verification->player, .aim = verification->aim};
  if (!result_is_known(verification->value) || trial_accepts(&terms, verification->value))
    return NULL;
  return terms.aim == AIM_DRAW ? _("No strategy can avoid losing from this start.")
                               : _("No strategy can force a win from this start.");
}

char *sage_verdict(const Verification *verification) {
  g_autofree char *verdict = !verification->graph->complete           ? say_unfinished(verification)
                             : verification->verdict == VERDICT_HOLDS ? say_holds(verification)
                                                                      : say_fails(verification);
  return g_strjoin(" ", verdict, out_of_reach(verification), NULL);
}

static char *say_wrong_move(const Verification *verification, const Fault *fault) {
  g_autofree char *move =
      game_move_name(verification->start->game, fault->edge->move, NOTATION_UNICODE);
  int before = result_sign_for(fault->before, verification->player);
  int after = result_sign_for(fault->after, verification->player);
  if (!result_is_known(fault->before) || !result_is_known(fault->after))
    return g_strdup_printf(_("%s is a wrong move."), move);
  if (before == 0)
    return g_strdup_printf(_("%s turns a draw into a loss."), move);
  if (after == 0)
    return g_strdup_printf(_("%s turns a win into a draw."), move);
  if (fault->before.has_margin && fault->after.has_margin)
    return g_strdup_printf(_("%s turns a win by %d into a loss by %d."), move,
                           ABS(fault->before.margin), ABS(fault->after.margin));
  return g_strdup_printf(_("%s turns a win into a loss."), move);
}

char *sage_fault(const Verification *verification, const Fault *fault) {
  g_autofree char *what = fault->edge ? say_wrong_move(verification, fault)
                                      : g_strdup(_("The strategy gives no move."));
  if (fault->better == MOVE_NONE)
    return g_steal_pointer(&what);
  g_autofree char *move =
      game_move_name(verification->start->game, fault->better, NOTATION_UNICODE);
  g_autofree char *advice =
      g_strdup_printf(fault->edge ? _("Better is %s.") : _("The best is %s."), move);
  return g_strjoin(" ", what, advice, NULL);
}

char *sage_repair(const Repair *repair) {
  if (repair->outcome == REPAIR_UNFINISHED)
    return g_strdup(_("The repair was not finished, so there is no handbook."));
  if (repair->outcome == REPAIR_IMPOSSIBLE)
    return g_strdup(repair->value.winner == WINNER_DRAW
                        ? _("No repair exists: best play from this start only draws.")
                        : _("No repair exists: this start is lost against best play."));
  g_autofree char *count = number_text(repair->added);
  g_autofree char *verdict = sage_verdict(repair->check);
  g_autofree char *added =
      repair->added ? g_strdup_printf(ngettext("The repair adds %s exception.",
                                               "The repair adds %s exceptions.", repair->added),
                                      count)
                    : g_strdup(_("No exception is needed."));
  return g_strjoin(" ", added, verdict, NULL);
}
