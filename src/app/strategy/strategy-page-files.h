/* Opening and saving handbooks. The files are read and written off the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/strategy-choice.h"
#include "app/widgets/dialogs.h"

/* Asks for a file, whose handbook becomes the chosen strategy of the window that holds `page`. */
void strategy_files_open(GtkWidget *page);

/* Asks for a file to save to. `chosen` gets it, and `page`. */
void strategy_files_ask_where(GtkWidget *page, FileChosenFunc chosen);
/* Takes the handbook. */
void strategy_files_save(GtkWidget *page, GFile *file, Handbook *handbook);
