/* Five in a row: the prover against a plain search, the times in the file, and another engine.
 * SARRUS_BENCH_POSITIONS names the file, and SARRUS_BENCH_ENGINE a Gomocup engine. */
#include <stdlib.h>

#include "bench.h"
#include "games/gomoku/gomocup-peer.h"
#include "gomoku-problems.h"
#include "plain-threats.h"

#define PLAIN_SECONDS 1.0
enum { SECONDS = 10, PEER_MEMORY = 1 << 30 };

/* The programs whose times are compared. */
typedef enum { TIME_SARRUS, TIME_PLAIN, TIME_REFERENCE, TIME_PEER, TIME_KINDS } TimeKind;

typedef struct {
  const char *names[TIME_KINDS]; /* NULL for a program that takes no part */
  GArray *times[TIME_KINDS];     /* double, in milliseconds */
  guint proved[2], asked[2];     /* the wins of the player to move, and the rest */
  guint contradicted, proved_plainly, peer_reports;
} Score;

G_GNUC_NORETURN static void give_up(const char *subject, const char *reason) {
  g_printerr("%s: %s\n", subject, reason);
  exit(EXIT_FAILURE);
}

static double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static Winner time_sarrus(const Bench *bench, const GomokuProblem *problem, double *milliseconds) {
  const char *argv[] = {bench->cli,  "solve", "gomoku", "--moves", problem->moves, "--best",
                        "--threads", "1",     "--time", "10",      "--json",       NULL};
  g_auto(Measurement) run = measure_program(argv, 1);
  g_autoptr(JsonObject) answer = measurement_answer(&run);
  const char *winner = json_object_get_string_member(answer, "winner");
  *milliseconds = 1000 * run.seconds;
  for (Winner each = WINNER_FIRST; each <= WINNER_DRAW; each++)
    if (g_str_equal(winner, winner_id(each)))
      return each;
  return WINNER_UNKNOWN;
}

static double time_plain(Score *score, const GomokuProblem *problem, Winner winner) {
  gint64 start = g_get_monotonic_time();
  gboolean is_proved = plain_threats_prove(
      problem->line->end, winner == WINNER_SECOND ? PLAYER_SECOND : PLAYER_FIRST, PLAIN_SECONDS);
  score->proved_plainly += is_proved ? 1 : 0;
  return is_proved ? milliseconds_since(start) : 1000 * PLAIN_SECONDS;
}

static void start_game(Peer *peer, const char *path, int size) {
  peer_send(peer, "START %d", size);
  for (gboolean is_ready = FALSE; !is_ready;) {
    g_autofree char *line = peer_read(peer, 6 * SECONDS);
    if (!line || g_str_has_prefix(line, "ERROR"))
      give_up(path, line ? line : "does not answer START");
    is_ready = g_str_has_prefix(line, "OK");
  }
  peer_send(peer, "INFO rule 0\r\nINFO thread_num 1\r\nINFO max_memory %d", PEER_MEMORY);
  peer_send(peer, "INFO timeout_match 0\r\nINFO timeout_turn %d\r\nINFO time_left %d",
            1000 * SECONDS, G_MAXINT32);
}

/* To its first report of a mate, such as "+M15", or else to its move. */
static double time_peer(Score *score, const GomokuProblem *problem, const char *path) {
  g_autoptr(Peer) peer = peer_start((const char *[]){path, NULL});
  start_game(peer, path, problem->line->game->width);
  peer_send_board(peer, problem->line);
  gint64 start = g_get_monotonic_time();
  double reported = 0;
  for (;;) {
    g_autofree char *line = peer_read(peer, 2 * SECONDS);
    if (!line || g_str_has_prefix(line, "ERROR"))
      give_up(path, line ? line : "does not answer BOARD");
    if (peer_move_of(problem->line->game, line) != MOVE_NONE)
      return reported > 0 ? reported : milliseconds_since(start);
    if (reported <= 0 && g_regex_match_simple("[-+]M\\d", line, 0, 0)) {
      reported = milliseconds_since(start);
      score->peer_reports++;
    }
  }
}

static void try_problem(const Bench *bench, Score *score, const GomokuProblem *problem,
                        const char *engine) {
  double times[TIME_KINDS] = {[TIME_REFERENCE] = problem->milliseconds};
  Winner found = time_sarrus(bench, problem, &times[TIME_SARRUS]);
  Winner winner = problem->winner == WINNER_UNKNOWN ? found : problem->winner;
  times[TIME_PLAIN] = time_plain(score, problem, winner);
  times[TIME_PEER] = engine ? time_peer(score, problem, engine) : 0;
  int kind = winner == winner_of(problem->line->end->to_move) ? 0 : 1;
  gboolean is_found = found != WINNER_UNKNOWN;
  score->asked[kind]++;
  score->proved[kind] += is_found && found == winner ? 1 : 0;
  score->contradicted += is_found && found != winner ? 1 : 0;
  /* A search that gives up early has not been quick. */
  times[TIME_SARRUS] = is_found ? times[TIME_SARRUS] : MAX(times[TIME_SARRUS], 1000 * SECONDS);
  g_print("  %-8s %6u %-10s", problem->id, problem->line->moves->len,
          !is_found         ? "unknown"
          : found != winner ? "DISAGREES"
          : kind            ? "loss"
                            : "win");
  for (TimeKind each = 0; each < TIME_KINDS; each++)
    if (score->names[each]) {
      g_array_append_val(score->times[each], times[each]);
      g_print(" %10.1f", times[each]);
    }
  g_print("\n");
}

static gint compare_numbers(gconstpointer a, gconstpointer b) {
  double left = *(const double *)a, right = *(const double *)b;
  return (left > right) - (left < right);
}

static double median_of(GArray *numbers) {
  g_array_sort(numbers, compare_numbers);
  return (g_array_index(numbers, double, (numbers->len - 1) / 2) +
          g_array_index(numbers, double, numbers->len / 2)) /
         2;
}

static void print_summary(const Score *score) {
  double own = median_of(score->times[TIME_SARRUS]);
  g_print("\n  Proved: %u of %u wins, %u of %u others. Disagreements: %u. Median: %.1f ms.\n",
          score->proved[0], score->asked[0], score->proved[1], score->asked[1], score->contradicted,
          own);
  for (TimeKind each = TIME_PLAIN; each < TIME_KINDS; each++)
    if (score->names[each])
      g_print("  %-10s median %8.1f ms, %7.2f times that of Sarrus\n", score->names[each],
              median_of(score->times[each]), median_of(score->times[each]) / own);
  g_print("  The plain search proved %u. It is stopped after %.0f s, so its ratio is a floor.\n",
          score->proved_plainly, PLAIN_SECONDS);
  if (score->names[TIME_PEER])
    g_print("  The engine reported a mate in %u; in the others its time is that of its move. Its "
            "start-up is not counted.\n",
            score->peer_reports);
}

void bench_gomoku(const Bench *bench) {
  const char *chosen = g_getenv("SARRUS_BENCH_POSITIONS"),
             *engine = g_getenv("SARRUS_BENCH_ENGINE");
  const char *path = chosen ? chosen : GOMOKU_POSITIONS;
  g_autofree char *reference = NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) problems = problems_read(path, &reference, &error);
  if (!problems || problems->len == 0)
    give_up(path, error ? error->message : "holds no positions");
  Score score = {{"Sarrus", "plain", reference, engine ? "engine" : NULL}};
  g_print("\nFive in a row: solve --best --threads 1 --time %d, in milliseconds\n", SECONDS);
  g_print("  %-8s %6s %-10s", "position", "stones", "proved");
  for (TimeKind each = 0; each < TIME_KINDS; each++) {
    score.times[each] = g_array_new(FALSE, FALSE, sizeof(double));
    if (score.names[each])
      g_print(" %10s", score.names[each]);
  }
  g_print("\n");
  for (guint i = 0; i < problems->len; i++)
    try_problem(bench, &score, &g_array_index(problems, GomokuProblem, i), engine);
  print_summary(&score);
  for (TimeKind each = 0; each < TIME_KINDS; each++)
    g_array_unref(score.times[each]);
}
