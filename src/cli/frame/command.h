/* A command of sarrus-cli. Each has a file of its own and a row in the table of main.c. */
#pragma once

#include <glib.h>

typedef enum {
  STATUS_ANSWERED = 0,
  STATUS_DISPROVED = 1, /* the answer to a question is no */
  STATUS_REFUSED = 2,   /* bad usage, bad input or a failed write */
} ExitStatus;

/* The shared options that a command accepts. */
typedef enum {
  TAKES_JSON = 1 << 0,   /* --json */
  TAKES_SOURCE = 1 << 1, /* --moves, --ply, and those of a file */
  TAKES_SOLVER = 1 << 2, /* --time, --threads, --memory */
  TAKES_FILE = 1 << 3,   /* --game, --game-spec, --encoding */
  TAKES_GAME = 1 << 4,   /* --set, --encoding: of a spec or a file, only the game counts */
} SharedOptions;

typedef struct Request Request;

typedef struct {
  const char *name;
  const char *operand; /* marked with N_(), such as "SOURCE"; NULL if the command takes none */
  const char *summary; /* marked with N_(); one sentence */
  const char *example; /* the arguments after the command's name */
  SharedOptions shared;
  /* Its own options, or NULL. Mark their descriptions with N_(). Text is read as
   * G_OPTION_ARG_FILENAME: G_OPTION_ARG_STRING would refuse UTF-8 under LC_ALL=C. */
  const GOptionEntry *options;
  /* In place of `options`, for a table that is made when it is first needed. */
  const GOptionEntry *(*list_options)(void);
  /* Sets `error` exactly when it returns STATUS_REFUSED. It prints with g_print(), and main()
   * notices a failed write. */
  ExitStatus (*run)(const Request *request, GError **error);
} Command;

extern const Command annotate_command;
extern const Command article_command;
extern const Command certify_command;
extern const Command check_command;
extern const Command convert_command;
extern const Command engine_command;
extern const Command export_command;
extern const Command games_command;
extern const Command info_command;
extern const Command repair_command;
extern const Command solve_command;
extern const Command stats_command;
extern const Command table_command;
extern const Command translate_command;
extern const Command verify_command;
