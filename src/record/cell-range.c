#include "record/cell-range.h"

#include "game/notation.h"

enum { LONGEST_SIDE = 26 };

typedef struct {
  int column, row; /* from 0 */
  gboolean row_is_letter;
} Corner;

static gboolean read_corner(const char *name, Corner *corner) {
  if (!g_ascii_isalpha(name[0]))
    return FALSE;
  corner->column = g_ascii_tolower(name[0]) - 'a';
  corner->row_is_letter = g_ascii_islower(name[1]) && !name[2];
  int number = name[1] - 'a' + 1;
  if (!corner->row_is_letter && !notation_read_number(name + 1, &number))
    return FALSE;
  if (number < 1 || number > LONGEST_SIDE)
    return FALSE;
  corner->row = number - 1;
  return TRUE;
}

GStrv cell_range_expand(const char *value) {
  g_auto(GStrv) corners = g_strsplit(value, ":", 2);
  Corner from, to;
  if (g_strv_length(corners) < 2 || !read_corner(corners[0], &from) ||
      !read_corner(corners[1], &to) || from.row_is_letter != to.row_is_letter)
    return NULL;
  GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (int column = MIN(from.column, to.column); column <= MAX(from.column, to.column); column++)
    for (int row = MIN(from.row, to.row); row <= MAX(from.row, to.row); row++)
      g_ptr_array_add(names, from.row_is_letter ? g_strdup_printf("%c%c", 'a' + column, 'a' + row)
                                                : g_strdup_printf("%c%d", 'a' + column, row + 1));
  return (GStrv)g_ptr_array_free(names, FALSE);
}
