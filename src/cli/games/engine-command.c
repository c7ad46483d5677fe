#include <stdio.h>

#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/output.h"
#include "cli/frame/request.h"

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

static const Protocol *find_protocol(void) {
  guint index = 0;
  while (!catalog_entry(index)->protocol)
    index++;
  return catalog_entry(index)->protocol;
}

static ExitStatus run(const Request *request, GError **error) {
  const Protocol *protocol = find_protocol();
  gpointer player = protocol->create(request->limits, request->seconds);
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean is_utf16 = skip_utf16_mark(), is_heard = TRUE;
  while (is_heard && read_line(text, is_utf16)) {
    g_autofree char *answer = NULL;
    if (!protocol->hear(player, text->str, &answer))
      break;
    if (answer)
      g_print("%s\n", answer);
    is_heard = output_finish(error);
  }
  protocol->destroy(player);
  return is_heard ? STATUS_ANSWERED : STATUS_REFUSED;
}

const Command engine_command = {
    .name = "engine",
    .summary = N_("Play five in a row over the Gomocup protocol on standard input and output."),
    .example = "--threads 1",
    .shared = TAKES_SOLVER,
    .run = run,
};
