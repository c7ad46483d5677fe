#include <string.h>

#include "game/cell-name.h"
#include "games/gomoku/gomocup/brain.h"
#include "targets.h"

/* The board as the manager sees it, kept from the lines and the answers alone. */
typedef struct {
  gboolean is_taken[CELL_NAME_MOST_SIDE][CELL_NAME_MOST_SIDE];
} Stones;

typedef struct {
  gint64 size;
  Stones board, set_up;
  gboolean is_setting_up;
} Manager;

static gboolean *point_of(Stones *board, gint64 size, const gint64 *numbers) {
  gboolean is_on = MIN(numbers[0], numbers[1]) >= 0 && MAX(numbers[0], numbers[1]) < size;
  return is_on ? &board->is_taken[numbers[0]][numbers[1]] : NULL;
}

static void mark(Stones *board, gint64 size, const gint64 *numbers, gboolean is_taken) {
  gboolean *point = point_of(board, size, numbers);
  if (point)
    *point = is_taken;
}

static void take_move(Manager *manager, const char *answer) {
  char *comma = NULL;
  gint64 numbers[2] = {g_ascii_strtoll(answer, &comma, 10)};
  g_assert_cmpint(*comma, ==, ',');
  numbers[1] = g_ascii_strtoll(comma + 1, NULL, 10);
  gboolean *point = point_of(&manager->board, manager->size, numbers);
  g_assert_true(point && !*point);
  *point = TRUE;
}

static void follow(Manager *manager, const GomocupLine *line, const char *answer) {
  GomocupCommand command = line->command;
  if (command == GOMOCUP_START || command == GOMOCUP_RECTSTART)
    manager->size = line->numbers[0];
  if (command == GOMOCUP_START || command == GOMOCUP_RECTSTART || command == GOMOCUP_RESTART)
    manager->board = (Stones){0};
  if (command == GOMOCUP_DONE)
    manager->board = manager->set_up;
  if (command == GOMOCUP_TURN || command == GOMOCUP_TAKEBACK)
    mark(&manager->board, manager->size, line->numbers, command == GOMOCUP_TURN);
  if (g_ascii_isdigit(*answer))
    take_move(manager, answer);
}

static gboolean wants_answer(Manager *manager, const GomocupLine *line) {
  GomocupCommand command = line->command;
  if (manager->is_setting_up) {
    if (command == GOMOCUP_STONE)
      mark(&manager->set_up, manager->size, line->numbers, TRUE);
    manager->is_setting_up = command != GOMOCUP_DONE;
    return command == GOMOCUP_DONE;
  }
  if (command == GOMOCUP_BOARD) {
    manager->is_setting_up = TRUE;
    manager->set_up = (Stones){0};
  }
  return command != GOMOCUP_BOARD && command != GOMOCUP_INFO && command != GOMOCUP_EMPTY &&
         command != GOMOCUP_END;
}

/* Exactly the lines that want an answer get one, and each move is to an empty point. After an ERROR
 * the protocol does not say what is on the board, so moves are checked again from the next START.
 */
gboolean check_engine(const char *data, gsize size) {
  g_autoptr(GomocupBrain) brain = gomocup_brain_new((EngineLimits){1, 1 << 20}, 0);
  g_auto(GStrv) lines = g_strsplit_set(data, "\r\n", -1);
  Manager manager = {0};
  gboolean is_accepted = TRUE, is_in_step = TRUE;
  for (char **text = lines; *text; text++) {
    GomocupLine line = gomocup_line_parse(*text);
    g_autofree char *answer = gomocup_brain_answer(brain, &line);
    g_assert_cmpint(answer != NULL, ==, wants_answer(&manager, &line));
    if (!answer)
      continue;
    assert_readable(answer);
    if (g_str_has_prefix(answer, "ERROR "))
      is_accepted = is_in_step = FALSE;
    else if (g_str_has_prefix(answer, "UNKNOWN "))
      is_accepted = FALSE;
    else if ((is_in_step |= line.command == GOMOCUP_START))
      follow(&manager, &line, answer);
  }
  return is_accepted;
}
