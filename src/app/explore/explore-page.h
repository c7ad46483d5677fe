/* The Explore page: three panels that share the width, and the keys that step through a game. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_EXPLORE_PAGE (sarrus_explore_page_get_type())
G_DECLARE_FINAL_TYPE(SarrusExplorePage, sarrus_explore_page, SARRUS, EXPLORE_PAGE, GtkWidget)

/* Call it once. The session must outlive the widget. */
void sarrus_explore_page_set_session(SarrusExplorePage *self, SarrusSession *session);

/* Offers the page a key before the widget in focus sees it. Returns whether the page took it. */
gboolean sarrus_explore_page_handle_key(SarrusExplorePage *self, GdkEvent *event);
