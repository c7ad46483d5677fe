#include "games/own/board/figure.h"

#include "figures/kit/tray.h"
#include "figures/style.h"
#include "figures/verdict-mark.h"
#include "games/own/board/pictures.h"
#include "games/own/board/squares.h"
#include "games/own/engine/state-text.h"

/* In points. */
#define LEAST_CAPTION_WIDTH 56.0

enum { FULL_TRAY = 20, LONGEST_NAME = 16 };

/* Whether the line could be about stones: it only adds to numbers, takes from them or multiplies
 * them, and does not look at digits or divisors. */
static gboolean moves_stones(const Rulebook *book, const MoveLine *line) {
  for (guint i = 0; i < line->loop_count; i++)
    if (line->loops[i].kind == RANGE_DIGITS || line->loops[i].kind == RANGE_DIVISORS)
      return FALSE;
  for (guint i = 0; i < line->effect_count; i++) {
    const Expr *value = line->effects[i].value;
    if (value->op < OP_ADD || value->op > OP_MULTIPLY || value->left->op != OP_NAME ||
        value->left->value != book->constant_count + line->effects[i].number)
      return FALSE;
  }
  return TRUE;
}

static ShowKind show_of(const Rulebook *book) {
  if (book->show != SHOW_UNSTATED)
    return book->show;
  gboolean are_stones = book->number_count <= MOST_IN_ONE_ROW;
  for (guint i = 0; i < book->move_count; i++)
    are_stones = are_stones && moves_stones(book, &book->moves[i]);
  return book->has_heaps || are_stones ? SHOW_HEAPS : SHOW_NUMBERS;
}

/* Draws the picture, and returns its box. On screen that is the same whatever the picture holds.
 * Heaps come and go, so they are one place for marks; numbers have one each. */
static Rect draw_stage(Scene *scene, const Sitting *sitting, ShowKind show) {
  const BoardStyle *style = &sitting->board->style;
  g_autoptr(Scene) picture = scene_new(scene->face);
  if (!(show == SHOW_HEAPS && draw_stone_heaps(picture, sitting)) &&
      !(show == SHOW_ROWS && draw_chocolate(picture, sitting)))
    draw_blackboard(picture, sitting);
  Rect stage = {0, 0, style->width, style->is_print ? picture->frame.height : STAGE_HEIGHT};
  double scale = MIN(stage.height / picture->frame.height, 1);
  scene_place(
      scene, picture,
      (Point){(1 - scale) * stage.width / 2, (stage.height - scale * picture->frame.height) / 2},
      scale);
  guint count = sitting->book->number_count;
  if (sitting->book->has_heaps || show == SHOW_ROWS || count > MOST_IN_ONE_ROW)
    count = 1;
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf("%u", i + 1);
    scene_name_place(scene, (Rect){i * stage.width / count, 0, stage.width / count, stage.height},
                     name);
  }
  return stage;
}

/* What the last move did, in its maker's colour. Returns the box of that and the stage. */
static Rect draw_last_move(Scene *scene, const Board *board, Rect stage) {
  const Line *line = board->line;
  const BoardStyle *style = &board->style;
  guint turn = line->moves->len;
  gboolean is_numbered = board->look.numbers && style->is_print;
  gboolean is_shown =
      turn > 0 && (board->layers.last_move || is_numbered) && style->width >= LEAST_CAPTION_WIDTH;
  if (is_shown) {
    Player mover = line_mover(line, turn - 1);
    g_autoptr(Position) before = own_position(line->game, state_after(line, turn - 1), mover);
    g_autofree char *deed = line->game->rules->describe_move(before, line_last_move(line));
    g_autofree char *from = state_name(own_rulebook(line->game), own_state(before));
    g_autofree char *number = is_numbered ? g_strdup_printf("%u. ", turn) : g_strdup("");
    /* A lone heap is named by what was done to it, as in “9 → 4 + 4”. */
    g_autofree char *lone = g_strconcat(from, " →", NULL);
    gboolean names_start = board->layers.last_move && !g_str_has_prefix(deed, lone);
    scene_printf(scene, (Point){style->width / 2, rect_bottom(stage) + 0.9 * style->type},
                 style_piece_type(board, mover, style->type, style->width - 2), "%s%s%s%s", number,
                 names_start ? from : "", names_start ? ":  " : "", deed);
  }
  stage.height += is_shown || !style->is_print ? 1.8 * style->type : 0;
  return stage;
}

static gboolean count_move(gpointer count, State next, const MoveRun *run, gint64 t) {
  return ++*(int *)count < FULL_TRAY;
}

/* Nothing tells how many moves a later position has; the first ones are the best guess. */
static int guess_most_moves(const Sitting *sitting) {
  const State states[] = {sitting->opening, sitting->start};
  int most = (int)sitting->book->move_count;
  for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
    Mover mover;
    Trouble trouble = TROUBLE_NONE;
    int count = 0;
    mover_init(&mover, sitting->book, own_values(sitting->board->line->game));
    mover_ending(&mover, states[i], PLAYER_FIRST);
    mover_visit_moves(&mover, states[i], PLAYER_FIRST, count_move, &count, &trouble);
    most = MAX(most, count);
  }
  return most;
}

static void draw(Scene *scene, const Board *board) {
  const Line *line = board->line;
  if (own_rulebook(line->game)->has_board) {
    draw_squares(scene, board);
    return;
  }
  g_autoptr(Position) opening = position_new(line->game);
  g_autoptr(GArray) moves = board->interactive || board->solution
                                ? own_kept_moves(line->end)
                                : g_array_new(FALSE, FALSE, sizeof(Move));
  Sitting sitting = {board,
                     own_rulebook(line->game),
                     own_state(line->end),
                     own_state(opening),
                     own_state(line->start),
                     moves};
  ShowKind show = show_of(sitting.book);
  if (show == SHOW_PIECE && draw_piece_on_grid(scene, &sitting))
    return;
  Rect box = draw_last_move(scene, board, draw_stage(scene, &sitting, show));
  g_autofree char *name = state_name(sitting.book, sitting.opening);
  g_autofree char *longest = g_strdup_printf("%.*s000", LONGEST_NAME, name);
  Tray tray = {(int)moves->len, (const Move *)(gconstpointer)moves->data,
               .most = guess_most_moves(&sitting), .longest = longest};
  scene->frame = rect_inset(draw_tray(scene, board, &tray, box), board->style.is_print ? 0 : -6);
}

const BoardFigure own_figure = {draw, .locate = locate_on_squares};
