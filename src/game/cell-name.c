#include "game/cell-name.h"

char *cell_name(Cell cell) {
  return g_strdup_printf("%c%d", 'a' + cell.column, cell.row + 1);
}

gunichar cell_name_latin(gunichar letter) {
  static const gunichar cyrillic[] = U"авсеніјкморѕтху";
  static const char latin[] = "abcehijkmopstxy";
  for (gsize i = 0; latin[i]; i++)
    if (cyrillic[i] == g_unichar_tolower(letter))
      return (gunichar)latin[i];
  return letter;
}

gboolean cell_name_read(const char *name, Cell *cell) {
  gunichar letter = cell_name_latin(g_utf8_get_char(name));
  guint64 row = 0;
  if (letter < 'a' || letter > 'z' ||
      !g_ascii_string_to_unsigned(g_utf8_next_char(name), 10, 0, G_MAXINT, &row, NULL))
    return FALSE;
  *cell = (Cell){(int)(letter - 'a'), (int)row - 1};
  return TRUE;
}
