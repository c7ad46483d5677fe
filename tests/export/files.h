/* Small documents, and their files in memory. Each function fails the test at a refusal. */
#pragma once

#include "scene/printout.h"

/* What a person may type that some format takes for a command. */
#define RISKY_TEXT "=1<2 & 5% \\end{x} a_b $c #d ~e ^f"

/* One page of 100 by 50 points. */
Printout *printout_saying(const char *title, const char *text);

GBytes *file_bytes(const Printout *printout, Format format);
char *file_text(const Printout *printout, Format format);
