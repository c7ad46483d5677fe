/* What the window needs to let a person write the rules of a game: as a text, or by answering a
 * form that writes the text. The text is all that is kept. */
#pragma once

#include "game/game.h"

enum { FORM_MOST_FIELDS = 24, FORM_NO_FIELD = FORM_MOST_FIELDS };

/* Its words are marked with N_(). */
typedef struct {
  const char *label;          /* NULL for an answer that is only carried along */
  guint kinds;                /* a bit for each kind of game that asks it */
  const char *hint;           /* shown while the answer is empty; or NULL */
  const char *const *choices; /* ends in NULL; without them the answer is typed */
} FormField;

typedef struct {
  guint kind;
  char *texts[FORM_MOST_FIELDS]; /* NULL is empty */
  guint choices[FORM_MOST_FIELDS];
} Form;

static inline void form_clear(Form *form) {
  for (guint i = 0; i < FORM_MOST_FIELDS; i++)
    g_free(form->texts[i]);
  *form = (Form){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Form, form_clear)

typedef struct Painter Painter;
typedef struct RulesEditor RulesEditor;

struct RulesEditor {
  const char *suffix;   /* of a file of rules, without the dot */
  const char *stand_in; /* the spec of a game without play, for a file that states none */
  const char *(*text_of)(const Game *game);
  /* The spec of the game that a text states. Or NULL, and the bytes of the mistake. */
  char *(*spec_of)(const char *text, guint *start, guint *end, GError **error);
  /* What is allowed in the rules but is hardly meant, a sentence to a line; or NULL. */
  char *(*warn)(const Game *game);
  /* To colour and to complete, with spaces between them: what begins a line, and the rest. */
  const char *keys, *keywords;
  const char *prose_keys; /* those after which a line is free text */
  const Painter *painter;

  const char *const *kinds; /* their titles, marked with N_(); ends in NULL */
  const FormField *fields;
  guint field_count;
  /* Both fill a cleared form. FALSE if no form says all that the text does. */
  void (*fill_example)(Form *form, guint kind);
  gboolean (*read_form)(Form *form, const char *text);
  /* The text; or NULL, and the field that is refused. */
  char *(*write_form)(const Form *form, guint *field, GError **error);
};
