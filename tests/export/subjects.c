#include "export/subjects.h"

#include "base/error.h"
#include "catalog/catalog.h"
#include "export/files.h"
#include "support/fixtures.h"

#define OPEN_ENDED_SECONDS 0.2
enum { MOST_ENTRIES = 64 };

/* A game that is not here is tried with the moves of its picture in the gallery. */
static const Subject subjects[] = {
    {"determinant", "3_5 5_8 1_2 4_6"},
    {"tictactoe", "b2 b3 a1"},
    {"fifteen", "5 7 4"},
    {"words:lang=ru", "небо клин сеть"},
    {"jam", "5 7 4"},
    {"mnk:width=4,height=3,k=3", "b2 a1 c2 a2"},
    {"gomoku", "h8 a8 i8 h10 j8 k11"},
    {"stones:heap=16,take=1/3/4", "1 3 4"},
};

static const Subject variants[] = {
    {"tictactoe:marks=wild", "Xb2 Oa1"},
    {"stones:heap=3/4/5,take=any", "2_1"},
};

const Subject *subject_variant(guint index) {
  return index < G_N_ELEMENTS(variants) ? &variants[index] : NULL;
}

const Subject *subject_of_entry(guint index) {
  static Subject showcases[MOST_ENTRIES];
  const GameEntry *entry = catalog_entry(index);
  if (!entry)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(subjects); i++) {
    g_autoptr(Game) game = fixture_game(subjects[i].spec);
    if (game->entry == entry)
      return &subjects[i];
  }
  g_assert_cmpuint(index, <, MOST_ENTRIES);
  showcases[index] = (Subject){entry->rules->variants[0].spec, entry->rules->showcase};
  return &showcases[index];
}

static void add_variation(Record *record, const Node *played) {
  g_autoptr(GArray) moves = position_moves(played->parent->position);
  Move first = g_array_index(moves, Move, 0);
  record_append(record, played->parent,
                first == played->move ? g_array_index(moves, Move, 1) : first);
}

PrintJob *subject_job(const Subject *subject, guint threads) {
  g_autoptr(Line) line = fixture_line(subject->spec, subject->moves);
  g_autoptr(Record) record = record_new_from_line(line);
  Node *end = node_line_end(record->root);
  add_variation(record, end);
  g_strfreev(node_swap_property(end, PROPERTY_COMMENT, g_strsplit(RISKY_TEXT, "\n", 1)));
  return export_job_new(record, end, (EngineLimits){threads, 32 << 20});
}

PrintOptions subject_options(const ExportKind *kind, Format format) {
  PrintOptions options = export_default_options(kind);
  options.format = format;
  options.count = 2;
  return options;
}

Printout *subject_draw(PrintJob *job, const PrintOptions *options) {
  gboolean open_ended = job->line->game->entry->engine->is_open_ended;
  g_autoptr(Monitor) monitor = monitor_new(NULL, open_ended ? OPEN_ENDED_SECONDS : NO_TIME_LIMIT);
  g_autoptr(GError) error = NULL;
  Printout *printout = export_printout(job, options, monitor, &error);
  if (!printout) {
    g_assert_nonnull(error);
    g_assert_true(error->domain == SARRUS_ERROR);
    g_test_message("%s refused: %s", options->kind->name, error->message);
  }
  return printout;
}
