/* Heaps labelled winning or losing for the player to move, from 0 up, with the reason for each
 * label. A labelling never changes, and threads may share it. */
#pragma once

#include "game/position.h"
#include "solve/monitor.h"

enum { LABELLING_MOST_HEAPS = 4000000, PERIOD_UNPROVED = 0 };

typedef struct {
  int count;        /* the heaps below this are labelled */
  guint8 *wins;     /* for each of them */
  gboolean is_cut;  /* a limit or the monitor ended the labels short of the game's own heap */
  gboolean is_part; /* the game has several heaps, and these labels hold for one alone */

  /* From heap `preperiod` on the labels repeat every `period` heaps; both are the least that do.
   * The proof is complete once heap `proved_at` is labelled, which may lie past `count`. */
  int period, preperiod, proved_at;

  GArray *takes;                            /* int, rising; NULL if a move takes any number */
  int (*heap_of)(const Position *position); /* the heap that stands for a position of the game */
} Labelling;

/* Labels the heaps up to the game's own, and goes on past it to prove the period, but in neither
 * case labels more than `most` heaps. It takes time, so keep it off the window's main thread. */
typedef Labelling *(*LabelMethod)(const Game *game, int most, Monitor *monitor);

void labelling_free(Labelling *labelling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Labelling, labelling_free)

/* For methods. Sets the period if `wins`, of `length` labels, repeat a window of `window`. */
gboolean labelling_prove_period(Labelling *labelling, const guint8 *wins, int length, int window);

/* The heaps that a label rests on, as an array of int, nearest first: for a winning heap one losing
 * heap that it can reach, and for a losing heap all that it can reach. */
GArray *labelling_grounds(const Labelling *labelling, int heap);

/* Translated sentences. Why a heap has its label; the first `most` losing heaps among those below
 * `count`; and the period, or that none is proved by the heaps below `count`. */
char *labelling_reason(const Labelling *labelling, int heap);
char *labelling_losing_text(const Labelling *labelling, int count, int most);
char *labelling_period_text(const Labelling *labelling, int count);

/* "Heap of 5: winning", and the heading of a column of labels. Like the sentences, they say so if
 * the labels hold only for a heap that is alone. */
char *labelling_name(const Labelling *labelling, int heap);
const char *labelling_heading(const Labelling *labelling);

/* Whether the period may be told to someone who has seen the heaps below `count`. */
gboolean labelling_shows_period(const Labelling *labelling, int count);

/* "W" or "L", translated. */
const char *labelling_letter(gboolean wins);
