/* What an export is made from, and the solver that it asks. A job has its own copies of everything,
 * and remembers what it has proved, so that it can be drawn again with other options at once.
 *
 * One thread at a time may use a job, and only export_job_new() and the setting of fields belong on
 * the window's main thread. */
#pragma once

#include "analysis/labelling.h"
#include "analysis/map.h"
#include "analysis/problems/problem.h"
#include "analysis/sage/handbook.h"
#include "analysis/sage/verification.h"
#include "analysis/solved-line.h"
#include "figures/board.h"
#include "record/problem-list.h"

/* What a worksheet needs of each of its games, which may be of any family. */
typedef struct {
  const BoardFigure *figure;
  const EngineClass *engine;
  const ProblemMethod *problems; /* or NULL */
  IdeaMethod idea;               /* or NULL */
} GameParts;

typedef struct {
  Record *record;   /* for a bare spec, just the moves given */
  const Node *node; /* of the record: the position to export; never void */
  Line *line;       /* to the node */
  const BoardFigure *figure;
  gboolean has_grid;    /* the figure's overview serves as the table of moves */
  LabelMethod label;    /* or NULL */
  const MapMethod *map; /* or NULL */
  /* Of a disguise, the game that it hides and that game's figure; else NULL. */
  Game *equivalent;
  const BoardFigure *equivalent_figure;

  /* For worksheets. */
  GPtrArray *own; /* Line: the person's own positions, of this family; some may be finished */
  ProblemList *posed;
  GameParts (*parts_of)(const Game *game);
  IdeaMethod idea;                 /* or NULL */
  const EngineClass *engine_class; /* with `limits`, for a position of another variant */
  EngineLimits limits;

  /* What the person should know of the last drawing, in whole sentences; or NULL. */
  char *remark;

  /* For the sage's tables. A built-in strategy is a handbook without entries. */
  Handbook *handbook;       /* or NULL */
  const RuleOfThumb *rules; /* of the game's family, or NULL */
  Trial terms;              /* all but its strategy, engine and monitor; the start may be NULL */

  /* For work that the functions below do not cover. The monitor is never NULL while a kind draws,
   * and a long loop should poll it and set its steps. */
  Engine *engine;
  Monitor *monitor;

  struct PrintMemory *memory;
} PrintJob;

/* Copies the record and takes the engine. The caller fills in what the game's entry knows. */
PrintJob *print_job_new(const Record *record, const Node *node, Engine *engine);
void print_job_free(PrintJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrintJob, print_job_free)

/* Makes another node of the job's record the position to export. */
void print_job_go_to(PrintJob *job, const Node *node);

/* Starts a drawing under this monitor, which must outlive it, and forgets unfinished answers,
 * unless the monitor is stopped already. */
void print_job_begin(PrintJob *job, Monitor *monitor);

/* Adds to the job's remark. */
void print_job_remark(PrintJob *job, const char *sentence);

/* Says that about so many calls of print_job_solve() follow, so that an open-ended engine's time is
 * shared evenly among them and progress has a total. */
void print_job_expect(PrintJob *job, guint questions);

/* These answers belong to the job, and last until the next print_job_begin(). Once the monitor has
 * stopped they come at once, with whatever is not proved unknown. */
const Solution *print_job_solve(PrintJob *job, const Position *position, Scope scope);
const SolvedLine *print_job_solve_line(PrintJob *job, const Line *line, SolvedDepth depth);
/* Refuses a job without a handbook. */
gboolean print_job_check_strategy(const PrintJob *job, GError **error);
/* Completes the job's terms into `trial`, and returns its strategy for the caller to free. */
Strategy *print_job_trial(PrintJob *job, Trial *trial, GError **error);
/* The handbook tried from the terms' start, or else the job's line. Refuses a job without a
 * handbook. */
const Verification *print_job_verify(PrintJob *job, GError **error);
