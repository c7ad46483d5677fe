#include "games/own/notation/move-line.h"

#include "base/i18n.h"
#include "games/own/notation/near-word.h"
#include "games/own/notation/picture.h"

static const struct {
  const char *spelling;
  Op op;
} changes[] = {{"+=", OP_ADD}, {"-=", OP_SUBTRACT}, {"*=", OP_MULTIPLY}, {"/=", OP_DIVIDE}};

static void parse_range(Parser *parser, Loop *loop) {
  static const char *const functions[] = {"divisors", "digits"};
  Scanner *scanner = &parser->scanner;
  if (scanner_take(scanner, "{")) {
    loop->kind = RANGE_LIST;
    loop->items = parse_expressions(parser, &loop->item_count);
    scanner_expect(scanner, "}");
    return;
  }
  const Expr **items = (const Expr **)parser_keep(parser, g_malloc0(2 * sizeof(gpointer)));
  gboolean is_call = scanner_is_at_name(scanner) && token_is(scanner, scanner_peek(scanner), "(");
  loop->items = items;
  if (is_call && (scanner_is_at(scanner, functions[0]) || scanner_is_at(scanner, functions[1]))) {
    loop->kind = scanner_is_at(scanner, functions[0]) ? RANGE_DIVISORS : RANGE_DIGITS;
    scanner_advance(scanner);
    scanner_expect(scanner, "(");
    items[loop->item_count++] = parse_expression(parser);
    scanner_expect(scanner, ")");
    return;
  }
  g_autofree char *word = token_text(scanner, scanner->token);
  if (is_call && !scanner_is_at(scanner, "digitsum") &&
      near_word(word, functions, G_N_ELEMENTS(functions))) {
    scanner_fail_expecting(scanner, _("a range"));
    scanner_suggest(scanner, word, functions, G_N_ELEMENTS(functions));
  }
  loop->kind = RANGE_INTERVAL;
  items[loop->item_count++] = parse_expression(parser);
  if (!scanner_take(scanner, "..."))
    scanner_expect(scanner, "..");
  items[loop->item_count++] = parse_expression(parser);
}

static void parse_loops_and_condition(Parser *parser, MoveLine *line) {
  Scanner *scanner = &parser->scanner;
  while (scanner_is_at(scanner, "for")) {
    if (line->loop_count == RULEBOOK_MOST_LOOPS) {
      scanner_fail(scanner, scanner->token, SARRUS_ERROR_LIMIT,
                   _("a move may have “for” at most %d times."), RULEBOOK_MOST_LOOPS);
      return;
    }
    scanner_advance(scanner);
    Loop *loop = &line->loops[line->loop_count++];
    loop->slot = rulebook_count_definitions(parser->book) + line->loop_count;
    loop->name = parse_new_name(parser, parser->book->constant_count);
    scanner_expect(scanner, "in");
    parse_range(parser, loop);
    parser->names[loop->slot] = loop->name;
  }
  if (scanner_take(scanner, "if"))
    line->condition = parse_expression(parser);
  if (scanner->token.kind != TOKEN_END)
    scanner_fail_expecting(scanner, line->condition ? _("the end of the line")
                                                    : _("“for”, “if” or the end of the line"));
}

static gboolean is_at_heap(const Scanner *scanner) {
  return scanner_is_at_name(scanner) && token_is(scanner, scanner_peek(scanner), "->");
}

static gboolean is_at_effect(const Scanner *scanner) {
  Token sign = scanner_peek(scanner);
  gboolean is_effect = token_is(scanner, sign, "=") || token_is(scanner, sign, "->");
  for (guint i = 0; i < G_N_ELEMENTS(changes); i++)
    is_effect |= token_is(scanner, sign, changes[i].spelling);
  return is_effect && scanner_is_at_name(scanner);
}

static gboolean is_past_effects(const Scanner *scanner) {
  return scanner->error || scanner->token.kind == TOKEN_END || scanner_is_at(scanner, "for") ||
         scanner_is_at(scanner, "if");
}

/* Two values in a row are refused here, or a misspelt "for" would be blamed on the name that it
 * fails to bring in. */
static void pass_token(Scanner *scanner) {
  gboolean ends_value = scanner_is_at_name(scanner) || scanner->token.kind == TOKEN_NUMBER ||
                        scanner_is_at(scanner, ")");
  scanner_advance(scanner);
  if (ends_value && scanner_is_at_name(scanner))
    scanner_fail_expecting(scanner, _("a comma, “for”, “if” or the end of the line"));
}

/* Passes over the effects, and learns what they call the heap. */
static void find_heap(Parser *parser, MoveLine *line) {
  Scanner *scanner = &parser->scanner;
  while (!is_past_effects(scanner))
    if (!is_at_heap(scanner))
      pass_token(scanner);
    else if (parser->book->has_board)
      scanner_fail(scanner, scanner->token, SARRUS_ERROR_SPEC,
                   _("a move has one pair of pictures, and it comes first."));
    else if (!parser->book->has_heaps)
      scanner_fail(scanner, scanner_peek(scanner), SARRUS_ERROR_SPEC,
                   _("“->” replaces a heap, but there is no line “heaps:”. A number is changed "
                     "with “=”."));
    else if (line->heap_name)
      scanner_fail(scanner, scanner->token, SARRUS_ERROR_SPEC,
                   _("a move may replace only one heap."));
    else
      line->heap_name = parse_new_name(parser, parser->book->constant_count);
  parser->names[rulebook_count_definitions(parser->book)] = line->heap_name;
}

static void parse_piece(Parser *parser, MoveLine *line) {
  if (line->piece_count == RULEBOOK_MOST_PIECES)
    scanner_fail(&parser->scanner, parser->scanner.token, SARRUS_ERROR_LIMIT,
                 _("a heap may be split into at most %d."), RULEBOOK_MOST_PIECES);
  else
    line->pieces[line->piece_count++] = parse_expression(parser);
}

/* Which number of the position the next name is, if this move may set it; else -1. */
static int parse_target(Parser *parser, const MoveLine *line) {
  Scanner *scanner = &parser->scanner;
  const Rulebook *book = parser->book;
  Token token = scanner->token;
  int slot = parse_slot(parser), number = slot - (int)book->constant_count;
  if (slot < 0)
    return -1;
  g_autofree char *name = error_excerpt(parser->names[slot]);
  if (number < 0)
    scanner_fail(scanner, token, SARRUS_ERROR_SPEC,
                 book->has_heaps && !book->number_count
                     ? _("“%s” is a constant. A move on heaps is written like “h -> h - 1”.")
                     : _("“%s” is a constant. A move changes only the numbers of “start:”."),
                 name);
  else if (number >= (int)book->number_count)
    scanner_fail(scanner, token, SARRUS_ERROR_SPEC,
                 _("“%s” cannot be set. A move changes only the numbers of “start:”."), name);
  for (guint i = 0; i < line->effect_count; i++)
    if ((int)line->effects[i].number == number)
      scanner_fail(scanner, token, SARRUS_ERROR_SPEC, _("this move sets “%s” twice."), name);
  return scanner->error ? -1 : number;
}

static void parse_effect(Parser *parser, MoveLine *line) {
  Scanner *scanner = &parser->scanner;
  int number = parse_target(parser, line);
  if (number < 0)
    return;
  Effect *effect = &line->effects[line->effect_count++];
  effect->number = (guint)number;
  for (guint i = 0; i < G_N_ELEMENTS(changes); i++)
    if (scanner_take(scanner, changes[i].spelling)) {
      const Expr *before = expr_of_slot(parser, parser->book->constant_count + effect->number);
      effect->value = expr_join(parser, changes[i].op, before, parse_expression(parser));
      return;
    }
  if (!scanner_take(scanner, "="))
    scanner_fail_expecting(scanner, _("“=”, “+=”, “-=”, “*=” or “/=”"));
  effect->value = parse_expression(parser);
}

static void parse_effects(Parser *parser, MoveLine *line) {
  Scanner *scanner = &parser->scanner;
  gboolean is_in_pieces = FALSE;
  do {
    if (is_at_heap(scanner)) {
      scanner_advance(scanner);
      scanner_advance(scanner);
      is_in_pieces = TRUE;
    } else if (is_at_effect(scanner)) {
      is_in_pieces = FALSE;
    }
    if (is_in_pieces)
      parse_piece(parser, line);
    else
      parse_effect(parser, line);
  } while (scanner_take(scanner, ","));
  if (!is_past_effects(scanner))
    scanner_fail_expecting(scanner, _("a comma, “for”, “if” or the end of the line"));
}

/* The effects read names that are brought in after them, so they are read last. */
void parse_move_line(Parser *parser, MoveLine *line) {
  Scanner *scanner = &parser->scanner;
  gboolean has_effects = !parser_is_at_picture(parser);
  if (!has_effects) {
    parse_pattern(parser, TRUE, &line->pattern);
    has_effects = scanner_take(scanner, ",");
  }
  Token effects = scanner->token;
  if (has_effects)
    find_heap(parser, line);
  parse_loops_and_condition(parser, line);
  Token end = scanner->token;
  scanner->token = effects;
  if (has_effects)
    parse_effects(parser, line);
  scanner->token = end;
  for (guint slot = rulebook_count_definitions(parser->book); slot < RULEBOOK_MOST_SLOTS; slot++)
    parser->names[slot] = NULL;
}
