#include "export/files.h"

Printout *printout_saying(const char *title, const char *text) {
  Printout *printout = printout_new(title);
  Scene *page = scene_new(TYPEFACE_SANS);
  page->frame = (Rect){0, 0, 100, 50};
  scene_text(page, (Point){10, 25}, (TextStyle){10, INK_TEXT, .room = 80}, text);
  g_ptr_array_add(printout->pages, page);
  return printout;
}

GBytes *file_bytes(const Printout *printout, Format format) {
  g_autoptr(GError) error = NULL;
  GBytes *bytes = printout_render(printout, format, &error);
  g_assert_no_error(error);
  return bytes;
}

char *file_text(const Printout *printout, Format format) {
  g_autoptr(GBytes) bytes = file_bytes(printout, format);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}
