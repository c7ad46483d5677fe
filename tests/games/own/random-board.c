#include "random-board.h"

#include <string.h>

/* The tiles of one family of games. A tile that is repeated is drawn more often. */
typedef struct {
  const char *start, *before, *after;
} Palette;

static const Palette palettes[] = {
    {".", ".", "d"},               /* packing */
    {"........~", "....?", "dd?"}, /* with holes, and cells that are ruled out */
    {"......~", "....?~", "dx~?"}, /* the edge matters */
    {"......x", "...x?", "xxd?"},  /* pieces need pieces */
    {"xo", "xo", "..xo"},          /* captures */
    {"...xo", "..xo", "..xo"},     /* pieces that move */
    {"....xo~", "...xo?~", "..xo?~"},
};

static int below(GRand *random, int end) {
  return g_rand_int_range(random, 0, end);
}

static void fill(GRand *random, char *cells, int count, const char *tiles) {
  for (int i = 0; i < count; i++)
    cells[i] = tiles[below(random, (int)strlen(tiles))];
}

static DrawnLine *add_line(GRand *random, DrawnRules *rules, const char *key, const char *tiles) {
  static const int sizes[][2] = {{1, 1}, {2, 1}, {2, 1}, {1, 2}, {3, 1}, {2, 2}};
  static const char *const manners[] = {"", "mirrored", "turned", "turned", "lined"};
  const int *size = sizes[below(random, G_N_ELEMENTS(sizes))];
  DrawnLine *line = &rules->lines[rules->line_count++];
  *line = (DrawnLine){key, manners[below(random, size[1] == 1 ? 5 : 4)], size[0], size[1]};
  fill(random, line->before, size[0] * size[1], tiles);
  return line;
}

static void add_move(GRand *random, DrawnRules *rules, const char *key, const Palette *palette) {
  DrawnLine *line = add_line(random, rules, key, palette->before);
  int size = line->width * line->height;
  fill(random, line->after, size, palette->after);
  if (strchr(palette->after, '.') && below(random, 3) == 0)
    for (int i = 0; i < size; i++)
      line->after[i] = line->before[size - 1 - i];
  line->counts = rules->has_count && below(random, 2);
}

/* Puts the two halves of the board into opposite corners of one that fills a word, or just more. */
static void scatter(GRand *random, DrawnRules *rules) {
  static const int sizes[][2] = {{8, 8}, {16, 4}, {4, 16}, {21, 3}, {9, 7}, {9, 8}};
  const int *size = sizes[below(random, G_N_ELEMENTS(sizes))];
  DrawnRules small = *rules;
  if (small.width > size[0] || small.height > size[1])
    return;
  rules->width = size[0];
  rules->height = size[1];
  fill(random, rules->cells, size[0] * size[1], below(random, 2) ? "z" : "z~");
  for (int y = 0; y < small.height; y++)
    for (int x = 0; x < small.width; x++) {
      int shift =
          2 * x < small.width - 1 ? 0 : (size[1] - small.height + 1) * size[0] - small.width;
      rules->cells[y * size[0] + x + shift] = small.cells[y * small.width + x];
    }
}

DrawnRules drawn_rules(GRand *random) {
  static const int sizes[][2] = {{3, 3}, {3, 3}, {4, 3}, {3, 4}, {2, 5}, {4, 4},
                                 {7, 2}, {9, 1}, {1, 8}, {3, 2}, {5, 3}, {13, 1}};
  static const char *const stucks[] = {"loses", "loses", "loses", "loses", "wins", "draws"};
  static const char *const endings[] = {"win", "win", "lose", "draw", "first wins", "second wins"};
  const Palette *palette = &palettes[below(random, G_N_ELEMENTS(palettes))];
  const int *size = sizes[below(random, G_N_ELEMENTS(sizes))];
  DrawnRules rules = {size[0], size[1]};
  rules.stuck = stucks[below(random, G_N_ELEMENTS(stucks))];
  rules.has_count = below(random, 10) == 0;
  fill(random, rules.cells, size[0] * size[1], palette->start);
  if (below(random, 4) == 0)
    scatter(random, &rules);
  gboolean is_partisan = below(random, 2);
  for (int i = below(random, 2); i < 2; i++) {
    add_move(random, &rules, is_partisan ? "first" : "move", palette);
    if (is_partisan)
      add_move(random, &rules, "second", palette);
  }
  g_autofree char *tiles = g_strconcat(palette->after, palette->after, palette->before, NULL);
  for (int i = below(random, 7); i < 3; i++)
    add_line(random, &rules, endings[below(random, G_N_ELEMENTS(endings))], tiles);
  return rules;
}

static void append_picture(GString *text, const char *cells, int width) {
  for (int i = 0; cells[i]; i++)
    g_string_append_printf(text, "%s%c", i && i % width == 0 ? "/" : "", cells[i]);
}

char *drawn_rules_text(const DrawnRules *rules) {
  GString *text = g_string_new(rules->has_count ? "start: n = 0\nboard: " : "board: ");
  append_picture(text, rules->cells, rules->width);
  for (const DrawnLine *line = rules->lines; line < rules->lines + rules->line_count; line++) {
    g_string_append_printf(text, "\n%s: %s", line->key, *line->after ? "" : "has ");
    append_picture(text, line->before, line->width);
    g_string_append(text, *line->after ? " -> " : "");
    append_picture(text, line->after, line->width);
    g_string_append_printf(text, " %s", line->manner);
    if (line->counts)
      g_string_append_printf(text, ", n += 1 if n < %d", DRAWN_MOST_COUNT);
  }
  g_string_append_printf(text, "\nstuck: %s\n", rules->stuck);
  return g_string_free(text, FALSE);
}
