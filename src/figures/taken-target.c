#include "figures/taken-target.h"

#include "base/i18n.h"

void taken_target(Scene *scene, const Board *board, Rect box, const char *place,
                  const char *content, Player owner) {
  if (!board->interactive)
    return;
  g_autofree char *what = g_strjoin(", ", place, content, NULL);
  char *name =
      g_strdup_printf(owner == PLAYER_FIRST ? _("%s: first player") : _("%s: second player"), what);
  board_choice_target(scene, board, box, 8, TARGET_NONE, name, NULL);
}
