/* The verdict above the board: who wins, whose turn it is, and a zugzwang if there is one. */
#pragma once

#include "game/position.h"
#include "scene/scene.h"

typedef struct {
  const Position *position;
  Result result;
  gboolean solving; /* what is not proved is still being computed */
  gboolean zugzwang;
  gboolean hidden;     /* tell only whose turn it is */
  gboolean is_void;    /* the record has gone past an illegal move */
  gboolean is_opening; /* no move is made, so the verdict needs a word on what it assumes */
} Headline;

Scene *headline_scene(const Headline *headline, double width, double height);

/* The same in words, for a screen reader. */
char *headline_text(const Headline *headline);
