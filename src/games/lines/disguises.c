#include "games/lines/disguises.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

/* By move: the bottom row comes first. */
static const int magic_square[DISGUISE_MOVES] = {4, 3, 8, 9, 5, 1, 2, 7, 6};
static const char *const english[DISGUISE_MOVES] = {"TIED", "BRIM", "SHIP", "TANK", "HEAR",
                                                    "WASP", "HOT",  "FORM", "WOES"};
static const char *const russian[DISGUISE_MOVES] = {"сеть", "нить", "тор",  "бусы", "небо",
                                                    "рыба", "сок",  "клин", "река"};
static const Move reading_order[DISGUISE_MOVES] = {6, 7, 8, 3, 4, 5, 0, 1, 2};

static const OptionWord languages[] = {{"en", N_("English")}, {"ru", N_("Russian")}, {NULL}};
static const Option word_options[] = {
    {"lang", N_("Language of the words"), OPTION_CHOICE, "en", languages},
    {NULL},
};
static const Option no_options[] = {{NULL}};

static const Variant fifteen_variants[] = {{"fifteen", N_("Standard")}, {NULL}};
static const Variant jam_variants[] = {{"jam", N_("Standard")}, {NULL}};
static const Variant word_variants[] = {
    {"words", N_("English")},
    {"words:lang=ru", N_("Russian")},
    {NULL},
};

int disguise_number(Move move) {
  return magic_square[move];
}

Move disguise_move(int number) {
  for (Move move = 0; move < DISGUISE_MOVES; move++)
    if (magic_square[move] == number)
      return move;
  return MOVE_NONE;
}

gboolean disguise_holder(const Position *position, Move move, Player *holder) {
  Mark mark = lines_mark_at(position, move);
  *holder = mark == MARK_O ? PLAYER_SECOND : PLAYER_FIRST;
  return mark != MARK_NONE;
}

gboolean disguise_winning_triple(const Position *position, Move *triple) {
  const LinesSettings *settings = lines_settings(position->game);
  Run runs[LINES_DIRECTIONS];
  for (Move move = 0; move < DISGUISE_MOVES; move++) {
    if (!lines_runs_through(position, move, runs))
      continue;
    triple[0] = lines_index(settings, runs[0].from);
    triple[2] = lines_index(settings, runs[0].to);
    triple[1] = (triple[0] + triple[2]) / 2;
    return TRUE;
  }
  return FALSE;
}

static gboolean configure(Game *game, G_GNUC_UNUSED GError **error) {
  lines_configure(game, (LinesSettings){3, 3, 3, GOAL_NORMAL});
  game->disguises = g_strdup("tictactoe");
  return TRUE;
}

static void list_numbers(const Position *position, GArray *moves) {
  for (int number = 1; number <= DISGUISE_MOVES; number++) {
    Move move = disguise_move(number);
    if (lines_mark_at(position, move) == MARK_NONE)
      g_array_append_val(moves, move);
  }
}

static void list_words(const Position *position, GArray *moves) {
  for (int i = 0; i < DISGUISE_MOVES; i++)
    if (lines_mark_at(position, reading_order[i]) == MARK_NONE)
      g_array_append_val(moves, reading_order[i]);
}

static gint compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Sorted, so that a refusal does not give the grid away. */
static char *list_free(const Position *position) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(DISGUISE_MOVES, g_free, TRUE);
  for (Move move = 0; move < DISGUISE_MOVES; move++)
    if (lines_mark_at(position, move) == MARK_NONE)
      g_ptr_array_add(names, game_move_name(position->game, move, NOTATION_PLAIN));
  g_ptr_array_sort(names, compare_names);
  return g_strjoinv(", ", (char **)names->pdata);
}

static gboolean check_card(const Position *position, Move move, GError **error) {
  if (lines_mark_at(position, move) == MARK_NONE)
    return TRUE;
  g_autofree char *left = list_free(position);
  return fail(error, SARRUS_ERROR_MOVE, _("Card %d is already taken. Cards left: %s."),
              disguise_number(move), left);
}

static gboolean check_road(const Position *position, Move move, GError **error) {
  if (lines_mark_at(position, move) == MARK_NONE)
    return TRUE;
  g_autofree char *left = list_free(position);
  return fail(error, SARRUS_ERROR_MOVE, _("Road %d is already painted. Roads left: %s."),
              disguise_number(move), left);
}

static char *name_word(const Game *game, Move move) {
  return g_strdup((spec_is(game->spec, "lang", "ru") ? russian : english)[move]);
}

static gboolean check_word(const Position *position, Move move, GError **error) {
  if (lines_mark_at(position, move) == MARK_NONE)
    return TRUE;
  g_autofree char *word = name_word(position->game, move);
  g_autofree char *left = list_free(position);
  return fail(error, SARRUS_ERROR_MOVE, _("The word “%s” is already taken. Words left: %s."), word,
              left);
}

static char *name_number(G_GNUC_UNUSED const Game *game, Move move) {
  return g_strdup_printf("%d", disguise_number(move));
}

static Move read_number(const char *name, const char *refusal, GError **error) {
  int number = 0;
  Move move = notation_read_number(name, &number) ? disguise_move(number) : MOVE_NONE;
  if (move == MOVE_NONE)
    fail(error, SARRUS_ERROR_MOVE, "%s", refusal);
  return move;
}

static Move read_card(G_GNUC_UNUSED const Game *game, const char *name, GError **error) {
  return read_number(name, _("A move is the number of a card, from 1 to 9."), error);
}

static Move read_road(G_GNUC_UNUSED const Game *game, const char *name, GError **error) {
  return read_number(name, _("A move is the number of a road, from 1 to 9."), error);
}

static Move read_word(const Game *game, const char *name, GError **error) {
  g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
  g_autoptr(GString) typed = g_string_new(composed);
  g_string_replace(typed, "ё", "е", 0);
  for (Move move = 0; move < DISGUISE_MOVES; move++) {
    g_autofree char *word = name_word(game, move);
    g_autofree char *lower = g_utf8_strdown(word, -1);
    if (strcmp(lower, typed->str) == 0)
      return move;
  }
  g_autoptr(Position) start = position_new(game);
  g_autofree char *words = list_free(start);
  fail(error, SARRUS_ERROR_MOVE, _("A move is one of these words: %s."), words);
  return MOVE_NONE;
}

static char *title(const Game *game) {
  return g_strdup(_(game->rules->family));
}

static char *title_words(const Game *game) {
  return g_strdup(spec_is(game->spec, "lang", "ru") ? _("Russian words") : _("English words"));
}

static char *explain_fifteen(G_GNUC_UNUSED const Game *game) {
  return g_strdup(_("Nine cards, numbered from 1 to 9, lie face up, and the players take turns to "
                    "pick one. Whoever first holds exactly three that add up to 15, among any "
                    "others, wins. If the cards run out before that, the game is a draw."));
}

static char *explain_words(G_GNUC_UNUSED const Game *game) {
  return g_strdup(_("Nine cards, each with a word, lie face up, and the players take turns to pick "
                    "one. Whoever first holds three words with a letter in common wins. If the "
                    "cards run out before that, the game is a draw."));
}

static char *explain_jam(G_GNUC_UNUSED const Game *game) {
  return g_strdup(_("Nine straight roads join eight towns. The players take turns to paint a whole "
                    "road in their own colour. Whoever first has all three roads of one town wins. "
                    "If the roads run out before that, the game is a draw."));
}

static char *aim_fifteen(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED Player player) {
  return g_strdup(_("wants three cards that add up to 15"));
}

static char *aim_words(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED Player player) {
  return g_strdup(_("wants three words with a common letter"));
}

static char *aim_jam(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED Player player) {
  return g_strdup(_("wants three roads into one town"));
}

const Rules fifteen_rules = {
    .name = "fifteen",
    .options = no_options,
    .family = N_("Fifteen"),
    .summary = N_("Pick cards from 1 to 9 until three of yours add up to 15."),
    .showcase = "5 7 4 6",
    .variants = fifteen_variants,
    .configure = configure,
    LINES_MECHANICS,
    .list_moves = list_numbers,
    .check_move = check_card,
    .name_move = name_number,
    .read_move = read_card,
    .title = title,
    .explain = explain_fifteen,
    .aim = aim_fifteen,
};

const Rules words_rules = {
    .name = "words",
    .options = word_options,
    .family = N_("Words"),
    .summary = N_("Pick words until three of yours have a letter in common."),
    .showcase = "HEAR FORM TIED WOES",
    .variants = word_variants,
    .configure = configure,
    LINES_MECHANICS,
    .list_moves = list_words,
    .check_move = check_word,
    .name_move = name_word,
    .read_move = read_word,
    .title = title_words,
    .explain = explain_words,
    .aim = aim_words,
};

const Rules jam_rules = {
    .name = "jam",
    .options = no_options,
    .family = N_("Jam"),
    .summary = N_("Paint roads on a map until all three into one town are yours."),
    .showcase = "5 7 4 6",
    .variants = jam_variants,
    .configure = configure,
    LINES_MECHANICS,
    .list_moves = list_numbers,
    .check_move = check_road,
    .name_move = name_number,
    .read_move = read_road,
    .title = title,
    .explain = explain_jam,
    .aim = aim_jam,
};
