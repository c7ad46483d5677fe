#include "games/gomoku/formats/sgf-survey.h"

#include "games/gomoku/formats/sgf-grid.h"
#include "games/gomoku/rules.h"
#include "record/sgf-root.h"

/* The board has a wall around it, so that no step needs a check. */
enum { STRIDE = CELL_NAME_MOST_SIDE + 2, PLACES = STRIDE * STRIDE, MOST_PLAYED = 2 * PLACES };
enum { WALL, EMPTY, CAPTURED, BLACK, WHITE };

static const int sides[] = {1, -1, STRIDE, -STRIDE};

typedef struct {
  SgfSurvey found;
  guint8 board[PLACES];
  guint played;
} Surveyor;

static int place_of(Cell point) {
  return (point.row + 1) * STRIDE + point.column + 1;
}

static void capture_if_surrounded(Surveyor *surveyor, int start) {
  guint8 *board = surveyor->board, seen[PLACES] = {0};
  int group[PLACES], count = 0;
  group[count++] = start;
  seen[start] = TRUE;
  for (int i = 0; i < count; i++)
    for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
      int next = group[i] + sides[side];
      if (board[next] == EMPTY || board[next] == CAPTURED)
        return;
      if (board[next] == board[start] && !seen[next]) {
        seen[next] = TRUE;
        group[count++] = next;
      }
    }
  for (int i = 0; i < count; i++)
    board[group[i]] = CAPTURED;
  surveyor->found.captures = TRUE;
}

static void play(Surveyor *surveyor, int place, Player player) {
  guint8 *board = surveyor->board;
  if (board[place] != EMPTY && board[place] != CAPTURED)
    return;
  surveyor->found.refills |= board[place] == CAPTURED;
  board[place] = player == PLAYER_FIRST ? BLACK : WHITE;
  for (gsize side = 0; side < G_N_ELEMENTS(sides); side++)
    if (board[place + sides[side]] == (player == PLAYER_FIRST ? WHITE : BLACK))
      capture_if_surrounded(surveyor, place + sides[side]);
}

/* Captured stones are missing here, so `stones` is a board of its own that keeps them. */
static gboolean makes_five(guint8 *stones, int place, Player player) {
  static const int steps[] = {1, STRIDE, STRIDE + 1, STRIDE - 1};
  stones[place] = player == PLAYER_FIRST ? BLACK : WHITE;
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    int length = 1;
    for (int sign = -1; sign <= 1; sign += 2)
      for (int at = place + sign * steps[i]; stones[at] == stones[place]; at += sign * steps[i])
        length++;
    if (length >= GOMOKU_LINE)
      return TRUE;
  }
  return FALSE;
}

/* `stones` is NULL outside the main line. */
static void look_at(Surveyor *surveyor, const SgfProperty *property, guint8 *stones) {
  SgfSurvey *found = &surveyor->found;
  for (char **value = property->values; *value; value++) {
    Cell point;
    if (!sgf_point_read(*value, &point)) {
      found->others++;
      continue;
    }
    found->points++;
    found->reach = MAX(found->reach, MAX(point.column, point.row) + 1);
    if (stones && !g_str_equal(property->id, "AE") && surveyor->played++ < MOST_PLAYED) {
      play(surveyor, place_of(point), sgf_player(property));
      found->ends_in_five = makes_five(stones, place_of(point), sgf_player(property));
    }
  }
}

SgfSurvey sgf_survey(SgfScanner scanner, int size) {
  enum { GO_SIZE = 19 };
  Surveyor surveyor = {0};
  guint8 stones[PLACES] = {0};
  int side = size ? size : GO_SIZE;
  for (int i = 0; i < side * side; i++)
    surveyor.board[place_of((Cell){i % side, i / side})] = EMPTY;
  g_autoptr(GArray) properties = sgf_properties_new();
  gboolean is_main = TRUE;
  for (SgfToken token; (token = sgf_scanner_next(&scanner, properties)) != SGF_END;) {
    is_main &= token != SGF_CLOSE;
    for (guint i = 0; i < properties->len; i++)
      if (sgf_is_move(sgf_property(properties, i)) || sgf_is_set_up(sgf_property(properties, i)))
        look_at(&surveyor, sgf_property(properties, i), is_main ? stones : NULL);
    g_array_set_size(properties, 0);
  }
  return surveyor.found;
}
