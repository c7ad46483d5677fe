#include "games/own/engine/board-search.h"

#include <string.h>

#include "games/own/masks/descent.h"
#include "games/own/masks/duel.h"
#include "games/own/masks/nimbers.h"

/* Work counts positions looked at, some millions in a second. */
enum { FIRST_WORK = 1 << 14, WORK_FOR_LENGTHS = 6 << 20 };
/* A search that has forgotten so many tables full is getting nowhere. */
enum { MOST_TURNOVERS = 32 };

struct BoardSearch {
  Mover *mover;
  gboolean has_grundy, is_unfit;
  gsize memory;
  MaskSearch *search; /* for the board that was asked about last, or NULL */
};

BoardSearch *board_search_new(Mover *mover, gboolean has_grundy, gsize memory) {
  if (!mover->book->has_board || !pictures_must_end(mover->book))
    return NULL;
  return g_memdup2(&(BoardSearch){mover, has_grundy, FALSE, memory}, sizeof(BoardSearch));
}

void board_search_free(BoardSearch *boards) {
  g_clear_pointer(&boards->search, mask_search_free);
  g_free(boards);
}

gboolean board_search_serves(BoardSearch *boards, State state) {
  Tiles tiles = tiles_of(boards->mover->book, state);
  const Layout *old = boards->search ? boards->search->layout : NULL;
  gsize size = (gsize)tiles.width * (gsize)tiles.height;
  gboolean has_holes = memchr(tiles.cells, TILE_HOLE, size) != NULL;
  if (boards->is_unfit || (old && (old->width != tiles.width || old->height != tiles.height)))
    return FALSE;
  if (old && (old->has_holes || !has_holes))
    return TRUE;
  Layout *layout = layout_new(boards->mover->book, tiles.width, tiles.height, has_holes);
  g_clear_pointer(&boards->search, mask_search_free);
  boards->search = layout ? mask_search_new(layout, boards->memory) : NULL;
  boards->is_unfit = !layout;
  return !boards->is_unfit;
}

typedef struct {
  Masks masks;
  Player side;
} Root;

static Root root_of(const BoardSearch *boards, State state, Player side) {
  Tiles tiles = tiles_of(boards->mover->book, state);
  return (Root){layout_read(boards->search->layout, tiles.cells), side};
}

static guint32 widen(guint moves) {
  return moves == MOVES_NEVER ? NEVER : moves == MOVES_SOME ? SOMETIME : moves;
}

static Label label_of(BoardSearch *boards, const Root *root) {
  Bounds bounds = duel_recall(boards->search, &root->masks, root->side);
  Match loses =
      boards->has_grundy ? nimbers_recall_match(boards->search, &root->masks, 0) : MATCH_UNKNOWN;
  if (loses != MATCH_UNKNOWN)
    bounds_reach(&bounds, loses == MATCH_YES ? GOAL_LOSS : GOAL_WIN, MOVES_SOME);
  int grundy = boards->has_grundy ? nimbers_recall(boards->search, &root->masks) : NIMBER_UNKNOWN;
  return (Label){{widen(bounds.least[GOAL_WIN]), widen(bounds.most[GOAL_WIN])},
                 {widen(bounds.least[GOAL_LOSS]), widen(bounds.most[GOAL_LOSS])},
                 grundy == NIMBER_UNKNOWN ? GRUNDY_NONE : grundy};
}

Label board_search_label(BoardSearch *boards, State state, Player side) {
  Root root = root_of(boards, state, side);
  return label_of(boards, &root);
}

/* Narrows the moves that a goal takes, until they are known or past the horizon. It goes two at a
 * time, since in most games the winner makes the last move or never does. */
static void measure(BoardSearch *boards, const Root *root, Goal goal, guint32 horizon) {
  MaskSearch *search = boards->search;
  Label label = label_of(boards, root);
  Distance known = goal == GOAL_WIN ? label.win : label.loss;
  while (!search->is_cut && known.least <= horizon && known.least < known.most) {
    guint moves = MIN(MIN(known.least + 1, known.most - 1), horizon);
    /* No game that the search can follow is longer. */
    if (moves > SEARCH_MOST_DEPTH + 2 * MOST_CELLS + 2)
      search->is_cut = search->is_too_deep = TRUE;
    guint needed = duel_prove(search, &root->masks, root->side, goal, moves);
    known =
        needed == MOVES_NEVER ? (Distance){moves + 1, known.most} : (Distance){known.least, needed};
  }
}

/* A step works on one root until that is done or the search is cut. */
typedef void (*Step)(BoardSearch *boards, const Root *root, Need need);

static void find_winner(BoardSearch *boards, const Root *root, Need need) {
  MaskSearch *search = boards->search;
  if (label_fate(label_of(boards, root)) != FATE_OPEN)
    return;
  if (boards->has_grundy)
    nimbers_prove(search, &root->masks, 0);
  else if (duel_prove(search, &root->masks, root->side, GOAL_WIN, MOVES_SOME) == MOVES_NEVER)
    duel_prove(search, &root->masks, root->side, GOAL_LOSS, MOVES_SOME);
}

/* A search without a limit on the length may never come back to a quick win. */
static void find_winner_or_quick_end(BoardSearch *boards, const Root *root, Need need) {
  MaskSearch *search = boards->search;
  guint64 work = search->limit - search->work;
  find_winner(boards, root, need);
  if (!search->is_cut)
    return;
  mask_search_allow(search, work / 4, search->monitor);
  for (guint moves = 1; !search->is_cut && moves < SEARCH_MOST_DEPTH; moves++)
    if (duel_prove(search, &root->masks, root->side, GOAL_WIN, moves) != MOVES_NEVER ||
        duel_prove(search, &root->masks, root->side, GOAL_LOSS, moves) != MOVES_NEVER)
      return;
  search->is_cut = TRUE;
}

static void find_grundy(BoardSearch *boards, const Root *root, Need need) {
  nimbers_find(boards->search, &root->masks);
}

static void find_lengths(BoardSearch *boards, const Root *root, Need need) {
  /* Without the winner, a horizon beyond the end of every game would be walked up to. */
  if (MAX(need.win_horizon, need.loss_horizon) > MOST_CELLS)
    find_winner(boards, root, need);
  measure(boards, root, GOAL_WIN, need.win_horizon);
  measure(boards, root, GOAL_LOSS, need.loss_horizon);
}

static gboolean is_halted(const BoardSearch *boards) {
  Monitor *monitor = boards->mover->monitor;
  return boards->search->is_too_deep || (monitor && monitor_stopped(monitor));
}

/* Gives the roots turns that double, so that a hard one does not hold up the others. What a turn
 * proves stays in the table. Returns FALSE if the table is too small. */
static gboolean take_turns(BoardSearch *boards, GArray *roots, BoardTask task, Step step,
                           guint64 most_work) {
  MaskSearch *search = boards->search;
  g_autoptr(GArray) open = g_array_copy(roots);
  guint64 began = search->work, turnovers = memo_turnovers(search->memo);
  for (guint64 work = FIRST_WORK; open->len && !is_halted(boards); work *= 2) {
    guint left = 0;
    for (guint i = 0; i < open->len; i++) {
      Root root = g_array_index(open, Root, i);
      if (search->work - began >= most_work)
        return TRUE;
      mask_search_allow(search, MIN(work, most_work - (search->work - began)),
                        boards->mover->monitor);
      step(boards, &root, task.need);
      if (search->is_cut)
        g_array_index(open, Root, left++) = root;
    }
    if (left < open->len && task.tell)
      task.tell(task.data);
    g_array_set_size(open, left);
    if (left && memo_turnovers(search->memo) - turnovers > MOST_TURNOVERS)
      return FALSE;
  }
  return TRUE;
}

BoardOutcome board_search_settle(BoardSearch *boards, const StateTable *roots, BoardTask task) {
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Root));
  for (guint32 i = 0; i < state_table_count(roots); i++) {
    Player side = PLAYER_FIRST;
    State state = state_table_get(roots, i, &side);
    Root root = root_of(boards, state, side);
    g_array_append_val(open, root);
  }
  MaskSearch *search = boards->search;
  guint64 began = search->work;
  gboolean wants_all = task.need.win_horizon == SOMETIME, has_room = TRUE;
  gboolean has_endings = boards->mover->book->ending_count > 0;
  if (task.need.is_winner_enough || wants_all)
    has_room = take_turns(boards, open, task, has_endings ? find_winner_or_quick_end : find_winner,
                          G_MAXUINT64);
  guint64 for_lengths = MAX(WORK_FOR_LENGTHS, (search->work - began) / 2);
  if (has_room && task.wants_grundy)
    has_room = take_turns(boards, open, task, find_grundy, G_MAXUINT64);
  if (has_room && !task.need.is_winner_enough)
    has_room = take_turns(boards, open, task, find_lengths, wants_all ? for_lengths : G_MAXUINT64);
  search->monitor = NULL;
  boards->is_unfit = search->is_too_deep;
  if (!boards->is_unfit)
    return has_room ? BOARDS_DONE : BOARDS_FULL;
  g_clear_pointer(&boards->search, mask_search_free);
  return BOARDS_UNFIT;
}
