/* Certificates: proofs of a win as files, which are checked without the engine that found them. */
#pragma once

#include "game/line.h"
#include "solve/monitor.h"

/* One run of the search for a certificate. */
typedef struct {
  GFile *notes; /* a local file that keeps the work from one run to the next */
  gsize memory;
  Monitor *monitor;
  /* How it ended without one. */
  gboolean can_go_on, lacked_memory;
} Attempt;

/* What a certificate claims, and whether it proves that. */
typedef struct {
  Line *line; /* to the position that it is about */
  Player winner;
  guint nodes;
  gboolean is_valid;
  char *flaw; /* why it does not hold; NULL if it does, or if the check was stopped */
} Audit;

static inline void audit_clear(Audit *audit) {
  g_clear_pointer(&audit->line, line_free);
  g_clear_pointer(&audit->flaw, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Audit, audit_clear)

typedef struct {
  /* For an unfinished game. NULL without `error` if no win is proved. */
  GBytes *(*make)(const Line *line, Attempt *attempt, GError **error);
  /* Fails if the file cannot be read as a certificate. `entry` is the one that has this method. */
  gboolean (*check)(const GameEntry *entry, GBytes *file, Monitor *monitor, Audit *audit,
                    GError **error);
  /* Whether one is installed by which the first player wins this game from its opening. */
  gboolean (*is_installed)(const Game *game);
} CertificateMethod;
