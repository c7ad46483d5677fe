#include "games/gomoku/gomocup/line.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
  const char *word;
  int numbers;
} Form;

static const Form commands[] = {
    [GOMOCUP_ABOUT] = {"ABOUT", 0},     [GOMOCUP_BEGIN] = {"BEGIN", 0},
    [GOMOCUP_BOARD] = {"BOARD", 0},     [GOMOCUP_DONE] = {"DONE", 0},
    [GOMOCUP_END] = {"END", 0},         [GOMOCUP_INFO] = {"INFO", 1},
    [GOMOCUP_PLAY] = {"PLAY", 2},       [GOMOCUP_RECTSTART] = {"RECTSTART", 2},
    [GOMOCUP_RESTART] = {"RESTART", 0}, [GOMOCUP_START] = {"START", 1},
    [GOMOCUP_STONE] = {NULL, 3},        [GOMOCUP_TAKEBACK] = {"TAKEBACK", 2},
    [GOMOCUP_TURN] = {"TURN", 2},
};

static const char *const keys[] = {
    [GOMOCUP_KEY_MAX_MEMORY] = "max_memory",       [GOMOCUP_KEY_RULE] = "rule",
    [GOMOCUP_KEY_THREAD_NUM] = "thread_num",       [GOMOCUP_KEY_TIME_LEFT] = "time_left",
    [GOMOCUP_KEY_TIMEOUT_MATCH] = "timeout_match", [GOMOCUP_KEY_TIMEOUT_TURN] = "timeout_turn",
};

static const char *after_spaces(const char *at) {
  while (g_ascii_isspace(*at))
    at++;
  return at;
}

/* `word` may be NULL. */
static gboolean take_word(const char **at, const char *word) {
  if (!word || g_ascii_strncasecmp(*at, word, strlen(word)) != 0)
    return FALSE;
  const char *end = *at + strlen(word);
  if (*end && !g_ascii_isspace(*end))
    return FALSE;
  *at = after_spaces(end);
  return TRUE;
}

static gboolean starts_number(const char *at) {
  return g_ascii_isdigit(at[*at == '-' || *at == '+']);
}

static gboolean read_numbers(const char *at, int count, gint64 *numbers) {
  for (int i = 0; i < count; i++) {
    if (i > 0 && *at == ',')
      at = after_spaces(at + 1);
    else if (i > 0)
      return FALSE;
    if (!starts_number(at))
      return FALSE;
    char *end = NULL;
    numbers[i] = g_ascii_strtoll(at, &end, 10);
    at = after_spaces(end);
  }
  return !*at;
}

static GomocupCommand take_command(const char **at) {
  for (gsize command = 0; command < G_N_ELEMENTS(commands); command++)
    if (take_word(at, commands[command].word))
      return (GomocupCommand)command;
  return !**at ? GOMOCUP_EMPTY : starts_number(*at) ? GOMOCUP_STONE : GOMOCUP_UNKNOWN;
}

static GomocupKey take_key(const char **at) {
  for (gsize key = 0; key < G_N_ELEMENTS(keys); key++)
    if (take_word(at, keys[key]))
      return (GomocupKey)key;
  return GOMOCUP_KEY_OTHER;
}

GomocupLine gomocup_line_parse(const char *text) {
  const char *at =
      after_spaces(g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text);
  GomocupLine line = {take_command(&at)};
  if (line.command == GOMOCUP_INFO)
    line.key = take_key(&at);
  line.is_well_formed = read_numbers(at, commands[line.command].numbers, line.numbers);
  return line;
}
