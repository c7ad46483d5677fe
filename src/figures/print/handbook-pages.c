#include "figures/print/handbook-pages.h"

#include <math.h>

#include "analysis/sage/handbook-index.h"
#include "analysis/sage/sage-wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/move-tables.h"
#include "figures/print/page-board.h"
#include "figures/print/position-graph.h"
#include "figures/print/print-table.h"
#include "figures/print/prose.h"
#include "game/notation.h"

#define STYLE_BOLD ((TextStyle){10, INK_TEXT, WEIGHT_BOLD})
#define CARD_TYPE 8.5
#define CARD_GAP 11.0
#define ROW_GAP 8.0
#define OPENING_WIDTH 62.0

/* Past the first two, the entries are listed without boards. */
enum { MOST_BOARDS = 2000, LONGEST_CARD = 24, MOST_LISTED = 20000, MOST_SMALL_COLUMNS = 6 };
enum { MOST_TWINS = 8 };

typedef struct {
  Flow *flow;
  const PrintJob *job;
  const PrintOptions *options;
  const Handbook *handbook;
  const Line *start;
  const HandbookIndex *index;
} Book;

static gboolean is_by_position(const PrintJob *job) {
  return job->map || job->label;
}

static const IndexEntry *entry_at(const Book *book, guint place) {
  return handbook_index_entry(book->index, place);
}

static gboolean has_boards(const Book *book) {
  guint count = book->index->entries->len;
  return !is_by_position(book->job) && count > 0 && count <= MOST_BOARDS &&
         entry_at(book, count - 1)->line->moves->len <= LONGEST_CARD;
}

static char *name_moves(const Line *line, guint first, guint end) {
  GString *text = g_string_new(NULL);
  for (guint i = first; i < end; i++) {
    g_autofree char *name = game_move_name(line->game, line_move(line, i), NOTATION_UNICODE);
    g_string_append_printf(text, "%s%s", i > first ? ", " : "", name);
  }
  return g_string_free(text, FALSE);
}

static void add_term(Flow *flow, const char *heading, const char *text) {
  g_autoptr(Prose) prose = prose_new(flow, 0);
  g_autofree char *label = g_strconcat(heading, ":", NULL);
  prose_add(prose, STYLE_BOLD, label);
  prose_add(prose, STYLE_BODY, text);
  prose_end(prose);
}

static void add_terms(const Book *book) {
  Terms terms = book->handbook->terms;
  terms.start = (Line *)book->start;
  g_autoptr(GArray) texts = sage_term_texts(&terms, book->start->game);
  g_autoptr(Scene) board =
      page_board_scene(book->job->figure, book->start, NULL, book->options, 0.8);
  g_autofree char *rules = game_explain(book->start->game);
  flow_float(book->flow, board);
  flow_paragraph(book->flow, STYLE_BODY, rules);
  for (guint i = 0; i < texts->len; i++)
    add_term(book->flow, g_array_index(texts, TermText, i).heading,
             g_array_index(texts, TermText, i).text);
}

static void add_rule(const Book *book) {
  const char *rule = sage_handbook_rule_text(book->handbook, book->job->rules);
  const char *warning = sage_handbook_warning(book->handbook, book->job->rules);
  flow_heading(book->flow, C_("heading of a handbook", "The rule"));
  if (rule)
    add_term(book->flow, sage_handbook_rule(book->handbook, book->job->rules), rule);
  if (!rule)
    flow_paragraph(
        book->flow, STYLE_BODY,
        _("There is no general rule: the handbook advises only in the positions below."));
  else
    flow_paragraph(book->flow, STYLE_BODY,
                   book->index->entries->len > 0
                       ? _("Before each move, look for your position below. If it is there, play "
                           "its answer; if not, follow the rule.")
                       : _("No exceptions are listed."));
  if (warning)
    flow_paragraph(book->flow, STYLE_BOLD, warning);
}

static void add_directions(const Book *book) {
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean by_position = is_by_position(book->job);
  legend_say_if(text, by_position, _("Positions are listed from the smallest numbers up."));
  legend_say_if(
      text, !by_position,
      _("Find the number of the move to make, counting both players’ moves; then the "
        "opening, up to the opponent’s first reply; then the later moves. Numbers go from small to large, and letters by "
        "the alphabet."));
  legend_say_if(text, has_boards(book),
                _("The answer is in bold, and is marked on the board as the last move."));
  legend_say_if(text, !by_position,
                book->index->is_thorough
                    ? _("The later moves may have come in another order, so compare positions.")
                    : _("A position is listed once, and other moves may lead to it too, so look "
                        "under the other headings as well."));
  legend_say_if(text, book->start->game->has_symmetry,
                _("Of symmetric positions one is listed: match yours to it, and carry the answer "
                  "back in the same way."));
  flow_heading(book->flow, _("How to find a position"));
  flow_paragraph(book->flow, STYLE_BODY, text->str);
}

static Scene *draw_board(const Book *book, const IndexEntry *entry) {
  g_autoptr(Line) line = line_copy(entry->line);
  PrintOptions options = *book->options;
  gboolean is_large = line->game->width > MOST_SMALL_COLUMNS || line->game->is_unbounded;
  options.layers = (BoardLayers){.last_move = TRUE, .coordinates = is_large};
  line_play(line, entry->answer);
  return page_board_scene(book->job->figure, line, NULL, &options, is_large ? 0.6 : 0.4);
}

/* The board, and under it the moves from `first` on and the answer. */
static Scene *draw_card(const Book *book, const IndexEntry *entry, guint first) {
  g_autoptr(Scene) board = draw_board(book, entry);
  g_autofree char *moves = name_moves(entry->line, first, entry->line->moves->len);
  g_autofree char *name = game_move_name(entry->line->game, entry->answer, NOTATION_UNICODE);
  Scene *card = block_new(board->face, board->frame.width);
  block_add_figure(card, board, 1);
  card->frame.height += 2;
  if (*moves)
    block_add_paragraph(card, (TextStyle){CARD_TYPE, INK_TEXT, .align = ALIGN_CENTRE}, moves);
  block_add_paragraph(card, (TextStyle){10, INK_TEXT, WEIGHT_BOLD, ALIGN_CENTRE}, name);
  return card;
}

/* Entries that end with their opening stand together. */
static guint shared_moves(const IndexEntry *entry) {
  return entry->line->moves->len > entry->opening ? entry->opening : 0;
}

static gboolean share_opening(const IndexEntry *a, const IndexEntry *b) {
  for (guint i = 0; i < shared_moves(a); i++)
    if (line_move(a->line, i) != line_move(b->line, i))
      return FALSE;
  return TRUE;
}

/* The other replies that count as the last of the entry's opening, or NULL. */
static char *name_twins(const IndexEntry *entry) {
  g_autoptr(Line) before = line_prefix(entry->line, entry->opening - 1);
  g_autoptr(Solution) unsolved = solution_new(before->end, SCOPE_ALL);
  g_autoptr(GArray) twins = g_array_new(FALSE, FALSE, sizeof(Move));
  Move reply = line_move(entry->line, entry->opening - 1);
  for (guint i = 0; i < unsolved->moves->len; i++) {
    Move move = solution_move(unsolved, i)->move;
    if (move != reply && solution_move(unsolved, solution_move(unsolved, i)->leader)->move == reply)
      g_array_append_val(twins, move);
  }
  g_autofree char *names = game_move_names(before->game, twins, NOTATION_UNICODE);
  return twins->len > 0 && twins->len <= MOST_TWINS
             ? g_strdup_printf(C_("symmetric replies", "also %s"), names)
             : NULL;
}

static Scene *draw_opening(const Book *book, const IndexEntry *entry) {
  Scene *label = block_new(flow_face(book->flow), OPENING_WIDTH - CARD_GAP / 2);
  if (!shared_moves(entry))
    return label;
  g_autofree char *opening = name_moves(entry->line, 0, entry->opening);
  g_autofree char *twins = book->index->is_thorough ? name_twins(entry) : NULL;
  g_autofree char *number = g_strdup_printf(_("move %u"), entry->line->moves->len + 1);
  block_add_paragraph(label, STYLE_BOLD, opening);
  if (twins)
    block_add_paragraph(label, (TextStyle){CARD_TYPE, INK_TEXT}, twins);
  block_add_paragraph(label, STYLE_NOTE, number);
  return label;
}

/* Sets a row of one opening from `first` on, and returns where the next row starts. The opening is
 * named at the head of its rows, and again on a new page. */
static guint add_row(const Book *book, guint first, guint end, gboolean is_head) {
  const IndexEntry *head = entry_at(book, first);
  guint shared = shared_moves(head), place = first;
  g_autoptr(Scene) row = block_new(flow_face(book->flow), FLOW_WIDTH);
  for (double x = shared ? OPENING_WIDTH : 0;
       place < end && share_opening(head, entry_at(book, place)); place++) {
    g_autoptr(Scene) card = draw_card(book, entry_at(book, place), shared);
    if (place > first && x + card->frame.width > FLOW_WIDTH)
      break;
    scene_place(row, card, (Point){x, ROW_GAP}, 1);
    row->frame.height = fmax(row->frame.height, card->frame.height + 1.5 * ROW_GAP);
    x += card->frame.width + CARD_GAP;
  }
  g_autoptr(Scene) label = draw_opening(book, head);
  const Scene *page = flow_page(book->flow);
  flow_reserve(book->flow, fmax(row->frame.height, label->frame.height + ROW_GAP));
  if (is_head || page != flow_page(book->flow)) {
    scene_place(row, label, (Point){0, ROW_GAP - 3}, 1);
    scene_line(row, (Point){0, 0}, (Point){FLOW_WIDTH, 0}, pen_line(INK_RULE, 0.4));
    row->frame.height = fmax(row->frame.height, label->frame.height + ROW_GAP);
  }
  flow_figure(book->flow, row);
  return place;
}

static void add_boards(const Book *book, guint first, guint end) {
  for (guint place = first; place < end;)
    place =
        add_row(book, place, end,
                place == first || !share_opening(entry_at(book, place - 1), entry_at(book, place)));
}

static void add_list(const Book *book, guint first, guint end) {
  gboolean by_position = is_by_position(book->job);
  const PrintColumn columns[] = {{by_position ? _("Position") : _("After"), .wraps = !by_position},
                                 {C_("handbook", "Answer")}};
  g_autoptr(PrintTable) table = print_table_new(columns, G_N_ELEMENTS(columns));
  for (guint i = first; i < end; i++) {
    const IndexEntry *entry = entry_at(book, i);
    const Line *line = entry->line;
    print_table_add(table,
                    by_position ? g_strdup(entry->key) : name_moves(line, 0, line->moves->len),
                    INK_TEXT, WEIGHT_REGULAR);
    print_table_add(table,
                    by_position && line->game->rules->describe_move
                        ? line->game->rules->describe_move(line->end, entry->answer)
                        : game_move_name(line->game, entry->answer, NOTATION_UNICODE),
                    INK_TEXT, WEIGHT_BOLD);
  }
  flow_table(book->flow, table);
}

static void add_entries(const Book *book) {
  guint count = MIN(book->index->entries->len, MOST_LISTED);
  if (is_by_position(book->job)) {
    flow_space(book->flow, ROW_GAP);
    add_list(book, 0, count);
  }
  for (guint first = 0, end = 0; !is_by_position(book->job) && first < count; first = end) {
    guint length = entry_at(book, first)->line->moves->len;
    while (end < count && entry_at(book, end)->line->moves->len == length)
      end++;
    g_autofree char *heading = g_strdup_printf(C_("heading of a handbook", "Move %u"), length + 1);
    flow_heading(book->flow, heading);
    (has_boards(book) ? add_boards : add_list)(book, first, end);
  }
  g_autofree char *left_out = say_rows_left_out(book->index->entries->len, MOST_LISTED);
  if (left_out)
    flow_paragraph(book->flow, STYLE_BOLD, left_out);
}

static HandbookIndex *make_index(const Book *book, GError **error) {
  const PrintJob *job = book->job;
  g_autoptr(Strategy) strategy = strategy_new_handbook(book->handbook, job->rules, error);
  if (!strategy)
    return NULL;
  if (is_by_position(job))
    return handbook_index_by_position(book->handbook, position_node_name, error);
  Trial trial = {book->start, strategy, job->terms.player, .engine = job->engine,
                 .monitor = job->monitor};
  terms_apply(&book->handbook->terms, &trial);
  return handbook_index_new(book->handbook, &trial, error);
}

Printout *handbook_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  g_autoptr(Handbook) handbook = job->handbook
                                     ? handbook_ref(job->handbook)
                                     : handbook_from_record(job->record, job->terms.player);
  if (handbook->entries->len == 0 && !print_job_check_strategy(job, error))
    return NULL;
  PrintOptions plain = *options;
  plain.look.numbers = FALSE;
  Book book = {NULL, job, &plain, handbook,
               handbook->terms.start ? handbook->terms.start : handbook->origin};
  g_autoptr(HandbookIndex) index = make_index(&book, error);
  if (!index)
    return NULL;
  g_autofree char *game = game_title(book.start->game);
  const char *title = handbook->title ? handbook->title : _("Handbook");
  book.index = index;
  book.flow = flow_new_for(title, options);
  flow_title(book.flow, title, (const char *[]){game, NULL});
  add_terms(&book);
  add_rule(&book);
  if (index->entries->len > 0) {
    add_directions(&book);
    add_entries(&book);
  }
  return flow_finish(book.flow);
}
