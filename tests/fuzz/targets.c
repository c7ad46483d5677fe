#include "targets.h"

#include <string.h>

enum { MESSAGE_MOST_BYTES = 1000 };

const FuzzTarget fuzz_targets[] = {
    {"spec", check_spec},
    {"moves", check_moves},
    {"sgf", check_sgf},
    {"psq", check_psq},
    {"rec", check_rec},
    {"lib", check_lib},
    {"rif", check_rif},
    {"playok", check_playok},
    {"picture", check_picture},
    {"handbook", check_handbook},
    {"engine", check_engine},
    {"rules", check_rules},
    {"certificate", check_certificate},
    {NULL},
};

void assert_readable(const char *message) {
  if (!message || !*message || !g_utf8_validate(message, -1, NULL) || strpbrk(message, "\r\n") ||
      strlen(message) > MESSAGE_MOST_BYTES)
    g_error("Not a message for a person: “%s”", message ? message : "(none)");
}

gboolean was_accepted(gconstpointer result, const GError *error) {
  if (result)
    g_assert_no_error(error);
  else
    assert_readable(error ? error->message : NULL);
  return result != NULL;
}
