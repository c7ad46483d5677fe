/* The annotated samples, as cards on a shelf for each family.
 *
 * A card activates "game.sample" with the sample's name, and the row under a family that has an
 * article activates "game.article" with a spec; an ancestor supplies both. */
#pragma once

#include <gtk/gtk.h>

#include "record/collection.h"

/* Adds either the samples whose rules a person may rewrite, or all the others. */
void sample_shelves_fill(GtkBox *shelves, gboolean written);

/* In the program's language, or in English if it has no translation. */
Collection *sample_shelves_read(const char *name);
