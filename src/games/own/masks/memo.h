/* What the searches have proved, by whole keys. It grows up to its memory, and then forgets what
 * cost least. */
#pragma once

#include "games/own/masks/layout.h"
#include "solve/monitor.h"

enum { MEMO_VALUE_BITS = 48 };

/* A part of the key: a Player to move, or this. */
enum { MEMO_NIMBER = 2 };

typedef struct Memo Memo;

Memo *memo_new(guint plane_count, gsize memory);
void memo_free(Memo *memo);

/* 0 if nothing is kept. */
guint64 memo_find(const Memo *memo, const Masks *key, guint tag);
/* Growing is cut short when the monitor, which may be NULL, says stop. */
void memo_keep(Memo *memo, const Masks *key, guint tag, guint64 value, guint64 cost,
               Monitor *monitor);
/* How many times over it has forgotten as much as it holds. */
guint64 memo_turnovers(const Memo *memo);
