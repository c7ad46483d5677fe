#include "games/own/editing/form.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/own/notation/pattern.h"

enum {
  TAKE = 1 << KIND_TAKE,
  GROW = 1 << KIND_GROW,
  PIECE = 1 << KIND_PIECE,
  SPLIT = 1 << KIND_SPLIT,
  TILES = 1 << KIND_TILES,
  EVERY = TAKE | GROW | PIECE | SPLIT | TILES,
};

const char *const own_form_kinds[] = {N_("Take from a heap"),
                                      N_("Add or multiply to reach a number"),
                                      N_("A piece on its way to the corner"),
                                      N_("Split a heap"),
                                      N_("Place tiles on a board"),
                                      NULL};

static const char *const pieces[] = {N_("Queen"), N_("Rook"), N_("King"), N_("Knight"), NULL};
static const char *const splits[] = {N_("two unequal heaps"), N_("any two heaps"), NULL};
static const char *const tiles[] = {N_("Domino"),    N_("Strip of three"), N_("Strip of four"),
                                    N_("One cell"),  N_("Square 2 × 2"),   N_("Corner of three"),
                                    N_("L of four"), N_("T of four"),      NULL};
enum { STRAIGHT_TILES = 3 };
static const char *const lyings[] = {N_("any way, by both"), N_("first ↕, second ↔"),
                                     N_("first ↔, second ↕"), NULL};
static const char *const echoes[] = {N_("may be repeated"), N_("may not be repeated"), NULL};
static const char *const lasts[] = {N_("wins the game"), N_("loses the game"), NULL};

const FormField own_form_fields[FIELD_COUNT] = {
    [FIELD_HEAPS] = {N_("Heaps at the start"), TAKE | GROW | SPLIT, N_("such as 7, 20")},
    [FIELD_SQUARE] = {N_("Starts at"), PIECE, N_("such as 7, 20")},
    [FIELD_PIECE] = {N_("Moves like a"), PIECE, NULL, pieces},
    [FIELD_SPLIT] = {N_("Split into"), SPLIT, NULL, splits},
    [FIELD_WIDTH] = {N_("Board’s width"), TILES},
    [FIELD_HEIGHT] = {N_("Board’s height"), TILES},
    [FIELD_TILE] = {N_("Tile"), TILES, NULL, tiles},
    [FIELD_LYING] = {N_("It is laid"), TILES, NULL, lyings},
    [FIELD_TAKE] = {N_("Take away"), TAKE, N_("1, 3 or 1–5 or 1..")},
    [FIELD_DIVIDE] = {N_("Or divide by"), TAKE, N_("nothing")},
    [FIELD_ADD] = {N_("Add to a heap"), GROW, N_("1, 3 or 1–5")},
    [FIELD_MULTIPLY] = {N_("Or multiply by"), GROW, N_("nothing")},
    [FIELD_ECHO] = {N_("Opponent’s move"), TAKE | GROW, NULL, echoes},
    [FIELD_FLOOR] = {N_("Ends at a total ≤"), TAKE, N_("when no move is left")},
    [FIELD_GOAL] = {N_("Ends at a total ≥"), GROW},
    [FIELD_BOUND] = {N_("Lost at a total >"), GROW, N_("never")},
    [FIELD_LAST] = {N_("The last move"), EVERY, NULL, lasts},
    [FIELD_TITLE] = {N_("Title"), EVERY},
    [FIELD_PLAYERS] = {N_("Players"), EVERY, N_("such as Ann, Ben")},
    [FIELD_ABOUT] = {N_("The problem"), EVERY, N_("in your own words")},
};
G_STATIC_ASSERT((int)FIELD_COUNT <= (int)FORM_MOST_FIELDS);

void own_form_fill_example(Form *form, guint kind) {
  static const char *const examples[KIND_COUNT][FIELD_COUNT] = {
      [KIND_TAKE] = {[FIELD_HEAPS] = "21", [FIELD_TAKE] = "1, 3, 4"},
      [KIND_GROW] =
          {[FIELD_HEAPS] = "4, 9", [FIELD_ADD] = "1", [FIELD_MULTIPLY] = "2", [FIELD_GOAL] = "40"},
      [KIND_PIECE] = {[FIELD_SQUARE] = "8, 11"},
      [KIND_SPLIT] = {[FIELD_HEAPS] = "13"},
      [KIND_TILES] = {[FIELD_WIDTH] = "4", [FIELD_HEIGHT] = "3"},
  };
  form->kind = kind;
  for (guint i = 0; i < FIELD_COUNT; i++)
    form->texts[i] = g_strdup(examples[kind][i]);
  form->texts[FIELD_TITLE] = g_strdup(_(own_form_kinds[kind]));
}

enum { OPEN_END = -1 };

/* One number has `last` equal to `first`. */
typedef struct {
  gint64 first, last;
} Amount;

typedef struct {
  const Form *form;
  GArray *amounts[FIELD_COUNT];
  guint heap_count;
  GStrv names; /* of the heaps, and then of the last move */
  GString *out;
} Writer;

static const char *text_of(const Form *form, guint field) {
  return form->texts[field] ? form->texts[field] : "";
}

static gboolean read_number(const char *text, gint64 *number) {
  return g_ascii_string_to_signed(text, 10, 0, G_MAXINT64, number, NULL);
}

static gboolean read_amounts(GArray *amounts, const char *text, guint field, GError **error) {
  gboolean is_change = field >= FIELD_TAKE && field <= FIELD_MULTIPLY;
  g_autoptr(GRegex) dash =
      g_regex_new("\\s*(\\.\\.+|…)\\s*|(?<=\\d)([-–—−]\\s*|\\s+[-–—−]\\s+)(?=\\d)", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal(dash, text, -1, 0, ":", 0, NULL);
  g_auto(GStrv) items = g_regex_split_simple("[\\s,;()]+", plain, 0, 0);
  for (char **item = items; *item; item++) {
    if (!**item)
      continue;
    g_auto(GStrv) ends = g_strsplit(*item, ":", 2);
    Amount amount = {0, OPEN_END};
    gboolean is_open = ends[1] && !*ends[1] && field == FIELD_TAKE;
    if (!read_number(ends[0], &amount.first) || (ends[1] && !is_change) ||
        (!is_open &&
         (!read_number(ends[1] ? ends[1] : ends[0], &amount.last) || amount.last < amount.first)))
      return fail(error, SARRUS_ERROR_USAGE, "%s",
                  is_change ? _("Write whole numbers with commas, or a range such as 1–5.")
                            : _("Write whole numbers from 0 up."));
    if (field == FIELD_DIVIDE && amount.first == 0)
      return fail(error, SARRUS_ERROR_USAGE, "%s", _("Nothing can be divided by 0."));
    if ((field == FIELD_WIDTH || field == FIELD_HEIGHT) &&
        (amount.first < 1 || amount.first > BOARD_MOST_SIDE))
      return fail(error, SARRUS_ERROR_USAGE, _("Write a number from 1 to %d."), BOARD_MOST_SIDE);
    g_array_append_val(amounts, amount);
  }
  return TRUE;
}

static gboolean read_field(Writer *writer, guint field, GError **error) {
  static const guint counts[FIELD_COUNT][2] = {[FIELD_HEAPS] = {1, FORM_MOST_HEAPS},
                                               [FIELD_SQUARE] = {2, 2},
                                               [FIELD_WIDTH] = {1, 1},
                                               [FIELD_HEIGHT] = {1, 1},
                                               [FIELD_TAKE] = {0, FORM_MOST_AMOUNTS},
                                               [FIELD_DIVIDE] = {0, FORM_MOST_AMOUNTS},
                                               [FIELD_ADD] = {0, FORM_MOST_AMOUNTS},
                                               [FIELD_MULTIPLY] = {0, FORM_MOST_AMOUNTS},
                                               [FIELD_FLOOR] = {0, 1},
                                               [FIELD_GOAL] = {1, 1},
                                               [FIELD_BOUND] = {0, 1}};
  GArray *amounts = writer->amounts[field];
  const char *text = text_of(writer->form, field);
  if (!(own_form_fields[field].kinds & 1U << writer->form->kind))
    return TRUE;
  if (field >= FIELD_TITLE && strchr(text, '#'))
    return fail(error, SARRUS_ERROR_USAGE, "%s", _("Leave out “#”, which begins a comment."));
  if (field == FIELD_PLAYERS &&
      !g_regex_match_simple("^\\s*$|^\\s*[^,\\s][^,]*,\\s*[^,\\s][^,]*$", text, 0, 0))
    return fail(error, SARRUS_ERROR_USAGE, "%s", _("Write two names with a comma between them."));
  if (field == FIELD_LYING && writer->form->choices[field] &&
      writer->form->choices[FIELD_TILE] >= STRAIGHT_TILES)
    return fail(error, SARRUS_ERROR_USAGE, "%s",
                _("Only a domino or a strip has a direction. Let both lay this tile any way."));
  if (counts[field][1] == 0)
    return TRUE;
  if (!read_amounts(amounts, text, field, error))
    return FALSE;
  guint least = counts[field][0], most = counts[field][1];
  if ((field == FIELD_DIVIDE || field == FIELD_MULTIPLY) &&
      amounts->len + writer->amounts[field - 1]->len == 0)
    return fail(error, SARRUS_ERROR_USAGE, "%s", _("The game needs at least one move."));
  if (amounts->len >= least && amounts->len <= most)
    return TRUE;
  if (most <= 2)
    return fail(error, SARRUS_ERROR_USAGE, "%s",
                most == 1 ? _("Write one number.")
                          : _("Write two numbers: the column and the row."));
  return fail(error, SARRUS_ERROR_USAGE, _("Write from 1 to %u numbers."), most);
}

static gint64 number_in(const Writer *writer, guint field, guint index) {
  return g_array_index(writer->amounts[field], Amount, index).first;
}

static gboolean bars_echo(const Form *form) {
  return form->kind <= KIND_GROW && form->choices[FIELD_ECHO];
}

/* Those of the text are kept while they fit. */
static GStrv choose_names(const Form *form, guint heap_count) {
  g_auto(GStrv) kept = g_strsplit(text_of(form, FIELD_NAMES), ",", -1);
  if (g_strv_length(kept) == heap_count + (bars_echo(form) ? 1 : 0) &&
      (form->choices[FIELD_NAMES] != 0) == bars_echo(form) &&
      !g_regex_match_simple("(^|,)[hik](,|$)", text_of(form, FIELD_NAMES), 0, 0))
    return g_steal_pointer(&kept);
  GStrv names = g_new0(char *, heap_count + 2);
  for (guint i = 0; i < heap_count; i++)
    names[i] = g_strdup_printf("%c", heap_count == 1 ? 'n' : 'a' + (int)i);
  names[heap_count] = g_strdup("last");
  return names;
}

static void write_head(const Writer *writer) {
  static const char *const keys[] = {"title", "players", "about"};
  for (guint field = FIELD_TITLE; field <= FIELD_ABOUT; field++) {
    g_autofree char *text = g_strdup(text_of(writer->form, field));
    g_auto(GStrv) lines =
        g_strsplit(g_strdelimit(text, field == FIELD_ABOUT ? "\r" : "\r\n", ' '), "\n", -1);
    for (char **line = lines; *line; line++)
      if (*g_strstrip(*line))
        g_string_append_printf(writer->out, "%s: %s\n", keys[field - FIELD_TITLE], *line);
  }
}

static void write_start(const Writer *writer) {
  guint field = writer->form->kind == KIND_PIECE ? FIELD_SQUARE : FIELD_HEAPS;
  g_string_append(writer->out, writer->form->kind == KIND_SPLIT ? "let:" : "start:");
  for (guint i = 0; i < writer->heap_count; i++)
    g_string_append_printf(writer->out, "%s %s = %" G_GINT64_FORMAT, i ? "," : "", writer->names[i],
                           number_in(writer, field, i));
  if (bars_echo(writer->form))
    g_string_append_printf(writer->out, ", %s = 0", writer->names[writer->heap_count]);
  g_string_append_c(writer->out, '\n');
}

static void write_heap_names(const Writer *writer, const char *separator) {
  for (guint i = 0; i < writer->heap_count; i++)
    g_string_append_printf(writer->out, "%s%s", i ? separator : "", writer->names[i]);
}

/* The last move is remembered by its `code`. The same change of another heap is the same move. */
static void write_change(const Writer *writer, const char *name, char sign, Amount amount,
                         const char *code) {
  const char *last = writer->names[writer->heap_count];
  gboolean is_range = amount.last != amount.first;
  g_autofree char *first = g_strdup_printf("%" G_GINT64_FORMAT, amount.first);
  g_autofree char *end = g_strdup_printf("%" G_GINT64_FORMAT, amount.last);
  g_string_append_printf(writer->out, "move: %s %c= %s", name, sign, is_range ? "k" : first);
  if (bars_echo(writer->form))
    g_string_append_printf(writer->out, ", %s = %s", last, code);
  if (is_range)
    g_string_append_printf(writer->out, " for k in %s..%s", first,
                           amount.last == OPEN_END ? name : end);
  if (bars_echo(writer->form))
    g_string_append_printf(writer->out, " if %s != %s", last, code);
  g_string_append_c(writer->out, '\n');
}

static void write_changes(const Writer *writer) {
  guint code = 0;
  for (guint field = FIELD_TAKE; field <= FIELD_MULTIPLY; field++)
    for (guint i = 0; i < writer->amounts[field]->len; i++) {
      g_autofree char *text = g_strdup_printf("%u", ++code);
      for (guint heap = 0; heap < writer->heap_count; heap++)
        write_change(writer, writer->names[heap], "-/+*"[field - FIELD_TAKE],
                     g_array_index(writer->amounts[field], Amount, i), text);
    }
}

static void write_piece(const Writer *writer) {
  static const char *const moves[FORM_PIECES] = {
      "move: <a> -= k for k in 1..<a>\nmove: <b> -= k for k in 1..<b>\n"
      "move: <a> -= k, <b> -= k for k in 1..min(<a>, <b>)\n",
      "move: <a> -= k for k in 1..<a>\nmove: <b> -= k for k in 1..<b>\n",
      "move: <a> -= 1\nmove: <b> -= 1\nmove: <a> -= 1, <b> -= 1\n",
      "move: <a> -= 2, <b> += 1\nmove: <a> -= 2, <b> -= 1\n"
      "move: <a> -= 1, <b> -= 2\nmove: <a> += 1, <b> -= 2\n"};
  g_autoptr(GString) lines = g_string_new(moves[writer->form->choices[FIELD_PIECE]]);
  g_string_replace(lines, "<a>", writer->names[0], 0);
  g_string_replace(lines, "<b>", writer->names[1], 0);
  g_string_append(writer->out, lines->str);
}

static void write_split(const Writer *writer) {
  g_string_append(writer->out, "heaps: ");
  write_heap_names(writer, ", ");
  g_string_append_printf(writer->out, "\nmove: h -> i, h - i for i in 1..h - 1%s\n",
                         writer->form->choices[FIELD_SPLIT] ? "" : " if 2 * i != h");
}

/* The size has names, so that the map can range over it. */
static void write_tiles(const Writer *writer) {
  static const char *const shapes[FORM_TILES] = {"##",    "###",   "####",     "#",
                                                 "##/##", "#?/##", "###/#?\?", "###/?#?"};
  static const char *const upright[STRAIGHT_TILES] = {"#/#", "#/#/#", "#/#/#/#"};
  guint tile = writer->form->choices[FIELD_TILE], lying = writer->form->choices[FIELD_LYING];
  g_string_append_printf(writer->out, "let: w = %d, h = %d\nboard: w by h\n",
                         (int)number_in(writer, FIELD_WIDTH, 0),
                         (int)number_in(writer, FIELD_HEIGHT, 0));
  for (guint player = 0; player < (lying ? 2 : 1); player++) {
    const char *shape = lying == player + 1 && tile < STRAIGHT_TILES ? upright[tile] : shapes[tile];
    g_autofree char *before = g_strdelimit(g_strdup(shape), "#", TILE_EMPTY);
    g_autofree char *after = g_strdelimit(g_strdup(shape), "#", "dxo"[lying ? player + 1 : 0]);
    g_string_append_printf(writer->out, "%s: %s -> %s%s\n",
                           !lying   ? "move"
                           : player ? "second"
                                    : "first",
                           before, after, lying || !shape[1] ? "" : " turned");
  }
}

static void write_ending(const Writer *writer, guint field, const char *key, const char *sign) {
  if (writer->amounts[field]->len == 0)
    return;
  g_string_append_printf(writer->out, "%s: ", key);
  write_heap_names(writer, " + ");
  g_string_append_printf(writer->out, " %s %" G_GINT64_FORMAT "\n", sign,
                         number_in(writer, field, 0));
}

static char *write_text(Writer *writer) {
  static const char *const shows[] = {NULL, "heaps", "numbers", "piece", "rows"};
  const Form *form = writer->form;
  const char *last = form->choices[FIELD_LAST] ? "lose" : "win";
  const char *show = form->kind == KIND_PIECE ? "piece" : shows[form->choices[FIELD_SHOW]];
  writer->heap_count = writer->amounts[FIELD_HEAPS]->len + writer->amounts[FIELD_SQUARE]->len;
  writer->names = choose_names(form, writer->heap_count);
  writer->out = g_string_new(NULL);
  write_head(writer);
  (form->kind == KIND_TILES ? write_tiles : write_start)(writer);
  write_changes(writer);
  if (form->kind == KIND_PIECE)
    write_piece(writer);
  if (form->kind == KIND_SPLIT)
    write_split(writer);
  write_ending(writer, FIELD_BOUND, "lose", ">");
  write_ending(writer, FIELD_GOAL, last, ">=");
  write_ending(writer, FIELD_FLOOR, last, "<=");
  if (form->choices[FIELD_LAST])
    g_string_append(writer->out, "stuck: wins\n");
  if (show)
    g_string_append_printf(writer->out, "show: %s\n", show);
  g_strfreev(writer->names);
  return g_string_free(writer->out, FALSE);
}

/* A move is remembered by its place in the form, so each must have a place of its own. */
static gboolean part_ranges(Writer *writer, guint field, GError **error) {
  g_autoptr(GArray) ranges = writer->amounts[field];
  GArray *singles = writer->amounts[field] = g_array_new(FALSE, FALSE, sizeof(Amount));
  for (guint i = 0; i < ranges->len; i++) {
    Amount range = g_array_index(ranges, Amount, i);
    if (range.last == OPEN_END || range.last - range.first >= FORM_MOST_AMOUNTS - singles->len)
      return fail(error, SARRUS_ERROR_USAGE, _("Write from 1 to %u numbers."),
                  (guint)FORM_MOST_AMOUNTS);
    for (gint64 step = 0; step <= range.last - range.first; step++) {
      Amount single = {range.first + step, range.first + step};
      guint at = 0;
      while (at < singles->len && g_array_index(singles, Amount, at).first != single.first)
        at++;
      if (at == singles->len)
        g_array_append_val(singles, single);
    }
  }
  return TRUE;
}

char *own_form_write(const Form *form, guint *field, GError **error) {
  Writer writer = {form};
  for (guint i = 0; i < FIELD_COUNT; i++)
    writer.amounts[i] = g_array_new(FALSE, FALSE, sizeof(Amount));
  guint at = 0;
  while (at < FIELD_COUNT && read_field(&writer, at, error) &&
         (!bars_echo(form) || at < FIELD_TAKE || at > FIELD_MULTIPLY ||
          part_ranges(&writer, at, error)))
    at++;
  char *text = at == FIELD_COUNT ? write_text(&writer) : NULL;
  *field = text ? FORM_NO_FIELD : at;
  for (guint i = 0; i < FIELD_COUNT; i++)
    g_array_unref(writer.amounts[i]);
  return text;
}
