#include "figures/print/diagram.h"

#include "analysis/wording.h"
#include "figures/print/flow.h"
#include "figures/verdict-mark.h"
#include "game/i18n.h"

/* Keeps a viewer's smoothing from shaving the outermost lines. */
#define BLEED 1.0
#define LEAST_TYPE 7.0 /* points */

static void add_headline(Scene *block, const Study *study, double size) {
  Result result = study->solution->result;
  g_autofree char *verdict = result_is_known(result) ? wording_verdict(study->line->game, result)
                                                     : g_strdup(_("The result is unknown"));
  TextStyle style = {size, INK_TEXT, WEIGHT_BOLD, .room = block->frame.width - 2 * BLEED};
  Point centre = {block->frame.width / 2, block->frame.height + 0.75 * size};
  draw_verdict_line(block, centre, style, verdict, result.winner, FALSE);
  block->frame.height += 1.6 * size;
}

void block_add_verdict(Scene *block, const Study *study, double size) {
  g_autofree char *turn = wording_turn(study->line->end);
  TextStyle style = {0.72 * size, INK_MUTED, .align = ALIGN_CENTRE};
  add_headline(block, study, size);
  block_add_paragraph(block, style, turn);
  style.ink = INK_TEXT;
  if (study->zugzwang)
    block_add_paragraph(block, style, wording_zugzwang(study->line->end));
}

/* The overview of a figure that roams explains its signs. */
static void add_key(Scene *diagram, const BoardFigure *figure, const Board *board) {
  double scale = CLAMP(diagram->frame.width / 340, LEAST_TYPE / 12, 1.4);
  g_autoptr(Scene) key =
      board_overview_scene(figure, board, (diagram->frame.width - 2 * BLEED) / scale);
  if (!key || key->shapes->len == 0)
    return;
  key->frame = rect_inset(scene_ink(key), -BLEED);
  diagram->frame.height += 8 * scale;
  block_add_figure(diagram, key, scale);
}

Scene *diagram_scene(const BoardFigure *figure, const Study *study, DiagramStyle style) {
  Board board = board_of(study->line);
  board.face = style.face;
  board.look = style.look;
  board.solution = style.values ? study->solution : NULL;
  g_autoptr(Scene) picture = board_scene(figure, &board);
  scene_enlarge_small_type(picture, LEAST_TYPE * picture->frame.width / style.width);
  picture->frame = rect_inset(scene_ink(picture), -BLEED);

  Scene *diagram = block_new(style.face, style.width);
  block_add_figure(diagram, picture, style.width / picture->frame.width);
  if (figure->home)
    add_key(diagram, figure, &board);
  if (style.caption) {
    double size = CLAMP(style.width / 21, 8, 24);
    diagram->frame.height += 0.8 * size;
    block_add_verdict(diagram, study, size);
    diagram->frame.height = rect_bottom(scene_ink(diagram)) + BLEED / 2;
  }
  return diagram;
}

Document *diagram_document(PrintJob *job, const PrintOptions *options, GError **error) {
  StudyDepth depth = options->values    ? STUDY_MOVES
                     : options->caption ? STUDY_VERDICT
                                        : STUDY_NOTHING;
  g_autofree char *game = game_title(job->line->game);
  g_autofree char *title = g_strdup_printf(_("%s: diagram"), game);
  DiagramStyle style = {print_width(options), options->face, options->values, options->caption,
                        options->look};
  Document *document = document_new(title);
  g_ptr_array_add(document->pages,
                  diagram_scene(job->figure, print_job_study(job, job->line, depth), style));
  return document;
}
