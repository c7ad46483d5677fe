#include "games/gomoku/engine/field.h"

#include <string.h>

static const SpotBox viewable = {SIGHT, FIELD_SIDE - 1 - SIGHT, SIGHT, FIELD_SIDE - 1 - SIGHT};

/* The finaliser of SplitMix64, which makes a table of random words needless. */
static guint64 scramble(guint64 word) {
  word *= 0x9e3779b97f4a7c15U;
  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9U;
  word = (word ^ word >> 27) * 0x94d049bb133111ebU;
  return word ^ word >> 31;
}

static void flip_stone(Field *field, Stone stone) {
  field_flip(field, stone / 2, stone % 2);
  field->hash ^= scramble(stone);
}

static void push_stone(Field *field, Spot spot, Player player) {
  flip_stone(field, field->stones[field->stone_count++] = (Stone)(2 * spot + player));
}

static void widen_busy(Field *field, Spot spot) {
  SpotBox limit = field->is_unbounded ? viewable : field->playable, *busy = &field->busy;
  busy->left = MAX(limit.left, MIN(busy->left, spot_column(spot) - REACH));
  busy->right = MIN(limit.right, MAX(busy->right, spot_column(spot) + REACH));
  busy->bottom = MAX(limit.bottom, MIN(busy->bottom, spot_row(spot) - REACH));
  busy->top = MIN(limit.top, MAX(busy->top, spot_row(spot) + REACH));
}

static inline void reshape(Field *field, Spot spot, int direction, const FieldLine *line, int bit) {
  const Patterns *patterns = field->patterns;
  for (int player = 0; player < 2; player++) {
    guint8 *shapes = field->shapes[player][spot];
    shapes[direction] = patterns->shape[patterns_view(patterns, line->stones[player],
                                                      line->stones[player ^ 1] | line->walls, bit)];
    field->joined[player][spot] = shapes[0] | shapes[1] | shapes[2] | shapes[3];
  }
}

static void refresh_around(Field *field, Spot centre) {
  int sight = field->is_exact ? SIGHT : REACH;
  guint64 near = ((guint64)2 << (2 * sight)) - 1;
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    FieldLine line = field->lines[direction][spot_line(centre, direction)];
    int middle = spot_bit(centre, direction);
    guint64 empty = ~(line.stones[0] | line.stones[1] | line.walls);
    /* Only stones that were set up come this near the rim. */
    guint64 bits = middle < sight ? near >> (sight - middle) : near << (middle - sight);
    bits &= empty & G_MAXUINT64 >> (2 * SIGHT) << SIGHT;
    for (; bits; bits &= bits - 1) {
      int bit = __builtin_ctzll(bits);
      reshape(field, (Spot)(centre + (bit - middle) * direction_steps[direction]), direction, &line,
              bit);
    }
  }
  if (!field_is_empty(field, centre))
    field->joined[0][centre] = field->joined[1][centre] = 0;
}

static void build_walls(Field *field) {
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (int line = 0; line < 2 * FIELD_SIDE; line++)
      field->lines[direction][line].walls = G_MAXUINT64;
  SpotBox open = field->is_unbounded ? FIELD_INSIDE : field->playable;
  for (int row = open.bottom; row <= open.top; row++)
    for (int column = open.left; column <= open.right; column++)
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        Spot spot = spot_at(column, row);
        field->lines[direction][spot_line(spot, direction)].walls &=
            ~((guint64)1 << spot_bit(spot, direction));
      }
}

void field_reset(Field *field, const Patterns *patterns, int size, gboolean is_exact) {
  memset(field, 0, sizeof *field);
  int last = FIELD_MARGIN + (size ? size : FIELD_PLAY_SIDE) - 1;
  field->patterns = patterns;
  field->is_exact = is_exact;
  field->is_unbounded = size == 0;
  field->playable = (SpotBox){FIELD_MARGIN, last, FIELD_MARGIN, last};
  field->busy = (SpotBox){FIELD_SIDE, 0, FIELD_SIDE, 0};
  build_walls(field);
}

void field_set_up(Field *field, Spot spot, Player player) {
  push_stone(field, spot, player);
  widen_busy(field, spot);
  refresh_around(field, spot);
}

void field_play(Field *field, Spot spot, Player player) {
  field->plies[field->ply_count++] = (Ply){spot, (guint8)player};
  if (spot != SPOT_NONE)
    push_stone(field, spot, player);
}

void field_take_back(Field *field) {
  Ply ply = field->plies[--field->ply_count];
  if (ply.spot != SPOT_NONE)
    flip_stone(field, field->stones[--field->stone_count]);
}

gboolean field_has_exactly(const Field *field, const Stone *stones, guint count) {
  guint64 all = count == field->stone_count;
  for (guint i = 0; i < count; i++) {
    Spot spot = stones[i] / 2;
    all &= field->lines[0][spot_row(spot)].stones[stones[i] % 2] >> spot_column(spot);
  }
  return (gboolean)all;
}

void field_refresh(Field *field) {
  for (int i = 0; i < MAX(field->ply_count, field->refreshed_count); i++) {
    Ply old = i < field->refreshed_count ? field->refreshed[i] : (Ply){SPOT_NONE};
    Ply now = i < field->ply_count ? field->plies[i] : (Ply){SPOT_NONE};
    field->refreshed[i] = now;
    if (old.spot == now.spot && old.player == now.player)
      continue;
    if (old.spot != SPOT_NONE)
      refresh_around(field, old.spot);
    if (now.spot != SPOT_NONE) {
      widen_busy(field, now.spot);
      refresh_around(field, now.spot);
    }
  }
  field->refreshed_count = field->ply_count;
}

void field_collect(const Field *field, Player player, guint shapes, SpotList *list) {
  const guint64 each_byte = 0x0101010101010101U, wanted = shapes * each_byte;
  guint count = 0;
  for (int row = field->busy.bottom; row <= field->busy.top; row++)
    for (int column = field->busy.left; column <= field->busy.right; column += 8) {
      guint64 eight;
      memcpy(&eight, &field->joined[player][spot_at(column, row)], sizeof eight);
      for (eight = GUINT64_FROM_LE(eight) & wanted; eight;) {
        int byte = __builtin_ctzll(eight) / 8;
        eight &= ~((guint64)0xff << (8 * byte));
        list->spots[count] = spot_at(column + byte, row);
        count += column + byte <= field->busy.right;
      }
    }
  list->count = count;
}
