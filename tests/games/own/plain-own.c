#include "plain-own.h"

#include <string.h>

__extension__ typedef __int128 Long;

struct PlainGame {
  const Rulebook *book;
  GHashTable *known;
  GPtrArray *nodes;
  guint expanded;
  gboolean has_faults;
};

typedef struct {
  gint64 slots[RULEBOOK_MOST_SLOTS];
  gboolean has_fault;
} Names;

#define CELL(array, i) g_array_index(array, gint64, i)

static Long fault(Names *names) {
  names->has_fault = TRUE;
  return 0;
}

static Long floor_quotient(Long a, Long b) {
  Long quotient = a / b;
  return quotient * b != a && (a < 0) != (b < 0) ? quotient - 1 : quotient;
}

static Long of_one(Op op, Long a, Names *names) {
  Long count = 0;
  switch (op) {
  case OP_NEGATE:
    return -a;
  case OP_NOT:
    return !a;
  case OP_ABS:
    return ABS(a);
  case OP_ISQRT:
    while ((count + 1) * (count + 1) <= a)
      count++;
    return a < 0 ? fault(names) : count;
  case OP_PRIME:
    for (Long divisor = 2; divisor * divisor <= a; divisor++)
      count += a % divisor == 0;
    return a > 1 && count == 0;
  default:
    for (a = ABS(a); a > 0; a /= 10)
      count += a % 10;
    return count;
  }
}

static Long power(Long base, Long exponent) {
  Long result = 1;
  for (Long i = 0; i < exponent && result == (gint64)result; i++)
    result *= base;
  return result;
}

static Long of_two(Op op, Long a, Long b, Names *names) {
  switch (op) {
  case OP_ADD:
    return a + b;
  case OP_SUBTRACT:
    return a - b;
  case OP_MULTIPLY:
    return a * b;
  case OP_DIVIDE:
    return b ? floor_quotient(a, b) : fault(names);
  case OP_REMAINDER:
    return b ? a - b * floor_quotient(a, b) : fault(names);
  case OP_POWER:
    return b < 0 ? fault(names) : power(a, b);
  case OP_EQUAL:
    return a == b;
  case OP_UNEQUAL:
    return a != b;
  case OP_LESS:
    return a < b;
  case OP_AT_MOST:
    return a <= b;
  case OP_MIN:
    return MIN(a, b);
  case OP_MAX:
    return MAX(a, b);
  case OP_GCD:
    return b ? of_two(op, b, a % b, names) : ABS(a);
  default:
    return a ^ b;
  }
}

static gint64 value_of(const Expr *expr, Names *names) {
  if (expr->op == OP_NUMBER || expr->op == OP_NAME)
    return expr->op == OP_NAME ? names->slots[expr->value] : expr->value;
  gint64 left = value_of(expr->left, names);
  if (expr->op == OP_AND)
    return left ? value_of(expr->right, names) : left;
  if (expr->op == OP_OR)
    return left ? left : value_of(expr->right, names);
  Long value = expr->op < OP_AND ? of_one(expr->op, left, names)
                                 : of_two(expr->op, left, value_of(expr->right, names), names);
  return (gint64)(value == (gint64)value ? value : fault(names));
}

static Names names_of(const PlainGame *game, const PlainNode *node) {
  Names names = {{0}};
  for (guint i = 0; i < rulebook_count_definitions(game->book); i++)
    names.slots[i] = CELL(node->cells, i);
  return names;
}

gboolean plain_game_holds(const PlainGame *game, const PlainNode *node, const Expr *condition) {
  Names names = names_of(game, node);
  gboolean holds = value_of(condition, &names) != 0;
  g_assert_false(names.has_fault);
  return holds;
}

static guint hash_node(gconstpointer data) {
  const PlainNode *node = data;
  guint hash = node->to_move;
  for (guint i = 0; i < node->cells->len; i++)
    hash = hash * 1009 + (guint)CELL(node->cells, i);
  return hash;
}

static gboolean are_equal(gconstpointer first, gconstpointer second) {
  const PlainNode *a = first, *b = second;
  return a->to_move == b->to_move && a->cells->len == b->cells->len &&
         memcmp(a->cells->data, b->cells->data, a->cells->len * sizeof(gint64)) == 0;
}

static void free_node(gpointer data) {
  PlainNode *node = data;
  g_array_unref(node->cells);
  g_ptr_array_unref(node->moves);
  g_ptr_array_unref(node->sources);
  g_free(node);
}

PlainGame *plain_game_new(const Rulebook *book) {
  PlainGame *game = g_new(PlainGame, 1);
  *game = (PlainGame){book, g_hash_table_new(hash_node, are_equal),
                      g_ptr_array_new_with_free_func(free_node)};
  return game;
}

void plain_game_free(PlainGame *game) {
  g_hash_table_unref(game->known);
  g_ptr_array_unref(game->nodes);
  g_free(game);
}

gboolean plain_game_has_faults(const PlainGame *game) {
  return game->has_faults;
}

static PlainNode *find_node(PlainGame *game, GArray *cells, Player to_move) {
  PlainNode wanted = {to_move, cells};
  PlainNode *node = g_hash_table_lookup(game->known, &wanted);
  if (node)
    return node;
  node = g_new(PlainNode, 1);
  *node = (PlainNode){to_move, g_array_ref(cells), g_ptr_array_new(), .sources = g_ptr_array_new()};
  g_hash_table_add(game->known, node);
  g_ptr_array_add(game->nodes, node);
  return node;
}

static void insert_rising(GArray *values, guint from, gint64 value) {
  while (from < values->len && CELL(values, from) < value)
    from++;
  g_array_insert_val(values, from, value);
}

static void add_heap(const PlainGame *game, GArray *cells, gint64 heap) {
  if (heap > 0)
    insert_rising(cells, rulebook_count_definitions(game->book), heap);
}

/* `heap` is the cell that the line's pieces replace, if it has any. */
static void try_move(PlainGame *game, PlainNode *node, const MoveLine *line, guint heap,
                     Names names) {
  gboolean is_legal = !line->condition || value_of(line->condition, &names);
  if (!is_legal) {
    node->has_faulty_move |= names.has_fault;
    return;
  }
  g_autoptr(GArray) cells = g_array_copy(node->cells);
  for (guint i = 0; i < line->effect_count; i++) {
    gint64 value = value_of(line->effects[i].value, &names);
    CELL(cells, game->book->constant_count + line->effects[i].number) = value;
    is_legal &= value >= 0;
  }
  if (line->piece_count)
    g_array_remove_index(cells, heap);
  for (guint i = 0; i < line->piece_count; i++) {
    gint64 piece = value_of(line->pieces[i], &names);
    add_heap(game, cells, piece);
    is_legal &= piece >= 0;
  }
  node->has_faulty_move |= names.has_fault;
  if (!is_legal || names.has_fault)
    return;
  PlainNode *next = find_node(game, cells, player_other(node->to_move));
  if (!g_ptr_array_find(node->moves, next, NULL)) {
    g_ptr_array_add(node->moves, next);
    g_ptr_array_add(next->sources, node);
  }
}

static GArray *list_range(const Loop *loop, Names *names) {
  GArray *values = g_array_new(FALSE, FALSE, sizeof(gint64));
  gint64 first = value_of(loop->items[0], names);
  if (loop->kind == RANGE_INTERVAL) {
    for (gint64 value = first, last = value_of(loop->items[1], names); value <= last; value++)
      g_array_append_val(values, value);
  } else if (loop->kind == RANGE_LIST) {
    for (guint i = 0; i < loop->item_count; i++)
      insert_rising(values, 0, value_of(loop->items[i], names));
  } else if (loop->kind == RANGE_DIVISORS) {
    for (gint64 value = 1; value <= ABS(first); value++)
      if (first % value == 0)
        g_array_append_val(values, value);
  } else {
    g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, ABS(first));
    for (const char *digit = digits; *digit; digit++)
      insert_rising(values, 0, *digit - '0');
  }
  return values;
}

static void try_loops(PlainGame *game, PlainNode *node, const MoveLine *line, guint heap,
                      guint depth, Names names) {
  if (depth == line->loop_count) {
    try_move(game, node, line, heap, names);
    return;
  }
  g_autoptr(GArray) values = list_range(&line->loops[depth], &names);
  node->has_faulty_move |= names.has_fault;
  for (guint i = 0; i < values->len && !names.has_fault; i++) {
    names.slots[line->loops[depth].slot] = CELL(values, i);
    try_loops(game, node, line, heap, depth + 1, names);
  }
}

static PlainFate fate_of_ending(EndKind kind, Player to_move) {
  Player winner = kind == END_FIRST_WINS    ? PLAYER_FIRST
                  : kind == END_SECOND_WINS ? PLAYER_SECOND
                  : kind == END_LOSE        ? to_move
                                            : player_other(to_move);
  return kind == END_DRAW ? PLAIN_DRAW : winner == to_move ? PLAIN_WIN : PLAIN_LOSS;
}

static void expand(PlainGame *game, PlainNode *node) {
  const Rulebook *book = game->book;
  guint first_heap = rulebook_count_definitions(book);
  Names names = names_of(game, node);
  for (guint i = 0; i < book->ending_count; i++) {
    node->is_over = value_of(book->endings[i].condition, &names) && !names.has_fault;
    node->has_faulty_ending = names.has_fault;
    node->ending = fate_of_ending(book->endings[i].kind, node->to_move);
    if (node->is_over || names.has_fault)
      return;
  }
  node->ending = book->stuck == END_DRAW  ? PLAIN_DRAW
                 : book->stuck == END_WIN ? PLAIN_WIN
                                          : PLAIN_LOSS;
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    if (!line->is_for[node->to_move])
      continue;
    if (line->piece_count == 0)
      try_loops(game, node, line, 0, 0, names);
    for (guint heap = first_heap; line->piece_count && heap < node->cells->len; heap++) {
      names.slots[first_heap] = CELL(node->cells, heap);
      try_loops(game, node, line, heap, 0, names);
    }
  }
}

PlainNode *plain_game_add_start(PlainGame *game, const MapRange *ranges, guint count,
                                const gint64 *at) {
  const Rulebook *book = game->book;
  g_autoptr(GArray) cells = g_array_sized_new(FALSE, FALSE, sizeof(gint64), 1);
  Names names = {{0}};
  for (guint slot = 0; slot < rulebook_count_definitions(book); slot++) {
    names.slots[slot] = value_of(book->definitions[slot].value, &names);
    for (guint i = 0; i < count; i++)
      if (g_str_equal(ranges[i].name, book->definitions[slot].name))
        names.slots[slot] = at[i];
    g_array_append_val(cells, names.slots[slot]);
  }
  for (guint i = 0; i < book->heap_count; i++)
    add_heap(game, cells, value_of(book->heaps[i], &names));
  g_assert_false(names.has_fault);
  PlainNode *start = find_node(game, cells, PLAYER_FIRST);
  while (game->expanded < game->nodes->len) {
    PlainNode *node = game->nodes->pdata[game->expanded++];
    expand(game, node);
    game->has_faults |= node->has_faulty_move || node->has_faulty_ending;
  }
  return start;
}

/* One of the node's moves leads to a position with this label. Nearer ones come first. */
static void answer_move(PlainNode *node, PlainFate after, gint32 remoteness, GQueue *labelled) {
  if (node->fate != PLAIN_DRAW || after == PLAIN_DRAW)
    return;
  if (after == PLAIN_LOSS || --node->unanswered == 0) {
    node->fate = after == PLAIN_LOSS ? PLAIN_WIN : PLAIN_LOSS;
    node->remoteness = remoteness + 1;
    g_queue_push_tail(labelled, node);
  }
}

static gboolean has_grundy_values(const Rulebook *book) {
  gboolean has = book->stuck == END_LOSE;
  for (guint i = 0; i < book->move_count; i++)
    has &= book->moves[i].is_for[PLAYER_FIRST] && book->moves[i].is_for[PLAYER_SECOND];
  for (guint i = 0; i < book->ending_count; i++)
    has &= book->endings[i].kind == END_WIN;
  return has;
}

static gboolean reaches_value(const PlainNode *node, gint32 value) {
  for (guint i = 0; i < node->moves->len; i++)
    if (((const PlainNode *)node->moves->pdata[i])->grundy == value)
      return TRUE;
  return FALSE;
}

static void find_grundy_values(PlainGame *game) {
  GQueue ready = G_QUEUE_INIT;
  for (guint i = 0; i < game->nodes->len; i++) {
    PlainNode *node = game->nodes->pdata[i];
    node->grundy = GRUNDY_NONE;
    node->unanswered = node->moves->len + (node->has_faulty_move || node->has_faulty_ending);
    if (node->unanswered == 0 && has_grundy_values(game->book))
      g_queue_push_tail(&ready, node);
  }
  for (PlainNode *node = NULL; (node = g_queue_pop_head(&ready));) {
    for (node->grundy = 0; reaches_value(node, node->grundy);)
      node->grundy++;
    for (guint i = 0; i < node->sources->len; i++)
      if (--((PlainNode *)node->sources->pdata[i])->unanswered == 0)
        g_queue_push_tail(&ready, node->sources->pdata[i]);
  }
}

void plain_game_label(PlainGame *game, PlainFate of_faults) {
  GQueue labelled = G_QUEUE_INIT;
  find_grundy_values(game);
  for (guint i = 0; i < game->nodes->len; i++) {
    PlainNode *node = game->nodes->pdata[i];
    node->unanswered = node->moves->len + (node->has_faulty_move ? 1 : 0);
    node->fate = node->has_faulty_ending ? of_faults : node->unanswered ? PLAIN_DRAW : node->ending;
    node->remoteness = node->fate == PLAIN_DRAW ? REMOTENESS_NONE : 0;
    if (node->fate != PLAIN_DRAW)
      g_queue_push_tail(&labelled, node);
  }
  for (guint i = 0; i < game->nodes->len; i++)
    if (((PlainNode *)game->nodes->pdata[i])->has_faulty_move)
      answer_move(game->nodes->pdata[i], of_faults, 0, &labelled);
  for (PlainNode *node = NULL; (node = g_queue_pop_head(&labelled));)
    for (guint i = 0; i < node->sources->len; i++)
      answer_move(node->sources->pdata[i], node->fate, node->remoteness, &labelled);
}
