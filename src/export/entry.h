/* What ties a family of games to everything that can be done with it. Each folder of games/ fills
 * one for each of its rules, and the catalog lists them. A game carries its entry, so code above
 * this folder asks the entry, and never which game it has. */
#pragma once

#include "analysis/article.h"
#include "analysis/idea.h"
#include "analysis/labelling.h"
#include "analysis/map.h"
#include "analysis/problems/problem.h"
#include "analysis/sage/strategy.h"
#include "figures/board.h"
#include "solve/census.h"
#include "solve/certificates.h"
#include "solve/engine.h"

/* What a family's figure can print. The options of export that ask for the rest are idle. */
typedef enum {
  SHOWS_COORDINATES = 1 << 0, /* or the numbers of cells and heaps */
  SHOWS_WINNING_LINE = 1 << 1,
  SHOWS_SMALL_NUMBERS = 1 << 2, /* the numbers of moves, even on the small boards of a tree */
  SHOWS_PRODUCTS = 1 << 3,
  SHOWS_THREATS = 1 << 4,
  SHOWS_COUNTERS = 1 << 5, /* round pieces on lines, in the place of marks in cells */
  SHOWS_GRID = 1 << 6,     /* its overview holds every move, and serves as their table */
  SHOWS_ROADS = 1 << 7,
} Shows;

/* A player that answers a tournament manager, line by line. It does no input or output itself. */
typedef struct {
  /* It never takes more than `limits`, or `most_seconds` for a move. */
  gpointer (*create)(EngineLimits limits, double most_seconds);
  void (*destroy)(gpointer player);
  /* Sets `answer` to a line without its end, or leaves it NULL. FALSE ends the talk. */
  gboolean (*hear)(gpointer player, const char *line, char **answer);
} Protocol;

typedef struct RulesEditor RulesEditor;

struct GameEntry {
  const Rules *rules;
  const EngineClass *engine;
  const BoardFigure *figure;

  /* The rest is optional. */
  Shows shows;
  const GameEntry *hidden;       /* that of Game.disguises */
  CensusMethod census;           /* quicker than visiting every position */
  LabelMethod label;             /* for a game whose positions are heaps, taught as a strip */
  IdeaMethod idea;               /* names the idea of a move, such as a fork */
  const RuleOfThumb *strategies; /* the built-in ones; not all apply to every variant */
  ArticleMethod article;         /* recomputes what was published about the game */
  const ProblemMethod *problems; /* the family's own way to set problems */
  const Protocol *protocol;      /* for the command “engine” */
  const MapMethod *map;          /* for a game of numbers */
  const RulesEditor *editor;     /* for a game whose rules a person can write */
  const CertificateMethod *certificates;
};

/* `spec` must name the entry's rules. */
Game *entry_game_new(const GameEntry *entry, const char *spec, GError **error);
