#include "games/own/editing/echo.h"

#include "games/own/editing/formula.h"

static gint64 code_of(const MoveLine *line) {
  return line->effects[1].value->value;
}

/* "n += 2, last = 1 if last != 1", where `last` is the last number and starts at no code. */
static gboolean bars_itself(const Rulebook *book, const gint64 *values, const MoveLine *line) {
  Expr last = {OP_NAME, rulebook_count_definitions(book) - 1};
  if (line->effect_count != 2 || line->piece_count || line->loop_count ||
      line->effects[1].number + 1 != book->number_count)
    return FALSE;
  const Expr *code = line->effects[1].value;
  const Expr *amount =
      expr_amount(line->effects[0].value, book->constant_count + line->effects[0].number);
  return amount && amount->op == OP_NUMBER && code->op == OP_NUMBER && code->value >= 0 &&
         code->value != values[last.value] &&
         expr_is_same(line->condition, &(Expr){OP_UNEQUAL, 0, &last, code});
}

gboolean own_bars_echo(const Rulebook *book, const gint64 *values) {
  guint last = rulebook_count_definitions(book) - 1;
  for (const MoveLine *a = book->moves; a < book->moves + book->move_count; a++) {
    if (!bars_itself(book, values, a))
      return FALSE;
    for (const MoveLine *b = book->moves; b < a; b++) {
      const Expr *one = a->effects->value, *other = b->effects->value;
      if ((code_of(a) == code_of(b)) !=
          (one->op == other->op && expr_is_same(one->right, other->right)))
        return FALSE;
    }
  }
  for (guint i = 0; i < book->ending_count; i++)
    if (expr_reads(book->endings[i].condition, last, last))
      return FALSE;
  return book->move_count > 0;
}
