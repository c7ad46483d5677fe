/* The games and positions that the conformance suite tries: every variant of every catalog entry,
 * so a new game is tested as soon as it is listed. */
#pragma once

#include "catalog/catalog.h"

/* Adds `test` once for each variant. Its data is the spec. */
void add_test_for_variants(const char *path, GTestDataFunc test);
/* The same without the games whose engine is open-ended, which have tests of their own. */
void add_test_for_solved_variants(const char *path, GTestDataFunc test);

/* A seeded game of random moves from the opening to the end. */
Line *sample_game(const char *spec, guint32 seed);

/* Line: the opening, the end and a few places between, of a few such games. */
GPtrArray *sample_lines(const char *spec, guint games);

/* The longest tail of a sample game that a solver without pruning can search: this is the line up
 * to where that tail starts. */
Line *sample_endgame(const char *spec, guint32 seed);

void assert_same_result(Result found, Result expected);

void add_rules_tests(void);
void add_value_tests(void);
void add_figure_tests(void);

/* Whether to play on: a game in which positions repeat is cut short. */
gboolean sample_goes_on(const Line *line);
