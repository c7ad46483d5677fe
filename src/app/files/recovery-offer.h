/* Offers, one by one, the unsaved work that earlier runs left behind. */
#pragma once

#include "app/shell/window.h"

void recovery_offer(SarrusWindow *window);
