/* Everything that a person chooses about an export, as one plain value. The table in
 * export/options.c describes each field once: its flag, label, range and default. A field
 * in that table is an int, a gboolean, an enum, or a char[PRINT_TEXT_SIZE]. */
#pragma once

#include "analysis/problems/problem-set.h"
#include "figures/board.h"
#include "scene/printout.h"

typedef struct ExportKind ExportKind;

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

typedef enum {
  TREE_AUTO,
  TREE_RECORD,
  TREE_GAME,
  TREE_STRATEGY,
  TREE_GRAPH,
  TREE_SAGE
} TreeContent;
typedef enum { NODES_AUTO, NODES_BOARDS, NODES_NAMES } TreeNodes;
typedef enum {
  TABLE_AUTO,
  TABLE_MOVES,
  TABLE_GRID,
  TABLE_STRIP,
  TABLE_HANDBOOK,
  TABLE_SAGE,
  TABLE_MAP,
} TableContent;
typedef enum { CELLS_WINNERS, CELLS_MOVES, CELLS_GRUNDY, CELLS_BLANK } MapCells;
typedef enum { PROBLEMS_RANDOM, PROBLEMS_GAMES, PROBLEMS_MARKED, PROBLEMS_POSED } ProblemSource;
typedef enum { KEY_PAGE, KEY_NONE, KEY_ONLY } KeyPlace;

enum { PRINT_TEXT_SIZE = 512 };

typedef struct {
  const ExportKind *kind;
  Format format;
  Typeface face;
  gboolean mono;
  int width;     /* of a figure, in millimetres */
  int text_size; /* of the document around a figure, in points; 0 if it is not known */
  int dpi;
  Paper paper;
  guint language; /* of language.h; _() already speaks it while a kind draws */
  BoardLook look;
  BoardLayers layers;

  /* Diagrams and sequences. */
  gboolean values;  /* show what the moves lead to */
  gboolean caption; /* state the verdict */
  char caption_text[PRINT_TEXT_SIZE];
  gboolean equivalent; /* beside a disguise, the board of the game that it hides */
  char plies[PRINT_TEXT_SIZE];
  int columns;        /* of a sequence; 0 to choose */
  gboolean best_play; /* from the position on, and not the moves that led to it */
  gboolean results;   /* under each position, the judgement of its move and its value */

  /* Trees. */
  TreeContent tree;
  TreeNodes nodes;
  int depth; /* 0 for what suits the tree */
  gboolean prune, schematic;
  gboolean symmetry; /* first moves are counted once for each class; in the sage's table too */

  /* Tables. */
  TableContent table;
  gboolean merge, legend;     /* of trees too */
  char over[PRINT_TEXT_SIZE]; /* the ranges of a map */
  MapCells cells;

  /* Reports and worksheets. */
  ProblemSource problems;
  int count, seed, variants;
  char title[PRINT_TEXT_SIZE], instructions[PRINT_TEXT_SIZE];
  Difficulty difficulty;
  KeyPlace key;
} PrintOptions;

/* The width of a figure in points. */
static inline double print_width(const PrintOptions *options) {
  return options->width * POINTS_PER_MM;
}
