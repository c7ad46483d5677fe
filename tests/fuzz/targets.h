/* What is checked of each parser on any bytes at all. libFuzzer calls these with inputs that it
 * makes up, and the ordinary tests with those in inputs/NAME/: the seeds, and each input that once
 * showed a fault. A check aborts when a property fails. None of them solves. */
#pragma once

#include <glib.h>

/* Returns whether the parser accepted the input. A zero byte follows the `size` bytes of `data`. */
typedef gboolean FuzzCheck(const char *data, gsize size);

typedef struct {
  const char *name; /* NULL ends the array */
  FuzzCheck *check;
} FuzzTarget;

extern const FuzzTarget fuzz_targets[];

FuzzCheck check_spec, check_moves, check_sgf, check_psq, check_handbook, check_engine;
FuzzCheck check_rec, check_lib, check_rif, check_playok, check_picture, check_rules;
FuzzCheck check_certificate;

/* A message for a person is one line of valid UTF-8, and short whatever the input was. */
void assert_readable(const char *message);
/* Asserts that an error is set, and readable, exactly if there is no `result`. */
gboolean was_accepted(gconstpointer result, const GError *error);
