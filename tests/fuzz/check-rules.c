#include <string.h>

#include "games/own/masks/descent.h"
#include "games/own/masks/duel.h"
#include "targets.h"

static guint check_expr(const Expr *expr, guint slots) {
  if (!expr)
    return 0;
  if (expr->op == OP_NAME)
    g_assert_true(expr->value >= 0 && expr->value < slots);
  g_assert_true((expr->left != NULL) == (expr->op > OP_NAME));
  g_assert_true((expr->right != NULL) == (expr->op >= OP_AND));
  guint left = check_expr(expr->left, slots), right = check_expr(expr->right, slots);
  g_assert_cmpuint(MAX(left, right), <, RULEBOOK_MOST_NESTING);
  return MAX(left, right) + 1;
}

static void check_move_line(const Rulebook *book, const MoveLine *line) {
  guint slots = rulebook_count_definitions(book) + 1 + line->loop_count;
  g_assert_cmpuint(line->effect_count + line->piece_count + line->pattern.stamp_count, >, 0);
  g_assert_true((line->heap_name != NULL) == (line->piece_count > 0));
  for (guint i = 0; i < line->effect_count; i++) {
    g_assert_cmpuint(line->effects[i].number, <, book->number_count);
    check_expr(line->effects[i].value, slots);
  }
  for (guint i = 0; i < line->piece_count; i++)
    check_expr(line->pieces[i], slots);
  for (guint i = 0; i < line->loop_count; i++)
    for (guint j = 0; j < line->loops[i].item_count; j++)
      check_expr(line->loops[i].items[j], line->loops[i].slot);
  check_expr(line->condition, slots);
}

/* Whatever the pictures are, they can be laid, and searched if play must end. */
static void check_pictures(const Rulebook *book) {
  Layout *layout = layout_new(book, 4, 3, TRUE);
  if (!layout)
    return;
  MaskSearch *search = mask_search_new(layout, 1 << 16);
  Masks masks = layout_read(layout, "o..x.~..x..o");
  mask_search_allow(search, 1 << 10, NULL);
  if (pictures_must_end(book) && layout_ending(layout, &masks, PLAYER_FIRST) == GOAL_OPEN)
    duel_prove(search, &masks, PLAYER_FIRST, GOAL_WIN, MOVES_SOME);
  g_assert_cmpuint(search->depth + search->candidate_count, ==, 0);
  mask_search_free(search);
}

/* A mistake lies within the text, and what is accepted is as rulebook.h promises. */
gboolean check_rules(const char *data, gsize size) {
  g_autoptr(GError) error = NULL;
  TextSpan mistake = {0};
  g_autoptr(Rulebook) book = rulebook_read(data, &mistake, &error);
  g_assert_true(mistake.start <= mistake.end && mistake.end <= strlen(data));
  if (!was_accepted(book, error) || !book)
    return FALSE;
  guint count = rulebook_count_definitions(book);
  for (guint slot = 0; slot < count; slot++) {
    TextSpan span = book->definitions[slot].span;
    g_autofree char *value = g_strndup(data + span.start, span.end - span.start);
    g_autoptr(Rulebook) alone = rulebook_read_condition(book, value, NULL, &error);
    g_assert_no_error(error);
    check_expr(book->definitions[slot].value, slot);
  }
  for (guint i = 0; i < book->heap_count; i++)
    check_expr(book->heaps[i], count);
  for (guint i = 0; i < book->move_count; i++)
    check_move_line(book, &book->moves[i]);
  for (guint i = 0; i < book->ending_count; i++)
    check_expr(book->endings[i].condition, count);
  if (book->has_board)
    check_pictures(book);
  return TRUE;
}
