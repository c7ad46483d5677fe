#include "cli/frame/json.h"

#include <math.h>

#include "analysis/wording.h"
#include "base/count-text.h"

#define GREATEST_EXACT_NUMBER 0x1p53

enum { STREAM_CHUNK = 1 << 16 };

JsonArray *json_put_array(JsonObject *object, const char *key) {
  JsonArray *array = json_array_new();
  json_object_set_array_member(object, key, array);
  return array;
}

JsonObject *json_append_object(JsonArray *array) {
  JsonObject *object = json_object_new();
  json_array_add_object_element(array, object);
  return object;
}

void json_put_text(JsonObject *object, const char *key, const char *text) {
  if (text)
    json_object_set_string_member(object, key, text);
  else
    json_object_set_null_member(object, key);
}

void json_put_move(JsonObject *object, const char *key, const Game *game, Move move) {
  g_autofree char *name = move == MOVE_NONE ? NULL : game_move_name(game, move, NOTATION_PLAIN);
  json_put_text(object, key, name);
}

void json_put_moves(JsonObject *object, const char *key, const Game *game, const GArray *moves) {
  JsonArray *names = json_put_array(object, key);
  for (guint i = 0; i < moves->len; i++) {
    g_autofree char *name = game_move_name(game, g_array_index(moves, Move, i), NOTATION_PLAIN);
    json_array_add_string_element(names, name);
  }
}

static void put_number(JsonObject *object, const char *key, gboolean known, gint64 number) {
  if (known)
    json_object_set_int_member(object, key, number);
  else
    json_object_set_null_member(object, key);
}

void json_put_result(JsonObject *object, Result result) {
  json_put_text(object, "winner", winner_id(result.winner));
  put_number(object, "margin", result.has_margin, result.margin);
  put_number(object, "remoteness", result.remoteness != REMOTENESS_NONE, result.remoteness);
}

void json_put_measures(JsonObject *object, const Measure *measures, guint count) {
  JsonArray *array = json_put_array(object, "m");
  for (const Measure *m = measures; m < measures + count; m++) {
    JsonObject *entry = json_append_object(array);
    g_autofree char *line = g_strdup_printf("%s %d", m->part, m->index);
    g_autofree char *fraction = wording_fraction(*m);
    json_put_text(entry, "line", line);
    json_object_set_int_member(entry, "product", m->amount);
    json_put_text(entry, "fraction", fraction);
    json_object_set_double_member(entry, "value",
                                  round(1000.0 * m->numerator / m->denominator) / 1000);
  }
}

void json_put_count(JsonObject *object, const char *key, mpz_srcptr count) {
  if (count && mpz_cmp_d(count, GREATEST_EXACT_NUMBER) > 0) {
    g_autofree char *digits = count_digits(count);
    json_put_text(object, key, digits);
  } else {
    put_number(object, key, count != NULL, count ? (gint64)mpz_get_d(count) : 0);
  }
}

/* json-glib writes a fraction with 17 digits, which turns 4.733 into 4.7329999999999997, and has no
 * setting for that. With 15 digits every short decimal reads as it was meant. */
static void append_shortened(GString *text, const char *number, const char **end) {
  char shorter[G_ASCII_DTOSTR_BUF_SIZE];
  double value = g_ascii_strtod(number, (char **)end);
  if (value == round(value))
    g_string_append_len(text, number, *end - number);
  else
    g_string_append(text, g_ascii_formatd(shorter, sizeof shorter, "%.15g", value));
}

static char *shorten_fractions(const char *json) {
  GString *text = g_string_new(NULL);
  gboolean quoted = FALSE;
  while (*json) {
    if (!quoted && g_ascii_isdigit(*json)) {
      append_shortened(text, json, &json);
      continue;
    }
    if (*json == '"')
      quoted = !quoted;
    else if (*json == '\\')
      g_string_append_c(text, *json++);
    g_string_append_c(text, *json++);
  }
  return g_string_free(text, FALSE);
}

static char *object_text(JsonObject *object) {
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autofree char *exact = json_to_string(root, FALSE);
  return shorten_fractions(exact);
}

void json_print(JsonObject *object) {
  g_autofree char *text = object_text(object);
  g_print("%s\n", text);
}

struct JsonStream {
  GString *unprinted;
  gboolean in_array, has_element;
};

JsonStream *json_stream_begin(JsonObject *head) {
  g_autofree char *text = object_text(head);
  JsonStream *stream = g_new0(JsonStream, 1);
  stream->unprinted = g_string_new(text);
  g_string_truncate(stream->unprinted, stream->unprinted->len - 1);
  return stream;
}

void json_stream_end(JsonStream *stream) {
  g_print("%s%s}\n", stream->unprinted->str, stream->in_array ? "]" : "");
  g_string_free(stream->unprinted, TRUE);
  g_free(stream);
}

void json_stream_array(JsonStream *stream, const char *key) {
  g_string_append_printf(stream->unprinted, "%s,\"%s\":[", stream->in_array ? "]" : "", key);
  stream->in_array = TRUE;
  stream->has_element = FALSE;
}

GString *json_stream_element(JsonStream *stream) {
  if (stream->unprinted->len > STREAM_CHUNK) {
    g_print("%s", stream->unprinted->str);
    g_string_truncate(stream->unprinted, 0);
  }
  if (stream->has_element)
    g_string_append_c(stream->unprinted, ',');
  stream->has_element = TRUE;
  return stream->unprinted;
}

static void append_number(GString *text, gboolean known, int number) {
  char digits[sizeof "-2147483648"] = "null";
  if (known)
    g_snprintf(digits, sizeof digits, "%d", number);
  g_string_append(text, digits);
}

static void append_move(GString *text, const Game *game, Move move) {
  g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
  g_string_append_c(text, '"');
  for (const char *at = name; *at; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c(text, '\\');
    g_string_append_c(text, *at);
  }
  g_string_append_c(text, '"');
}

/* The member "m" and the closing brace. */
static void append_measures(GString *text, const Position *position, Move move) {
  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(position, move, measures);
  if (count == 0) {
    g_string_append(text, "\"m\":[]}");
    return;
  }
  g_autoptr(JsonObject) holder = json_object_new();
  json_put_measures(holder, measures, count);
  g_autofree char *braced = object_text(holder);
  g_string_append(text, braced + 1);
}

void json_stream_number(JsonStream *stream, int number) {
  append_number(json_stream_element(stream), TRUE, number);
}

void json_stream_object(JsonStream *stream, JsonObject *object) {
  g_autofree char *text = object_text(object);
  g_string_append(json_stream_element(stream), text);
}

void json_stream_move(JsonStream *stream, const Game *game, Move move) {
  append_move(json_stream_element(stream), game, move);
}

void json_stream_move_value(JsonStream *stream, const Position *position, Move move,
                            Result result) {
  GString *text = json_stream_element(stream);
  append_move(g_string_append(text, "{\"move\":"), position->game, move);
  g_string_append(g_string_append(text, ",\"winner\":\""), winner_id(result.winner));
  append_number(g_string_append(text, "\",\"margin\":"), result.has_margin, result.margin);
  append_number(g_string_append(text, ",\"remoteness\":"), result.remoteness != REMOTENESS_NONE,
                result.remoteness);
  append_measures(g_string_append_c(text, ','), position, move);
}
