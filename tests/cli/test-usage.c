#include <string.h>

#include "config.h"
#include "program.h"
#include "support/fixtures.h"

static const struct {
  const char *arguments, *names, *allows;
} refusals[] = {
    {"", "A command is needed", "games, solve"},
    {"slove determinant", "“slove”", "games, solve"},
    {"решить", "“решить”", "games, solve"},
    {"solve", "SOURCE", "solve determinant"},
    {"solve determinant 3_5", "“3_5”", "--moves"},
    {"games determinant", "“determinant”", "too many"},
    {"solve determinant --bets", "Argument 3, “--bets”", "--best, --proof, --moves"},
    {"solve determinant -x", "Argument 3, “-x”", "--json"},
    {"stats determinant --moves 1_1", "“--moves”", "--json"},
    {"solve determinant --json=yes", "Argument 3, “--json”", "no value"},
    {"solve determinant --time", "Argument 3, “--time”", "SECONDS"},
    {"solve determinant --time 0", "“--time 0”", "above zero"},
    {"solve determinant --time nan", "“--time nan”", "above zero"},
    {"solve determinant --time=", "“--time ”", "above zero"},
    {"solve determinant --threads 0", "“--threads 0”", "from 1 to"},
    {"solve determinant --memory 1", "“--memory 1”", "from 32 to"},
    {"solve determinant --ply -1", "“--ply -1”", "from 0 to"},
    {"solve determinant --moves 3_5 --ply 2", "“--ply 2”", "from 0 to 1"},
    {"solve chess", "“chess”", "determinant"},
    {"solve \"$(printf '\\377')\"", "no game", "determinant"},
    {"stats determinant:size=5", "“size=5”", "from 2 to 4"},
    {"solve determinant --moves '3_5 4_5'", "4_5", "Empty cells: 1, 2, 3, 4, 6"},
    {"annotate determinant --moves '3_5 3_1'", "3_1", "Numbers left: 1, 2, 4"},
    {"solve determinant --moves ход", "“ход”", "such as"},
    {"games >/dev/full", "standard output", "No space left"},
    {"--help >/dev/full", "standard output", "No space left"},
    {"solve determinant:size=2 --json >&-", "standard output", "Bad file"},
};

static void test_refusals(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_auto(Run) run = program_run("LC_ALL=C", refusals[i].arguments);
    assert_contains(run.errors, refusals[i].names);
    assert_contains(run.errors, refusals[i].allows);
    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.output, ==, "");
  }
}

static void test_examples_run(void) {
  static const char *const commands[] = {"games", "solve", "annotate", "stats"};
  static const char lead[] = "Example:\n  sarrus-cli ";
  g_autofree char *overview = program_text("--help");
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autofree char *arguments = g_strconcat(commands[i], " --help", NULL);
    g_autofree char *help = program_text(arguments);
    assert_contains(overview, commands[i]);
    assert_contains(help, "--json");
    assert_contains(help, lead);
    g_autofree char *answer = program_text(strstr(help, lead) + strlen(lead));
    g_assert_cmpstr(answer, !=, "");
  }
}

static void test_version(void) {
  g_autofree char *text = program_text("--version");
  g_assert_cmpstr(text, ==, "sarrus-cli " APP_VERSION "\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/usage/refusals", test_refusals);
  g_test_add_func("/cli/usage/examples-run", test_examples_run);
  g_test_add_func("/cli/usage/version", test_version);
  return g_test_run();
}
