/* The values of the core as members of a JSON object. No locale changes any of them. */
#pragma once

#include <gmp.h>
#include <json-glib/json-glib.h>

#include "game/position.h"

/* Each returns a new, empty member or element, which belongs to its parent. */
JsonArray *json_put_array(JsonObject *object, const char *key);
JsonObject *json_append_object(JsonArray *array);

/* null if `text` is NULL. */
void json_put_text(JsonObject *object, const char *key, const char *text);
/* The plain name; null for MOVE_NONE. */
void json_put_move(JsonObject *object, const char *key, const Game *game, Move move);
/* The plain names of an array of Move. */
void json_put_moves(JsonObject *object, const char *key, const Game *game, const GArray *moves);
/* The members "winner", "margin" and "remoteness". */
void json_put_result(JsonObject *object, Result result);
/* The member "m". */
void json_put_measures(JsonObject *object, const Measure *measures, guint count);
/* A number; a decimal string above 2⁵³, where readers lose digits; null if `count` is NULL. */
void json_put_count(JsonObject *object, const char *key, mpz_srcptr count);

void json_print(JsonObject *object);

/* Prints an object that ends in arrays too long to build as a tree: first the members of `head`,
 * which must have some, then each array as its elements come. Ending the stream closes it. */
typedef struct JsonStream JsonStream;

JsonStream *json_stream_begin(JsonObject *head);
void json_stream_end(JsonStream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JsonStream, json_stream_end)

void json_stream_array(JsonStream *stream, const char *key);
/* Returns the text to which the next element must be appended. */
GString *json_stream_element(JsonStream *stream);
void json_stream_number(JsonStream *stream, int number);
void json_stream_object(JsonStream *stream, JsonObject *object);
/* The plain name of a move. */
void json_stream_move(JsonStream *stream, const Game *game, Move move);
/* An object with "move", the members of json_put_result() and "m". */
void json_stream_move_value(JsonStream *stream, const Position *position, Move move, Result result);
