/* What one window is looking at: a collection with its edits, a place in it, the half-made move,
 * and the analysis. Every panel draws from the session and acts through it, so they cannot
 * disagree.
 *
 * The signal "changed" carries a SessionChange. The signal "played" follows it when the person has
 * made a move, and "proved", with a ProofTree, when analyst_prove() has put a proof into the tree.
 * The boolean property "answers-hidden" takes every value off the screen. It is also set at a
 * problem that is being posed, where a move is not played but sent with the signal "tried", as a
 * pointer to the Move. Main thread only. */
#pragma once

#include "app/model/analyst.h"
#include "figures/board.h"
#include "record/markup.h"

#define SARRUS_TYPE_SESSION (sarrus_session_get_type())
G_DECLARE_FINAL_TYPE(SarrusSession, sarrus_session, SARRUS, SESSION, GObject)

/* Each change implies those before it. */
typedef enum {
  SESSION_POINTER,    /* the choice, the preview or the marking tool */
  SESSION_VALUES,     /* what is proved or shown, or the solver's progress */
  SESSION_TEXT,       /* a comment, a mark or another property */
  SESSION_POSITION,   /* the current node, and perhaps the tree */
  SESSION_RECORD,     /* another record, perhaps of another game */
  SESSION_COLLECTION, /* another collection, with a fresh history */
} SessionChange;

/* All three take what they are given, and go to its start. */
SarrusSession *sarrus_session_new(Record *record);
void sarrus_session_set_record(SarrusSession *self, Record *record);
void sarrus_session_set_collection(SarrusSession *self, Collection *collection);

/* Takes the record, puts it last in the collection and goes there. It replaces a lone blank one. */
void sarrus_session_add_record(SarrusSession *self, Record *record);

/* Calls `handler (widget, change)` now and on every change, for as long as the widget lives. */
void sarrus_session_watch(SarrusSession *self, GCallback handler, gpointer widget);

const Collection *sarrus_session_get_collection(SarrusSession *self);
const Record *sarrus_session_get_record(SarrusSession *self);
const Node *sarrus_session_get_node(SarrusSession *self);
/* The nodes of the line that stepping follows, the one last visited, from the root to its end. */
const GPtrArray *sarrus_session_get_path(SarrusSession *self);
const Line *sarrus_session_get_line(SarrusSession *self);
Analyst *sarrus_session_get_analyst(SarrusSession *self);
gboolean sarrus_session_is_solving(SarrusSession *self);
/* FALSE while answers are hidden, and after an illegal move. */
gboolean sarrus_session_shows_values(SarrusSession *self);
gboolean sarrus_session_hides_answers(SarrusSession *self);
/* Whether a node of the record may be listed, drawn or spoken. Those ahead may not while answers
 * are hidden, nor those after a problem that has not been passed. If a node may not, neither may
 * any below it. Any change from SESSION_TEXT up can alter the answer. */
gboolean sarrus_session_shows_node(SarrusSession *self, const Node *node);
/* The same for its comment and marks: while answers are hidden, only those that pose a question. */
gboolean sarrus_session_shows_notes(SarrusSession *self, const Node *node);

/* Whether the current node is a problem that waits for the student's move. */
gboolean sarrus_session_is_posing(SarrusSession *self);
/* Goes to a problem, and poses it afresh. */
void sarrus_session_pose(SarrusSession *self, const Node *node);
/* Takes a continuation of the session's line, or NULL, for the board to show until the next step.
 * The record knows nothing of it. */
void sarrus_session_set_trial(SarrusSession *self, Line *trial);

/* The board to draw, without a solution unless values are shown; valid until the next change. */
Board sarrus_session_get_board(SarrusSession *self);
/* Takes the advice that the board is to flag while values are shown; NULL for none. */
void sarrus_session_set_advice(SarrusSession *self, Advice *advice);

/* `node` belongs to the current record; NULL does nothing. */
void sarrus_session_go_to(SarrusSession *self, const Node *node);

/* To edit, change the history at the current spot, and then say where to look. That ends the step;
 * the same call follows an undo or a redo, and goes to another record of the collection. */
History *sarrus_session_get_history(SarrusSession *self);
Spot sarrus_session_get_spot(SarrusSession *self);
void sarrus_session_show(SarrusSession *self, Spot spot);

/* Plays legal moves from the current node, making a variation where they are new. */
void sarrus_session_play(SarrusSession *self, const Move *moves, guint count);
/* Plays typed moves from the current node, or from the start if they are legal only there. If they
 * are refused, nothing changes. */
gboolean sarrus_session_play_text(SarrusSession *self, const char *text, GError **error);

/* For the targets of boards and lists of moves. `target` may be NULL, which takes the choice or the
 * preview back. */
void sarrus_session_activate(SarrusSession *self, const Target *target);
void sarrus_session_point(SarrusSession *self, const Target *target);
void sarrus_session_preview(SarrusSession *self, Move move);

/* While the board is locked, as on the computer's turn, it offers no moves. */
void sarrus_session_set_locked(SarrusSession *self, gboolean locked);

/* In a match each move played becomes the main line, and what stood there a variation. */
void sarrus_session_set_in_match(SarrusSession *self, gboolean in_match);
gboolean sarrus_session_is_in_match(SarrusSession *self);

/* The mark that a click on the board makes, or MARK_KINDS while clicks make moves. */
MarkKind sarrus_session_get_tool(SarrusSession *self);
void sarrus_session_set_tool(SarrusSession *self, MarkKind tool);

/* Whoever proves a result with another engine notes it in the analyst's ledger and calls this, so
 * that no panel shows as unknown what another states. */
void sarrus_session_show_values(SarrusSession *self);

/* Solves again after a stop, and tries the positions of the tree that are still unknown. */
void sarrus_session_resume(SarrusSession *self);
