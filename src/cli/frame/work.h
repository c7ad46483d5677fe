/* Long work on the main thread. While a Work lives, its monitor stops at --time or on Ctrl+C, and
 * a terminal shows a progress line once a second has passed. Only one may live at a time; free it
 * before printing the answer. */
#pragma once

#include "cli/frame/request.h"

typedef struct Work Work;

Work *work_begin(const Request *request);
/* Clears the progress line, and says on standard error if the work was cut short, or met a move
 * that the rules give no value. */
void work_end(Work *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Work, work_end)

/* Whether any work has met such a move. The command then ends as refused. */
gboolean work_met_fault(void);

Monitor *work_monitor(const Work *work);

/* Makes work_end() say that the work was cut short by --memory. */
void work_note_lack_of_memory(Work *work);
