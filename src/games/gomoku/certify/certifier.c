#include "games/gomoku/certify/certifier.h"

#include "base/error.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "games/gomoku/certify/notes.h"
#include "games/gomoku/certify/opening.h"
#include "games/gomoku/certify/seek.h"
#include "games/gomoku/certify/writer.h"

enum {
  FIRST_TURN = 1 << 8, /* in positions expanded */
  LONGEST_TURN = 1 << 18,
  SECONDS_BETWEEN_NOTES = 120,
};

/* The question whether one player wins. */
typedef struct {
  int need;
  gboolean is_closed;
  guint64 spent;
  float proof;
} Side;

typedef struct {
  const Line *line;
  Attempt *attempt;
  char *subject;
  Patterns patterns;
  Frame frame;
  Seeker seeker;
  Side sides[2];
} Certifier;

static gboolean save_notes(Certifier *certifier, GError **error) {
  g_autoptr(GBytes) notes = notes_write(&certifier->seeker, certifier->subject);
  return file_save(certifier->attempt->notes, notes, NULL, NULL, error);
}

static gboolean load_notes(Certifier *certifier, GError **error) {
  GFile *file = certifier->attempt->notes;
  if (!g_file_query_exists(file, NULL))
    return TRUE;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(g_file_peek_path(file), FALSE, error);
  g_autoptr(GBytes) notes = mapped ? g_mapped_file_get_bytes(mapped) : NULL;
  g_autofree char *name = g_file_get_parse_name(file);
  return notes && (notes_read(&certifier->seeker, certifier->subject, notes) ||
                   fail(error, SARRUS_ERROR_FILE,
                        _("“%s” does not hold the saved work on this position. Delete it, or give "
                          "the certificate another name."),
                        name));
}

/* Returns FALSE if too little comes free. */
static gboolean make_room(Certifier *certifier) {
  Seeker *seeker = &certifier->seeker;
  g_autoptr(GBytes) notes = notes_write(seeker, certifier->subject);
  seeker_forget(seeker);
  seeker_reserve(seeker, seeker->memory);
  notes_read(seeker, certifier->subject, notes);
  return seeker_bytes(seeker) < seeker->memory / 4 * 3;
}

/* The one whose proof looks nearer gets most of the time. */
static Side *next_side(Certifier *certifier) {
  Side *first = &certifier->sides[PLAYER_FIRST], *second = &certifier->sides[PLAYER_SECOND];
  if (first->is_closed || second->is_closed)
    return !first->is_closed ? first : !second->is_closed ? second : NULL;
  return first->proof * (float)first->spent <= second->proof * (float)second->spent ? first
                                                                                    : second;
}

static gboolean is_opening(const Position *position) {
  return position->game->is_unbounded && !gomoku_settings(position->game)->is_exact &&
         gomoku_count_stones(position) == 0;
}

static Answer take_turn(Certifier *certifier, Side *side) {
  Scout *scout = &certifier->seeker.scout;
  Player attacker = (Player)(side - certifier->sides);
  guint64 before = scout->expanded;
  seeker_begin(&certifier->seeker, attacker);
  scout->pause_at = before + CLAMP(side->spent / 2, FIRST_TURN, LONGEST_TURN);
  Branch root = is_opening(certifier->line->end)
                    ? opening_seek(&certifier->seeker)
                    : seek(&certifier->seeker, attacker == certifier->line->end->to_move,
                           side->need, (Answer){0});
  side->spent += scout->expanded - before + 1;
  side->proof = root.numbers.proof;
  side->is_closed = isinf(root.numbers.proof);
  return root.answer;
}

static GBytes *search(Certifier *certifier, GError **error) {
  Attempt *attempt = certifier->attempt;
  double next_notes = SECONDS_BETWEEN_NOTES;
  Side *side = NULL;
  while ((side = next_side(certifier)) && !monitor_poll(attempt->monitor, 0)) {
    attempt->lacked_memory = seeker_is_full(&certifier->seeker) && !make_room(certifier);
    if (attempt->lacked_memory)
      break;
    Answer root = take_turn(certifier, side);
    if (root.lemma)
      return writer_write(certifier->seeker.library, &certifier->frame, certifier->line, root);
    if (monitor_progress(attempt->monitor).seconds < next_notes)
      continue;
    if (!save_notes(certifier, error))
      return NULL;
    next_notes = monitor_progress(attempt->monitor).seconds + SECONDS_BETWEEN_NOTES;
  }
  attempt->can_go_on = side && save_notes(certifier, error);
  return NULL;
}

static char *subject_of(const Position *position) {
  g_autoptr(GArray) stones = gomoku_stones(position);
  GString *subject = g_string_new(position->game->name);
  g_string_append_printf(subject, " %d", position->to_move);
  for (guint i = 0; i < stones->len; i++) {
    GomokuStone stone = g_array_index(stones, GomokuStone, i);
    g_string_append_printf(subject, " %d:%d", gomoku_move(stone.cell), stone.player);
  }
  return g_string_free(subject, FALSE);
}

static void set_up(Certifier *certifier) {
  const Position *position = certifier->line->end;
  const GomokuSettings *settings = gomoku_settings(position->game);
  Scout *scout = &certifier->seeker.scout;
  patterns_fill(&certifier->patterns, settings->is_exact);
  frame_lay_out(&certifier->frame, position, &certifier->patterns, &scout->field);
  if (is_opening(position))
    certifier->frame.origin =
        (Cell){GOMOKU_HOME.column - OPENING_PLACE, GOMOKU_HOME.row - OPENING_PLACE};
  scout->monitor = certifier->attempt->monitor;
  certifier->subject = subject_of(position);
  for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
    certifier->sides[player] =
        (Side){scout->field.is_unbounded ? scout->field.beyond[player_other(player)] : NO_LIMIT,
               .proof = 1};
  /* Whoever begins could steal a winning strategy of the other's. */
  if (!settings->is_exact && gomoku_count_stones(position) == 0)
    certifier->sides[player_other(position->to_move)].is_closed = TRUE;
  /* The notes are in memory beside the rest while they are written. */
  seeker_reserve(&certifier->seeker, certifier->attempt->memory / 4 * 3);
}

GBytes *certifier_make(const Line *line, Attempt *attempt, GError **error) {
  g_autofree Certifier *certifier = g_new0(Certifier, 1);
  certifier->line = line;
  certifier->attempt = attempt;
  set_up(certifier);
  GBytes *certificate = load_notes(certifier, error) ? search(certifier, error) : NULL;
  seeker_forget(&certifier->seeker);
  g_free(certifier->subject);
  return certificate;
}
