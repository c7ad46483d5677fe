/* Records: the cost of reading and saving ten times as much, in every shape that could be slow. */
#include <glib/gstdio.h>

#include "bench.h"

enum { SMALL = 100000, LARGE = 10 * SMALL };

/* `piece` is repeated, with "%" standing for its number; it holds `weight` items. */
static const struct {
  const char *name, *head, *piece, *tail;
  guint weight;
} shapes[] = {
    {"one line", "(;XG[stones:heap=1000000]", ";B[1];W[1]", ")", 2},
    {"variations of one node", "(;XG[determinant]", "(;B[3_5])", ")", 1},
    {"illegal moves", "(;XG[tictactoe];B[b2]", "(;W[b2])", ")", 1},
    {"games", "", "(;XG[tictactoe])", "", 1},
    {"properties of one node", "(;XG[tictactoe]", "Z%[]", ")", 1},
    {"values of one property", "(;XG[tictactoe]ZZ", "[%]", ")", 1},
    {"comments to merge", "(;XG[tictactoe];B[b2]", ";C[%]", ")", 1},
    {"lines of one comment", "(;XG[tictactoe]C[", "a line \\] of text\n", "])", 1},
    {"a list of moves", "game: stones:heap=1000000\n", "1! ", "", 1},
};

static Measurement convert(const Bench *bench, const char *path, gsize shape, guint count) {
  g_autoptr(GString) text = g_string_new(shapes[shape].head);
  for (guint i = 0; i < count / shapes[shape].weight; i++)
    for (const char *at = shapes[shape].piece; *at; at++)
      if (*at == '%')
        g_string_append_printf(text, "%u", i);
      else
        g_string_append_c(text, *at);
  g_string_append(text, shapes[shape].tail);
  if (!g_file_set_contents(path, text->str, (gssize)text->len, NULL))
    g_error("Cannot write %s", path);
  const char *argv[] = {bench->cli, "convert", path, "-o", "-", NULL};
  return measure_program(argv, 1);
}

void bench_records(const Bench *bench) {
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "record.sgf", NULL);
  g_print("\n%-26s %9s %9s %7s %10s\n", "Records", "100,000", "1,000,000", "ratio", "peak");
  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_auto(Measurement) small = convert(bench, path, i, SMALL);
    g_auto(Measurement) large = convert(bench, path, i, LARGE);
    g_print("  %-24s %7.3f s %7.3f s %6.1fx %6.0f MiB\n", shapes[i].name, small.seconds,
            large.seconds, large.seconds / small.seconds, large.peak_mib);
  }
  g_unlink(path);
  g_rmdir(folder);
}
