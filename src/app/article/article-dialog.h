/* Recomputes the article about a game, and shows each finding as soon as it is made. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_ARTICLE_DIALOG (sarrus_article_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusArticleDialog, sarrus_article_dialog, SARRUS, ARTICLE_DIALOG, AdwWindow)

/* The game must have an article, and the session must live as long as `parent`. */
void sarrus_article_dialog_present(GtkWindow *parent, SarrusSession *session, const Game *game);
