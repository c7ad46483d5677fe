#include "solve/team.h"

#include <pthread.h>

struct Team {
  guint size;
  pthread_t threads[];
};

Team *team_start(guint threads, void *(*work)(void *), void *data, gsize stride) {
  Team *team = g_malloc(sizeof(Team) + threads * sizeof(pthread_t));
  guint size = 1;
  while (size < threads &&
         pthread_create(&team->threads[size], NULL, work, (char *)data + size * stride) == 0)
    size++;
  team->size = size;
  return team;
}

guint team_join(Team *team) {
  guint size = team->size;
  for (guint i = 1; i < size; i++)
    pthread_join(team->threads[i], NULL);
  g_free(team);
  return size;
}
