#include "app/strategy/strategy-work.h"

#include "export/entry.h"

typedef struct {
  Trial terms;
  Handbook *base; /* for a repair */
} Assignment;

static void take_apart(gpointer data) {
  g_autofree Finding *finding = data;
  g_clear_pointer(&finding->verification, verification_free);
  g_clear_pointer(&finding->repair, repair_free);
  g_clear_pointer(&finding->openings, g_array_unref);
  g_clear_error(&finding->error);
}

void finding_free(Finding *finding) {
  job_discard(finding, take_apart);
}

const Verification *finding_verification(const Finding *finding) {
  if (!finding)
    return NULL;
  return finding->repair ? finding->repair->check : finding->verification;
}

void strategy_question_free(gpointer data) {
  g_autofree Assignment *assignment = data;
  g_clear_pointer(&assignment->base, handbook_unref);
  g_clear_pointer(&assignment->terms.strategy, strategy_free);
}

static gboolean has_no_games(const Verification *verification) {
  mpz_srcptr games = verification ? verification_games(verification) : NULL;
  return games && mpz_sgn(games) == 0;
}

gpointer strategy_work_run(const Job *job) {
  Assignment *assignment = job->question;
  Trial *trial = &assignment->terms;
  trial->start = job->line;
  trial->engine = job->engine;
  trial->monitor = job->monitor;
  trial->memory = budget_share(BUDGET_STRATEGY).memory;
  Finding *finding = g_new0(Finding, 1);
  if (assignment->base)
    finding->repair =
        repair_new(trial, assignment->base, job->game->entry->strategies, &finding->error);
  else
    finding->verification = verification_new(trial, &finding->error);
  if (has_no_games(finding->verification)) {
    finding->openings = openings_find(trial);
    finding->suits_other_player = openings_suit_other_player(trial);
  }
  return finding;
}

static Job *new_job(const JobKind *kind, const Trial *terms, Strategy *strategy, Handbook *base) {
  Assignment assignment = {*terms, base};
  assignment.terms.strategy = strategy;
  return job_new_for_line(kind, terms->start, g_memdup2(&assignment, sizeof assignment));
}

Job *strategy_test_job(const JobKind *kind, const Trial *terms, Strategy *strategy) {
  return new_job(kind, terms, strategy, NULL);
}

Job *strategy_repair_job(const JobKind *kind, const Trial *terms, Handbook *base) {
  return new_job(kind, terms, NULL, base);
}
