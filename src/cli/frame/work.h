/* Long work on the main thread. While a Work lives, its monitor stops at --time or on Ctrl+C, and
 * a terminal shows a progress line once a second has passed. Only one may live at a time; free it
 * before printing the answer. */
#pragma once

#include "cli/frame/request.h"

typedef struct Work Work;

Work *work_begin(const Request *request);
/* Clears the progress line, and says on standard error if the work was cut short. */
void work_end(Work *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Work, work_end)

/* Fails if the work so far depends on a move that the rules give no value. Ask before any extras,
 * which may go without. */
gboolean work_check(const Work *work, GError **error);

Monitor *work_monitor(const Work *work);

/* Makes work_end() say that the work was cut short by --memory. */
void work_note_lack_of_memory(Work *work);
