#include "cli/source/given-marks.h"

#include <string.h>

#include "base/error.h"
#include "export/entry.h"
#include "export/export.h"
#include "figures/mark-label.h"
#include "figures/place-classes.h"
#include "figures/print/print-board.h"
#include "record/cell-range.h"
#include "record/markup.h"

/* In points: wide enough to have every place. */
#define SURVEY_WIDTH 400.0

GStrv given_marks;

static const char *const kind_words[MARK_KINDS + 1] = {
    "circle", "square", "triangle", "cross", "label", "fill", "hatch", "arrow", "symmetry"};

typedef struct {
  History *history;
  Spot at;
  Scene *board; /* with the labels so far */
  MarkKind kind;
  GPtrArray *places; /* their names, as the board spells them */
} Marking;

static Scene *draw_board(Spot at, gboolean has_marks) {
  g_autoptr(Line) line = record_line_to(at.record, at.node);
  PrintOptions options = export_default_options(export_kind(0));
  options.layers = (BoardLayers){.marks = has_marks};
  return print_board_scene(line->game->entry->figure, line, NULL, at.node, &options, SURVEY_WIDTH);
}

static gboolean add_place(Marking *marking, const char *name, GError **error) {
  const Game *game = marking->at.record->game;
  const Place *place = scene_find_place(marking->board, name);
  /* A cropped board grows to hold its marks. */
  Move cell = !place && game->entry->figure->crop ? game_read_move(game, name, NULL) : MOVE_NONE;
  if (place || cell != MOVE_NONE) {
    g_ptr_array_add(marking->places,
                    place ? g_strdup(place->name) : game_move_name(game, cell, NOTATION_PLAIN));
    return TRUE;
  }
  const GArray *known = marking->board->places;
  g_autofree char *shown = error_excerpt(name);
  return fail(error, SARRUS_ERROR_USAGE, _("The board has no place “%s”. Name one such as “%s”."),
              shown, known->len ? g_array_index(known, Place, 0).name : "all");
}

static gboolean add_places(Marking *marking, const char *word, GError **error) {
  gboolean is_all = g_str_equal(word, "all");
  if (is_all || g_str_equal(word, "empty")) {
    for (guint i = 0; i < marking->board->places->len; i++) {
      const Place *place = &g_array_index(marking->board->places, Place, i);
      if (is_all || place_is_empty(marking->board, place->box))
        g_ptr_array_add(marking->places, g_strdup(place->name));
    }
    return TRUE;
  }
  g_auto(GStrv) range = marking->kind == MARK_ARROW ? NULL : cell_range_expand(word);
  for (char **cell = range; cell && *cell; cell++)
    if (!add_place(marking, *cell, error))
      return FALSE;
  return range || add_place(marking, word, error);
}

static gboolean read_places(Marking *marking, const char *list, GError **error) {
  /* The name of a place may be a pair in brackets. */
  g_auto(GStrv) words = g_regex_split_simple("[,\\s]+(?![^(]*\\))", list, 0, 0);
  for (char **word = words; *word; word++)
    if (**word && !add_places(marking, *word, error))
      return FALSE;
  if (marking->kind == MARK_ARROW && marking->places->len < 2)
    return fail(error, SARRUS_ERROR_USAGE, _("An arrow needs two places, as in “arrow:a1,c3”."));
  return *list || fail(error, SARRUS_ERROR_USAGE, _("Name the places, as in “fill:a1,b2”."));
}

static void put_symmetry(const Marking *marking) {
  guint count = 0;
  g_free(place_classes(marking->board, marking->at.node->position, &count));
  if (count == 0)
    g_printerr("sarrus-cli: %s\n", _("No two places are symmetric here, so none is shaded."));
  markup_put_mark(marking->history, marking->at, MARK_SYMMETRY, "", NULL);
}

static gboolean put_on_places(Marking *marking, const char *typed, GError **error) {
  const char *equals = strchr(typed, '=');
  if (marking->kind == MARK_LABEL ? equals && !equals[1] : equals != NULL)
    return fail(error, SARRUS_ERROR_USAGE,
                _("Text after “=” is for a label, as in “label:b2=x_1”."));
  g_autofree char *list = g_strndup(typed, strcspn(typed, "="));
  if (!read_places(marking, list, error))
    return FALSE;
  char **places = (char **)marking->places->pdata;
  gboolean is_arrow = marking->kind == MARK_ARROW;
  for (guint i = 0; i + is_arrow < marking->places->len; i++) {
    g_autofree char *label = equals ? markup_label_for(equals + 1, places[i]) : NULL;
    markup_put_mark(marking->history, marking->at, marking->kind, places[i],
                    is_arrow ? places[i + 1] : label);
  }
  return TRUE;
}

static gboolean put_mark(History *history, Spot at, const char *typed, GError **error) {
  if (!g_utf8_validate(typed, -1, NULL))
    return fail(error, SARRUS_ERROR_USAGE, _("A mark must be UTF-8 text."));
  g_autofree char *word = g_ascii_strdown(typed, (gssize)strcspn(typed, ":"));
  const char *rest = typed + strlen(word);
  MarkKind kind = 0;
  while (kind < MARK_KINDS && !g_str_equal(word, kind_words[kind]))
    kind++;
  if (kind == MARK_KINDS) {
    g_autofree char *words = g_strjoinv(", ", (GStrv)kind_words);
    return fail(error, SARRUS_ERROR_USAGE, _("There is no such mark. The marks are: %s."), words);
  }
  if (kind == MARK_SYMMETRY && *rest)
    return fail(error, SARRUS_ERROR_USAGE,
                _("The program finds the places: write “symmetry” alone."));
  g_autoptr(Scene) board = draw_board(at, kind == MARK_LABEL);
  g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
  Marking marking = {history, at, board, kind, places};
  if (kind == MARK_SYMMETRY)
    put_symmetry(&marking);
  return kind == MARK_SYMMETRY || put_on_places(&marking, rest + (*rest != '\0'), error);
}

gboolean given_marks_put(Source *source, GError **error) {
  g_autoptr(History) history = history_new(source->collection);
  for (char **each = given_marks; each && *each; each++) {
    if (put_mark(history, (Spot){source->record, source->node}, *each, error))
      continue;
    g_autofree char *shown = error_excerpt(*each);
    g_prefix_error(error, "--mark %s: ", shown);
    return FALSE;
  }
  return TRUE;
}
