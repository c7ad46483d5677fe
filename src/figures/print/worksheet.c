#include "figures/print/worksheet.h"

#include "base/audience.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/worksheet-pages.h"
#include "record/markup.h"

static Setter setter_of(const PrintJob *job, const Game *game, Engine *engine) {
  GameParts parts = job->parts_of(game);
  return (Setter){engine, parts.problems, parts.idea, job->monitor};
}

static GPtrArray *problems_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)problem_free);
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

static char *tell_shortage_of_variants(guint found, gboolean are_all, guint each) {
  g_autofree char *cause = tell_shortage(found, are_all);
  g_autofree char *effect =
      each == 0 ? g_strdup(_("That is too few for so many variants."))
                : g_strdup_printf(_("No problem is repeated, so each variant has %u."), each);
  return g_strjoin(" ", cause, effect, _("Ask for fewer variants, or take a larger game."), NULL);
}

/* An array of Problem for each variant. */
static GPtrArray *draw_by_lot(PrintJob *job, const PrintOptions *options, char **shortage) {
  Setter setter = setter_of(job, job->record->game, job->engine);
  gboolean are_all = FALSE;
  guint found = 0, each = 0;
  GPtrArray *sheets =
      problems_draw_variants(&setter, options->difficulty, (guint)options->count,
                             (guint)options->variants, (guint32)options->seed, &found, &are_all);
  for (guint k = 0; k < sheets->len; k++) {
    const GPtrArray *problems = sheets->pdata[k];
    each = problems->len;
    for (guint i = 0; i < each && !monitor_stopped(job->monitor); i++)
      problem_explain(&setter, g_ptr_array_index(problems, i));
  }
  if (each < (guint)options->count)
    *shortage = sheets->len > 1 && found > 0 ? tell_shortage_of_variants(found, are_all, each)
                                             : tell_shortage(found, are_all);
  return sheets;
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

/* Explained; NULL if the position is no problem. */
static Problem *solve_own(PrintJob *job, const Line *line) {
  g_autoptr(Engine) other =
      game_equal(line->game, job->record->game)
          ? NULL
          : engine_new(job->parts_of(line->game).engine, line->game, job->limits);
  Setter setter = setter_of(job, line->game, other ? other : job->engine);
  Problem *problem = problem_of_line(&setter, line);
  if (problem)
    problem_explain(&setter, problem);
  return problem;
}

static GPtrArray *take_own(PrintJob *job, const PrintOptions *options, char **shortage) {
  g_autoptr(GPtrArray) lines =
      options->problems == PROBLEMS_MARKED ? list_marked(job->record) : g_ptr_array_ref(job->own);
  g_autoptr(GPtrArray) alone = g_ptr_array_new();
  g_ptr_array_add(alone, job->line);
  const GPtrArray *given = lines->len > 0 || options->problems == PROBLEMS_MARKED ? lines : alone;
  GPtrArray *problems = problems_new();
  guint tried = MIN(given->len, WORKSHEET_MOST_PROBLEMS), unfit = 0;
  for (guint i = 0; i < tried && !monitor_poll(job->monitor, 0); i++) {
    monitor_set_steps(job->monitor, i, tried);
    g_autoptr(Problem) problem = solve_own(job, g_ptr_array_index(given, i));
    unfit += problem ? 0 : 1;
    if (problem && !problems_hold_twin(problems, problem))
      g_ptr_array_add(problems, g_steal_pointer(&problem));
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

/* A position may come twice, since its wording may differ. */
static GPtrArray *take_posed(PrintJob *job, char **shortage) {
  const GPtrArray *given = job->posed->problems;
  GPtrArray *problems = problems_new();
  g_autoptr(GString) unfit = g_string_new(NULL);
  guint tried = MIN(given->len, WORKSHEET_MOST_PROBLEMS);
  for (guint i = 0; i < tried && !monitor_poll(job->monitor, 0); i++) {
    monitor_set_steps(job->monitor, i, tried);
    const PosedProblem *posed = given->pdata[i];
    Problem *problem = solve_own(job, posed->line);
    if (!problem) {
      g_string_append_printf(unfit, "%s%u", unfit->len ? ", " : "", i + 1);
      continue;
    }
    problem->wording = *posed->wording ? g_strdup(posed->wording) : NULL;
    g_ptr_array_add(problems, problem);
  }
  if (given->len == 0)
    *shortage = g_strdup(audience_is_window()
                             ? _("Your worksheet is empty. Go to a position of any game, and "
                                 "choose “Add to My Worksheet” in the menu of the moves.")
                             : _("No position of this file is posed as a problem."));
  else if (unfit->len > 0)
    *shortage = g_strdup_printf(_("These problems of the list are left out, since not every move "
                                  "of theirs can be settled: %s."),
                                unfit->str);
  else if (given->len > tried)
    *shortage =
        g_strdup_printf(_("Only the first %d positions are used."), WORKSHEET_MOST_PROBLEMS);
  return problems;
}

static char *label_variant(const PrintOptions *options, guint index, guint count) {
  static const char *const levels[] = {N_("From easy to hard"), N_("Easy"), N_("Medium"),
                                       N_("Hard"), N_("Expert")};
  if (options->problems != PROBLEMS_RANDOM)
    return g_strdup("");
  g_autofree char *set =
      g_strdup_printf(_("Set %d · %s"), options->seed, _(levels[options->difficulty]));
  return count == 1 ? g_steal_pointer(&set)
                    : g_strdup_printf(_("Variant %u of %u · %s"), index + 1, count, set);
}

static char *name_sheet(const PrintJob *job, const PrintOptions *options, const GPtrArray *problems,
                        gboolean is_key) {
  gboolean is_posed = options->problems == PROBLEMS_POSED;
  const char *own = *options->title || !is_posed ? options->title : job->posed->title;
  if (*own)
    return is_key ? g_strdup_printf(_("%s: key"), own) : g_strdup(own);
  g_autofree char *game = is_posed ? NULL : game_title(job->record->game);
  for (guint i = 0; is_posed && i < problems->len; i++) {
    g_autofree char *each = game_title(((const Problem *)problems->pdata[i])->line->game);
    if (game && !g_str_equal(game, each))
      return g_strdup(is_key ? _("Answer key") : _("Problems"));
    if (!game)
      game = g_steal_pointer(&each);
  }
  return g_strdup_printf(is_key ? _("%s: key") : _("%s: problems"), game);
}

/* Each variant starts a page. `flow` is NULL before the first. */
static Flow *add_variants(Flow *flow, const PrintJob *job, const GPtrArray *variants,
                          Worksheet sheet, gboolean is_key) {
  for (guint i = 0; i < variants->len; i++) {
    g_autofree char *label = label_variant(sheet.options, i, variants->len);
    g_autofree char *title = name_sheet(job, sheet.options, variants->pdata[i], is_key);
    g_autofree char *footer =
        variants->len > 1 ? g_strdup_printf(_("%s, variant %u"), title, i + 1) : g_strdup(title);
    sheet.problems = variants->pdata[i];
    sheet.label = label;
    if (flow)
      flow_new_part(flow, footer);
    else
      flow = flow_new_for(footer, sheet.options);
    (is_key ? flow_key : flow_problems)(flow, &sheet, title);
  }
  return flow;
}

static Printout *set_pages(PrintJob *job, const GPtrArray *variants, const PrintOptions *options,
                           const char *shortage) {
  Worksheet sheet = {.parts_of = job->parts_of, .options = options, .note = shortage};
  sheet.instructions = *options->instructions || options->problems != PROBLEMS_POSED
                           ? options->instructions
                           : job->posed->instructions;
  Flow *flow = add_variants(NULL, job, variants, sheet, options->key == KEY_ONLY);
  /* The pictures of a TikZ file may well end up on one sheet. */
  if (options->key == KEY_PAGE && options->format == FORMAT_PDF)
    add_variants(flow, job, variants, sheet, TRUE);
  else if (options->key == KEY_PAGE)
    print_job_remark(job, _("This format has one sheet, so the key is left out. Export the key "
                            "alone as a second file."));
  return flow_finish(flow);
}

static GPtrArray *gather(PrintJob *job, const PrintOptions *options, char **shortage) {
  if (options->problems == PROBLEMS_RANDOM)
    return draw_by_lot(job, options, shortage);
  GPtrArray *variants = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_ptr_array_add(variants, options->problems == PROBLEMS_POSED ? take_posed(job, shortage)
                                                                : take_own(job, options, shortage));
  return variants;
}

Printout *worksheet_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  g_autofree char *shortage = NULL;
  g_autoptr(GPtrArray) variants = gather(job, options, &shortage);
  if (monitor_stopped(job->monitor)) {
    fail(error, SARRUS_ERROR_LIMIT,
         _("The search was stopped before every problem was proved. Allow more time, or ask for "
           "fewer or easier problems."));
    return NULL;
  }
  if (((const GPtrArray *)variants->pdata[0])->len == 0) {
    fail(error, SARRUS_ERROR_USAGE, "%s", shortage);
    return NULL;
  }
  if (shortage)
    print_job_remark(job, shortage);
  return set_pages(job, variants, options, shortage);
}
