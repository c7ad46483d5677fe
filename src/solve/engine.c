#include "solve/engine.h"

#include <unistd.h>

#include "base/audience.h"
#include "base/error.h"
#include "base/i18n.h"

#define MOST_DEFAULT_MEMORY ((gsize)1 << 30)

struct Engine {
  const EngineClass *class;
  Game *game;
  EngineLimits limits;
  gpointer state;
};

EngineLimits engine_machine_limits(gsize most_memory) {
  gsize installed = (gsize)sysconf(_SC_PHYS_PAGES) * (gsize)sysconf(_SC_PAGESIZE);
  return (EngineLimits){g_get_num_processors(), MIN(installed / 4, most_memory)};
}

EngineLimits engine_default_limits(void) {
  return engine_machine_limits(MOST_DEFAULT_MEMORY);
}

Engine *engine_new(const EngineClass *class, const Game *game, EngineLimits limits) {
  Engine *engine = g_new(Engine, 1);
  *engine = (Engine){class, game_ref(game), limits, class->create(game, limits)};
  return engine;
}

void engine_free(Engine *engine) {
  engine->class->destroy(engine->state);
  game_unref(engine->game);
  g_free(engine);
}

const Game *engine_game(const Engine *engine) {
  return engine->game;
}

void engine_set_threads(Engine *engine, guint threads) {
  if (engine->class->set_threads)
    engine->class->set_threads(engine->state, CLAMP(threads, 1, engine->limits.threads));
}

gboolean engine_check_room(const Engine *engine, guint64 moves, GError **error) {
  guint64 bytes = moves * BYTES_PER_VALUED_MOVE;
  return bytes <= engine->limits.memory ||
         fail(
             error, SARRUS_ERROR_LIMIT,
             audience_is_window()
                 ? _("Valuing every move takes %u MiB of memory, and %u MiB are left for it. Allow more in Preferences.")
                 : _("Valuing every move takes %u MiB of memory, and %u MiB are left for it; --memory "
                     "allows more."),
             (guint)(bytes >> 20) + 1, (guint)(engine->limits.memory >> 20));
}

void engine_prepare(Engine *engine, const Position *position, Monitor *monitor) {
  if (!engine->class->prepare || position_is_over(position))
    return;
  g_autoptr(Monitor) unlimited = monitor ? NULL : monitor_new(NULL, NO_TIME_LIMIT);
  engine->class->prepare(engine->state, position, monitor ? monitor : unlimited);
}

void engine_run(Engine *engine, Search *search) {
  const Position *position = search_position(search);
  g_return_if_fail(game_equal(position->game, engine->game));
  if (!position_is_over(position) && !monitor_poll(search_monitor(search), 0))
    engine->class->run(engine->state, search);
}

Solution *engine_solve(Engine *engine, const Position *position, Scope scope, Monitor *monitor) {
  g_autoptr(Monitor) unlimited = monitor ? NULL : monitor_new(NULL, NO_TIME_LIMIT);
  Search *search = search_new(position, scope, monitor ? monitor : unlimited);
  engine_run(engine, search);
  return search_finish(search);
}

gboolean engine_is_open_ended(const Engine *engine) {
  return engine->class->is_open_ended;
}

Solution *engine_try(Engine *engine, const Position *position, Scope scope, Monitor *monitor,
                     double seconds) {
  engine_prepare(engine, position, monitor);
  g_autoptr(Monitor) share =
      engine_is_open_ended(engine) ? monitor_new_within(monitor, seconds) : NULL;
  return engine_solve(engine, position, scope, share ? share : monitor);
}

Result engine_value(Engine *engine, const Position *position, Scope scope, Monitor *monitor) {
  g_autoptr(Solution) solution = engine_solve(engine, position, scope, monitor);
  return solution->result;
}

gboolean engine_class_proves(const EngineClass *class) {
  return class->prove != NULL;
}

Proof *engine_prove(Engine *engine, const Position *position, Monitor *monitor) {
  g_return_val_if_fail(game_equal(position->game, engine->game), NULL);
  if (!engine->class->prove || position_is_over(position))
    return NULL;
  g_autoptr(Monitor) unlimited = monitor ? NULL : monitor_new(NULL, NO_TIME_LIMIT);
  return engine->class->prove(engine->state, position, monitor ? monitor : unlimited);
}
