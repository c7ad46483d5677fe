/* The card under the board that teaches winning and losing positions: the strip of labelled heaps,
 * built one heap at a time, with the reason for each label. It hides itself in a game that has no
 * labelling. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_LESSON_PANEL (sarrus_lesson_panel_get_type())
G_DECLARE_FINAL_TYPE(SarrusLessonPanel, sarrus_lesson_panel, SARRUS, LESSON_PANEL, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_lesson_panel_set_session(SarrusLessonPanel *self, SarrusSession *session);
