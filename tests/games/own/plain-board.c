#include "plain-board.h"

#include <string.h>

#include "random-board.h"

enum { MARGIN = 3 };

/* A picture's cell (x, y) lies at (left + x·xx + y·yx, top + x·xy + y·yy). */
typedef struct {
  int xx, xy, yx, yy;
  int left, top;
} Pose;

static GArray *list_poses(const DrawnRules *rules, const DrawnLine *line) {
  GArray *poses = g_array_new(FALSE, FALSE, sizeof(Pose));
  for (int code = 0; code < 81; code++) {
    Pose pose = {code % 3 - 1, code / 3 % 3 - 1, code / 9 % 3 - 1, code / 27 - 1};
    gboolean is_upright = !pose.xy && !pose.yx && pose.xx && pose.yy;
    gboolean is_lying = pose.xy && pose.yx && !pose.xx && !pose.yy;
    gboolean is_used = g_str_equal(line->manner, "lined")
                           ? (pose.xx || pose.xy) && !pose.yx && !pose.yy
                       : g_str_equal(line->manner, "turned")
                           ? is_upright || is_lying
                           : is_upright && pose.yy == 1 && (pose.xx == 1 || *line->manner);
    for (pose.top = -MARGIN; is_used && pose.top < rules->height + MARGIN; pose.top++)
      for (pose.left = -MARGIN; pose.left < rules->width + MARGIN; pose.left++)
        g_array_append_val(poses, pose);
  }
  return poses;
}

/* Whether the picture fits; if so, `next` is the board after it. */
static gboolean lay(const DrawnRules *rules, const DrawnLine *line, Pose pose, const char *cells,
                    char *next) {
  for (int i = 0; line->before[i]; i++) {
    int x = pose.left + i % line->width * pose.xx + i / line->width * pose.yx;
    int y = pose.top + i % line->width * pose.xy + i / line->width * pose.yy;
    int at = x >= 0 && x < rules->width && y >= 0 && y < rules->height ? y * rules->width + x : -1;
    int tile = at < 0 ? '~' : cells[at];
    if (line->before[i] != '?' && line->before[i] != tile)
      return FALSE;
    if (i == 0)
      memcpy(next, cells, strlen(cells) + 1);
    if (tile != '~' && line->after[i] && line->after[i] != '?')
      next[at] = line->after[i];
  }
  return TRUE;
}

typedef struct {
  const DrawnRules *rules;
  GArray *poses[DRAWN_MOST_LINES];
  GHashTable *by_name;
  GPtrArray *nodes;
} Reading;

static BoardNode *node_of(Reading *reading, const char *cells, int count, Player to_move) {
  char name[DRAWN_MOST_CELLS + 3] = {(char)('0' + count), (char)('0' + to_move)};
  g_strlcpy(name + 2, cells, sizeof name - 2);
  BoardNode *node = g_hash_table_lookup(reading->by_name, name);
  if (node)
    return node;
  node = g_new(BoardNode, 1);
  *node =
      (BoardNode){g_strdup(cells), count, to_move, g_ptr_array_new(), FALSE, BOARD_OPEN, -1, -1};
  g_hash_table_insert(reading->by_name, g_strdup(name), node);
  g_ptr_array_add(reading->nodes, node);
  return node;
}

static BoardFate fate_by_ending(const char *key, Player to_move) {
  if (g_str_equal(key, "draw"))
    return BOARD_DRAW;
  return g_str_equal(key, "lose") || g_str_equal(key, to_move ? "second wins" : "first wins")
             ? BOARD_WIN
             : BOARD_LOSS;
}

static void try_line(Reading *reading, BoardNode *node, int index) {
  const DrawnLine *line = &reading->rules->lines[index];
  char next[DRAWN_MOST_CELLS + 1];
  if (g_str_equal(line->key, node->to_move ? "first" : "second") ||
      node->count + line->counts > DRAWN_MOST_COUNT)
    return;
  for (guint i = 0; !node->is_over && i < reading->poses[index]->len; i++) {
    if (!lay(reading->rules, line, g_array_index(reading->poses[index], Pose, i), node->cells,
             next))
      continue;
    if (!*line->after) {
      node->is_over = TRUE;
      node->fate = fate_by_ending(line->key, node->to_move);
      return;
    }
    BoardNode *after =
        node_of(reading, next, node->count + line->counts, player_other(node->to_move));
    if (!g_ptr_array_find(node->moves, after, NULL))
      g_ptr_array_add(node->moves, after);
  }
}

static void expand(Reading *reading, BoardNode *node) {
  const DrawnRules *rules = reading->rules;
  for (int are_moves = 0; are_moves < 2; are_moves++)
    for (int i = 0; i < rules->line_count; i++)
      if ((*rules->lines[i].after != 0) == are_moves)
        try_line(reading, node, i);
  if (!node->is_over && node->moves->len == 0)
    node->fate = *rules->stuck == 'l' ? BOARD_LOSS : *rules->stuck == 'w' ? BOARD_WIN : BOARD_DRAW;
  if (node->fate == BOARD_WIN || node->fate == BOARD_LOSS)
    node->remoteness = 0;
}

static gboolean label(BoardNode *node, int remoteness) {
  guint wins = 0, losses = 0;
  for (guint i = 0; i < node->moves->len; i++) {
    const BoardNode *next = node->moves->pdata[i];
    wins += next->fate == BOARD_WIN && next->remoteness < remoteness;
    losses += next->fate == BOARD_LOSS && next->remoteness < remoteness;
  }
  if (!losses && wins < node->moves->len)
    return FALSE;
  node->fate = losses ? BOARD_WIN : BOARD_LOSS;
  node->remoteness = remoteness;
  return TRUE;
}

static gboolean find_grundy(BoardNode *node) {
  int value = 0;
  for (guint i = 0; i < node->moves->len;) {
    const BoardNode *next = node->moves->pdata[i++];
    if (next->grundy < 0)
      return FALSE;
    if (next->grundy == value) {
      value++;
      i = 0;
    }
  }
  node->grundy = value;
  return TRUE;
}

static void label_all(GPtrArray *nodes) {
  gboolean has_news = TRUE;
  for (int remoteness = 1; has_news; remoteness++) {
    has_news = FALSE;
    for (guint i = nodes->len; i-- > 0;) {
      BoardNode *node = nodes->pdata[i];
      has_news |= node->fate == BOARD_OPEN && label(node, remoteness);
      has_news |= node->grundy < 0 && find_grundy(node);
    }
  }
  for (guint i = 0; i < nodes->len; i++) {
    BoardNode *node = nodes->pdata[i];
    node->fate = node->fate == BOARD_OPEN ? BOARD_DRAW : node->fate;
  }
}

static void free_node(gpointer data) {
  BoardNode *node = data;
  g_free(node->cells);
  g_ptr_array_unref(node->moves);
  g_free(node);
}

PlainBoard *plain_board_new(GRand *random, guint most_positions) {
  DrawnRules rules = drawn_rules(random);
  g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(free_node);
  Reading reading = {&rules, .by_name = by_name, .nodes = nodes};
  gboolean has_grundy = g_str_equal(rules.stuck, "loses");
  for (int i = 0; i < rules.line_count; i++) {
    reading.poses[i] = list_poses(&rules, &rules.lines[i]);
    has_grundy &= g_str_equal(rules.lines[i].key, "move") || g_str_equal(rules.lines[i].key, "win");
  }
  node_of(&reading, rules.cells, 0, PLAYER_FIRST);
  for (guint i = 0; i < nodes->len && nodes->len <= most_positions; i++)
    expand(&reading, nodes->pdata[i]);
  for (int i = 0; i < rules.line_count; i++)
    g_array_unref(reading.poses[i]);
  if (nodes->len > most_positions)
    return NULL;
  label_all(nodes);
  PlainBoard board = {drawn_rules_text(&rules), rules.width, rules.height,
                      rules.has_count,          has_grundy,  g_steal_pointer(&nodes)};
  return g_memdup2(&board, sizeof board);
}

void plain_board_free(PlainBoard *board) {
  g_free(board->text);
  g_ptr_array_unref(board->nodes);
  g_free(board);
}
