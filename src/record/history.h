/* The edits of a collection, with unlimited undo and redo. Edits gather into one step until
 * history_end_step(). Nodes keep their addresses through any undo and redo. */
#pragma once

#include "record/collection.h"

typedef struct History History;

/* A place in a collection. */
typedef struct {
  Record *record;
  Node *node;
} Spot;

/* The collection must outlive its history. */
History *history_new(Collection *collection);
void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

/* The child by a legal move, which is added as the last variation if it is new. */
Node *history_play(History *history, Spot at, Move move);
/* Removes a node other than the root, and all below it. */
void history_delete(History *history, Spot at);
/* Moves a node among its siblings to stand after `previous`, or first if that is NULL. */
void history_reorder(History *history, Spot at, Node *previous);
/* Makes the way to a node the main line. */
void history_promote(History *history, Spot at);
/* Copies `values`; NULL removes the property. */
void history_set_values(History *history, Spot at, const char *id, const char *const *values);
/* One value; "" removes the property. Typing is undone in one go: this step merges with the last if
 * that one only set the same text, unless history_part_typing() came between them. */
void history_set_text(History *history, Spot at, const char *id, const char *text);
void history_part_typing(History *history);
/* Takes the record and puts it last. */
void history_add_record(History *history, Record *record);
/* Takes the record of `replacement` and puts it in the place of that of `at`. */
void history_replace_record(History *history, Spot at, Spot replacement);

void history_end_step(History *history);

gboolean history_can_undo(const History *history);
gboolean history_can_redo(const History *history);
/* Both return where the change can be seen. */
Spot history_undo(History *history);
Spot history_redo(History *history);

/* A number for the present contents: it comes back when undo or redo brings them back. It starts
 * at zero. */
guint history_state(const History *history);
