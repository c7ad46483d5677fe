#include "games/gomoku/engine/inquiry.h"

#include <pthread.h>

#include "games/gomoku/engine/choices.h"
#include "games/gomoku/engine/descent.h"
#include "games/gomoku/engine/zone.h"

enum {
  /* Fives and open fours are always tried first, so a proof this short is the shortest. */
  MOST_SHORTEST = 6,
  QUICK_WIN = 5,
  QUICK_WIN_LIMIT = 1, /* as a proof number: no defence may be left open */
  /* A turn is counted in positions expanded. */
  FIRST_ROOT_TURN = 1024,
  FIRST_CHOICE_TURN = 8,
  LONGEST_TURN = 4096,
  NO_CHOICE = -1,
};

typedef enum {
  ASK_ROOT,   /* of the position itself */
  ASK_PASS,   /* of the position with the other player to move, which may settle many moves */
  ASK_CHOICE, /* of the position after a move */
} Topic;

typedef struct {
  Topic topic;
  Player attacker;
  int choice; /* or NO_CHOICE */
  gboolean is_closed;
  guint visitors;
  guint64 spent;
  float proof;
} Question;

struct Inquiry {
  Search *search;
  const Frame *frame;
  Player mover;
  gboolean is_exact;
  pthread_mutex_t lock; /* of all below */
  Choices choices;
  GArray *questions;
  gboolean is_root_settled;
};

static void ask(Inquiry *inquiry, Topic topic, Player attacker, int choice) {
  g_array_append_val(inquiry->questions, ((Question){topic, attacker, choice, .proof = 1}));
}

static void ask_of_choices(Inquiry *inquiry, guint first) {
  Scope scope = search_scope(inquiry->search);
  for (guint i = first; i < inquiry->choices.list->len; i++) {
    const Choice *choice = choices_get(&inquiry->choices, i);
    if (choice->spot == SPOT_NONE)
      continue;
    ask(inquiry, ASK_CHOICE, player_other(inquiry->mover), (int)i);
    if (scope == SCOPE_ALL && !choice->is_stray)
      ask(inquiry, ASK_CHOICE, inquiry->mover, (int)i);
  }
}

/* The prover sees no five where it cannot play. */
static void settle_far_five(Inquiry *inquiry) {
  Move five = gomoku_completing_move(search_position(inquiry->search), inquiry->mover);
  if (five == MOVE_NONE)
    return;
  search_report_result(inquiry->search, result_from_winner(winner_of(inquiry->mover), 1));
  search_report_line(inquiry->search, &five, 1);
  inquiry->is_root_settled = TRUE;
}

Inquiry *inquiry_new(Search *search, const Frame *frame, const Field *field) {
  Inquiry *inquiry = g_new(Inquiry, 1);
  Player mover = search_position(search)->to_move;
  *inquiry = (Inquiry){search, frame, mover, field->is_exact,
                       .questions = g_array_new(FALSE, FALSE, sizeof(Question))};
  pthread_mutex_init(&inquiry->lock, NULL);
  choices_init(&inquiry->choices, search, frame, field);
  if (frame->is_partial)
    settle_far_five(inquiry);
  ask(inquiry, ASK_ROOT, mover, NO_CHOICE);
  ask(inquiry, ASK_ROOT, player_other(mover), NO_CHOICE);
  if (search_scope(search) >= SCOPE_BEST) {
    ask(inquiry, ASK_PASS, player_other(mover), NO_CHOICE);
    /* Under the exact rule one more stone of one's own can spoil a five. */
    if (search_scope(search) == SCOPE_ALL && !field->is_exact)
      ask(inquiry, ASK_PASS, mover, NO_CHOICE);
    ask_of_choices(inquiry, 0);
    choices_suggest(&inquiry->choices, field);
  }
  return inquiry;
}

void inquiry_free(Inquiry *inquiry) {
  pthread_mutex_destroy(&inquiry->lock);
  choices_clear(&inquiry->choices);
  g_array_unref(inquiry->questions);
  g_free(inquiry);
}

/* How little of the time a question gets, or 0 if it needs none. */
static float thrift_of(const Inquiry *inquiry, const Question *question) {
  gboolean wants_all = search_scope(inquiry->search) == SCOPE_ALL;
  if (question->is_closed || (inquiry->is_root_settled && !wants_all))
    return 0;
  if (question->topic == ASK_ROOT)
    return inquiry->is_root_settled ? 0 : 1;
  if (question->topic == ASK_PASS)
    return wants_all ? 4 : 16;
  const Choice *choice = choices_get(&inquiry->choices, (guint)question->choice);
  /* One short turn may still tell how soon the game ends. */
  if (result_is_known(choice->result))
    return wants_all && !question->spent && choice->result.remoteness == REMOTENESS_NONE &&
           choice->result.winner == winner_of(question->attacker);
  return choice->is_suggested ? 16 : wants_all ? 256 : 0;
}

static Question *next_question(const Inquiry *inquiry) {
  Question *next = NULL;
  float least = INFINITY;
  gboolean is_worth_it = inquiry->choices.is_elsewhere_open;
  for (guint i = 0; i < inquiry->questions->len; i++) {
    Question *question = &g_array_index(inquiry->questions, Question, i);
    float thrift = thrift_of(inquiry, question);
    if (thrift <= 0)
      continue;
    float cost = thrift * question->proof * (float)(question->spent + question->visitors) *
                 (float)(1 + question->visitors);
    is_worth_it |= question->topic != ASK_PASS;
    if (!next || cost < least) {
      next = question;
      least = cost;
    }
  }
  return is_worth_it ? next : NULL;
}

static gboolean is_attackers_turn(const Inquiry *inquiry, const Question *question) {
  return (question->attacker == inquiry->mover) == (question->topic == ASK_ROOT);
}

static Result result_of(const Inquiry *inquiry, const Scout *scout, VertexId proved) {
  int length = store_vertex(scout->store, proved)->length;
  gboolean is_shortest = length <= (inquiry->frame->is_partial ? 1 : MOST_SHORTEST);
  Result result =
      result_from_winner(winner_of(scout->attacker), is_shortest ? length : REMOTENESS_NONE);
  /* Stones that the field does not show may give the loser fours to delay with. */
  if (!is_shortest && !inquiry->frame->is_partial)
    result.at_most = (guint16)length;
  return result;
}

/* The first move that wins in QUICK_WIN plies, if there is one, with the vertex after it. */
static Spot find_quick_win(Scout *scout, VertexId *after) {
  Field *field = &scout->field;
  g_autofree SpotList *threats = g_new(SpotList, 1);
  field_refresh(field);
  field_collect(field, scout->attacker, SHAPES_FORCING | SHAPES_OPEN_THREE, threats);
  for (guint i = 0; i < threats->count && !store_is_due(scout->store); i++) {
    if (!spot_box_holds(field->playable, threats->spots[i]))
      continue;
    field_play(field, threats->spots[i], scout->attacker);
    scout->pause_at = scout->expanded + FIRST_CHOICE_TURN;
    *after = descent_run(scout, FALSE, QUICK_WIN_LIMIT, 0);
    field_take_back(field);
    if (store_is_proved(scout->store, *after) &&
        store_vertex(scout->store, *after)->length < QUICK_WIN)
      return threats->spots[i];
  }
  return SPOT_NONE;
}

/* Of a lost position: no move holds out longer than the best. */
static Result after_any_move(Result lost) {
  Result after = result_from_winner(lost.winner, REMOTENESS_NONE);
  after.at_most = (guint16)MAX(MAX(lost.remoteness, lost.at_most) - 1, 0);
  return after;
}

static void settle_root(Inquiry *inquiry, Scout *scout, VertexId proved) {
  gboolean wins = scout->attacker == inquiry->mover;
  Result result = result_of(inquiry, scout, proved);
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Move));
  VertexId after = 0;
  Spot quick = wins && store_vertex(scout->store, proved)->length >= QUICK_WIN
                   ? find_quick_win(scout, &after)
                   : SPOT_NONE;
  if (quick == SPOT_NONE) {
    readout_line((Readout){scout, inquiry->frame, proved, wins}, line);
  } else {
    Move move = frame_move(inquiry->frame, quick);
    g_array_append_val(line, move);
    field_flip(&scout->field, quick, inquiry->mover);
    readout_line((Readout){scout, inquiry->frame, after, FALSE}, line);
    field_flip(&scout->field, quick, inquiry->mover);
    result.remoteness = inquiry->frame->is_partial ? REMOTENESS_NONE : QUICK_WIN;
    result.at_most = 0;
  }
  inquiry->is_root_settled = TRUE;
  search_report_result(inquiry->search, result);
  if (search_scope(inquiry->search) >= SCOPE_BEST)
    search_report_line(inquiry->search, (const Move *)line->data, line->len);
  if (!wins && search_scope(inquiry->search) == SCOPE_ALL)
    choices_settle_outside(&inquiry->choices, NULL, inquiry->frame, after_any_move(result));
}

static void settle_threat(Inquiry *inquiry, Scout *scout, VertexId proved) {
  Zone zone;
  zone_of_proof(&zone, &scout->field, scout->attacker, scout->store, proved);
  if (!zone_list(&zone, &scout->field, &scout->candidates))
    return;
  Result result = result_of(inquiry, scout, proved);
  /* There a move may spoil the mover's own five, and so hasten the end. */
  if (inquiry->is_exact && result.remoteness > 1)
    result.remoteness = REMOTENESS_NONE;
  guint known = inquiry->choices.list->len;
  choices_settle_outside(&inquiry->choices, &scout->candidates, inquiry->frame, result);
  ask_of_choices(inquiry, known);
}

static void settle(Inquiry *inquiry, Scout *scout, Question question, VertexId proved) {
  if (question.topic == ASK_ROOT) {
    if (!inquiry->is_root_settled)
      settle_root(inquiry, scout, proved);
  } else if (question.topic == ASK_CHOICE) {
    Choice *choice = choices_get(&inquiry->choices, (guint)question.choice);
    choices_settle(&inquiry->choices, choice, result_of(inquiry, scout, proved));
    if (question.attacker == inquiry->mover && !inquiry->is_root_settled)
      settle_root(inquiry, scout, descent_adopt(scout, choice->spot, proved));
  } else if (question.attacker != inquiry->mover) {
    settle_threat(inquiry, scout, proved);
  } else {
    choices_settle_outside(&inquiry->choices, NULL, inquiry->frame,
                           result_from_winner(winner_of(inquiry->mover), REMOTENESS_NONE));
  }
  if (search_scope(inquiry->search) >= SCOPE_BEST && !inquiry->is_root_settled)
    choices_suggest(&inquiry->choices, &scout->field);
}

static VertexId take_turn(const Inquiry *inquiry, Scout *scout, Question question, Spot spot) {
  guint64 first = question.topic == ASK_ROOT ? FIRST_ROOT_TURN : FIRST_CHOICE_TURN;
  scout->attacker = question.attacker;
  scout->pause_at = scout->expanded + CLAMP(question.spent / 2, first, LONGEST_TURN);
  gboolean attacks = is_attackers_turn(inquiry, &question);
  if (spot == SPOT_NONE)
    return descent_run(scout, attacks, INFINITY, 0);
  /* What a pass would allow is the model for what a move allows. */
  VertexId model = store_find(scout->store, scout_key(scout, attacks));
  field_play(&scout->field, spot, inquiry->mover);
  VertexId id =
      descent_run(scout, attacks, INFINITY, store_is_proved(scout->store, model) ? model : 0);
  field_take_back(&scout->field);
  return id;
}

void inquiry_work(Inquiry *inquiry, Scout *scout, guint64 most) {
  guint64 last = scout->expanded + most;
  pthread_mutex_lock(&inquiry->lock);
  Question *question;
  while (scout->expanded < last && !store_is_due(scout->store) &&
         !monitor_poll(scout->monitor, 0) && (question = next_question(inquiry))) {
    gsize index = question - (Question *)inquiry->questions->data;
    question->visitors++;
    Question asked = *question;
    Spot spot = asked.choice == NO_CHOICE
                    ? SPOT_NONE
                    : choices_get(&inquiry->choices, (guint)asked.choice)->spot;
    pthread_mutex_unlock(&inquiry->lock);
    guint64 before = scout->expanded;
    VertexId id = take_turn(inquiry, scout, asked, spot);
    ProofNumbers numbers = vertex_numbers(store_vertex(scout->store, id));
    pthread_mutex_lock(&inquiry->lock);
    question = &g_array_index(inquiry->questions, Question, index);
    gboolean is_news = numbers_are_proved(numbers) && !question->is_closed;
    question->visitors--;
    question->spent += scout->expanded - before + 1;
    question->proof = numbers.proof;
    question->is_closed |= numbers_are_final(numbers);
    if (is_news)
      settle(inquiry, scout, asked, id);
  }
  pthread_mutex_unlock(&inquiry->lock);
}

gboolean inquiry_is_over(Inquiry *inquiry) {
  return monitor_stopped(search_monitor(inquiry->search)) || !next_question(inquiry);
}
