/* The list of the window's keys. */
#pragma once

#include <adwaita.h>

void keys_dialog_present(GtkWindow *parent);
