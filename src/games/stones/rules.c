#include "games/stones/rules.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/i18n.h"

/* Finding twins costs a sort for each legal move, which must not hold up the window. */
enum { MOST_MOVES_WITH_SYMMETRY = 2000, MOST_LISTED_TAKES = 12 };

static const OptionWord any_take[] = {{"any", N_("Any number")}, {NULL}};
static const OptionWord endings[] = {{"wins", N_("Wins")}, {"loses", N_("Loses")}, {NULL}};

static const Option options[] = {
    {"heap", N_("Heaps"), OPTION_LIST, "12", .least = 0, .most = STONES_MOST_IN_HEAP,
     .most_items = STONES_MOST_HEAPS, .hint = N_("The stones in each heap, such as 12 or 3, 4, 5")},
    {"take", N_("A move takes"), OPTION_LIST, "1/2/3", any_take, .least = 1,
     .most = STONES_MOST_IN_HEAP, .most_items = STONES_MOST_TAKES,
     .hint = N_("Such as 1, 3, 4 or 1–10, or “any”")},
    {"last", N_("The last move"), OPTION_CHOICE, "wins", endings},
    {NULL},
};

static const Variant variants[] = {
    {"stones", N_("Classic")},
    {"stones:heap=20,take=1/3/4", "1, 3, 4"},
    {"stones:last=loses", N_("Misère")},
    {"stones:heap=3/4/5,take=any", N_("Nim")},
    {NULL},
};

static int compare_ints(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

int stones_count_takes(const StonesSettings *settings, int size) {
  if (settings->takes_any)
    return size;
  int low = 0, high = settings->take_count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (settings->takes[middle] <= size)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void read_takes(StonesSettings *settings, const Spec *spec) {
  g_autoptr(GArray) takes = spec_list(spec, "take");
  settings->takes_any = spec_is(spec, "take", "any");
  g_array_sort(takes, compare_ints);
  for (guint i = 0; i < takes->len; i++)
    if (i == 0 || g_array_index(takes, int, i) != g_array_index(takes, int, i - 1))
      settings->takes[settings->take_count++] = g_array_index(takes, int, i);
}

static gboolean configure(Game *game, GError **error) {
  StonesSettings *settings = game->settings = g_new0(StonesSettings, 1);
  g_autoptr(GArray) heaps = spec_list(game->spec, "heap");
  read_takes(settings, game->spec);
  settings->last_loses = spec_is(game->spec, "last", "loses");
  settings->heap_count = (int)heaps->len;
  int moves = 0;
  for (int heap = 0; heap < settings->heap_count; heap++) {
    settings->heaps[heap] = g_array_index(heaps, int, heap);
    settings->largest_heap = MAX(settings->largest_heap, settings->heaps[heap]);
    moves += stones_count_takes(settings, settings->heaps[heap]);
  }
  if (moves > STONES_MOST_MOVES)
    return fail(
        error, SARRUS_ERROR_LIMIT,
        _("If a move takes any number, the heaps may hold at most %d stones in all, not %d."),
        STONES_MOST_MOVES, moves);
  game->state_size = heaps->len * sizeof(int);
  game->has_symmetry = heaps->len > 1 && moves <= MOST_MOVES_WITH_SYMMETRY;
  return TRUE;
}

static int *heaps_of(Position *position) {
  return (int *)(void *)position->state;
}

static void start(Position *position) {
  const StonesSettings *settings = stones_settings(position->game);
  for (int heap = 0; heap < settings->heap_count; heap++)
    heaps_of(position)[heap] = settings->heaps[heap];
}

static Result outcome(const Position *position) {
  const StonesSettings *settings = stones_settings(position->game);
  for (int heap = 0; heap < settings->heap_count; heap++)
    if (stones_heaps(position)[heap] >= stones_take(settings, 0))
      return RESULT_UNKNOWN;
  Player stuck = position->to_move;
  return result_from_winner(winner_of(settings->last_loses ? stuck : player_other(stuck)), 0);
}

static guint count_moves(const Position *position) {
  const StonesSettings *settings = stones_settings(position->game);
  guint count = 0;
  for (int heap = 0; heap < settings->heap_count; heap++)
    count += (guint)stones_count_takes(settings, stones_heaps(position)[heap]);
  return count;
}

static void list_moves(const Position *position, GArray *moves) {
  const StonesSettings *settings = stones_settings(position->game);
  for (int heap = 0; heap < settings->heap_count; heap++) {
    int count = stones_count_takes(settings, stones_heaps(position)[heap]);
    guint at = moves->len;
    g_array_set_size(moves, at + (guint)count);
    for (int index = 0; index < count; index++)
      g_array_index(moves, Move, at++) = stones_move(heap, stones_take(settings, index));
  }
}

/* "1, 3, 4"; a long list loses its middle. */
static char *list_takes(const StonesSettings *settings) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < settings->take_count; i++)
    if (i < MOST_LISTED_TAKES || i == settings->take_count - 1)
      g_string_append_printf(list, "%s%d", i ? ", " : "", settings->takes[i]);
    else if (i == MOST_LISTED_TAKES)
      g_string_append(list, ", …");
  return g_string_free(list, FALSE);
}

static gboolean check_take(const StonesSettings *settings, int take, GError **error) {
  if (settings->takes_any)
    return (take >= 1 && take <= STONES_MOST_IN_HEAP) ||
           fail(error, SARRUS_ERROR_MOVE,
                _("A move cannot take %d. It takes from one stone to a whole heap."), take);
  int count = stones_count_takes(settings, take);
  if (count > 0 && settings->takes[count - 1] == take)
    return TRUE;
  g_autofree char *takes = list_takes(settings);
  return fail(error, SARRUS_ERROR_MOVE, _("A move cannot take %d. It may take: %s."), take, takes);
}

static gboolean check_heap(const StonesSettings *settings, int number, GError **error) {
  return (number >= 1 && number <= settings->heap_count) ||
         fail(error, SARRUS_ERROR_MOVE,
              _("There is no heap %d. The heaps are numbered from 1 to %d."), number,
              settings->heap_count);
}

static gboolean check_move(const Position *position, Move move, GError **error) {
  const StonesSettings *settings = stones_settings(position->game);
  int heap = stones_move_heap(move), take = stones_move_take(move);
  if (!check_heap(settings, heap + 1, error) || !check_take(settings, take, error))
    return FALSE;
  int size = stones_heaps(position)[heap];
  return take <= size ||
         fail(error, SARRUS_ERROR_MOVE,
              ngettext("A move cannot take %d from a heap of %d stone.",
                       "A move cannot take %d from a heap of %d stones.", (gulong)size),
              take, size);
}

static void play(Position *position, Move move) {
  heaps_of(position)[stones_move_heap(move)] -= stones_move_take(move);
}

static void canonicalize(Position *position) {
  qsort(heaps_of(position), (size_t)stones_settings(position->game)->heap_count, sizeof(int),
        compare_ints);
}

static char *name_move(const Game *game, Move move) {
  if (stones_settings(game)->heap_count == 1)
    return g_strdup_printf("%d", stones_move_take(move));
  return g_strdup_printf("%d_%d", stones_move_take(move), stones_move_heap(move) + 1);
}

static Move read_move(const Game *game, const char *name, GError **error) {
  const StonesSettings *settings = stones_settings(game);
  gboolean alone = settings->heap_count == 1;
  int take = 0, heap = 1;
  if (!(alone ? notation_read_number(name, &take) : notation_read_pair(name, &take, &heap))) {
    fail(error, SARRUS_ERROR_MOVE,
         alone ? _("A move is the number of stones to take, such as %d.")
               : _("A move is the number of stones to take, “_” and a heap, such as %d_1."),
         stones_take(settings, 0));
    return MOVE_NONE;
  }
  if (!check_heap(settings, heap, error) || !check_take(settings, take, error))
    return MOVE_NONE;
  return stones_move(heap - 1, take);
}

static char *write_position(const Position *position) {
  GString *text = g_string_new(NULL);
  for (int heap = 0; heap < stones_settings(position->game)->heap_count; heap++)
    g_string_append_printf(text, "%s%d", heap ? " " : "", stones_heaps(position)[heap]);
  return g_string_free(text, FALSE);
}

/* The tables and the pictures are made for the heaps of the opening, so none may be larger. */
static gboolean read_position(Position *position, const char *text, GError **error) {
  const StonesSettings *settings = stones_settings(position->game);
  g_autoptr(GRegex) pattern = g_regex_new("[^\\s,/()]+", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int heap = 0;
  for (g_regex_match(pattern, text, 0, &match);
       g_match_info_matches(match) && heap < settings->heap_count;
       g_match_info_next(match, NULL), heap++) {
    g_autofree char *word = g_match_info_fetch(match, 0), *shown = error_excerpt(word);
    int *size = &heaps_of(position)[heap];
    if (!notation_read_number(word, size) || *size < 0)
      return fail(error, SARRUS_ERROR_USAGE, _("“%s” is not a number of stones."), shown);
    if (*size > settings->heaps[heap])
      return fail(error, SARRUS_ERROR_USAGE,
                  _("Heap %d holds at most %d in this game. For %d, start a game with a larger "
                    "heap."),
                  heap + 1, settings->heaps[heap], *size);
  }
  return (heap == settings->heap_count && !g_match_info_matches(match)) ||
         fail(error, SARRUS_ERROR_USAGE,
              ngettext("This game has %d heap. Give one number.",
                       "This game has %d heaps. Give one number for each.",
                       (gulong)settings->heap_count),
              settings->heap_count);
}

static char *title(const Game *game) {
  const StonesSettings *settings = stones_settings(game);
  if (settings->takes_any && settings->heap_count > 1)
    return g_strdup(settings->last_loses ? _("Misère Nim") : _("Nim"));
  return g_strdup(settings->last_loses ? _("Misère stones") : _("Stones"));
}

static char *explain(const Game *game) {
  const StonesSettings *settings = stones_settings(game);
  g_autofree char *takes = list_takes(settings);
  g_autofree char *amount = settings->takes_any
                                ? g_strdup(_("A move takes any number of them, but at least one."))
                                : g_strdup_printf(_("A move may take: %s."), takes);
  return g_strjoin(" ",
                   settings->heap_count == 1
                       ? _("The players take turns to remove stones from the heap.")
                       : _("The players take turns to remove stones from any one of the heaps."),
                   amount,
                   settings->last_loses ? _("A player who cannot move wins.")
                                        : _("A player who cannot move loses."),
                   NULL);
}

static char *aim(const Game *game, Player player) {
  return g_strdup(stones_settings(game)->last_loses ? _("wants to avoid the last move")
                                                    : _("wants to make the last move"));
}

const Rules stones_rules = {
    .name = "stones",
    .options = options,
    .family = N_("Stones"),
    .summary = N_("Take stones from a heap in turn, and leave the other player without a move."),
    .showcase = "2",
    .variants = variants,
    .configure = configure,
    .start = start,
    .outcome = outcome,
    .list_moves = list_moves,
    .count_moves = count_moves,
    .check_move = check_move,
    .play = play,
    .canonicalize = canonicalize,
    .name_move = name_move,
    .read_move = read_move,
    .write_position = write_position,
    .read_position = read_position,
    .position_hint = N_("Stones in each heap"),
    .title = title,
    .explain = explain,
    .aim = aim,
};
