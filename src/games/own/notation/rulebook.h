/* The rules of a person's own game, read from their notation; docs/own-games.md teaches it. A
 * rulebook never changes, and threads may share it.
 *
 * Every name is a slot, in the order of its line: the names of `let` and `start` come first, and
 * after them those that a move brings, its heap and then those of its loops. */
#pragma once

#include "game/result.h"
#include "games/own/notation/pattern.h"

enum {
  RULEBOOK_MOST_BYTES = 1 << 16,
  RULEBOOK_MOST_NESTING = 200, /* the depth of an Expr */
  RULEBOOK_MOST_LINES = 200,   /* of moves, and of endings */
  RULEBOOK_MOST_NAMES = 48,    /* of `let` and `start` together */
  RULEBOOK_MOST_NUMBERS = 12,  /* of `start` */
  RULEBOOK_MOST_LOOPS = 4,     /* of one move */
  RULEBOOK_MOST_PIECES = 8,    /* into which a move splits a heap */
  RULEBOOK_MOST_HEAPS = 100,   /* at the start */
  RULEBOOK_MOST_SLOTS = RULEBOOK_MOST_NAMES + 1 + RULEBOOK_MOST_LOOPS,
};

/* As in Python, a comparison gives 1 or 0, anything but 0 is true, and `and` and `or` give one of
 * their operands. "a > b" is written as "b < a", a chain as comparisons joined by OP_AND, and
 * "min(a, b, c)" as "min(min(a, b), c)". */
typedef enum {
  OP_NUMBER, /* `value` */
  OP_NAME,   /* the slot `value` */
  /* Of `left`. */
  OP_NEGATE,
  OP_NOT,
  OP_ABS,
  OP_ISQRT,
  OP_PRIME,
  OP_DIGITSUM,
  /* Of `left` and `right`. */
  OP_AND,
  OP_OR,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_POWER,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_LESS,
  OP_AT_MOST,
  OP_MIN,
  OP_MAX,
  OP_GCD,
  OP_XOR,
} Op;

typedef struct Expr Expr;
struct Expr {
  Op op;
  gint64 value;
  const Expr *left, *right;
};

/* A name of `let` or `start`. Its index is its slot, and its value reads only earlier slots. */
typedef struct {
  const char *name;
  const Expr *value;
  TextSpan span; /* of the value */
  guint row;     /* of the text, from 1 */
} Definition;

typedef enum { RANGE_INTERVAL, RANGE_LIST, RANGE_DIVISORS, RANGE_DIGITS } RangeKind;

typedef struct {
  const char *name;
  guint slot;
  RangeKind kind;
  const Expr *const *items; /* both ends; the members; or the one argument */
  guint item_count;
} Loop;

/* "a += 1" is kept as a = a + 1. */
typedef struct {
  guint number; /* counted among those of `start` */
  const Expr *value;
} Effect;

typedef struct {
  guint row;
  gboolean is_for[2]; /* each Player */
  Effect effects[RULEBOOK_MOST_NUMBERS];
  guint effect_count;
  /* In "h -> i, j", h is the first slot after the definitions. No pieces: no heap is touched. */
  const char *heap_name;
  const Expr *pieces[RULEBOOK_MOST_PIECES];
  guint piece_count;
  Loop loops[RULEBOOK_MOST_LOOPS]; /* the outermost first */
  guint loop_count;
  const Expr *condition; /* or NULL */
  Pattern pattern;       /* without stamps if the move leaves the board alone */
} MoveLine;

/* The first three are for whoever has just moved; under `stuck`, for the player who cannot. */
typedef enum { END_WIN, END_LOSE, END_DRAW, END_FIRST_WINS, END_SECOND_WINS } EndKind;

typedef struct {
  guint row;
  EndKind kind;
  const Expr *condition; /* NULL if it is "has" and the pattern */
  Pattern pattern;
} EndLine;

typedef enum { SHOW_UNSTATED, SHOW_HEAPS, SHOW_NUMBERS, SHOW_PIECE, SHOW_ROWS } ShowKind;

typedef struct {
  const char *text;       /* as it was given */
  const char *title;      /* or NULL */
  const char *about;      /* or NULL; its lines are joined by "\n" */
  const char *players[2]; /* both or neither are NULL */

  const Definition *definitions; /* the constants, and then the numbers of a position */
  guint constant_count, number_count;
  gboolean has_heaps;
  const Expr *const *heaps; /* at the start; they may read every definition */
  guint heap_count, heaps_row;
  gboolean has_board;
  const Expr *board_width, *board_height; /* they may read every definition too */
  Picture board;                          /* at the start; without cells if that is empty */
  guint board_row;

  const MoveLine *moves;
  guint move_count;
  const EndLine *endings;
  guint ending_count;
  EndKind stuck;
  ShowKind show;

  GPtrArray *blocks; /* all its memory */
} Rulebook;

/* `text` is UTF-8 whose lines end in "\n". A refusal names the line, the column and what was
 * expected, and `mistake`, which may be NULL, receives the place. */
Rulebook *rulebook_read(const char *text, TextSpan *mistake, GError **error);
/* A lone condition on the book's definitions: the one ending of a book that has nothing else. */
Rulebook *rulebook_read_condition(const Rulebook *book, const char *text, TextSpan *mistake,
                                  GError **error);
void rulebook_free(Rulebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rulebook, rulebook_free)

static inline gboolean rulebook_has_only_numbers(const Rulebook *book) {
  return !book->has_heaps && !book->has_board;
}

static inline guint rulebook_count_definitions(const Rulebook *book) {
  return book->constant_count + book->number_count;
}
