/* The option --mark, as in "circle:a1,b2", "label:all=x_#", "arrow:a1,c3" or "symmetry". */
#pragma once

#include "base/i18n.h"
#include "cli/source/source.h"

extern GStrv given_marks;

#define GIVEN_MARKS_ENTRY                                                                                        \
  {                                                                                                              \
    "mark", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer)&given_marks,                                           \
        N_("Mark the board, as in “fill:a1,b2”, “arrow:a1,c3”, “label:all=x_#” or “symmetry”; may be repeated"), \
        N_("MARK")                                                                                               \
  }

/* Adds the marks that were typed to the source's node, in their order. */
gboolean given_marks_put(Source *source, GError **error);
