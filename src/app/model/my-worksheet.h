/* The problems that the teacher collects. All windows share the one list, so it outlives any
 * record, and it is kept from one start of the program to the next. The signal "changed" follows
 * every edit, with TRUE if more than a text has changed, and "unkept" a failure to write it, with
 * the message. Main thread only. */
#pragma once

#include <gio/gio.h>

#include "record/problem-list.h"

#define SARRUS_TYPE_MY_WORKSHEET (sarrus_my_worksheet_get_type())
G_DECLARE_FINAL_TYPE(SarrusMyWorksheet, sarrus_my_worksheet, SARRUS, MY_WORKSHEET, GObject)

SarrusMyWorksheet *my_worksheet(void);

/* Edit it in place, and then call my_worksheet_changed(). It lasts until it is replaced. */
ProblemList *my_worksheet_list(void);
void my_worksheet_changed(gboolean is_reshaped);
/* Takes the list. */
void my_worksheet_replace(ProblemList *list);

/* Writes what has not been kept yet. */
void my_worksheet_flush(void);
