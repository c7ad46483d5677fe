#include "program.h"

#include <sys/wait.h>

void run_clear(Run *run) {
  g_free(run->output);
  g_free(run->errors);
}

const char *program_path(void) {
  return g_test_get_filename(G_TEST_BUILT, "..", "src", "sarrus-cli", NULL);
}

Run program_run(const char *environment, const char *arguments) {
  g_autoptr(GError) error = NULL;
  g_autofree char *script = g_strdup_printf("exec env %s \"$0\" %s", environment, arguments);
  const char *argv[] = {"/bin/sh", "-c", script, program_path(), NULL};
  Run run = {0};
  g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.output, &run.errors,
               &run.status, &error);
  g_assert_no_error(error);
  g_assert_true(WIFEXITED(run.status));
  g_assert_true(g_utf8_validate(run.output, -1, NULL) && g_utf8_validate(run.errors, -1, NULL));
  run.status = WEXITSTATUS(run.status);
  return run;
}

char *program_text(const char *arguments) {
  g_auto(Run) run = program_run("", arguments);
  g_assert_cmpstr(run.errors, ==, "");
  g_assert_cmpint(run.status, ==, 0);
  return g_steal_pointer(&run.output);
}

JsonObject *parse_object(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(JsonNode) root = json_from_string(text, &error);
  g_assert_no_error(error);
  return json_node_dup_object(root);
}

JsonObject *program_json(const char *arguments) {
  g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
  g_autofree char *text = program_text(with_json);
  return parse_object(text);
}

static char *member_text(JsonObject *object, const char *key) {
  g_assert_true(json_object_has_member(object, key));
  return g_strdelimit(json_to_string(json_object_get_member(object, key), FALSE), "\"", '\'');
}

void assert_member(JsonObject *object, const char *key, const char *expected) {
  g_autofree char *actual = member_text(object, key);
  g_assert_cmpstr(actual, ==, expected);
}

guint count_moves(JsonObject *answer) {
  return json_array_get_length(json_object_get_array_member(answer, "moves"));
}

static JsonObject *move_at(JsonObject *answer, guint index) {
  return json_array_get_object_element(json_object_get_array_member(answer, "moves"), index);
}

void assert_column(JsonObject *answer, const char *key, const char *expected) {
  g_autoptr(GString) actual = g_string_new(NULL);
  for (guint i = 0; i < count_moves(answer); i++) {
    g_autofree char *value = member_text(move_at(answer, i), key);
    g_string_append_printf(actual, "%s%s", i ? " " : "", value);
  }
  g_assert_cmpstr(actual->str, ==, expected);
}

JsonObject *find_move(JsonObject *answer, const char *name) {
  for (guint i = 0; i < count_moves(answer); i++)
    if (g_str_equal(json_object_get_string_member(move_at(answer, i), "move"), name))
      return move_at(answer, i);
  g_error("The answer has no move %s", name);
}
