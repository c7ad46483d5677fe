/* The one list of games. It ties each family's rules to its engine and its figure, so that nothing
 * else needs to know which games exist. */
#pragma once

#include "analysis/article.h"
#include "analysis/idea.h"
#include "analysis/labelling.h"
#include "analysis/problems/problem.h"
#include "analysis/sage/strategy.h"
#include "figures/board.h"
#include "solve/census.h"
#include "solve/engine.h"

typedef struct {
  const Rules *rules;
  const EngineClass *engine;
  const BoardFigure *figure;
  CensusMethod census; /* optional: quicker than visiting every position */
  LabelMethod label;   /* optional: for a game whose positions are heaps, taught as a strip */
  IdeaMethod idea;     /* optional: names the idea of a move, such as a fork */
  const RuleOfThumb *strategies; /* optional: the built-in ones of the family */
  ArticleMethod article;         /* optional: recomputes what was published about the game */
  const ProblemMethod *problems; /* optional: the family's own way to set problems */
} CatalogEntry;

/* The entries in the order of the gallery; NULL past the last. */
const CatalogEntry *catalog_entry(guint index);
const CatalogEntry *catalog_entry_of(const Game *game);

Game *catalog_game_new(const char *spec, GError **error);
Engine *catalog_engine_new(const Game *game, EngineLimits limits);
Census *catalog_census(const Game *game, gsize memory, Monitor *monitor);
const BoardFigure *catalog_figure(const Game *game);
/* Not all of them apply to every variant. May be NULL. */
const RuleOfThumb *catalog_strategies(const Game *game);
