/* The prover's own board: 64 by 64 spots, held as one word for each line of each direction.
 *
 * Stones go on and off in a few instructions. The shape that each empty spot would make follows
 * only on field_refresh, and only along the lines that changed since the last one. */
#pragma once

#include "game/result.h"
#include "games/gomoku/engine/patterns.h"

enum {
  FIELD_SIDE = 64,
  SPOTS = FIELD_SIDE * FIELD_SIDE,
  DIRECTIONS = 4,
  /* Stones are played this far from the rim, so that every window of theirs has room for a view. */
  FIELD_MARGIN = REACH + SIGHT,
  FIELD_PLAY_SIDE = FIELD_SIDE - 2 * FIELD_MARGIN,
  MOST_PLIES = 160,
};

/* row × FIELD_SIDE + column. */
typedef guint16 Spot;
enum { SPOT_NONE = 0 };

static const int direction_steps[DIRECTIONS] = {1, FIELD_SIDE, FIELD_SIDE + 1, FIELD_SIDE - 1};

/* spot × 2 + Player. */
typedef guint16 Stone;

typedef struct {
  guint64 stones[2], walls;
} FieldLine;

typedef struct {
  Spot spot; /* SPOT_NONE for a pass */
  guint8 player;
} Ply;

typedef struct {
  int left, right, bottom, top; /* all included */
} SpotBox;

/* All but the rim, which is out of reach of every window that the prover fills. */
#define FIELD_INSIDE ((SpotBox){1, FIELD_SIDE - 2, 1, FIELD_SIDE - 2})

typedef struct {
  const Patterns *patterns;
  gboolean is_exact, is_unbounded;
  SpotBox playable;
  /* The most stones that each player has in a live window with a stone beyond `playable`. */
  int beyond[2];
  SpotBox busy; /* holds every spot with a shape */
  guint64 hash; /* of the stones, in any order */
  guint stone_count;
  Stone stones[SPOTS];
  FieldLine lines[DIRECTIONS][2 * FIELD_SIDE];
  guint8 shapes[2][SPOTS][DIRECTIONS];
  _Alignas(8) guint8 joined[2][SPOTS]; /* the four shapes together; 0 where a stone stands */
  Ply plies[MOST_PLIES], refreshed[MOST_PLIES];
  int ply_count, refreshed_count;
} Field;

typedef struct {
  guint count;
  Spot spots[SPOTS];
} SpotList;

/* An empty field. `size` is 0 for a board without edges. */
void field_reset(Field *field, const Patterns *patterns, int size, gboolean is_exact);
/* A stone of the starting position, anywhere in FIELD_INSIDE. */
void field_set_up(Field *field, Spot spot, Player player);

/* The spot must be empty and playable, or SPOT_NONE. */
void field_play(Field *field, Spot spot, Player player);
void field_take_back(Field *field);

/* Whether these are its stones, in any order. */
gboolean field_has_exactly(const Field *field, const Stone *stones, guint count);

void field_refresh(Field *field);
/* The empty spots where the player would make one of `shapes`, in order. Refresh first. */
void field_collect(const Field *field, Player player, guint shapes, SpotList *list);

static inline Spot spot_at(int column, int row) {
  return (Spot)(row * FIELD_SIDE + column);
}

static inline int spot_column(Spot spot) {
  return spot % FIELD_SIDE;
}

static inline int spot_row(Spot spot) {
  return spot / FIELD_SIDE;
}

/* The spot of the lowest bit in a mask of Patterns.gaps. */
static inline Spot spot_of_gap(Spot stone, int direction, guint gaps) {
  return (Spot)(stone + (__builtin_ctz(gaps) - REACH) * direction_steps[direction]);
}

static inline int spot_line(Spot spot, int direction) {
  int column = spot_column(spot), row = spot_row(spot);
  const int lines[DIRECTIONS] = {row, column, column - row + FIELD_SIDE, column + row};
  return lines[direction];
}

static inline int spot_bit(Spot spot, int direction) {
  return direction ? spot_row(spot) : spot_column(spot);
}

static inline gboolean spot_box_holds(SpotBox box, Spot spot) {
  int column = spot_column(spot), row = spot_row(spot);
  return column >= box.left && column <= box.right && row >= box.bottom && row <= box.top;
}

static inline Spot field_centre(const Field *field) {
  int middle = (field->playable.left + field->playable.right + 1) / 2;
  return spot_at(middle, middle);
}

static inline guint64 field_empty_in_row(const Field *field, int row) {
  const FieldLine *line = &field->lines[0][row];
  return ~(line->stones[0] | line->stones[1] | line->walls);
}

static inline gboolean field_is_empty(const Field *field, Spot spot) {
  return (gboolean)(field_empty_in_row(field, spot_row(spot)) >> spot_column(spot) & 1);
}

/* Puts a stone on or takes it off, for a look ahead that is undone before the next refresh. */
static inline void field_flip(Field *field, Spot spot, Player player) {
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++)
    field->lines[direction][spot_line(spot, direction)].stones[player] ^=
        (guint64)1 << spot_bit(spot, direction);
}

/* Always up to date. What stands on the spot itself does not matter. */
static inline guint field_view(const Field *field, Spot spot, int direction, Player player) {
  const FieldLine *line = &field->lines[direction][spot_line(spot, direction)];
  return patterns_view(field->patterns, line->stones[player],
                       line->stones[player ^ 1] | line->walls, spot_bit(spot, direction));
}

/* The empty spots of the live windows through `spot` that would hold `stones` stones or more. */
static inline guint field_gaps(const Field *field, Spot spot, int direction, Player player,
                               int stones) {
  return field->patterns->gaps[stones - 1][field_view(field, spot, direction, player)];
}
