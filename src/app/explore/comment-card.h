/* The comment of the current node, to read and to write in place. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_COMMENT_CARD (sarrus_comment_card_get_type())
G_DECLARE_FINAL_TYPE(SarrusCommentCard, sarrus_comment_card, SARRUS, COMMENT_CARD, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_comment_card_set_session(SarrusCommentCard *self, SarrusSession *session);
/* Opens the editor and gives it the keyboard. */
void sarrus_comment_card_write(SarrusCommentCard *self);
