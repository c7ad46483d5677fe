#include "record/sgf-scanner.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "record/sgf-value.h"

/* How many pairs of brackets may stand between a bare "]" and the true end of its text. */
enum { MOST_PAIRS_AHEAD = 16 };

/* Word processors and mail put in spaces that do not break, and joined files byte-order marks. */
static const char *after_space(const char *at) {
  for (;; at = g_utf8_next_char(at)) {
    gunichar letter = *at & 0x80 ? g_utf8_get_char(at) : (gunichar)*at;
    if (!g_unichar_isspace(letter) && letter != 0xFEFF && letter != 0x200B)
      return at;
  }
}

static const char *after_name(const char *at) {
  while (g_ascii_isalnum(*at))
    at++;
  return at;
}

/* A word in small letters before a space is prose, whatever follows. */
static gboolean is_property(const char *at) {
  const char *end = after_name(at);
  return g_ascii_isalpha(*at) && *after_space(end) == '[' &&
         (*end == '[' || end - at <= 2 || g_ascii_isupper(*at));
}

/* As programs write it, so that it is not taken for a word before a bracket. */
static gboolean is_plain_property(const char *at) {
  return g_ascii_isupper(at[0]) && (at[1] == '[' || (g_ascii_isupper(at[1]) && at[2] == '['));
}

/* Without the ";", only a usual first property tells a game from prose or from noise. */
static gboolean is_root_property(const char *at) {
  if (!is_plain_property(at))
    return FALSE;
  char id[] = {at[0], at[1], '\0'};
  return sgf_id_is_among(id, "FF GM SZ CA AP XG GN EV PB PW DT RU AB") ||
         ((*at == 'B' || *at == 'W') && at[1] == '[' && at[2] && at[3] && at[4] == ']');
}

const char *sgf_find_game(const char *text) {
  const char *first = after_space(text);
  if (*first == '(' && !*after_space(first + 1))
    return first; /* a game cut short after its bracket */
  for (const char *at = text; *at; at++) {
    if (*at == '(' && is_root_property(after_space(at + 1)))
      return at;
    if (*at != '(' || *after_space(at + 1) != ';')
      continue;
    /* Prose may hold "(;" too, so a property must follow. */
    const char *name = after_space(at + 1);
    while (*name == ';' || *name == '(')
      name = after_space(name + 1);
    const char *next = after_space(after_name(name));
    if (!*next || (g_ascii_isalpha(*name) && *next == '[') || (at == text && *name == ')'))
      return at;
    at = name - 1;
  }
  return NULL;
}

void sgf_scanner_skip_to(SgfScanner *scanner, const char *place) {
  for (; scanner->at < place; scanner->at++)
    scanner->row += *scanner->at == '\n';
}

void sgf_scanner_enter(SgfScanner *scanner) {
  scanner->at++;
  scanner->depth = 1;
  scanner->spelling = NULL;
}

static char peek(SgfScanner *scanner) {
  sgf_scanner_skip_to(scanner, after_space(scanner->at));
  return *scanner->at;
}

/* Where to tell of a slip at the scanner's place, or NULL if it has been told. */
static Collection *notes_for_slip(const SgfScanner *scanner) {
  SgfSlips *slips = scanner->slips;
  if (!slips || (slips->told && slips->told >= scanner->at))
    return NULL;
  slips->told = scanner->at;
  return slips->notes;
}

static void property_clear(gpointer data) {
  SgfProperty *property = data;
  g_free(property->id);
  g_strfreev(property->values);
}

GArray *sgf_properties_new(void) {
  GArray *properties = g_array_new(FALSE, FALSE, sizeof(SgfProperty));
  g_array_set_clear_func(properties, property_clear);
  return properties;
}

/* Old files spell names out, as in "AddBlack": only the capitals count, if there are any. */
static char *read_id(const char *start, const char *end) {
  char *id = g_malloc((gsize)(end - start) + 1), *out = id;
  gboolean has_capitals = FALSE;
  for (const char *at = start; at < end; at++)
    has_capitals |= g_ascii_isupper(*at);
  for (const char *at = start; at < end; at++)
    if (!has_capitals || g_ascii_isupper(*at) || (out > id && g_ascii_isdigit(*at)))
      *out++ = g_ascii_toupper(*at);
  *out = '\0';
  return id;
}

/* NULL if the text ends first. */
static const char *closing_bracket(const char *at) {
  for (; *at && *at != ']'; at++)
    at += *at == '\\' && at[1];
  return *at ? at : NULL;
}

/* The "]" before the next node that no "[" after `at` opens, or NULL. Sound SGF never has one. */
static const char *unpaired_bracket(const char *at, int most_pairs) {
  for (int depth = 0; *at; at++) {
    if (*at == '\\' && at[1])
      at++;
    else if (*at == ']' && depth-- == 0)
      return at;
    else if ((*at == '[' && most_pairs-- == 0) ||
             (*at == ';' && !depth && is_property(after_space(at + 1))))
      break;
    else
      depth += *at == '[';
  }
  return NULL;
}

/* The true end of a text whose first unescaped "]" is `close`, as in "PB[Ann [3d]]". */
static const char *end_of_text(const char *at, const char *close) {
  for (int open = 0;;) {
    for (; at < close; at++)
      open = MAX(open + (*at == '[') - (*at == ']'), 0);
    const char *next = after_space(close + 1);
    if (!open && next[0] == ')' && next[1] == '\n')
      return close; /* prose may follow a game */
    gboolean seems_ended = !open && (strchr("[;()", *next) || is_plain_property(next));
    const char *later = unpaired_bracket(close + 1, seems_ended ? 0 : MOST_PAIRS_AHEAD);
    if (!later)
      return close;
    close = later;
  }
}

static char *read_value(const SgfScanner *scanner, const char *id, const char *start,
                        const char *end) {
  g_autofree char *value = sgf_value_read(id, start, end);
  return scanner->spelling ? scanner->spelling->respell(scanner->spelling, id, value)
                           : g_steal_pointer(&value);
}

static void tell_bare_bracket(SgfScanner *scanner, const char *bracket) {
  sgf_scanner_skip_to(scanner, bracket);
  Collection *notes = notes_for_slip(scanner);
  if (!notes)
    return;
  notes->damaged = TRUE; /* the text may have swallowed more than was meant */
  collection_warn(notes, scanner->row,
                  _("A “]” has no backslash before it, and was read as a part of the text."));
}

static void read_property(SgfScanner *scanner, const char *node, GArray *properties) {
  const char *name_end = after_name(scanner->at);
  SgfProperty property = {read_id(scanner->at, name_end), .row = scanner->row, .start = scanner->at,
                          .node = node};
  GPtrArray *values = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  const char *open = after_space(name_end);
  for (const char *first; *open == '[' && (first = closing_bracket(open + 1));
       open = after_space(property.end)) {
    if (property.end && sgf_id_is_among(property.id, "B W") &&
        memchr(property.end, '\n', (gsize)(open - property.end)))
      break; /* a line such as "[Page 2]" is not one more move */
    const char *close = sgf_id_is_text(property.id) ? end_of_text(open + 1, first) : first;
    if (close != first) {
      property.has_bare_bracket = TRUE;
      tell_bare_bracket(scanner, first);
    }
    g_ptr_array_add(values, read_value(scanner, property.id, open + 1, close));
    property.end = close + 1;
  }
  property.values = (GStrv)g_ptr_array_free(values, FALSE);
  if (property.end) {
    sgf_scanner_skip_to(scanner, property.end);
    g_array_append_val(properties, property);
  } else {
    scanner->fault = scanner->at;
    property_clear(&property);
  }
}

/* As in "(continued)", which is no variation. */
static gboolean opens_remark(const char *at) {
  return *at == '(' && g_unichar_isalnum(g_utf8_get_char(at + 1)) && !is_property(at + 1) &&
         at[1 + strcspn(at + 1, "\n;[()")] == ')';
}

/* Where the record goes on after stray text, whose own punctuation is a part of it; or NULL. */
static const char *after_stray(const char *at) {
  guint open = 0;
  for (char before = '\0'; *at; before = *at++) {
    if (!g_ascii_isalnum(before) && is_plain_property(at))
      return at;
    if (!strchr(";()", *at))
      continue;
    const char *next = after_space(at + 1);
    gboolean leads_on = strchr(";()", *next) || is_property(next);
    if (*at == ')' && open)
      open--;
    else if (*at == ')' ? before == '\n' || (leads_on && before != ':') : leads_on)
      return at;
    else
      open += *at == '(';
  }
  return NULL;
}

static void skip_stray(SgfScanner *scanner) {
  const char *end = after_stray(scanner->at);
  if (!end) {
    scanner->fault = scanner->at;
    return;
  }
  Collection *notes = notes_for_slip(scanner);
  if (notes) {
    g_autofree char *stray = g_strndup(scanner->at, (gsize)(end - scanner->at));
    g_autofree char *shown = error_excerpt(g_strchomp(stray));
    notes->damaged = TRUE;
    collection_warn(notes, scanner->row, _("“%s” is not SGF, and was skipped."), shown);
  }
  sgf_scanner_skip_to(scanner, end);
}

/* Passes over stray text. FALSE at ";", at a bracket, at the end and at a fault. */
static gboolean find_property(SgfScanner *scanner) {
  while (!scanner->fault) {
    const char *next = after_space(scanner->at);
    if (strchr(";()", *next) && !opens_remark(next))
      break;
    peek(scanner);
    if (is_property(scanner->at))
      return TRUE;
    skip_stray(scanner);
  }
  return FALSE;
}

static SgfToken read_node(SgfScanner *scanner, GArray *properties) {
  const char *node = scanner->at;
  while (find_property(scanner))
    read_property(scanner, node, properties);
  return SGF_NODE;
}

SgfToken sgf_scanner_next(SgfScanner *scanner, GArray *properties) {
  if (scanner->depth && find_property(scanner)) {
    Collection *notes = notes_for_slip(scanner);
    if (notes)
      collection_warn(notes, scanner->row, _("A “;” is missing, and was assumed."));
    return read_node(scanner, properties);
  }
  if (scanner->fault || !scanner->depth)
    return SGF_END;
  guint last_row = scanner->row;
  switch (peek(scanner)) {
  case '(':
    scanner->at++;
    scanner->depth++;
    return SGF_OPEN;
  case ')':
    scanner->at++;
    scanner->depth--;
    return SGF_CLOSE;
  case ';':
    scanner->at++;
    return read_node(scanner, properties);
  default:
    /* A text that is cut short ends on its last line with something on it. */
    scanner->fault = scanner->at;
    scanner->row = last_row;
    return SGF_END;
  }
}

const SgfProperty *sgf_find_property(const GArray *properties, const char *id) {
  for (guint i = 0; i < properties->len; i++)
    if (g_str_equal(sgf_property(properties, i)->id, id))
      return sgf_property(properties, i);
  return NULL;
}

const char *sgf_find_value(const GArray *properties, const char *id) {
  const SgfProperty *property = sgf_find_property(properties, id);
  return property ? g_strstrip(property->values[0]) : "";
}
