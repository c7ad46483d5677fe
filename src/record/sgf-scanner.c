#include "record/sgf-scanner.h"

#include "record/sgf-value.h"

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

const char *sgf_find_game(const char *text) {
  const char *first = after_space(text);
  if (*first == '(' && !*after_space(first + 1))
    return first; /* a game cut short after its bracket */
  for (const char *at = text; *at; at++) {
    if (*at != '(' || *after_space(at + 1) != ';')
      continue;
    /* Prose may hold "(;" too, so a property must follow. */
    const char *name = after_space(at + 1);
    while (*name == ';')
      name = after_space(name + 1);
    const char *next = after_space(after_name(name));
    if (!*next || (g_ascii_isalpha(*name) && *next == '[') || (at == text && *name == ')'))
      return at;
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
  scanner->grid = (SgfGrid){0};
}

static char peek(SgfScanner *scanner) {
  sgf_scanner_skip_to(scanner, after_space(scanner->at));
  return *scanner->at;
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

static char *read_value(const SgfScanner *scanner, const char *id, const char *start,
                        const char *end) {
  g_autofree char *value = sgf_value_read(id, start, end);
  return scanner->grid.size ? sgf_grid_to_names(&scanner->grid, id, value)
                            : g_steal_pointer(&value);
}

static void read_property(SgfScanner *scanner, GArray *properties) {
  const char *name_end = after_name(scanner->at);
  SgfProperty property = {read_id(scanner->at, name_end), NULL, scanner->row, scanner->at};
  GPtrArray *values = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  const char *open = after_space(name_end);
  for (const char *close; *open == '[' && (close = closing_bracket(open + 1));
       open = after_space(property.end)) {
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

SgfToken sgf_scanner_next(SgfScanner *scanner, GArray *properties) {
  if (scanner->fault || !scanner->depth)
    return SGF_END;
  SgfScanner before = *scanner;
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
    while (!scanner->fault && g_ascii_isalpha(*after_space(scanner->at)) && peek(scanner))
      read_property(scanner, properties);
    return SGF_NODE;
  default:
    scanner->fault = scanner->at;
    /* A text that is cut short ends on its last line with something on it. */
    scanner->row = *scanner->at ? scanner->row : before.row;
    return SGF_END;
  }
}

const SgfProperty *sgf_find_property(const GArray *properties, const char *id) {
  for (guint i = 0; i < properties->len; i++)
    if (g_str_equal(sgf_property(properties, i)->id, id))
      return sgf_property(properties, i);
  return NULL;
}
