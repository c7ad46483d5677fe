#include "games/own/editing/board-wording.h"

#include <string.h>

#include "base/i18n.h"
#include "game/cell-name.h"
#include "games/own/editing/board-fit.h"
#include "games/own/editing/pattern-kind.h"
#include "games/own/editing/phrases.h"

enum { MOST_LISTED_CELLS = 12 };

static gboolean shows(Picture picture, char tile) {
  return picture.cells && strchr(picture.cells, tile);
}

/* Whether a rule looks for it. */
static gboolean is_sought(const Rulebook *book, char tile) {
  gboolean found = FALSE;
  for (guint i = 0; i < book->move_count; i++)
    found = found || shows(book->moves[i].pattern.before, tile);
  for (guint i = 0; i < book->ending_count; i++)
    found = found || shows(book->endings[i].pattern.before, tile);
  return found;
}

static gboolean is_laid(const Rulebook *book, char tile) {
  gboolean found = shows(book->board, tile);
  for (guint i = 0; i < book->move_count; i++)
    found = found || shows(book->moves[i].pattern.after, tile);
  return found;
}

char *board_list_pieces(const Rulebook *book) {
  GString *pieces = g_string_new(NULL);
  for (const char *tile = "xoabcdefghijklmnpqrstuvwyz"; *tile; tile++)
    if (is_sought(book, *tile) || is_laid(book, *tile))
      g_string_append_c(pieces, *tile);
  return g_string_free(pieces, FALSE);
}

static gboolean is_owned(char tile) {
  return tile == TILE_FIRST || tile == TILE_SECOND;
}

static Player owner_of(char tile) {
  return tile == TILE_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
}

static gboolean is_only_piece(const Rulebook *book, char tile) {
  g_autofree char *pieces = board_list_pieces(book);
  return pieces[0] == tile && !pieces[1];
}

/* As the object of a verb. */
static char *name_piece(const Rulebook *book, char tile, Player mover) {
  if (is_only_piece(book, tile))
    return g_strdup(C_("to move it", "a piece"));
  if (!is_owned(tile))
    return g_strdup_printf(C_("to move it", "a piece “%c”"), tile);
  return g_strdup(owner_of(tile) == mover ? C_("to move it", "one of their pieces")
                                          : C_("to move it", "an opponent’s piece"));
}

static char *name_count(int count) {
  const char *const words[] = {C_("cells or pieces", "two"), C_("cells or pieces", "three"),
                               C_("cells or pieces", "four"), C_("cells or pieces", "five")};
  return count >= 2 && count <= 5 ? g_strdup(words[count - 2]) : g_strdup_printf("%d", count);
}

typedef struct {
  guint ways;
  const char *words;
} WayName;

/* The names of more ways come before those of their parts. */
static char *name_ways(guint ways, const WayName *names, gsize count) {
  g_autoptr(GPtrArray) parts = texts_new();
  for (gsize i = 0; i < count; i++)
    if ((ways & names[i].ways) == names[i].ways) {
      g_ptr_array_add(parts, g_strdup(names[i].words));
      ways &= ~names[i].ways;
    }
  return texts_any_of(parts);
}

static char *name_directions(guint ways) {
  const WayName names[] = {
      {WAY_UP, C_("to move", "up")},
      {WAY_DOWN, C_("to move", "down")},
      {WAY_LEFT, C_("to move", "left")},
      {WAY_RIGHT, C_("to move", "right")},
      {WAYS_DIAGONAL, C_("to move", "diagonally")},
      {WAY_UP_LEFT | WAY_UP_RIGHT, C_("to move", "diagonally up")},
      {WAY_DOWN_LEFT | WAY_DOWN_RIGHT, C_("to move", "diagonally down")},
      {WAY_UP_LEFT, C_("to move", "diagonally up and left")},
      {WAY_UP_RIGHT, C_("to move", "diagonally up and right")},
      {WAY_DOWN_LEFT, C_("to move", "diagonally down and left")},
      {WAY_DOWN_RIGHT, C_("to move", "diagonally down and right")},
  };
  return name_ways(ways, names, G_N_ELEMENTS(names));
}

static char *name_lines(guint ways) {
  const WayName names[] = {
      {WAY_RIGHT, C_("a line", "horizontally")},
      {WAY_DOWN, C_("a line", "vertically")},
      {WAY_DOWN_LEFT | WAY_DOWN_RIGHT, C_("a line", "diagonally")},
      {WAY_DOWN_LEFT, C_("a line", "on a diagonal that rises to the right")},
      {WAY_DOWN_RIGHT, C_("a line", "on a diagonal that falls to the right")},
  };
  return name_ways(ways, names, G_N_ELEMENTS(names));
}

static char *tell_cell(const Rulebook *book, PatternKind kind, Player mover) {
  gboolean was_piece = g_ascii_islower(kind.piece), is_piece = g_ascii_islower(kind.other);
  g_autofree char *before = was_piece ? name_piece(book, kind.piece, mover) : NULL;
  g_autofree char *after = is_piece ? name_piece(book, kind.other, mover) : NULL;
  if (before && after)
    return g_strdup_printf(_("replace %s with %s"), before, after);
  if (after && kind.piece == TILE_EMPTY)
    return g_strdup_printf(_("put %s on an empty cell"), after);
  if (before && kind.other == TILE_EMPTY)
    return g_strdup_printf(_("take %s off the board"), before);
  return kind.piece == TILE_EMPTY && kind.other == TILE_HOLE ? g_strdup(_("cut out an empty cell"))
                                                             : NULL;
}

/* Cells are covered by a tile if no rule asks what lies on them. */
static char *tell_tile(const Rulebook *book, const Pattern *pattern, PatternKind kind) {
  g_autofree char *count = name_count(kind.length), *lines = name_lines(kind.ways);
  if (kind.shape == PATTERN_LINE && kind.other == TILE_EMPTY && is_only_piece(book, kind.piece))
    return g_strdup_printf(ngettext("take off %s piece that stands in a line, %s",
                                    "take off %s pieces that stand next to each other %s",
                                    (gulong)kind.length),
                           count, lines);
  if (kind.piece != TILE_EMPTY || !g_ascii_islower(kind.other) || is_sought(book, kind.other))
    return NULL;
  if (kind.shape == PATTERN_CORNER)
    return g_strdup(_("cover three empty cells with a corner tile, turned any way"));
  if (kind.shape == PATTERN_BLOCK)
    return g_strdup_printf(kind.length == kind.height ? _("cover an empty square of %d × %d cells")
                           : pattern->stamp_count > 1
                               ? _("cover an empty rectangle of %d × %d cells, turned either way")
                               : _("cover an empty rectangle of width %d and height %d"),
                           kind.length, kind.height);
  if (kind.length == 2 && !(kind.ways & WAYS_DIAGONAL))
    return g_strdup_printf(_("put a domino on two empty neighbouring cells, %s"), lines);
  return g_strdup_printf(ngettext("cover %s empty cell in a line, %s",
                                  "cover %s empty cells in a line, %s", (gulong)kind.length),
                         count, lines);
}

static char *tell_journey(const Rulebook *book, PatternKind kind, Player mover) {
  g_autofree char *piece = name_piece(book, kind.piece, mover), *ways = name_directions(kind.ways);
  if (kind.other == TILE_EMPTY)
    return kind.shape == PATTERN_KNIGHT
               ? g_strdup_printf(_("move %s to an empty cell as a chess knight moves"), piece)
               : g_strdup_printf(_("move %s one cell %s, to an empty cell"), piece, ways);
  g_autofree char *other = name_piece(book, kind.other, mover);
  if (kind.shape == PATTERN_KNIGHT)
    return g_strdup_printf(_("move %s as a chess knight moves, capturing %s there"), piece, other);
  if (kind.shape == PATTERN_STEP)
    return g_strdup_printf(_("move %s one cell %s, capturing %s there"), piece, ways, other);
  return g_strdup_printf(kind.takes
                             ? _("move %s two cells %s to an empty cell, jumping over %s and "
                                 "capturing it")
                             : _("move %s two cells %s to an empty cell, jumping over %s"),
                         piece, ways, other);
}

static char *tell_loner(const Rulebook *book, PatternKind kind, Player mover) {
  const char *neighbours = kind.ways == (WAYS_STRAIGHT | WAYS_DIAGONAL)
                               ? _("the cells that touch it by a side or a corner")
                           : kind.ways == WAYS_STRAIGHT ? _("the cells that share a side with it")
                           : kind.ways == (WAY_LEFT | WAY_RIGHT)
                               ? _("its neighbours to the left and right")
                               : NULL;
  g_autofree char *piece = name_piece(book, kind.piece, mover);
  return neighbours
             ? g_strdup_printf(_("put %s on an empty cell, cutting out %s"), piece, neighbours)
             : NULL;
}

static char *tell_common_move(const Rulebook *book, const Pattern *pattern, Player mover) {
  PatternKind kind = pattern_kind(pattern);
  if (kind.shape == PATTERN_OTHER || kind.shape == PATTERN_EDGE)
    return NULL;
  if (kind.shape == PATTERN_LONER)
    return tell_loner(book, kind, mover);
  if (kind.shape == PATTERN_CELL)
    return tell_cell(book, kind, mover);
  return kind.shape <= PATTERN_CORNER ? tell_tile(book, pattern, kind)
                                      : tell_journey(book, kind, mover);
}

static char *tell_common_ending(const Rulebook *book, const Pattern *pattern) {
  const WayName edges[] = {{WAYS_STRAIGHT, C_("to reach it", "an edge")},
                           {WAY_LEFT | WAY_RIGHT, C_("to reach it", "the left or right edge")},
                           {WAY_UP, C_("to reach it", "the top edge")},
                           {WAY_DOWN, C_("to reach it", "the bottom edge")},
                           {WAY_LEFT, C_("to reach it", "the left edge")},
                           {WAY_RIGHT, C_("to reach it", "the right edge")}};
  PatternKind kind = pattern_kind(pattern);
  gboolean is_anyones = is_only_piece(book, kind.piece);
  const char *owner = player_in_words(book, owner_of(kind.piece));
  if (!g_ascii_islower(kind.piece) || !(is_anyones || is_owned(kind.piece)))
    return NULL;
  /* The rim of a hole is an edge too, but nobody would read it so. */
  if (kind.shape == PATTERN_EDGE && !is_laid(book, TILE_HOLE)) {
    g_autofree char *edge = name_ways(kind.ways, edges, G_N_ELEMENTS(edges));
    return is_anyones ? g_strdup_printf(_("a piece reaches %s of the board"), edge)
                      : g_strdup_printf(_("%s has a piece at %s of the board"), owner, edge);
  }
  if (kind.shape != PATTERN_LINE)
    return NULL;
  g_autofree char *count = name_count(kind.length), *lines = name_lines(kind.ways);
  if (is_anyones)
    return g_strdup_printf(ngettext("%s piece stands in an unbroken line, %s",
                                    "%s pieces stand in an unbroken line, %s", (gulong)kind.length),
                           count, lines);
  return g_strdup_printf(ngettext("%s has %s piece of theirs in an unbroken line, %s",
                                  "%s has %s of their pieces in an unbroken line, %s",
                                  (gulong)kind.length),
                         owner, count, lines);
}

static char *quote_picture(Picture picture) {
  g_autofree char *rows =
      tiles_write((Tiles){(int)picture.width, (int)picture.height, picture.cells});
  return g_strdup_printf(C_("a sign of the rules", "“%s”"), rows);
}

static char *add_manner(const char *words, const Pattern *pattern) {
  if (pattern->stamp_count == 1)
    return g_strdup(words);
  return g_strdup_printf(pattern->manner == MANNER_MIRRORED
                             ? _("%s (as drawn, or with left and right exchanged)")
                         : pattern->manner == MANNER_TURNED
                             ? _("%s (turned or mirrored in any way)")
                             : _("%s (along a row, column or diagonal, in either direction)"),
                         words);
}

char *board_move_in_words(const Rulebook *book, const Pattern *pattern, Player mover) {
  char *common = tell_common_move(book, pattern, mover);
  if (common)
    return common;
  g_autofree char *before = quote_picture(pattern->before), *after = quote_picture(pattern->after);
  g_autofree char *change = g_strdup_printf(_("change %s into %s"), before, after);
  return add_manner(change, pattern);
}

char *board_ending_in_words(const Rulebook *book, const Pattern *pattern) {
  char *common = tell_common_ending(book, pattern);
  if (common)
    return common;
  g_autofree char *picture = quote_picture(pattern->before);
  g_autofree char *sight = g_strdup_printf(_("the board shows %s"), picture);
  return add_manner(sight, pattern);
}

static GPtrArray *list_cells(Picture board, char tile) {
  GPtrArray *names = texts_new();
  Tiles tiles = {(int)board.width, (int)board.height, board.cells};
  for (int row = 0; row < tiles.height; row++)
    for (int column = 0; column < tiles.width; column++)
      if (tile_at(tiles, column, tiles.height - 1 - row) == tile)
        g_ptr_array_add(names, cell_name((Cell){.column = column, .row = row}));
  return names;
}

static char *tell_cells(const Rulebook *book, char tile, const GPtrArray *cells) {
  g_autofree char *list = texts_all_of(cells);
  gboolean is_one = cells->len == 1;
  if (tile == TILE_HOLE)
    return g_strdup_printf(is_one ? _("The cell %s is cut out.") : _("The cells %s are cut out."),
                           list);
  if (is_only_piece(book, tile) && cells->len == book->board.width * book->board.height)
    return g_strdup(_("At the start, a piece stands on every cell."));
  if (is_only_piece(book, tile))
    return g_strdup_printf(is_one ? _("At the start, a piece stands on %s.")
                                  : _("At the start, pieces stand on %s."),
                           list);
  if (is_owned(tile))
    return g_strdup_printf(is_one ? _("At the start, %s has a piece on %s.")
                                  : _("At the start, %s has pieces on %s."),
                           player_in_words(book, owner_of(tile)), list);
  return g_strdup_printf(is_one ? _("At the start, a piece “%c” stands on %s.")
                                : _("At the start, pieces “%c” stand on %s."),
                         tile, list);
}

/* NULL if there are too many cells to list. */
static char *tell_filled_cells(const Rulebook *book) {
  g_autofree char *pieces = board_list_pieces(book), *tiles = g_strconcat("~", pieces, NULL);
  g_autoptr(GPtrArray) sentences = texts_new();
  for (const char *tile = tiles; *tile; tile++) {
    g_autoptr(GPtrArray) cells = list_cells(book->board, *tile);
    gboolean fills = cells->len == book->board.width * book->board.height;
    if (cells->len > MOST_LISTED_CELLS && !(fills && is_only_piece(book, *tile)))
      return NULL;
    if (cells->len)
      g_ptr_array_add(sentences, tell_cells(book, *tile, cells));
  }
  return texts_join(sentences, " ", " ");
}

char *board_start_in_words(const Rulebook *book, const gint64 *values) {
  Tiles board = own_opening_tiles(book, values);
  g_autofree char *cells = tell_filled_cells(book);
  if (!cells) {
    g_autofree char *picture = quote_picture(book->board);
    return g_strdup_printf(_("At the start, the board is %s."), picture);
  }
  g_autofree char *size =
      g_strdup_printf(*cells ? _("The board has width %d and height %d.")
                             : _("The board has width %d and height %d, and starts empty."),
                      board.width, board.height);
  return g_strconcat(size, *cells ? " " : "", cells, NULL);
}

/* Takes `common`. TRUE if the picture may lay something off the board. */
static gboolean note_signs(GString *signs, const Pattern *pattern, char *common) {
  g_autofree char *words = common;
  gboolean overhangs = FALSE;
  if (words)
    return FALSE;
  g_string_append(g_string_append(signs, pattern->before.cells), pattern->after.cells);
  for (guint i = 0; pattern->before.cells[i]; i++)
    overhangs = overhangs ||
                (strchr("?~", pattern->before.cells[i]) && !strchr("?~", pattern->after.cells[i]));
  return overhangs;
}

static char *explain_signs(const Rulebook *book, const char *signs) {
  g_autoptr(GPtrArray) parts = texts_new();
  if (strchr(signs, TILE_EMPTY))
    g_ptr_array_add(parts, g_strdup(_("“.” is an empty cell")));
  for (const char *tile = "xo"; *tile; tile++)
    if (strchr(signs, *tile))
      g_ptr_array_add(parts, is_only_piece(book, *tile)
                                 ? g_strdup_printf(_("“%c” is a piece"), *tile)
                                 : g_strdup_printf(_("“%c” is a piece that %s owns"), *tile,
                                                   player_in_words(book, owner_of(*tile))));
  if (signs[strspn(signs, ".~?xo")])
    g_ptr_array_add(parts, g_strdup(strpbrk(signs, "xo") ? _("any other letter is a neutral piece")
                                                         : _("a letter is a piece")));
  if (strchr(signs, TILE_HOLE))
    g_ptr_array_add(parts, g_strdup(_("“~” is a place off the board")));
  if (strchr(signs, TILE_ANY))
    g_ptr_array_add(parts, g_strdup(_("“?” is anything, even off the board, and after a move is "
                                      "what was there before")));
  return texts_join(parts, "; ", "; ");
}

char *board_legend_in_words(const Rulebook *book, gboolean with_start) {
  g_autoptr(GString) signs = g_string_new(NULL);
  g_autofree char *cells = tell_filled_cells(book);
  gboolean overhangs = FALSE;
  if (with_start && !cells)
    g_string_append(signs, book->board.cells);
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    if (line->pattern.stamps)
      overhangs |=
          note_signs(signs, &line->pattern, tell_common_move(book, &line->pattern, PLAYER_FIRST));
  for (guint i = 0; i < book->ending_count; i++)
    if (!book->endings[i].condition)
      note_signs(signs, &book->endings[i].pattern,
                 tell_common_ending(book, &book->endings[i].pattern));
  if (signs->len == 0)
    return NULL;
  g_autofree char *list = explain_signs(book, signs->str);
  g_autofree char *legend =
      g_strdup_printf(_("A picture gives its rows from the top, with “/” between them: %s."), list);
  return g_strjoin(" ", legend, overhangs ? _("What falls off the board is dropped.") : NULL, NULL);
}
