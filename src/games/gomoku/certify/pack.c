#include "games/gomoku/certify/pack.h"

#include <gio/gio.h>

enum { BEST_COMPRESSION = 9 };

GBytes *pack_certificate(const GByteArray *plain) {
  g_autoptr(GZlibCompressor) gzip =
      g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, BEST_COMPRESSION);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
  g_output_stream_write_all(stream, plain->data, plain->len, NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}
