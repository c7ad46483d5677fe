#include "export/files.h"

Document *document_saying(const char *title, const char *text) {
  Document *document = document_new(title);
  Scene *page = scene_new(TYPEFACE_SANS);
  page->frame = (Rect){0, 0, 100, 50};
  scene_text(page, (Point){10, 25}, (TextStyle){10, INK_TEXT, .room = 80}, text);
  g_ptr_array_add(document->pages, page);
  return document;
}

GBytes *file_bytes(const Document *document, Format format) {
  g_autoptr(GError) error = NULL;
  GBytes *bytes = document_render(document, format, &error);
  g_assert_no_error(error);
  return bytes;
}

char *file_text(const Document *document, Format format) {
  g_autoptr(GBytes) bytes = file_bytes(document, format);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}
