/* Columns of text for a terminal, aligned by display width rather than by bytes. */
#pragma once

#include <glib.h>

typedef struct TextTable TextTable;

/* `layout` has a character for each column: '<' sets it flush left, '>' flush right, and any other
 * leaves it out. It must outlive the table. */
TextTable *text_table_new(const char *layout);
void text_table_free(TextTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextTable, text_table_free)

/* Copies one UTF-8 string for each column of the layout. */
void text_table_add_row(TextTable *table, ...);

void text_table_print(const TextTable *table);
