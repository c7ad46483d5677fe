/* The Map page: the rules, the map of their starts, and questions about it. It works only while it
 * is on the screen, and the last good map stays until the next is made. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_MAP_PAGE (sarrus_map_page_get_type())
G_DECLARE_FINAL_TYPE(SarrusMapPage, sarrus_map_page, SARRUS, MAP_PAGE, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_map_page_set_session(SarrusMapPage *self, SarrusSession *session);
