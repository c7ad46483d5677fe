/* A printout on paper: figures at their true size, and anything too large shrunk to the sheet. */
#pragma once

#include <gtk/gtk.h>

#include "export/export.h"

/* Ready to run. It holds a reference to the printout. */
GtkPrintOperation *report_print_new(const Printout *printout, const PrintOptions *options);

/* Shows the print dialog over the window that holds `inside`, and reports a failure there. */
void report_print(GtkWidget *inside, const Printout *printout, const PrintOptions *options);
