/* Reads the part of Markdown that docs/ is written in: headings, paragraphs, lists, quotations,
 * fenced code, tables and pictures, with code, bold, italics and links inside a line. The GNOME
 * runtime has no library for it, and only the program's own pages ever come here. */
#pragma once

#include <glib.h>

typedef enum {
  MARKDOWN_HEADING,
  MARKDOWN_PARAGRAPH,
  MARKDOWN_ITEM,
  MARKDOWN_QUOTATION,
  MARKDOWN_CODE,
  MARKDOWN_TABLE,
  MARKDOWN_PICTURE,
} MarkdownKind;

typedef struct {
  MarkdownKind kind;
  int level;       /* of a heading, from 1; of an item, from 0 */
  GString *text;   /* still in Markdown; of a picture, its description */
  char *name;      /* a heading's anchor, an item's bullet or number, a picture's path */
  GPtrArray *rows; /* of a table: a GStrv of cells each, the headings first */
} MarkdownBlock;

/* An array of MarkdownBlock. */
GPtrArray *markdown_read(const char *text);

/* The text of a block or a cell as markup for a GtkLabel, with a link as <a href>. */
char *markdown_to_markup(const char *text);

/* Whether `text` begins with a link; if so, returns its parts and its length in bytes, else 0. */
int markdown_match_link(const char *text, char **label, char **target);
