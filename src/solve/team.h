/* Threads that help the calling one with a search. */
#pragma once

#include <glib.h>

typedef struct Team Team;

/* The caller is thread 0 of `threads`. Each other one calls `work` with `data` moved on by its
 * number times `stride` bytes. If the system refuses some, the rest must do their share. */
Team *team_start(guint threads, void *(*work)(void *), void *data, gsize stride);

/* Waits for the others and frees the team. Returns how many threads it had, the caller included. */
guint team_join(Team *team);
