#include <stdio.h>

#include "base/i18n.h"
#include "cli/frame/output.h"
#include "cli/frame/request.h"
#include "games/gomoku/gomocup/brain.h"

/* The protocol lets long lines be cut. Only a folder's name is ever this long. */
enum { MOST_LINE_BYTES = 1024 };

/* The protocol is ASCII, which in UTF-16 has a zero beside each letter, and a mark before all. */
static gboolean skip_utf16_mark(void) {
  int byte = getchar();
  if (byte == 0xFF || byte == 0xFE)
    return getchar() != EOF;
  ungetc(byte, stdin);
  return FALSE;
}

/* FALSE at the end of the input. A line may end in CR, LF or both; empty lines mean nothing. */
static gboolean read_line(GString *line, gboolean is_utf16) {
  g_string_truncate(line, 0);
  int byte = 0;
  while ((byte = getchar()) != EOF && byte != '\n' && byte != '\r')
    if (line->len < MOST_LINE_BYTES && (byte || !is_utf16))
      g_string_append_c(line, byte ? (char)byte : '?');
  return byte != EOF || line->len > 0;
}

static ExitStatus run(const Request *request, GError **error) {
  g_autoptr(GomocupBrain) brain = gomocup_brain_new(request->limits, request->seconds);
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean is_utf16 = skip_utf16_mark();
  while (read_line(text, is_utf16)) {
    GomocupLine line = gomocup_line_parse(text->str);
    if (line.command == GOMOCUP_END)
      break;
    g_autofree char *answer = gomocup_brain_answer(brain, &line);
    if (answer)
      g_print("%s\n", answer);
    if (!output_finish(error))
      return STATUS_REFUSED;
  }
  return STATUS_ANSWERED;
}

const Command engine_command = {
    .name = "engine",
    .summary = N_("Play five in a row over the Gomocup protocol on standard input and output."),
    .example = "--threads 1",
    .shared = TAKES_SOLVER,
    .run = run,
};
