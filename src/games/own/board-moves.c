#include "games/own/board-moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/cell-name.h"
#include "games/own/filing.h"
#include "games/own/notation/stamps.h"

#define PASS "pass"

enum { MOST_CHANGES = (BOARD_MOST_SIDE + 2) * (BOARD_MOST_SIDE + 2), MOST_OFFERED = 4 };
enum { NO_CELL = -1 };

typedef enum { WITH_LETTERS = 1 << 0, WITH_NUMBERS = 1 << 1 } Detail;

static Move file_name(const char *name) {
  gsize words = strlen(name) / sizeof(gint64) + 1;
  g_autofree gint64 *cells = g_new0(gint64, words);
  g_strlcpy((char *)cells, name, words * sizeof(gint64));
  return filing_number((State){cells, (guint)words});
}

const char *board_move_name(Move move) {
  return (const char *)filing_state(move).cells;
}

/* By columns, and in each from the bottom: a1, a2, b1. */
static int compare_changes(const void *first, const void *second) {
  const StampCell *a = first, *b = second;
  return a->right != b->right ? a->right - b->right : b->down - a->down;
}

static void append_cell(GString *name, Tiles tiles, StampCell cell) {
  int row = tiles.height - cell.down;
  g_string_append_c(name, (char)('a' + cell.right));
  if (row >= 10)
    g_string_append_c(name, (char)('0' + row / 10));
  g_string_append_c(name, (char)('0' + row % 10));
}

static void append_cells(GString *name, Tiles tiles, const StampCell *changes, guint count) {
  for (guint i = 0; i < count; i++)
    append_cell(i ? g_string_append_c(name, '+') : name, tiles, changes[i]);
}

/* A dot and a tilde part the moves of a list. */
static char letter_in_name(char tile) {
  return (char)(tile == TILE_EMPTY ? '0' : tile == TILE_HOLE ? '@' : tile);
}

/* Finds the piece that a move puts down, if it puts down just one that is unlike any other: a king,
 * and not the cells that it rules out. Like a journey it is read off the changes alone, so that all
 * ways to one result have one name. */
static gboolean find_placing(const StampCell *changes, guint count, guint *placed) {
  guint found = 0;
  for (guint i = 0; i < count; i++) {
    gboolean is_alone = changes[i].before == TILE_EMPTY && g_ascii_islower(changes[i].after);
    for (guint k = 0; is_alone && k < count; k++)
      is_alone = k == i || changes[k].after != changes[i].after;
    if (is_alone && found++ == 0)
      *placed = i;
  }
  return found == 1;
}

static void write_name(GString *name, const Rulebook *book, Tiles tiles, Laying laying, State next,
                       Detail detail) {
  StampCell changes[MOST_CHANGES];
  guint count = laying.stamp ? tiles_list_changes(tiles, laying, changes) : 0, from = 0, to = 0;
  qsort(changes, count, sizeof *changes, compare_changes);
  g_string_assign(name, count ? "" : PASS);
  if (!(detail & WITH_LETTERS) && cells_find_journey(changes, count, &from, &to)) {
    append_cell(name, tiles, changes[from]);
    append_cell(g_string_append_c(name, '-'), tiles, changes[to]);
  } else if (!(detail & WITH_LETTERS) && find_placing(changes, count, &to)) {
    append_cell(name, tiles, changes[to]);
  } else {
    append_cells(name, tiles, changes, count);
  }
  for (guint i = 0; detail & WITH_LETTERS && i < count; i++)
    g_string_append_printf(name, "%s%c", i ? "" : "=", letter_in_name(changes[i].after));
  for (guint i = 0; detail & WITH_NUMBERS && i < book->number_count; i++)
    g_string_append_printf(name, ":%" G_GINT64_FORMAT, next.cells[i]);
}

/* The index of the first cell that a name has, which every move of that name changes. */
static int first_cell_of(Tiles tiles, const char *name) {
  if (g_str_has_prefix(name, PASS))
    return NO_CELL;
  int right = name[0] - 'a', down = tiles.height - (int)strtol(name + 1, NULL, 10);
  return tile_at(tiles, right, down) == TILE_HOLE ? NO_CELL : down * tiles.width + right;
}

/* Naming a move costs far more than making it, so those that cannot be meant are passed over. */
static gboolean leaves_alone(const Rulebook *book, Tiles tiles, State next, int cell) {
  return cell != NO_CELL && tiles_of(book, next).cells[cell] == tiles.cells[cell];
}

typedef struct {
  const Rulebook *book;
  Tiles tiles;
  int cell; /* that the moves must change, or NO_CELL */
  GString *name;
  GArray *moves;
  StateTable *results; /* one for each of the moves */
} Listing;

static gboolean add_move(gpointer data, State next, const MoveRun *run, gint64 t) {
  Listing *listing = data;
  if (leaves_alone(listing->book, listing->tiles, next, listing->cell) ||
      state_table_add(listing->results, next, PLAYER_FIRST) < listing->moves->len)
    return TRUE;
  write_name(listing->name, listing->book, listing->tiles, run->laying, next, 0);
  BoardMove move = {file_name(listing->name->str), run->line, run->laying};
  g_array_append_val(listing->moves, move);
  return TRUE;
}

/* What is known of the moves that share a short name. */
typedef struct {
  guint first;
  Detail detail;
} Namesakes;

static gboolean leave_one_board(const Listing *listing, guint a, guint b) {
  Tiles first = tiles_of(listing->book, state_table_get(listing->results, a, NULL));
  Tiles second = tiles_of(listing->book, state_table_get(listing->results, b, NULL));
  return memcmp(first.cells, second.cells, (gsize)first.width * (gsize)first.height) == 0;
}

static gboolean leave_same_numbers(const Listing *listing, guint a, guint b) {
  return memcmp(state_table_get(listing->results, a, NULL).cells,
                state_table_get(listing->results, b, NULL).cells,
                listing->book->number_count * sizeof(gint64)) == 0;
}

static void tell_apart(Listing *listing) {
  g_autoptr(GHashTable) groups = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  BoardMove *moves = (BoardMove *)(gpointer)listing->moves->data;
  for (guint i = 0; i < listing->moves->len; i++) {
    Namesakes *group = g_hash_table_lookup(groups, GINT_TO_POINTER(moves[i].move));
    if (group)
      group->detail |= (leave_one_board(listing, group->first, i) ? 0 : WITH_LETTERS) |
                       (leave_same_numbers(listing, group->first, i) ? 0 : WITH_NUMBERS);
    else
      g_hash_table_insert(groups, GINT_TO_POINTER(moves[i].move),
                          g_memdup2(&(Namesakes){i}, sizeof(Namesakes)));
  }
  for (guint i = 0; i < listing->moves->len; i++) {
    const Namesakes *group = g_hash_table_lookup(groups, GINT_TO_POINTER(moves[i].move));
    if (!group->detail)
      continue;
    write_name(listing->name, listing->book, listing->tiles, moves[i].laying,
               state_table_get(listing->results, i, NULL), group->detail);
    moves[i].move = file_name(listing->name->str);
  }
}

static Listing list_moves(Standing standing, int cell) {
  const Rulebook *book = standing.book;
  Listing listing = {book,
                     tiles_of(book, standing.state),
                     cell,
                     g_string_new(NULL),
                     g_array_new(FALSE, FALSE, sizeof(BoardMove)),
                     state_table_new()};
  standing_visit_moves(standing, add_move, &listing);
  if (listing.moves->len > 1)
    tell_apart(&listing);
  g_string_free(listing.name, TRUE);
  return listing;
}

GArray *board_moves_list(Standing standing) {
  Listing listing = list_moves(standing, NO_CELL);
  state_table_free(listing.results);
  return listing.moves;
}

typedef struct {
  Standing standing;
  State goal;
  int cell;
} Aiming;

static gboolean aim_at_goal(gpointer data, State next, const MoveRun *run, gint64 t) {
  Aiming *aiming = data;
  if (next.length != aiming->goal.length ||
      memcmp(next.cells, aiming->goal.cells, next.length * sizeof(gint64)) != 0)
    return TRUE;
  Tiles tiles = tiles_of(aiming->standing.book, aiming->standing.state);
  g_autoptr(GString) name = g_string_new(NULL);
  write_name(name, aiming->standing.book, tiles, run->laying, next, 0);
  aiming->cell = first_cell_of(tiles, name->str);
  return FALSE;
}

Move board_moves_leading_to(Standing standing, State next) {
  Aiming aiming = {standing, next, NO_CELL};
  standing_visit_moves(standing, aim_at_goal, &aiming);
  Listing listing = list_moves(standing, aiming.cell);
  g_autoptr(GArray) moves = listing.moves;
  guint32 index = state_table_find(listing.results, next, PLAYER_FIRST);
  state_table_free(listing.results);
  return index == STATE_ABSENT ? MOVE_NONE : g_array_index(moves, BoardMove, index).move;
}

typedef struct {
  const Rulebook *book;
  Tiles tiles;
  const char *wanted;
  int cell;
  Detail detail;
  GString *name;
  BoardMove *found;
  GArray *cells;
} Finding;

static gboolean try_move(gpointer data, State next, const MoveRun *run, gint64 t) {
  Finding *finding = data;
  if (leaves_alone(finding->book, finding->tiles, next, finding->cell))
    return TRUE;
  write_name(finding->name, finding->book, finding->tiles, run->laying, next, finding->detail);
  if (strcmp(finding->name->str, finding->wanted) != 0)
    return TRUE;
  finding->found->line = run->line;
  finding->found->laying = run->laying;
  if (finding->cells)
    g_array_append_vals(g_array_set_size(finding->cells, 0), next.cells, next.length);
  return FALSE;
}

BoardMove board_moves_follow(Standing standing, Move move, GArray *cells) {
  const Rulebook *book = standing.book;
  const char *wanted = board_move_name(move);
  g_autoptr(GString) name = g_string_new(NULL);
  BoardMove found = {move};
  Tiles tiles = tiles_of(book, standing.state);
  Detail detail =
      (strchr(wanted, '=') ? WITH_LETTERS : 0) | (strchr(wanted, ':') ? WITH_NUMBERS : 0);
  standing_visit_moves(
      standing, try_move,
      &(Finding){book, tiles, wanted, first_cell_of(tiles, wanted), detail, name, &found, cells});
  return found;
}

static gboolean read_cell(Tiles tiles, const char *name, StampCell *cell, GError **error) {
  Cell read = {0};
  g_autofree char *shown = error_excerpt(name);
  if (!cell_name_read(name, &read))
    return fail(error, SARRUS_ERROR_MOVE,
                _("“%s” is not a cell. A move is written like b2, a1-a2 or a1+a2."), shown);
  *cell = (StampCell){read.column, tiles.height - 1 - read.row};
  return (read.column >= 0 && read.column < tiles.width && cell->down >= 0 && read.row >= 0) ||
         fail(error, SARRUS_ERROR_MOVE, _("There is no cell %s on a board of %d by %d."), shown,
              tiles.width, tiles.height);
}

Move board_move_read(Tiles tiles, const char *name, GError **error) {
  g_autoptr(GString) plain = g_string_new(NULL);
  for (const char *at = name; *at; at = g_utf8_next_char(at)) {
    gunichar letter = cell_name_latin(g_utf8_get_char(at));
    g_string_append_unichar(plain, g_utf8_strchr("−–—", -1, letter) ? '-' : letter);
  }
  if (g_str_has_prefix(plain->str, PASS))
    return file_name(plain->str);
  g_autofree char *detail = g_strdup(plain->str + strcspn(plain->str, "=:"));
  g_string_truncate(plain, plain->len - strlen(detail));
  gboolean is_journey = strchr(plain->str, '-') != NULL;
  g_auto(GStrv) words = g_strsplit(plain->len ? plain->str : "?", is_journey ? "-" : "+",
                                   is_journey ? 2 : MOST_CHANGES);
  StampCell cells[MOST_CHANGES] = {0};
  guint count = 0;
  for (; words[count]; count++)
    if (!read_cell(tiles, words[count], &cells[count], error))
      return MOVE_NONE;
  /* Letters go with the cells as they are written, so those are not put in order. */
  if (!is_journey && *detail != '=')
    qsort(cells, count, sizeof *cells, compare_changes);
  append_cells(g_string_truncate(plain, 0), tiles, cells, count);
  if (is_journey)
    g_string_replace(plain, "+", "-", 0);
  return file_name(g_string_append(plain, detail)->str);
}

gboolean board_move_check(Standing standing, Move move, GError **error) {
  g_autoptr(GArray) moves = board_moves_list(standing);
  const char *name = board_move_name(move);
  gsize stem = strcspn(name, "=:");
  g_autoptr(GString) meant = g_string_new(NULL);
  for (guint i = 0, offered = 0; i < moves->len; i++) {
    Move legal = g_array_index(moves, BoardMove, i).move;
    if (legal == move)
      return TRUE;
    const char *other = error ? board_move_name(legal) : "";
    if (strcspn(other, "=:") == stem && strncmp(other, name, stem) == 0 && offered++ < MOST_OFFERED)
      g_string_append_printf(meant, "%s%s", meant->len ? ", " : "", other);
  }
  g_autofree char *shown = error_excerpt(name);
  if (meant->len)
    return fail(error, SARRUS_ERROR_MOVE, _("Write %s in full, as one of these: %s."), shown,
                meant->str);
  return fail(error, SARRUS_ERROR_MOVE, _("The rules do not allow %s here."), shown);
}
