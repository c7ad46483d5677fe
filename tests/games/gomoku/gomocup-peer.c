#include "games/gomoku/gomocup-peer.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/gomoku/rules.h"

enum { PATIENCE_SECONDS = 5 };

struct Peer {
  GPid child;
  int input, output;
  GString *unread;
};

Peer *peer_start(const char *const *argv) {
  Peer *peer = g_new0(Peer, 1);
  g_autoptr(GError) error = NULL;
  signal(SIGPIPE, SIG_IGN);
  if (!g_spawn_async_with_pipes(NULL, (char **)argv, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH, NULL, NULL,
                                &peer->child, &peer->input, &peer->output, NULL, &error))
    g_error("%s", error->message);
  peer->unread = g_string_new(NULL);
  return peer;
}

void peer_send(Peer *peer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *line = g_strconcat(text, "\r\n", NULL);
  if (write(peer->input, line, strlen(line)) != (gssize)strlen(line))
    g_error("The engine did not take “%s”", text);
}

void peer_send_board(Peer *peer, const Line *line) {
  g_autoptr(GArray) placements = line_placements(line);
  peer_send(peer, "BOARD");
  for (guint i = 0; i < placements->len; i++) {
    Placement placement = g_array_index(placements, Placement, i);
    Cell cell = gomoku_cell(placement.move);
    peer_send(peer, "%d,%d,%d", cell.column, line->game->height - 1 - cell.row,
              placement.player == line->end->to_move ? 1 : 2);
  }
  peer_send(peer, "DONE");
}

char *peer_read(Peer *peer, double seconds) {
  gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
  GString *unread = peer->unread;
  for (;;) {
    g_string_erase(unread, 0, (gssize)strspn(unread->str, "\r\n"));
    gsize length = strcspn(unread->str, "\r\n");
    if (length < unread->len) {
      char *line = g_strndup(unread->str, length);
      g_string_erase(unread, 0, (gssize)length + 1);
      return line;
    }
    char buffer[512];
    struct pollfd waiting = {peer->output, POLLIN};
    int milliseconds = (int)MAX((deadline - g_get_monotonic_time()) / 1000, 0);
    gssize count =
        poll(&waiting, 1, milliseconds) > 0 ? read(peer->output, buffer, sizeof buffer) : 0;
    if (count <= 0)
      return NULL;
    g_string_append_len(unread, buffer, count);
  }
}

Move peer_move_of(const Game *game, const char *answer) {
  g_auto(GStrv) parts = g_strsplit(answer ? answer : "", ",", 2);
  int x = 0, y = 0;
  if (g_strv_length(parts) != 2 || !notation_read_number(g_strstrip(parts[0]), &x) ||
      !notation_read_number(g_strstrip(parts[1]), &y) ||
      !gomoku_has_cell(gomoku_settings(game), (Cell){x, y}))
    return MOVE_NONE;
  return gomoku_move((Cell){x, game->height - 1 - y});
}

void peer_end(Peer *peer) {
  peer_send(peer, "END");
  close(peer->input);
  /* Its output closes when it ends. */
  for (char *line; (line = peer_read(peer, PATIENCE_SECONDS));)
    g_free(line);
  kill(peer->child, SIGKILL);
  waitpid(peer->child, NULL, 0);
  close(peer->output);
  g_string_free(peer->unread, TRUE);
  g_free(peer);
}
