/* The settings of version 1, in settings-1/, are taken over whole and only once. */
#include "app/model/board-look.h"
#include "app/model/settings.h"
#include "app/report/report-settings.h"
#include "base/language.h"

static void test_taken_over(void) {
  BoardLook look = board_look();
  g_assert_true(look.stones && !look.numbers && look.threats);
  PrintOptions last = report_settings_load(NULL);
  g_assert_cmpstr(last.kind->name, ==, "tree");
  g_assert_cmpint(last.format, ==, FORMAT_SVG);
  g_assert_cmpint(last.depth, ==, 3);
  g_assert_true(last.mono);
  g_assert_cmpuint(last.language, ==, language_find("ru"));
  PrintOptions diagram = report_settings_load(export_kind_find("diagram", NULL));
  g_assert_cmpint(diagram.format, ==, FORMAT_PNG);
  g_assert_cmpint(diagram.width, ==, 160);
  g_assert_cmpint(report_settings_load(export_kind_find("report", NULL)).paper, !=, 0);

  g_action_group_activate_action(board_look_actions(), "stones", NULL);
  diagram.width = 90;
  report_settings_store(&diagram);
  report_settings_flush();
  g_autoptr(GSettings) again = settings_new();
  g_assert_false(g_settings_get_boolean(again, "stones"));
  g_assert_cmpint(report_settings_load(NULL).width, ==, 90);
}

int main(int argc, char **argv) {
  g_autofree char *old = g_build_filename(g_getenv("G_TEST_SRCDIR"), "app/settings-1", NULL);
  g_setenv("XDG_CONFIG_HOME", old, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/settings/taken-over", test_taken_over);
  return g_test_run();
}
