#include "base/i18n.h"

#include <locale.h>

#include "config.h"

char *uninstalled_path(const char *name) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (!program)
    return NULL;
  g_autofree char *folder = g_path_get_dirname(program);
  g_autofree char *marker = g_build_filename(folder, "..", "meson-info", NULL);
  return g_file_test(marker, G_FILE_TEST_IS_DIR) ? g_build_filename(folder, "..", name, NULL)
                                                 : NULL;
}

void i18n_init(void) {
  g_autofree char *built = uninstalled_path("po");
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, built ? built : LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
