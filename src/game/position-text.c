#include "game/position-text.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

/* Every entry of a handbook copies its set-up, so the length must not grow with the file. */
enum { MOST_PIECES = 1000 };

gboolean position_text_check_count(guint pieces, GError **error) {
  return pieces <= MOST_PIECES ||
         fail(error, SARRUS_ERROR_USAGE, _("A set-up may hold up to %d moves."), MOST_PIECES);
}

char *position_text_write_pieces(const Line *line) {
  GString *text = g_string_new(NULL);
  for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
    for (guint i = 0; i < line->setup->len; i++) {
      Placement piece = g_array_index(line->setup, Placement, i);
      g_autofree char *name = game_move_name(line->game, piece.move, NOTATION_PLAIN);
      if (piece.player == player)
        g_string_append_printf(text, "%s ", name);
    }
    g_string_append(text, "/ ");
  }
  return g_string_free(g_string_append(text, player_id(line->start->to_move)), FALSE);
}

char *position_text_write(const Line *line) {
  if (!line->game->rules->write_position)
    return position_text_write_pieces(line);
  g_autofree char *state = line->game->rules->write_position(line->start);
  return g_strconcat(state, " / ", player_id(line->start->to_move), NULL);
}

/* Takes "/ first" or "/ second" off the end, if it is there. */
static gboolean cut_turn(char *text, Player *to_move) {
  char *slash = strrchr(text, '/');
  g_autofree char *word = g_strstrip(g_strdup(slash ? slash + 1 : ""));
  for (Player player = PLAYER_FIRST; slash && player <= PLAYER_SECOND; player++)
    if (g_ascii_strcasecmp(word, player_id(player)) == 0) {
      *slash = '\0';
      *to_move = player;
      return TRUE;
    }
  return FALSE;
}

static gboolean add_pieces(GArray *pieces, const Game *game, const char *names, Player player,
                           GError **error) {
  /* A comma in brackets is a part of a name. */
  g_autoptr(GRegex) pattern = g_regex_new("\\([^()]*+\\)|[^\\s,]+", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(pattern, names, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 0);
    Placement piece = {game_read_move(game, name, error), player};
    if (piece.move == MOVE_NONE) {
      g_autofree char *shown = error_excerpt(name);
      g_prefix_error(error, _("“%s” in the set-up position: "), shown);
      return FALSE;
    }
    if (!position_text_check_count(g_array_append_val(pieces, piece)->len, error))
      return FALSE;
  }
  return TRUE;
}

Line *position_text_read_pieces(const Game *game, const char *text, GError **error) {
  g_autofree char *first = g_utf8_make_valid(text, -1);
  Player to_move = PLAYER_FIRST;
  char *second = cut_turn(first, &to_move) ? strchr(first, '/') : NULL;
  if (!second) {
    fail(error, SARRUS_ERROR_USAGE,
         _("A set-up gives the first player’s moves, the second player’s, and who is to move, as "
           "in “a1 b2 / c3 / second”."));
    return NULL;
  }
  *second++ = '\0';
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Placement));
  gboolean is_read = add_pieces(pieces, game, first, PLAYER_FIRST, error) &&
                     add_pieces(pieces, game, second, PLAYER_SECOND, error);
  return is_read ? line_new_set_up(game, pieces, to_move, error) : NULL;
}

Line *position_text_read_state(const Game *game, const char *text, Player to_move, GError **error) {
  g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
  g_autoptr(Position) position = position_new(game);
  position->to_move = to_move;
  return game->rules->read_position(position, valid, error) ? line_new_at(position) : NULL;
}

Line *position_text_read(const Game *game, const char *text, GError **error) {
  if (!game->rules->read_position)
    return position_text_read_pieces(game, text, error);
  g_autofree char *state = g_strdup(text);
  Player to_move = PLAYER_FIRST;
  cut_turn(state, &to_move);
  return position_text_read_state(game, state, to_move, error);
}
