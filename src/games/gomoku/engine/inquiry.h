/* One search, as a set of questions "does this player win here?" that the scouts take by turns. */
#pragma once

#include "games/gomoku/engine/readout.h"
#include "solve/search.h"

typedef struct Inquiry Inquiry;

/* The field holds the search's position. The frame must outlive the inquiry. */
Inquiry *inquiry_new(Search *search, const Frame *frame, const Field *field);
void inquiry_free(Inquiry *inquiry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inquiry, inquiry_free)

/* Works until nothing is left to ask, the monitor says stop, the store is due to be tidied, or the
 * scout has expanded `most` positions. Several threads may call it, each with its own scout. */
void inquiry_work(Inquiry *inquiry, Scout *scout, guint64 most);

gboolean inquiry_is_over(Inquiry *inquiry);
