#include "app/model/board-look.h"

#include "app/model/settings.h"

static const char *const names[] = {"stones", "numbers", "threats"};

static gboolean is_on(const char *name) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(board_look_actions(), name);
  return g_variant_get_boolean(state);
}

GActionGroup *board_look_actions(void) {
  static GSimpleActionGroup *group;
  if (group)
    return G_ACTION_GROUP(group);
  group = g_simple_action_group_new();
  g_autoptr(GSettings) settings = settings_new();
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GAction) action = g_settings_create_action(settings, names[i]);
    g_action_map_add_action(G_ACTION_MAP(group), action);
  }
  return G_ACTION_GROUP(group);
}

BoardLook board_look(void) {
  return (BoardLook){is_on("stones"), is_on("numbers"), is_on("threats")};
}
