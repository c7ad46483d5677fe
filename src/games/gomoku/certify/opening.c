#include "games/gomoku/certify/opening.h"

#include "games/gomoku/certify/seek.h"

enum {
  FAR = 22,         /* how far off the stone stands whose answer is carried along */
  MOST_RADIUS = 10, /* of the play around it */
};

/* The spots that an answer uses: those around its defence, and all that share a window with the
 * rest. */
typedef struct {
  Answer answer;
  int radius;
  GArray *carried; /* Spot */
  gboolean is_shadowed[SPOTS];
} Drift;

static gboolean can_carry(const Drift *drift, int column, int row) {
  for (guint i = 0; i < drift->carried->len; i++) {
    Spot spot = g_array_index(drift->carried, Spot, i);
    int to_column = column + spot_column(spot) - spot_column(drift->answer.defence);
    int to_row = row + spot_row(spot) - spot_row(drift->answer.defence);
    if (MIN(to_column, to_row) >= 0 && MAX(to_column, to_row) < FIELD_SIDE &&
        drift->is_shadowed[spot_at(to_column, to_row)])
      return FALSE;
  }
  return TRUE;
}

static void split_at_radius(const Library *library, Drift *drift) {
  Answer answer = drift->answer;
  const Lemma *lemma = library_get(library, answer.lemma);
  g_array_set_size(drift->carried, 0);
  for (int spot = 0; spot < SPOTS; spot++)
    drift->is_shadowed[spot] = FALSE;
  for (int at = 0; at < SPOTS; at++) {
    Spot spot = (Spot)at;
    if (spot != answer.defence && spot != answer.move &&
        !(lemma_forbids(lemma, spot) & (FACT_LACKED | FACT_DEFENDED)))
      continue;
    if (spot_distance(spot, answer.defence) <= drift->radius)
      g_array_append_val(drift->carried, spot);
    else
      for (int i = 0; i < DIRECTIONS * (2 * REACH + 1); i++)
        drift->is_shadowed[spot + (i / DIRECTIONS - REACH) * direction_steps[i % DIRECTIONS]] =
            TRUE;
  }
}

/* Whether the answer falls into two parts that share no window. */
static gboolean split(const Library *library, Drift *drift, Answer answer) {
  drift->answer = answer;
  for (drift->radius = 0; drift->radius <= MOST_RADIUS; drift->radius++) {
    split_at_radius(library, drift);
    if (can_carry(drift, spot_column(answer.defence), spot_row(answer.defence)))
      return TRUE;
  }
  return FALSE;
}

/* Lists the replies in the first eighth of the board that the drift does not reach, the nearest
 * first: those take most memory to search. FALSE if there is no room to play around them. */
static gboolean list_near(const Drift *drift, SpotList *near) {
  near->count = 0;
  for (int across = 1; across <= FIELD_SIDE; across++)
    for (int up = across; up >= 0; up--) {
      if (can_carry(drift, OPENING_PLACE + across, OPENING_PLACE + up))
        continue;
      if (OPENING_PLACE + across + REACH >= FIELD_MARGIN + FIELD_PLAY_SIDE)
        return FALSE;
      near->spots[near->count++] = spot_at(OPENING_PLACE + across, OPENING_PLACE + up);
    }
  return TRUE;
}

static Branch answer_reply(Seeker *seeker, Spot reply, Answer model) {
  SeekerUndo undo;
  seeker_play(seeker, reply, FALSE, &undo);
  Branch branch = seek(seeker, TRUE, 0, (Answer){model.lemma, model.move});
  seeker_take_back(seeker, &undo);
  branch.answer.defence = reply;
  return branch;
}

typedef struct {
  Drift drift;
  SpotList near;
  Answer answers[SPOTS];
} Plan;

/* All that it has proved before is found again at once. */
static Branch answer_all(Seeker *seeker, Plan *plan) {
  Branch far = answer_reply(seeker, spot_at(OPENING_PLACE + FAR, OPENING_PLACE + FAR), (Answer){0});
  if (!far.answer.lemma)
    return far;
  if (!split(seeker->library, &plan->drift, far.answer) || !list_near(&plan->drift, &plan->near))
    return (Branch){.numbers = NUMBERS_REFUTED};
  plan->answers[0] = far.answer;
  for (guint i = 0; i < plan->near.count; i++) {
    monitor_set_steps(seeker->scout.monitor, i, plan->near.count);
    /* Against a stone that touches the first, the move that beats a far one is a false lead. */
    gboolean touches =
        spot_distance(plan->near.spots[i], spot_at(OPENING_PLACE, OPENING_PLACE)) == 1;
    Branch branch = answer_reply(seeker, plan->near.spots[i], touches ? (Answer){0} : far.answer);
    if (!branch.answer.lemma)
      return branch;
    plan->answers[i + 1] = branch.answer;
  }
  return (Branch){{library_add(seeker->library, LEMMA_OPENING, plan->drift.radius, plan->answers,
                               plan->near.count + 1)},
                  NUMBERS_PROVED};
}

Branch opening_seek(Seeker *seeker) {
  g_autofree Plan *plan = g_new0(Plan, 1);
  g_autoptr(GArray) carried = plan->drift.carried = g_array_new(FALSE, FALSE, sizeof(Spot));
  Spot first = spot_at(OPENING_PLACE, OPENING_PLACE);
  SeekerUndo undo;
  seeker_play(seeker, first, TRUE, &undo);
  Branch root = answer_all(seeker, plan);
  seeker_take_back(seeker, &undo);
  root.answer.move = first;
  return root;
}
