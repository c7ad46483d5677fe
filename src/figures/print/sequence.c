#include "figures/print/sequence.h"

#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/area.h"
#include "figures/print/caption.h"
#include "figures/print/sequence-plies.h"
#include "record/markup.h"

#define LEAST_BOARD (12 * POINTS_PER_MM)
#define MOST_HEIGHT (260 * POINTS_PER_MM)
/* What the choice of columns leaves a board and each of its cells. */
#define USUAL_BOARD (17 * POINTS_PER_MM)
#define USUAL_CELL 8.0
/* Both of a board's width. Boards with products have margins, which neighbours partly share. */
#define GAP_SHARE 0.2
#define SHARED_MARGIN 0.12

enum { USUAL_BOARDS = 12, USUAL_LARGE_BOARDS = 6, SMALL_BOARD = 4, MOST_SHARED_CROP = 80 };

typedef struct {
  PrintJob *job;
  const PrintOptions *options;
  Line *line;       /* as far as the sequence may go */
  const Node *node; /* the last of the record's along it */
  guint first;      /* the ply to start from, unless the person names others */
  gboolean is_best;
  GArray *plies; /* guint */
  Area area;
  guint columns;
  gboolean has_products;
} Sequence;

static void sequence_clear(Sequence *sequence) {
  g_clear_pointer(&sequence->line, line_free);
  g_clear_pointer(&sequence->plies, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sequence, sequence_clear)

gboolean sequence_has_coordinates(const BoardFigure *figure, const Game *game) {
  return figure->crop || MAX(game->width, game->height) > SMALL_BOARD;
}

static guint ply_at(const Sequence *sequence, guint index) {
  return g_array_index(sequence->plies, guint, index);
}

/* At the start of a record the moves played are its main line; where it has none, best play. */
static gboolean choose_line(Sequence *sequence, GError **error) {
  PrintJob *job = sequence->job;
  sequence->node = job->node;
  if (!sequence->options->best_play && job->node->depth == 0)
    while (sequence->node->first_child && !sequence->node->first_child->is_void)
      sequence->node = sequence->node->first_child;
  sequence->line = record_line_to(job->record, sequence->node);
  guint played = sequence->line->moves->len;
  sequence->is_best = sequence->options->best_play || played == 0;
  sequence->first = sequence->is_best ? played : 1;
  if (!sequence->is_best || position_is_over(sequence->line->end))
    return TRUE;
  print_job_expect(job, 2);
  const GArray *best = print_job_solve(job, sequence->line->end, SCOPE_BEST)->line;
  for (guint i = 0; i < best->len; i++)
    line_play(sequence->line, g_array_index(best, Move, i));
  if (best->len == 0)
    return fail(error, SARRUS_ERROR_USAGE,
                _("No best play is proved from this position. Make some moves and show them as "
                  "played, or allow the search more time."));
  /* Nobody needs to see an empty board. */
  sequence->first += played == 0 && !line_is_set_up(sequence->line) && !job->label;
  return TRUE;
}

static Board board_at(const Sequence *sequence, const Line *line) {
  guint ply = line->moves->len;
  const Node *node = ply <= sequence->node->depth ? node_ancestor(sequence->node, ply) : NULL;
  Board board = print_board_of(line, NULL, node, sequence->options);
  board.layers.measures = FALSE;
  board.layers.products = board.keeps_margins = sequence->has_products;
  board.layers.coordinates &= sequence_has_coordinates(sequence->job->figure, line->game);
  board.area = sequence->area;
  return board;
}

/* That of the last board, with the marks of the others. */
static void share_crop(Sequence *sequence) {
  const BoardFigure *figure = sequence->job->figure;
  for (guint i = sequence->plies->len; figure->crop && i-- > 0;) {
    g_autoptr(Line) line = line_prefix(sequence->line, ply_at(sequence, i));
    Board board = board_at(sequence, line);
    g_autoptr(GArray) marks = board.marked ? node_marks(board.marked) : NULL;
    if (i + 1 == sequence->plies->len) {
      sequence->area = figure->crop(&board, 1);
    } else if (marks && marks->len > 0) {
      Area both = area_union(sequence->area, figure->crop(&board, 1));
      sequence->area = area_span(both) <= MOST_SHARED_CROP ? both : sequence->area;
    }
  }
}

static double gap_share(const Sequence *sequence) {
  return sequence->has_products ? -SHARED_MARGIN : GAP_SHARE;
}

static double board_width(const Sequence *sequence) {
  double columns = sequence->columns;
  return (print_width(sequence->options) - 2 * BLEED) /
         (columns + gap_share(sequence) * (columns - 1));
}

static double label_width(const Sequence *sequence) {
  return (sequence->has_products ? 1 - 1.5 * SHARED_MARGIN : 1) * board_width(sequence);
}

static Scene *draw_board(const Sequence *sequence, guint index, PrintedBoard *printed) {
  g_autoptr(Line) line = line_prefix(sequence->line, ply_at(sequence, index));
  Board board = board_at(sequence, line);
  return print_board_draw(sequence->job->figure, &board, sequence->options->mono,
                          board_width(sequence), printed);
}

static double label_size(const Sequence *sequence) {
  double width = label_width(sequence), text_size = sequence->options->text_size;
  return text_size > 0 ? style_type_size(2 * width, text_size) : CLAMP(5 + 0.045 * width, 6.5, 12);
}

/* Judged by the last board, which is the fullest. `least_cell` is in points. */
static gboolean is_legible(const Sequence *sequence, double least_board, double least_cell) {
  if (board_width(sequence) < least_board)
    return FALSE;
  PrintedBoard printed;
  g_autoptr(Scene) board = draw_board(sequence, sequence->plies->len - 1, &printed);
  return printed.is_whole && (board->places->len == 0 ||
                              g_array_index(board->places, Place, 0).box.width >= least_cell);
}

static guint count_rows(const Sequence *sequence) {
  return (sequence->plies->len + sequence->columns - 1) / sequence->columns;
}

static gboolean is_too_tall(const Sequence *sequence) {
  g_autoptr(Scene) board = draw_board(sequence, sequence->plies->len - 1, NULL);
  return count_rows(sequence) > 1 &&
         count_rows(sequence) * (board->frame.height + 4 * label_size(sequence)) >
             MAX(MOST_HEIGHT, 1.5 * print_width(sequence->options));
}

/* Whether that layer adds anything to the last board, given room. */
static gboolean finds_products(const Sequence *sequence) {
  g_autoptr(Line) line = line_prefix(sequence->line, ply_at(sequence, sequence->plies->len - 1));
  Board board = board_at(sequence, line);
  guint shapes[2];
  for (int i = 0; i < 2; i++) {
    board.layers.products = i && sequence->options->layers.products;
    g_autoptr(Scene) scene =
        print_board_draw(sequence->job->figure, &board, TRUE, BOARD_WIDTH, NULL);
    shapes[i] = scene->shapes->len;
  }
  return shapes[1] > shapes[0];
}

/* As many as stay easy to read, and then as few as need no more rows. */
static void choose_columns(Sequence *sequence) {
  guint count = sequence->plies->len;
  g_assert(count > 0);
  share_crop(sequence);
  sequence->columns = MIN((guint)sequence->options->columns, count);
  sequence->has_products = finds_products(sequence);
  if (sequence->columns > 0) {
    sequence->has_products &= board_width(sequence) >= PRINT_LEAST_PRODUCTS_WIDTH;
    return;
  }
  sequence->columns = count <= 5 ? count : count <= 16 ? 4 : 6;
  gboolean has_coordinates = sequence->options->layers.coordinates &&
                             sequence_has_coordinates(sequence->job->figure, sequence->line->game);
  double least = has_coordinates ? PRINT_LEAST_NAMED_WIDTH : USUAL_BOARD;
  if (sequence->has_products)
    least = MAX(least, PRINT_LEAST_PRODUCTS_WIDTH);
  while (sequence->columns > 1 && !is_legible(sequence, least, USUAL_CELL))
    sequence->columns--;
  sequence->columns = (count + count_rows(sequence) - 1) / count_rows(sequence);
}

static gboolean choose_plies(Sequence *sequence, GError **error) {
  guint last = sequence->line->moves->len;
  sequence->plies = plies_read(sequence->options->plies, last, error);
  if (!sequence->plies)
    return FALSE;
  if (sequence->plies->len > 0) {
    choose_columns(sequence);
    return TRUE;
  }
  guint most = sequence->job->figure->crop && last - sequence->first >= USUAL_BOARDS
                   ? USUAL_LARGE_BOARDS
                   : USUAL_BOARDS;
  do {
    g_array_unref(sequence->plies);
    sequence->plies = plies_spread(sequence->first, last, most--, sequence->is_best);
    choose_columns(sequence);
  } while (most > 0 && is_too_tall(sequence));
  return TRUE;
}

static gboolean check_layout(const Sequence *sequence, GError **error) {
  if (!is_legible(sequence, LEAST_BOARD, 0))
    return fail(error, SARRUS_ERROR_USAGE,
                _("These boards would be too small to read. Make the figure wider, put fewer in a "
                  "row, or switch off the move numbers."));
  if (is_too_tall(sequence))
    return fail(error, SARRUS_ERROR_USAGE,
                _("This sequence would be taller than a page. Choose fewer moves, put more boards "
                  "in a row, or make several figures."));
  return TRUE;
}

/* What is written under a board after its letter. */
typedef struct {
  char *move, *value;
} Label;

static void label_clear(gpointer data) {
  g_free(((Label *)data)->move);
  g_free(((Label *)data)->value);
}

static char *describe_result(const Game *game, Result result) {
  if (result.has_margin) {
    g_autofree char *margin = notation_signed(result.margin);
    return g_strdup_printf("(%s)", margin);
  }
  const char *const words[] = {[WINNER_UNKNOWN] = C_("in a figure", "unknown"),
                               [WINNER_FIRST] = C_("in a figure", "first wins"),
                               [WINNER_SECOND] = C_("in a figure", "second wins"),
                               [WINNER_DRAW] = C_("in a figure", "draw")};
  g_autofree char *text = wording_win(game, result.winner, words[result.winner]);
  return g_strdup_printf("(%s)", text);
}

static Result solve_ply(const Sequence *sequence, guint ply) {
  g_autoptr(Line) line = line_prefix(sequence->line, ply);
  return print_job_solve(sequence->job, line->end, SCOPE_VALUE)->result;
}

/* Where moves are passed over unasked, those that are shown have their numbers. */
static Label label_of(const Sequence *sequence, guint ply) {
  const Game *game = sequence->line->game;
  guint count = sequence->plies->len;
  gboolean has_gaps =
      !*sequence->options->plies && ply_at(sequence, count - 1) - ply_at(sequence, 0) >= count;
  Result after = sequence->options->results ? solve_ply(sequence, ply) : RESULT_UNKNOWN;
  Label label = {.value = sequence->options->results ? describe_result(game, after) : g_strdup("")};
  if (ply == 0) {
    label.move = g_strdup_printf(") %s", C_("in a figure", "start"));
    return label;
  }
  Result before = result_is_known(after) ? solve_ply(sequence, ply - 1) : RESULT_UNKNOWN;
  g_autofree char *name =
      game_move_name(game, line_move(sequence->line, ply - 1), NOTATION_UNICODE);
  g_autofree char *judged =
      g_strconcat(name, judgement_mark(judge_move(game, before, after)), NULL);
  g_autofree char *numbered = g_strdup_printf(_("move %u: %s"), ply, judged);
  label.move = g_strconcat(") ", has_gaps ? numbered : judged, NULL);
  return label;
}

/* An array of Label. The last positions are the cheapest to prove, so they come first. */
static GArray *make_labels(const Sequence *sequence) {
  GArray *labels = g_array_new(FALSE, FALSE, sizeof(Label));
  g_array_set_clear_func(labels, label_clear);
  print_job_expect(sequence->job, sequence->options->results ? 2 * sequence->plies->len : 0);
  for (guint i = sequence->plies->len; i-- > 0;) {
    Label label = label_of(sequence, ply_at(sequence, i));
    g_array_prepend_val(labels, label);
  }
  return labels;
}

static gboolean fit_one_line(const Sequence *sequence, const GArray *labels, TextStyle style) {
  for (guint i = 0; i < labels->len; i++) {
    Label label = g_array_index(labels, Label, i);
    g_autofree char *letter = sequence_letter(i);
    g_autofree char *text = g_strconcat(letter, label.move, " ", label.value, NULL);
    if (text_width(sequence->options->face, style, text) > label_width(sequence))
      return FALSE;
  }
  return TRUE;
}

static Scene *draw_label(const Sequence *sequence, const GArray *labels, guint index,
                         gboolean in_one_line) {
  Label label = g_array_index(labels, Label, index);
  TextStyle style = {label_size(sequence), INK_TEXT, .align = ALIGN_CENTRE,
                     .room = label_width(sequence) - 1};
  g_autofree char *letter = sequence_letter(index);
  g_autofree char *rest =
      g_strchomp(g_strconcat(label.move, " ", in_one_line ? label.value : "", NULL));
  Scene *block = scene_new(sequence->options->face);
  block->frame = (Rect){0, 0, label_width(sequence), 1.8 * style.size};
  TextStyle least = {PRINT_SMALL_TYPE};
  double natural = text_width(block->face, least, letter) + text_width(block->face, least, rest);
  gboolean is_long = natural > style.room;
  draw_formula(block, (Point){block->frame.width / 2, 1.15 * style.size}, style, letter,
               is_long ? ")" : rest);
  if (is_long)
    caption_add_text(block, style, rest + strlen(") "));
  if (!in_one_line && *label.value)
    caption_add_text(block, (TextStyle){MAX(0.9 * style.size, 6.3), INK_TEXT}, label.value);
  return block;
}

/* Boards stand on one line, and a short last row is centred. */
static void add_row(Scene *block, const Sequence *sequence, const GArray *labels, guint row) {
  guint first = row * sequence->columns, count = MIN(sequence->columns, labels->len - first);
  double width = board_width(sequence), pitch = (1 + gap_share(sequence)) * width, tallest = 0,
         below = 0;
  gboolean in_one_line = fit_one_line(sequence, labels, (TextStyle){label_size(sequence)});
  g_autoptr(GPtrArray) boards = g_ptr_array_new_with_free_func((GDestroyNotify)scene_free);
  for (guint i = 0; i < count; i++) {
    Scene *board = draw_board(sequence, first + i, NULL);
    tallest = MAX(tallest, board->frame.height);
    g_ptr_array_add(boards, board);
  }
  double foot = block->frame.height + tallest;
  for (guint i = 0; i < count; i++) {
    const Scene *board = boards->pdata[i];
    g_autoptr(Scene) label = draw_label(sequence, labels, first + i, in_one_line);
    double left = (i + (sequence->columns - count) / 2.0) * pitch;
    /* Heaps stand on the ground; other boards hang from the top, with their notes below. */
    double top = sequence->job->label ? foot - board->frame.height : block->frame.height;
    scene_place(block, board, (Point){left + (width - board->frame.width) / 2, top}, 1);
    scene_place(block, label, (Point){left + (width - label->frame.width) / 2, foot}, 1);
    below = MAX(below, label->frame.height);
  }
  /* Products part a label from its board, and it must still be nearer to it than to the next. */
  gboolean is_parted = sequence->has_products && row + 1 < count_rows(sequence);
  block->frame.height = foot + below + (is_parted ? 2.2 : 1.1) * label_size(sequence);
}

Printout *sequence_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  g_auto(Sequence) sequence = {job, options};
  if (!choose_line(&sequence, error) || !choose_plies(&sequence, error) ||
      !check_layout(&sequence, error))
    return NULL;
  g_autoptr(GArray) labels = make_labels(&sequence);
  g_autoptr(Scene) block = scene_new(options->face);
  block->frame.width = print_width(options) - 2 * BLEED;
  for (guint row = 0; row < count_rows(&sequence); row++)
    add_row(block, &sequence, labels, row);
  caption_add_text(block, (TextStyle){1.05 * label_size(&sequence), INK_TEXT},
                   options->caption_text);
  g_autofree char *game = game_title(job->line->game);
  g_autofree char *title = g_strdup_printf(_("%s: sequence"), game);
  return caption_finish(block, title);
}
