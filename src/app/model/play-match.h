/* A game against the computer, played in a session's record. It keeps no node: what happens next
 * follows from the position on the board, so any step, edit or undo is safe. Another record ends
 * it. The signal "changed" follows every change of its status. Main thread only. */
#pragma once

#include "analysis/opponent.h"
#include "app/model/session.h"

#define SARRUS_TYPE_MATCH (sarrus_match_get_type())
G_DECLARE_FINAL_TYPE(SarrusMatch, sarrus_match, SARRUS, MATCH, GObject)

typedef enum {
  MATCH_OFF,
  MATCH_PERSON_TO_MOVE,
  MATCH_THINKING,
  MATCH_PAUSED, /* the person has stepped to one of the computer's turns */
  MATCH_REVIEWING,
  MATCH_OVER,
} MatchPhase;

/* Of the person's moves. */
typedef struct {
  guint mistakes, unjudged;
  guint first_mistake; /* the depth of its node */
} MatchReview;

typedef struct {
  MatchPhase phase;
  Player person;
  gboolean guessed;   /* the computer was not sure of the move that it has just made */
  gboolean unadvised; /* its strategy was silent about that move */
  const char *hint;   /* the step reached, or NULL */
  gboolean can_hint, can_take_back;
  MatchReview review; /* in MATCH_OVER */
} MatchStatus;

/* The session's one match, which it owns. */
SarrusMatch *sarrus_match_of(SarrusSession *session);
MatchStatus sarrus_match_get_status(SarrusMatch *self);

/* Takes the opponent, hides the answers, and plays from the position on the board. */
void sarrus_match_start(SarrusMatch *self, Player person, Opponent *opponent);
/* With the same sides and opponent, from where the game began. Its moves stay in the record. */
void sarrus_match_play_again(SarrusMatch *self);
/* Shows the answers again, if they were shown before. */
void sarrus_match_stop(SarrusMatch *self);

/* Lets the computer move after a pause. */
void sarrus_match_resume(SarrusMatch *self);
void sarrus_match_hint(SarrusMatch *self);
/* Goes to the person's previous turn. The moves stay in the record, and become a variation once
 * another is played. */
void sarrus_match_take_back(SarrusMatch *self);
/* Stops, shows the answers, and goes to the person's first mistake if the review found one. */
void sarrus_match_show_answers(SarrusMatch *self);
