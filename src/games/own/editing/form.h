/* The form for the common kinds of game: take from heaps, add or multiply up to a goal, a piece on
 * its way to the corner, split a heap, and place tiles on a board. These fill the members of
 * RulesEditor. */
#pragma once

#include "export/rules-editor.h"

typedef enum { KIND_TAKE, KIND_GROW, KIND_PIECE, KIND_SPLIT, KIND_TILES, KIND_COUNT } FormKind;

typedef enum {
  FIELD_HEAPS,
  FIELD_SQUARE,
  FIELD_PIECE,
  FIELD_SPLIT,
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_TILE,
  FIELD_LYING,
  FIELD_TAKE,
  FIELD_DIVIDE,
  FIELD_ADD,
  FIELD_MULTIPLY,
  FIELD_ECHO,
  FIELD_FLOOR,
  FIELD_GOAL,
  FIELD_BOUND,
  FIELD_LAST,
  FIELD_TITLE,
  FIELD_PLAYERS,
  FIELD_ABOUT,
  FIELD_NAMES, /* as a text had them; its choice is 1 if one is that of the last move */
  FIELD_SHOW,  /* a ShowKind among the choices */
  FIELD_COUNT,
} FormFieldId;

enum { FORM_MOST_HEAPS = 6, FORM_MOST_AMOUNTS = 30, FORM_PIECES = 4, FORM_SPLITS = 2 };
enum { FORM_TILES = 8, FORM_LYINGS = 3 };

extern const char *const own_form_kinds[];
extern const FormField own_form_fields[FIELD_COUNT];

void own_form_fill_example(Form *form, guint kind);
char *own_form_write(const Form *form, guint *field, GError **error);
gboolean own_form_read(Form *form, const char *text);
