#include "record/picture-read.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/cell-name.h"
#include "record/list-read.h"

enum { MOST_SIDE = CELL_NAME_MOST_SIDE, LEAST_EMPTY_SIDE = 3 };

typedef enum {
  LINE_TEXT,
  LINE_FRAME,  /* blank, or the names of the columns */
  LINE_DASHES, /* a border, or a row of empty cells if it is as wide as the others */
  LINE_ROW,
} LineKind;

typedef struct {
  LineKind kind;
  const char *start, *end;
  guint64 label; /* the number before it, or 0 */
  int width;
  char cells[MOST_SIDE]; /* '.', 'X' or 'O' */
  gboolean has_stones;
} Row;

typedef struct {
  Row rows[MOST_SIDE];
  int width, height;
} Picture;

static gboolean is_among(gunichar letter, const char *letters) {
  return g_utf8_strchr(letters, -1, letter) != NULL;
}

/* Only letters from "a" on, in the order of the alphabet. */
static gboolean names_columns(const char *at, const char *end) {
  char last = 'a' - 1;
  for (; at < end; at++) {
    char letter = g_ascii_tolower(*at);
    if (letter == last + 1 || (last == 'h' && letter == 'j'))
      last = letter;
    else if (!strchr(" \t|\",;", letter))
      return FALSE;
  }
  return TRUE;
}

static Row read_row(const char *start) {
  Row row = {LINE_FRAME, start, start + strcspn(start, "\n")};
  if (names_columns(start, row.end))
    return row;
  gboolean has_ended = FALSE;
  for (const char *at = start; at < row.end; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    if (g_unichar_isspace(letter) || is_among(letter, "|│()[]\",;"))
      continue;
    if (g_ascii_isdigit(*at)) {
      has_ended = row.width > 0;
      row.label = has_ended ? row.label : row.label * 10 + (guint)(*at - '0');
      continue;
    }
    char stone = (char)(is_among(letter, "XxХх×●") ? 'X' : is_among(letter, "OoОо○") ? 'O' : 0);
    gboolean is_dot = is_among(letter, ".·");
    if (has_ended || !(stone || is_dot || is_among(letter, "-+_")))
      return (Row){LINE_TEXT, start, row.end};
    if (row.width < MOST_SIDE)
      row.cells[row.width] = (char)(stone ? stone : '.');
    row.width++;
    row.has_stones |= stone != 0;
    row.kind = stone || is_dot || row.kind == LINE_ROW ? LINE_ROW : LINE_DASHES;
  }
  return row;
}

static const char *line_after(const Row *row) {
  return row->end + (*row->end == '\n');
}

/* That of the first row with a stone, or else of the first rows of dots; 0 if there is no picture.
 */
static int find_width(const char *text) {
  int empty_width = 0, empty_rows = 0, rows = 0, width = 0;
  gboolean has_text = FALSE;
  for (Row row; *text; text = line_after(&row)) {
    row = read_row(text);
    rows += row.kind >= LINE_DASHES;
    has_text |= row.kind == LINE_TEXT && *text != '#';
    width = !width && row.has_stones ? row.width : width;
    if (row.kind == LINE_ROW && empty_rows < LEAST_EMPTY_SIDE && row.width >= LEAST_EMPTY_SIDE) {
      empty_rows = row.width == empty_width ? empty_rows + 1 : 1;
      empty_width = row.width;
    }
  }
  if (width && (rows > 1 || (width > 1 && !has_text)))
    return width;
  return empty_rows == LEAST_EMPTY_SIDE ? empty_width : 0;
}

static gboolean recognises(const char *text, const ReadOptions *options) {
  g_autofree char *rest = g_strdup(text), *spec = list_heading_spec(text);
  g_autoptr(Game) game = spec ? list_take_game(rest, options, NULL) : NULL;
  return find_width(rest) > 0;
}

static gboolean add_row(Picture *picture, const Row *row, gboolean has_ended, GError **error) {
  if (row->width > MOST_SIDE || picture->height == MOST_SIDE)
    return fail(error, SARRUS_ERROR_LIMIT, _("A picture of the board may be up to %d×%d."),
                MOST_SIDE, MOST_SIDE);
  if (has_ended)
    return fail(error, SARRUS_ERROR_FILE,
                _("The picture goes on after a line that is no row of “.”, “X” and “O”."));
  if (row->width != picture->width)
    return fail(error, SARRUS_ERROR_FILE,
                _("The rows of the picture differ in width: this one has %d, and another %d."),
                row->width, picture->width);
  picture->rows[picture->height++] = *row;
  return TRUE;
}

/* What stands around the picture goes to `comment`. */
static gboolean read_rows(Picture *picture, const char *text, GString *comment, Collection *notes,
                          GError **error) {
  gboolean has_ended = FALSE, has_warned = FALSE;
  guint number = 1;
  for (Row row; *text; text = line_after(&row), number++) {
    row = read_row(text);
    g_autoptr(GError) cause = NULL;
    if ((row.kind == LINE_ROW || (row.kind == LINE_DASHES && row.width == picture->width)) &&
        !add_row(picture, &row, has_ended, &cause))
      return fail(error, (SarrusError)cause->code, _("Line %u: %s"), number, cause->message);
    if (row.kind != LINE_TEXT)
      continue;
    g_autofree char *line = g_strstrip(g_strndup(text, (gsize)(row.end - text)));
    gboolean is_comment = *line == '#';
    if (!is_comment && !has_warned)
      collection_warn(notes, number,
                      _("The text around the picture is kept as a comment. The position and the "
                        "turn come from the picture alone."));
    has_warned |= !is_comment;
    has_ended |= !is_comment && picture->height > 0;
    g_string_append_printf(comment, "%s\n", g_strchug(line + is_comment));
  }
  return TRUE;
}

/* Either player may then write either mark. */
static gboolean names_marks(const Game *game) {
  return game_read_move(game, "xa1", NULL) != MOVE_NONE;
}

gboolean game_names_cells(const Game *game) {
  return game_read_move(game, "a1", NULL) != MOVE_NONE || names_marks(game);
}

static gboolean check_fit(const Picture *picture, const Game *game, GError **error) {
  if (game_names_cells(game) &&
      (!game->width || (game->width == picture->width && game->height == picture->height)))
    return TRUE;
  g_autofree char *title = game_title(game);
  return fail(error, SARRUS_ERROR_FILE,
              _("The picture shows marks on a board of %d×%d, which does not suit the game “%s”. "
                "Choose its game first, or name it on a first line such as “game: gomoku”."),
              picture->width, picture->height, title);
}

static Line *set_up(const Picture *picture, const Game *game, GError **error) {
  g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  gboolean is_wild = names_marks(game);
  /* Cells keep the names that the picture gives them. */
  gboolean counts_down = picture->rows[0].label == 1;
  guint counts[2] = {0};
  for (int i = 0; i < picture->width * picture->height; i++) {
    int row = i / picture->width, column = i % picture->width;
    char mark[] = {picture->rows[row].cells[column], '\0'};
    if (*mark == '.')
      continue;
    g_autofree char *cell =
        cell_name((Cell){column, counts_down ? row : picture->height - 1 - row});
    g_autofree char *name = g_strconcat(is_wild ? mark : "", cell, NULL);
    gboolean is_first = is_wild ? placements->len % 2 == 0 : *mark == 'X';
    Placement placement = {game_read_move(game, name, error),
                           is_first ? PLAYER_FIRST : PLAYER_SECOND};
    if (placement.move == MOVE_NONE)
      return NULL;
    g_array_append_val(placements, placement);
    counts[!is_first]++;
  }
  if (counts[0] - counts[1] <= 1)
    return line_new_set_up(game, placements, counts[0] > counts[1] ? PLAYER_SECOND : PLAYER_FIRST,
                           error);
  fail(error, SARRUS_ERROR_FILE,
       _("The picture has %u X and %u O. Since X moves first, it must have as many as O, or one "
         "more."),
       counts[0], counts[1]);
  return NULL;
}

static gboolean read_picture(Collection *collection, const char *text, const ReadOptions *options,
                             GError **error) {
  g_autofree char *rest = g_strdup(text);
  g_autoptr(Game) game = list_take_game(rest, options, error);
  g_autoptr(GString) comment = g_string_new(NULL);
  Picture picture = {.width = find_width(rest)};
  if (!game || !read_rows(&picture, rest, comment, collection, error) ||
      !check_fit(&picture, game, error))
    return FALSE;
  g_autoptr(Line) start = set_up(&picture, game, error);
  if (!start)
    return FALSE;
  Record *record = record_new_from_line(start);
  if (*g_strstrip(comment->str))
    node_set_text(record->root, PROPERTY_COMMENT, comment->str);
  g_ptr_array_add(collection->records, record);
  return TRUE;
}

const RecordForm picture_form = {N_("pictures of the board in text"), NULL, recognises,
                                 read_picture};
