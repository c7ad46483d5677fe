#include "analysis/wording.h"

#include "base/error.h"
#include "base/i18n.h"

char *wording_game(const Game *game) {
  if (!game->rules->is_written)
    return g_strdup(game->name);
  g_autofree char *title = game_title(game);
  return error_excerpt(title);
}

static const char *winner_name(const Game *game, Winner winner) {
  if (winner != WINNER_FIRST && winner != WINNER_SECOND)
    return NULL;
  return game->players[winner == WINNER_FIRST ? PLAYER_FIRST : PLAYER_SECOND];
}

char *wording_win(const Game *game, Winner winner, const char *unnamed) {
  const char *name = winner_name(game, winner);
  /* Translators: %s is a player's name, here and wherever it "wins", "answers" or is "to move". */
  return name ? g_strdup_printf(_("%s wins"), name) : g_strdup(unnamed);
}

static char *bounded_verdict(const Game *game, Result result) {
  const char *name = winner_name(game, result.winner);
  gulong moves = result.at_most;
  if (name)
    return g_strdup_printf(
        ngettext("%s wins in at most %lu move", "%s wins in at most %lu moves", moves), name,
        moves);
  return g_strdup_printf(result.winner == WINNER_FIRST
                             ? ngettext("First player wins in at most %lu move",
                                        "First player wins in at most %lu moves", moves)
                             : ngettext("Second player wins in at most %lu move",
                                        "Second player wins in at most %lu moves", moves),
                         moves);
}

char *wording_verdict(const Game *game, Result result) {
  gboolean first = result.winner == WINNER_FIRST;
  gulong moves = (gulong)MAX(result.remoteness, 0);
  if (result.winner == WINNER_UNKNOWN || result.winner == WINNER_DRAW)
    return g_strdup(wording_winner(result.winner));
  if (result.has_margin)
    return g_strdup_printf(first ? _("First player wins by %d") : _("Second player wins by %d"),
                           ABS(result.margin));
  if (result.at_most > 0)
    return bounded_verdict(game, result);
  if (game->has_margin || moves == 0)
    return wording_win(game, result.winner,
                       first ? _("First player wins") : _("Second player wins"));
  if (winner_name(game, result.winner))
    return g_strdup_printf(ngettext("%s wins in %lu move", "%s wins in %lu moves", moves),
                           winner_name(game, result.winner), moves);
  return g_strdup_printf(
      first ? ngettext("First player wins in %lu move", "First player wins in %lu moves", moves)
            : ngettext("Second player wins in %lu move", "Second player wins in %lu moves", moves),
      moves);
}

char *wording_mover(const Position *position) {
  const char *name = position->game->players[position->to_move];
  if (name)
    return g_strdup_printf(_("%s to move"), name);
  return g_strdup(position->to_move == PLAYER_FIRST ? _("First player to move")
                                                    : _("Second player to move"));
}

char *wording_mover_sentence(const Position *position) {
  const char *name = position->game->players[position->to_move];
  if (name)
    return g_strdup_printf(_("%s is to move."), name);
  return g_strdup(position->to_move == PLAYER_FIRST ? _("The first player is to move.")
                                                    : _("The second player is to move."));
}

char *wording_turn(const Position *position) {
  if (position_is_over(position))
    return g_strdup(_("The game is over"));
  g_autofree char *mover = wording_mover(position);
  g_autofree char *aim = game_aim(position->game, position->to_move);
  return g_strjoin(" · ", mover, aim, NULL);
}

const char *wording_zugzwang(const Position *position) {
  return position->to_move == PLAYER_FIRST
             ? _("Zugzwang: the first player loses only by having to move.")
             : _("Zugzwang: the second player loses only by having to move.");
}

const char *wording_winner(Winner winner) {
  static const char *const words[] = {NC_("winner", "Unknown"), NC_("winner", "First"),
                                      NC_("winner", "Second"), NC_("winner", "Draw")};
  return i18n_text_in("winner", words[winner]);
}

const char *wording_winner_in(const Game *game, Winner winner) {
  return winner_name(game, winner) ? winner_name(game, winner) : wording_winner(winner);
}

const char *wording_judgement(const Game *game, Player mover, Result before, Result after) {
  Judgement judgement = judge_move(game, before, after);
  if (judgement == JUDGEMENT_UNKNOWN)
    return C_("judgement", "unknown");
  if (judgement != JUDGEMENT_GOOD)
    return judgement == JUDGEMENT_BEST ? C_("judgement", "best") : C_("judgement", "mistake");
  gboolean wins = result_sign_for(after, mover) > 0;
  if (!move_falls_short(game, before, after))
    return wins ? C_("judgement", "keeps the win") : C_("judgement", "already lost");
  if (game->has_margin)
    return wins ? C_("judgement", "wins by less") : C_("judgement", "loses by more");
  return wins ? C_("judgement", "wins later") : C_("judgement", "loses sooner");
}

char *wording_amount(const Game *game, Result result) {
  if (result.has_margin)
    return notation_signed(result.margin);
  if (result.at_most > 0)
    return g_strdup_printf("≤%u", (guint)result.at_most);
  if (game->has_margin || result.remoteness == REMOTENESS_NONE)
    return g_strdup("");
  return notation_number(result.remoteness);
}

const char *wording_amount_heading(const Game *game) {
  return game->has_margin ? _("Margin") : _("Moves left");
}

char *wording_tally(const Solution *solution) {
  MoveTally tally = solution_tally(solution);
  Player mover = solution->position->to_move;
  guint wins = tally.by_winner[winner_of(mover)], draws = tally.by_winner[WINNER_DRAW];
  guint losses = tally.by_winner[winner_of(player_other(mover))];
  guint unknown = tally.by_winner[WINNER_UNKNOWN];
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(4, g_free, TRUE);
  if (wins)
    g_ptr_array_add(parts, g_strdup_printf(ngettext("%u win", "%u wins", wins), wins));
  if (draws)
    g_ptr_array_add(parts, g_strdup_printf(ngettext("%u draw", "%u draws", draws), draws));
  if (losses)
    g_ptr_array_add(parts, g_strdup_printf(ngettext("%u loss", "%u losses", losses), losses));
  if (unknown)
    g_ptr_array_add(parts, g_strdup_printf(ngettext("%u unknown", "%u unknown", unknown), unknown));
  return g_strjoinv(" · ", (char **)parts->pdata);
}

const char *wording_measure_heading(const Game *game) {
  return game->rules->measure_name ? game->rules->measure_name : "";
}

char *wording_fraction(Measure measure) {
  return g_strdup_printf("%d/%d", measure.numerator, measure.denominator);
}

char *wording_decimal(Measure measure) {
  gint64 hundredths = (200 * (gint64)measure.numerator / measure.denominator + 1) / 2;
  /* Translators: a number with two decimal places; use your decimal sign. */
  return g_strdup_printf(C_("decimal", "%d.%02d"), (int)(hundredths / 100),
                         (int)(hundredths % 100));
}

char *wording_measures(const Measure *measures, guint count, gboolean with_decimals) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *fraction = wording_fraction(measures[i]);
    g_autofree char *decimal = wording_decimal(measures[i]);
    g_string_append_printf(text, "%s%s", i ? "; " : "", fraction);
    if (with_decimals)
      g_string_append_printf(text, " ≈ %s", decimal);
  }
  return g_string_free(text, FALSE);
}

char *wording_move(const Game *game, Move move, Result result, gboolean solving) {
  g_autofree char *name = game_move_name(game, move, NOTATION_UNICODE);
  g_autofree char *verdict = wording_verdict(game, result);
  return g_strdup_printf("%s: %s", name,
                         solving && !result_is_known(result) ? _("Computing…") : verdict);
}
