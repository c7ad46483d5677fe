#include "games/gomoku/check/checker.h"

#include "games/gomoku/check/conditions.h"

enum { POLL = 64, NOBODY = -1, REACH = 4 };

struct Checker {
  const Certificate *certificate;
  Deriver *deriver;
  guint derived, count; /* of the lemmas that have a condition */
  Condition **conditions;
  guint *users; /* how many replies still need each condition */
  gsize kept_bytes;
  Finding finding;
};

static gboolean require(Checker *checker, gboolean is_so, FindingKind otherwise, int x, int y) {
  if (!is_so && checker->finding.kind == FINDING_HOLDS)
    checker->finding = (Finding){otherwise, checker->finding.lemma, x, y};
  return is_so;
}

static void derive(Checker *checker, guint index) {
  const Claim *lemma = certificate_lemma(checker->certificate, index);
  Site clash;
  checker->finding.lemma = index;
  checker->conditions[index] = condition_of_lemma(checker->deriver, lemma, &clash);
  if (!require(checker, checker->conditions[index] != NULL, FINDING_BAD_LEMMA, clash.x, clash.y))
    return;
  checker->kept_bytes += condition_bytes(checker->conditions[index]);
  require(checker, checker->kept_bytes <= (gsize)CHECKER_MOST_MIB << 20, FINDING_TOO_LARGE, 0, 0);
  for (guint i = 0; i < lemma->count; i++) {
    guint used = certificate_reply(checker->certificate, lemma, i)->lemma;
    if (--checker->users[used] == 0) {
      checker->kept_bytes -= condition_bytes(checker->conditions[used]);
      g_clear_pointer(&checker->conditions[used], g_free);
    }
  }
}

typedef struct {
  const StartStone *stones;
  guint count;
} Board;

static int owner_of(Board board, int x, int y) {
  for (guint i = 0; i < board.count; i++)
    if (board.stones[i].x == x && board.stones[i].y == y)
      return board.stones[i].player;
  return NOBODY;
}

static Bits facts_at(const Certificate *certificate, Board board, int x, int y) {
  int attacker = certificate->winner, defender = !attacker, size = certificate->size;
  int here = owner_of(board, x, y);
  Bits facts = here == attacker ? ATTACKERS : NOT_ATTACKERS | (here == defender ? DEFENDERS : 0);
  for (int direction = 0; direction < 4; direction++) {
    int count = 0;
    gboolean is_live = TRUE;
    for (int i = -3; i <= 3; i++) {
      int at_x = x + i * step_x[direction], at_y = y + i * step_y[direction];
      int owner = owner_of(board, at_x, at_y);
      gboolean is_off = size && (MIN(at_x, at_y) < 0 || MAX(at_x, at_y) >= size);
      is_live &=
          ABS(i) < 3 ? owner != attacker && !is_off : owner != defender || !certificate->is_exact;
      count += ABS(i) < 3 && owner == defender;
    }
    facts |= is_live ? 1U << (8 * direction + count) : 0;
  }
  return facts;
}

static void compare_within(Checker *checker, const Condition *condition, Board board, Bounds box) {
  for (int y = box.bottom; y <= box.top; y++)
    for (int x = box.left; x <= box.right; x++)
      require(checker,
              !(facts_at(checker->certificate, board, x, y) & condition_forbids(condition, x, y)),
              FINDING_BAD_START, x, y);
}

/* The board has no fact that the condition forbids. Away from the sheet and the stones, its only
 * facts are empty cells and, if it is unbounded, empty windows. */
static void compare(Checker *checker, const Condition *condition, Board board) {
  int last = checker->certificate->side - 1 + RIM;
  require(checker, checker->certificate->size || !(condition->beyond & EACH_WINDOW),
          FINDING_FAR_PLAY, 0, 0);
  compare_within(checker, condition, board, (Bounds){-RIM, last, -RIM, last});
  for (guint i = 0; i < board.count; i++) {
    int x = board.stones[i].x, y = board.stones[i].y;
    compare_within(checker, condition, board, (Bounds){x - 2, x + 2, y - 2, y + 2});
  }
}

/* Returns the condition that the board meets, or NULL. */
static Condition *check_reply(Checker *checker, const Reply *reply, Board board) {
  Site clash;
  Condition *condition = condition_of_reply(checker->deriver, reply, &clash);
  if (require(checker, condition != NULL, FINDING_BAD_LEMMA, clash.x, clash.y))
    compare(checker, condition, board);
  return condition;
}

static Condition *check_second_move(Checker *checker, const Reply *reply, Site second) {
  Site first = checker->certificate->root.move;
  int winner = checker->certificate->winner;
  StartStone stones[] = {{first.x, first.y, winner}, {second.x, second.y, !winner}};
  require(checker, first.x != second.x || first.y != second.y, FINDING_BAD_LEMMA, first.x, first.y);
  return check_reply(checker, reply, (Board){stones, 2});
}

/* The cells that the usual reply of an opening uses: those that go with the anchor, and all that
 * share a window with the others. */
typedef struct {
  Site anchor;
  GArray *carried; /* Site */
  gboolean is_shadowed[CERTIFICATE_MOST_SIDE + 2 * REACH][CERTIFICATE_MOST_SIDE + 2 * REACH];
} Drift;

static void split(Drift *drift, const Claim *opening, Site site) {
  if (certificate_is_carried(opening, site.x, site.y)) {
    g_array_append_val(drift->carried, site);
    return;
  }
  for (int direction = 0; direction < 4; direction++)
    for (int i = -REACH; i <= REACH; i++)
      drift->is_shadowed[REACH + site.y + i * step_y[direction]]
                        [REACH + site.x + i * step_x[direction]] = TRUE;
}

/* Whether the two parts stay apart with the anchor at x, y. */
static gboolean can_carry(const Drift *drift, int x, int y) {
  for (guint i = 0; i < drift->carried->len; i++) {
    Site site = g_array_index(drift->carried, Site, i);
    int to_x = REACH + site.x + x - drift->anchor.x, to_y = REACH + site.y + y - drift->anchor.y;
    if (MIN(to_x, to_y) >= 0 && MAX(to_x, to_y) < (int)G_N_ELEMENTS(drift->is_shadowed) &&
        drift->is_shadowed[to_y][to_x])
      return FALSE;
  }
  return TRUE;
}

/* Rule 6: every second move in one eighth of the plane is listed, or the anchor can be carried to
 * it. Beyond twice the greatest side it always can. */
static void check_drift(Checker *checker, const Claim *opening, const Condition *usual,
                        const gboolean *is_listed) {
  const Certificate *certificate = checker->certificate;
  Site first = certificate->root.move;
  int side = certificate->side;
  g_autoptr(GArray) carried = g_array_new(FALSE, FALSE, sizeof(Site));
  Drift drift = {opening->middle, carried};
  split(&drift, opening, first);
  split(&drift, opening, opening->middle);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (condition_forbids(usual, x, y) & (NOT_ATTACKERS | DEFENDERS))
        split(&drift, opening, (Site){(guint8)x, (guint8)y});
  require(checker,
          !certificate_is_carried(opening, first.x, first.y) &&
              can_carry(&drift, drift.anchor.x, drift.anchor.y),
          FINDING_FAR_PLAY, 0, 0);
  for (int x = first.x + 1; x <= 2 * CERTIFICATE_MOST_SIDE + REACH; x++)
    for (int y = first.y; y - first.y <= x - first.x; y++)
      require(checker, (MAX(x, y) < side && is_listed[y * side + x]) || can_carry(&drift, x, y),
              FINDING_BAD_START, x, y);
}

static void check_opening(Checker *checker, const Claim *opening) {
  const Certificate *certificate = checker->certificate;
  const Reply *replies = certificate_reply(certificate, opening, 0);
  gboolean is_listed[CERTIFICATE_MOST_SIDE * CERTIFICATE_MOST_SIDE] = {FALSE};
  for (const Reply *reply = replies + 1; reply < replies + opening->count; reply++)
    for (guint i = 0; i < reply->count; i++) {
      Site second = certificate_defence(certificate, reply, i);
      gboolean *listed = &is_listed[second.y * certificate->side + second.x];
      if (!require(checker, !*listed, FINDING_BAD_LEMMA, second.x, second.y))
        return;
      *listed = TRUE;
      g_free(check_second_move(checker, reply, second));
    }
  g_autofree Condition *usual = check_second_move(checker, replies, opening->middle);
  if (usual)
    check_drift(checker, opening, usual, is_listed);
}

static void check_start(Checker *checker) {
  const Certificate *certificate = checker->certificate;
  const Claim *root = certificate_lemma(certificate, certificate->root.lemma);
  Board start = {(const StartStone *)(gpointer)certificate->stones->data, certificate->stones->len};
  checker->finding.lemma = certificate->root.lemma;
  if (root->kind == CLAIM_OPENING)
    check_opening(checker, root);
  else if (certificate->winner == certificate->to_move)
    g_free(check_reply(checker, &certificate->root, start));
  else
    compare(checker, checker->conditions[certificate->root.lemma], start);
}

Finding checker_run(Checker *checker, Monitor *monitor) {
  while (checker->derived < checker->count && checker->finding.kind == FINDING_HOLDS) {
    derive(checker, checker->derived++);
    if (checker->derived % POLL)
      continue;
    monitor_set_steps(monitor, checker->derived, checker->count);
    if (monitor_poll(monitor, POLL))
      return (Finding){FINDING_STOPPED};
  }
  monitor_set_steps(monitor, 0, 0);
  if (checker->finding.kind != FINDING_HOLDS)
    return checker->finding;
  check_start(checker);
  Finding finding = checker->finding;
  checker->finding.kind = FINDING_HOLDS;
  return finding;
}

Checker *checker_new(const Certificate *certificate) {
  Checker *checker = g_new0(Checker, 1);
  checker->certificate = certificate;
  checker->conditions = g_new0(Condition *, certificate->lemmas->len);
  checker->deriver = deriver_new(certificate, checker->conditions);
  checker->count = certificate->lemmas->len -
                   (certificate_lemma(certificate, certificate->root.lemma)->kind == CLAIM_OPENING);
  checker->users = g_new0(guint, certificate->lemmas->len);
  checker->users[certificate->root.lemma]++;
  for (guint i = 0; i < certificate->replies->len; i++)
    checker->users[g_array_index(certificate->replies, Reply, i).lemma]++;
  return checker;
}

void checker_free(Checker *checker) {
  for (guint i = 0; i < checker->derived; i++)
    g_free(checker->conditions[i]);
  g_free((gpointer)checker->conditions);
  g_free(checker->users);
  g_free(checker->deriver);
  g_free(checker);
}
