#include "app/board-look.h"

#include "app/settings-file.h"

#define FILE_NAME "look.ini"
#define SECTION "board"

static const char *const names[] = {"stones", "numbers", "threats"};

static gboolean is_on(const char *name) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(board_look_actions(), name);
  return g_variant_get_boolean(state);
}

/* If it fails, the choice still holds for this run. */
static void remember(void) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    g_key_file_set_boolean(file, SECTION, names[i], is_on(names[i]));
  settings_file_save(FILE_NAME, file);
}

GActionGroup *board_look_actions(void) {
  static GSimpleActionGroup *group;
  if (group)
    return G_ACTION_GROUP(group);
  group = g_simple_action_group_new();
  g_autoptr(GKeyFile) file = settings_file_load(FILE_NAME, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        names[i], NULL,
        g_variant_new_boolean(g_key_file_get_boolean(file, SECTION, names[i], NULL)));
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
  g_signal_connect(group, "action-state-changed", G_CALLBACK(remember), NULL);
  return G_ACTION_GROUP(group);
}

BoardLook board_look(void) {
  return (BoardLook){is_on("stones"), is_on("numbers"), is_on("threats")};
}
