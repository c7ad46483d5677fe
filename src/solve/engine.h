/* An exact solver for one game. It keeps what it learns, so later positions come faster.
 *
 * One thread at a time may use an engine, and never the window's main thread. The engine starts
 * and joins its own helper threads within each call. */
#pragma once

#include "solve/proof.h"
#include "solve/search.h"

typedef struct {
  guint threads; /* at least 1 */
  gsize memory;  /* bytes for the engine's tables; a program keeps its own share out of this */
} EngineLimits;

/* Every core, and a quarter of the machine's memory up to `most_memory`, or by default 1 GiB. */
EngineLimits engine_machine_limits(gsize most_memory);
EngineLimits engine_default_limits(void);

/* The memory that a legal move takes under SCOPE_ALL, with its place in a ranking. A position of
 * stones has millions. */
enum { BYTES_PER_VALUED_MOVE = 40 };

typedef struct {
  /* Must be quick: large tables wait for the first search that needs them. */
  gpointer (*create)(const Game *game, EngineLimits limits);
  void (*destroy)(gpointer state);
  /* Proves what the search asks of an unfinished game, until the search's monitor says stop. */
  void (*run)(gpointer state, Search *search);
  /* Optional: see engine_prove. */
  Proof *(*prove)(gpointer state, const Position *position, Monitor *monitor);
  /* It seldom proves all that is asked, and then searches until it is stopped. */
  gboolean is_open_ended;
  /* Optional, for one that starts threads: see engine_set_threads. */
  void (*set_threads)(gpointer state, guint threads);
  /* Optional: work that is done once and that the position needs, such as checking a certificate.
   * engine_try keeps it out of the share of time. `run` must not count on it. */
  void (*prepare)(gpointer state, const Position *position, Monitor *monitor);
} EngineClass;

typedef struct Engine Engine;

Engine *engine_new(const EngineClass *class, const Game *game, EngineLimits limits);
void engine_free(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_free)

const Game *engine_game(const Engine *engine);

/* For later searches: from 1 to the number that it was made with. What it has learnt stays. */
void engine_set_threads(Engine *engine, guint threads);

/* Whether its memory has room for the values of so many moves. Ask before a search of SCOPE_ALL,
 * which lists them whatever they take. */
gboolean engine_check_room(const Engine *engine, guint64 moves, GError **error);

/* See EngineClass.prepare. `monitor` may be NULL for no limit. */
void engine_prepare(Engine *engine, const Position *position, Monitor *monitor);

/* For callers that watch the search from another thread. */
void engine_run(Engine *engine, Search *search);

/* Runs a search and returns what it proved. `monitor` may be NULL for no limit. */
Solution *engine_solve(Engine *engine, const Position *position, Scope scope, Monitor *monitor);

gboolean engine_is_open_ended(const Engine *engine);

/* The same as engine_solve, but an open-ended engine gives up after `seconds`. That does not stop
 * `monitor`, so that the next question still gets its turn. */
Solution *engine_try(Engine *engine, const Position *position, Scope scope, Monitor *monitor,
                     double seconds);

/* The position's result alone, under SCOPE_WINNER or SCOPE_VALUE. */
Result engine_value(Engine *engine, const Position *position, Scope scope, Monitor *monitor);

/* Whether engine_prove can ever succeed. */
gboolean engine_class_proves(const EngineClass *class);

/* Solves an unfinished game and hands over the proof of the win, whoever wins. Returns NULL for a
 * draw, or if the monitor says stop first. `monitor` may be NULL for no limit. */
Proof *engine_prove(Engine *engine, const Position *position, Monitor *monitor);
