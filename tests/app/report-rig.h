/* A window on its Report page, worked through its controls, and a folder to export into. */
#pragma once

#include "app/harness.h"
#include "app/report/report-page.h"

typedef struct {
  SarrusWindow *window;
  SarrusSession *session;
  SarrusReportPage *page;
  char *folder;
} Rig;

/* With the options that were remembered; rig_forget() brings back the defaults. */
Rig rig_open(const char *sgf);
/* Removes the folder with all that is in it. */
void rig_close(Rig *rig);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, rig_close)
void rig_forget(void);

/* By its name, or by the name of its type. */
GtkWidget *rig_find(const Rig *rig, const char *name);
/* `settings` are such as "kind=tree format=svg depth=2 prune=yes". */
void rig_set(const Rig *rig, const char *settings);
void rig_act(const Rig *rig, const char *action);

const Printout *rig_wait_for_preview(const Rig *rig);
void rig_wait_for_output(const Rig *rig);

/* Exports into the folder, and returns the file's contents. */
GBytes *rig_export(const Rig *rig, const char *name);
GBytes *rig_read(const Rig *rig, const char *name);
guint rig_count_files(const Rig *rig, const char *subfolder);
char *rig_clipboard_text(const Rig *rig);
