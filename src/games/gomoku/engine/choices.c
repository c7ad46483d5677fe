#include "games/gomoku/engine/choices.h"

#include <math.h>

#include "games/gomoku/engine/promise.h"

enum { SUGGESTIONS = 3, LIKELY_PLIES = 5 };

static int compare_choices(gconstpointer a, gconstpointer b) {
  const Choice *first = a, *second = b;
  return (first->promise < second->promise) - (first->promise > second->promise);
}

static float promise_of(const Position *position, const Outlooks *outlooks, const Choice *choice) {
  Player mover = position->to_move;
  if (choice->spot != SPOT_NONE)
    return promise_of_move(outlooks, choice->spot);
  Cell cell = gomoku_cell(choice->move);
  if (gomoku_completes(position, cell, mover))
    return PROMISE_OF_FIVE;
  return gomoku_completes(position, cell, player_other(mover)) ? PROMISE_OF_BLOCK
                                                               : -PROMISE_OF_BLOCK;
}

static void add_choice(Choices *choices, Move move, int index, const Frame *frame,
                       const Outlooks *outlooks) {
  const Field *field = outlooks->own.field;
  const Position *position = search_position(choices->search);
  Choice choice = {move, frame_spot(frame, field, move), index, .result = RESULT_UNKNOWN};
  choice.promise = promise_of(position, outlooks, &choice);
  if (choice.promise >= PROMISE_OF_FIVE)
    choices_settle(choices, &choice, result_from_winner(winner_of(position->to_move), 0));
  g_array_append_val(choices->list, choice);
}

void choices_init(Choices *choices, Search *search, const Frame *frame, const Field *field) {
  *choices = (Choices){search, g_array_new(FALSE, FALSE, sizeof(Choice)), frame, MOVE_NONE};
  Outlooks outlooks = promise_outlooks(field, search_position(search)->to_move);
  if (search_scope(search) == SCOPE_ALL) {
    choices->is_elsewhere_open = field->is_unbounded;
    for (guint i = 0; i < search_count_moves(search); i++)
      add_choice(choices, search_move(search, i), (int)i, frame, &outlooks);
  } else {
    g_autoptr(GArray) moves = position_moves(search_position(search));
    for (guint i = 0; i < moves->len; i++)
      add_choice(choices, g_array_index(moves, Move, i), NOT_ASKED, frame, &outlooks);
  }
  g_array_sort(choices->list, compare_choices);
}

void choices_clear(Choices *choices) {
  g_array_unref(choices->list);
}

static void report_elsewhere(Choices *choices, Result result) {
  if (choices->is_elsewhere_open)
    search_report_elsewhere(choices->search, result);
  choices->is_elsewhere_open = FALSE;
}

void choices_settle(Choices *choices, Choice *choice, Result result) {
  if (choice->result.remoteness != REMOTENESS_NONE)
    return;
  if (choice->index != NOT_ASKED)
    search_report_move(choices->search, (guint)choice->index, result);
  if (choice->is_stray && !result_is_known(choice->result) && --choices->strays_open == 0)
    report_elsewhere(choices, result_from_winner(result.winner, REMOTENESS_NONE));
  choice->result = result;
}

static void add_strays(Choices *choices, const SpotList *zone, const Frame *frame) {
  g_autoptr(GArray) listed = position_moves(search_position(choices->search));
  for (guint i = 0; i < zone->count; i++) {
    Choice stray = {frame_move(frame, zone->spots[i]), zone->spots[i], NOT_ASKED, .is_stray = TRUE,
                    .result = RESULT_UNKNOWN};
    guint at = 0;
    while (at < listed->len && g_array_index(listed, Move, at) != stray.move)
      at++;
    if (at == listed->len) {
      g_array_append_val(choices->list, stray);
      choices->strays_open++;
    }
  }
}

void choices_settle_outside(Choices *choices, const SpotList *zone, const Frame *frame,
                            Result result) {
  gboolean is_inside[SPOTS] = {FALSE};
  for (guint i = 0; zone && i < zone->count; i++)
    is_inside[zone->spots[i]] = TRUE;
  for (guint i = 0; i < choices->list->len; i++)
    if (!is_inside[choices_get(choices, i)->spot])
      choices_settle(choices, choices_get(choices, i), result);
  if (zone && choices->is_elsewhere_open)
    add_strays(choices, zone, frame);
  if (!zone || !choices->strays_open)
    report_elsewhere(choices, result);
}

/* SPOT_NONE if the board is full, or a five can be made: a line of guesses must not end in a win.
 */
static Spot likeliest_spot(const Choices *choices, const Field *field, Player mover) {
  Outlooks outlooks = promise_outlooks(field, mover);
  RatedSpot best = {SPOT_NONE, -INFINITY};
  for (guint i = 0; i < choices->list->len; i++) {
    Spot spot = choices_get(choices, i)->spot;
    if (spot == SPOT_NONE || !field_is_empty(field, spot))
      continue;
    float promise = promise_of_move(&outlooks, spot);
    if (promise > best.promise)
      best = (RatedSpot){spot, promise};
  }
  return best.promise >= PROMISE_OF_FIVE ? SPOT_NONE : best.spot;
}

static void report_likely_line(Choices *choices, const Field *start, Move first) {
  g_autofree Field *field = g_memdup2(start, sizeof *start);
  Player mover = search_position(choices->search)->to_move;
  Spot spot = frame_spot(choices->frame, field, first);
  Move line[LIKELY_PLIES];
  guint length = 0;
  while (spot != SPOT_NONE && length < LIKELY_PLIES) {
    line[length++] = frame_move(choices->frame, spot);
    field_play(field, spot, mover);
    field_refresh(field);
    mover = player_other(mover);
    spot = likeliest_spot(choices, field, mover);
  }
  choices->line_start = first;
  search_report_likely_line(choices->search, line, length);
}

void choices_suggest(Choices *choices, const Field *field) {
  Winner other = winner_of(player_other(search_position(choices->search)->to_move));
  Move moves[SUGGESTIONS];
  guint count = 0;
  for (guint i = 0; i < choices->list->len; i++) {
    Choice *choice = choices_get(choices, i);
    choice->is_suggested =
        count < SUGGESTIONS && choice->result.winner != other && !choice->is_stray;
    if (choice->is_suggested)
      moves[count++] = choice->move;
  }
  /* When all are lost, the earlier suggestions are as good as any. */
  if (count)
    search_report_suggestions(choices->search, moves, count);
  if (count && moves[0] != choices->line_start && !choices->frame->is_partial &&
      choices_get(choices, 0)->promise < PROMISE_OF_FIVE)
    report_likely_line(choices, field, moves[0]);
}
