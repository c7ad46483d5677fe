#include "analysis/sage/sage-wording.h"

#include "base/count-text.h"
#include "base/i18n.h"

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

/* `sentence` may be NULL. */
static void add_sentence(GString *text, const char *sentence) {
  if (sentence)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", sentence);
}

static char *say_holds(const Verification *verification) {
  mpz_srcptr games = verification_games(verification);
  gboolean draws = vertex_reaches(verification->graph->root, ENDING_DRAWN);
  if (verification->graph->is_aided)
    return g_strdup(
        draws ? _("With the computer choosing among its allowed moves, the strategy never "
                  "loses. A person who chooses unaided may lose.")
              : _("With the computer choosing among its allowed moves, the strategy "
                  "wins every game. A person who chooses unaided may lose."));
  if (verification->graph->root->circles)
    return g_strdup(_("The strategy never loses."));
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
  if (verification->graph->root->circles)
    return g_strdup(vertex_reaches(verification->graph->root, ENDING_LOST)
                        ? _("The strategy fails: it can lose.")
                        : _("The strategy fails: it does not always win."));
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

const char *sage_out_of_reach(const Verification *verification) {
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
  GString *text = g_string_new(verdict);
  if (verification->graph->is_aided && verification->verdict == VERDICT_FAILS)
    add_sentence(text, _("That is with the computer choosing among its allowed moves."));
  if (verification->graph->root->circles)
    add_sentence(text, _("Play can go round in a circle for ever, which is a draw."));
  add_sentence(text, sage_out_of_reach(verification));
  return g_string_free(text, FALSE);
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

static char *name_placements(const Line *line, Player player) {
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < line->setup->len; i++)
    if (g_array_index(line->setup, Placement, i).player == player)
      g_array_append_val(moves, g_array_index(line->setup, Placement, i).move);
  return moves->len ? game_move_names(line->game, moves, NOTATION_UNICODE) : g_strdup("—");
}

static char *name_set_up(const Line *line) {
  gboolean first_moves = line->start->to_move == PLAYER_FIRST;
  if (line->is_stated) {
    g_autofree char *state = line->game->rules->write_position(line->start);
    const char *name = line->game->players[line->start->to_move];
    if (name)
      return g_strdup_printf(_("position %s, %s to move"), state, name);
    return g_strdup_printf(first_moves ? _("position %s, first player to move")
                                       : _("position %s, second player to move"),
                           state);
  }
  g_autofree char *first = name_placements(line, PLAYER_FIRST);
  g_autofree char *second = name_placements(line, PLAYER_SECOND);
  return g_strdup_printf(first_moves ? _("set-up %s against %s, first player to move")
                                     : _("set-up %s against %s, second player to move"),
                         first, second);
}

static char *name_start(const Line *start) {
  g_autofree char *moves = game_move_names(start->game, start->moves, NOTATION_UNICODE);
  if (line_is_from_opening(start))
    return g_strdup(*moves ? moves : _("before the first move"));
  g_autofree char *set_up = name_set_up(start);
  return g_strjoin("; ", set_up, *moves ? moves : NULL, NULL);
}

static void term_text_clear(gpointer data) {
  g_free(((TermText *)data)->text);
}

GArray *sage_term_texts(const Terms *terms, const Game *game) {
  const char *headings[] = {[TERM_SIDE] = _("Side"), _("Aim"), C_("term of a trial", "Choices")};
  const char *texts[TERM_KINDS][3] = {
      [TERM_SIDE] = {C_("term of a trial", "first player"), C_("term of a trial", "second player")},
      [TERM_GOAL] = {[AIM_BY_VALUE] = _("a draw if the start is drawn, else a win"),
                     [AIM_WIN] = C_("term of a trial", "to win"),
                     [AIM_DRAW] = C_("term of a trial", "not to lose")},
      [TERM_CHOICES] = {[CHOICES_ALL] = _("any allowed move"),
                        [CHOICES_BEST] = _("the computer picks the best allowed move")}};
  GArray *stated = g_array_new(FALSE, FALSE, sizeof(TermText));
  g_array_set_clear_func(stated, term_text_clear);
  if (terms->start) {
    TermText start = {C_("term of a trial", "Start"), name_start(terms->start)};
    g_array_append_val(stated, start);
  }
  for (Term term = 0; term < TERM_KINDS; term++) {
    if (terms->values[term] == TERM_UNSTATED)
      continue;
    const char *name = term == TERM_SIDE ? game->players[terms->values[term]] : NULL;
    TermText text = {headings[term], g_strdup(name ? name : texts[term][terms->values[term]])};
    g_array_append_val(stated, text);
  }
  return stated;
}

char *sage_terms(const Terms *terms, const Game *game) {
  g_autoptr(GArray) stated = sage_term_texts(terms, game);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < stated->len; i++) {
    const TermText *term = &g_array_index(stated, TermText, i);
    g_string_append_printf(text, "%s%s: %s.", i ? " " : "", term->heading, term->text);
  }
  return g_string_free(text, text->len == 0);
}

const char *sage_needs_solver(void) {
  return _("This handbook needs a computer: a person who follows it unaided may lose.");
}

const char *sage_handbook_rule(const Handbook *handbook, const RuleOfThumb *rules) {
  const RuleOfThumb *rule = rule_find(rules, handbook->origin->game, handbook->otherwise);
  if (!handbook->otherwise || rule)
    return rule ? _(rule->title) : NULL;
  return g_ascii_strcasecmp(handbook->otherwise, STRATEGY_PERFECT) ? handbook->otherwise
                                                                   : _("Perfect play");
}

const char *sage_handbook_rule_text(const Handbook *handbook, const RuleOfThumb *rules) {
  if (!handbook->otherwise)
    return NULL;
  const RuleOfThumb *rule = rule_find(rules, handbook->origin->game, handbook->otherwise);
  rule = rule ? rule : rule_find_completed(rules, handbook->otherwise);
  return rule ? _(rule->wording) : _("Always make the best move that the computer finds.");
}

const char *sage_handbook_warning(const Handbook *handbook, const RuleOfThumb *rules) {
  int choices = handbook->terms.values[TERM_CHOICES];
  if (choices == CHOICES_BEST)
    return sage_needs_solver();
  return choices == TERM_UNSTATED && rule_find(rules, handbook->origin->game, handbook->otherwise)
             ? _("This handbook does not say whether a person can follow it unaided.")
             : NULL;
}

char *sage_handbook_guide(const Handbook *handbook, const RuleOfThumb *rules) {
  g_autofree char *terms = sage_terms(&handbook->terms, handbook->origin->game);
  const char *warning = sage_handbook_warning(handbook, rules);
  GString *text = g_string_new(terms);
  if (warning)
    add_sentence(text, warning);
  if (handbook->otherwise) {
    g_autofree char *other =
        g_strdup_printf(_("In all other positions: “%s”."), sage_handbook_rule(handbook, rules));
    add_sentence(text, other);
    add_sentence(text, sage_handbook_rule_text(handbook, rules));
  }
  return g_string_free(text, text->len == 0);
}
