#include "games/own/editing/picture-lines.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/own/editing/wording.h"

/* No rules have more, and reading each line of a pasted book would stall the window. */
enum { MOST_READ_LINES = 3 * RULEBOOK_MOST_LINES };

static gboolean matches(const char *pattern, const char *text) {
  return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

static gboolean has_board(const char *text) {
  return matches("^\\h*board\\h*:", text);
}

/* The bytes of a line up to its numbers, loops, condition or comment. */
static gsize measure_pictures(const char *line) {
  g_auto(GStrv) parts =
      g_regex_split_simple("\\h*(?:[,#]|$)|\\h+(?:for|if)\\h", line, G_REGEX_CASELESS, 0);
  return parts[0] ? strlen(parts[0]) : 0;
}

static void keep_picture(PictureLine *line, guint index, Picture picture) {
  sketch_fill(&line->sketches[index],
              (Tiles){(int)picture.width, (int)picture.height, picture.cells});
  line->starts[index] = picture.span.start;
  line->ends[index] = picture.span.end;
}

/* A line is read as the first of a game of its own, so that no other mistake hides it. */
static gboolean read_line(const char *text, PictureLine *line) {
  g_autofree char *alone = g_strdup_printf("%.*s\n%smove: . -> x\n", (int)measure_pictures(text),
                                           text, has_board(text) ? "" : "board: 26 by 26\n");
  g_autoptr(Rulebook) book = rulebook_read(alone, NULL, NULL);
  if (!book)
    return FALSE;
  const MoveLine *move = book->moves;
  Pattern pattern = move->row == 1       ? move->pattern
                    : book->ending_count ? book->endings->pattern
                                         : (Pattern){.before = book->board};
  if (!pattern.before.cells)
    return FALSE;
  line->kind = move->row == 1       ? PICTURED_MOVE
               : book->ending_count ? PICTURED_ENDING
                                    : PICTURED_BOARD;
  line->owner = !move->is_for[PLAYER_SECOND]  ? OWNER_FIRST
                : !move->is_for[PLAYER_FIRST] ? OWNER_SECOND
                                              : OWNER_BOTH;
  line->manner = pattern.manner;
  keep_picture(line, 0, pattern.before);
  if (line->kind == PICTURED_MOVE)
    keep_picture(line, 1, pattern.after);
  return TRUE;
}

GArray *picture_lines_list(const char *text) {
  if (strlen(text) > RULEBOOK_MOST_BYTES || !has_board(text))
    return NULL;
  g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(PictureLine));
  for (guint i = 0; rows[i] && i < MOST_READ_LINES; i++) {
    PictureLine line = {i + 1};
    if (read_line(rows[i], &line))
      g_array_append_val(lines, line);
  }
  return lines;
}

/* All of the `old` line but its pictures, manner and owner stays. */
static char *spell_line(const PictureLine *line, const char *old) {
  static const char *const keys[] = {"move", "first", "second"};
  static const char *const manners[] = {"", " mirrored", " turned", " lined"};
  g_autofree char *before = tiles_write(sketch_tiles(&line->sketches[0]));
  const char *rest = old + measure_pictures(old);
  if (line->kind != PICTURED_MOVE)
    return g_strdup_printf("%.*s%s%s%s", (int)line->starts[0], old, before, manners[line->manner],
                           rest);
  g_autofree char *after = tiles_write(sketch_tiles(&line->sketches[1]));
  return g_strdup_printf("%.*s%s: %s -> %s%s%s", (int)strspn(old, " \t"), old, keys[line->owner],
                         before, after, manners[line->manner], rest);
}

static gboolean changes_a_cell(const PictureLine *line) {
  const Sketch *before = &line->sketches[0], *after = &line->sketches[1];
  for (int i = 0; i < before->width * before->height; i++)
    if (after->cells[i] != before->cells[i] && after->cells[i] != TILE_ANY &&
        before->cells[i] != TILE_HOLE)
      return TRUE;
  return FALSE;
}

/* A new move follows the last one, or else the last line. */
static guint row_for_new_move(char **rows) {
  guint last_move = 0, last = 0;
  for (guint i = 0; rows[i]; i++) {
    last = *rows[i] ? i + 1 : last;
    last_move = matches("^\\h*(move|first|second)\\h*:", rows[i]) ? i + 1 : last_move;
  }
  return (last_move ? last_move : last) + 1;
}

char *picture_lines_write(const char *text, const PictureLine *line, char **words, GError **error) {
  g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
  g_autoptr(GString) out = g_string_new(NULL);
  guint row = line->row ? line->row : row_for_new_move(rows), count = g_strv_length(rows);
  g_return_val_if_fail(line->row <= count, NULL);
  if (!line->row && !changes_a_cell(line)) {
    fail(error, SARRUS_ERROR_USAGE, "%s", _("Paint what the move changes."));
    return NULL;
  }
  g_autofree char *spelt = spell_line(line, line->row ? rows[row - 1] : "");
  for (guint i = 0; i + 1 < row; i++)
    g_string_append_printf(out, "%s\n", rows[i]);
  gsize start = out->len;
  g_string_append(out, spelt);
  for (guint i = line->row ? row : row - 1; i < count; i++)
    g_string_append_printf(out, "\n%s", rows[i]);

  TextSpan mistake = {0};
  g_autoptr(GError) cause = NULL;
  g_autoptr(Rulebook) book = rulebook_read(out->str, &mistake, &cause);
  if (!book && mistake.start >= start && mistake.start < start + strlen(spelt)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }
  *words = book ? own_picture_in_words(book, row) : NULL;
  return g_strdup(out->str);
}

const char *picture_lines_complete(const char *text, const char *beginning) {
  const char *rest = beginning + measure_pictures(beginning);
  if (rest[strspn(rest, " \t")] || !has_board(text))
    return NULL;
  if (matches("^\\h*(move|first|second)\\h*:[^=]*$", beginning))
    return !matches("(->|→)\\h*[^\\h/]+(\\h*/\\h*[^\\h/]+)*\\h+(\\w+\\h+)?$", beginning) ? ""
           : matches("(mirrored|turned|lined)\\h+$", beginning)                          ? "for if"
                                                                : "mirrored turned lined for if";
  if (matches("^[\\w\\h]*(wins?|lose|draw)\\h*:\\h*has\\h", beginning))
    return matches("has\\h+[^\\h/]+(\\h*/\\h*[^\\h/]+)*\\h+$", beginning) ? "mirrored turned lined"
                                                                          : "";
  return NULL;
}
