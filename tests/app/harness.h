/* What the tests and the benchmark of the window share. */
#pragma once

#include "app/shell/window.h"

/* With negative numbers the solver has no floor, and the empty table is far beyond its reach. */
#define HARD_GAME "determinant:size=4,numbers=-8/-7/-6/-5/-4/-3/-2/-1/1/2/3/4/5/6/7/8"

/* Turns the main loop until the condition holds. The test's time-out is the only limit. */
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  harness_turn()

void harness_turn(void);
/* Returns once the widget has been laid out and painted again. */
void harness_wait_for_frame(GtkWidget *widget);

SarrusSession *harness_session(const char *spec);
/* A window on the screen, at the start of this game. */
SarrusWindow *harness_window(const char *spec);
/* Returns once the window and its session are freed. */
void harness_close(SarrusWindow *window);
/* Solver threads end by themselves after their session is gone. This returns when all have. */
void harness_wait_for_solvers(void);

typedef gboolean (*WidgetTest)(GtkWidget *widget, const char *text);
/* The first widget at or below `top` that passes the test, in the order of reading; or NULL. */
GtkWidget *harness_find(gpointer top, WidgetTest test, const char *text);

void harness_play(SarrusSession *session, const char *moves);
/* Returns once the solver is searching the position on the board. */
void harness_wait_for_search(SarrusSession *session);
