/* The annotated samples of data/samples, which are compiled into the program.
 * docs/development/adding-a-sample.md tells how to add one. */
#pragma once

#include "record/collection.h"

/* A sentence in the root that says what the sample teaches. */
#define PROPERTY_SUMMARY "GC"
/* Stands in the node whose position the gallery shows. */
#define PROPERTY_PICTURE "XP"
/* What to press or open next. It follows the comment in the window, and is never printed. */
#define PROPERTY_PROMPT "XK"

/* The names of the samples, in the order of the gallery. */
GStrv sample_names(void);

/* The folder of data/samples that goes with the language of the program's messages. */
const char *sample_language(void);

/* Reads a sample afresh, so the caller may edit it. */
Collection *sample_read(const char *name, const char *language, GError **error);

/* The moves that lead to the sample's telling position. */
Line *sample_picture(const Collection *sample);
