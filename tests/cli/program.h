/* Runs the built sarrus-cli as a user would. `arguments` is split as a shell splits it, and may end
 * in a redirection. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
  int status;
  char *output, *errors;
} Run;

void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* Owned by the test framework. */
const char *program_path(void);

/* `environment` is empty, or assignments such as "LC_ALL=C". */
Run program_run(const char *environment, const char *arguments);

/* Each fails the test unless the program answers. The second adds --json. */
char *program_text(const char *arguments);
JsonObject *program_json(const char *arguments);

JsonObject *parse_object(const char *text);

/* Checks a member against its compact JSON, with ' for ". */
void assert_member(JsonObject *object, const char *key, const char *expected);
/* Checks one member of each entry of "moves" in the same way; spaces separate the values. */
void assert_column(JsonObject *answer, const char *key, const char *expected);

guint count_moves(JsonObject *answer);
/* The entry of "moves" for a move, which must be there. */
JsonObject *find_move(JsonObject *answer, const char *name);
