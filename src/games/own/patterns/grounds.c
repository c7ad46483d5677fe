#include "games/own/patterns/grounds.h"

#include "games/own/engine/starts.h"
#include "games/own/rules.h"

enum { CURVED = 1 << 20, MOST_REACH = 1 << 20, MOST_TRIES = 1 << 16 };

typedef struct {
  const Rulebook *book;
  Evaluation *evaluation; /* holds the constants */
  guint size;             /* the slot of the number, or of the heap that a move replaces */
  gint64 reach;
  gboolean splits;
  guint tries;
} Reading;

static gboolean reads(const Expr *expr, guint slot) {
  gboolean is_read[RULEBOOK_MOST_SLOTS] = {0};
  expr_mark_names(expr, is_read);
  return is_read[slot];
}

static gboolean is_name(const Expr *expr, guint slot) {
  return expr->op == OP_NAME && expr->value == slot;
}

/* The factor of a name that is only added and subtracted, or else CURVED. */
static int slope(const Expr *expr, guint slot) {
  if (expr->op != OP_ADD && expr->op != OP_SUBTRACT)
    return is_name(expr, slot) ? 1 : reads(expr, slot) * CURVED;
  int left = slope(expr->left, slot), right = slope(expr->right, slot);
  if (left == CURVED || right == CURVED)
    return CURVED;
  return expr->op == OP_ADD ? left + right : left - right;
}

static void set(Reading *reading, guint slot, gint64 value) {
  reading->evaluation->slots[slot] = (Linear){value, 0};
}

/* What is too large to be of use counts as having no value. */
static gint64 value_of(Reading *reading, const Expr *expr) {
  gint64 value = evaluate(expr, reading->evaluation).at;
  if (value >= -MOST_REACH && value <= MOST_REACH)
    return value;
  reading->evaluation->trouble = TROUBLE_OVERFLOW;
  return 0;
}

static void reach_to(Reading *reading, gint64 reach) {
  reading->reach = MAX(reading->reach, reach);
}

/* Whether a condition is the same for all sizes from the reach on, which it extends. */
static gboolean settles(Reading *reading, const Expr *expr) {
  if (!reads(expr, reading->size))
    return TRUE;
  if (expr->op == OP_AND || expr->op == OP_OR || expr->op == OP_NOT)
    return settles(reading, expr->left) && settles(reading, expr->right);
  if (expr->op != OP_EQUAL && expr->op != OP_UNEQUAL && expr->op != OP_LESS &&
      expr->op != OP_AT_MOST)
    return FALSE;
  gboolean is_left = is_name(expr->left, reading->size);
  const Expr *bound = is_left ? expr->right : expr->left;
  if ((!is_left && !is_name(expr->right, reading->size)) || reads(bound, reading->size))
    return FALSE;
  reach_to(reading, value_of(reading, bound) + 1);
  return TRUE;
}

static gboolean holds_at_last(Reading *reading, const Expr *condition) {
  set(reading, reading->size, MOST_REACH + 1);
  gboolean holds = !condition || evaluate_condition(condition, reading->evaluation);
  set(reading, reading->size, 0);
  return holds;
}

/* What a move leaves of the one number or heap that it changes, or NULL. */
static const Expr *sole_result(const MoveLine *line) {
  if (line->effect_count + line->piece_count != 1)
    return NULL;
  return line->piece_count ? line->pieces[0] : line->effects[0].value;
}

static gboolean read_taking(Reading *reading, const MoveLine *line) {
  const Expr *result = sole_result(line);
  if (!result || slope(result, reading->size) != 1)
    return FALSE;
  gint64 taken = -value_of(reading, result);
  reach_to(reading, taken);
  return taken > 0;
}

/* "h -> i, h - c - i for i in a..h - b": each part runs from a constant up. */
static gboolean read_split(Reading *reading, const MoveLine *line, const Loop *loop) {
  if (line->piece_count != 2 || loop->kind != RANGE_INTERVAL)
    return FALSE;
  guint size = reading->size, is_swapped = reads(line->pieces[0], size) ? 1 : 0;
  const Expr *part = line->pieces[is_swapped], *rest = line->pieces[1 - is_swapped];
  if (reads(part, size) || slope(part, loop->slot) != 1 || slope(rest, size) != 1 ||
      slope(rest, loop->slot) != -1 || reads(loop->items[0], size) ||
      slope(loop->items[1], size) != 1)
    return FALSE;
  set(reading, loop->slot, value_of(reading, loop->items[0]));
  gint64 least = value_of(reading, part), taken = -least - value_of(reading, rest);
  set(reading, loop->slot, value_of(reading, loop->items[1]));
  reach_to(reading, MAX(least, taken));
  reach_to(reading, value_of(reading, rest));
  reading->splits = TRUE;
  return taken >= 0;
}

static gboolean loop_reads(const Loop *loop, guint slot) {
  for (guint i = 0; i < loop->item_count; i++)
    if (reads(loop->items[i], slot))
      return TRUE;
  return FALSE;
}

/* Tries every value of the loops that do not depend on the size, from `depth` inwards. */
static gboolean read_line(Reading *reading, const MoveLine *line, guint depth) {
  const Loop *loop = depth < line->loop_count ? &line->loops[depth] : NULL;
  if (++reading->tries > MOST_TRIES)
    return FALSE;
  if (!loop || loop_reads(loop, reading->size)) {
    if (loop && (depth + 1 < line->loop_count || reads(line->condition, loop->slot)))
      return FALSE;
    return settles(reading, line->condition) &&
           (!holds_at_last(reading, line->condition) ||
            (loop ? read_split(reading, line, loop) : read_taking(reading, line)));
  }
  gboolean is_list = loop->kind == RANGE_LIST;
  if (!is_list && loop->kind != RANGE_INTERVAL)
    return FALSE;
  gint64 last = is_list ? (gint64)loop->item_count - 1 : value_of(reading, loop->items[1]);
  for (gint64 i = is_list ? 0 : value_of(reading, loop->items[0]); i <= last; i++) {
    set(reading, loop->slot, is_list ? value_of(reading, loop->items[i]) : i);
    if (!read_line(reading, line, depth + 1))
      return FALSE;
  }
  return TRUE;
}

static GroundsKind read_strip(Reading *reading) {
  const Rulebook *book = reading->book;
  if (book->number_count + book->heap_count != 1 || (book->has_heaps && book->ending_count))
    return GROUNDS_NONE;
  reading->size = book->constant_count;
  set(reading, reading->size, 0);
  for (guint i = 0; i < book->ending_count; i++)
    if (book->endings[i].kind >= END_FIRST_WINS || !settles(reading, book->endings[i].condition) ||
        holds_at_last(reading, book->endings[i].condition))
      return GROUNDS_NONE;
  for (guint i = 0; i < book->move_count; i++)
    if (!read_line(reading, &book->moves[i], 0))
      return GROUNDS_NONE;
  return reading->splits ? GROUNDS_OCTAL : GROUNDS_WINDOW;
}

/* Whether the results are all the numbers below the size. Both ends of the loop are straight lines
 * in the size, so two sizes decide. */
static gboolean takes_any(Reading *reading, const MoveLine *line, guint size) {
  const Expr *result = sole_result(line);
  const Loop *loop = &line->loops[0];
  if (!result || line->condition || line->loop_count != 1 || loop->kind != RANGE_INTERVAL ||
      ABS(slope(result, loop->slot)) != 1 || slope(result, size) == CURVED ||
      slope(loop->items[0], size) == CURVED || slope(loop->items[1], size) == CURVED)
    return FALSE;
  for (guint slot = reading->book->constant_count; slot < rulebook_count_definitions(reading->book);
       slot++)
    if (slot != size && (reads(result, slot) || loop_reads(loop, slot)))
      return FALSE;
  guint top = slope(result, loop->slot) > 0 ? 1 : 0;
  for (gint64 value = 2; value <= 3; value++)
    for (guint end = 0; end < 2; end++) {
      set(reading, size, value);
      set(reading, loop->slot, value_of(reading, loop->items[end]));
      if (value_of(reading, result) != (end == top ? value - 1 : 0))
        return FALSE;
    }
  return TRUE;
}

static GroundsKind read_nim(Reading *reading) {
  const Rulebook *book = reading->book;
  guint moved = 0;
  if (book->ending_count || book->stuck != END_LOSE || (book->has_heaps && book->number_count))
    return GROUNDS_NONE;
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    guint number = line->effect_count ? line->effects[0].number : 0;
    if (!takes_any(reading, line, book->constant_count + number))
      return GROUNDS_NONE;
    moved |= 1U << number;
  }
  return moved == (1U << MAX(book->number_count, 1)) - 1 ? GROUNDS_NIM : GROUNDS_NONE;
}

/* Whether a name is one number or one heap of the start, and bears on nothing else. */
static gboolean stands_alone(const Starts *starts, guint slot) {
  const Rulebook *book = starts->book;
  guint uses = slot >= book->constant_count;
  if (!uses && starts->is_in_rules[slot])
    return FALSE;
  for (guint i = 0; i < rulebook_count_definitions(book) + book->heap_count; i++) {
    guint definitions = rulebook_count_definitions(book);
    const Expr *expr = i < definitions ? book->definitions[i].value : book->heaps[i - definitions];
    if (reads(expr, slot) && (i < definitions || !is_name(expr, slot)))
      return FALSE;
    uses += is_name(expr, slot) ? 1 : 0;
  }
  return uses == 1;
}

MapGrounds own_grounds(const Game *game, const MapRange *ranges, guint count) {
  const Rulebook *book = own_rulebook(game);
  MapGrounds none = {GROUNDS_NONE};
  Starts starts;
  gint64 at[MAP_MOST_RANGES] = {0};
  guint axes = 0;
  if (book->has_board || !starts_init(&starts, book, ranges, count, NULL))
    return none;
  for (guint i = 0; i < count; i++) {
    at[i] = ranges[i].from;
    axes += ranges[i].from < ranges[i].to;
    if (at[i] < 0 || (ranges[i].from < ranges[i].to && !stands_alone(&starts, starts.slots[i])))
      return none;
  }
  for (guint i = 0; i < book->move_count; i++)
    if (!book->moves[i].is_for[PLAYER_FIRST] || !book->moves[i].is_for[PLAYER_SECOND])
      return none;
  if (!starts_evaluate(&starts, at, 1, NULL))
    return none;
  Reading reading = {book, &starts.evaluation};
  for (guint slot = 0; slot < rulebook_count_definitions(book); slot++) {
    if (slot >= book->constant_count && starts.evaluation.slots[slot].at < 0)
      return none;
    set(&reading, slot, starts.evaluation.slots[slot].at);
  }
  GroundsKind kind = axes == 1 ? read_strip(&reading) : read_nim(&reading);
  return starts.evaluation.trouble ? none : (MapGrounds){kind, reading.reach};
}
