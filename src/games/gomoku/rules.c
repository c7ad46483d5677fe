#include "games/gomoku/rules.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/line.h"
#include "games/gomoku/state.h"

static const OptionWord sizes[] = {{"unbounded", N_("Unbounded")}, {NULL}};

static const OptionWord win_rules[] = {
    {"freestyle", N_("Five or more")},
    {"exact", N_("Exactly five")},
    {NULL},
};

static const Option options[] = {
    {"size", N_("Board size"), OPTION_NUMBER, "15", sizes, GOMOKU_LINE, CELL_NAME_MOST_SIDE},
    {"rule", N_("Winning line"), OPTION_CHOICE, "freestyle", win_rules, .is_correctable = TRUE},
    {NULL},
};

static const Variant variants[] = {
    {"gomoku", N_("15×15")},
    {"gomoku:size=unbounded", N_("Unbounded")},
    {"gomoku:rule=exact", N_("Exactly five")},
    {"gomoku:size=19", N_("19×19")},
    {NULL},
};

char *gomoku_spec(GomokuSettings settings) {
  const char *rule = win_rules[settings.is_exact ? 1 : 0].word;
  if (settings.size == GOMOKU_UNBOUNDED)
    return g_strdup_printf("gomoku:size=unbounded,rule=%s", rule);
  return g_strdup_printf("gomoku:size=%d,rule=%s", settings.size, rule);
}

static gboolean configure(Game *game, G_GNUC_UNUSED GError **error) {
  GomokuSettings *settings = game->settings = g_new0(GomokuSettings, 1);
  if (!spec_is(game->spec, "size", "unbounded"))
    settings->size = spec_number(game->spec, "size");
  settings->is_exact = spec_is(game->spec, "rule", "exact");
  game->width = game->height = settings->size;
  game->state_size = gomoku_state_size(settings);
  game->has_symmetry = game->is_vast = TRUE;
  game->is_unbounded = settings->size == GOMOKU_UNBOUNDED;
  return TRUE;
}

char *gomoku_cell_name(Cell cell) {
  if (gomoku_has_cell(&(GomokuSettings){.size = CELL_NAME_MOST_SIDE}, cell))
    return cell_name(cell);
  return g_strdup_printf("(%d,%d)", cell.column + 1, cell.row + 1);
}

static char *name_move(G_GNUC_UNUSED const Game *game, Move move) {
  return gomoku_cell_name(gomoku_cell(move));
}

static char *name_last_cell(const GomokuSettings *settings) {
  return cell_name((Cell){settings->size - 1, settings->size - 1});
}

static gboolean check_cell(const GomokuSettings *settings, Cell cell, GError **error) {
  if (gomoku_has_cell(settings, cell))
    return TRUE;
  g_autofree char *asked = gomoku_cell_name(cell);
  if (settings->size == GOMOKU_UNBOUNDED)
    return fail(error, SARRUS_ERROR_LIMIT,
                _("Cell %s is too far away. Its numbers may run from −%d to %d."), asked,
                GOMOKU_MOST_COORDINATE, GOMOKU_MOST_COORDINATE);
  g_autofree char *last = name_last_cell(settings);
  return fail(error, SARRUS_ERROR_MOVE, _("There is no cell %s. The cells run from a1 to %s."),
              asked, last);
}

static gboolean check_move(const Position *position, Move move, GError **error) {
  Cell cell = gomoku_cell(move);
  if (!check_cell(gomoku_settings(position->game), cell, error))
    return FALSE;
  if (gomoku_stone_at(position, cell, NULL)) {
    g_autofree char *name = gomoku_cell_name(cell);
    return fail(error, SARRUS_ERROR_MOVE, _("Cell %s is already taken."), name);
  }
  if (gomoku_count_stones(position) == GOMOKU_MOST_STONES)
    return fail(error, SARRUS_ERROR_LIMIT, _("The limit of stones on the unbounded board is %d."),
                GOMOKU_MOST_STONES);
  return TRUE;
}

static gboolean read_pair(const char *name, Cell *cell) {
  if (*name != '(' || !g_str_has_suffix(name, ")"))
    return FALSE;
  g_autofree char *inside = g_strndup(name + 1, strlen(name) - 2);
  g_auto(GStrv) parts = g_strsplit(inside, ",", 2);
  int x = 0, y = 0;
  if (g_strv_length(parts) != 2 || !notation_read_number(g_strstrip(parts[0]), &x) ||
      !notation_read_number(g_strstrip(parts[1]), &y))
    return FALSE;
  *cell = (Cell){x - 1, y - 1};
  return TRUE;
}

gboolean gomoku_cell_read(const char *name, Cell *cell) {
  return read_pair(name, cell) || cell_name_read(name, cell);
}

static Move read_move(const Game *game, const char *name, GError **error) {
  const GomokuSettings *settings = gomoku_settings(game);
  Cell cell = {0};
  if (gomoku_cell_read(name, &cell))
    return check_cell(settings, cell, error) ? gomoku_move(cell) : MOVE_NONE;
  if (settings->size == GOMOKU_UNBOUNDED) {
    fail(error, SARRUS_ERROR_MOVE,
         _("A move is a cell, such as h8, or its column and row in brackets, such as (−3,12)."));
  } else {
    g_autofree char *last = name_last_cell(settings);
    fail(error, SARRUS_ERROR_MOVE, _("A move is a cell from a1 to %s: a letter and a number."),
         last);
  }
  return MOVE_NONE;
}

static void list_pieces(const Position *position, GArray *placements) {
  g_autoptr(GArray) stones = gomoku_stones(position);
  for (guint i = 0; i < stones->len; i++) {
    GomokuStone stone = g_array_index(stones, GomokuStone, i);
    Placement piece = {gomoku_move(stone.cell), stone.player};
    g_array_append_val(placements, piece);
  }
}

static char *title(const Game *game) {
  const GomokuSettings *settings = gomoku_settings(game);
  if (settings->size == GOMOKU_UNBOUNDED)
    return g_strdup(settings->is_exact ? _("Exactly five in a row, unbounded")
                                       : _("Five in a row, unbounded"));
  return g_strdup_printf(settings->is_exact ? _("Exactly five in a row %d×%d")
                                            : _("Five in a row %d×%d"),
                         settings->size, settings->size);
}

static char *explain(const Game *game) {
  const GomokuSettings *settings = gomoku_settings(game);
  return g_strjoin(
      " ",
      _("The players take turns to mark an empty cell, the first with X and the second with O."),
      settings->is_exact
          ? _("Whoever gets exactly five marks side by side in a row, a column or a diagonal wins; "
              "six or more do not count.")
          : _("Whoever gets five or more marks side by side in a row, a column or a diagonal "
              "wins."),
      settings->size == GOMOKU_UNBOUNDED ? _("The board has no edges.")
                                         : _("A full board without such a line is a draw."),
      NULL);
}

static char *aim(const Game *game, G_GNUC_UNUSED Player player) {
  return g_strdup(gomoku_settings(game)->is_exact ? _("wants exactly five in a row")
                                                  : _("wants five in a row"));
}

const Rules gomoku_rules = {
    .name = "gomoku",
    .options = options,
    .family = N_("Five in a row"),
    .summary =
        N_("The first player wins, and the proof can be walked through from the first move."),
    .showcase = "h8 h9 i9 g7 i7 i8 g9 j6 j7 k7 k6 f10",
    .variants = variants,
    .configure = configure,
    .outcome = gomoku_outcome,
    .list_moves = gomoku_list_moves,
    .check_move = check_move,
    .play = gomoku_play,
    .list_pieces = list_pieces,
    .canonicalize = gomoku_canonicalize,
    .name_move = name_move,
    .read_move = read_move,
    .title = title,
    .explain = explain,
    .aim = aim,
    .formats = &gomoku_formats,
};
