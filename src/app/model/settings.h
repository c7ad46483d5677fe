/* What the window keeps from run to run. data/sarrus.gschema.xml.in describes the keys. */
#pragma once

#include <gio/gio.h>

/* The group of the key "report" that all kinds share. Not the group of the kind "report". */
#define SETTINGS_ALL_KINDS "Report"

/* The first call for a user takes over look.ini and report.ini, the settings of version 1. */
GSettings *settings_new(void);
