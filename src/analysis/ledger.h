/* The results proved so far, by position. Transpositions and symmetric twins share an entry, and no
 * edit of a record touches one. It never solves. One thread owns it. */
#pragma once

#include "game/position.h"

typedef struct Ledger Ledger;

Ledger *ledger_new(void);
void ledger_free(Ledger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)

/* Keeps whichever proves more, the old result or this one. */
void ledger_note(Ledger *ledger, const Position *position, Result result);

/* The outcome of a finished game needs no entry. */
Result ledger_result(const Ledger *ledger, const Position *position);
