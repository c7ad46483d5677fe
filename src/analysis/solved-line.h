/* All the solving that an export needs, gathered once, so that drawing never solves. Making a study
 * takes time and stays off the window's main thread. It never changes, and threads may share it. */
#pragma once

#include "analysis/annotation.h"

/* Each depth includes those before it. */
typedef enum {
  STUDY_NOTHING,
  STUDY_VERDICT, /* the value of the position, and whether it is a zugzwang */
  STUDY_MOVES,   /* the value of every legal move, and best play */
  STUDY_GAME,    /* a judgement of every move that was played */
} StudyDepth;

typedef struct {
  Line *line;
  StudyDepth depth;
  Solution *solution; /* of the line's end */
  gboolean zugzwang;  /* whether one is proved */
  GArray *annotation; /* AnnotatedMove; empty below STUDY_GAME */
  gboolean stopped;   /* the monitor ended the work, and what it had not proved is unknown */
} Study;

/* Copies the line. `monitor` may be NULL for no limit. */
Study *study_new(Engine *engine, const Line *line, StudyDepth depth, Monitor *monitor);
void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)
