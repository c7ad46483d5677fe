/* Random rules in which few positions can be reached, with ranges of starts to map. */
#pragma once

#include "analysis/map.h"

typedef enum {
  RULES_OF_NUMBERS,
  RULES_OF_MANY_STARTS, /* of numbers too, with enough starts for a dense sweep */
  RULES_OF_HEAPS,
} RulesKind;

typedef struct {
  char *text;
  char *claim; /* a condition that always has a value */
  MapRange ranges[4];
  guint range_count;
} RandomRules;

/* With `has_faults`, some expressions may have no value. */
RandomRules random_rules(GRand *rand, RulesKind kind, gboolean has_faults);
void random_rules_clear(RandomRules *rules);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RandomRules, random_rules_clear)
