#include "cli/frame/output.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/i18n.h"

static int write_errno;

/* C0 but for the tab and the line feed, DEL, and the first byte of C1 in UTF-8. */
static const char suspects[] = "\1\2\3\4\5\6\7\10\13\14\15\16\17\20\21\22\23\24\25\26\27"
                               "\30\31\32\33\34\35\36\37\177\302";

/* Names and text from files come through here, and must not steer the terminal. */
static gboolean write_plainly(const char *text, FILE *stream) {
  g_autofree char *mended = g_str_is_ascii(text) ? NULL : g_utf8_make_valid(text, -1);
  for (const char *at = mended ? mended : text;; at = g_utf8_next_char(at)) {
    gsize plain = strcspn(at, suspects);
    if (fwrite(at, 1, plain, stream) < plain)
      return FALSE;
    at += plain;
    if (!*at)
      return TRUE;
    gunichar letter = g_utf8_get_char(at);
    char bytes[6] = {0};
    g_unichar_to_utf8(g_unichar_iscntrl(letter) ? 0xFFFD : letter, bytes);
    if (fputs(bytes, stream) == EOF)
      return FALSE;
  }
}

static void write_output(const char *text) {
  if (!write_plainly(text, stdout))
    write_errno = errno;
}

static void write_error(const char *text) {
  write_plainly(text, stderr);
}

void output_file(GBytes *contents) {
  g_autofree char *text = g_strndup(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
  if (isatty(STDOUT_FILENO))
    write_output(text);
  else if (fputs(text, stdout) == EOF)
    write_errno = errno;
}

void output_erase_line(void) {
  fputs("\r\033[K", stderr);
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

void output_warn_idle(const char *flag, const char *reason) {
  if (!reason)
    return;
  g_autofree char *warning = g_strdup_printf(_("--%s does nothing here."), flag);
  g_printerr("sarrus-cli: %s %s\n", warning, reason);
}
