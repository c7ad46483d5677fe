/* Puts the plain contents of a certificate into the form of its file. */
#pragma once

#include <glib.h>

GBytes *pack_certificate(const GByteArray *plain);
