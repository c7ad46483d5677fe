/* Saving a source as SGF, for the -o of a command. "-" is standard output. */
#pragma once

#include "cli/source/source.h"

/* Keeps only the game of --game, and of it nothing past the source's node if --ply was given. */
void source_trim(Source *source, const Request *request);

/* Whether `path` names the file that the source was read from. */
gboolean source_is_file(const Source *source, const char *path);

/* For a result that is no record: refuses the source's file, and `other_input`, which may be NULL.
 */
gboolean source_check_apart(const Source *source, const char *other_input, const char *path,
                            GError **error);

/* Refuses the ending of another format, and the source's own file if that would lose something or
 * make a guess final. Call it before the work. */
gboolean source_check_output(const Source *source, const char *path, GError **error);
gboolean source_save(const Source *source, const char *path, GError **error);
