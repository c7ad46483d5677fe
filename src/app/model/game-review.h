/* Analyse Game: waits until the solver has been through the line in view, and keeps what it found
 * until another record comes. It keeps moves and no nodes, so any edit is safe. The signal
 * "changed" follows every change. Main thread only. */
#pragma once

#include "app/model/session.h"

#define SARRUS_TYPE_GAME_REVIEW (sarrus_game_review_get_type())
G_DECLARE_FINAL_TYPE(SarrusGameReview, sarrus_game_review, SARRUS, GAME_REVIEW, GObject)

/* The session's one review, which it owns. */
SarrusGameReview *sarrus_game_review_of(SarrusSession *session);

/* Shows the answers, and in the end goes to the first mistake, unless the person has moved on. */
void sarrus_game_review_start(SarrusGameReview *self);
void sarrus_game_review_close(SarrusGameReview *self);

gboolean sarrus_game_review_is_running(SarrusGameReview *self);
/* NULL unless one is finished. */
const Review *sarrus_game_review_get(SarrusGameReview *self);
/* The node after so many moves of the reviewed line; NULL if it has been deleted. */
const Node *sarrus_game_review_find(SarrusGameReview *self, guint made);
