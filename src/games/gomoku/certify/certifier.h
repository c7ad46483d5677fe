/* Finds out who wins, and writes the certificate. docs/development/certificates.md tells how. */
#pragma once

#include "solve/certificates.h"

GBytes *certifier_make(const Line *line, Attempt *attempt, GError **error);
