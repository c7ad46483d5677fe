/* The letters of a document that its file will not show. */
#pragma once

#include "scene/printout.h"

/* A translated warning that names the first few, or NULL if none is missing. */
char *missing_letters_warning(const Printout *printout, Format format);
