#include "games/gomoku/formats/forms.h"

#include "base/i18n.h"
#include "game/move-list.h"
#include "games/gomoku/formats/sgf-game.h"
#include "games/gomoku/formats/sgf-rule.h"
#include "games/gomoku/rules.h"
#include "record/list-read.h"
#include "record/picture-read.h"
#include "record/sgf-value.h"

void five_add_property(GString *sgf, const char *id, const char *value) {
  if (value && *value)
    sgf_value_write(g_string_append(sgf, id), id, value);
}

void five_add_move(GString *sgf, guint index, const char *cell) {
  const char *id = index % 2 ? "W" : "B";
  sgf_value_write(g_string_append(g_string_append_c(sgf, ';'), id), id, cell);
}

void five_warn_of_rule(Collection *collection, const ReadOptions *options) {
  if (sgf_rule_is_named(options->correction))
    return;
  collection->is_guessed = TRUE;
  collection_warn(collection, 0,
                  _("The record does not say whether six in a row win. Check that it is opened "
                    "under the right rule."));
}

/* Where a game on a grid is open, a link is a list of its moves. */
static gboolean recognises_link(const char *text, const ReadOptions *options) {
  return move_list_in_link(text) && !(options->game && game_names_cells(options->game));
}

static gboolean read_link(Collection *collection, const char *text, const ReadOptions *options,
                          GError **error) {
  g_autoptr(Game) game = options->games->make_game("gomoku", error);
  ReadOptions usual = *options;
  usual.game = game;
  collection->is_guessed = TRUE;
  collection_warn(collection, 0,
                  _("A link does not name its game, and is opened as five or more in a row on "
                    "15×15."));
  return game && list_form.read(collection, text, &usual, error);
}

static const RecordForm link_form = {N_("links that hold moves"), NULL, recognises_link, read_link};

static const RecordForm *const forms[] = {&link_form, &playok_form, &renlib_form, &rif_form,
                                          &psq_form,  &rec_form,    NULL};

static gboolean is_unbounded(const Game *game) {
  return gomoku_settings(game)->size == GOMOKU_UNBOUNDED;
}

const Formats gomoku_formats = {forms,          sgf_guess_spec, sgf_read_root,
                                sgf_write_root, sgf_rule_agree, is_unbounded};
