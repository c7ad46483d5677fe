#include "app/shell/application.h"
#include "base/audience.h"
#include "base/i18n.h"

int main(int argc, char **argv) {
  i18n_init();
  audience_set_window(TRUE);
  g_set_application_name(_("Sarrus"));
  g_autoptr(AdwApplication) application = sarrus_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
