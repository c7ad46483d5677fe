/* The costliest part of what a seeker has learnt, as bytes. They serve to go on after a stop, and
 * to make room when the memory is full. They prove nothing: the checker judges the outcome. */
#pragma once

#include "games/gomoku/certify/seeker.h"

/* `subject` tells one search from another. */
GBytes *notes_write(Seeker *seeker, const char *subject);
/* The seeker must have learnt nothing yet. FALSE if they are not whole notes on this subject. */
gboolean notes_read(Seeker *seeker, const char *subject, GBytes *notes);
