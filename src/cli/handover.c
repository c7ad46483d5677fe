#include "cli/handover.h"

#include <errno.h>
#include <unistd.h>

#include "game/error.h"
#include "game/i18n.h"

#define DRAWING_PROGRAM "sarrus-cli-draw"

void handover_to_drawing(char **argv, GError **error) {
  g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
  if (!self)
    self = g_find_program_in_path(argv[0]);
  g_autofree char *folder = g_path_get_dirname(self ? self : "");
  g_autofree char *program = g_build_filename(folder, DRAWING_PROGRAM, NULL);
  execv(program, argv);
  const char *reason = g_strerror(errno);
  g_autofree char *shown = g_filename_display_name(program);
  fail(error, SARRUS_ERROR_FILE, _("Cannot start “%s”, which is a part of this program: %s."),
       shown, reason);
}
