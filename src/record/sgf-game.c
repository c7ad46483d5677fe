#include "record/sgf-game.h"

#include <string.h>

#include "game/error.h"
#include "game/i18n.h"
#include "record/sgf-survey.h"
#include "rules/gomoku.h"

enum { GAME_NONE = 0, GAME_GO = 1, GAME_MORRIS = 5, LARGER_SIZE = 19 };

static const char *game_name(int number) {
  static const char *const names[] = {[GAME_GO] = N_("Go"),
                                      [2] = N_("Othello"),
                                      [SGF_GAME_CHESS] = N_("chess"),
                                      [GAME_MORRIS] = N_("nine men’s morris"),
                                      [6] = N_("backgammon"),
                                      [7] = N_("Chinese chess"),
                                      [8] = N_("shogi"),
                                      [11] = N_("Hex")};
  return number > 0 && number < (int)G_N_ELEMENTS(names) && names[number] ? _(names[number]) : NULL;
}

void sgf_refuse_game(int number, GError **error) {
  if (game_name(number))
    fail(error, SARRUS_ERROR_FILE, _("This record is of a game that Sarrus does not play: %s."),
         game_name(number));
  else if (number == SGF_GAME_OTHER || number == GAME_NONE)
    fail(error, SARRUS_ERROR_FILE,
         _("This record does not name its game. Add the spec to its first node, as in "
           "XG[tictactoe]."));
  else
    fail(error, SARRUS_ERROR_FILE,
         _("This record is of a game that Sarrus does not play: number %d in SGF."), number);
}

/* "" if the property is missing. */
static const char *value_of(const GArray *root, const char *id) {
  const SgfProperty *property = sgf_find_property(root, id);
  return property ? g_strstrip(property->values[0]) : "";
}

gboolean sgf_check_size(int width, int height, GError **error) {
  return (width == height && width >= GOMOKU_LINE && width <= CELL_NAME_MOST_SIDE) ||
         fail(error, SARRUS_ERROR_FILE,
              _("The board is %d×%d. Sarrus opens five in a row on square boards from 5×5 to "
                "26×26."),
              width, height);
}

/* "15", "15:15" or "15x15". The size is 0 if none is given. */
static gboolean read_size(const GArray *root, int *size, GError **error) {
  g_auto(GStrv) sides = g_strsplit_set(value_of(root, "SZ"), ":xX", 2);
  int height = *size = 0;
  if (!sides[0])
    return TRUE;
  if (notation_read_number(g_strstrip(sides[0]), size) &&
      notation_read_number(g_strstrip(sides[sides[1] ? 1 : 0]), &height))
    return sgf_check_size(*size, height, error);
  g_autofree char *shown = error_excerpt(value_of(root, "SZ"));
  return fail(error, SARRUS_ERROR_FILE, _("“%s” in SZ is not the size of a board, such as 15."),
              shown);
}

static gboolean rules_mention(const GArray *root, const char *const *words) {
  g_autofree char *rules = g_utf8_strdown(value_of(root, "RU"), -1);
  for (; *words; words++)
    if (strstr(rules, *words))
      return TRUE;
  return FALSE;
}

/* Records often name renju by its opening rule alone. */
static gboolean is_renju(const GArray *root) {
  static const char *const words[] = {"renju",      "rif",       "soosyrv", "taraguchi",
                                      "tarannikov", "yamaguchi", "sakata",  "рэндзю",
                                      "рендзю",     "连珠",      "連珠",    NULL};
  return rules_mention(root, words);
}

/* Five in a row surrounds stones too, and Go editors add komi to whatever they save. So neither is
 * enough alone. */
static gboolean is_go(const GArray *root, const SgfSurvey *survey) {
  static const char *const words[] = {"japanese", "chinese", "korean", "aga", "goe", "nz", NULL};
  gboolean has_go_terms = rules_mention(root, words) ||
                          g_ascii_strtod(value_of(root, "KM"), NULL) > 0 ||
                          g_ascii_strtod(value_of(root, "HA"), NULL) > 1;
  return survey->refills || (survey->captures && has_go_terms && !survey->ends_in_five);
}

/* For a record that is not labelled as five in a row. */
static gboolean check_label(const GArray *root, int number, const SgfSurvey *survey,
                            GPtrArray *notes, GError **error) {
  gboolean is_empty_board = !survey->others && *value_of(root, "SZ");
  if (survey->points ? is_go(root, survey) : !is_empty_board) {
    sgf_refuse_game(survey->points ? GAME_GO : number, error);
    return FALSE;
  }
  g_ptr_array_add(notes,
                  number == GAME_NONE
                      ? g_strdup(_("The record does not name its game, and is opened as five in a "
                                   "row."))
                      : g_strdup_printf(_("The record is labelled as another game (%s), and is "
                                          "opened as five in a row."),
                                        game_name(number)));
  return TRUE;
}

static char *guess_spec(const GArray *root, SgfScanner scanner, GPtrArray *notes, GError **error) {
  int number = GAME_NONE, size = 0;
  if (*value_of(root, "GM") && !notation_read_number(value_of(root, "GM"), &number))
    number = SGF_GAME_OTHER;
  gboolean is_labelled = number == SGF_GAME_FIVE_IN_A_ROW;
  if (!is_labelled && number != GAME_NONE && number != GAME_GO && number != GAME_MORRIS) {
    sgf_refuse_game(number, error);
    return NULL;
  }
  if (!read_size(root, &size, error))
    return NULL;
  SgfSurvey survey = is_labelled && size ? (SgfSurvey){0} : sgf_survey(scanner, size);
  if (!is_labelled && !check_label(root, number, &survey, notes, error))
    return NULL;
  if (size == 0) {
    size =
        survey.reach <= SGF_GRID_USUAL_SIZE ? SGF_GRID_USUAL_SIZE : MAX(survey.reach, LARGER_SIZE);
    g_ptr_array_add(notes, g_strdup_printf(_("The record does not give the size of the board, and "
                                             "is opened on %d×%d."),
                                           size, size));
  }
  return gomoku_spec((GomokuSettings){.size = size});
}

char *sgf_game_spec(const GArray *root, SgfScanner scanner, GPtrArray *notes, GError **error) {
  char *spec = sgf_find_property(root, "XG") ? g_strdup(value_of(root, "XG"))
                                             : guess_spec(root, scanner, notes, error);
  if (spec && is_renju(root))
    g_ptr_array_add(
        notes, g_strdup(_("This is a game of renju. Its forbidden moves are not considered.")));
  return spec;
}

gboolean sgf_game_grid(const GArray *root, const Game *game, SgfGrid *grid, GError **error) {
  *grid = (SgfGrid){game_is_gomoku(game) ? gomoku_settings(game)->size : 0};
  if (grid->size || !game_is_gomoku(game))
    return TRUE;
  if (!read_size(root, &grid->size, error))
    return FALSE;
  grid->size = grid->size ? grid->size : SGF_GRID_USUAL_SIZE;
  grid->has_no_edges = TRUE;
  const char *corner = value_of(root, "XO");
  if (!*corner || (gomoku_cell_read(corner, &grid->corner) &&
                   ABS((gint64)grid->corner.column) < GOMOKU_AXIS_ZERO &&
                   ABS((gint64)grid->corner.row) < GOMOKU_AXIS_ZERO))
    return TRUE;
  g_autofree char *shown = error_excerpt(corner);
  return fail(error, SARRUS_ERROR_FILE, _("“%s” in XO is not a cell, such as (−3,12)."), shown);
}
