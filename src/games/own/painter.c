#include "games/own/painter.h"

#include <string.h>

#include "base/i18n.h"
#include "games/own/board/tile-picture.h"
#include "games/own/editing/board-wording.h"
#include "games/own/editing/picture-lines.h"
#include "games/own/rules.h"

G_STATIC_ASSERT(BOARD_MOST_SIDE + 2 <= SKETCH_MOST_SIDE);
G_STATIC_ASSERT((int)RULEBOOK_MOST_NUMBERS <= (int)SKETCH_MOST_NUMBERS);

static void add_brush(GString *brushes, char tile) {
  if (!strchr(brushes->str, tile))
    g_string_append_c(brushes, tile);
}

/* A rule may bring in a piece that the game does not have yet. */
static char *list_brushes(const Game *game, const PictureLine *line) {
  g_autofree char *pieces = board_list_pieces(own_rulebook(game));
  GString *brushes = g_string_new(!line ? ".~" : line->kind == PICTURED_BOARD ? ".~xo" : ".~?xo");
  for (const char *tile = pieces; *tile; tile++)
    add_brush(brushes, *tile);
  for (guint i = 0; line && i < picture_line_count(line); i++)
    for (int cell = 0; cell < line->sketches[i].width * line->sketches[i].height; cell++)
      add_brush(brushes, line->sketches[i].cells[cell]);
  if (line && g_str_has_suffix(brushes->str, "xo"))
    add_brush(brushes, 'd');
  return g_string_free(brushes, FALSE);
}

static char *name_sign(const Game *game, char tile) {
  const char *const *players = own_rulebook(game)->players;
  if (tile == TILE_FIRST)
    return g_strdup(players[PLAYER_FIRST] ? players[PLAYER_FIRST] : C_("brush", "First’s"));
  if (tile == TILE_SECOND)
    return g_strdup(players[PLAYER_SECOND] ? players[PLAYER_SECOND] : C_("brush", "Second’s"));
  if (tile_is_piece(tile))
    return g_strdup_printf(C_("brush", "Piece %c"), tile);
  return g_strdup(tile == TILE_EMPTY  ? C_("brush", "Empty")
                  : tile == TILE_HOLE ? C_("brush", "Hole")
                                      : C_("brush", "Anything"));
}

static Ink ink_of(char tile) {
  return tile == TILE_FIRST ? INK_FIRST : tile == TILE_SECOND ? INK_SECOND : INK_TEXT;
}

static void draw(Scene *scene, const Game *game, const Sketch *sketch, Point corner, double side) {
  draw_tiles(scene, corner, side, sketch_tiles(sketch), own_rulebook(game));
}

static gboolean read_position(const Position *position, SketchedPosition *sketched) {
  const Rulebook *book = own_rulebook(position->game);
  State state = own_state(position);
  if (!book->has_board)
    return FALSE;
  sketch_fill(&sketched->board, tiles_of(book, state));
  sketched->count = book->number_count;
  for (guint i = 0; i < book->number_count; i++) {
    sketched->names[i] = book->definitions[book->constant_count + i].name;
    sketched->numbers[i] = state.cells[i];
  }
  return TRUE;
}

static char *write_position(const SketchedPosition *sketched) {
  g_autofree char *rows = tiles_write(sketch_tiles(&sketched->board));
  GString *text = g_string_new(rows);
  for (guint i = 0; i < sketched->count; i++)
    g_string_append_printf(text, "%c%" G_GINT64_FORMAT, i ? ',' : ';', sketched->numbers[i]);
  return g_string_free(text, FALSE);
}

static const char *const owners[] = {N_("Both players"), N_("The first player"),
                                     N_("The second player"), NULL};
static const char *const manners[] = {[MANNER_PLAIN] = N_("Only as drawn"),
                                      [MANNER_MIRRORED] = N_("Also mirrored"),
                                      [MANNER_TURNED] = N_("Turned any way"),
                                      [MANNER_LINED] = N_("Along all eight directions"),
                                      NULL};

const Painter own_painter = {
    .blank = TILE_EMPTY,
    .any = TILE_ANY,
    .list_brushes = list_brushes,
    .name_sign = name_sign,
    .ink_of = ink_of,
    .draw = draw,
    .read_position = read_position,
    .write_position = write_position,
    .owners = owners,
    .manners = manners,
    .list_lines = picture_lines_list,
    .write_line = picture_lines_write,
    .words_after = picture_lines_complete,
};
