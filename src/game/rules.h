/* What a family of games must supply. Only the folders of games/ fill this table, and only game/
 * calls it: everything else uses game.h and position.h.
 *
 * Every callback is pure, so that any thread may call it. */
#pragma once

#include "game/measure.h"
#include "game/result.h"
#include "game/spec.h"

typedef struct Formats Formats;
typedef struct Game Game;
typedef struct Position Position;

/* Any number from zero up, in the encoding of the rules. It means the same in every position. */
typedef gint32 Move;
enum { MOVE_NONE = -1 };

/* What the rules can tell without a search about the end of best play, in moves from now. */
typedef struct {
  gint32 soonest[2]; /* each Player wins no sooner; past `latest` for one who does not win */
  gint32 latest;     /* the game ends no later */
  gboolean may_draw;
} Forecast;

/* A way to play that has a name of its own. */
typedef struct {
  const char *spec;  /* NULL ends an array */
  const char *title; /* marked with N_(); a word or two */
} Variant;

typedef struct {
  const char *name;
  const Option *options;
  /* Its spec is not a list of options: `configure` reads Game.name, and puts it in normal form. */
  gboolean is_written;

  /* For the gallery: the family's name and one sentence on it, both marked with N_(); moves of the
   * first variant that make a telling picture; and the variants, at least one. */
  const char *family, *summary;
  const char *showcase;
  const Variant *variants;

  /* Checks what the options cannot check one by one, and fills the public fields of `game`. */
  gboolean (*configure)(Game *game, GError **error);
  /* Optional: releases what the settings hold, also after a refusal. */
  void (*clear)(Game *game);

  /* Optional: fills a state that starts as zeros. */
  void (*start)(Position *position);
  /* Unknown while the game goes on. */
  Result (*outcome)(const Position *position);
  /* Appends the legal moves of an unfinished game, in the game's own order. */
  void (*list_moves)(const Position *position, GArray *moves);
  /* Optional: says why some move or ending of a position has no value, and so is left out. */
  gboolean (*check_position)(const Position *position, GError **error);
  /* Says why a move is illegal in an unfinished game. */
  gboolean (*check_move)(const Position *position, Move move, GError **error);
  /* Changes the state by a legal move of `position->to_move`. The caller passes the turn. */
  void (*play)(Position *position, Move move);
  /* Optional: replaces the state by the one that stands for all its symmetric twins. */
  void (*canonicalize)(Position *position);
  /* Optional, to speed the census, if the opening is its own only twin: how many different twins
   * a position has, itself included. */
  guint (*count_twins)(const Position *position);
  /* Optional, where they may be too many to list: how many moves an unfinished game has. */
  guint (*count_moves)(const Position *position);
  /* Optional, to speed the generic solver: fills the forecast of an unfinished game, or returns
   * FALSE. It should tell of every win on the spot. */
  gboolean (*foresee)(const Position *position, Forecast *forecast);
  /* Optional, to speed the generic solver: replaces the state of an unfinished game by a key, which
   * need not be a state. Equal keys, with the same player to move, must mean equal results. */
  void (*reduce_to_key)(Position *position);
  /* Optional: the measures of a legal move, and how many there are; and their heading in tables. */
  guint (*measure)(const Position *position, Move move, Measure *measures);
  const char *measure_name;

  /* How a position is stated. Where it is the pieces put down, this appends them as Placement. */
  void (*list_pieces)(const Position *position, GArray *placements);
  /* Otherwise: the state as one line of text, without the player to move, and back. */
  char *(*write_position)(const Position *position);
  gboolean (*read_position)(Position *position, const char *text, GError **error);
  const char *position_hint; /* what to type for read_position, marked with N_() */

  /* Optional: the forms in which other programs keep its records. See record/formats.h. */
  const Formats *formats;

  /* The plain name of a move, and back from a name in lower case. */
  char *(*name_move)(const Game *game, Move move);
  Move (*read_move)(const Game *game, const char *name, GError **error);

  /* Optional: what a legal move does, where its name does not say: "b × 2". */
  char *(*describe_move)(const Position *position, Move move);

  /* Translated text: the name of this variant, its rules, and what a player is trying to do. */
  char *(*title)(const Game *game);
  char *(*explain)(const Game *game);
  char *(*aim)(const Game *game, Player player); /* NULL if no short phrase says it */
} Rules;
