/* How a map is taught: the order in which its starts are labelled from the end, and why each has
 * its label. A start is known by its index in the map. */
#pragma once

#include "analysis/map.h"

/* A view of a labelled map; it owns nothing. The last range runs across, with two `axes` the one
 * before it runs up, and the others hold one value each. */
typedef struct {
  const Game *game;
  const MapMethod *method; /* these two are the game's own */
  const EngineClass *engine;
  const MapRange *ranges;
  guint range_count, axes;
  const MapLabel *labels;
  guint count;
} Lesson;

enum { LESSON_NO_START = -1 };

/* Whether the second of the method's `axes` changes the position, and not only the rules. */
gboolean lesson_suits_a_table(const Game *game, const MapMethod *method, const GArray *axes);

/* Whether it matters who is to move. Then a label holds for the first player alone, and tells
 * nothing of the position to which a move of theirs leads. */
gboolean lesson_is_partisan(const Lesson *lesson);
/* For such a game, a sentence to go before any words about “the player to move”; else NULL. */
const char *lesson_proviso(const Lesson *lesson);

/* As MapMethod.stands_apart. Such a map has no moves to show, and no steps. */
gboolean lesson_stands_apart(const Lesson *lesson);

/* "(7, 9)", or on a strip "n = 12". */
char *lesson_start_name(const Lesson *lesson, guint start);
/* LESSON_NO_START if the position is not on the map. */
int lesson_locate(const Lesson *lesson, const Position *position);
Position *lesson_position(const Lesson *lesson, guint start, GError **error);

/* A step labels the starts that have one result and as many moves left, the nearest to the end
 * first. Where the moves left are not known, each start is a step. Draws come last, as what is left
 * over, and what is not proved never comes. Steps are numbers that rise, with gaps. */
#define LESSON_NO_STEP G_MAXINT64
gint64 lesson_step_of(const Lesson *lesson, guint start);
/* The first start of the nearest step past `step`, in `direction` 1 or -1; or LESSON_NO_START. The
 * first step is past -1. */
int lesson_next_step(const Lesson *lesson, gint64 step, int direction);
guint lesson_count_step(const Lesson *lesson, gint64 step);

typedef enum {
  REASON_FULL,   /* it names every winning move on the map, up to a few */
  REASON_STEP,   /* it rests on the labels of earlier steps alone */
  REASON_SPARING /* it tells of one winning move and no more */
} ReasonKind;

typedef struct {
  guint start;
  GArray *reach;   /* guint: the starts on the map to which its moves lead */
  GArray *grounds; /* guint: those of them to which the moves that show its label lead */
  char *text;      /* a translated sentence */
} Reason;

/* Why a start has its label. A move that leaves the map may need a search, so keep it off the
 * window's main thread. A fault of the rules becomes the text. */
Reason *lesson_reason(const Lesson *lesson, guint start, ReasonKind kind, EngineLimits limits,
                      Monitor *monitor);
void reason_free(Reason *reason);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reason, reason_free)

/* "(7, 9) wins for the player to move", who is named if the rules name them. */
char *lesson_verdict(const Lesson *lesson, guint start);
/* The same of a whole step, which begins with `start`. */
char *lesson_step_verdict(const Lesson *lesson, guint start);
/* Whether `guess` is right, in a line that does not tell the label if it is not. */
char *lesson_judge_guess(const Lesson *lesson, guint start, Winner guess);
