/* Plain text as LaTeX that prints it under pdflatex, with no package but `fontenc`. */
#pragma once

#include <glib.h>

/* The font encoding that some text needs. Each holds what those before it do. */
typedef enum { TEX_ANY_ENCODING, TEX_T1, TEX_T2A } TexEncoding;

/* Nothing in `text` can act as a command. A character that pdflatex has no glyph for is written as
 * its code, as in "[U+8FDE]". Raises `*encoding` to what the text needs. */
void tex_append_text(GString *out, const char *text, TexEncoding *encoding);

/* Whether one character is printed: not written as its code, and no accent that is left out. */
gboolean tex_has_letter(const char *letter);

/* The comment that opens a file: its title and the lines that the preamble needs. `packages` holds
 * more such lines, each a comment, or is empty. */
void tex_append_head(GString *out, const char *title, TexEncoding encoding, const char *packages);
