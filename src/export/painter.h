/* What the window needs to let a person paint on the cells of a written game: a position, or the
 * pictures in its rules. A cell holds one sign of the game's notation. */
#pragma once

#include "game/position.h"
#include "scene/scene.h"

enum { SKETCH_MOST_SIDE = 28, SKETCH_MOST_NUMBERS = 12 };

typedef struct {
  int width, height;
  char cells[SKETCH_MOST_SIDE * SKETCH_MOST_SIDE]; /* row by row from the top */
} Sketch;

typedef struct {
  Sketch board;
  guint count;
  const char *names[SKETCH_MOST_NUMBERS]; /* the game owns them */
  gint64 numbers[SKETCH_MOST_NUMBERS];
} SketchedPosition;

typedef enum { PICTURED_BOARD, PICTURED_ENDING, PICTURED_MOVE } Pictured;

/* A line of the rules with a picture; a move has two, before and after it. */
typedef struct {
  guint row; /* from 1; 0 for a line that is not in the text yet */
  Pictured kind;
  Sketch sketches[2];
  guint starts[2], ends[2]; /* of each, in bytes of the line */
  guint owner, manner;      /* among those of the Painter */
} PictureLine;

static inline guint picture_line_count(const PictureLine *line) {
  return line->kind == PICTURED_MOVE ? 2 : 1;
}

typedef struct Painter Painter;

struct Painter {
  char blank, any; /* the signs of an empty cell, and of one that does not matter */
  /* The signs to paint with: in a position if `line` is NULL. */
  char *(*list_brushes)(const Game *game, const PictureLine *line);
  char *(*name_sign)(const Game *game, char sign);
  Ink (*ink_of)(char sign);
  void (*draw)(Scene *scene, const Game *game, const Sketch *sketch, Point corner, double side);

  /* FALSE if the game has no cells. */
  gboolean (*read_position)(const Position *position, SketchedPosition *sketched);
  /* For Rules.read_position. */
  char *(*write_position)(const SketchedPosition *sketched);

  const char *const *owners, *const *manners; /* marked with N_(); each ends in NULL */
  /* An array of PictureLine, also for a text with mistakes. NULL if the text has no board. */
  GArray *(*list_lines)(const char *text);
  /* The text with that line written anew or added, and in `words` what the line says, if that can
   * be told. NULL if the line would be a mistake. */
  char *(*write_line)(const char *text, const PictureLine *line, char **words, GError **error);
  /* Where the beginning of a line leaves off in or after a picture: the words that may follow,
   * with spaces between them. NULL anywhere else. */
  const char *(*words_after)(const char *text, const char *beginning);
};
