#include "analysis/explanation.h"

#include <string.h>

#include "analysis/reason.h"
#include "analysis/right-moves.h"
#include "analysis/wording.h"
#include "analysis/zugzwang.h"
#include "base/i18n.h"

enum { SHOWN_MOVES = 3 };
/* For each of the two positions, if the engine is open-ended. */
#define SECONDS_EACH 1.0

typedef struct {
  const Solution *before, *after;
  Move move;
  const char *name;
  int was, is; /* the sign of the result for the mover, before and after */
  Judgement judgement;
  gboolean ends_game;
  gboolean falls_short;   /* keeps the winner, and is proved to give up margin or speed */
  gboolean is_open_ended; /* an unknown result is usual, and no sign of a hard position */
  const char *fault;      /* NULL, or the move with no value that an unknown result depends on */
} Proved;

static gboolean keeps_winner(const Proved *proof) {
  return result_is_known(proof->after->result) &&
         proof->before->result.winner == proof->after->result.winner;
}

static char *ask(const Proved *proof) {
  const char *name = proof->name;
  if (!result_is_known(proof->after->result))
    return g_strdup_printf(_("Is %s good?"), name);
  if (proof->is == 0)
    return g_strdup_printf(proof->was > 0 ? _("Why does %s only draw?") : _("Why does %s draw?"),
                           name);
  return g_strdup_printf(proof->is > 0 ? _("Why does %s win?") : _("Why does %s lose?"), name);
}

static char *tell_mistake(const Proved *proof) {
  Result before = proof->before->result, after = proof->after->result;
  const char *name = proof->name;
  int had = ABS(before.margin), has = ABS(after.margin);
  if (proof->was == 0)
    return after.has_margin ? g_strdup_printf(_("%s turns a draw into a loss by %d."), name, has)
                            : g_strdup_printf(_("%s turns a draw into a loss."), name);
  if (proof->is == 0)
    return before.has_margin ? g_strdup_printf(_("%s turns a win by %d into a draw."), name, had)
                             : g_strdup_printf(_("%s turns a win into a draw."), name);
  return before.has_margin && after.has_margin
             ? g_strdup_printf(_("%s turns a win by %d into a loss by %d."), name, had, has)
             : g_strdup_printf(_("%s turns a win into a loss."), name);
}

static char *tell_shortfall(const Proved *proof) {
  Result before = proof->before->result, after = proof->after->result;
  if (after.has_margin)
    return g_strdup_printf(proof->is > 0
                               ? _("%s keeps the win, but by %d instead of %d.")
                               : _("The game was already lost, but %s loses by %d instead of %d."),
                           proof->name, ABS(after.margin), ABS(before.margin));
  return g_strdup_printf(proof->is > 0 ? _("%s keeps the win, but takes longer.")
                                       : _("The game was already lost, but %s loses sooner."),
                         proof->name);
}

static char *tell_ending(const Proved *proof) {
  Result after = proof->after->result;
  if (proof->is == 0)
    return g_strdup_printf(_("%s ends the game in a draw."), proof->name);
  if (after.has_margin)
    return g_strdup_printf(proof->is > 0 ? _("%s ends the game with a win by %d.")
                                         : _("%s ends the game with a loss by %d."),
                           proof->name, ABS(after.margin));
  return g_strdup_printf(proof->is > 0 ? _("%s ends the game with a win.")
                                       : _("%s ends the game with a loss."),
                         proof->name);
}

static char *tell_kept(const Proved *proof) {
  Result after = proof->after->result;
  const char *name = proof->name;
  if (proof->is == 0)
    return g_strdup_printf(_("%s holds the draw."), name);
  if (proof->judgement != JUDGEMENT_BEST)
    return g_strdup_printf(
        proof->is > 0 ? _("%s keeps the win.") : _("The game was already lost before %s."), name);
  if (after.has_margin)
    return g_strdup_printf(proof->is > 0
                               ? _("%s wins by %d, and no move wins by more.")
                               : _("The game was already lost, and %s keeps the loss down to %d."),
                           name, ABS(after.margin));
  return g_strdup_printf(
      proof->is > 0 ? _("%s wins, and no move wins sooner.")
                    : _("The game was already lost, and %s holds out as long as any move."),
      name);
}

static char *tell_effect(const Proved *proof) {
  if (!result_is_known(proof->after->result))
    return g_strdup_printf(_("The result after %s is not proved."), proof->name);
  if (proof->judgement == JUDGEMENT_MISTAKE)
    return tell_mistake(proof);
  if (proof->ends_game)
    return tell_ending(proof);
  if (proof->falls_short)
    return tell_shortfall(proof);
  if (keeps_winner(proof) || proof->is > 0)
    return tell_kept(proof);
  return g_strdup_printf(proof->is == 0 ? _("%s leads to a draw.") : _("%s leads to a loss."),
                         proof->name);
}

static char *tell_winning_reply(gboolean first, const char *reply, RightMoves right) {
  if (right.moves == 0)
    return g_strdup_printf(first ? _("The first player answers %s and wins.")
                                 : _("The second player answers %s and wins."),
                           reply);
  if (right.moves == 1)
    return g_strdup_printf(first ? _("The first player answers %s, the only winning reply.")
                                 : _("The second player answers %s, the only winning reply."),
                           reply);
  return g_strdup_printf(
      first ? ngettext("The first player answers %s, one of %u winning reply.",
                       "The first player answers %s, one of %u winning replies.", right.moves)
            : ngettext("The second player answers %s, one of %u winning reply.",
                       "The second player answers %s, one of %u winning replies.", right.moves),
      reply, right.moves);
}

static char *tell_named_reply(const char *name, const char *reply, gboolean wins,
                              RightMoves right) {
  if (!wins)
    return g_strdup_printf(right.moves == 1 ? _("%s answers %s, the only reply that draws.")
                                            : _("%s answers %s and holds the draw."),
                           name, reply);
  if (right.moves <= 1)
    return g_strdup_printf(right.moves == 1 ? _("%s answers %s, the only winning reply.")
                                            : _("%s answers %s and wins."),
                           name, reply);
  return g_strdup_printf(ngettext("%s answers %s, one of %u winning reply.",
                                  "%s answers %s, one of %u winning replies.", right.moves),
                         name, reply, right.moves);
}

static char *tell_reply(const Proved *proof) {
  const Solution *after = proof->after;
  if (after->best == MOVE_NONE)
    return NULL;
  gboolean first = after->position->to_move == PLAYER_FIRST;
  g_autofree char *reply = game_move_name(after->position->game, after->best, NOTATION_UNICODE);
  RightMoves right = right_moves_count(after);
  const char *name = after->position->game->players[after->position->to_move];
  if (name)
    return tell_named_reply(name, reply, proof->is < 0, right);
  if (proof->is < 0)
    return tell_winning_reply(first, reply, right);
  if (right.moves == 1)
    return g_strdup_printf(first ? _("The first player answers %s, the only reply that draws.")
                                 : _("The second player answers %s, the only reply that draws."),
                           reply);
  return g_strdup_printf(first ? _("The first player answers %s and holds the draw.")
                               : _("The second player answers %s and holds the draw."),
                         reply);
}

static char *tell_better(const Solution *before) {
  if (before->best == MOVE_NONE)
    return NULL;
  g_autofree char *name = game_move_name(before->position->game, before->best, NOTATION_UNICODE);
  return g_strdup_printf(_("The best move is %s."), name);
}

static char *tell_missed_win(const Solution *before) {
  if (before->best == MOVE_NONE)
    return NULL;
  g_autofree char *name = game_move_name(before->position->game, before->best, NOTATION_UNICODE);
  return g_strdup_printf(_("%s would have won by force."), name);
}

static char *tell_alternatives(const Proved *proof) {
  RightMoves right = right_moves_count(proof->before);
  gboolean wins = proof->is > 0;
  if (right.moves == 0)
    return NULL;
  if (proof->before->moves->len == 1)
    return g_strdup(_("There was no other move."));
  if (right.moves == proof->before->moves->len)
    return g_strdup(wins ? _("Every move wins here.") : _("Every move draws here."));
  if (right.moves == 1)
    return g_strdup(wins ? _("It is the only winning move.") : _("Every other move loses."));
  if (right.classes == 1)
    return g_strdup(wins ? _("Only this move and those symmetric to it win.")
                         : _("Only this move and those symmetric to it draw."));
  return g_strdup_printf(wins ? ngettext("It is one of %u winning move.",
                                         "It is one of %u winning moves.", right.moves)
                              : ngettext("It is one of %u move that draws.",
                                         "It is one of %u moves that draw.", right.moves),
                         right.moves);
}

static gboolean has_better_move(const Proved *proof) {
  return proof->falls_short || (proof->judgement == JUDGEMENT_MISTAKE && proof->ends_game);
}

/* Whether the opponent's reply is what shows the move's worth. */
static gboolean is_refuted(const Proved *proof) {
  if (!result_is_known(proof->after->result) || proof->ends_game)
    return FALSE;
  if (proof->is_open_ended && proof->is < 0)
    return TRUE;
  return !has_better_move(proof) && proof->judgement != JUDGEMENT_UNKNOWN &&
         (proof->judgement == JUDGEMENT_MISTAKE || proof->is < 0);
}

/* NULL if there is nothing to add. */
static char *tell_evidence(const Proved *proof) {
  if (!result_is_known(proof->after->result) && proof->is_open_ended)
    return proof->was > 0 && proof->before->best != proof->move
               ? tell_missed_win(proof->before)
               : g_strdup(_("A short search finds no forced win for either player."));
  if (is_refuted(proof))
    return tell_reply(proof);
  if (!result_is_known(proof->after->result))
    return g_strdup(proof->fault ? proof->fault
                                 : _("The position is too large to solve in a few seconds."));
  if (has_better_move(proof))
    return tell_better(proof->before);
  if (proof->judgement == JUDGEMENT_UNKNOWN)
    return g_strdup(_("Whether there was a better move is not proved."));
  return proof->ends_game ? NULL : tell_alternatives(proof);
}

/* What the play after the move shows, or NULL. */
static char *tell_sequel(const Proved *proof, const Reasoner *reasoner, gboolean has_idea) {
  if (is_refuted(proof))
    return reason_of_refutation(reasoner, proof->after, has_idea);
  if (!result_is_known(proof->after->result) || has_better_move(proof) || proof->ends_game)
    return NULL;
  if (proof->is > 0)
    return reason_of_win(reasoner, proof->before->position, proof->move, proof->after);
  return proof->is == 0 && !has_idea ? reason_of_draw(reasoner, proof->before) : NULL;
}

/* Whether the question has said all that tell_effect() would. */
static gboolean keeps_result(const Proved *proof) {
  return keeps_winner(proof) && proof->is >= 0 && !proof->falls_short && !proof->ends_game;
}

/* Whether the idea has named the move that would have won at once. */
static gboolean has_told_best(const Proved *proof, const char *idea) {
  const Solution *before = proof->before;
  if (proof->was <= 0 || before->line->len != 1 || before->best == proof->move || is_refuted(proof))
    return FALSE;
  g_autofree char *name = game_move_name(before->position->game, before->best, NOTATION_UNICODE);
  return strstr(idea, name) != NULL;
}

/* An idea stands right after the sentence that names its move, which may be the question. */
static char *tell(const Proved *proof, const Reasoner *reasoner, gboolean is_zugzwang,
                  gsize *sequel_start) {
  g_autofree char *idea = reason_of_move(reasoner, proof->before->position, proof->move,
                                         proof->after, is_refuted(proof));
  g_autofree char *sequel = tell_sequel(proof, reasoner, *idea != '\0');
  g_autofree char *evidence = has_told_best(proof, idea) ? NULL : tell_evidence(proof);
  g_autofree char *effect =
      *idea && keeps_result(proof) && !reasoner->is_brief ? NULL : tell_effect(proof);
  GString *text = g_string_new(effect);
  reason_append(text, idea);
  reason_append(text, is_zugzwang ? wording_zugzwang(proof->after->position) : NULL);
  reason_append(text, evidence);
  reason_append(text, sequel);
  *sequel_start = text->len - (sequel ? strlen(sequel) : 0);
  return g_string_free(text, FALSE);
}

static Proved gather(const Solution *before, const Solution *after, Move move, const char *name) {
  Player mover = before->position->to_move;
  Judgement judgement = judge_move(before->position->game, before->result, after->result);
  return (Proved){before,
                  after,
                  move,
                  name,
                  result_sign_for(before->result, mover),
                  result_sign_for(after->result, mover),
                  judgement,
                  position_is_over(after->position),
                  move_falls_short(before->position->game, before->result, after->result)};
}

static Explanation *put_in_words(const Proved *proof, const Reasoner *reasoner,
                                 gboolean is_zugzwang) {
  const GArray *line = (has_better_move(proof) ? proof->before : proof->after)->line;
  /* A margin is borne out only by the end of play. */
  guint shown = proof->after->result.has_margin ? line->len : MIN(line->len, SHOWN_MOVES);
  Explanation *explanation = g_new(Explanation, 1);
  *explanation = (Explanation){
      .results = {proof->before->result, proof->after->result},
      .judgement = proof->judgement,
      .question = ask(proof),
      .line = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Move)), line->data, shown),
      .line_replaces_move = has_better_move(proof),
  };
  explanation->text = tell(proof, reasoner, is_zugzwang, &explanation->sequel_start);
  return explanation;
}

static void add_known(Solution **before, Solution **after, const MoveResults *known) {
  if (known) {
    solution_learn(before, known->before);
    solution_learn(after, known->after);
  }
  MoveResults results = move_results_infer((MoveResults){(*before)->result, (*after)->result},
                                           (*before)->position->to_move);
  solution_learn(before, results.before);
  solution_learn(after, results.after);
}

/* Such an engine could not count the other good moves in the time, so it is not asked to. */
static Explanation *explain_open_ended(Engine *engine, IdeaMethod find_idea,
                                       const Position *position, Move move,
                                       const MoveResults *known, Monitor *monitor) {
  g_autoptr(Position) next = position_after(position, move);
  g_autofree char *name = game_move_name(position->game, move, NOTATION_UNICODE);
  g_autoptr(Solution) after = engine_try(engine, next, SCOPE_BEST, monitor, SECONDS_EACH);
  g_autoptr(Solution) before = engine_try(engine, position, SCOPE_BEST, monitor, SECONDS_EACH);
  add_known(&before, &after, known);
  Proved proof = gather(before, after, move, name);
  proof.is_open_ended = TRUE;
  return put_in_words(&proof, &(Reasoner){engine, find_idea, monitor}, FALSE);
}

static Explanation *explain_in_full(const Reasoner *reasoner, const Position *position, Move move,
                                    const MoveResults *known) {
  Engine *engine = reasoner->engine;
  Monitor *monitor = reasoner->monitor;
  g_autoptr(Position) next = position_after(position, move);
  g_autofree char *name = game_move_name(position->game, move, NOTATION_UNICODE);
  /* The cheap facts come first, so that a time limit takes away only the details. */
  g_autoptr(Solution) after = engine_solve(engine, next, SCOPE_WINNER, monitor);
  g_autoptr(Solution) before = engine_solve(engine, position, SCOPE_WINNER, monitor);
  solution_deepen(&after, engine, SCOPE_BEST, monitor);
  solution_deepen(&before, engine, SCOPE_BEST, monitor);
  gboolean refuted = after->result.winner != before->result.winner ||
                     result_sign_for(after->result, position->to_move) < 0;
  solution_deepen(refuted ? &after : &before, engine, SCOPE_ALL, monitor);
  add_known(&before, &after, known);

  Proved proof = gather(before, after, move, name);
  proof.fault = monitor_fault(monitor);
  return put_in_words(&proof, reasoner, zugzwang_prove(engine, next, after->result, monitor));
}

Explanation *explain_proved_move(Engine *engine, IdeaMethod find_idea, const Position *position,
                                 Move move, Monitor *monitor) {
  return explain_in_full(&(Reasoner){engine, find_idea, monitor, .is_brief = TRUE}, position, move,
                         NULL);
}

Explanation *explain_move(Engine *engine, IdeaMethod find_idea, const Position *position, Move move,
                          const MoveResults *known, Monitor *monitor) {
  return engine_is_open_ended(engine)
             ? explain_open_ended(engine, find_idea, position, move, known, monitor)
             : explain_in_full(&(Reasoner){engine, find_idea, monitor}, position, move, known);
}

void explanation_free(Explanation *explanation) {
  g_free(explanation->question);
  g_free(explanation->text);
  g_array_unref(explanation->line);
  g_free(explanation);
}
