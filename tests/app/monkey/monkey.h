/* A monkey at the real window: it does at random whatever a person could do at that moment. */
#pragma once

#include "app/harness.h"

typedef struct {
  GRand *random;
  GtkWindow *window; /* the one that it faces: a main window or a dialog */
  GtkWidget *scope;  /* that window, or the popover that is open in it */
} Monkey;

/* Returns FALSE, having done nothing, if the screen offers no chance for it. */
typedef gboolean (*Deed)(Monkey *monkey);

static inline guint monkey_below(Monkey *monkey, guint count) {
  return (guint)g_rand_int_range(monkey->random, 0, (gint32)count);
}

static inline gboolean monkey_one_in(Monkey *monkey, guint count) {
  return monkey_below(monkey, count) == 0;
}

#define monkey_pick(monkey, array) ((array)[monkey_below((monkey), G_N_ELEMENTS(array))])

/* screen.c: what is within reach. */
GPtrArray *screen_windows(GType type);
/* Turns to a window that no dialog blocks. There must be one. */
void screen_face(Monkey *monkey);
/* One of the shown and sensitive widgets in scope that `suits` accepts, or NULL. */
GtkWidget *screen_pick(Monkey *monkey, gboolean (*suits)(GtkWidget *widget));
/* Returns once every window has painted what it had to. */
void screen_wait_for_frames(void);

/* controls.c */
gboolean work_control(Monkey *monkey);
gboolean open_menu(Monkey *monkey);

/* pointer.c */
gboolean click_target(Monkey *monkey);
gboolean hover(Monkey *monkey);
gboolean scroll_or_drag(Monkey *monkey);

/* keys.c */
gboolean press_key(Monkey *monkey);
/* Takes the X server's own pointer off the windows. Its tooltips come by the clock and not by the
 * seed, and GTK 4.8 may then show one for a window that is closed, which is a critical. */
void park_real_pointer(void);

/* records.c: these need a main window. */
gboolean change_game(Monkey *monkey);
gboolean open_sample(Monkey *monkey);
gboolean paste(Monkey *monkey);
gboolean play_move(Monkey *monkey);

/* choosers.c stands in for the file choosers, within a folder of its own, and for the printer. */
void choosers_begin(guint32 seed);
void choosers_end(void);

/* invariants.c: each fails the test. */
void check_session(SarrusSession *session);
/* Has a fresh engine try the position for a moment. Returns whether both knew the winner. */
gboolean check_with_second_engine(SarrusSession *session);

/* journal.c */
/* Forks. It returns in the child; the parent waits and ends as that does, after printing the last
 * notes if it failed. So they outlast any crash, and a leak that is found at exit. */
void journal_begin(void);
/* Names the run in the account of a failure. */
void journal_set_title(const char *title);
/* The process is ended as hung if the next note is minutes away. */
void journal_note(const char *format, ...) G_GNUC_PRINTF(1, 2);
