/* The mistakes of a line, written into its record. */
#pragma once

#include "cli/source/source.h"

/* Marks each mistake on the way to the source's node as bad, and adds a paragraph to its comment in
 * place of the one from an earlier run. `annotation` holds an AnnotatedMove for each move. */
void mistake_notes_add(const Source *source, const GArray *annotation);
