#include "record/markup.h"

#include "record/cell-range.h"

#include <string.h>

/* Past more marks than any board has cells, a range stays as it is written. */
enum { MOST_EXPANDED = 26 * 26 };

/* SGF has no hatching, and nothing that is worked out from the position. */
static const char *const mark_ids[MARK_KINDS] = {"CR", "SQ", "TR", "MA", "LB",
                                                 "SL", "XH", "AR", "XY"};

static const struct {
  const char *id, *value, *sign;
} opinions[OPINION_KINDS] = {
    {"", "", ""}, {"TE", "1", "!"}, {"BM", "1", "?"}, {"IT", "", "!?"}, {"DO", "", "?!"}};

static void mark_clear(gpointer data) {
  NodeMark *mark = data;
  g_free(mark->place);
  g_free(mark->label);
}

static gboolean has_text(MarkKind kind) {
  return kind == MARK_LABEL || kind == MARK_ARROW;
}

/* A label's value is "place:text", and an arrow's "place:place". */
static char *place_of(const char *value) {
  return g_strndup(value, strcspn(value, ":"));
}

/* The values of one kind of mark, with ranges spelt out. */
static GPtrArray *list_values(const Node *node, MarkKind kind) {
  GPtrArray *values = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (const char *const *value = node_values(node, mark_ids[kind]); value && *value; value++) {
    g_autofree char **cells =
        !has_text(kind) && values->len < MOST_EXPANDED ? cell_range_expand(*value) : NULL;
    if (!cells)
      g_ptr_array_add(values, g_strdup(*value));
    for (char **cell = cells; cell && *cell; cell++)
      g_ptr_array_add(values, *cell);
  }
  return values;
}

GArray *node_marks(const Node *node) {
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(NodeMark));
  g_array_set_clear_func(marks, mark_clear);
  for (MarkKind kind = 0; kind < MARK_KINDS; kind++) {
    g_autoptr(GPtrArray) values = list_values(node, kind);
    for (guint i = 0; i < values->len; i++) {
      const char *value = values->pdata[i], *colon = strchr(value, ':');
      NodeMark mark = {kind, place_of(value), g_strdup(colon ? colon + 1 : "")};
      g_array_append_val(marks, mark);
    }
  }
  return marks;
}

gboolean node_has_mark(const Node *node, MarkKind kind) {
  return node_values(node, mark_ids[kind]) != NULL;
}

static char *next_label(const Node *node, const char *place) {
  g_autoptr(GArray) marks = node_marks(node);
  guint32 taken = 0;
  for (guint i = 0; i < marks->len; i++) {
    const char *label = g_array_index(marks, NodeMark, i).label;
    taken |= g_ascii_isupper(label[0]) && !label[1] ? 1U << (label[0] - 'A') : 0;
  }
  char letter = 'A';
  while (letter < 'Z' && taken >> (letter - 'A') & 1)
    letter++;
  return g_strdup_printf("%s:%c", place, letter);
}

/* The first of the kinds that replace each other. */
static MarkKind layer_of(MarkKind kind) {
  return kind <= MARK_CROSS ? MARK_CIRCLE : kind == MARK_HATCH ? MARK_FILL : kind;
}

static void set_mark(History *history, Spot at, MarkKind kind, const char *place, const char *text,
                     gboolean toggles) {
  g_autofree char *added = kind == MARK_LABEL && !text ? next_label(at.node, place)
                           : has_text(kind)            ? g_strconcat(place, ":", text, NULL)
                                                       : g_strdup(place);
  for (MarkKind each = 0; each < MARK_KINDS; each++) {
    if (layer_of(each) != layer_of(kind))
      continue;
    g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(GPtrArray) values = list_values(at.node, each);
    gboolean was_there = FALSE;
    for (guint i = 0; i < values->len; i++) {
      g_autofree char *marked = place_of(values->pdata[i]);
      gboolean is_same = g_str_equal(values->pdata[i], added);
      if (kind == MARK_ARROW ? is_same : kind == MARK_SYMMETRY || g_str_equal(marked, place))
        was_there |= is_same || !text;
      else
        g_ptr_array_add(kept, values->pdata[i]);
    }
    if (each != kind && kept->len == values->len)
      continue;
    if (each == kind && !(toggles && was_there))
      g_ptr_array_add(kept, added);
    history_set_values(history, at, mark_ids[each],
                       kept->len ? (const char *const *)kept->pdata : NULL);
  }
}

void markup_put_mark(History *history, Spot at, MarkKind kind, const char *place,
                     const char *text) {
  set_mark(history, at, kind, place, text, FALSE);
}

void markup_toggle_mark(History *history, Spot at, MarkKind kind, const char *place,
                        const char *text) {
  set_mark(history, at, kind, place, text, TRUE);
}

char *markup_label_for(const char *typed, const char *place) {
  if (g_str_equal(typed, "#"))
    return g_strdup(place);
  GString *label = g_string_new(typed);
  g_autofree char *subscript = g_strconcat("_{", place, "}", NULL);
  g_string_replace(label, "_{#}", subscript, 0);
  g_string_replace(label, "_#", subscript, 0);
  return g_string_free(label, FALSE);
}

Opinion node_opinion(const Node *node) {
  for (Opinion opinion = OPINION_GOOD; opinion < OPINION_KINDS; opinion++)
    if (node_values(node, opinions[opinion].id))
      return opinion;
  return OPINION_NONE;
}

const char *opinion_sign(Opinion opinion) {
  return opinions[opinion].sign;
}

void markup_set_opinion(History *history, Spot at, Opinion opinion) {
  if (node_opinion(at.node) == opinion)
    return;
  for (Opinion each = OPINION_GOOD; each < OPINION_KINDS; each++) {
    const char *const values[] = {opinions[each].value, NULL};
    history_set_values(history, at, opinions[each].id, each == opinion ? values : NULL);
  }
}
