#include "figures/print/worksheet.h"

#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/worksheet-pages.h"
#include "record/markup.h"

static Setter setter_of(const PrintJob *job) {
  return (Setter){job->engine, job->problems, job->idea, job->monitor};
}

static char *tell_shortage(guint count, gboolean are_all) {
  if (count == 0)
    return g_strdup(are_all ? _("This game has no problems of this difficulty. Try another.")
                            : _("No problem of this difficulty was found. Try another."));
  return g_strdup_printf(are_all
                             ? ngettext("This game has only %u problem of this difficulty.",
                                        "This game has only %u problems of this difficulty.", count)
                             : ngettext("Only %u problem of this difficulty was found.",
                                        "Only %u problems of this difficulty were found.", count),
                         count);
}

static GPtrArray *draw_by_lot(PrintJob *job, const PrintOptions *options, char **shortage) {
  Setter setter = setter_of(job);
  gboolean are_all = FALSE;
  GPtrArray *problems = problems_draw(&setter, options->difficulty, (guint)options->count,
                                      (guint32)options->seed, &are_all);
  for (guint i = 0; i < problems->len && !monitor_stopped(job->monitor); i++)
    problem_explain(&setter, g_ptr_array_index(problems, i));
  if (problems->len < (guint)options->count)
    *shortage = tell_shortage(problems->len, are_all);
  return problems;
}

static GPtrArray *list_marked(const Record *record) {
  GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
  for (const Node *node = record->root; node && lines->len <= WORKSHEET_MOST_PROBLEMS;
       node = node_next_in(node, record->root)) {
    g_autoptr(GArray) marks = node_marks(node);
    if (!node->is_void && (marks->len > 0 || node_values(node, "HO")))
      g_ptr_array_add(lines, record_line_to(record, node));
  }
  return lines;
}

/* Returns whether the position is a problem, be it new or not. */
static gboolean add_own(PrintJob *job, const Line *line, GPtrArray *problems) {
  Setter setter = setter_of(job);
  g_autoptr(Engine) other = game_equal(line->game, job->record->game)
                                ? NULL
                                : engine_new(job->engine_class, line->game, job->limits);
  setter.engine = other ? other : job->engine;
  g_autoptr(Problem) problem = problem_of_line(&setter, line);
  if (!problem)
    return FALSE;
  if (!problems_hold_twin(problems, problem)) {
    problem_explain(&setter, problem);
    g_ptr_array_add(problems, g_steal_pointer(&problem));
  }
  return TRUE;
}

static GPtrArray *take_own(PrintJob *job, const PrintOptions *options, char **shortage) {
  g_autoptr(GPtrArray) lines =
      options->problems == PROBLEMS_MARKED ? list_marked(job->record) : g_ptr_array_ref(job->own);
  g_autoptr(GPtrArray) alone = g_ptr_array_new();
  g_ptr_array_add(alone, job->line);
  const GPtrArray *given = lines->len > 0 || options->problems == PROBLEMS_MARKED ? lines : alone;
  GPtrArray *problems = g_ptr_array_new_with_free_func((GDestroyNotify)problem_free);
  guint tried = MIN(given->len, WORKSHEET_MOST_PROBLEMS), unfit = 0;
  for (guint i = 0; i < tried && !monitor_poll(job->monitor, 0); i++) {
    monitor_set_steps(job->monitor, i, tried);
    unfit += add_own(job, g_ptr_array_index(given, i), problems) ? 0 : 1;
  }
  if (given->len == 0)
    *shortage = g_strdup(_("No position of this record has a mark on its board."));
  else if (given->len > tried)
    *shortage =
        g_strdup_printf(_("Only the first %d positions are used."), WORKSHEET_MOST_PROBLEMS);
  else if (problems->len < tried)
    *shortage = g_strdup_printf(
        _("Positions used: %u of %u. Repeated up to symmetry: %u. Finished, or too large to settle "
          "every move: %u."),
        problems->len, tried, tried - problems->len - unfit, unfit);
  return problems;
}

static Printout *set_pages(PrintJob *job, const GPtrArray *problems, const PrintOptions *options,
                           const char *shortage) {
  Worksheet sheet = {problems, job->figure, job->problems, options, shortage};
  g_autofree char *game = game_title(job->record->game);
  g_autofree char *title = g_strdup_printf(_("%s: problems"), game);
  g_autofree char *key_title = g_strdup_printf(_("%s: key"), game);
  Flow *flow = flow_new_for(options->key == KEY_ONLY ? key_title : title, options);
  if (options->key != KEY_ONLY)
    flow_problems(flow, &sheet, title);
  /* The pictures of a TikZ file may well end up on one sheet. */
  gboolean has_key_page = options->key == KEY_PAGE && options->format == FORMAT_PDF;
  if (has_key_page)
    flow_new_part(flow, key_title);
  if (has_key_page || options->key == KEY_ONLY)
    flow_key(flow, &sheet, key_title);
  else if (options->key == KEY_PAGE)
    print_job_remark(job, _("This format has one sheet, so the key is left out. Export the key "
                            "alone as a second file."));
  return flow_finish(flow);
}

Printout *worksheet_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  g_autofree char *shortage = NULL;
  g_autoptr(GPtrArray) problems = options->problems == PROBLEMS_RANDOM
                                      ? draw_by_lot(job, options, &shortage)
                                      : take_own(job, options, &shortage);
  if (monitor_stopped(job->monitor)) {
    fail(error, SARRUS_ERROR_LIMIT,
         _("The search was stopped before every problem was proved. Allow more time, or ask for "
           "fewer or easier problems."));
    return NULL;
  }
  if (problems->len == 0) {
    fail(error, SARRUS_ERROR_USAGE, "%s", shortage);
    return NULL;
  }
  if (shortage)
    print_job_remark(job, shortage);
  return set_pages(job, problems, options, shortage);
}
