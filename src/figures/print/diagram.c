#include "figures/print/diagram.h"

#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/caption.h"
#include "figures/print/flow.h"
#include "figures/verdict-mark.h"

static void add_headline(Scene *block, const SolvedLine *solved, double size) {
  Result result = solved->solution->result;
  g_autofree char *verdict = result_is_known(result) ? wording_verdict(solved->line->game, result)
                                                     : g_strdup(_("The result is unknown"));
  TextStyle style = {size, INK_TEXT, WEIGHT_BOLD, .room = block->frame.width - 2 * BLEED};
  Point centre = {block->frame.width / 2, block->frame.height + 0.75 * size};
  draw_verdict_line(block, centre, style, verdict, result.winner, FALSE);
  block->frame.height += 1.6 * size;
}

void block_add_verdict(Scene *block, const SolvedLine *solved, double size) {
  g_autofree char *turn = wording_turn(solved->line->end);
  TextStyle style = {0.72 * size, INK_MUTED, .align = ALIGN_CENTRE};
  add_headline(block, solved, size);
  block_add_paragraph(block, style, turn);
  style.ink = INK_TEXT;
  if (solved->zugzwang)
    block_add_paragraph(block, style, wording_zugzwang(solved->line->end));
}

/* In a narrower diagram the equivalent board stands below. */
#define LEAST_PAIR_WIDTH (72 * POINTS_PER_MM)
#define PAIR_GAP 0.08 /* of the width */

enum { WIDTH_STEP = 5, MOST_WIDTH = 400 }; /* in millimetres */

static Scene *draw_equivalent(const PrintJob *job, const PrintOptions *options, double width,
                              PrintedBoard *printed) {
  g_autoptr(Line) line = line_translate(job->line, job->equivalent);
  Board board = print_board_of(line, NULL, NULL, options);
  board.disguise = job->line->game;
  board.keeps_margins = print_width(options) < LEAST_PAIR_WIDTH;
  return print_board_draw(job->equivalent_figure, &board, options->mono, width, printed);
}

/* The hidden game in the place of its disguise, whose moves, values and marks it shares. */
static Scene *draw_grid(const PrintJob *job, Board board, gboolean mono, double width,
                        PrintedBoard *printed) {
  g_autoptr(Line) line = line_translate(job->line, job->equivalent);
  board.line = line;
  board.disguise = job->line->game;
  board.layers.coordinates = FALSE;
  return print_board_draw(job->equivalent_figure, &board, mono, width, printed);
}

/* A block with the board, and with the equivalent one if that is wanted. */
static Scene *draw_boards(const PrintJob *job, const PrintOptions *options,
                          const Solution *solution, PrintedBoard *printed) {
  double width = print_width(options) - 2 * BLEED, gap = PAIR_GAP * width;
  gboolean is_grid =
      options->look.grid_alone && job->equivalent && job->figure != job->equivalent_figure;
  gboolean is_pair = options->equivalent && job->equivalent && !is_grid;
  gboolean is_abreast = is_pair && print_width(options) >= LEAST_PAIR_WIDTH;
  double each = is_abreast ? (width - gap) / 2 : width;
  Board board = print_board_of(job->line, solution, job->node, options);
  /* A grid of names has nothing to put in margins, and words need the room. */
  board.keeps_margins = !is_abreast && !is_grid;
  g_autoptr(Scene) own = is_grid
                             ? draw_grid(job, board, options->mono, each, printed)
                             : print_board_draw(job->figure, &board, options->mono, each, printed);
  Scene *block = scene_new(options->face);
  block->frame = (Rect){0, 0, width, own->frame.height};
  if (!is_pair) {
    scene_place(block, own, (Point){(width - own->frame.width) / 2, 0}, 1);
    return block;
  }
  PrintedBoard second;
  g_autoptr(Scene) other = draw_equivalent(job, options, each, &second);
  printed->is_whole &= second.is_whole;
  /* Two tables share their top edge; other boards share their middle. */
  double drop =
      job->figure == job->equivalent_figure ? 0 : (own->frame.height - other->frame.height) / 2;
  scene_place(block, own, (Point){0, 0}, 1);
  Point corner = is_abreast ? (Point){each + gap, drop} : (Point){0, own->frame.height + gap};
  scene_place(block, other, corner, 1);
  block->frame.height = MAX(block->frame.height, corner.y + other->frame.height);
  return block;
}

static void advise_width(const PrintJob *job, PrintOptions options, const Solution *solution,
                         GError **error) {
  int asked = options.width;
  PrintedBoard printed = {0};
  options.width -= options.width % WIDTH_STEP;
  while (!printed.is_whole && options.width < MOST_WIDTH) {
    options.width += WIDTH_STEP;
    scene_free(draw_boards(job, &options, solution, &printed));
  }
  if (printed.is_whole)
    fail(error, SARRUS_ERROR_USAGE,
         _("This diagram cannot be read at %d mm. Make it %d mm wide, or switch off some layers."),
         asked, options.width);
  else
    fail(error, SARRUS_ERROR_USAGE,
         _("This diagram cannot be read at any width. Switch off some layers."));
}

static void add_verdict(Scene *block, const SolvedLine *solved, double size) {
  const Position *position = solved->line->end;
  Result result = solved->solution->result;
  g_autofree char *verdict = result_is_known(result) ? wording_verdict(position->game, result)
                                                     : g_strdup(_("The result is unknown"));
  caption_add_text(block, (TextStyle){1.1 * size, INK_TEXT, WEIGHT_BOLD}, verdict);
  TextStyle style = {size, INK_TEXT};
  g_autofree char *mover = wording_mover(position);
  caption_add_text(block, style, position_is_over(position) ? _("The game is over") : mover);
  if (solved->zugzwang)
    caption_add_text(block, style, wording_zugzwang(position));
}

Printout *diagram_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  if (options->values &&
      !engine_check_room(job->engine, position_count_moves(job->line->end), error))
    return NULL;
  SolvedDepth depth = options->values    ? SOLVED_MOVES
                      : options->caption ? SOLVED_VERDICT
                                         : SOLVED_NOTHING;
  const SolvedLine *solved = print_job_solve_line(job, job->line, depth);
  const Solution *solution = options->values ? solved->solution : NULL;
  PrintedBoard printed;
  g_autoptr(Scene) block = draw_boards(job, options, solution, &printed);
  if (!printed.is_whole) {
    advise_width(job, *options, solution, error);
    return NULL;
  }
  double size = style_type_size(block->frame.width, options->text_size);
  if (options->values && options->legend) {
    block->frame.height += 0.7 * size;
    caption_add_legend(block, solution, &printed, MAX(0.85 * size, 6.3));
  }
  if (*options->caption_text) {
    block->frame.height += 0.7 * size;
    caption_add_text(block, (TextStyle){1.1 * size, INK_TEXT}, options->caption_text);
  }
  if (options->caption) {
    block->frame.height += 0.7 * size;
    add_verdict(block, solved, size);
  }
  g_autofree char *game = game_title(job->line->game);
  g_autofree char *title = g_strdup_printf(_("%s: diagram"), game);
  return caption_finish(block, title);
}
