/* Work off the main thread, one job at a time. A runner's new job cancels its last, and a cancelled
 * job is never delivered, so an owner sees no late answer and may be freed at any moment.
 *
 * Call these on the main thread. None of them waits for the runner's own thread. */
#pragma once

#include "app/model/budget.h"
#include "game/line.h"

typedef struct JobKind JobKind;

typedef struct {
  const JobKind *kind;
  gpointer question;
  Game *game;                /* NULL for work that needs no engine */
  Line *line;                /* or NULL */
  Engine *engine;            /* for `game`, during the work; its tables last from job to job */
  Monitor *monitor;          /* stopping it ends the work early, and the answer is delivered */
  GCancellable *cancellable; /* the same, for work that must tell giving up from stopping */
} Job;

struct JobKind {
  /* On the runner's thread. It returns the answer. */
  gpointer (*work)(const Job *job);
  /* Optional: on the main thread, when the runner is free again. It takes the answer. */
  void (*deliver)(gpointer owner, gpointer answer);
  /* These two may be NULL, and may be called on either thread. */
  GDestroyNotify free_answer, free_question;
  BudgetPart budget; /* of the engine */
  double seconds;    /* that the work may take, or NO_TIME_LIMIT */
  guint delay;       /* milliseconds before it starts */
  /* Optional: called every `interval` milliseconds while the job runs. */
  void (*show_progress)(gpointer owner, Progress progress);
  guint interval;
  gboolean is_background; /* delivered after drawing, so that a run of jobs starves no frame */
};

/* Takes the question. With a game, the work gets an engine. */
Job *job_new(const JobKind *kind, const Game *game, gpointer question);
/* The same, with a copy of the line and an engine for its game. */
Job *job_new_for_line(const JobKind *kind, const Line *line, gpointer question);

/* Frees on another thread what would take too long on this one. */
void job_discard(gpointer data, GDestroyNotify free_data);

typedef struct JobRunner JobRunner;

/* Its thread starts with the first job. */
JobRunner *job_runner_new(gpointer owner);
/* Cancels the job. */
void job_runner_free(JobRunner *runner);

/* Takes the job, which lives at least until it has been delivered or cancelled. */
void job_runner_start(JobRunner *runner, Job *job);
/* For a Stop button: the job, if there is one, delivers what it has so far. */
void job_runner_stop(JobRunner *runner);
void job_runner_cancel(JobRunner *runner);
/* The job that is yet to be delivered, or NULL. */
const Job *job_runner_current(const JobRunner *runner);
