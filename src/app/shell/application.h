/* The application: it opens windows, and owns the actions that concern no one window. */
#pragma once

#include <adwaita.h>

AdwApplication *sarrus_application_new(void);
