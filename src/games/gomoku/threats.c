#include "games/gomoku/threats.h"

/* A five through the middle, and one cell more each way to tell it from a six. */
enum { MIDDLE = GOMOKU_LINE, RAY_LENGTH = 2 * MIDDLE + 1 };

typedef enum { SEEN_EMPTY, SEEN_OWN, SEEN_BLOCKED } Seen;

typedef struct {
  Seen cells[RAY_LENGTH];
  gboolean is_exact;
} Ray;

/* The cells of a ray that the fives found so far cover. */
typedef struct {
  int first, last;
} Stretch;

static const Cell directions[LINES_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static Cell step_along(Cell cell, Cell direction, int steps) {
  return (Cell){cell.column + steps * direction.column, cell.row + steps * direction.row};
}

static Ray look_along(const Position *position, Cell middle, Cell direction, Player owner) {
  const GomokuSettings *settings = gomoku_settings(position->game);
  Ray ray = {.is_exact = settings->is_exact};
  for (int i = 0; i < RAY_LENGTH; i++) {
    Cell cell = step_along(middle, direction, i - MIDDLE);
    Player player = owner;
    if (!gomoku_has_cell(settings, cell))
      ray.cells[i] = SEEN_BLOCKED;
    else if (gomoku_stone_at(position, cell, &player))
      ray.cells[i] = player == owner ? SEEN_OWN : SEEN_BLOCKED;
  }
  return ray;
}

static Stretch run_through_middle(const Ray *ray) {
  Stretch run = {MIDDLE, MIDDLE};
  while (run.first > 0 && ray->cells[run.first - 1] == SEEN_OWN)
    run.first--;
  while (run.last < RAY_LENGTH - 1 && ray->cells[run.last + 1] == SEEN_OWN)
    run.last++;
  return run;
}

static Stretch join(Stretch a, Stretch b) {
  return (Stretch){MIN(a.first, b.first), MAX(a.last, b.last)};
}

/* How many empty cells complete a five through the middle. It widens `covered` to those fives. */
static guint count_completions(Ray *ray, Stretch *covered) {
  guint count = 0;
  for (int i = 1; i < RAY_LENGTH - 1; i++) {
    if (ray->cells[i] != SEEN_EMPTY)
      continue;
    ray->cells[i] = SEEN_OWN;
    Stretch run = run_through_middle(ray);
    ray->cells[i] = SEEN_EMPTY;
    int length = run.last - run.first + 1;
    if (i < run.first || i > run.last || length < GOMOKU_LINE ||
        (ray->is_exact && length > GOMOKU_LINE))
      continue;
    *covered = join(*covered, run);
    count++;
  }
  return count;
}

/* THREAT_KINDS if the ray holds none. */
static ThreatKind classify(Ray *ray, Stretch *covered) {
  guint completions = count_completions(ray, covered);
  if (completions > 0)
    return completions > 1 ? THREAT_OPEN_FOUR : THREAT_FOUR;
  for (int i = 1; i < RAY_LENGTH - 1; i++) {
    if (ray->cells[i] != SEEN_EMPTY)
      continue;
    *covered = (Stretch){MIDDLE, MIDDLE};
    ray->cells[i] = SEEN_OWN;
    completions = count_completions(ray, covered);
    ray->cells[i] = SEEN_EMPTY;
    if (completions > 1)
      return THREAT_OPEN_THREE;
  }
  return THREAT_KINDS;
}

guint gomoku_threats_through(const Position *position, Cell cell, Threat *threats) {
  Player owner = PLAYER_FIRST;
  guint count = 0;
  if (!gomoku_stone_at(position, cell, &owner))
    return 0;
  for (int i = 0; i < LINES_DIRECTIONS; i++) {
    Ray ray = look_along(position, cell, directions[i], owner);
    Stretch covered = {MIDDLE, MIDDLE};
    ThreatKind kind = classify(&ray, &covered);
    if (kind == THREAT_KINDS)
      continue;
    while (ray.cells[covered.first] != SEEN_OWN)
      covered.first++;
    while (ray.cells[covered.last] != SEEN_OWN)
      covered.last--;
    threats[count++] = (Threat){kind, owner,
                                (Run){step_along(cell, directions[i], covered.first - MIDDLE),
                                      step_along(cell, directions[i], covered.last - MIDDLE)}};
  }
  return count;
}

static gboolean is_listed(const GArray *threats, Threat threat) {
  for (guint i = 0; i < threats->len; i++) {
    Run run = g_array_index(threats, Threat, i).stones;
    if (gomoku_move(run.from) == gomoku_move(threat.stones.from) &&
        gomoku_move(run.to) == gomoku_move(threat.stones.to))
      return TRUE;
  }
  return FALSE;
}

GArray *gomoku_threats(const Position *position) {
  GArray *threats = g_array_new(FALSE, FALSE, sizeof(Threat));
  g_autoptr(GArray) stones = gomoku_stones(position);
  for (guint i = 0; !position_is_over(position) && i < stones->len; i++) {
    Threat found[LINES_DIRECTIONS];
    guint count =
        gomoku_threats_through(position, g_array_index(stones, GomokuStone, i).cell, found);
    for (guint k = 0; k < count; k++)
      if (!is_listed(threats, found[k]))
        g_array_append_val(threats, found[k]);
  }
  return threats;
}

GArray *gomoku_threat_completions(const Position *position, Threat four) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  int across = four.stones.to.column - four.stones.from.column;
  int up = four.stones.to.row - four.stones.from.row;
  Cell direction = {CLAMP(across, -1, 1), CLAMP(up, -1, 1)};
  for (int i = -1; i <= MAX(ABS(across), ABS(up)) + 1; i++) {
    Cell cell = step_along(four.stones.from, direction, i);
    if (gomoku_has_cell(gomoku_settings(position->game), cell) &&
        !gomoku_stone_at(position, cell, NULL) && gomoku_completes(position, cell, four.owner))
      g_array_append_val(cells, cell);
  }
  return cells;
}
