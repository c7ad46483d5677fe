#include "analysis/reason.h"

#include "base/i18n.h"

/* A longer line is not read, but played through on the board. */
enum { MOST_TOLD_MOVES = 9 };

void reason_append(GString *text, const char *sentence) {
  if (sentence && *sentence)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", sentence);
}

static const Idea *idea_of(const Reasoner *reasoner, const Position *position, Move move,
                           Result after) {
  return reasoner->find_idea ? reasoner->find_idea(position, move, after) : NULL;
}

/* Best play after the move is `line` from the index `next` on. */
static void add_grounds(GString *text, const Reasoner *reasoner, const Idea *idea,
                        const Position *position, Move move, const GArray *line, guint next) {
  if (!idea->tell_grounds || reasoner->is_brief)
    return;
  guint length = line->len - next;
  IdeaCase instance = {position,
                       move,
                       length ? &g_array_index(line, Move, next) : NULL,
                       length,
                       reasoner->engine,
                       reasoner->monitor};
  g_autofree char *grounds = idea->tell_grounds(&instance);
  reason_append(text, grounds);
}

char *reason_of_move(const Reasoner *reasoner, const Position *position, Move move,
                     const Solution *after, gboolean is_refuted) {
  const Idea *idea = idea_of(reasoner, position, move, after->result);
  GString *text = g_string_new(idea && idea->of_move ? _(idea->of_move) : NULL);
  if (idea && !(idea->decides && is_refuted))
    add_grounds(text, reasoner, idea, position, move, after->line, 0);
  return g_string_free(text, FALSE);
}

static char *tell_way(const Solution *solution, guint index) {
  const Game *game = solution->position->game;
  g_autofree char *last =
      game_move_name(game, g_array_index(solution->line, Move, index), NOTATION_UNICODE);
  if (index == 0)
    return g_strdup_printf(_("The answer is %s."), last);
  g_autoptr(GArray) way =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Move)), solution->line->data, index);
  g_autofree char *moves = game_move_names(game, way, NOTATION_UNICODE);
  /* Translators: some moves of best play, and the next one. */
  return g_strdup_printf(_("For example, after %s comes %s."), moves, last);
}

/* The first move of `player` in best play whose idea decides the game. */
static char *tell_deciding_move(const Reasoner *reasoner, const Solution *solution, Player player,
                                gboolean best_is_named) {
  GString *text = g_string_new(NULL);
  g_autoptr(Position) position = position_copy(solution->position);
  guint count = reasoner->is_brief ? 0 : MIN(solution->line->len, MOST_TOLD_MOVES);
  for (guint i = 0; i < count; i++) {
    Move move = g_array_index(solution->line, Move, i);
    const Idea *idea =
        position->to_move == player ? idea_of(reasoner, position, move, solution->result) : NULL;
    if (idea && idea->decides) {
      g_autofree char *way = i > 0 || !best_is_named ? tell_way(solution, i) : NULL;
      reason_append(text, way);
      reason_append(text, idea->of_reply ? _(idea->of_reply) : NULL);
      add_grounds(text, reasoner, idea, position, move, solution->line, i + 1);
      break;
    }
    position_play(position, move);
  }
  return g_string_free(text, FALSE);
}

char *reason_of_refutation(const Reasoner *reasoner, const Solution *after,
                           gboolean move_has_idea) {
  if (after->best == MOVE_NONE ||
      (move_has_idea && after->line->len == 1 && !after->result.has_margin))
    return g_strdup("");
  g_autofree char *deciding = tell_deciding_move(reasoner, after, after->position->to_move, TRUE);
  if (*deciding || move_has_idea)
    return g_steal_pointer(&deciding);
  const Idea *idea = idea_of(reasoner, after->position, after->best, after->result);
  return g_strdup(idea && idea->of_reply ? _(idea->of_reply) : "");
}

char *reason_of_win(const Reasoner *reasoner, const Position *position, Move move,
                    const Solution *after) {
  const Idea *idea = idea_of(reasoner, position, move, after->result);
  return idea && idea->decides ? g_strdup("")
                               : tell_deciding_move(reasoner, after, position->to_move, FALSE);
}

char *reason_of_draw(const Reasoner *reasoner, const Solution *before) {
  const Position *position = before->position;
  for (guint i = 0; i < before->moves->len && !reasoner->is_brief; i++) {
    const MoveValue *value = solution_move(before, i);
    if (result_sign_for(value->result, position->to_move) >= 0)
      continue;
    g_autoptr(Position) next = position_after(position, value->move);
    g_autoptr(Solution) after = engine_solve(reasoner->engine, next, SCOPE_BEST, reasoner->monitor);
    g_autofree char *deciding = tell_deciding_move(reasoner, after, next->to_move, FALSE);
    g_autofree char *name = game_move_name(position->game, value->move, NOTATION_UNICODE);
    /* Translators: a move other than the one played, and sentences on how it is beaten. */
    return *deciding ? g_strdup_printf(_("Playing %s instead would lose. %s"), name, deciding)
                     : g_strdup("");
  }
  return g_strdup("");
}
