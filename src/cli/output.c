#include "cli/output.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "game/error.h"
#include "game/i18n.h"

static int write_errno;

static void write_output(const char *text) {
  if (fputs(text, stdout) == EOF)
    write_errno = errno;
}

static void write_error(const char *text) {
  fputs(text, stderr);
}

void output_init(void) {
  g_set_print_handler(write_output);
  g_set_printerr_handler(write_error);
  /* A closed pipe or a file past its limit is then a failed write like any other. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
}

gboolean output_finish(GError **error) {
  if (fflush(stdout) == EOF)
    write_errno = errno;
  return !write_errno || fail(error, SARRUS_ERROR_FILE, _("Cannot write to standard output: %s."),
                              g_strerror(write_errno));
}
