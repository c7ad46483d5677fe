#include "figures/print/table.h"

#include "analysis/sage/sage-wording.h"
#include "analysis/wording.h"
#include "base/audience.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/move-tables.h"
#include "figures/print/print-map.h"
#include "figures/print/print-strip.h"
#include "figures/print/sage-tables.h"

#define NOTE_GAP 5.0
#define TABLE_GAP 12.0

/* What a heap of the strip takes in the plain table and in the file together. */
enum { CSV_HEAP_BYTES = 25, TABULAR_HEAP_BYTES = 36 };

typedef struct {
  PrintJob *job;
  const PrintOptions *options;
  Stack stack;
} Drawing;

static gboolean is_picture(const Drawing *drawing) {
  return !format_is_table(drawing->options->format);
}

static guint most_rows(const Drawing *drawing) {
  return is_picture(drawing) ? TABLE_MOST_ROWS : G_MAXUINT;
}

/* The first table is the one that goes out as plain strings. */
static void add_table(Drawing *drawing, const PrintTable *table) {
  if (!drawing->stack.printout->table)
    drawing->stack.printout->table =
        print_table_plain(table, drawing->options->format != FORMAT_TABULAR);
  if (is_picture(drawing))
    stack_table(&drawing->stack, table, TABLE_GAP);
}

/* Takes the text, which may be NULL. */
static void add_note(Drawing *drawing, char *text) {
  g_autofree char *taken = text;
  if (text && is_picture(drawing))
    stack_add_note(&drawing->stack, text, NOTE_GAP);
}

static void add_legend(Drawing *drawing, char *text) {
  g_autofree char *taken = text;
  if (drawing->options->legend)
    add_note(drawing, g_steal_pointer(&taken));
}

static char *describe_position(const Solution *solution) {
  const Position *position = solution->position;
  g_autofree char *verdict = wording_verdict(position->game, solution->result);
  g_autofree char *turn = wording_mover_sentence(position);
  return g_strdup_printf(
      "%s %s.", turn, result_is_known(solution->result) ? verdict : _("The result is not proved"));
}

static gboolean has_grid(const PrintJob *job) {
  return job->has_grid && !position_is_over(job->line->end);
}

/* A finished game has no moves left to value, so its table is of those that were played. */
static void draw_played_moves(Drawing *drawing) {
  const SolvedLine *solved = print_job_solve_line(drawing->job, drawing->job->line, SOLVED_GAME);
  g_autoptr(PrintTable) table = played_moves_table(solved, most_rows(drawing));
  add_table(drawing, table);
  add_note(drawing, say_rows_left_out(solved->annotation->len, most_rows(drawing)));
}

static void draw_moves(Drawing *drawing) {
  const Solution *solution = print_job_solve(drawing->job, drawing->job->line->end, SCOPE_ALL);
  MoveListing listing = {most_rows(drawing),
                         drawing->options->merge && drawing->options->format != FORMAT_CSV};
  guint rows = 0;
  g_autoptr(PrintTable) table = legal_moves_table(solution, listing, &rows);
  add_table(drawing, table);
  add_note(drawing, say_rows_left_out(rows, listing.most_rows));
  add_legend(drawing, describe_position(solution));
}

static gboolean draw_grid(Drawing *drawing, GError **error) {
  if (!has_grid(drawing->job))
    return fail(error, SARRUS_ERROR_USAGE,
                _("A grid of numbers and cells needs an unfinished game of Determinant. Try "
                  "“--table moves”."));
  const Solution *solution = print_job_solve(drawing->job, drawing->job->line->end, SCOPE_ALL);
  g_autoptr(PrintTable) table = move_grid_table(solution);
  add_table(drawing, table);
  g_autofree char *position = describe_position(solution);
  if (solution_tally(solution).final < solution->moves->len)
    add_note(drawing, g_strdup(_("“?” stands for a margin that is not proved.")));
  add_legend(drawing, solution->result.has_margin
                          ? g_strjoin(" ", position,
                                      _("Numbers are the first player’s margin in best play."),
                                      _("The best moves are in bold."), NULL)
                          : g_steal_pointer(&position));
  return TRUE;
}

static gboolean draw_strip(Drawing *drawing, GError **error) {
  PrintJob *job = drawing->job;
  if (!job->label)
    return fail(error, SARRUS_ERROR_USAGE,
                _("This game has no heaps to label. Try “--table moves”."));
  g_autoptr(Labelling) labelling = job->label(job->line->game, LABELLING_MOST_HEAPS, job->monitor);
  int heap = labelling->heap_of(job->line->end);
  gsize each = drawing->options->format == FORMAT_CSV ? CSV_HEAP_BYTES : TABULAR_HEAP_BYTES;
  if (!is_picture(drawing) && (gsize)labelling->count * each > job->limits.memory)
    return fail(
        error, SARRUS_ERROR_LIMIT,
        audience_is_window()
            ? _("This table would take more memory than Preferences allow.")
            : _("This table would take more memory than is allowed; --memory allows more."));
  drawing->stack.printout->table =
      strip_plain_table(labelling, is_picture(drawing) ? TABLE_MOST_ROWS : labelling->count);
  if (is_picture(drawing))
    stack_strip(&drawing->stack, labelling, heap, drawing->options->legend);
  return TRUE;
}

static gboolean draw_handbook(Drawing *drawing, GError **error) {
  const PrintJob *job = drawing->job;
  g_autoptr(Handbook) handbook = job->handbook
                                     ? handbook_ref(job->handbook)
                                     : handbook_from_record(job->record, job->terms.player);
  if (handbook->entries->len == 0)
    return fail(error, SARRUS_ERROR_USAGE,
                audience_is_window()
                    ? _("There is no handbook to list. Open or make one on the Strategy page.")
                    : _("There is no handbook to list. Name "
                        "its file with --strategy; “sarrus-cli repair” writes one."));
  g_autoptr(GArray) terms = handbook_term_texts(handbook, job->rules);
  g_autoptr(PrintTable) table = handbook_table(
      handbook, most_rows(drawing), drawing->options->format == FORMAT_CSV ? terms : NULL, error);
  if (!table)
    return FALSE;
  add_table(drawing, table);
  drawing->stack.printout->table->note = sage_handbook_guide(handbook, job->rules);
  add_note(drawing, say_rows_left_out(handbook->entries->len, most_rows(drawing)));
  add_note(drawing, sage_handbook_guide(handbook, job->rules));
  add_legend(drawing, handbook_legend(handbook));
  return TRUE;
}

static gboolean draw_sage(Drawing *drawing, GError **error) {
  const Verification *verification = print_job_verify(drawing->job, error);
  if (!verification)
    return FALSE;
  Terms terms = verification_terms(verification);
  gboolean is_data = drawing->options->format == FORMAT_CSV;
  g_autoptr(GArray) texts = is_data ? sage_term_texts(&terms, terms.start->game) : NULL;
  g_autoptr(PrintTable) counts = sage_counts_table(verification, texts);
  add_table(drawing, counts);
  drawing->stack.printout->table->note = sage_terms(&terms, terms.start->game);
  add_note(drawing, sage_terms(&terms, terms.start->game));
  add_note(drawing, sage_verdict(verification));
  guint faults = blame_faults(verification->blame)->len;
  if (faults == 0)
    return TRUE;
  g_autoptr(PrintTable) table = sage_faults_table(verification);
  add_table(drawing, table);
  add_note(drawing, say_rows_left_out(faults, SAGE_MOST_FAULTS));
  return TRUE;
}

static TableContent choose_content(const PrintJob *job, const PrintOptions *options) {
  if (options->table != TABLE_AUTO)
    return options->table;
  if (job->map && (*options->over || options->cells != CELLS_WINNERS))
    return TABLE_MAP;
  if (job->handbook)
    return TABLE_SAGE;
  if (has_grid(job))
    return TABLE_GRID;
  if (!job->label)
    return TABLE_MOVES;
  g_autoptr(Labelling) first_heap = job->label(job->line->game, 1, job->monitor);
  return first_heap->is_part ? TABLE_MOVES : TABLE_STRIP;
}

static gboolean draw_content(Drawing *drawing, GError **error) {
  TableContent content = choose_content(drawing->job, drawing->options);
  if (content == TABLE_GRID)
    return draw_grid(drawing, error);
  if (content == TABLE_STRIP)
    return draw_strip(drawing, error);
  if (content == TABLE_MAP)
    return stack_map(&drawing->stack, drawing->job, drawing->options, error);
  if (content == TABLE_HANDBOOK)
    return draw_handbook(drawing, error);
  if (content == TABLE_SAGE)
    return draw_sage(drawing, error);
  (position_is_over(drawing->job->line->end) ? draw_played_moves : draw_moves)(drawing);
  return TRUE;
}

Printout *table_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  if (choose_content(job, options) == TABLE_MOVES &&
      !engine_check_room(job->engine, position_count_moves(job->line->end), error))
    return NULL;
  g_autofree char *game = game_title(job->line->game);
  g_autofree char *title = g_strdup_printf(_("%s: table"), game);
  g_autoptr(Printout) printout = printout_new(title);
  Drawing drawing = {job, options, stack_new(printout, options)};
  if (!draw_content(&drawing, error))
    return NULL;
  if (printout->table)
    printout->table->width = print_width(options);
  /* A printout needs a page, though CSV and `tabular` do not show it. */
  if (!is_picture(&drawing))
    stack_add_note(&drawing.stack, title, 0);
  return stack_finish(&drawing.stack, _("A .csv file holds any number of rows."), error)
             ? g_steal_pointer(&printout)
             : NULL;
}
