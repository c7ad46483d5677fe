#include "games/lines/tictactoe.h"

#include "base/error.h"
#include "base/i18n.h"

enum { MOST_LISTED_CELLS = 16 };

static const OptionWord goals[] = {
    [GOAL_NORMAL] = {"normal", N_("Making a line wins")},
    [GOAL_MISERE] = {"misere", N_("Making a line loses")},
    [GOAL_LINE_FIRST] = {"line-first", N_("First wants any line")},
    [GOAL_LINE_SECOND] = {"line-second", N_("Second wants any line")},
    {NULL},
};

static const OptionWord marks[] = {{"own", N_("X against O")}, {"wild", N_("Either mark")}, {NULL}};

static const Option tictactoe_options[] = {
    {"goal", N_("Goal"), OPTION_CHOICE, "normal", goals},
    {"marks", N_("Marks"), OPTION_CHOICE, "own", marks},
    {NULL},
};

static const Option mnk_options[] = {
    {"width", N_("Width"), OPTION_NUMBER, "4", .least = 1, .most = CELL_NAME_MOST_SIDE},
    {"height", N_("Height"), OPTION_NUMBER, "4", .least = 1, .most = CELL_NAME_MOST_SIDE},
    {"k", N_("Marks in a line"), OPTION_NUMBER, "4", .least = 2, .most = CELL_NAME_MOST_SIDE,
     .hint = N_("No more than the longer side")},
    {"goal", N_("Goal"), OPTION_CHOICE, "normal", goals},
    {"marks", N_("Marks"), OPTION_CHOICE, "own", marks},
    {NULL},
};

static const Variant tictactoe_variants[] = {
    {"tictactoe", N_("Standard")},
    {"tictactoe:goal=misere", N_("Misère")},
    {"tictactoe:marks=wild", N_("Wild")},
    {"tictactoe:goal=misere,marks=wild", N_("Misère wild")},
    {"tictactoe:goal=line-first", N_("First wants a line")},
    {"tictactoe:goal=line-second", N_("Second wants a line")},
    {NULL},
};

static const Variant mnk_variants[] = {
    {"mnk", N_("4×4, four")},
    {"mnk:k=3", N_("4×4, three")},
    {"mnk:height=3,k=3", N_("4×3, three")},
    {"mnk:width=5,height=3", N_("5×3, four")},
    {NULL},
};

static void configure_board(Game *game, int width, int height, int k) {
  Goal goal = GOAL_NORMAL;
  while (!spec_is(game->spec, "goal", goals[goal].word))
    goal++;
  game->width = width;
  game->height = height;
  lines_configure(game,
                  (LinesSettings){width, height, k, goal, spec_is(game->spec, "marks", "wild")});
}

static gboolean configure_tictactoe(Game *game, G_GNUC_UNUSED GError **error) {
  configure_board(game, 3, 3, 3);
  return TRUE;
}

static gboolean configure_mnk(Game *game, GError **error) {
  int width = spec_number(game->spec, "width"), height = spec_number(game->spec, "height");
  int k = spec_number(game->spec, "k"), longer = MAX(width, height);
  if (longer < 2)
    return fail(error, SARRUS_ERROR_SPEC,
                _("No line fits on a 1×1 board. The width or the height must be at least 2."));
  if (k > longer)
    return fail(
        error, SARRUS_ERROR_SPEC,
        _("A line of %d does not fit on a %d×%d board. Its length must be from 2 to %d, the "
          "longer side."),
        k, width, height, longer);
  configure_board(game, width, height, k);
  return TRUE;
}

static gboolean check_move(const Position *position, Move move, GError **error) {
  const LinesSettings *settings = lines_settings(position->game);
  int taken = lines_move_index(settings, move), empty = 0;
  if (lines_mark_at(position, taken) == MARK_NONE)
    return TRUE;
  g_autoptr(GString) list = g_string_new(NULL);
  for (int index = 0; index < lines_cell_count(settings) && empty <= MOST_LISTED_CELLS; index++) {
    if (lines_mark_at(position, index) != MARK_NONE)
      continue;
    g_autofree char *name = cell_name(lines_cell(settings, index));
    empty++;
    g_string_append_printf(list, "%s%s", list->len ? ", " : "",
                           empty > MOST_LISTED_CELLS ? "…" : name);
  }
  g_autofree char *name = cell_name(lines_cell(settings, taken));
  return fail(error, SARRUS_ERROR_MOVE, _("Cell %s is already taken. Empty cells: %s."), name,
              list->str);
}

static char *name_move(const Game *game, Move move) {
  const LinesSettings *settings = lines_settings(game);
  g_autofree char *cell = cell_name(lines_cell(settings, lines_move_index(settings, move)));
  if (!settings->is_wild)
    return g_steal_pointer(&cell);
  return g_strconcat(lines_move_mark(settings, move, PLAYER_FIRST) == MARK_X ? "X" : "O", cell,
                     NULL);
}

static Mark read_mark(const char *name) {
  gunichar letter = cell_name_latin(g_utf8_get_char(name));
  if (letter == 'x' || letter == U'×')
    return MARK_X;
  return letter == 'o' || letter == '0' ? MARK_O : MARK_NONE;
}

static Move read_move(const Game *game, const char *name, GError **error) {
  const LinesSettings *settings = lines_settings(game);
  Mark mark = settings->is_wild ? read_mark(name) : MARK_X;
  Cell cell = {0};
  gboolean is_read =
      mark != MARK_NONE && cell_name_read(settings->is_wild ? g_utf8_next_char(name) : name, &cell);
  if (is_read && lines_has_cell(settings, cell))
    return lines_move(settings, lines_index(settings, cell), mark);
  g_autofree char *last = cell_name((Cell){settings->width - 1, settings->height - 1});
  g_autofree char *asked = cell_name(cell);
  if (is_read)
    fail(error, SARRUS_ERROR_MOVE, _("There is no cell %s. The cells run from a1 to %s."), asked,
         last);
  else if (settings->is_wild)
    fail(error, SARRUS_ERROR_MOVE, _("A move is X or O and a cell from a1 to %s, such as Xa1."),
         last);
  else
    fail(error, SARRUS_ERROR_MOVE, _("A move is a cell from a1 to %s: a letter and a number."),
         last);
  return MOVE_NONE;
}

static char *qualify_title(const LinesSettings *settings, const char *base) {
  static const char *const qualifiers[][2] = {
      [GOAL_NORMAL] = {NULL, N_("wild")},
      [GOAL_MISERE] = {N_("misère"), N_("misère wild")},
      [GOAL_LINE_FIRST] = {N_("first wants a line"), N_("wild, first wants a line")},
      [GOAL_LINE_SECOND] = {N_("second wants a line"), N_("wild, second wants a line")},
  };
  const char *qualifier = qualifiers[settings->goal][settings->is_wild ? 1 : 0];
  return qualifier ? g_strdup_printf("%s (%s)", base, _(qualifier)) : g_strdup(base);
}

static char *title_tictactoe(const Game *game) {
  return qualify_title(lines_settings(game), _("Tic-tac-toe"));
}

static char *title_mnk(const Game *game) {
  const LinesSettings *settings = lines_settings(game);
  g_autofree char *base =
      g_strdup_printf(_("%d in a row on %d×%d"), settings->k, settings->width, settings->height);
  return qualify_title(settings, base);
}

static char *explain(const Game *game) {
  static const char *const endings[] = {
      [GOAL_NORMAL] = N_("Whoever completes a line wins. A full board without one is a draw."),
      [GOAL_MISERE] = N_("Whoever completes a line loses. A full board without one is a draw."),
      [GOAL_LINE_FIRST] = N_("The first player wins if either player completes a line, and the "
                             "second wins if the board fills up without one."),
      [GOAL_LINE_SECOND] = N_("The second player wins if either player completes a line, and the "
                              "first wins if the board fills up without one."),
  };
  const LinesSettings *settings = lines_settings(game);
  const char *turns =
      settings->is_wild
          ? _("The players take turns to mark an empty cell, each time with X or O as they like.")
          : _("The players take turns to mark an empty cell, the first with X and the second with "
              "O.");
  g_autofree char *line = g_strdup_printf(
      ngettext("A line is %d equal mark side by side in a row, a column or a diagonal.",
               "A line is %d equal marks side by side in a row, a column or a diagonal.",
               (gulong)settings->k),
      settings->k);
  return g_strjoin(" ", turns, line, _(endings[settings->goal]), NULL);
}

static char *aim(const Game *game, Player player) {
  const LinesSettings *settings = lines_settings(game);
  if (settings->goal == GOAL_MISERE)
    return g_strdup(_("must not complete a line"));
  if (settings->goal != GOAL_NORMAL)
    return g_strdup((settings->goal == GOAL_LINE_FIRST) == (player == PLAYER_FIRST)
                        ? _("wants a line, whoever makes it")
                        : _("wants a full board without a line"));
  if (settings->is_wild)
    return g_strdup(_("wants to complete a line of either mark"));
  return g_strdup(player == PLAYER_FIRST ? _("wants a line of crosses")
                                         : _("wants a line of noughts"));
}

#define MARKS_IN_CELLS                                                                             \
  LINES_MECHANICS, .list_moves = lines_list_moves, .check_move = check_move,                       \
                   .count_twins = lines_count_twins, .foresee = lines_foresee,                     \
                   .reduce_to_key = lines_reduce_to_key, .name_move = name_move,                   \
                   .read_move = read_move, .explain = explain, .aim = aim

const Rules tictactoe_rules = {
    .name = "tictactoe",
    .options = tictactoe_options,
    .family = N_("Tic-tac-toe"),
    .summary = N_("Make three in a row, or avoid it, with your own mark or with either."),
    .showcase = "b2 b3 a1 c3 a3 a2 c1",
    .variants = tictactoe_variants,
    .configure = configure_tictactoe,
    MARKS_IN_CELLS,
    .title = title_tictactoe,
};

const Rules mnk_rules = {
    .name = "mnk",
    .options = mnk_options,
    .family = N_("Larger boards"),
    .summary = N_("Tic-tac-toe on a board of any size, with a line as long as you choose."),
    .showcase = "b2 c2 c3 d4 b3 b4 a3 d3",
    .variants = mnk_variants,
    .configure = configure_mnk,
    MARKS_IN_CELLS,
    .title = title_mnk,
};
