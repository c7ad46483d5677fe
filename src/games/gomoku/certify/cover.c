#include "games/gomoku/certify/cover.h"

#include <string.h>

#include "games/gomoku/certify/condition.h"
#include "games/gomoku/engine/defences.h"

#define FIRST_PROOF_NUMBER 2.0F

static Branch branch_for(Spot defence, guint flags) {
  return (Branch){{.defence = defence}, {FIRST_PROOF_NUMBER, 1}, .flags = (guint8)flags};
}

Fork *cover_open(Seeker *seeker, guint64 key, int need) {
  Scout *scout = &seeker->scout;
  Vertex draft = {0};
  if (scout->field.ply_count >= MOST_PLIES - 1 || !defences_open(scout, &draft))
    return NULL;
  int limit = draft.stage == STAGE_LIKELY   ? LIMIT_OF_THREES - 1
              : scout->edges[0].length == 1 ? REACH - 1
                                            : LIMIT_OF_THREES;
  if (limit < need)
    return NULL;
  Fork *fork = tree_add(&seeker->tree, &(Fork){key, {1, 1}, .stage = draft.stage});
  for (guint i = 0; i < draft.count; i++) {
    Edge edge = scout->edges[i];
    if (edge.flags & EDGE_BY_FOURS || !seeker_is_novel(seeker, edge.spot, scout->edges, i))
      continue;
    *tree_grow(&seeker->tree, fork, 1) = branch_for(edge.spot, edge.flags);
    fork->active += i < draft.active;
  }
  if (draft.stage == STAGE_LIKELY) {
    *tree_grow(&seeker->tree, fork, 1) = branch_for(SPOT_NONE, EDGE_NO_FOURS);
    fork->active++;
    fork->stage = STAGE_PASS;
    fork->pass_need = LIMIT_OF_THREES;
  }
  return fork;
}

static gboolean serves(Seeker *seeker, Answer answer, Spot defence) {
  return condition_bears(library_get(seeker->library, answer.lemma), &seeker->survey, answer.move,
                         defence);
}

/* Under the exact rule an answer may need the very stone that it answers. */
static gboolean holds_alone(Seeker *seeker, Answer answer) {
  return !seeker->survey.is_exact || seeker_accepts(seeker, answer, NO_LIMIT);
}

/* The different answers of the branches go to seeker->answers. */
static guint gather_answers(Seeker *seeker, const Fork *fork) {
  const Branch *branches = tree_branches(&seeker->tree, fork);
  guint count = 0;
  for (const Branch *branch = branches; branch < branches + fork->count; branch++) {
    guint i = 0;
    while (i < count && !answers_agree(seeker->answers[i], branch->answer))
      i++;
    if (i == count && branch->answer.lemma && holds_alone(seeker, branch->answer))
      seeker->answers[count++] = branch->answer;
  }
  return count;
}

static gboolean list_zone(Seeker *seeker, Answer answer) {
  return condition_zone(library_get(seeker->library, answer.lemma), &seeker->survey, answer.move,
                        &seeker->scout.field, &seeker->zone);
}

static gboolean find_fours(Seeker *seeker, Spot defence, Answer *answer) {
  Scout *scout = &seeker->scout;
  Player defender = player_other(scout->attacker);
  FourChain chain;
  if (defence != SPOT_NONE)
    field_flip(&scout->field, defence, defender);
  gboolean wins =
      fours_win(&scout->field, scout->attacker, scout->fours.spots, scout->fours.count, &chain);
  if (wins)
    *answer = seeker_answer_by_fours(seeker, &chain);
  if (defence != SPOT_NONE)
    field_flip(&scout->field, defence, defender);
  return wins;
}

/* The answer with the smallest zone, among those that leave room for one more stone far away. */
static Answer choose_usual(Seeker *seeker, guint count, int least_limit) {
  Answer best = {0};
  guint smallest = G_MAXUINT;
  for (guint i = 0; i < count; i++) {
    Answer answer = seeker->answers[i];
    gint8 limit = library_get(seeker->library, answer.lemma)->limit;
    if (limit < least_limit || !list_zone(seeker, answer))
      continue;
    guint size = seeker->zone.count + SPOTS * (guint)(REACH - limit);
    if (size < smallest) {
      smallest = size;
      best = (Answer){answer.lemma, answer.move};
    }
  }
  return best;
}

static gboolean makes_four(const Seeker *seeker, Spot spot) {
  const Scout *scout = &seeker->scout;
  return (scout->field.joined[player_other(scout->attacker)][spot] & SHAPES_FORCING) != 0;
}

static const Branch *branch_at(const Seeker *seeker, const Fork *fork, Spot defence) {
  const Branch *branches = tree_branches(&seeker->tree, fork);
  for (const Branch *branch = branches; branch < branches + fork->count; branch++)
    if (branch->answer.defence == defence)
      return branch;
  return NULL;
}

/* Puts the spots of the zone that nothing answers into seeker->open. Chains of fours that it finds
 * on the way join seeker->answers, and it returns their new number. */
static guint find_open(Seeker *seeker, const Fork *fork, guint count) {
  seeker->open.count = 0;
  for (guint i = 0; i < seeker->zone.count; i++) {
    Spot spot = seeker->zone.spots[i];
    gboolean is_served = branch_at(seeker, fork, spot) != NULL;
    for (guint j = count; j-- > 0 && !is_served;)
      is_served = serves(seeker, seeker->answers[j], spot);
    if (is_served)
      continue;
    if (fork->stage == STAGE_THREAT && !makes_four(seeker, spot) &&
        find_fours(seeker, spot, &seeker->answers[count]) &&
        holds_alone(seeker, seeker->answers[count]) && serves(seeker, seeker->answers[count], spot))
      count++;
    else
      seeker->open.spots[seeker->open.count++] = spot;
  }
  return count;
}

static void list_open(Seeker *seeker, Fork *fork) {
  Scout *scout = &seeker->scout;
  guint count = seeker->open.count;
  Outlooks outlooks = promise_outlooks(&scout->field, player_other(scout->attacker));
  for (guint i = 0; i < count; i++)
    scout->rated[i] =
        (RatedSpot){seeker->open.spots[i], promise_of_defence(&outlooks, seeker->open.spots[i])};
  promise_sort(scout->rated, count, count);
  /* The twin of a defence waits until that is answered, and then takes the mirror of its answer. */
  guint unproved = 0;
  for (guint i = 0; i < fork->count; i++)
    if (!tree_branches(&seeker->tree, fork)[i].answer.lemma)
      scout->edges[unproved++].spot = tree_branches(&seeker->tree, fork)[i].answer.defence;
  for (guint i = 0; i < count; i++) {
    Spot spot = scout->rated[i].spot;
    if (!seeker_is_novel(seeker, spot, scout->edges, unproved))
      continue;
    scout->edges[unproved++].spot = spot;
    *tree_grow(&seeker->tree, fork, 1) =
        branch_for(spot, makes_four(seeker, spot) ? EDGE_IS_FOUR : 0);
  }
}

/* Gives the answer to the listed defences that have none, or only counts them. */
static guint assign(Seeker *seeker, Answer answer, gboolean only_counts) {
  guint served = 0;
  for (Answer *listed = seeker->listed + 1; listed <= seeker->listed + seeker->zone.count; listed++)
    if (!listed->lemma && serves(seeker, answer, listed->defence)) {
      served++;
      if (!only_counts)
        *listed = (Answer){answer.lemma, answer.move, listed->defence};
    }
  return served;
}

/* Answers the zone with few lemmas: again and again, the one that serves most. */
static LemmaId conclude(Seeker *seeker, const Fork *fork, guint count) {
  guint promised[SPOTS];
  seeker->listed[0] = fork->answer;
  for (guint i = 0; i < seeker->zone.count; i++)
    seeker->listed[i + 1] = (Answer){.defence = seeker->zone.spots[i]};
  for (guint i = 0; i < count; i++)
    promised[i] = assign(seeker, seeker->answers[i], TRUE);
  while (count) {
    guint best = 0;
    for (guint i = 1; i < count; i++)
      best = promised[i] > promised[best] ? i : best;
    if (!promised[best])
      break;
    guint served = assign(seeker, seeker->answers[best], TRUE);
    if (served == promised[best])
      served -= assign(seeker, seeker->answers[best], FALSE);
    promised[best] = served;
  }
  for (Answer *listed = seeker->listed + 1; listed <= seeker->listed + seeker->zone.count; listed++)
    if (!listed->lemma)
      *listed = branch_at(seeker, fork, listed->defence)->answer;
  return library_add(seeker->library, LEMMA_ANSWERS, 0, seeker->listed, seeker->zone.count + 1);
}

static void look_around(Seeker *seeker) {
  Scout *scout = &seeker->scout;
  field_refresh(&scout->field);
  field_collect(&scout->field, scout->attacker, SHAPES_FORCING, &scout->fours);
}

/* Lists the defences in the zone of the usual answer that nothing answers yet. Returns how many
 * answers there are, in seeker->answers. */
static guint list_rest(Seeker *seeker, Fork *fork) {
  look_around(seeker);
  guint count = gather_answers(seeker, fork);
  if (fork->stage == STAGE_THREAT) {
    find_fours(seeker, SPOT_NONE, &fork->answer);
  } else if (fork->stage == STAGE_PASS) {
    fork->answer = choose_usual(seeker, count, fork->pass_need);
    fork->stage = STAGE_ZONE;
  }
  if (!fork->answer.lemma || !list_zone(seeker, fork->answer)) {
    fork->numbers = NUMBERS_REFUTED;
    return 0;
  }
  count = find_open(seeker, fork, count);
  if (seeker->open.count)
    list_open(seeker, fork);
  return count;
}

void cover_spread(Seeker *seeker, Fork *fork, Answer answer) {
  Branch *branches = tree_branches(&seeker->tree, fork);
  gboolean is_pass_answered = answer.defence == SPOT_NONE;
  if (!holds_alone(seeker, answer))
    return;
  for (Branch *branch = branches; branch < branches + fork->count; branch++) {
    answer.defence = branch->answer.defence;
    if (branch->answer.lemma ||
        (answer.defence == SPOT_NONE
             ? library_get(seeker->library, answer.lemma)->limit < fork->pass_need
             : !serves(seeker, answer, answer.defence)))
      continue;
    *branch = (Branch){answer, NUMBERS_PROVED, .flags = branch->flags};
    is_pass_answered |= answer.defence == SPOT_NONE;
  }
  if (is_pass_answered)
    list_rest(seeker, fork);
}

gboolean cover_activate(Seeker *seeker, Fork *fork) {
  const Branch *branches = tree_branches(&seeker->tree, fork);
  while (fork->active < fork->count)
    if (!branches[fork->active++].answer.lemma)
      return TRUE;
  return FALSE;
}

void cover_widen(Seeker *seeker, Fork *fork) {
  if (cover_activate(seeker, fork))
    return;
  guint count = list_rest(seeker, fork);
  if (numbers_are_final(fork->numbers) || cover_activate(seeker, fork))
    return;
  fork->answer = (Answer){conclude(seeker, fork, count)};
  /* Under the exact rule, two defences that each need their own stone cannot share an answer. */
  fork->numbers = holds_alone(seeker, fork->answer) ? NUMBERS_PROVED : NUMBERS_REFUTED;
}
