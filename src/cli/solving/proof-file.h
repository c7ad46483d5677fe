/* The --proof of "solve": the source's line of play, and the proof below it, as SGF. */
#pragma once

#include "cli/source/source.h"

/* Refuses what can never work. Call it before the work. */
gboolean proof_file_check(const Source *source, const char *path, GError **error);

/* `proof` is that of the source's position. If it is NULL nothing is saved, and standard error says
 * so. "-" is standard output. */
gboolean proof_file_save(const Source *source, const Proof *proof, const char *path,
                         GError **error);
