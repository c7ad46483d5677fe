#include "base/i18n.h"
#include "games/gomoku/entry.h"
#include "games/gomoku/threats.h"

static char *name_threat(Threat threat) {
  g_autofree char *from = gomoku_cell_name(threat.stones.from);
  g_autofree char *to = gomoku_cell_name(threat.stones.to);
  if (threat.kind == THREAT_OPEN_THREE)
    return g_strdup_printf(_("the open three from %s to %s"), from, to);
  return g_strdup_printf(threat.kind == THREAT_FOUR ? _("the four from %s to %s")
                                                    : _("the open four from %s to %s"),
                         from, to);
}

static char *tell_threats(const IdeaCase *instance) {
  g_autoptr(Position) next = position_after(instance->position, instance->move);
  Threat threats[LINES_DIRECTIONS];
  guint count = gomoku_threats_through(next, gomoku_cell(instance->move), threats);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = name_threat(threats[i]);
    g_string_append_printf(names, "%s%s", i ? ", " : "", name);
  }
  return g_strdup_printf(count > 1 ? _("The threats: %s.") : _("The threat: %s."), names->str);
}

static char *tell_missed_win(const IdeaCase *instance) {
  const Position *position = instance->position;
  g_autofree char *name = game_move_name(
      position->game, gomoku_completing_move(position, position->to_move), NOTATION_UNICODE);
  return g_strdup_printf(_("%s would have won at once."), name);
}

static const Idea five = {N_("It makes five in a row."), N_("That makes five in a row."),
                          N_("You can make five in a row."), .decides = TRUE};
static const Idea open_four = {N_("It makes an open four: only one end can be blocked."),
                               N_("That makes an open four: only one end can be blocked."),
                               N_("You can make an open four."), tell_threats, TRUE};
static const Idea double_four = {N_("It makes two fours, and only one can be blocked."),
                                 N_("That makes two fours, and only one can be blocked."),
                                 N_("Look for two fours at once."), tell_threats, TRUE};
static const Idea four_three = {
    N_("It makes a four-three: while the four is blocked, the open three stays."),
    N_("That makes a four-three: while the four is blocked, the open three stays."),
    N_("Look for a four and an open three at once."), tell_threats, TRUE};
static const Idea double_three = {N_("It makes a double three: two open threes at once."),
                                  N_("That makes a double three: two open threes at once."),
                                  N_("Look for two open threes at once."), tell_threats, TRUE};
static const Idea four_in_chain = {
    N_("It makes a four, the next link in a chain of threats that cannot be stopped."),
    N_("That makes a four, the next link in a chain of threats that cannot be stopped."),
    N_("Start with a four, and keep making threats."), tell_threats};
static const Idea three_in_chain = {
    N_("It makes an open three, the next link in a chain of threats that cannot be stopped."),
    N_("That makes an open three, the next link in a chain of threats that cannot be stopped."),
    N_("Start with an open three, and keep making threats."), tell_threats};
static const Idea quiet_win = {
    N_("It makes neither a four nor an open three, yet every defence fails."),
    N_("That makes neither a four nor an open three, yet every defence fails."),
    N_("Look for a quiet move that prepares threats.")};
static const Idea forced_block = {N_("It is a forced block: the opponent threatened to win."),
                                  N_("That is a forced block."),
                                  N_("There is a threat that you must block.")};
static const Idea four = {N_("It makes a four, which must be blocked at once."),
                          .tell_grounds = tell_threats};
static const Idea open_three = {N_("It makes an open three, which threatens an open four."),
                                .tell_grounds = tell_threats};
static const Idea blocked_three = {N_("It blocks an open three.")};
static const Idea missed_win = {N_("It misses a win in one move."),
                                .tell_grounds = tell_missed_win};
static const Idea missed_block = {N_("It misses a forced block.")};
static const Idea missed_three = {N_("It leaves an open three unanswered.")};

static guint count_open_threes(const Position *position, Player owner) {
  g_autoptr(GArray) threats = gomoku_threats(position);
  guint count = 0;
  for (guint i = 0; i < threats->len; i++) {
    Threat threat = g_array_index(threats, Threat, i);
    count += threat.owner == owner && threat.kind == THREAT_OPEN_THREE ? 1 : 0;
  }
  return count;
}

static const Idea *double_threat(const guint *made) {
  if (made[THREAT_OPEN_FOUR] > 0)
    return &open_four;
  if (made[THREAT_FOUR] > 1)
    return &double_four;
  if (made[THREAT_FOUR] > 0 && made[THREAT_OPEN_THREE] > 0)
    return &four_three;
  return made[THREAT_OPEN_THREE] > 1 ? &double_three : NULL;
}

/* For a move that makes at most one threat. `sign` is that of its result for the mover. */
static const Idea *plain_idea(const Position *position, const Position *next, const guint *made,
                              int sign) {
  if (made[THREAT_FOUR] > 0)
    return sign > 0 ? &four_in_chain : &four;
  if (sign > 0)
    return made[THREAT_OPEN_THREE] > 0 ? &three_in_chain : &quiet_win;
  guint faced = count_open_threes(position, next->to_move);
  if (faced > 0)
    return count_open_threes(next, next->to_move) < faced ? &blocked_three : &missed_three;
  return made[THREAT_OPEN_THREE] > 0 ? &open_three : NULL;
}

const Idea *gomoku_idea(const Position *position, Move move, Result after) {
  Player mover = position->to_move, other = player_other(mover);
  g_autoptr(Position) next = position_after(position, move);
  if (position_is_over(next))
    return result_sign_for(position_outcome(next), mover) > 0 ? &five : NULL;
  if (gomoku_completing_move(position, mover) != MOVE_NONE)
    return &missed_win;
  gboolean blocks = gomoku_completes(position, gomoku_cell(move), other);
  if (gomoku_completing_move(next, other) != MOVE_NONE)
    return blocks ? NULL : &missed_block;

  Threat threats[LINES_DIRECTIONS];
  guint made[THREAT_KINDS] = {0};
  for (guint i = gomoku_threats_through(next, gomoku_cell(move), threats); i-- > 0;)
    made[threats[i].kind]++;
  const Idea *twofold = double_threat(made);
  if (twofold)
    return twofold;
  return blocks ? &forced_block : plain_idea(position, next, made, result_sign_for(after, mover));
}
