#include "games/gomoku/formats/sgf-game.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/rules.h"
#include "record/correction.h"
#include "games/gomoku/formats/sgf-rule.h"
#include "games/gomoku/formats/sgf-survey.h"

enum {
  GAME_NONE = 0,
  GAME_GO = 1,
  GAME_OTHELLO = 2,
  GAME_MORRIS = 5,
  GAME_SHOGI = 8,
  GAME_HEX = 11
};
enum { LARGER_SIZE = 19 };

static const char *game_name(int number) {
  static const char *const names[] = {
      [GAME_GO] = N_("Go"),           [GAME_OTHELLO] = N_("Othello"),
      [SGF_GAME_CHESS] = N_("chess"), [GAME_MORRIS] = N_("nine men’s morris"),
      [6] = N_("backgammon"),         [7] = N_("Chinese chess"),
      [GAME_SHOGI] = N_("shogi"),     [GAME_HEX] = N_("Hex")};
  return number > 0 && number < (int)G_N_ELEMENTS(names) && names[number] ? _(names[number]) : NULL;
}

static gboolean refuse_by_name(const char *name, GError **error) {
  return fail(error, SARRUS_ERROR_FILE,
              _("This record is of a game that Sarrus does not play: %s."), name);
}

void sgf_refuse_game(int number, GError **error) {
  if (game_name(number))
    refuse_by_name(game_name(number), error);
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

/* Five in a row surrounds stones too, and Go editors add komi to whatever they save. So neither is
 * enough alone. */
static gboolean is_go(const GArray *root, const SgfSurvey *survey) {
  static const char *const words[] = {"japanese", "chinese", "korean", "aga", "goe", "nz", NULL};
  gboolean has_go_terms = rules_mention(root, words) ||
                          g_ascii_strtod(value_of(root, "KM"), NULL) > 0 ||
                          g_ascii_strtod(value_of(root, "HA"), NULL) > 1;
  return survey->refills || (survey->captures && has_go_terms && !survey->ends_in_five);
}

/* Little Golem names the game only in the event, as in "hex.ch.12.1.1" or "go19.cv". */
static gboolean check_event(const GArray *root, gboolean is_labelled, GError **error) {
  static const struct {
    const char *word;
    int number;
  } known[] = {{"hex", GAME_HEX},
               {"go", GAME_GO},
               {"reversi", GAME_OTHELLO},
               {"chess", SGF_GAME_CHESS},
               {"shogi", GAME_SHOGI},
               {"havannah"},
               {"twixt"},
               {"connect"},
               {"amazons"},
               {"breakthrough"},
               {"dots"}};
  const char *event = value_of(root, "EV");
  gboolean is_golem = strstr(value_of(root, "SO"), "littlegolem") != NULL;
  g_autofree char *name = g_ascii_strdown(event, (gssize)strcspn(event, "."));
  gsize letters = strspn(name, "abcdefghijklmnopqrstuvwxyz");
  gboolean has_dot = event[strlen(name)] == '.';
  if (!letters || name[letters + strspn(name + letters, "0123456789")] ||
      !(is_golem || (has_dot && !is_labelled)))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
    if (strlen(known[i].word) == letters && g_str_has_prefix(name, known[i].word))
      return refuse_by_name(known[i].number ? game_name(known[i].number) : name, error);
  g_autofree char *shown = error_excerpt(name);
  return !is_golem || !has_dot || g_str_has_prefix(name, "gomoku") ||
         g_str_has_prefix(name, "renju") || refuse_by_name(shown, error);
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
  if (!check_event(root, is_labelled, error))
    return NULL;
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
  gboolean is_exact = sgf_rule_read(value_of(root, "RU")) == SGF_RULE_EXACT;
  return gomoku_spec((GomokuSettings){size, is_exact});
}

/* What is to be said of RU, given the spec that the record is opened under. */
static void note_rule(const GArray *root, const Spec *spec, SgfFinding *finding) {
  const char *value = value_of(root, "RU");
  const Game *correction = finding->correction;
  gboolean is_exact = spec_is(spec, "rule", "exact");
  const char *opened = is_exact ? _("exactly five in a row win") : _("five or more in a row win");
  g_autofree char *shown = error_excerpt(value);
  SgfRule rule = sgf_rule_read(value);
  if (rule == SGF_RULE_RENJU)
    g_ptr_array_add(
        finding->notes,
        g_strdup(_("This is a game of renju. Its forbidden moves are not considered.")));
  if (sgf_rule_has_further_terms(value))
    g_ptr_array_add(finding->notes,
                    g_strdup(_("The rules of this record have terms on passing or on the number of "
                               "moves. They are not considered.")));
  if (correction && game_is_gomoku(correction) && spec_states(correction->spec, "rule"))
    return;
  if (rule == SGF_RULE_UNKNOWN) {
    finding->is_guess |= !sgf_find_property(root, "XG");
    /* Translators: the second is "five or more in a row win" or the like. */
    g_ptr_array_add(finding->notes,
                    g_strdup_printf(_("The rule “%s” is not understood, so it is assumed that %s."),
                                    shown, opened));
  } else if (sgf_rule_contradicts(value, is_exact)) {
    finding->is_guess = TRUE;
    g_ptr_array_add(
        finding->notes,
        g_strdup_printf(_("The record names two rules: XG says that %s, and RU[%s] says "
                          "otherwise. XG is followed, but an earlier save may have "
                          "written it wrongly."),
                        opened, shown));
  }
}

char *sgf_game_spec(const GArray *root, SgfScanner scanner, SgfFinding *finding, GError **error) {
  g_autofree char *found = sgf_find_property(root, "XG")
                               ? g_strdup(value_of(root, "XG"))
                               : guess_spec(root, scanner, finding->notes, error);
  if (!found)
    return NULL;
  finding->is_guess = finding->notes->len > 0;
  char *text = correction_of_spec(finding->correction, found);
  g_autofree char *name = *value_of(root, "RU") ? spec_name_of(text) : NULL;
  g_autoptr(Spec) spec =
      g_strcmp0(name, gomoku_rules.name) == 0 ? spec_parse(text, gomoku_rules.options, NULL) : NULL;
  if (spec)
    note_rule(root, spec, finding);
  return text;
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
