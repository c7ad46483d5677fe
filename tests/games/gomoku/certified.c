#include "games/gomoku/certified.h"

#include <glib/gstdio.h>

#include "games/gomoku/entry.h"
#include "games/gomoku/rules.h"
#include "support/fixtures.h"

/* Only so that a broken search fails instead of hanging. */
#define PATIENCE 240.0

GBytes *certified_file(const Line *line, double seconds) {
  g_autofree char *folder = g_dir_make_tmp("sarrus-certified-XXXXXX", NULL);
  g_autoptr(GFile) notes = g_file_new_build_filename(folder, "work", NULL);
  g_autoptr(Monitor) monitor = monitor_new(NULL, seconds);
  g_autoptr(GError) error = NULL;
  GBytes *file = gomoku_certificates.make(line, &(Attempt){notes, 64 << 20, monitor}, &error);
  g_assert_no_error(error);
  g_file_delete(notes, NULL, NULL);
  g_assert_cmpint(g_rmdir(folder), ==, 0);
  return file;
}

Certificate *certified(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  g_autoptr(GBytes) file = certified_file(line, PATIENCE);
  g_assert_nonnull(file);
  Certificate *certificate = certificate_read(file, NULL);
  g_assert_nonnull(certificate);
  return certificate;
}

FindingKind certified_finding(const Certificate *certificate) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Checker) checker = checker_new(certificate);
  return checker_run(checker, monitor).kind;
}

/* The mirrors that the play has gone through, the latest first. */
typedef struct Mirrors {
  int symmetry;
  const struct Mirrors *earlier;
} Mirrors;

static Move move_at(const Certificate *certificate, const Mirrors *mirrors, Site site) {
  int x = site.x, y = site.y;
  for (; mirrors; mirrors = mirrors->earlier)
    certificate_mirror(certificate, mirrors->symmetry, &x, &y);
  return gomoku_move((Cell){x, y});
}

static gboolean answer_wins(const Certificate *certificate, guint32 index, const Mirrors *mirrors,
                            const Position *position, Move defence);

static gboolean defences_lose(const Certificate *certificate, guint32 index, const Mirrors *mirrors,
                              const Position *position) {
  if (position_is_over(position))
    return position_outcome(position).winner == winner_of((Player)certificate->winner);
  g_autoptr(GArray) moves = position_moves(position);
  g_autoptr(Position) next = position_copy(position);
  for (guint i = 0; i < moves->len; i++) {
    position_assign(next, position);
    position_play(next, g_array_index(moves, Move, i));
    if (position_is_over(next) ||
        !answer_wins(certificate, index, mirrors, next, g_array_index(moves, Move, i)))
      return FALSE;
  }
  return TRUE;
}

static gboolean reply_wins(const Certificate *certificate, const Reply *reply,
                           const Mirrors *mirrors, const Position *position) {
  Move move = move_at(certificate, mirrors, reply->move);
  Player owner = PLAYER_FIRST;
  if (gomoku_stone_at(position, gomoku_cell(move), &owner))
    return owner == position->to_move &&
           answer_wins(certificate, reply->lemma, mirrors, position, MOVE_NONE);
  g_autoptr(Position) next = position_after(position, move);
  return defences_lose(certificate, reply->lemma, mirrors, next);
}

static gboolean answer_wins(const Certificate *certificate, guint32 index, const Mirrors *mirrors,
                            const Position *position, Move defence) {
  const Claim *lemma = certificate_lemma(certificate, index);
  if (lemma->kind == CLAIM_FIVE)
    return FALSE;
  const Reply *replies = certificate_reply(certificate, lemma, 0), *reply = replies;
  if (lemma->kind == CLAIM_MIRROR)
    return answer_wins(certificate, reply->lemma, &(Mirrors){lemma->turn, mirrors}, position,
                       defence);
  for (guint i = 1; i < lemma->count; i++)
    for (guint k = 0; k < replies[i].count; k++)
      if (move_at(certificate, mirrors, certificate_defence(certificate, &replies[i], k)) ==
          defence)
        reply = &replies[i];
  return reply_wins(certificate, reply, mirrors, position);
}

gboolean certified_survives(const Certificate *certificate, const Position *start) {
  return certificate->winner == certificate->to_move
             ? reply_wins(certificate, &certificate->root, NULL, start)
             : defences_lose(certificate, certificate->root.lemma, NULL, start);
}
