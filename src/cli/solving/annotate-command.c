#include "analysis/annotation.h"
#include "analysis/explanation.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/text-table.h"
#include "cli/frame/work.h"
#include "cli/solving/mistake-notes.h"
#include "cli/source/source-save.h"

/* An open-ended engine would else leave no time to explain the mistakes. */
#define JUDGING_SHARE 0.9

static char *typed_output;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed_output,
     N_("Also save the record as SGF, with the mistakes marked"), N_("FILE")},
    {NULL},
};

static void print_json(const Game *game, const GArray *annotation) {
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", game->name);
  g_autoptr(JsonStream) stream = json_stream_begin(answer);
  json_stream_array(stream, "moves");
  for (guint i = 0; i < annotation->len; i++) {
    const AnnotatedMove *move = &g_array_index(annotation, AnnotatedMove, i);
    g_autoptr(JsonObject) entry = json_object_new();
    json_put_move(entry, "move", game, move->move);
    json_put_result(entry, move->after);
    json_put_measures(entry, move->measures, move->n_measures);
    json_put_text(entry, "judgement", judgement_id(move->judgement));
    json_put_move(entry, "best", game, move->best);
    json_stream_object(stream, entry);
  }
}

static char *better_move(const Game *game, const AnnotatedMove *move) {
  gboolean fell_short =
      move->judgement == JUDGEMENT_MISTAKE || move_falls_short(game, move->before, move->after);
  return fell_short && move->best != MOVE_NONE ? wording_move(game, move->best, move->before, FALSE)
                                               : g_strdup("");
}

static void add_move(TextTable *table, const Game *game, guint index, const AnnotatedMove *move) {
  g_autofree char *number = g_strdup_printf("%u.", index + 1);
  g_autofree char *name = game_move_name(game, move->move, NOTATION_UNICODE);
  g_autofree char *marked = g_strconcat(name, judgement_mark(move->judgement), NULL);
  g_autofree char *amount = wording_amount(game, move->after);
  g_autofree char *figures = wording_measures(move->measures, move->n_measures, FALSE);
  g_autofree char *better = better_move(game, move);
  text_table_add_row(table, number, marked, wording_winner_in(game, move->after.winner), amount,
                     figures, wording_judgement(game, move->player, move->before, move->after),
                     better);
}

static void print_text(const Game *game, const GArray *annotation, const char *explanations) {
  g_autofree char *title = game_title(game);
  g_print("%s\n\n", title);
  if (annotation->len == 0) {
    g_print("%s\n", _("There are no moves to judge. Give them with --moves."));
    return;
  }
  g_autoptr(TextTable) table = text_table_new(game->has_measures ? "><<><<<" : "><<>-<<");
  text_table_add_row(table, "", _("Move"), _("Winner"), wording_amount_heading(game),
                     wording_measure_heading(game), _("Judgement"), _("Better"));
  for (guint i = 0; i < annotation->len; i++)
    add_move(table, game, i, &g_array_index(annotation, AnnotatedMove, i));
  text_table_print(table);
  g_print("%s", explanations);
}

static void explain_mistakes(Engine *engine, const Line *line, const GArray *annotation,
                             Monitor *monitor, GString *text) {
  g_autoptr(Position) position = position_copy(line->start);
  for (guint i = 0; i < annotation->len; i++) {
    const AnnotatedMove *move = &g_array_index(annotation, AnnotatedMove, i);
    if (move->judgement == JUDGEMENT_MISTAKE) {
      g_autoptr(Explanation) why =
          explain_move(engine, line->game->entry->idea, position, move->move,
                       &(MoveResults){move->before, move->after}, monitor);
      g_string_append_printf(text, "%s%u. %s\n", text->len ? "" : "\n", i + 1, why->text);
    }
    position_play(position, move->move);
  }
}

/* `explanations` may be NULL. */
static GArray *annotate(const Request *request, const Line *line, GString *explanations,
                        GError **error) {
  g_autoptr(Work) work = work_begin(request);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, request->limits);
  Monitor *whole = work_monitor(work);
  gboolean keeps_time = explanations && engine_is_open_ended(engine);
  g_autoptr(Monitor) judging =
      keeps_time ? monitor_new_within(whole, JUDGING_SHARE * request->seconds) : NULL;
  g_autoptr(GArray) annotation = annotate_line(engine, line, judging ? judging : whole);
  if (!work_check(work, error))
    return NULL;
  if (explanations)
    explain_mistakes(engine, line, annotation, whole, explanations);
  if (judging && monitor_stopped(judging))
    monitor_stop(whole);
  return g_steal_pointer(&annotation);
}

static ExitStatus run(const Request *request, GError **error) {
  g_autofree char *output = g_steal_pointer(&typed_output);
  g_autoptr(Source) source = (output ? source_open_whole : source_open)(request, error);
  if (!source || (output && !source_check_output(source, output, error)))
    return STATUS_REFUSED;
  g_autoptr(Line) line = record_line_to(source->record, source->node);
  g_autoptr(GString) explanations = g_string_new(NULL);
  g_autoptr(GArray) annotation =
      annotate(request, line, request->json ? NULL : explanations, error);
  if (!annotation)
    return STATUS_REFUSED;
  if (output) {
    mistake_notes_add(source, annotation);
    if (!source_save(source, output, error))
      return STATUS_REFUSED;
  }
  /* The record has taken standard output. */
  if (g_strcmp0(output, "-") == 0)
    return STATUS_ANSWERED;
  if (request->json)
    print_json(line->game, annotation);
  else
    print_text(line->game, annotation, explanations->str);
  return STATUS_ANSWERED;
}

const Command annotate_command = {
    .name = "annotate",
    .operand = N_("SOURCE"),
    .summary = N_("Judge each move played."),
    .example = "determinant --moves \"3_5 5_8 1_2 4_6 6_4\"",
    .shared = TAKES_JSON | TAKES_SOURCE | TAKES_SOLVER,
    .options = entries,
    .run = run,
};
