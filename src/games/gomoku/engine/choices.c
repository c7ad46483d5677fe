#include "games/gomoku/engine/choices.h"

#include "games/gomoku/engine/promise.h"

enum { SUGGESTIONS = 3 };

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
  *choices = (Choices){search, g_array_new(FALSE, FALSE, sizeof(Choice))};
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

void choices_suggest(Choices *choices) {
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
}
