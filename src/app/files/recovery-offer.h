/* Offers, one by one, the unsaved work that earlier runs left behind. */
#pragma once

#include "app/model/workspace.h"

/* Calls `then`, unless it is NULL, once nothing is left to offer. */
void recovery_offer(GtkWindow *window, void (*then)(GtkWindow *window));
