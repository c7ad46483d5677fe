#include "base/audience.h"

static gboolean reads_window;

void audience_set_window(gboolean is_window) {
  reads_window = is_window;
}

gboolean audience_is_window(void) {
  return reads_window;
}
