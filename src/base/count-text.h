/* Counts of any size as text. */
#pragma once

#include <gmp.h>

/* "17572114". */
char *count_digits(mpz_srcptr count);
/* "17,572,114", with the separator of the language; "unknown" if `count` is NULL. */
char *count_text(mpz_srcptr count);
