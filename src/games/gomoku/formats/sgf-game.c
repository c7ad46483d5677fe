#include "games/gomoku/formats/sgf-game.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/sgf-rule.h"
#include "games/gomoku/formats/sgf-survey.h"
#include "games/gomoku/rules.h"
#include "record/sgf-label.h"

enum { LARGER_SIZE = 19 };

gboolean sgf_check_size(int width, int height, GError **error) {
  return (width == height && width >= GOMOKU_LINE && width <= CELL_NAME_MOST_SIDE) ||
         fail(error, SARRUS_ERROR_FILE,
              _("The board is %d×%d. Sarrus opens five in a row on square boards from 5×5 to "
                "26×26."),
              width, height);
}

/* "15", "15:15" or "15x15". The size is 0 if none is given. */
static gboolean read_size(const GArray *root, int *size, GError **error) {
  g_auto(GStrv) sides = g_strsplit_set(sgf_find_value(root, "SZ"), ":xX", 2);
  int height = *size = 0;
  if (!sides[0])
    return TRUE;
  if (notation_read_number(g_strstrip(sides[0]), size) &&
      notation_read_number(g_strstrip(sides[sides[1] ? 1 : 0]), &height))
    return sgf_check_size(*size, height, error);
  g_autofree char *shown = error_excerpt(sgf_find_value(root, "SZ"));
  return fail(error, SARRUS_ERROR_FILE, _("“%s” in SZ is not the size of a board, such as 15."),
              shown);
}

static gboolean rules_mention(const GArray *root, const char *const *words) {
  g_autofree char *rules = g_utf8_strdown(sgf_find_value(root, "RU"), -1);
  for (; *words; words++)
    if (strstr(rules, *words))
      return TRUE;
  return FALSE;
}

/* Five in a row surrounds stones too, and Go editors add komi to whatever they save. So neither is
 * enough alone. */
static gboolean is_go(const GArray *root, const SgfSurvey *survey) {
  static const char *const words[] = {"japanese", "chinese", "korean", "aga", "goe", "nz", NULL};
  gboolean has_go_terms = rules_mention(root, words) ||
                          g_ascii_strtod(sgf_find_value(root, "KM"), NULL) > 0 ||
                          g_ascii_strtod(sgf_find_value(root, "HA"), NULL) > 1;
  return survey->refills || (survey->captures && has_go_terms && !survey->ends_in_five);
}

/* Little Golem names the game only in the event, as in "hex.ch.12.1.1" or "go19.cv". */
static gboolean check_event(const GArray *root, gboolean is_labelled, GError **error) {
  static const struct {
    const char *word;
    int number;
  } known[] = {{"hex", SGF_GAME_HEX},
               {"go", SGF_GAME_GO},
               {"reversi", SGF_GAME_OTHELLO},
               {"chess", SGF_GAME_CHESS},
               {"shogi", SGF_GAME_SHOGI},
               {"havannah"},
               {"twixt"},
               {"connect"},
               {"amazons"},
               {"breakthrough"},
               {"dots"}};
  const char *event = sgf_find_value(root, "EV");
  gboolean is_golem = strstr(sgf_find_value(root, "SO"), "littlegolem") != NULL;
  g_autofree char *name = g_ascii_strdown(event, (gssize)strcspn(event, "."));
  gsize letters = strspn(name, "abcdefghijklmnopqrstuvwxyz");
  gboolean has_dot = event[strlen(name)] == '.';
  if (!letters || name[letters + strspn(name + letters, "0123456789")] ||
      !(is_golem || (has_dot && !is_labelled)))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
    if (strlen(known[i].word) == letters && g_str_has_prefix(name, known[i].word))
      return sgf_refuse_name(known[i].number ? sgf_game_name(known[i].number) : name, error);
  g_autofree char *shown = error_excerpt(name);
  return !is_golem || !has_dot || g_str_has_prefix(name, "gomoku") ||
         g_str_has_prefix(name, "renju") || sgf_refuse_name(shown, error);
}

/* For a record that is not labelled as five in a row. */
static gboolean check_label(const GArray *root, int number, const SgfSurvey *survey,
                            GPtrArray *notes, GError **error) {
  gboolean is_empty_board = !survey->others && *sgf_find_value(root, "SZ");
  if (survey->points ? is_go(root, survey) : !is_empty_board) {
    sgf_refuse_game(survey->points ? SGF_GAME_GO : number, error);
    return FALSE;
  }
  g_ptr_array_add(notes,
                  number == SGF_GAME_NONE
                      ? g_strdup(_("The record does not name its game, and is opened as five in a "
                                   "row."))
                      : g_strdup_printf(_("The record is labelled as another game (%s), and is "
                                          "opened as five in a row."),
                                        sgf_game_name(number)));
  return TRUE;
}

char *sgf_guess_spec(const GArray *root, SgfScanner scanner, SgfFinding *finding, GError **error) {
  int number = sgf_game_number(root), size = 0;
  GPtrArray *notes = finding->notes;
  gboolean is_labelled = number == SGF_GAME_FIVE_IN_A_ROW;
  if (!check_event(root, is_labelled, error) ||
      !(is_labelled || number == SGF_GAME_NONE || number == SGF_GAME_GO ||
        number == SGF_GAME_MORRIS))
    return NULL;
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
  return gomoku_spec((GomokuSettings){size, sgf_rule_is_exact(root)});
}

SgfSpelling *sgf_read_root(const GArray *root, const Game *game, SgfFinding *finding,
                           GError **error) {
  sgf_rule_note(root, gomoku_settings(game)->is_exact, finding);
  SgfGrid grid = {.size = gomoku_settings(game)->size};
  if (grid.size != GOMOKU_UNBOUNDED)
    return sgf_grid_spelling(grid);
  if (!read_size(root, &grid.size, error))
    return NULL;
  grid.size = grid.size ? grid.size : SGF_GRID_USUAL_SIZE;
  grid.has_no_edges = TRUE;
  const char *corner = sgf_find_value(root, "XO");
  if (!*corner || (gomoku_cell_read(corner, &grid.corner) &&
                   ABS((gint64)grid.corner.column) < GOMOKU_AXIS_ZERO &&
                   ABS((gint64)grid.corner.row) < GOMOKU_AXIS_ZERO))
    return sgf_grid_spelling(grid);
  g_autofree char *shown = error_excerpt(corner);
  fail(error, SARRUS_ERROR_FILE, _("“%s” in XO is not a cell, such as (−3,12)."), shown);
  return NULL;
}
