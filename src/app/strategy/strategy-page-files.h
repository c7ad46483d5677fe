/* Opening and saving handbooks. The files are read and written off the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/strategy-choice.h"

/* Both ask for the file. `page` lies in the window that owns the choice. An opened handbook becomes
 * the chosen strategy, and the chosen strategy is the one that is saved. */
void strategy_files_open(GtkWidget *page);
void strategy_files_save(GtkWidget *page);
