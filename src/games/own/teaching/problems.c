/* A round of problems holds all numbers but one fixed, and asks about a range of that one. */
#include <string.h>

#include "analysis/problems/problem-set.h"
#include "base/i18n.h"
#include "games/own/editing/wording.h"
#include "games/own/rules.h"
#include "games/own/teaching/reasons.h"
#include "games/own/teaching/start-names.h"
#include "games/own/teaching/teaching.h"

enum { MOST_STARTS = 2000, MOST_VAIN_ROUNDS = 12, MOST_EXPLAINED = 3, MEMORY = 64 << 20 };
/* Of "Who wins?", in moves of both players. */
enum { LEAST_REMOTENESS = 2, MOST_REMOTENESS = 8 };

typedef enum { ASK_WINNER, ASK_SLIP, ASK_LOSES_ON_1, ASK_WINS_ON_2, ASK_LOSES_ON_2 } Ask;

static const MapQuestion questions[] = {[ASK_WINNER] = {QUESTION_NONE},
                                        [ASK_SLIP] = {QUESTION_CAN_LOSE_ON, 1},
                                        [ASK_LOSES_ON_1] = {QUESTION_LOSES_ON, 1},
                                        [ASK_WINS_ON_2] = {QUESTION_WINS_ON, 2},
                                        [ASK_LOSES_ON_2] = {QUESTION_LOSES_ON, 2}};

typedef struct {
  Game *game;
  Engine *engine;
  Monitor *monitor;
  GRand *dice;
  MapRange ranges[2]; /* the one that is asked about, and perhaps one that the round holds fixed */
  guint range_count;
  MapRange held; /* the values that rounds may give the second */
  GPtrArray *problems;
} Exam;

static const MapMethod *map_of(const Game *game) {
  return game->entry->map;
}

static gint64 throw_between(GRand *dice, gint64 from, gint64 to) {
  return from + g_rand_int_range(dice, 0, (gint32)CLAMP(to - from, 0, MOST_STARTS) + 1);
}

static gboolean is_quoted(const Rulebook *book, gint64 value) {
  g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, value);
  return book->title && strstr(book->title, digits);
}

/* With one number the answers depend on the rules alone, so a sheet gets its own value of a
 * constant such as the goal, unless the title quotes it. */
static Game *vary_rules(const Game *game, const GArray *axes, GRand *dice) {
  for (guint i = 0; i < axes->len; i++) {
    const MapAxis *axis = &g_array_index(axes, MapAxis, i);
    if (axis->value < 10 || axis->value > G_MAXINT32 || axis_is_of_start(game, axis) ||
        is_quoted(own_rulebook(game), axis->value))
      continue;
    gint64 value = throw_between(dice, axis->value, 2 * axis->value);
    Game *varied =
        map_of(game)->with_values(game, &(MapRange){axis->range.name, value, value}, 1, NULL);
    if (varied)
      return varied;
  }
  return game_ref(game);
}

static void choose_ranges(Exam *exam) {
  exam->range_count = start_choose_ranges(exam->game, exam->ranges);
  if (exam->range_count < 2)
    return;
  exam->held = exam->ranges[0];
  exam->held.from = MAX(exam->held.from, 1);
  exam->held.to = exam->held.from + MAX((exam->held.to - exam->held.from) / 4, 4);
  exam->ranges[0] = exam->ranges[1];
}

static void take_labels(gpointer labels, guint64 first, const MapLabel *taken, guint count) {
  g_array_append_vals(labels, taken, count);
}

/* NULL if the rules give some start no value. */
static GArray *label_range(const Exam *exam, Ask ask) {
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  MapRequest request = {exam->ranges, exam->range_count, questions[ask], .take = take_labels,
                        .data = labels};
  return map_of(exam->game)
                 ->sweep(exam->game, &request, (EngineLimits){1, MEMORY}, exam->monitor, NULL)
             ? g_steal_pointer(&labels)
             : NULL;
}

static Position *start_at(const Exam *exam, gint64 value) {
  gint64 at[] = {value, exam->ranges[1].from};
  return map_of(exam->game)->position_at(exam->game, exam->ranges, exam->range_count, at, NULL);
}

/* Takes the texts. NULL if the sheet has that question already. */
static Problem *add_problem(Exam *exam, char *question, char *answer) {
  g_autoptr(Line) line = line_new(exam->game);
  g_autoptr(Problem) problem = problem_new(line->end, TASK_STATED);
  problem->line = g_steal_pointer(&line);
  problem->question = question;
  problem->answer = answer;
  for (guint i = 0; i < exam->problems->len; i++)
    if (g_str_equal(((Problem *)exam->problems->pdata[i])->question, question))
      return NULL;
  g_ptr_array_add(exam->problems, problem);
  return g_steal_pointer(&problem);
}

/* Takes `reason`, which may be NULL. */
static void add_reason(Problem *problem, char *reason) {
  if (reason)
    g_ptr_array_add(problem->reasons, reason);
}

/* As often won as lost, and short enough to work out, where there are such starts. */
static gboolean choose_start(const Exam *exam, const GArray *labels, guint *chosen) {
  Winner wanted = g_rand_boolean(exam->dice) ? WINNER_FIRST : WINNER_SECOND;
  double best = 0;
  for (guint i = 0; i < labels->len; i++) {
    MapLabel label = g_array_index(labels, MapLabel, i);
    if (label.is_over || label.remoteness == 0 ||
        (label.winner != WINNER_FIRST && label.winner != WINNER_SECOND))
      continue;
    gboolean is_fair = label.remoteness >= LEAST_REMOTENESS && label.remoteness <= MOST_REMOTENESS;
    double merit = 1 + 2 * is_fair + (label.winner == wanted) + g_rand_double(exam->dice);
    if (merit > best) {
      best = merit;
      *chosen = i;
    }
  }
  return best > 0;
}

static gboolean ask_winner(Exam *exam, const GArray *labels) {
  guint chosen = 0;
  g_autoptr(Position) start =
      choose_start(exam, labels, &chosen) ? start_at(exam, exam->ranges[0].from + chosen) : NULL;
  if (!start || start->game != exam->game || position_is_over(start))
    return FALSE;
  gboolean wins = g_array_index(labels, MapLabel, chosen).winner == WINNER_FIRST;
  gint64 value = exam->ranges[0].from + chosen;
  MapRange values[] = {{exam->ranges[0].name, value, value}, exam->ranges[1]};
  g_autofree char *given = start_in_words(exam->game, values, exam->range_count);
  Problem *problem =
      add_problem(exam, g_strjoin(" ", given, _("Who wins, and how?"), NULL),
                  g_strdup_printf(_("The winner is %s."),
                                  reason_subject(exam->game, wins ? PLAYER_FIRST : PLAYER_SECOND)));
  if (problem)
    add_reason(problem, reason_for_win(exam->engine, start, exam->monitor));
  return problem != NULL;
}

static char *state_task(const Game *game, Ask ask, const char *name) {
  const char *first = reason_subject(game, PLAYER_FIRST);
  const char *second = reason_subject(game, PLAYER_SECOND);
  if (ask == ASK_SLIP)
    return g_strdup_printf(_("Find the least %s for which %s has a move after which %s can win "
                             "with their first move."),
                           name, first, second);
  if (ask == ASK_LOSES_ON_1)
    return g_strdup_printf(
        _("Find every %s for which, however %s moves, %s can win with their first move."), name,
        first, second);
  if (ask == ASK_WINS_ON_2)
    return g_strdup_printf(_("Find every %s for which %s cannot be sure to win with their first "
                             "move, but can with their second, however %s plays."),
                           name, first, second);
  return g_strdup_printf(_("Find every %s for which, however %s plays, %s can win with their first "
                           "or second move, but cannot be sure to with their first."),
                         name, first, second);
}

static char *state_question(const Exam *exam, Ask ask) {
  g_autofree char *start = start_in_words(exam->game, exam->ranges, exam->range_count);
  g_autofree char *task = state_task(exam->game, ask, exam->ranges[0].name);
  return g_strjoin(" ", start, task, NULL);
}

/* The values of the starts that answer yes; none if any start is not proved. */
static GArray *list_found(const Exam *exam, const GArray *labels) {
  GArray *found = g_array_new(FALSE, FALSE, sizeof(gint64));
  for (guint i = 0; i < labels->len; i++) {
    MapLabel label = g_array_index(labels, MapLabel, i);
    gint64 value = exam->ranges[0].from + i;
    if (!label.is_over && label.answer == ANSWER_UNKNOWN)
      return g_array_set_size(found, 0);
    if (!label.is_over && label.answer == ANSWER_YES)
      g_array_append_val(found, value);
  }
  return found;
}

static gboolean ask_range(Exam *exam, Ask ask, const GArray *labels) {
  enum { MOST_FOUND = 12 };
  g_autoptr(GArray) found = list_found(exam, labels);
  if (ask == ASK_SLIP)
    g_array_set_size(found, MIN(found->len, 1));
  if (found->len == 0 || found->len > MOST_FOUND)
    return FALSE;
  GString *answer = g_string_new(exam->ranges[0].name);
  for (guint i = 0; i < found->len; i++)
    g_string_append_printf(answer, "%s%" G_GINT64_FORMAT, i ? ", " : " = ",
                           g_array_index(found, gint64, i));
  Problem *problem = add_problem(exam, state_question(exam, ask), g_string_free(answer, FALSE));
  for (guint i = 0; problem && i < MIN(found->len, MOST_EXPLAINED); i++) {
    g_autoptr(Position) start = start_at(exam, g_array_index(found, gint64, i));
    if (start && start->game == exam->game)
      add_reason(problem, (ask == ASK_SLIP ? reason_for_slip : reason_for_win)(exam->engine, start,
                                                                               exam->monitor));
  }
  if (problem && found->len > MOST_EXPLAINED)
    add_reason(problem, g_strdup(_("The other values are worked out in the same way.")));
  return problem != NULL;
}

static gboolean is_in_play(const Exam *exam, gint64 value) {
  g_autoptr(Position) start = start_at(exam, value);
  return start && !position_is_over(start);
}

/* The range begins and ends with starts that are still in play, as an exam's does. */
static void begin_round(Exam *exam, MapRange whole) {
  gint64 value = throw_between(exam->dice, exam->held.from, exam->held.to);
  exam->ranges[0] = whole;
  exam->ranges[1] = (MapRange){exam->held.name, value, value};
  MapRange *asked = &exam->ranges[0];
  asked->to = asked->to - asked->from < MOST_STARTS ? asked->to : asked->from + MOST_STARTS - 1;
  while (asked->to > asked->from && !is_in_play(exam, asked->to))
    asked->to--;
  while (asked->to > asked->from && !is_in_play(exam, asked->from))
    asked->from++;
}

static gboolean ask_one(Exam *exam, Ask ask) {
  g_autoptr(GArray) labels = label_range(exam, ask);
  if (!labels)
    return FALSE;
  return ask == ASK_WINNER ? ask_winner(exam, labels) : ask_range(exam, ask, labels);
}

static void ask_round(Exam *exam, Difficulty difficulty, guint count) {
  gboolean is_mixed = difficulty == DIFFICULTY_MIXED;
  ask_one(exam, ASK_WINNER);
  if (exam->problems->len < count && (is_mixed || difficulty == DIFFICULTY_EASY) &&
      !(g_rand_boolean(exam->dice) && ask_one(exam, ASK_LOSES_ON_1)))
    ask_one(exam, ASK_SLIP);
  if (exam->problems->len < count && (is_mixed || difficulty == DIFFICULTY_MEDIUM))
    ask_one(exam, ASK_WINS_ON_2);
  if (exam->problems->len < count && (is_mixed || difficulty >= DIFFICULTY_HARD))
    ask_one(exam, ASK_LOSES_ON_2);
}

static void add_theory(const Exam *exam, MapRange whole) {
  whole.to = MIN(whole.to, whole.from + MOST_STARTS);
  g_autofree char *law = exam->range_count == 1
                             ? reason_law(exam->game, map_of(exam->game), whole,
                                          (EngineLimits){1, MEMORY}, exam->monitor)
                             : NULL;
  for (guint i = 0; i < exam->problems->len; i++)
    ((Problem *)exam->problems->pdata[i])->theory = g_strdup(law);
}

static GPtrArray *pose(const Setter *setter, int depth, guint count, GRand *dice) {
  const Game *given = engine_game(setter->engine);
  if (own_rulebook(given)->has_board)
    return NULL;
  Exam exam = {(Game *)given, .monitor = setter->monitor, .dice = dice};
  choose_ranges(&exam);
  g_autoptr(GArray) axes = map_of(given)->list_axes(given);
  g_autoptr(Game) game = exam.range_count == 1 ? vary_rules(given, axes, dice) : game_ref(given);
  exam.game = game;
  choose_ranges(&exam);
  if (exam.range_count == 0)
    return NULL;
  g_autoptr(Engine) engine =
      game == given ? NULL : engine_new(game->entry->engine, game, (EngineLimits){1, MEMORY});
  exam.engine = engine ? engine : setter->engine;
  exam.problems = g_ptr_array_new_with_free_func((GDestroyNotify)problem_free);
  const MapRange whole = exam.ranges[0];
  for (guint vain = 0;
       exam.problems->len < count && vain < MOST_VAIN_ROUNDS && !monitor_poll(exam.monitor, 0);) {
    guint before = exam.problems->len;
    monitor_set_steps(exam.monitor, before, count);
    begin_round(&exam, whole);
    ask_round(&exam, (Difficulty)depth, count);
    vain = exam.problems->len > before ? 0 : vain + 1;
  }
  add_theory(&exam, whole);
  return exam.problems;
}

/* Each problem has a start of its own. */
static char *state_rules(const Game *game) {
  return own_play_in_words(own_rulebook(game), own_values(game));
}

/* A position on a board has no short name, and a draw no losing positions. */
static gboolean explain(const Setter *setter, Problem *problem) {
  const Position *position = problem->position;
  if (own_rulebook(position->game)->has_board || problem->result.winner == WINNER_DRAW)
    return FALSE;
  g_autoptr(GArray) moves = problem_leaders(problem);
  if (moves->len == 0)
    add_reason(problem, reason_for_win(setter->engine, position, setter->monitor));
  for (guint i = 0; i < MIN(moves->len, MOST_EXPLAINED); i++)
    add_reason(problem, reason_for_move(setter->engine, position, g_array_index(moves, Move, i),
                                        setter->monitor));
  return TRUE;
}

const ProblemMethod own_problems = {.state_rules = state_rules, .pose = pose, .explain = explain};
