/* SGF text as the games of a collection. */
#pragma once

#include "record/read-options.h"

/* Fails if no game of the text can be played. */
gboolean sgf_read(Collection *collection, const char *text, const ReadOptions *options,
                  GError **error);

/* Refuses `sgf`, the text of `collection`, if it is past a limit of reading. */
gboolean sgf_check_saved(const Collection *collection, GBytes *sgf, GError **error);
