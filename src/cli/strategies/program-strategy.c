#include "cli/strategies/program-strategy.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/i18n.h"

enum { ANSWER_MOST_BYTES = 1024, POLL_MS = 20, FAREWELL_MS = 200, SHOWN_MOVES = 100 };

static const int fatal_signals[] = {SIGHUP, SIGQUIT, SIGTERM};

typedef struct {
  Strategy strategy;
  GSubprocess *process;
  int input, output; /* the program's; the process owns them */
  GString *unread;
  double seconds;
  gint64 asked; /* when the open question was put */
  struct sigaction old_pipe, old_fatal[G_N_ELEMENTS(fatal_signals)];
} ProgramStrategy;

/* A signal handler can be given its data in no other way. */
static volatile sig_atomic_t process_group;

static void end_group(void) {
  if (process_group > 0)
    kill(-process_group, SIGKILL);
}

static void die_together(int signal_number) {
  end_group();
  raise(signal_number);
}

static gboolean await(const ProgramStrategy *self, struct pollfd pipe_end, Monitor *monitor,
                      GError **error) {
  for (gboolean ready = FALSE; !ready; ready = poll(&pipe_end, 1, POLL_MS) > 0) {
    double waited = (double)(g_get_monotonic_time() - self->asked) / G_USEC_PER_SEC;
    gboolean stopped = monitor_poll(monitor, 0);
    if (waited > ANSWER_MOST_SECONDS ||
        (stopped && monitor_progress(monitor).seconds >= self->seconds &&
         waited > self->seconds / 2))
      return fail(error, SARRUS_ERROR_USAGE,
                  _("It gave no answer in %.1f s. It must end each answer with a line break, and "
                    "flush its output."),
                  waited);
    if (stopped)
      return fail(error, SARRUS_ERROR_LIMIT, _("The check was stopped."));
  }
  return TRUE;
}

/* A program that has stopped reading may still have answered, so that is left to the reading. */
static gboolean ask(const ProgramStrategy *self, const Question *question, GError **error) {
  g_autofree char *names =
      game_move_names(question->position->game, question->moves, NOTATION_PLAIN);
  g_autofree char *line = g_strconcat(names, "\n", NULL);
  for (gsize sent = 0, length = strlen(line); sent < length;) {
    if (!await(self, (struct pollfd){self->input, POLLOUT}, question->monitor, error))
      return FALSE;
    gssize count = write(self->input, line + sent, length - sent);
    if (count < 0 && errno != EAGAIN && errno != EINTR)
      break;
    sent += (gsize)MAX(count, 0);
  }
  return TRUE;
}

static gboolean read_a_line(ProgramStrategy *self, Monitor *monitor, GError **error) {
  while (!memchr(self->unread->str, '\n', self->unread->len)) {
    char buffer[ANSWER_MOST_BYTES + 1];
    if (self->unread->len > ANSWER_MOST_BYTES)
      return fail(error, SARRUS_ERROR_USAGE,
                  _("Its answer is longer than %d bytes. Allowed: one move on a line."),
                  ANSWER_MOST_BYTES);
    if (!await(self, (struct pollfd){self->output, POLLIN}, monitor, error))
      return FALSE;
    gssize count = read(self->output, buffer, sizeof buffer - self->unread->len);
    if (count > 0)
      g_string_append_len(self->unread, buffer, count);
    else if (self->unread->len)
      g_string_append_c(self->unread, '\n');
    else
      return fail(error, SARRUS_ERROR_USAGE,
                  _("It exited without an answer. It must answer each line until its input ends."));
  }
  return TRUE;
}

static gboolean take_answer(GString *unread, const Position *position, GArray *moves,
                            GError **error) {
  gssize length = (char *)memchr(unread->str, '\n', unread->len) - unread->str;
  g_autofree char *answer = g_strstrip(g_utf8_make_valid(unread->str, length));
  g_string_erase(unread, 0, length + 1);
  if (!*answer)
    return TRUE;
  Move move = position_read_move(position, answer, error);
  if (move == MOVE_NONE) {
    g_autofree char *shown = error_excerpt(answer);
    g_prefix_error(error, _("It answered “%s”. "), shown);
    return FALSE;
  }
  g_array_append_val(moves, move);
  return TRUE;
}

static void name_position(const Question *question, GError **error) {
  g_autoptr(GArray) last = g_array_copy((GArray *)question->moves);
  gboolean is_long = last->len > SHOWN_MOVES;
  if (is_long)
    g_array_remove_range(last, 0, last->len - SHOWN_MOVES);
  g_autofree char *names = game_move_names(question->position->game, last, NOTATION_PLAIN);
  g_autofree char *shown = g_strconcat(is_long ? "… " : "", names, NULL);
  if (last->len)
    g_prefix_error(error, _("The strategy’s program failed after “%s”. "), shown);
  else
    g_prefix_error(error, _("The strategy’s program failed before the first move. "));
}

static gboolean advise(Strategy *strategy, const Question *question, GArray *moves,
                       GError **error) {
  ProgramStrategy *self = (ProgramStrategy *)strategy;
  self->asked = g_get_monotonic_time();
  if (ask(self, question, error) && read_a_line(self, question->monitor, error) &&
      take_answer(self->unread, question->position, moves, error))
    return TRUE;
  name_position(question, error);
  return FALSE;
}

static void take_signals(ProgramStrategy *self) {
  const struct sigaction ignore = {.sa_handler = SIG_IGN};
  const struct sigaction fatal = {.sa_handler = die_together, .sa_flags = (int)SA_RESETHAND};
  sigaction(SIGPIPE, &ignore, &self->old_pipe);
  for (gsize i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
    sigaction(fatal_signals[i], NULL, &self->old_fatal[i]);
    if (self->old_fatal[i].sa_handler != SIG_IGN)
      sigaction(fatal_signals[i], &fatal, NULL);
  }
}

static void free_strategy(Strategy *strategy) {
  ProgramStrategy *self = (ProgramStrategy *)strategy;
  /* The end of its input is its cue to finish, and it gets a moment for that. */
  g_output_stream_close(g_subprocess_get_stdin_pipe(self->process), NULL, NULL);
  poll(&(struct pollfd){self->output}, 1, FAREWELL_MS);
  end_group();
  process_group = 0;
  g_subprocess_force_exit(self->process);
  g_subprocess_wait(self->process, NULL, NULL);
  sigaction(SIGPIPE, &self->old_pipe, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(fatal_signals); i++)
    sigaction(fatal_signals[i], &self->old_fatal[i], NULL);
  g_object_unref(self->process);
  g_string_free(self->unread, TRUE);
  g_free(self);
}

/* In a group of its own it does not get the terminal's Ctrl+C, and all of it can be ended. */
static void lead_a_group(gpointer unused) {
  setpgid(0, 0);
}

Strategy *strategy_new_program(const char *command, double seconds, GError **error) {
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_set_child_setup(launcher, lead_a_group, NULL, NULL);
  GSubprocess *process =
      g_subprocess_launcher_spawn(launcher, error, "/bin/sh", "-c", command, NULL);
  if (!process)
    return NULL;
  const char *identifier = g_subprocess_get_identifier(process);
  process_group = identifier ? (int)g_ascii_strtoll(identifier, NULL, 10) : 0;
  ProgramStrategy *self = g_new(ProgramStrategy, 1);
  *self = (ProgramStrategy){
      {advise, free_strategy, TRUE},
      process,
      g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(g_subprocess_get_stdin_pipe(process))),
      g_unix_input_stream_get_fd(G_UNIX_INPUT_STREAM(g_subprocess_get_stdout_pipe(process))),
      g_string_new(NULL),
      seconds};
  g_unix_set_fd_nonblocking(self->input, TRUE, NULL);
  take_signals(self);
  return &self->strategy;
}
