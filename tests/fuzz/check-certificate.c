#include <string.h>

#include "games/gomoku/certify/pack.h"
#include "games/gomoku/check/certificate.h"
#include "games/gomoku/entry.h"
#include "targets.h"

/* The input is what follows the first line of a certificate, unpacked: no change of the packed
 * bytes would get past their checksum. It is accepted if it holds. */
gboolean check_certificate(const char *data, gsize size) {
  g_autoptr(GByteArray) plain = g_byte_array_new();
  g_byte_array_append(plain, (const guint8 *)CERTIFICATE_MAGIC, strlen(CERTIFICATE_MAGIC));
  g_autoptr(GBytes) file =
      pack_certificate(g_byte_array_append(plain, (const guint8 *)data, (guint)size));
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(GError) error = NULL;
  g_auto(Audit) audit = {0};
  gomoku_certificates.check(&gomoku_entry, file, monitor, &audit, &error);
  if (!was_accepted(audit.line, error))
    return FALSE;
  if (!audit.is_valid)
    assert_readable(audit.flaw);
  else if (position_is_over(audit.line->end))
    g_assert_cmpint(position_outcome(audit.line->end).winner, ==, winner_of(audit.winner));
  return audit.is_valid;
}
