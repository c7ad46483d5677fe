#include "games/own/editing/wording.h"

#include "base/i18n.h"
#include "games/own/editing/board-wording.h"
#include "games/own/editing/echo.h"
#include "games/own/editing/finiteness.h"
#include "games/own/editing/formula.h"
#include "games/own/editing/phrases.h"

/* One thing that a player may do. Deeds that differ only in the amount, or only in the target, are
 * told as one: "add 1 or 2 to a or b". */
typedef struct {
  Op op;                        /* of a plain change */
  GPtrArray *amounts, *targets; /* both empty if `text` tells it all */
  char *text;
} Deed;

static void deed_free(gpointer data) {
  g_autofree Deed *deed = data;
  g_ptr_array_unref(deed->amounts);
  g_ptr_array_unref(deed->targets);
  g_free(deed->text);
}

static GPtrArray *formulas_of(const Naming *naming, const Expr *const *exprs, guint count) {
  GPtrArray *texts = texts_new();
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(texts, formula_value(naming, exprs[i]));
  return texts;
}

static char *tell_change(Op op, const char *amount, const char *target) {
  if (op == OP_ADD)
    return g_strdup_printf(_("add %1$s to %2$s"), amount, target);
  if (op == OP_SUBTRACT)
    return g_strdup_printf(_("take %1$s from %2$s"), amount, target);
  if (op == OP_MULTIPLY)
    return g_strdup_printf(_("multiply %2$s by %1$s"), amount, target);
  return g_strdup_printf(_("divide %2$s by %1$s (rounding down)"), amount, target);
}

static gboolean runs_from_one(const Loop *loop) {
  return loop->kind == RANGE_INTERVAL && expr_is_number(loop->items[0], 1);
}

/* Adds what a plain change may be by, unless that takes a name to tell. */
static gboolean list_amounts(Deed *deed, const Naming *naming, const MoveLine *line,
                             const Expr *amount, guint slot) {
  const Loop *loop = line->loops;
  if (line->loop_count == 0) {
    g_ptr_array_add(deed->amounts, formula_value(naming, amount));
    return TRUE;
  }
  if (line->loop_count > 1 || !expr_is_slot(amount, loop->slot) || loop->kind > RANGE_LIST)
    return FALSE;
  g_autoptr(GPtrArray) items = formulas_of(naming, loop->items, loop->item_count);
  if (loop->kind == RANGE_LIST)
    g_ptr_array_extend_and_steal(deed->amounts, g_steal_pointer(&items));
  else if (deed->op == OP_SUBTRACT && runs_from_one(loop) && expr_is_slot(loop->items[1], slot))
    g_ptr_array_add(deed->amounts, g_strdup(_("any amount")));
  else
    g_ptr_array_add(deed->amounts,
                    g_strdup_printf(_("any number from %s to %s"), (char *)items->pdata[0],
                                    (char *)items->pdata[1]));
  return deed->amounts->len > 0;
}

static gboolean read_plain_change(Deed *deed, const Rulebook *book, const Naming *naming,
                                  const MoveLine *line) {
  if (line->condition || line->effect_count + line->piece_count != 1)
    return FALSE;
  const Expr *value = line->piece_count ? line->pieces[0] : line->effects[0].value;
  guint slot = line->piece_count ? rulebook_count_definitions(book)
                                 : book->constant_count + line->effects[0].number;
  const Expr *amount = expr_amount(value, slot);
  deed->op = value->op;
  if (!amount || (line->piece_count && value->op != OP_SUBTRACT) ||
      !list_amounts(deed, naming, line, amount, slot))
    return FALSE;
  if (!line->piece_count) {
    g_ptr_array_add(deed->targets, g_strdup(naming->names[slot]));
    return TRUE;
  }
  /* "A heap" has no name for an amount to refer to. */
  gboolean is_named = expr_reads(amount, slot, slot);
  for (guint i = 0; line->loop_count && i < line->loops->item_count; i++)
    is_named = is_named || expr_reads(line->loops->items[i], slot, slot);
  if (is_named && !g_str_equal(deed->amounts->pdata[0], _("any amount")))
    return FALSE;
  g_ptr_array_add(deed->targets, g_strdup(C_("take from", "one heap")));
  return TRUE;
}

static gboolean is_pair(const Expr *expr, Op op, guint left, guint right) {
  return expr->op == op && expr_is_slot(expr->left, left) && expr_is_slot(expr->right, right);
}

/* "a -= k, b -= k for k in 1..min(a, b)" */
static char *tell_diagonal(const Rulebook *book, const Naming *naming, const MoveLine *line) {
  if (line->effect_count != 2 || line->piece_count || line->loop_count != 1 || line->condition)
    return NULL;
  guint a = book->constant_count + line->effects[0].number, k = line->loops->slot;
  guint b = book->constant_count + line->effects[1].number;
  if (!runs_from_one(line->loops) || !is_pair(line->loops->items[1], OP_MIN, a, b) ||
      !is_pair(line->effects[0].value, OP_SUBTRACT, a, k) ||
      !is_pair(line->effects[1].value, OP_SUBTRACT, b, k))
    return NULL;
  return g_strdup_printf(_("take the same amount from both %s and %s"), naming->names[a],
                         naming->names[b]);
}

/* "h -> i, h - i for i in 1..h - 1", perhaps "if 2 * i != h" */
static char *tell_split(const Rulebook *book, const MoveLine *line) {
  if (line->effect_count || line->piece_count != 2 || line->loop_count != 1)
    return NULL;
  Expr h = {OP_NAME, rulebook_count_definitions(book)}, i = {OP_NAME, line->loops->slot};
  Expr one = {OP_NUMBER, 1}, two = {OP_NUMBER, 2}, twice = {OP_MULTIPLY, 0, &two, &i};
  Expr rest = {OP_SUBTRACT, 0, &h, &i};
  if (!runs_from_one(line->loops) || !expr_is_same(line->pieces[0], &i) ||
      !expr_is_same(line->pieces[1], &rest) ||
      !expr_is_same(line->loops->items[1], &(Expr){OP_SUBTRACT, 0, &h, &one}))
    return NULL;
  if (!line->condition)
    return g_strdup(_("split a heap in two"));
  return expr_is_same(line->condition, &(Expr){OP_UNEQUAL, 0, &twice, &h}) ||
                 expr_is_same(line->condition, &(Expr){OP_UNEQUAL, 0, &i, &rest})
             ? g_strdup(_("split a heap into two unequal ones"))
             : NULL;
}

static char *tell_loop(const Naming *naming, const Loop *loop) {
  g_autoptr(GPtrArray) items = formulas_of(naming, loop->items, loop->item_count);
  g_autofree char *members = texts_any_of(items);
  if (loop->kind == RANGE_INTERVAL)
    return g_strdup_printf(_("%s is any number from %s to %s"), loop->name, (char *)items->pdata[0],
                           (char *)items->pdata[1]);
  return g_strdup_printf(loop->kind == RANGE_LIST       ? C_("rules", "%s is %s")
                         : loop->kind == RANGE_DIVISORS ? _("%s is a divisor of %s")
                                                        : _("%s is a digit of %s"),
                         loop->name, members);
}

static char *tell_effects(const Rulebook *book, const Naming *naming, const MoveLine *line) {
  g_autoptr(GPtrArray) parts = texts_new();
  if (line->piece_count) {
    g_autoptr(GPtrArray) pieces = formulas_of(naming, line->pieces, line->piece_count);
    g_autofree char *list = texts_all_of(pieces);
    g_ptr_array_add(parts,
                    g_strdup_printf(pieces->len == 1 ? _("turn a heap of %s into one of %s")
                                                     : _("turn a heap of %s into heaps of %s"),
                                    line->heap_name, list));
  }
  for (guint i = 0; i < line->effect_count; i++) {
    guint slot = book->constant_count + line->effects[i].number;
    const Expr *value = line->effects[i].value, *amount = expr_amount(value, slot);
    g_autofree char *text = formula_value(naming, amount ? amount : value);
    g_ptr_array_add(parts, amount ? tell_change(value->op, text, naming->names[slot])
                                  : g_strdup_printf(_("set %s to %s"), naming->names[slot], text));
  }
  return texts_all_of(parts);
}

static char *tell_in_full(const Rulebook *book, const Naming *naming, const MoveLine *line,
                          Player mover) {
  g_autofree char *effects = tell_effects(book, naming, line);
  if (line->pattern.stamps) {
    g_autofree char *change = board_move_in_words(book, &line->pattern, mover), *numbers = effects;
    effects = g_strconcat(change, *numbers ? C_("rules", " and ") : "", numbers, NULL);
  }
  g_autoptr(GPtrArray) terms = texts_new();
  for (guint i = 0; i < line->loop_count; i++)
    g_ptr_array_add(terms, tell_loop(naming, &line->loops[i]));
  if (line->condition) {
    g_autofree char *condition = formula_condition(naming, line->condition);
    gboolean is_loose = terms->len && line->condition->op == OP_OR;
    g_ptr_array_add(terms, g_strdup_printf(is_loose ? "(%s)" : "%s", condition));
  }
  g_autofree char *proviso = texts_all_of(terms);
  if (terms->len == 0)
    return g_steal_pointer(&effects);
  return g_strdup_printf(line->loop_count ? C_("rules", "%s, where %s") : C_("rules", "%s, if %s"),
                         effects, proviso);
}

static Deed *read_deed(const Rulebook *book, const gint64 *values, const MoveLine *line,
                       Player mover) {
  Naming naming = naming_of(book, values, line);
  Deed *deed = g_new(Deed, 1);
  *deed = (Deed){.amounts = texts_new(), .targets = texts_new()};
  if (line->pattern.stamps)
    deed->text = tell_in_full(book, &naming, line, mover);
  if (deed->text || read_plain_change(deed, book, &naming, line))
    return deed;
  deed->text = tell_diagonal(book, &naming, line);
  if (!deed->text)
    deed->text = tell_split(book, line);
  if (!deed->text)
    deed->text = tell_in_full(book, &naming, line, mover);
  return deed;
}

static gboolean are_same_texts(const GPtrArray *a, const GPtrArray *b) {
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (!g_str_equal(a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

static void merge_deeds(GPtrArray *deeds, gboolean by_target) {
  for (guint i = 0; i < deeds->len; i++)
    for (guint j = i + 1; j < deeds->len;) {
      Deed *a = deeds->pdata[i], *b = deeds->pdata[j];
      if (a->text || b->text || a->op != b->op ||
          !(by_target ? are_same_texts(a->targets, b->targets)
                      : are_same_texts(a->amounts, b->amounts))) {
        j++;
        continue;
      }
      GPtrArray *more = by_target ? b->amounts : b->targets;
      for (guint k = 0; k < more->len; k++)
        g_ptr_array_add(by_target ? a->amounts : a->targets, g_strdup(more->pdata[k]));
      g_ptr_array_remove_index(deeds, j);
    }
}

static char *tell_moves_of(const Rulebook *book, const gint64 *values, Player player) {
  g_autoptr(GPtrArray) deeds = g_ptr_array_new_with_free_func(deed_free);
  g_autoptr(GPtrArray) texts = texts_new();
  for (guint i = 0; i < book->move_count; i++)
    if (book->moves[i].is_for[player])
      g_ptr_array_add(deeds, read_deed(book, values, &book->moves[i], player));
  merge_deeds(deeds, TRUE);
  merge_deeds(deeds, FALSE);
  for (guint i = 0; i < deeds->len; i++) {
    const Deed *deed = deeds->pdata[i];
    g_autofree char *amounts = texts_any_of(deed->amounts), *targets = texts_any_of(deed->targets);
    g_ptr_array_add(texts,
                    deed->text ? g_strdup(deed->text) : tell_change(deed->op, amounts, targets));
  }
  return texts_join(texts, "; ", C_("rules", "; or "));
}

static void tell_start(GString *out, const Rulebook *book, const gint64 *values) {
  g_autoptr(GPtrArray) parts = texts_new();
  Naming naming = {values, rulebook_count_definitions(book)};
  if (book->has_board) {
    g_autofree char *board = board_start_in_words(book, values);
    g_string_append_printf(out, "%s ", board);
  }
  if (book->heap_count) {
    g_autoptr(GPtrArray) heaps = formulas_of(&naming, book->heaps, book->heap_count);
    g_autofree char *list = texts_all_of(heaps);
    g_string_append_printf(
        out, heaps->len == 1 ? _("There is a heap of %s.") : _("There are heaps of %s."), list);
    g_string_append_c(out, ' ');
  }
  for (guint slot = book->constant_count; slot < naming.value_count; slot++) {
    g_autofree char *value = formula_number(values[slot]);
    g_ptr_array_add(parts, g_strdup_printf("%s = %s", book->definitions[slot].name, value));
  }
  g_autofree char *numbers = texts_all_of(parts);
  if (parts->len) {
    g_string_append_printf(out, _("At the start, %s."), numbers);
    g_string_append_c(out, ' ');
  }
}

static void tell_players(GString *out, const Rulebook *book) {
  if (book->players[0]) {
    g_string_append_printf(out, _("%s moves first, and then %s."), book->players[0],
                           book->players[1]);
    g_string_append_c(out, ' ');
  }
}

static gboolean only_grows(const Rulebook *book, const MoveLine *line) {
  for (guint i = 0; i < line->effect_count; i++) {
    const Expr *value = line->effects[i].value;
    const Expr *amount = expr_amount(value, book->constant_count + line->effects[i].number);
    const Expr *fixed = amount && value->op != OP_SUBTRACT ? amount : value;
    if (fixed->op != OP_NUMBER || fixed->value < 0)
      return FALSE;
  }
  return TRUE;
}

/* Whether one part of a move reads what another changes, so that their order would matter. */
static gboolean is_entwined(const Rulebook *book, const MoveLine *line) {
  for (guint i = 0; i < line->effect_count; i++) {
    guint slot = book->constant_count + line->effects[i].number;
    for (guint j = i + 1; j < line->effect_count; j++)
      if (expr_reads(line->effects[j].value, slot, slot))
        return TRUE;
  }
  return FALSE;
}

static void tell_side(GString *out, const char *player, const char *moves) {
  if (*moves)
    g_string_append_printf(out, _("In one move %s may %s."), player, moves);
  else
    g_string_append_printf(out, _("There is no move for %s."), player);
}

static void tell_sides(GString *out, const Rulebook *book, const char *first, const char *second) {
  if (*first && g_str_equal(first, second)) {
    g_string_append_printf(out, _("In one move a player may %s."), first);
  } else {
    tell_side(out, player_in_words(book, PLAYER_FIRST), first);
    g_string_append_c(out, ' ');
    tell_side(out, player_in_words(book, PLAYER_SECOND), second);
  }
}

static void tell_moves(GString *out, const Rulebook *book, const gint64 *values) {
  g_autofree char *first = tell_moves_of(book, values, PLAYER_FIRST);
  g_autofree char *second = tell_moves_of(book, values, PLAYER_SECOND);
  gboolean shrinks = FALSE, entwined = FALSE;
  tell_sides(out, book, first, second);
  for (guint i = 0; i < book->move_count; i++) {
    shrinks = shrinks || !only_grows(book, &book->moves[i]);
    entwined = entwined || is_entwined(book, &book->moves[i]);
  }
  if (entwined)
    g_string_append_printf(out, " %s", _("A move reads the numbers as they were before it."));
  if (shrinks)
    g_string_append_printf(out, " %s", _("No number may fall below 0."));
}

static char *tell_result(const Rulebook *book, EndKind kind) {
  if (kind == END_FIRST_WINS || kind == END_SECOND_WINS)
    return g_strdup_printf(
        C_("rules", "%s wins"),
        player_in_words(book, kind == END_FIRST_WINS ? PLAYER_FIRST : PLAYER_SECOND));
  return g_strdup(kind == END_WIN    ? _("whoever has just moved wins")
                  : kind == END_LOSE ? _("whoever has just moved loses")
                                     : _("the game is drawn"));
}

static gboolean always_has_move(const Rulebook *book) {
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    if (line->is_for[0] && line->is_for[1] && !line->condition && !line->loop_count &&
        line->effect_count == 1 && !line->piece_count && !line->pattern.stamps &&
        line->effects->value->op == OP_ADD && only_grows(book, line))
      return TRUE;
  return FALSE;
}

static char *tell_condition(const Rulebook *book, const gint64 *values, const EndLine *line) {
  Naming naming = naming_of(book, values, NULL);
  return line->condition ? formula_condition(&naming, line->condition)
                         : board_ending_in_words(book, &line->pattern);
}

char *own_aim_in_words(const Rulebook *book, const gint64 *values, Player player) {
  enum { LONGEST_AIM = 64 };
  if (book->ending_count == 0)
    return g_strdup(book->stuck == END_LOSE  ? _("wants to make the last move")
                    : book->stuck == END_WIN ? _("wants to be left without a move")
                                             : NULL);
  EndKind others_win = player == PLAYER_FIRST ? END_SECOND_WINS : END_FIRST_WINS;
  const EndLine *line = book->endings, *end = line + book->ending_count, *own = NULL;
  for (; line < end; line++) {
    if (line->kind == others_win)
      continue;
    if (own)
      return NULL;
    own = line;
  }
  g_autofree char *condition =
      own && own->kind != END_DRAW ? tell_condition(book, values, own) : NULL;
  if (!condition || g_utf8_strlen(condition, -1) > LONGEST_AIM)
    return NULL;
  return g_strdup_printf(own->kind == END_LOSE ? _("to avoid: %s") : _("goal: %s"), condition);
}

static void tell_endings(GString *out, const Rulebook *book, const gint64 *values) {
  for (guint i = 0; i < book->ending_count; i++) {
    g_autofree char *condition = tell_condition(book, values, &book->endings[i]);
    g_autofree char *result = tell_result(book, book->endings[i].kind);
    g_string_append_c(out, ' ');
    g_string_append_printf(out, i ? _("Otherwise, once %s, %s.") : _("Once %s, %s."), condition,
                           result);
  }
  if (!always_has_move(book))
    g_string_append_printf(out, " %s",
                           book->stuck == END_WIN    ? _("Whoever cannot move wins.")
                           : book->stuck == END_LOSE ? _("Whoever cannot move loses.")
                                                     : _("If a player cannot move, it is a draw."));
  if (!own_play_must_end(book, values))
    g_string_append_printf(out, " %s", _("If play never ends, it is a draw."));
}

static void tell_moves_without_echo(GString *out, const Rulebook *book, const gint64 *values) {
  g_autofree MoveLine *moves = g_memdup2(book->moves, book->move_count * sizeof(MoveLine));
  Rulebook plain = *book;
  for (guint i = 0; i < book->move_count; i++) {
    moves[i].effect_count = 1;
    moves[i].condition = NULL;
  }
  plain.moves = moves;
  tell_moves(out, &plain, values);
  g_string_append_c(out, ' ');
  g_string_append_printf(
      out,
      book->number_count > 2
          ? _("Nobody may repeat the opponent’s last move, even with another number; “%s” remembers that move.")
          : _("Nobody may repeat the opponent’s last move; “%s” remembers it."),
      book->definitions[rulebook_count_definitions(book) - 1].name);
}

static char *tell_rules(const Rulebook *book, const gint64 *values, gboolean with_start) {
  GString *out = g_string_new(NULL);
  g_autofree char *legend = book->has_board ? board_legend_in_words(book, with_start) : NULL;
  gboolean bars_echo = !book->has_board && own_bars_echo(book, values);
  if (with_start)
    tell_start(out, book, values);
  tell_players(out, book);
  (bars_echo ? tell_moves_without_echo : tell_moves)(out, book, values);
  tell_endings(out, book, values);
  if (legend)
    g_string_append_printf(out, " %s", legend);
  return g_string_free(out, FALSE);
}

char *own_play_in_words(const Rulebook *book, const gint64 *values) {
  return tell_rules(book, values, FALSE);
}

char *own_rules_in_words(const Rulebook *book, const gint64 *values) {
  return tell_rules(book, values, TRUE);
}

char *own_picture_in_words(const Rulebook *book, guint row) {
  GString *out = g_string_new(NULL);
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    if (line->row != row || !line->pattern.stamps)
      continue;
    g_autofree char *first = board_move_in_words(book, &line->pattern, PLAYER_FIRST);
    g_autofree char *second = board_move_in_words(book, &line->pattern, PLAYER_SECOND);
    if (line->is_for[PLAYER_FIRST] && line->is_for[PLAYER_SECOND])
      tell_sides(out, book, first, second);
    else if (line->is_for[PLAYER_FIRST])
      tell_side(out, player_in_words(book, PLAYER_FIRST), first);
    else
      tell_side(out, player_in_words(book, PLAYER_SECOND), second);
  }
  for (const EndLine *line = book->endings; line < book->endings + book->ending_count; line++) {
    if (line->row != row || line->condition)
      continue;
    g_autofree char *sight = board_ending_in_words(book, &line->pattern);
    g_autofree char *result = tell_result(book, line->kind);
    g_string_append_printf(out, _("Once %s, %s."), sight, result);
  }
  return g_string_free(out, out->len == 0);
}
