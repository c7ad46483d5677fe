/* The map of a game of numbers: its starts over ranges of values, each labelled for the player to
 * move, who is the first. A family that has such numbers gives its entry a MapMethod. */
#pragma once

#include "solve/engine.h"

enum { MAP_MOST_RANGES = 8, MAP_MOST_STARTS = 1000000000, GRUNDY_NONE = -1 };

/* A name of the rules, and its values with both ends included. To hold one fixed, make them equal.
 */
typedef struct {
  const char *name;
  gint64 from, to;
} MapRange;

/* Of the player to move. A turn counts the winner's own moves, as school problems do. */
typedef enum {
  QUESTION_NONE,
  QUESTION_WINS,
  QUESTION_LOSES,
  QUESTION_DRAWS,
  QUESTION_WINS_ON,
  QUESTION_LOSES_ON,
  QUESTION_CAN_LOSE_ON, /* some move lets the opponent win on that turn */
  QUESTION_CLAIM,       /* whether they lose just if `claim` is true */
} QuestionKind;

typedef struct {
  QuestionKind kind;
  guint turn;        /* from 1 */
  const char *claim; /* a condition in the notation */
} MapQuestion;

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } MapAnswer;

typedef struct {
  gint32 remoteness; /* or REMOTENESS_NONE */
  gint32 grundy;     /* or GRUNDY_NONE */
  guint8 winner;     /* a Winner: WINNER_FIRST if the player to move wins */
  guint8 is_over;    /* an ending line has finished it, so questions pass over it */
  guint8 answer;     /* a MapAnswer; it may be proved though the winner is not */
} MapLabel;

typedef struct {
  const MapRange *ranges; /* the first changes slowest; without any, the game's own start */
  guint range_count;
  MapQuestion question; /* with one, no more is proved than it needs */
  gboolean wants_grundy;
  /* Gets every start once, in order, a stretch at a time. */
  void (*take)(gpointer data, guint64 first, const MapLabel *labels, guint count);
  gpointer data;
} MapRequest;

/* A name that a map may range over, with a range to offer that shows the game well. */
typedef struct {
  MapRange range; /* the name lasts as long as the game */
  gint64 value;   /* in the game itself */
} MapAxis;

/* What the rules guarantee of the names that vary, by which a pattern may be proved. */
typedef enum {
  GROUNDS_NONE,
  GROUNDS_WINDOW, /* from `reach` on, a label follows in one way from the `reach` before it */
  GROUNDS_OCTAL,  /* a move takes at most `reach` from the one heap, and may split the rest */
  GROUNDS_NIM,    /* they are heaps of Nim, where the last move wins */
} GroundsKind;

typedef struct {
  GroundsKind kind;
  gint64 reach;
} MapGrounds;

typedef struct {
  /* An array of MapAxis, the most telling first. It is quick. */
  GArray *(*list_axes)(const Game *game);
  /* Labels the starts, so keep it off the window's main thread. After a stop, or past the memory,
   * the rest come as unknown. It fails for a name that the rules lack, a wrong claim, or an answer
   * that depends on a move with no value; some starts may have been given by then. */
  gboolean (*sweep)(const Game *game, const MapRequest *request, EngineLimits limits,
                    Monitor *monitor, GError **error);
  /* The start with a value in `at` for each range. It is of `game`, unless one of the values is a
   * constant that moves or endings read. */
  Position *(*position_at)(const Game *game, const MapRange *ranges, guint count, const gint64 *at,
                           GError **error);
  /* The other way: FALSE if the position is no start of that kind. `at` may lie outside the
   * ranges. */
  gboolean (*locate)(const Position *position, const MapRange *ranges, guint count, gint64 *at);
  /* The game that begins with these values, each the `from` of its range. */
  Game *(*with_values)(const Game *game, const MapRange *values, guint count, GError **error);
  /* Optional. The names that vary are those with more than one value. */
  MapGrounds (*grounds)(const Game *game, const MapRange *ranges, guint count);
  /* Optional. Whether the starts are boards of different sizes, or under different rules, so that
   * no move leads from one to another and each is a problem of its own. */
  gboolean (*stands_apart)(const Game *game);
} MapMethod;

/* Refuses empty ranges, too many, a name given twice, and more than MAP_MOST_STARTS. */
gboolean map_count_starts(const MapRange *ranges, guint count, guint64 *starts, GError **error);
/* Fills a value for each range, of the start with this index. */
void map_values_at(const MapRange *ranges, guint count, guint64 index, gint64 *at);
