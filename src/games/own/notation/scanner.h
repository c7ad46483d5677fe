/* The words, numbers and signs of a game's rules, a line at a time. A word processor's signs read
 * as the plain ones, and what has no width is not there at all.
 *
 * The first mistake is kept, and after it every line seems to have ended. So a reader carries on
 * without a check at each step, and looks at `error` when it has done. */
#pragma once

#include "base/error.h"
#include "games/own/notation/rulebook.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_SIGN } TokenKind;

/* All places are bytes of the scanner's `plain`. */
typedef struct {
  TokenKind kind;
  guint start, end;
  guint previous_end; /* of the token before */
  guint line_end;
} Token;

typedef struct {
  const char *text;
  GString *plain;  /* the text with plain signs and spaces */
  GArray *origins; /* for each byte of `plain` and its end, where its letter begins in `text` */
  Token token;     /* the next to be read; assign to it to go back */
  gboolean is_one_line; /* so that messages name no line */
  GError *error;
  TextSpan mistake;
} Scanner;

/* Fails at once for a text that is too long or no UTF-8. */
void scanner_init(Scanner *scanner, const char *text, gboolean is_one_line);
/* Frees it and hands over the mistake. FALSE if there is one. */
gboolean scanner_finish(Scanner *scanner, TextSpan *mistake, GError **error);

/* Begins the line at `start`, and returns where the next one starts. */
guint scanner_begin_line(Scanner *scanner, guint start);
/* Returns the token that it passes. */
Token scanner_advance(Scanner *scanner);
Token scanner_peek(const Scanner *scanner);

/* `spelling` is a sign, or a keyword, whose case does not matter. */
gboolean token_is(const Scanner *scanner, Token token, const char *spelling);
gboolean scanner_is_at(const Scanner *scanner, const char *spelling);
gboolean scanner_take(Scanner *scanner, const char *spelling);
void scanner_expect(Scanner *scanner, const char *spelling);
/* A word that is no keyword. */
gboolean scanner_is_at_name(const Scanner *scanner);

/* Composed, so that a name is one name however its accents were typed. */
char *token_text(const Scanner *scanner, Token token);
/* From `first` to the last token passed. */
Token scanner_since(const Scanner *scanner, Token first);
TextSpan token_span(const Scanner *scanner, Token token);

void scanner_fail(Scanner *scanner, Token place, SarrusError code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Says that `what` was expected in place of the next token. */
void scanner_fail_expecting(Scanner *scanner, const char *what);
/* Adds to the mistake just made which of `words` may have been meant. FALSE if none is near. */
gboolean scanner_suggest(Scanner *scanner, const char *typed, const char *const *words,
                         guint count);
/* Adds a sentence to the mistake just made. */
void scanner_explain(Scanner *scanner, const char *sentence);
