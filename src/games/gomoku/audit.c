/* Puts what the checker found into the terms of the game. */
#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/book/shelf.h"
#include "games/gomoku/certify/certifier.h"
#include "games/gomoku/check/checker.h"
#include "games/gomoku/entry.h"
#include "games/gomoku/rules.h"

static Cell cell_at(const Certificate *certificate, int x, int y) {
  return (Cell){certificate->left + x, certificate->bottom + y};
}

/* The stones as moves, or NULL if the players did not make them by turns. */
static Line *play_out(const Game *game, const GArray *stones, Player to_move) {
  g_autoptr(Line) line = line_new(game);
  for (guint i = 0; i < stones->len; i++) {
    Placement stone = g_array_index(stones, Placement, i);
    if (stone.player != line->end->to_move || !position_check_move(line->end, stone.move, NULL))
      return NULL;
    line_play(line, stone.move);
  }
  return line->end->to_move == to_move ? g_steal_pointer(&line) : NULL;
}

static Line *read_line(const GameEntry *entry, const Certificate *certificate, GError **error) {
  g_autofree char *spec = gomoku_spec((GomokuSettings){certificate->size, certificate->is_exact});
  g_autoptr(Game) game = entry_game_new(entry, spec, error);
  g_autoptr(GArray) stones = g_array_new(FALSE, FALSE, sizeof(Placement));
  if (!game)
    return NULL;
  for (guint i = 0; i < certificate->stones->len; i++) {
    StartStone stone = g_array_index(certificate->stones, StartStone, i);
    Cell cell = cell_at(certificate, stone.x, stone.y);
    if (!gomoku_has_cell(gomoku_settings(game), cell)) {
      fail(error, SARRUS_ERROR_FILE, _("It is cut short or damaged."));
      return NULL;
    }
    g_array_append_val(stones, ((Placement){gomoku_move(cell), (Player)stone.player}));
  }
  Line *line = play_out(game, stones, (Player)certificate->to_move);
  return line ? line : line_new_set_up(game, stones, (Player)certificate->to_move, error);
}

static char *word_flaw(const Certificate *certificate, Finding finding) {
  g_autofree char *cell = gomoku_cell_name(cell_at(certificate, finding.x, finding.y));
  if (finding.kind == FINDING_BAD_LEMMA)
    return g_strdup_printf(_("Lemma %u needs the cell %s for two things at once."), finding.lemma,
                           cell);
  if (finding.kind == FINDING_BAD_START)
    return g_strdup_printf(_("A defence on or near %s has no answer."), cell);
  return finding.kind == FINDING_FAR_PLAY
             ? g_strdup(_("It leaves the defender the time to win far away."))
             : NULL;
}

static gboolean check(const GameEntry *entry, GBytes *file, Monitor *monitor, Audit *audit,
                      GError **error) {
  g_autoptr(Certificate) certificate = certificate_read(file, error);
  g_autoptr(Line) line = certificate ? read_line(entry, certificate, error) : NULL;
  if (!line)
    return FALSE;
  g_autoptr(Checker) checker = checker_new(certificate);
  Finding finding = checker_run(checker, monitor);
  if (finding.kind == FINDING_TOO_LARGE)
    return fail(error, SARRUS_ERROR_LIMIT, _("Checking it would take more than %d MiB of memory."),
                CHECKER_MOST_MIB);
  *audit = (Audit){g_steal_pointer(&line), (Player)certificate->winner, certificate->lemmas->len,
                   finding.kind == FINDING_HOLDS, word_flaw(certificate, finding)};
  return TRUE;
}

const CertificateMethod gomoku_certificates = {certifier_make, check, shelf_has};
