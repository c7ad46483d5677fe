#include "figures/print/schematic-tree.h"

#include <math.h>

#include "analysis/branching.h"
#include "analysis/sage/sage-wording.h"
#include "base/count-text.h"
#include "base/error.h"
#include "base/i18n.h"

#define NAME_SIZE 8.5
#define HEADING_SIZE 7.5
#define NODE_HEIGHT 12.0
#define NARROWEST_NODE 17.0
#define WIDEST_PITCH 34.0
#define FORK_HEIGHT 19.0
#define STEM_HEIGHT 7.0
#define STUB 4.0
#define GAP 4.0
#define LIGHT_EDGE 0.4
#define HEAVY_EDGE 1.35

enum { MOST_SLOTS = 5, FEWEST_SLOTS = 3, ELLIPSIS = -1, USUAL_LEVELS = 12 };
/* Without a depth, counting stops at a level that would take more than a second or two. */
enum { USUAL_BYTES = 160 << 20 };

typedef struct {
  const Line *start;
  const Branching *branching;
  const Verification *trial; /* or NULL */
  Scene *scene;
  guint slots;
  double node_width, pitch, left, right; /* the tree's axis is at 0 */
} Outline;

static gboolean is_strategys(const Outline *outline, const BranchingLevel *level) {
  return outline->trial && level->mover == outline->trial->player;
}

/* The choices that a row shows, with ELLIPSIS for those between them. Returns how many. */
static guint choose_shown(const BranchingLevel *level, guint slots, int *shown) {
  int count = (int)level->moves->len, taken = (int)level->taken, last = (int)slots - 1;
  for (int i = 0; i <= last; i++)
    shown[i] = i;
  if (count <= (int)slots)
    return (guint)count;
  if (taken < last - 1) {
    shown[last - 1] = ELLIPSIS;
    shown[last] = count - 1;
  } else if (taken > count - last) {
    for (int i = 1; i <= last; i++)
      shown[i] = i == 1 ? ELLIPSIS : count - 1 - last + i;
  } else {
    for (int i = 0; i <= last; i++)
      shown[i] = i == last / 2 ? taken : ELLIPSIS;
    shown[0] = slots == MOST_SLOTS ? 0 : ELLIPSIS;
    shown[last] = slots == MOST_SLOTS ? count - 1 : ELLIPSIS;
  }
  return slots;
}

static char *name_choice(const Outline *outline, const BranchingLevel *level, int choice) {
  return game_move_name(outline->start->game, g_array_index(level->moves, Move, choice),
                        NOTATION_UNICODE);
}

static char *write_count(const BranchingLevel *level) {
  return level->fewest == level->most ? g_strdup_printf("%u", level->most)
                                      : g_strdup_printf("%u–%u", level->fewest, level->most);
}

static const char *move_heading(void) {
  return C_("column of a schematic tree", "Move");
}

static const char *count_heading(void) {
  return C_("column of a schematic tree", "Choices");
}

/* Returns the width that so many slots need, and spreads them if there is more. */
static double plan_columns(Outline *outline, guint slots, double width) {
  Typeface face = outline->scene->face;
  TextStyle bold = {NAME_SIZE, .weight = WEIGHT_BOLD};
  double left = text_width(face, (TextStyle){HEADING_SIZE}, move_heading()), right = 0;
  outline->slots = slots;
  outline->node_width = NARROWEST_NODE;
  for (guint i = 0; i < outline->branching->n_levels; i++) {
    const BranchingLevel *level = &outline->branching->levels[i];
    g_autofree char *count = write_count(level);
    int shown[MOST_SLOTS];
    right = fmax(right, text_width(face, bold, count));
    for (guint k = choose_shown(level, slots, shown); k-- > 0;) {
      g_autofree char *name = shown[k] == ELLIPSIS ? NULL : name_choice(outline, level, shown[k]);
      outline->node_width = fmax(outline->node_width, name ? text_width(face, bold, name) + 5 : 0);
    }
  }
  double margin = fmax(left, right) + GAP, least = outline->node_width + 2;
  outline->pitch = fmax(least, fmin((width - 2 * margin) / slots, fmax(WIDEST_PITCH, least + GAP)));
  outline->right = slots * outline->pitch / 2 + margin;
  outline->left = -outline->right;
  return slots * least + 2 * margin;
}

static void draw_dots(Scene *scene, Point centre, Point step) {
  for (int i = -1; i <= 1; i++)
    scene_circle(scene, (Point){centre.x + i * step.x, centre.y + i * step.y}, 0.65,
                 pen_fill(INK_TEXT));
}

/* The beginnings of the branches that are not followed. */
static void draw_stubs(Scene *scene, Point from, gboolean forks) {
  for (int i = -forks; i <= forks; i++)
    scene_line(scene, from, (Point){from.x + i * STUB, from.y + STUB},
               pen_line(INK_MUTED, LIGHT_EDGE));
}

static void draw_node(const Outline *outline, const BranchingLevel *level, int choice,
                      Point centre) {
  g_autofree char *name = name_choice(outline, level, choice);
  gboolean is_first = level->mover == PLAYER_FIRST;
  scene_box(outline->scene, rect_around(centre, outline->node_width, NODE_HEIGHT),
            is_first ? 1.5 : NODE_HEIGHT / 2,
            (Pen){is_first ? INK_FIRST_TINT : INK_PAPER, is_first ? INK_FIRST : INK_SECOND, 0.5});
  scene_text(
      outline->scene, centre,
      (TextStyle){NAME_SIZE, INK_TEXT, is_first ? WEIGHT_BOLD : WEIGHT_REGULAR, ALIGN_CENTRE},
      name);
}

static void draw_margins(const Outline *outline, guint index, double y) {
  const BranchingLevel *level = &outline->branching->levels[index];
  g_autofree char *count = write_count(level);
  gboolean is_plain = is_strategys(outline, level) && level->fewest == 1 && level->most == 1;
  scene_printf(outline->scene, (Point){outline->left, y}, (TextStyle){NAME_SIZE, INK_MUTED}, "%u",
               outline->start->moves->len + index + 1);
  scene_text(outline->scene, (Point){outline->right, y},
             (TextStyle){NAME_SIZE, is_plain ? INK_MUTED : INK_TEXT,
                         is_plain ? WEIGHT_REGULAR : WEIGHT_BOLD, ALIGN_RIGHT},
             count);
}

/* Hangs a row from `from`, where the game stands at `position`. Returns where the next one hangs.
 */
static Point draw_row(const Outline *outline, guint index, const Position *position, Point from) {
  const Branching *branching = outline->branching;
  const BranchingLevel *level = &branching->levels[index];
  gboolean is_last = index + 1 == branching->n_levels;
  int shown[MOST_SLOTS];
  guint count = choose_shown(level, outline->slots, shown);
  /* A fan from the side is taller, to clear the stubs that it passes under. */
  double top = from.y + (count > 1 ? FORK_HEIGHT + fabs(from.x) / 6 : STEM_HEIGHT);
  double y = top + NODE_HEIGHT / 2;
  Pen edge = pen_line(INK_TEXT, is_strategys(outline, level) ? HEAVY_EDGE : LIGHT_EDGE);
  Point next = from;
  for (guint i = 0; i < count; i++) {
    double x = count == 1 ? from.x : (i - (count - 1) / 2.0) * outline->pitch;
    if (shown[i] == ELLIPSIS) {
      draw_dots(outline->scene, (Point){x, y}, (Point){3.2, 0});
      /* Or a row of one name would not look like a fork. */
      if (outline->slots == FEWEST_SLOTS)
        scene_line(outline->scene, from, (Point){x, top},
                   (Pen){.stroke = INK_MUTED, .width = LIGHT_EDGE, .dashed = TRUE});
      continue;
    }
    Point foot = {x, top + NODE_HEIGHT};
    g_autoptr(Position) after =
        position_after(position, g_array_index(level->moves, Move, shown[i]));
    scene_line(outline->scene, from, (Point){x, top}, edge);
    draw_node(outline, level, shown[i], (Point){x, y});
    if (shown[i] == (int)level->taken)
      next = foot;
    if ((is_last || shown[i] != (int)level->taken) && !position_is_over(after))
      draw_stubs(outline->scene, foot,
                 outline->trial && after->to_move == outline->trial->player
                     ? !is_last && level[1].fewest > 1
                     : position_count_moves(after) > 1);
  }
  draw_margins(outline, index, y);
  return next;
}

static void draw_outline(const Outline *outline) {
  Scene *scene = outline->scene;
  g_autoptr(Position) position = position_copy(outline->start->end);
  Point from = {0, 0};
  TextStyle heading = {HEADING_SIZE, INK_MUTED};
  scene_text(scene, (Point){outline->left, 0}, heading, move_heading());
  heading.align = ALIGN_RIGHT;
  scene_text(scene, (Point){outline->right, 0}, heading, count_heading());
  scene_circle(scene, from, 2, pen_fill(INK_TEXT));
  for (guint i = 0; i < outline->branching->n_levels; i++) {
    const BranchingLevel *level = &outline->branching->levels[i];
    from = draw_row(outline, i, position, from);
    position_play(position, g_array_index(level->moves, Move, level->taken));
  }
  if (outline->branching->goes_on)
    draw_dots(scene, (Point){from.x, from.y + STUB + 7}, (Point){0, 3.2});
  scene->frame = scene_ink(scene);
}

/* "24 · 36 · 16 · 4 = 55,296" where that is true, and else the number alone. */
static char *write_total(const Outline *outline) {
  const Branching *branching = outline->branching;
  g_autofree char *lines = count_text(branching->lines);
  g_autoptr(GString) product = g_string_new(NULL);
  guint factors = 0;
  for (guint i = 0; i < branching->n_levels; i++)
    if (branching->levels[i].most > 1 || !is_strategys(outline, &branching->levels[i]))
      g_string_append_printf(product, "%s%u", factors++ ? "\u202f·\u202f" : "",
                             branching->levels[i].most);
  return factors > 1 && branching_is_uniform(branching)
             ? g_strdup_printf("%s =\u00a0%s", product->str, lines)
             : g_steal_pointer(&lines);
}

static char *say_total(const Outline *outline) {
  g_autofree char *total = write_total(outline);
  if (outline->branching->goes_on)
    return g_strdup_printf(_("Lines of play so far: %s"), total);
  /* Where the strategy is silent a line stops, and is no game. */
  return g_strdup_printf(outline->trial && outline->trial->graph->silent ? _("Lines of play: %s")
                                                                         : _("Games: %s"),
                         total);
}

static gboolean merges_replies(const Outline *outline) {
  const Vertex *replies = outline->trial ? verification_replies(outline->trial) : NULL;
  return replies && replies->n_edges < position_count_moves(replies->position);
}

static char *write_legend(const Outline *outline) {
  gboolean has_range = FALSE, ends_games = FALSE, is_merged = FALSE;
  for (guint i = 0; i < outline->branching->n_levels; i++) {
    const BranchingLevel *level = &outline->branching->levels[i];
    has_range = has_range || level->fewest != level->most;
    ends_games = ends_games || level->ends_games;
    is_merged = is_merged || level->is_merged;
  }
  g_autofree char *verdict = outline->trial ? sage_verdict(outline->trial) : NULL;
  GString *legend = g_string_new(NULL);
  legend_say_if(legend, outline->trial != NULL, _("Heavy lines are the strategy’s moves."));
  legend_say_if(legend, is_merged, _("Symmetric first moves of each player count as one."));
  legend_say_if(legend, merges_replies(outline),
                _("Symmetric first moves of the opponent count as one."));
  legend_say_if(legend, has_range, _("A range means that the number depends on the position."));
  legend_say_if(legend, ends_games, _("Some games end sooner."));
  legend_say_if(legend, verdict != NULL, verdict);
  return g_string_free(legend, FALSE);
}

static Branching *count_branches(Outline *outline, PrintJob *job, const PrintOptions *options,
                                 GError **error) {
  BranchingTerms terms = {
      options->depth ? MIN((guint)options->depth, BRANCHING_MOST_LEVELS) : USUAL_LEVELS,
      options->symmetry, options->depth ? MAX(job->limits.memory, USUAL_BYTES) : USUAL_BYTES,
      job->monitor};
  if (options->tree != TREE_SAGE) {
    if (!job->line->game->is_unbounded)
      return branching_of_game(job->line->end, terms);
    fail(error, SARRUS_ERROR_USAGE,
         _("On the unbounded board the moves cannot be counted. Choose a board with edges."));
    return NULL;
  }
  outline->trial = print_job_verify(job, error);
  if (!outline->trial)
    return NULL;
  outline->start = outline->trial->start;
  if (outline->trial->graph->complete)
    return branching_of_play(outline->trial->graph, terms);
  fail(error, SARRUS_ERROR_LIMIT,
       _("The test of this strategy was not finished, so its branches cannot be counted."));
  return NULL;
}

gboolean stack_schematic_tree(Stack *stack, PrintJob *job, const PrintOptions *options,
                              GError **error) {
  g_autoptr(Scene) scene = scene_new(stack->face);
  Outline outline = {job->line, .scene = scene};
  g_autoptr(Branching) branching = count_branches(&outline, job, options, error);
  if (!branching)
    return FALSE;
  if (branching->n_levels == 0)
    return fail(error, SARRUS_ERROR_USAGE,
                position_is_over(outline.start->end)
                    ? _("The game is over, so there are no branches to count.")
                    : _("The strategy gives no move here. Start from a later position."));
  outline.branching = branching;
  double needed = plan_columns(&outline, MOST_SLOTS, stack->width);
  if (needed > stack->width)
    needed = plan_columns(&outline, FEWEST_SLOTS, stack->width);
  if (needed > stack->width)
    return fail(error, SARRUS_ERROR_LIMIT, _("This tree needs a width of at least %d mm."),
                (int)ceil((needed + 1) / POINTS_PER_MM));
  if (branching->goes_on && branching->n_levels < (guint)options->depth)
    print_job_remark(job, _("The tree stops at the last move that could be counted and drawn."));
  draw_outline(&outline);
  stack_add(stack, scene, 0);
  g_autofree char *total = say_total(&outline), *legend = write_legend(&outline);
  stack_add_note(stack, total, 2 * GAP);
  if (options->legend && *legend)
    stack_add_note(stack, legend, GAP);
  return TRUE;
}
