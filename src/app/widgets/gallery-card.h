/* A card of a gallery: a picture of a board, a title and a sentence. */
#pragma once

#include <gtk/gtk.h>

#include "app/widgets/scene-view.h"
#include "game/line.h"

/* Makes the view a thumbnail of the end of `line`, which it takes. */
void gallery_show_picture(SarrusSceneView *view, Line *line);

/* A button that shows the end of `line`, which it takes. */
GtkWidget *gallery_card_new(Line *line, const char *title, const char *summary);
