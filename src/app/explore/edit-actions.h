/* The actions that edit a record and move between the games of a collection, under "edit.":
 * undo, redo, delete, promote, raise, lower, best-line, analyse, mark, set-up, info, previous-game,
 * next-game, and the stateful opinion (i), tool (i) and answers-hidden (b). */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"

#define SARRUS_TYPE_EDIT_ACTIONS (sarrus_edit_actions_get_type())
G_DECLARE_FINAL_TYPE(SarrusEditActions, sarrus_edit_actions, SARRUS, EDIT_ACTIONS, GObject)

/* Adds the actions and their keys to `window`, which then owns them. `page` is where their notes
 * appear. */
void edit_actions_install(GtkWidget *window, GtkWidget *page, SarrusSession *session);
