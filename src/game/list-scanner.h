/* The words of a list of moves, whatever the game. Only move-list.c uses it. */
#pragma once

#include "game/move-list.h"

/* Copy it to look ahead. */
typedef struct {
  const char *text, *at;
  gboolean in_math; /* between dollar signs, where a subscript is one digit unless braced */
  gboolean in_link; /* whose "#12" is no comment */
} ListScanner;

/* A scanner before the first word of valid UTF-8. Comments go to `note`, unless it is NULL. */
ListScanner list_scanner(const char *text, MoveNote *note);
void list_skip_separators(ListScanner *scanner, MoveNote *note);

/* Passes a result that only separators follow. "*" is that of an unfinished game. */
gboolean list_scan_result(ListScanner *scanner, ListResult *result);

typedef enum { WORD_END, WORD_NUMBER, WORD_DOTTED_NUMBER, WORD_OTHER } WordKind;

/* Passes a number with its dot or bracket, and stays before anything else. A closing result counts
 * as the end. */
WordKind list_scan_number(ListScanner *scanner, guint64 *number);

/* Passes one move, and gives its plain name. It stops soon after `most_bytes`. */
void list_scan_name(ListScanner *scanner, GString *name, gsize most_bytes);
