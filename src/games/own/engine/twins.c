#include "games/own/engine/twins.h"

#include <string.h>

#include "games/own/masks/turns.h"

guint twins_find_turns(const Rulebook *book, State state) {
  if (!book->has_board)
    return 0;
  Tiles tiles = tiles_of(book, state);
  return turns_of_rules(book, tiles.width, tiles.height);
}

/* A way to read the cells of a board: where it begins, and its steps along a row and to the next.
 */
typedef struct {
  int first, along, across;
} Reading;

static int index_of(Tiles tiles, guint turn, Site place) {
  Site image = turn_place(turn, place, tiles.width, tiles.height);
  return image.down * tiles.width + image.right;
}

static Reading reading_of(Tiles tiles, guint turn) {
  int first = index_of(tiles, turn, (Site){0, 0});
  return (Reading){first, index_of(tiles, turn, (Site){1, 0}) - first,
                   index_of(tiles, turn, (Site){0, 1}) - first};
}

static inline char read_tile(Tiles tiles, Reading reading, int right, int down) {
  return tiles.cells[reading.first + right * reading.along + down * reading.across];
}

static gboolean comes_before(Tiles tiles, Reading a, Reading b) {
  for (int down = 0; down < tiles.height; down++)
    for (int right = 0; right < tiles.width; right++)
      if (read_tile(tiles, a, right, down) != read_tile(tiles, b, right, down))
        return read_tile(tiles, a, right, down) > read_tile(tiles, b, right, down);
  return FALSE;
}

State twins_leader(const Rulebook *book, guint turns, State state, gint64 *room) {
  if (!turns)
    return state;
  Tiles tiles = tiles_of(book, state);
  Reading best = reading_of(tiles, 0);
  gboolean is_turned = FALSE;
  for (guint turn = 1; turn < TURN_COUNT; turn++)
    if (turns >> turn & 1 && comes_before(tiles, reading_of(tiles, turn), best)) {
      best = reading_of(tiles, turn);
      is_turned = TRUE;
    }
  if (!is_turned)
    return state;
  State leader = {memcpy(room, state.cells, state.length * sizeof(gint64)), state.length};
  char *cells = (char *)tiles_of(book, leader).cells;
  for (int down = 0; down < tiles.height; down++)
    for (int right = 0; right < tiles.width; right++)
      *cells++ = read_tile(tiles, best, right, down);
  return leader;
}
