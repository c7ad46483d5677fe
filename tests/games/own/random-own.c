/* Rules are written by filling in patterns, in which a capital letter stands for a random part:
 *
 *   N  a name     X  the number that an effect sets     K  the name of the last loop, or a digit
 *   D  a digit from 1 to 5     E  an expression     C  a condition     G  about the size of a start
 */
#include "random-own.h"

#include <string.h>

typedef struct {
  GRand *rand;
  GString *text;
  gboolean has_faults;
  const char *numbers; /* names are single letters */
  char names[16];
  char target, loop;
  int size, depth;
} Writer;

static int below(Writer *writer, int count) {
  return g_rand_int_range(writer->rand, 0, count);
}

static void write_any(Writer *writer, const char *patterns);

static void write_expression(Writer *writer) {
  writer->depth++;
  if (writer->has_faults && below(writer, 6) == 0)
    write_any(writer, "(G / (N - D))|(N % (N - G))|(2 ^ (N - D) % 7)|isqrt(G - N)|"
                      "(N * 2^60 / 2^60)|((N + 9223372036854775790) % 5)");
  else if (writer->depth > 2)
    write_any(writer, "N|N|D");
  else
    write_any(writer, "N|N|N|D|(E + E)|(E - E)|(D * E)|(N * N % 11)|(E / D)|(E % D)|(E / -D)|"
                      "(E % -D)|(-E)|abs(E - G)|min(E, E)|max(E, E, D)|gcd(E, E)|xor(E, E)|"
                      "isqrt(abs(E))|digitsum(E)|((N % 4) ^ D)|(E < E)|(E or E)|(E and E)");
  writer->depth--;
}

static void write_part(Writer *writer, char part) {
  if (part == 'N')
    g_string_append_c(writer->text, writer->names[below(writer, (int)strlen(writer->names))]);
  else if (part == 'X')
    g_string_append_c(writer->text, writer->target);
  else if (part == 'K')
    g_string_append_c(writer->text, writer->loop);
  else if (part == 'D')
    g_string_append_printf(writer->text, "%d", 1 + below(writer, 5));
  else if (part == 'G')
    g_string_append_printf(writer->text, "%d", writer->size / 2 + below(writer, writer->size));
  else if (part == 'E')
    write_expression(writer);
  else if (part == 'C')
    write_any(writer, "E < E|E >= E|N <= G|N != E|E % 2 = 0|prime(E)|not N = N + D - 2|D < N < G|"
                      "(E > D and N != G)|(N > G or E = D)|2 * N >= N + D");
  else
    g_string_append_c(writer->text, part);
}

/* One of the patterns, which are separated by "|". */
static void write_any(Writer *writer, const char *patterns) {
  g_auto(GStrv) choices = g_strsplit(patterns, "|", -1);
  for (const char *part = choices[below(writer, (int)g_strv_length(choices))]; *part; part++)
    write_part(writer, *part);
}

static void know_names(Writer *writer, const char *more) {
  g_snprintf(writer->names, sizeof writer->names, "c%s%s%s", writer->numbers, writer->numbers,
             more);
  writer->loop = (char)('1' + below(writer, 5));
}

/* Loops are written first, for the rest to use their names, and are moved behind the effects. */
static char *write_loops(Writer *writer, const char *long_ranges) {
  gsize start = writer->text->len;
  int count = below(writer, 8) == 0 ? 2 : below(writer, 2);
  for (int i = 0; i < count; i++) {
    char name[] = {(char)('i' + i), 0};
    g_string_append_printf(writer->text, " for %s in ", name);
    write_any(writer, count == 1 && below(writer, 2)
                          ? long_ranges
                          : "1..D|0..2|-1..D|E % 3..E % 5|{D, D}|{D, E % 7, 1}|divisors(E % 13)|"
                            "divisors(N % 30 - D)|digits(E)|digits(X)");
    g_strlcat(writer->names, name, sizeof writer->names);
    writer->loop = name[0];
  }
  char *loops = g_strdup(writer->text->str + start);
  g_string_truncate(writer->text, start);
  return loops;
}

static void end_move(Writer *writer, const char *loops) {
  g_string_append(writer->text, loops);
  write_any(writer, "\n|\n| if C\n");
}

static void write_endings(Writer *writer, gboolean is_normal) {
  know_names(writer, "");
  for (int i = below(writer, 3); i > 0; i--) {
    write_any(writer, is_normal ? "win: " : "win: |lose: |draw: |first wins: |second wins: ");
    write_any(writer, "N = G\n|N + N = G\n|N < D and C\n|E = G\n|N % 7 = D and C\n");
  }
  if (!is_normal)
    write_any(writer, "|stuck: loses\n|stuck: wins\n|stuck: draws\n");
}

#define FALLING "X -= K|X -= K|X -= K|X -= D|X -= 2 * abs(K)|X = (X - 1) / D|X -= 1 + abs(E)"
#define RISING "X += K|X += K|X += D|X = D * X + 1|X += 1 + abs(E) % 9"
static const char wandering[] =
    FALLING "|X = E % 7|X = K|X /= D|X *= 2|X = min(N, G)|X = G - X|X += E % 5 - 2|X -= K";

/* Each number has its own way of changing. A last ending keeps them all within bounds. */
static void write_numbers(Writer *writer, gboolean is_normal) {
  static const char *const ways[] = {FALLING, FALLING, RISING, RISING, wandering};
  int count = (int)strlen(writer->numbers), way[3] = {0};
  const char *keys = is_normal || below(writer, 2) ? "move: " : "move: |first: |second: ";
  for (int i = 0; i < count; i++) {
    way[i] = below(writer, G_N_ELEMENTS(ways));
    g_string_append_printf(writer->text, "%s%c = ", i ? ", " : "start: ", writer->numbers[i]);
    write_any(writer, "G|D|c + D");
  }
  g_string_append_c(writer->text, '\n');
  for (int line = 1 + below(writer, 4); line > 0; line--) {
    int first = below(writer, count), effects = count > 1 && below(writer, 3) == 0 ? 2 : 1;
    know_names(writer, "");
    writer->target = writer->numbers[first];
    g_autofree char *loops =
        write_loops(writer, count == 1 ? "1..14|1..X % 20|X / 99..15" : "1..X|1..N|D..X / 2|1..14");
    write_any(writer, keys);
    for (int i = 0; i < effects; i++) {
      writer->target = writer->numbers[(first + i) % count];
      g_string_append(writer->text, i ? ", " : "");
      write_any(writer, ways[way[(first + i) % count]]);
    }
    end_move(writer, loops);
  }
  write_endings(writer, is_normal);
  write_any(writer, is_normal ? "win: " : "win: |lose: |draw: |first wins: |second wins: ");
  g_string_append(writer->text, below(writer, 2) ? "0" : "c");
  for (int i = 0; i < count; i++)
    g_string_append_printf(writer->text, " + abs(%c)", writer->numbers[i]);
  g_string_append_printf(writer->text, " >= %d\n", writer->size * (count + 1) - below(writer, 9));
}

/* No move adds to the stones. */
static void write_heaps(Writer *writer, gboolean is_normal) {
  write_any(writer, "heaps: n\n|heaps: n, m\n|heaps: m, n / 2, 2\n");
  g_string_append(writer->text, *writer->numbers ? "start: a = 0\n" : "");
  for (int line = 1 + below(writer, 3); line > 0; line--) {
    know_names(writer, "hhh");
    writer->target = 'h';
    g_autofree char *loops = write_loops(writer, "1..h|1..h - 1|0..h|D..h - D|1..(h - 1) / 2");
    write_any(writer,
              is_normal ? "move: h -> " : "move: h -> |move: h -> |first: h -> |second: h -> ");
    write_any(writer, "h - abs(K)|h - D|K, h - K|h - K, K|K, h - K - 1|K, h - K - D|h / 2, h / 3|"
                      "K, K, h - 2 * K - 1|E % h");
    if (*writer->numbers)
      write_any(writer, "|, a = E % 3|, a = 1 - a");
    end_move(writer, loops);
  }
  if (*writer->numbers || !is_normal)
    write_endings(writer, is_normal);
}

static void add_range(RandomRules *rules, const char *name, gint64 from, gint64 count) {
  rules->ranges[rules->range_count++] = (MapRange){name, from, from + count - 1};
}

RandomRules random_rules(GRand *rand, RulesKind kind, gboolean has_faults) {
  static const char *const numbers[] = {"a", "ab", "abd"}, *const names[] = {"a", "b", "d"};
  static const int sizes[][3] = {{24, 7, 4}, {1100, 34, 11}};
  RandomRules rules = {0};
  Writer writer = {rand, g_string_new(NULL), has_faults, .size = 6};
  gboolean is_normal = below(&writer, 2) == 0;
  write_any(&writer, "let: c = D, n = G, m = D\n");
  if (kind != RULES_OF_MANY_STARTS && below(&writer, 4) == 0)
    add_range(&rules, "c", 1, 2);
  if (kind == RULES_OF_HEAPS) {
    writer.numbers = below(&writer, 4) ? "" : "a";
    write_heaps(&writer, is_normal);
    add_range(&rules, "m", 0, 3);
    add_range(&rules, "n", 0, 10);
  } else {
    int last = below(&writer, 5) == 0 ? 2 : below(&writer, 2), turn = below(&writer, 3);
    writer.numbers = numbers[last];
    writer.size = sizes[kind == RULES_OF_MANY_STARTS][last];
    write_numbers(&writer, is_normal);
    for (int i = 0; i <= last; i++)
      add_range(&rules, names[(i + turn) % (last + 1)],
                below(&writer, 2) ? 0 : below(&writer, 7) - 2, writer.size);
  }
  rules.text = g_strdup(writer.text->str);
  g_string_truncate(writer.text, 0);
  writer.has_faults = FALSE;
  know_names(&writer, kind == RULES_OF_HEAPS ? "nm" : "");
  write_any(&writer, "C");
  rules.claim = g_string_free(writer.text, FALSE);
  return rules;
}

void random_rules_clear(RandomRules *rules) {
  g_free(rules->text);
  g_free(rules->claim);
}
