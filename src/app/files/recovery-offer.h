/* Offers, one by one, the unsaved work that earlier runs left behind. */
#pragma once

#include "app/model/workspace.h"

void recovery_offer(GtkWindow *window);
