/* All the solving that an export needs, gathered once, so that drawing never solves. Making one
 * takes time and stays off the window's main thread. It never changes, and threads may share it. */
#pragma once

#include "analysis/annotation.h"

/* Each depth includes those before it. */
typedef enum {
  SOLVED_NOTHING,
  SOLVED_VERDICT, /* the value of the position, and whether it is a zugzwang */
  SOLVED_MOVES,   /* the value of every legal move, and best play */
  SOLVED_GAME,    /* a judgement of every move that was played */
} SolvedDepth;

typedef struct {
  Line *line;
  SolvedDepth depth;
  Solution *solution; /* of the line's end */
  gboolean zugzwang;  /* whether one is proved */
  GArray *annotation; /* AnnotatedMove; empty below SOLVED_GAME */
  gboolean stopped;   /* the monitor ended the work, and what it had not proved is unknown */
} SolvedLine;

/* Copies the line. `monitor` may be NULL for no limit. */
SolvedLine *solved_line_new(Engine *engine, const Line *line, SolvedDepth depth, Monitor *monitor);
void solved_line_free(SolvedLine *solved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolvedLine, solved_line_free)
