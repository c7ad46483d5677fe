#include "games/gomoku/gomocup/brain.h"

#include "base/i18n.h"
#include "config.h"
#include "games/gomoku/choice.h"
#include "games/gomoku/gomocup/budget.h"
#include "games/gomoku/mnk/engine.h"
#include "games/gomoku/rules.h"
#include "solve/timed-search.h"

enum { RULE_EXACT = 1 };

/* As the protocol numbers them. */
typedef enum { OWNER_NONE, OWNER_BRAIN, OWNER_OPPONENT } Owner;

/* The stones are kept apart from any Position, since the manager may change the rule at any time,
 * and take back any stone. */
typedef struct {
  guint8 owners[CELL_NAME_MOST_SIDE][CELL_NAME_MOST_SIDE]; /* by y and x */
} Stones;

struct GomocupBrain {
  EngineLimits limits;
  double most_seconds;
  GomocupBudget budget;
  gint64 rule;
  int size; /* 0 until START */
  Stones stones;
  gboolean has_played;

  /* Between BOARD and DONE. The first fault waits for DONE, when the manager listens again. */
  gboolean is_setting_up;
  Stones set_up;
  const char *fault;

  Engine *engine;
  EngineLimits engine_limits;
  TimedSearch *search; /* of the last move; it winds down in the opponent's time */
};

GomocupBrain *gomocup_brain_new(EngineLimits limits, double most_seconds) {
  GomocupBrain *brain = g_new(GomocupBrain, 1);
  *brain = (GomocupBrain){limits, most_seconds, gomocup_budget_default()};
  return brain;
}

void gomocup_brain_free(GomocupBrain *brain) {
  g_clear_pointer(&brain->search, timed_search_free);
  g_clear_pointer(&brain->engine, engine_free);
  g_free(brain);
}

static char *refuse(const char *cause) {
  return g_strconcat("ERROR ", cause, NULL);
}

/* The engine is kept from move to move for what it has learnt. */
static Engine *find_engine(GomocupBrain *brain, const Game *game) {
  EngineLimits limits = gomocup_budget_for_engine(&brain->budget, brain->limits);
  if (!brain->engine || limits.memory != brain->engine_limits.memory ||
      limits.threads != brain->engine_limits.threads ||
      !game_equal(game, engine_game(brain->engine))) {
    g_clear_pointer(&brain->engine, engine_free);
    brain->engine = engine_new(&five_in_a_row_engine, game, limits);
    brain->engine_limits = limits;
  }
  return brain->engine;
}

/* The rules are the same for both players, so the brain is always the first. NULL if the stones
 * show more than one win. */
static Line *set_up_line(const GomocupBrain *brain, const Game *game) {
  g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  for (int y = 0; y < brain->size; y++)
    for (int x = 0; x < brain->size; x++) {
      Owner owner = brain->stones.owners[y][x];
      Placement placement = {gomoku_move((Cell){x, brain->size - 1 - y}),
                             owner == OWNER_BRAIN ? PLAYER_FIRST : PLAYER_SECOND};
      if (owner != OWNER_NONE)
        g_array_append_val(placements, placement);
    }
  return line_new_set_up(game, placements, PLAYER_FIRST, NULL);
}

static char *put_own_stone(GomocupBrain *brain, int x, int y) {
  brain->stones.owners[y][x] = OWNER_BRAIN;
  brain->has_played = TRUE;
  return g_strdup_printf("%d,%d", x, y);
}

/* The time for the move began at `started`. */
static Move think(GomocupBrain *brain, const Position *position, gint64 started) {
  double allowed = MIN((double)gomocup_budget_for_move(&brain->budget) / 1000, brain->most_seconds);
  gboolean is_obvious = gomoku_obvious_move(position) != MOVE_NONE;
  Engine *engine = is_obvious || allowed <= 0 ? NULL : find_engine(brain, position->game);
  double seconds = allowed - (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
  if (!engine || seconds <= 0)
    return gomoku_choose(position, NULL);
  brain->search = timed_search_start(engine, position, seconds);
  g_autoptr(Solution) solution = timed_search_answer(brain->search);
  return gomoku_choose(position, solution);
}

static char *make_move(GomocupBrain *brain) {
  if (brain->rule & ~RULE_EXACT)
    return refuse(_("Sarrus plays rule 0, five or more, and rule 1, exactly five."));
  gint64 started = g_get_monotonic_time();
  g_clear_pointer(&brain->search, timed_search_free);
  g_autofree char *spec =
      gomoku_spec((GomokuSettings){brain->size, (brain->rule & RULE_EXACT) != 0});
  g_autoptr(Game) game = game_new(&gomoku_rules, spec, NULL);
  g_autoptr(Line) line = set_up_line(brain, game);
  if (!line || position_is_over(line->end))
    return refuse(_("The game is already over."));
  Cell cell = gomoku_cell(think(brain, line->end, started));
  gomocup_budget_spend(&brain->budget, (g_get_monotonic_time() - started) / 1000 + 1);
  return put_own_stone(brain, cell.column, brain->size - 1 - cell.row);
}

static char *start(GomocupBrain *brain, gint64 width, gint64 height) {
  if (width != height || width < GOMOKU_LINE || width > CELL_NAME_MOST_SIDE)
    return refuse(_("Sarrus plays on square boards from 5×5 to 26×26."));
  if (brain->has_played)
    gomocup_budget_new_game(&brain->budget);
  brain->size = (int)width;
  brain->stones = (Stones){0};
  brain->has_played = FALSE;
  return g_strdup("OK");
}

/* Why the point of a line cannot be used, or NULL. */
static const char *check_point(const GomocupBrain *brain, const Stones *stones,
                               const GomocupLine *line) {
  gint64 x = line->numbers[0], y = line->numbers[1];
  if (x < 0 || x >= brain->size || y < 0 || y >= brain->size)
    return _("The point is off the board.");
  gboolean is_taken = stones->owners[y][x] != OWNER_NONE;
  if (line->command == GOMOCUP_TAKEBACK)
    return is_taken ? NULL : _("There is no stone on the point.");
  return is_taken ? _("The point is already taken.") : NULL;
}

static char *change_point(GomocupBrain *brain, const GomocupLine *line) {
  const char *fault = check_point(brain, &brain->stones, line);
  if (fault)
    return refuse(fault);
  int x = (int)line->numbers[0], y = (int)line->numbers[1];
  if (line->command == GOMOCUP_PLAY)
    return put_own_stone(brain, x, y);
  brain->stones.owners[y][x] = line->command == GOMOCUP_TURN ? OWNER_OPPONENT : OWNER_NONE;
  return line->command == GOMOCUP_TURN ? make_move(brain) : g_strdup("OK");
}

static const char *no_board(void) {
  return _("There is no board yet. Send START first.");
}

static void add_to_set_up(GomocupBrain *brain, const GomocupLine *line) {
  gint64 owner = line->numbers[2];
  if (line->command != GOMOCUP_STONE || !line->is_well_formed ||
      (owner != OWNER_BRAIN && owner != OWNER_OPPONENT))
    brain->fault = _("A line between BOARD and DONE must be x,y,1 or x,y,2.");
  else
    brain->fault = check_point(brain, &brain->set_up, line);
  if (!brain->fault)
    brain->set_up.owners[line->numbers[1]][line->numbers[0]] = (guint8)owner;
}

static char *go_on_setting_up(GomocupBrain *brain, const GomocupLine *line) {
  if (line->command != GOMOCUP_DONE) {
    if (!brain->fault)
      add_to_set_up(brain, line);
    return NULL;
  }
  brain->is_setting_up = FALSE;
  if (brain->fault)
    return refuse(brain->fault);
  brain->stones = brain->set_up;
  return make_move(brain);
}

static void take_info(GomocupBrain *brain, const GomocupLine *line) {
  if (line->key == GOMOCUP_KEY_RULE)
    brain->rule = line->numbers[0];
  else
    gomocup_budget_set(&brain->budget, line->key, line->numbers[0]);
}

static char *obey(GomocupBrain *brain, const GomocupLine *line) {
  GomocupCommand command = line->command;
  if (command == GOMOCUP_UNKNOWN || command == GOMOCUP_STONE || command == GOMOCUP_DONE)
    return g_strconcat("UNKNOWN ", _("Sarrus has no such command."), NULL);
  if (!line->is_well_formed)
    return refuse(_("The command has the wrong arguments."));
  if (command == GOMOCUP_ABOUT)
    return g_strdup("name=\"Sarrus\", version=\"" APP_VERSION "\"");
  if (command == GOMOCUP_START || command == GOMOCUP_RECTSTART)
    return start(brain, line->numbers[0], line->numbers[command == GOMOCUP_START ? 0 : 1]);
  if (brain->size == 0)
    return refuse(no_board());
  if (command == GOMOCUP_RESTART)
    return start(brain, brain->size, brain->size);
  return command == GOMOCUP_BEGIN ? make_move(brain) : change_point(brain, line);
}

char *gomocup_brain_answer(GomocupBrain *brain, const GomocupLine *line) {
  if (line->command == GOMOCUP_INFO && line->is_well_formed)
    take_info(brain, line);
  if (line->command == GOMOCUP_INFO || line->command == GOMOCUP_EMPTY ||
      line->command == GOMOCUP_END)
    return NULL;
  if (brain->is_setting_up)
    return go_on_setting_up(brain, line);
  if (line->command != GOMOCUP_BOARD)
    return obey(brain, line);
  brain->is_setting_up = TRUE;
  brain->set_up = (Stones){0};
  brain->fault = brain->size ? NULL : no_board();
  return NULL;
}

static gpointer create(EngineLimits limits, double most_seconds) {
  return gomocup_brain_new(limits, most_seconds);
}

static void destroy(gpointer brain) {
  gomocup_brain_free(brain);
}

static gboolean hear(gpointer brain, const char *text, char **answer) {
  GomocupLine line = gomocup_line_parse(text);
  if (line.command == GOMOCUP_END)
    return FALSE;
  *answer = gomocup_brain_answer(brain, &line);
  return TRUE;
}

const Protocol gomocup_protocol = {create, destroy, hear};
