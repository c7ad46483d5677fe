#include "analysis/sage/handbook-file.h"

#include <string.h>

#include "analysis/sage/sage-wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "game/move-list.h"
#include "game/position-text.h"

/* An entry on the unbounded board keeps two positions of some kilobytes. */
enum { MOST_UNBOUNDED_ENTRIES = 10000 };

/* The keys from KEY_TERMS on follow the order of Term. */
typedef enum {
  KEY_GAME,
  KEY_SET_UP,
  KEY_POSITION,
  KEY_OTHERWISE,
  KEY_START,
  KEY_TERMS,
  KEY_KINDS = KEY_TERMS + TERM_KINDS
} Key;

static const char *const key_names[KEY_KINDS][2] = {
    {"game", "игра"},    {"set-up", "расстановка"}, {"position", "позиция"}, {"otherwise", "иначе"},
    {"start", "начало"}, {"side", "игрок"},         {"goal", "цель"},        {"choices", "выбор"}};

/* The text points into the decoded file. */
typedef struct {
  guint number;
  char *text;
  char *answer; /* of an entry, whose text is its moves */
} Row;

typedef struct {
  const char *title;
  Row headers[KEY_KINDS]; /* the text is the value, or NULL */
  GArray *entries;        /* Row */
} Outline;

static gboolean name_row(guint number, GError **error) {
  g_prefix_error(error, _("Line %u: "), number);
  return FALSE;
}

static gboolean is_blank(const char *at) {
  gunichar letter = g_utf8_get_char(at);
  return g_unichar_isspace(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT;
}

static char *trim(char *text) {
  while (is_blank(text))
    text = g_utf8_next_char(text);
  for (char *end = text + strlen(text); end > text && is_blank(end = g_utf8_prev_char(end));)
    *end = '\0';
  return text;
}

/* Ends the text at the first `sign`, and returns what follows it, or NULL. */
static char *cut(char *text, const char *sign) {
  for (gsize length = strlen(sign); *text; text++)
    if (*text == *sign && strncmp(text, sign, length) == 0) {
      *text = '\0';
      return text + length;
    }
  return NULL;
}

static gboolean add_header(Outline *outline, Row row, GError **error) {
  g_autofree char *shown = error_excerpt(row.text);
  char *value = cut(row.text, ":");
  g_autofree char *name = g_utf8_strdown(trim(row.text), -1);
  for (Key key = 0; value && key < KEY_KINDS; key++) {
    if (!g_str_equal(name, key_names[key][0]) && !g_str_equal(name, key_names[key][1]))
      continue;
    Row *header = &outline->headers[key];
    value = trim(value);
    if (header->text && g_ascii_strcasecmp(header->text, value) != 0)
      return fail(error, SARRUS_ERROR_FILE, _("Line %u already gives another “%s:”."),
                  header->number, name);
    *header = (Row){row.number, value};
    return TRUE;
  }
  return fail(error, SARRUS_ERROR_FILE,
              _("“%s” is not a line of a handbook. Allowed: “MOVES -> ANSWER”, “game:”, "
                "“otherwise:”, “set-up:”, “position:”, “start:”, “side:”, “goal:”, “choices:”, and "
                "a comment after “#”."),
              shown);
}

/* The rules of a written game may hold arrows of their own. */
static gboolean names_game(const char *text) {
  g_autofree char *head = g_utf8_strdown(text, (gssize)strcspn(text, ":"));
  const char *name = trim(head);
  return g_str_equal(name, key_names[KEY_GAME][0]) || g_str_equal(name, key_names[KEY_GAME][1]);
}

static gboolean add_row(Outline *outline, Row row, GError **error) {
  static const char *const arrows[] = {"->", "→", "=>"};
  char *comment = cut(row.text, "#");
  row.text = trim(row.text);
  if (!*row.text) {
    if (comment && !outline->title && !outline->entries->len && *trim(comment))
      outline->title = trim(comment);
    return TRUE;
  }
  if (names_game(row.text))
    return add_header(outline, row, error);
  for (gsize i = 0; i < G_N_ELEMENTS(arrows) && !row.answer; i++)
    row.answer = cut(row.text, arrows[i]);
  if (!row.answer)
    return add_header(outline, row, error);
  g_array_append_val(outline->entries, row);
  return TRUE;
}

static gboolean read_outline(Outline *outline, char *text, GError **error) {
  for (guint number = 1; text; number++) {
    Row row = {number, text};
    text = cut(text, "\n");
    if (!add_row(outline, row, error))
      return name_row(number, error);
  }
  return outline->entries->len || outline->headers[KEY_GAME].text ||
         outline->headers[KEY_OTHERWISE].text ||
         fail(error, SARRUS_ERROR_FILE, _("There is no handbook here: the text is empty."));
}

static Game *read_game(const Row *row, const HandbookReading *reading, GError **error) {
  if (row->text) {
    Game *game = reading->make_game(row->text, error);
    if (!game)
      name_row(row->number, error);
    return game;
  }
  if (reading->game)
    return game_ref(reading->game);
  fail(error, SARRUS_ERROR_SPEC,
       _("This handbook does not name its game. Add a line such as “game: tictactoe”."));
  return NULL;
}

static gboolean check_entries(const Game *game, guint count, GError **error) {
  return count <= MOST_UNBOUNDED_ENTRIES || !game->is_unbounded ||
         fail(error, SARRUS_ERROR_LIMIT,
              _("The limit of entries in a handbook for the unbounded board is %d."),
              MOST_UNBOUNDED_ENTRIES);
}

static Line *read_origin(const Outline *outline, const Game *game, GError **error) {
  const Row *pieces = &outline->headers[KEY_SET_UP], *stated = &outline->headers[KEY_POSITION];
  Line *origin = NULL;
  if (pieces->text && stated->text)
    fail(error, SARRUS_ERROR_FILE, _("Line %u already gives another “%s:”."), pieces->number,
         key_names[KEY_SET_UP][0]);
  else
    origin = stated->text   ? position_text_read(game, stated->text, error)
             : pieces->text ? position_text_read_pieces(game, pieces->text, error)
                            : line_new(game);
  if (!origin)
    name_row(stated->text ? stated->number : pieces->number, error);
  return origin;
}

static gboolean read_terms(Handbook *handbook, const Outline *outline, GError **error) {
  for (Term term = 0; term < TERM_KINDS; term++) {
    const Row *row = &outline->headers[KEY_TERMS + term];
    handbook->terms.values[term] = term_read(term, row->text);
    if (!row->text || handbook->terms.values[term] != TERM_UNSTATED)
      continue;
    g_autofree char *shown = error_excerpt(row->text);
    g_autofree char *allowed = term_allowed(term);
    fail(error, SARRUS_ERROR_FILE, _("“%s” is not allowed after “%s:”. Allowed: %s."), shown,
         key_names[KEY_TERMS + term][0], allowed);
    return name_row(row->number, error);
  }
  const Row *start = &outline->headers[KEY_START];
  if (!start->text)
    return TRUE;
  handbook->terms.start = line_copy(handbook->origin);
  return move_list_play(handbook->terms.start, start->text, error) ||
         name_row(start->number, error);
}

static Handbook *read_headers(const Outline *outline, const HandbookReading *reading,
                              GError **error) {
  const Row *rule = &outline->headers[KEY_OTHERWISE];
  g_autoptr(Game) game = read_game(&outline->headers[KEY_GAME], reading, error);
  if (!game || !check_entries(game, outline->entries->len, error))
    return NULL;
  g_autoptr(Line) origin = read_origin(outline, game, error);
  if (!origin)
    return NULL;
  g_autoptr(Strategy) strategy =
      rule->text ? strategy_new_named(reading->rules_of(game), game, rule->text, error) : NULL;
  if (rule->text && !strategy) {
    name_row(rule->number, error);
    return NULL;
  }
  g_autoptr(Handbook) handbook = handbook_new(origin, rule->text);
  handbook->title = g_strdup(outline->title);
  return read_terms(handbook, outline, error) ? g_steal_pointer(&handbook) : NULL;
}

static gboolean check_agreement(const HandbookEntry *entry, const Position *position, Move answer,
                                GError **error) {
  g_autoptr(Position) outcome = position_after(position, answer);
  position_canonicalize(outcome);
  if (position_equal(outcome, entry->outcome))
    return TRUE;
  g_autofree char *name =
      game_move_name(position->game, handbook_answer(entry, position), NOTATION_PLAIN);
  return fail(error, SARRUS_ERROR_FILE,
              _("This contradicts line %u, which covers the same position and answers %s here."),
              entry->source_line, name);
}

static gboolean read_entry(Handbook *handbook, const Row *row, gsize *listed, GError **error) {
  g_autoptr(Line) line = line_copy(handbook->origin);
  if (!move_list_play(line, row->text, error))
    return FALSE;
  if ((*listed += line->moves->len) > HANDBOOK_MOST_MOVES)
    return handbook_refuse_length(error);
  g_autoptr(Line) answered = line_copy(line);
  if (!move_list_play(answered, row->answer, error)) {
    g_prefix_error(error, _("After the arrow: "));
    return FALSE;
  }
  if (answered->moves->len != line->moves->len + 1)
    return fail(error, SARRUS_ERROR_FILE, _("Exactly one move must follow the arrow."));
  Move answer = line_last_move(answered);
  const HandbookEntry *known = handbook_find(handbook, line->end);
  if (known)
    return check_agreement(known, line->end, answer, error);
  handbook_add(handbook, line->moves, line->end, answer)->source_line = row->number;
  return TRUE;
}

Handbook *handbook_read(GBytes *bytes, const HandbookReading *reading, GError **error) {
  g_autofree char *text = text_from_bytes(bytes, error);
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
  Outline outline = {.entries = rows};
  if (!text || !read_outline(&outline, text, error))
    return NULL;
  g_autoptr(Handbook) handbook = read_headers(&outline, reading, error);
  gsize listed = 0;
  for (guint i = 0; handbook && i < rows->len; i++)
    if (!read_entry(handbook, &g_array_index(rows, Row, i), &listed, error)) {
      name_row(g_array_index(rows, Row, i).number, error);
      return NULL;
    }
  return g_steal_pointer(&handbook);
}

static void write_move(GString *text, const Game *game, Move move, char after) {
  g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
  g_string_append_c(g_string_append(text, name), after);
}

static void write_set_up(GString *text, const Line *origin) {
  g_autofree char *start =
      origin->is_stated ? position_text_write(origin) : position_text_write_pieces(origin);
  if (!line_is_from_opening(origin))
    g_string_append_printf(text, "%s: %s\n",
                           key_names[origin->is_stated ? KEY_POSITION : KEY_SET_UP][0], start);
}

static void write_terms(GString *text, const Terms *terms) {
  if (terms->start) {
    g_autofree char *moves =
        game_move_names(terms->start->game, terms->start->moves, NOTATION_PLAIN);
    g_string_append_printf(text, "start:%s%s\n", *moves ? " " : "", moves);
  }
  for (Term term = 0; term < TERM_KINDS; term++) {
    if (terms->values[term] == TERM_UNSTATED)
      continue;
    g_string_append_printf(text, "%s: %s", key_names[KEY_TERMS + term][0],
                           term_word(term, terms->values[term]));
    if (term == TERM_CHOICES && terms->values[term] == CHOICES_BEST)
      g_string_append_printf(text, "  # %s", sage_needs_solver());
    g_string_append_c(text, '\n');
  }
}

static void write_headers(GString *text, const Handbook *handbook) {
  g_autofree char *title = g_strdup(handbook->title);
  if (title)
    g_string_append_printf(text, "# %s\n", g_strdelimit(title, "\r\n", ' '));
  g_string_append_printf(text, "game: %s\n", handbook->origin->game->name);
  write_set_up(text, handbook->origin);
  write_terms(text, &handbook->terms);
  if (handbook->otherwise)
    g_string_append_printf(text, "otherwise: %s\n", handbook->otherwise);
}

static int compare_lengths(gconstpointer a, gconstpointer b) {
  return (int)(*(HandbookEntry *const *)a)->moves->len -
         (int)(*(HandbookEntry *const *)b)->moves->len;
}

GBytes *handbook_write(const Handbook *handbook, GError **error) {
  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  gsize listed = 0;
  for (guint i = 0; i < handbook->entries->len; i++) {
    HandbookEntry *entry = handbook->entries->pdata[i];
    if (!entry->moves || (listed += entry->moves->len) > HANDBOOK_MOST_MOVES) {
      handbook_refuse_length(error);
      return NULL;
    }
    g_ptr_array_add(entries, entry);
  }
  if (!position_text_check_count(handbook->origin->setup->len, error) ||
      !check_entries(handbook->origin->game, entries->len, error))
    return NULL;
  g_ptr_array_sort(entries, compare_lengths);
  GString *text = g_string_new(NULL);
  write_headers(text, handbook);
  for (guint i = 0; i < entries->len; i++) {
    const HandbookEntry *entry = entries->pdata[i];
    for (guint ply = 0; ply < entry->moves->len; ply++)
      write_move(text, handbook->origin->game, g_array_index(entry->moves, Move, ply), ' ');
    write_move(g_string_append(text, "-> "), handbook->origin->game, entry->answer, '\n');
  }
  return g_string_free_to_bytes(text);
}
