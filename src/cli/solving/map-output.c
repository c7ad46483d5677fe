#include "cli/solving/map-output.h"

#include <string.h>

#include "analysis/map-lesson.h"
#include "base/i18n.h"
#include "cli/frame/json.h"
#include "cli/frame/text-table.h"
#include "export/entry.h"

enum { MOST_ROWS = 200, MOST_COLUMNS = 80, MOST_NAMED = 60 };

/* The values of a start between these two, with commas. */
static void append_start(GString *text, const MapRequest *map, guint64 start, const char *open,
                         const char *close) {
  gint64 at[MAP_MOST_RANGES];
  map_values_at(map->ranges, map->range_count, start, at);
  g_string_append(text, open);
  for (guint i = 0; i < map->range_count; i++)
    g_string_append_printf(text, "%s%" G_GINT64_FORMAT, i ? "," : "", at[i]);
  g_string_append(text, close);
}

static char *name_start(const MapRequest *map, guint64 start) {
  GString *name = g_string_new(map->range_count ? NULL : _("the start"));
  gboolean is_lone = map->range_count < 2;
  append_start(name, map, start, is_lone ? "" : "(", is_lone ? "" : ")");
  return g_string_free(name, FALSE);
}

/* "b" or "(a,b)". */
static char *name_ranges(const MapRequest *map) {
  GString *name = g_string_new(map->range_count > 1 ? "(" : "");
  for (guint i = 0; i < map->range_count; i++)
    g_string_append_printf(name, "%s%s", i ? "," : "", map->ranges[i].name);
  return g_string_free(g_string_append(name, map->range_count > 1 ? ")" : ""), FALSE);
}

static void print_heading(const Game *game, const MapRequest *map) {
  g_autofree char *title = game_title(game);
  g_print("%s\n", title);
  for (const MapRange *range = map->ranges; range < map->ranges + map->range_count; range++)
    g_print("%s = %" G_GINT64_FORMAT "…%" G_GINT64_FORMAT "\n", range->name, range->from,
            range->to);
  const char *proviso = lesson_proviso(&(Lesson){game, game->entry->map});
  if (proviso)
    g_print("%s\n", proviso);
  g_print("\n");
}

static const char *fate_of(MapLabel label) {
  const char *fates[] = {[WINNER_UNKNOWN] = C_("the player to move", "unknown"),
                         [WINNER_FIRST] = C_("the player to move", "wins"),
                         [WINNER_SECOND] = C_("the player to move", "loses"),
                         [WINNER_DRAW] = C_("the player to move", "draws")};
  return label.is_over ? _("the game is over") : fates[label.winner];
}

static void print_rows(const MapRequest *map, const MapLabel *labels, guint64 count) {
  g_autoptr(TextTable) table = text_table_new("><>");
  g_autofree char *names = name_ranges(map);
  text_table_add_row(table, names, _("The player to move"), _("Moves left"));
  for (guint i = 0; i < MIN(count, MOST_ROWS); i++) {
    g_autofree char *name = name_start(map, i);
    g_autofree char *left = labels[i].remoteness == REMOTENESS_NONE || labels[i].is_over
                                ? g_strdup("")
                                : g_strdup_printf("%d", labels[i].remoteness);
    text_table_add_row(table, name, fate_of(labels[i]), left);
  }
  text_table_print(table);
}

/* The first range runs across, and the second up. */
static void print_grid(const MapRequest *map, const MapLabel *labels, guint columns, guint rows) {
  const char *letters[] = {[WINNER_UNKNOWN] = "?",
                           [WINNER_FIRST] = "·",
                           [WINNER_SECOND] = C_("letter of a losing position", "L"),
                           [WINNER_DRAW] = "="};
  g_autofree char *ends =
      g_strdup_printf("%" G_GINT64_FORMAT, MAX(ABS(map->ranges[1].from), ABS(map->ranges[1].to)));
  int width = (int)strlen(ends) + 1;
  g_print("%*s%s\n", width - 1, "", map->ranges[1].name);
  for (guint row = rows; row-- > 0;) {
    g_print("%*" G_GINT64_FORMAT " ", width, map->ranges[1].from + row);
    for (guint column = 0; column < columns; column++) {
      MapLabel label = labels[column * rows + row];
      g_print(" %s", label.is_over ? " " : letters[label.winner]);
    }
    g_print("\n");
  }
  g_print("%*s", width + 2, "");
  for (guint column = 0; column < columns; column += 5)
    g_print("%-9" G_GINT64_FORMAT " ", map->ranges[0].from + column);
  g_print(
      "%s\n\n%s\n", map->ranges[0].name,
      _("For the player to move: L loses, · wins, = draws, ? unknown. Blank: the game is over."));
}

void map_labels_print(const Game *game, const MapRequest *map, const MapLabel *labels,
                      guint64 count) {
  guint64 columns =
      map->range_count == 2 ? (guint64)(map->ranges[0].to - map->ranges[0].from) + 1 : 0;
  print_heading(game, map);
  if (columns > 1 && columns <= MOST_COLUMNS && count / columns <= MOST_ROWS) {
    print_grid(map, labels, (guint)columns, (guint)(count / columns));
    return;
  }
  print_rows(map, labels, count);
  if (count > MOST_ROWS)
    g_print("%s\n", _("The other starts are left out; --json lists them all."));
}

static JsonObject *json_head(const Game *game, const MapRequest *map) {
  JsonObject *head = json_object_new();
  json_put_text(head, "game", game->name);
  JsonArray *names = json_put_array(head, "over");
  for (guint i = 0; i < map->range_count; i++)
    json_array_add_string_element(names, map->ranges[i].name);
  return head;
}

static void append_member(GString *text, const char *key, int number) {
  g_string_append_printf(text, number < 0 ? ",\"%s\":null" : ",\"%s\":%d", key, number);
}

void map_labels_print_json(const Game *game, const MapRequest *map, const MapLabel *labels,
                           guint64 count) {
  g_autoptr(JsonObject) head = json_head(game, map);
  g_autoptr(JsonStream) stream = json_stream_begin(head);
  json_stream_array(stream, "positions");
  for (guint64 i = 0; i < count; i++) {
    GString *text = json_stream_element(stream);
    append_start(text, map, i, "{\"at\":[", "],\"winner\":\"");
    g_string_append_c(g_string_append(text, winner_id(labels[i].winner)), '"');
    append_member(text, "remoteness", labels[i].remoteness);
    append_member(text, "grundy", labels[i].grundy);
    g_string_append_c(text, '}');
  }
}

static void print_claim(const MapRequest *map, const MapAnswers *answers) {
  g_autofree char *name = name_start(map, answers->first_refusal);
  if (answers->has_refusal && answers->refusing.winner == WINNER_SECOND)
    g_print(_("The guess fails at %s: it is false there, but the player to move loses."), name);
  else if (answers->has_refusal)
    g_print(_("The guess fails at %s: it is true there, but the player to move does not lose."),
            name);
  else if (answers->unknown)
    g_print("%s", _("The guess holds at every start that is proved."));
  else
    g_print("%s", _("The guess holds at all these starts."));
  g_print("\n");
}

static void print_found(const MapRequest *map, const MapAnswers *answers) {
  g_autofree char *question = map_question_describe(map->question);
  g_print(answers->unknown ? _("Starts where %s: at least %u") : _("Starts where %s: %u"), question,
          (guint)answers->count);
  for (guint i = 0; i < MIN(answers->count, MOST_NAMED); i++) {
    g_autofree char *name = name_start(map, g_array_index(answers->found, guint64, i));
    g_print("%s%s", i ? ", " : "\n", name);
  }
  g_autofree char *last = name_start(map, answers->last_found);
  g_print(answers->count > MOST_NAMED ? ", … %s\n" : "\n", last);
}

void map_answers_print(const Game *game, const MapRequest *map, const MapAnswers *answers) {
  print_heading(game, map);
  (map->question.kind == QUESTION_CLAIM ? print_claim : print_found)(map, answers);
  if (answers->unknown) {
    g_print(_("Starts that are not proved: %u"), (guint)answers->unknown);
    g_print("\n");
  }
}

void map_answers_print_json(const Game *game, const MapRequest *map, const MapAnswers *answers) {
  g_autoptr(JsonObject) head = json_head(game, map);
  gboolean is_claim = map->question.kind == QUESTION_CLAIM;
  json_object_set_int_member(head, "unknown", (gint64)answers->unknown);
  if (answers->unknown && !(is_claim && answers->has_refusal))
    json_object_set_null_member(head, is_claim ? "holds" : "count");
  else if (is_claim)
    json_object_set_boolean_member(head, "holds", !answers->has_refusal);
  else
    json_object_set_int_member(head, "count", (gint64)answers->count);
  g_autoptr(JsonStream) stream = json_stream_begin(head);
  json_stream_array(stream, is_claim ? "counterexample" : "found");
  if (is_claim && answers->has_refusal)
    append_start(json_stream_element(stream), map, answers->first_refusal, "", "");
  for (guint i = 0; !is_claim && i < answers->found->len; i++)
    append_start(json_stream_element(stream), map, g_array_index(answers->found, guint64, i), "[",
                 "]");
}
