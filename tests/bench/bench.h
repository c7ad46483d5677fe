/* The benchmark's tools, and its groups of measurements. A game adds a file with one function, a
 * line here, and its name in main.c and meson.build. A program that fails ends the benchmark. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
  const char *cli;  /* the path of sarrus-cli */
  const char *self; /* the path of this program, which also holds the baselines */
} Bench;

/* One run of a program, measured from outside. */
typedef struct {
  double seconds;
  double processor_seconds; /* of all its threads */
  double peak_mib;
  char *output;
} Measurement;

void measurement_clear(Measurement *measurement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Measurement, measurement_clear)

/* Runs the program `runs` times, and returns the run of median length. */
Measurement measure_program(const char *const *argv, guint runs);

/* What a run with --json printed. */
JsonObject *measurement_answer(const Measurement *run);

void bench_cuts(const Bench *bench);
void bench_determinant(const Bench *bench);
void bench_export(const Bench *bench);
void bench_gomoku(const Bench *bench);
void bench_mnk(const Bench *bench);
void bench_own(const Bench *bench);
void bench_own_boards(const Bench *bench);
void bench_records(const Bench *bench);
void bench_sage(const Bench *bench);
void bench_small_games(const Bench *bench);
void bench_stones(const Bench *bench);

/* The baseline as a program: prints each legal move and its margin, and returns the exit status. */
int bench_plain_determinant(const char *spec, const char *moves);
/* The same for a game without a margin: the winner and the remoteness after each opening move. */
int bench_plain_solver(const char *spec);
/* A plain loop for one of the written games, by its name: prints how many starts lose. */
int bench_plain_own(const char *name);
/* A plain search of one of the games of dominoes, by its name: prints the answer. */
int bench_plain_dominoes(const char *name);
/* The generic solver as a baseline: prints the winner that it proves within its time. */
int bench_generic_solver(const char *spec);

/* Prints this many positions from self-play, in the form of gomoku-positions.tsv. */
int bench_make_gomoku_positions(const char *count);
