/* What one window is looking at: a record, a place in it, the half-made move, and the analysis.
 * Every panel draws from the session and acts through it, so they cannot disagree.
 *
 * The signal "changed" carries a SessionChange. Main thread only. */
#pragma once

#include "app/analyst.h"
#include "figures/board.h"
#include "record/record.h"

#define SARRUS_TYPE_SESSION (sarrus_session_get_type())
G_DECLARE_FINAL_TYPE(SarrusSession, sarrus_session, SARRUS, SESSION, GObject)

/* Each change implies those before it. */
typedef enum {
  SESSION_POINTER,  /* the choice or the preview */
  SESSION_VALUES,   /* what is proved, or the solver's progress */
  SESSION_POSITION, /* the current node, and perhaps the tree */
  SESSION_RECORD,   /* another record, perhaps of another game */
} SessionChange;

typedef enum {
  STEP_BACK,
  STEP_FORWARD,
  STEP_START,
  STEP_END,
  STEP_PREVIOUS_FORK,
  STEP_NEXT_FORK,
  STEP_PREVIOUS_VARIATION,
  STEP_NEXT_VARIATION,
} Step;

/* Both take the record, and go to its start. */
SarrusSession *sarrus_session_new(Record *record);
void sarrus_session_set_record(SarrusSession *session, Record *record);

/* Calls `handler (widget, change)` now and on every change, for as long as the widget lives. */
void sarrus_session_watch(SarrusSession *session, GCallback handler, gpointer widget);

const Record *sarrus_session_get_record(SarrusSession *session);
const Node *sarrus_session_get_node(SarrusSession *session);
/* The nodes of the line that stepping follows, the one last visited, from the root to its end. */
const GPtrArray *sarrus_session_get_path(SarrusSession *session);
const Line *sarrus_session_get_line(SarrusSession *session);
Analyst *sarrus_session_get_analyst(SarrusSession *session);
gboolean sarrus_session_is_solving(SarrusSession *session);

/* The board to draw; valid until the next change. */
Board sarrus_session_get_board(SarrusSession *session);

void sarrus_session_go_to(SarrusSession *session, const Node *node);
/* Where a step leads, or NULL if nowhere. */
const Node *sarrus_session_find_step(SarrusSession *session, Step step);

/* Plays legal moves from the current node, making a variation where they are new. */
void sarrus_session_play(SarrusSession *session, const Move *moves, guint count);
/* Plays typed moves from the current node, or from the start if they are legal only there. If they
 * are refused, nothing changes. */
gboolean sarrus_session_play_text(SarrusSession *session, const char *text, GError **error);

/* For the targets of boards and lists of moves. `target` may be NULL, which takes the choice or the
 * preview back. */
void sarrus_session_activate(SarrusSession *session, const Target *target);
void sarrus_session_point(SarrusSession *session, const Target *target);
void sarrus_session_preview(SarrusSession *session, Move move);

void sarrus_session_resume(SarrusSession *session);
