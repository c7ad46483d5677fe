#include "figures/print/tree.h"

#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/position-graph.h"
#include "figures/print/schematic-tree.h"
#include "figures/print/stack.h"
#include "figures/print/strategy-tree.h"
#include "figures/print/tree-cards.h"

#define PART_GAP 16.0
#define LEGEND_ROOM 50.0
/* What a level takes besides its boards: names, results and edges. */
#define LEVEL_ROOM 50.0
#define NARROWEST_SIDEWAYS (95 * POINTS_PER_MM)
/* Boards are the usual nodes while they would cover no more than this square. */
#define MOST_BOARDS_SIDE (230 * POINTS_PER_MM)

enum { MOST_UNFOLDED_DEPTH = 5, LONGEST_RUN = 12, MOST_USUAL_BOARDS = 100 };
/* When no depth is given, it grows while the tree stays within these and in one part. */
enum { MOST_USUAL_DEPTH = 5, MOST_STRATEGY_DEPTH = 9, MOST_USUAL_MOVES = 48 };

typedef struct {
  PrintJob *job;
  const PrintOptions *options;
  Stack stack;
  TreeTerms terms;
} Drawing;

static const char *advice(void) {
  return _("For a smaller tree, lower --depth or add --prune; --nodes names takes less room.");
}

static gboolean has_variations(const Record *record) {
  const Node *node = record->root;
  while (node && !node_is_fork(node))
    node = node->first_child;
  return node != NULL;
}

static gboolean shows_record(const PrintJob *job, const PrintOptions *options) {
  if (options->tree != TREE_AUTO)
    return options->tree == TREE_RECORD;
  return position_is_over(job->line->end) || (options->depth == 0 && has_variations(job->record));
}

static Proof *find_proof(PrintJob *job, const PrintOptions *options) {
  if (options->tree != TREE_AUTO || !engine_is_open_ended(job->engine))
    return NULL;
  Winner winner = print_job_solve(job, job->line->end, SCOPE_BEST)->result.winner;
  return winner == WINNER_FIRST || winner == WINNER_SECOND
             ? engine_prove(job->engine, job->line->end, job->monitor)
             : NULL;
}

static CardStyle choose_cards(const Drawing *drawing, const GameTree *tree) {
  double board = tree_board_width(tree, drawing->job);
  gboolean boards_fit = board <= drawing->stack.width &&
                        board * board * tree->nodes->len <= MOST_BOARDS_SIDE * MOST_BOARDS_SIDE &&
                        tree->nodes->len <= MOST_USUAL_BOARDS;
  if (drawing->options->nodes == NODES_BOARDS ||
      (drawing->options->nodes == NODES_AUTO && boards_fit))
    return CARDS_BOARDS;
  return drawing->stack.width >= NARROWEST_SIDEWAYS ? CARDS_ON_ONE_LINE : CARDS_NAMES;
}

static GPtrArray *draw_parts(const Drawing *drawing, const GameTree *tree, guint *references) {
  CardStyle style = choose_cards(drawing, tree);
  g_autoptr(GArray) cards = tree_cards(tree, drawing->job, drawing->options, style);
  TreeRoom room = {drawing->stack.width, drawing->stack.page_height - LEGEND_ROOM,
                   style == CARDS_ON_ONE_LINE};
  return tree_parts(&g_array_index(cards, TreeCard, 0), room, references);
}

/* Each node of an open-ended engine costs seconds, so its tree stops at the first fork. */
static gboolean is_worth_growing(const Drawing *drawing, const GameTree *tree) {
  return !tree->is_narrowed &&
         (!engine_is_open_ended(drawing->job->engine) || tree->nodes->len == 2);
}

static GameTree *grow_while_whole(const Drawing *drawing) {
  TreeTerms terms = drawing->terms;
  terms.depth = 1;
  terms.narrow = TRUE;
  GameTree *tree = game_tree_of_moves(drawing->job, terms);
  terms.most_moves = MOST_USUAL_MOVES;
  while (tree && is_worth_growing(drawing, tree) && terms.depth++ < MOST_USUAL_DEPTH) {
    g_autoptr(GameTree) deeper = game_tree_of_moves(drawing->job, terms);
    if (!deeper || deeper->nodes->len == tree->nodes->len)
      break;
    g_autoptr(GPtrArray) parts = draw_parts(drawing, deeper, NULL);
    if (parts->len > 1)
      break;
    game_tree_free(tree);
    tree = g_steal_pointer(&deeper);
  }
  return tree;
}

static gboolean is_long(const Drawing *drawing, const GameTree *tree) {
  guint depth = game_tree_node(tree, tree->nodes->len - 1)->depth;
  return depth > MOST_UNFOLDED_DEPTH ||
         (depth + 1) * (tree_board_width(tree, drawing->job) + LEVEL_ROOM) >
             drawing->stack.page_height - LEGEND_ROOM;
}

/* Without a depth: the first replies with the strategy's answers, and further pairs of moves while
 * the tree stays in one part. */
static GameTree *make_strategy_tree(const Drawing *drawing, GError **error) {
  Trial trial;
  g_autoptr(Strategy) strategy = print_job_trial(drawing->job, &trial, error);
  if (!strategy)
    return NULL;
  TreeTerms terms = drawing->terms;
  if (!terms.depth)
    terms.depth = trial.start->end->to_move == trial.player ? 3 : 2;
  GameTree *tree = game_tree_of_strategy(drawing->job, &trial, terms, error);
  terms.most_moves = MOST_USUAL_MOVES;
  while (tree && !drawing->terms.depth && (terms.depth += 2) <= MOST_STRATEGY_DEPTH) {
    g_autoptr(GameTree) deeper = game_tree_of_strategy(drawing->job, &trial, terms, NULL);
    g_autoptr(GPtrArray) parts = deeper ? draw_parts(drawing, deeper, NULL) : NULL;
    if (!parts || parts->len > 1)
      break;
    game_tree_free(tree);
    tree = g_steal_pointer(&deeper);
  }
  return tree;
}

static GameTree *make_tree(const Drawing *drawing, GError **error) {
  PrintJob *job = drawing->job;
  if (drawing->options->tree == TREE_SAGE)
    return make_strategy_tree(drawing, error);
  gboolean is_record = shows_record(job, drawing->options);
  g_autoptr(Proof) proof = is_record ? NULL : find_proof(job, drawing->options);
  if (!is_record && !proof)
    return drawing->terms.depth ? game_tree_of_moves(job, drawing->terms)
                                : grow_while_whole(drawing);
  GameTree *tree = proof ? game_tree_of_proof(job, proof, drawing->terms)
                         : game_tree_of_record(job, drawing->terms);
  if (tree && is_long(drawing, tree))
    game_tree_fold(tree, LONGEST_RUN);
  return tree;
}

/* Small parts stand side by side. */
static void stack_parts(Stack *stack, const GPtrArray *parts) {
  for (guint i = 0; i < parts->len;) {
    g_autoptr(Scene) row = scene_new(stack->face);
    row->frame = (Rect){0, 0, -PART_GAP, 0};
    for (guint first = i; i < parts->len; i++) {
      const Scene *part = parts->pdata[i];
      double left = row->frame.width + PART_GAP;
      if (i > first && left + part->frame.width > stack->width)
        break;
      scene_place(row, part, (Point){left, 0}, 1);
      row->frame.width = left + part->frame.width;
      row->frame.height = MAX(row->frame.height, part->frame.height);
    }
    stack_add(stack, row, PART_GAP);
  }
}

/* It explains only what the figure shows. */
static char *write_legend(const GameTree *tree, gboolean has_values, gboolean is_split) {
  gboolean has_winner = FALSE, has_best = FALSE, has_mistake = FALSE, has_cut = FALSE;
  for (guint i = 0; i < tree->nodes->len; i++) {
    Result result = game_tree_node(tree, i)->result;
    has_winner = has_winner || (!result.has_margin && result_sign_for(result, PLAYER_FIRST) != 0);
    has_best = has_best || game_tree_node(tree, i)->is_best;
    has_mistake = has_mistake || game_tree_node(tree, i)->is_mistake;
    has_cut = has_cut || game_tree_node(tree, i)->is_cut;
  }
  GString *legend = g_string_new(NULL);
  legend_say_if(legend, has_values && game_tree_node(tree, 0)->result.has_margin,
                _("Numbers are the first player’s margin in best play."));
  legend_say_if(legend, has_values && has_winner, _("Labels name the winner in best play."));
  legend_say_if(legend, tree->is_strategy, _("Heavy lines are the strategy’s moves."));
  legend_say_if(legend, has_values && has_best && !tree->is_strategy,
                _("Heavy lines are best moves."));
  legend_say_if(legend, has_values && has_mistake, _("A move marked “?” changes the result."));
  legend_say_if(legend, tree->has_merged, _("Of symmetric moves, one is shown."));
  legend_say_if(legend, tree->has_pruned, _("One move is shown for the winner."));
  legend_say_if(legend, tree->is_selection, _("Only the likeliest moves are shown."));
  legend_say_if(legend, tree->is_narrowed, _("Only some of the moves are shown, the best first."));
  legend_say_if(legend, tree->is_proof,
                _("A defence that is not shown loses at once, or in the same way as one that is."));
  legend_say_if(legend, has_cut, _("Lines that end in “…” are cut short."));
  legend_say_if(legend, is_split, _("A circled number leads to the part with that number."));
  return g_string_free(legend, FALSE);
}

static gboolean stack_positions(Drawing *drawing, GError **error) {
  if (!drawing->job->map && !drawing->job->label)
    return fail(error, SARRUS_ERROR_USAGE,
                _("This figure is for games of numbers or heaps. Try “--tree game --prune”."));
  return drawing->options->tree == TREE_GRAPH
             ? stack_position_graph(&drawing->stack, drawing->job, drawing->options->legend, error)
             : stack_strategy_tree(&drawing->stack, drawing->job, drawing->options, error);
}

static gboolean stack_moves(Drawing *drawing, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(GameTree) tree = make_tree(drawing, &cause);
  if (cause) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  if (!tree)
    return fail(error, SARRUS_ERROR_LIMIT,
                _("This tree has more than %d moves, which is the limit. Give a smaller --depth, "
                  "add --prune, or start from a later position."),
                TREE_MOST_MOVES);
  guint references = 0;
  g_autoptr(GPtrArray) parts = draw_parts(drawing, tree, &references);
  stack_parts(&drawing->stack, parts);
  g_autofree char *legend = write_legend(tree, drawing->options->results, references > 0);
  if (drawing->options->legend && *legend)
    stack_add_note(&drawing->stack, legend, PART_GAP / 2);
  return TRUE;
}

gboolean tree_is_schematic(const PrintOptions *options) {
  return options->schematic &&
         (options->tree == TREE_AUTO || options->tree == TREE_GAME || options->tree == TREE_SAGE);
}

static gboolean stack_tree(Drawing *drawing, GError **error) {
  const PrintOptions *options = drawing->options;
  if (tree_is_schematic(options))
    return stack_schematic_tree(&drawing->stack, drawing->job, options, error);
  return options->tree == TREE_STRATEGY || options->tree == TREE_GRAPH
             ? stack_positions(drawing, error)
             : stack_moves(drawing, error);
}

Printout *tree_printout(PrintJob *job, const PrintOptions *options, GError **error) {
  if (!shows_record(job, options) &&
      !engine_check_room(job->engine, position_count_moves(job->line->end), error))
    return NULL;
  g_autofree char *game = game_title(job->line->game);
  g_autofree char *title = g_strdup_printf(_("%s: tree"), game);
  g_autoptr(Printout) printout = printout_new(title);
  Drawing drawing = {job,
                     options,
                     stack_new(printout, options),
                     {(guint)options->depth, options->merge, options->prune, TREE_MOST_MOVES}};
  if (!stack_tree(&drawing, error))
    return NULL;
  if (*options->caption_text)
    stack_add_caption(&drawing.stack, options->caption_text);
  return stack_finish(&drawing.stack, advice(), error) ? g_steal_pointer(&printout) : NULL;
}
