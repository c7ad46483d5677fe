#include "record/sgf-label.h"

#include "base/error.h"
#include "base/i18n.h"

int sgf_game_number(const GArray *root) {
  const char *label = sgf_find_value(root, "GM");
  int number = SGF_GAME_NONE;
  return !*label || notation_read_number(label, &number) ? number : SGF_GAME_OTHER;
}

const char *sgf_game_name(int number) {
  static const char *const names[] = {
      [SGF_GAME_GO] = N_("Go"),       [SGF_GAME_OTHELLO] = N_("Othello"),
      [SGF_GAME_CHESS] = N_("chess"), [SGF_GAME_MORRIS] = N_("nine men’s morris"),
      [6] = N_("backgammon"),         [7] = N_("Chinese chess"),
      [SGF_GAME_SHOGI] = N_("shogi"), [SGF_GAME_HEX] = N_("Hex")};
  return number > 0 && number < (int)G_N_ELEMENTS(names) && names[number] ? _(names[number]) : NULL;
}

gboolean sgf_refuse_name(const char *name, GError **error) {
  return fail(error, SARRUS_ERROR_FILE,
              _("This record is of a game that Sarrus does not play: %s."), name);
}

void sgf_refuse_game(int number, GError **error) {
  if (sgf_game_name(number))
    sgf_refuse_name(sgf_game_name(number), error);
  else if (number == SGF_GAME_OTHER || number == SGF_GAME_NONE)
    fail(error, SARRUS_ERROR_FILE,
         _("This record does not name its game. Add the game’s name to its first node, as in "
           "XG[tictactoe]."));
  else
    fail(error, SARRUS_ERROR_FILE,
         _("This record is of a game that Sarrus does not play: number %d in SGF."), number);
}
