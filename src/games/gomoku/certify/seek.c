#include "games/gomoku/certify/seek.h"

#include "games/gomoku/certify/cover.h"
#include "games/gomoku/engine/attacks.h"

enum { POLL_INTERVAL = 512 };

/* These mean what they do in the prover's descent. */
#define ATTACK_SLACK 1.3F
#define DEFENCE_SLACK 1.5F
#define SHARE_OF_LESSER_DEFENCE 0.75F
#define COST_OF_WAITING_DEFENCE 0.02F
#define LEAST_NUMBER 1e-20F
#define MOST_NUMBER 1e20F
/* In searches of millions of positions the promise of a move deserves more trust than in the
 * prover's, so the odds against it are raised to these powers. */
#define POWER_OF_ODDS 1.7F
#define POWER_OF_OMITTED 1.3F
/* A far defence seldom spoils the model's move, and the same move shares its lemmas. */
#define TRUST_IN_MODEL 30.0F
/* For each step by which the answer to a pass is slower than a win by threes. */
#define COST_OF_SLOW_THREAT 10.0F
/* A zone has n defences active once n² times so many positions are expanded below it. The strongest
 * then shows itself before much is spent on the others. */
enum { WORK_PER_DEFENCE = 30 };

/* What is asked of a position. */
typedef struct {
  int need;
  ProofNumbers limit;
  Answer model; /* what won a like position */
} Task;

typedef struct {
  Branch *branch;
  float best, second;
} Contest;

static void attack(Seeker *seeker, Branch *defence, Task task);
static void defend(Seeker *seeker, Branch *move, Task task);

static guint64 key_of(const Seeker *seeker, gboolean is_attackers_turn, int need) {
  guint64 question = (guint64)(need - NO_LIMIT) * 4 + (guint64)seeker->scout.attacker * 2 +
                     (is_attackers_turn ? 1 : 0);
  return seeker->scout.field.hash + question * 0x9e3779b97f4a7c15U;
}

static void count_position(Scout *scout) {
  if (++scout->expanded % POLL_INTERVAL == 0 && monitor_poll(scout->monitor, POLL_INTERVAL))
    scout->pause_at = 0;
}

static ProofNumbers past(ProofNumbers child, float proof, float disproof) {
  return (ProofNumbers){MAX(proof, child.proof * 1.001F), MAX(disproof, child.disproof * 1.001F)};
}

static gboolean must_go_up(const Seeker *seeker, ProofNumbers numbers, ProofNumbers limit) {
  return numbers_are_final(numbers) || numbers.proof >= limit.proof ||
         numbers.disproof >= limit.disproof || seeker_must_pause(seeker);
}

static void consider(Contest *contest, Branch *branch, float cost) {
  contest->second = MIN(contest->second, MAX(contest->best, cost));
  if (cost < contest->best || (cost == contest->best && !contest->branch && !isinf(cost)))
    *contest = (Contest){branch, cost, contest->second};
}

static void follow(Seeker *seeker, Fork *fork, Branch *branch, gboolean is_attack, Task task) {
  guint64 before = seeker->scout.expanded;
  SeekerUndo undo;
  seeker_play(seeker, is_attack ? branch->answer.move : branch->answer.defence, is_attack, &undo);
  (is_attack ? defend : attack)(seeker, branch, task);
  seeker_take_back(seeker, &undo);
  fork->work = (guint32)MIN(G_MAXUINT32, fork->work + (seeker->scout.expanded - before));
}

/* The edges of the branches that it has come first in `edges`. */
static void add_attacks(Seeker *seeker, Fork *fork, const Edge *edges, guint count) {
  guint first = fork->count;
  Branch *branch = tree_grow(&seeker->tree, fork, count);
  for (guint i = first; i < first + count; i++)
    *branch++ = (Branch){{.move = edges[i].spot},
                         seeker_is_novel(seeker, edges[i].spot, edges, i)
                             ? (ProofNumbers){edges[i].proof, edges[i].disproof}
                             : NUMBERS_REFUTED,
                         powf(edges[i].odds, POWER_OF_ODDS)};
}

static void widen_attacks(Seeker *seeker, Fork *fork) {
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
  Vertex vertex = {.count = fork->count};
  for (guint i = 0; i < fork->count; i++)
    g_array_append_val(edges, ((Edge){.spot = tree_branches(&seeker->tree, fork)[i].answer.move}));
  guint count = attacks_list_more(&seeker->scout, &vertex, (const Edge *)(gpointer)edges->data);
  g_array_append_vals(edges, seeker->scout.edges, count);
  add_attacks(seeker, fork, (const Edge *)(gpointer)edges->data, count);
  fork->omitted = powf(vertex.omitted, POWER_OF_OMITTED);
}

/* Takes one step at the attacker's turn, and returns whether to take another. */
static gboolean try_attack(Seeker *seeker, Fork *fork, Task task) {
  Branch *branches = tree_branches(&seeker->tree, fork);
  Contest contest = {NULL, fork->omitted, INFINITY};
  ProofNumbers own = {fork->omitted, 1 / fork->omitted};
  for (Branch *branch = branches; branch < branches + fork->count; branch++) {
    own.proof = MIN(own.proof, branch->numbers.proof * branch->odds);
    own.disproof += branch->numbers.disproof / branch->odds;
    consider(&contest, branch, branch->numbers.proof * branch->odds);
  }
  own.disproof = CLAMP(own.disproof, LEAST_NUMBER, MOST_NUMBER);
  fork->numbers = isinf(own.proof) ? NUMBERS_REFUTED : own;
  if (must_go_up(seeker, own, task.limit))
    return FALSE;
  Branch *branch = contest.branch;
  if (!branch) {
    widen_attacks(seeker, fork);
    return TRUE;
  }
  ProofNumbers limit =
      past(branch->numbers, MIN(task.limit.proof, contest.second * ATTACK_SLACK) / branch->odds,
           branch->numbers.disproof + (task.limit.disproof - own.disproof) * branch->odds);
  LemmaId model = task.model.move == branch->answer.move ? task.model.lemma : 0;
  follow(seeker, fork, branch, TRUE, (Task){task.need, limit, {model}});
  fork->answer = branch->answer;
  return !branch->answer.lemma;
}

static Answer find_fours(Seeker *seeker, int need) {
  Scout *scout = &seeker->scout;
  Spot first = (Spot)scout->edges[0].child;
  FourChain chain;
  if (!fours_win(&scout->field, scout->attacker, &first, 1, &chain) ||
      (need == REACH && chain.length > 1))
    return (Answer){0};
  return seeker_answer_by_fours(seeker, &chain);
}

/* Whether the last defence was out of reach of all the attacker's stones. */
static gboolean is_defence_far(const Scout *scout) {
  const Field *field = &scout->field;
  Spot defence = field->ply_count ? field->plies[field->ply_count - 1].spot : SPOT_NONE;
  for (guint i = 0; i < field->stone_count; i++)
    if (field->stones[i] % 2 == scout->attacker &&
        spot_distance(field->stones[i] / 2, defence) < REACH)
      return FALSE;
  return defence != SPOT_NONE;
}

/* Returns a fork to search, or else NULL with the answer, if there is one. */
static Fork *open_attack(Seeker *seeker, guint64 key, guint flags, Task task, Answer *answer) {
  Scout *scout = &seeker->scout;
  Vertex draft = {0};
  count_position(scout);
  *answer = seeker_recall(seeker, task.need, 0);
  if (!answer->lemma && seeker_accepts(seeker, task.model, task.need))
    *answer = task.model;
  /* A chain of fours is better than any slower answer. */
  if (answer->lemma && (flags & EDGE_NO_FOURS ||
                        library_get(seeker->library, answer->lemma)->limit > LIMIT_OF_THREES))
    return NULL;
  Spot hint = task.model.defence != SPOT_NONE || !answer->move ? task.model.move : answer->move;
  attacks_open(scout, &draft, hint, !(flags & EDGE_NO_FOURS));
  if (draft.count && scout->edges[0].flags & EDGE_BY_FOURS) {
    *answer = find_fours(seeker, task.need);
    return NULL;
  }
  if (answer->lemma)
    return NULL;
  Fork *fork = tree_add(&seeker->tree, &(Fork){key,
                                               {1, 1},
                                               .recalled = seeker->recall.time,
                                               .omitted = powf(draft.omitted, POWER_OF_OMITTED)});
  add_attacks(seeker, fork, scout->edges, draft.count);
  if (draft.count && task.model.lemma && scout->edges[0].spot == task.model.move &&
      !(flags & EDGE_IS_FOUR) && is_defence_far(scout))
    tree_branches(&seeker->tree, fork)->odds /= TRUST_IN_MODEL;
  return fork;
}

/* The move of a lemma may have been made already, as a block. Then its usual answer is due. */
static Answer make_playable(Seeker *seeker, Answer answer) {
  while (answer.lemma && !field_is_empty(&seeker->scout.field, answer.move))
    answer = library_answer(seeker->library, answer.lemma, SPOT_NONE);
  return answer;
}

static void attack(Seeker *seeker, Branch *defence, Task task) {
  guint64 key = key_of(seeker, TRUE, task.need);
  Fork *fork = tree_find(&seeker->tree, key);
  Answer answer = {0};
  task.model = make_playable(seeker, task.model);
  if (!fork) {
    fork = open_attack(seeker, key, defence->flags, task, &answer);
  } else if (!numbers_are_final(fork->numbers)) {
    fork->answer = seeker_recall(seeker, task.need, fork->recalled);
    fork->recalled = seeker->recall.time;
  }
  if (fork) {
    while (!fork->answer.lemma && !numbers_are_final(fork->numbers) &&
           try_attack(seeker, fork, task))
      ;
    answer = fork->answer;
    fork->numbers = answer.lemma ? NUMBERS_PROVED : fork->numbers;
  }
  answer = make_playable(seeker, answer);
  defence->numbers = answer.lemma ? NUMBERS_PROVED : fork ? fork->numbers : NUMBERS_REFUTED;
  if (!answer.lemma)
    return;
  seeker_remember(seeker, answer);
  defence->answer = (Answer){answer.lemma, answer.move, defence->answer.defence};
}

/* What the model did about this defence, or else what has won against another. */
static Answer model_for(Seeker *seeker, const Fork *fork, const Branch *branch, LemmaId model) {
  Answer answer =
      model ? library_answer(seeker->library, model, branch->answer.defence) : (Answer){0};
  if (answer.lemma || branch->answer.defence == SPOT_NONE)
    return answer;
  const Branch *branches = tree_branches(&seeker->tree, fork);
  for (const Branch *other = branches; other < branches + fork->active; other++)
    if (other->answer.lemma && !(other->flags & EDGE_IS_FOUR))
      answer = (Answer){other->answer.lemma, other->answer.move};
  return answer;
}

/* A pass is first asked for a win by threes, which has a small zone. At this proof number it is
 * allowed a slower one. */
static float patience_with_pass(const Fork *fork, int need) {
  static const float patience[] = {1e10F, 1e6F, 100};
  return fork->pass_need > (need == NO_LIMIT ? NO_LIMIT : need + 1) ? patience[fork->pass_need] : 0;
}

static void search_defence(Seeker *seeker, Fork *fork, Branch *branch, Task task) {
  gboolean is_pass = branch->answer.defence == SPOT_NONE;
  float patience = is_pass ? patience_with_pass(fork, task.need) : 0;
  task.need = is_pass ? fork->pass_need : task.need;
  if (patience > 0)
    task.limit.proof = MIN(task.limit.proof, patience);
  follow(seeker, fork, branch, FALSE, task);
  if (branch->answer.lemma) {
    cover_spread(seeker, fork, branch->answer);
  } else if (patience > 0 && branch->numbers.proof >= patience) {
    fork->pass_need--;
    branch->numbers = (ProofNumbers){1, 1};
  }
}

/* The defences to a quiet move that are searched stand for many more. */
static float weight_of(const Fork *fork) {
  if (fork->stage == STAGE_THREAT)
    return 1;
  return (fork->stage == STAGE_PASS ? 2.5F : 1.5F) *
         powf(COST_OF_SLOW_THREAT, (float)(LIMIT_OF_THREES - fork->pass_need));
}

/* Takes one step at the defender's turn, and returns whether to take another. */
static gboolean try_defence(Seeker *seeker, Fork *fork, Task task) {
  Branch *branches = tree_branches(&seeker->tree, fork);
  Contest contest = {NULL, INFINITY, INFINITY};
  float sum = 0, most = 0;
  guint waiting = 0;
  if (fork->stage == STAGE_ZONE &&
      fork->work > (guint)(WORK_PER_DEFENCE * fork->active * fork->active))
    cover_activate(seeker, fork);
  for (Branch *branch = branches; branch < branches + fork->active; branch++) {
    sum += branch->numbers.proof;
    most = MAX(most, branch->numbers.proof);
    consider(&contest, branch, branch->numbers.disproof);
  }
  Branch *branch = contest.branch;
  if (!branch) {
    cover_widen(seeker, fork);
    return TRUE;
  }
  for (guint i = fork->active; i < fork->count; i++)
    waiting += !branches[i].answer.lemma;
  float weight = weight_of(fork);
  float proof = weight * (most + SHARE_OF_LESSER_DEFENCE * (sum - most)) +
                COST_OF_WAITING_DEFENCE * (float)waiting;
  ProofNumbers own = {MIN(proof, MOST_NUMBER), contest.best};
  fork->numbers = isinf(sum) ? NUMBERS_REFUTED : own;
  if (must_go_up(seeker, fork->numbers, task.limit))
    return FALSE;
  ProofNumbers limit =
      past(branch->numbers, branch->numbers.proof + (task.limit.proof - own.proof) / weight,
           MIN(task.limit.disproof, contest.second * DEFENCE_SLACK));
  search_defence(seeker, fork, branch,
                 (Task){task.need, limit, model_for(seeker, fork, branch, task.model.lemma)});
  return TRUE;
}

static void defend(Seeker *seeker, Branch *move, Task task) {
  guint64 key = key_of(seeker, FALSE, task.need);
  Fork *fork = tree_find(&seeker->tree, key);
  if (!fork) {
    count_position(&seeker->scout);
    fork = cover_open(seeker, key, task.need);
  }
  while (fork && !numbers_are_final(fork->numbers) && try_defence(seeker, fork, task))
    ;
  move->numbers = fork ? fork->numbers : NUMBERS_REFUTED;
  if (fork && numbers_are_proved(fork->numbers))
    move->answer.lemma = fork->answer.lemma;
}

Branch seek(Seeker *seeker, gboolean is_attackers_turn, int need, Answer model) {
  Branch root = {0};
  (is_attackers_turn ? attack : defend)(seeker, &root, (Task){need, {INFINITY, INFINITY}, model});
  return root;
}
