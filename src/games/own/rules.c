#include "games/own/rules.h"

#include <pthread.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/own/board-moves.h"
#include "games/own/editing/wording.h"
#include "games/own/engine/label.h"
#include "games/own/engine/limits.h"
#include "games/own/engine/starts.h"
#include "games/own/engine/state-text.h"
#include "games/own/engine/twins.h"
#include "games/own/filing.h"
#include "games/own/formats.h"

/* One for each way to show a position. They have no words, which would need translating. */
static const Variant variants[] = {
    {"own:start: a = 3, b = 5 | move: a += 1 | move: b += 1 | move: a *= 2 | move: b *= 2 | "
     "win: a + b >= 23",
     N_("Two heaps")},
    {"own:start: n = 30 | move: n -= d for d in divisors(n) if d < n", N_("Blackboard")},
    {"own:start: x = 7, y = 5 | move: x -= k for k in 1..x | move: y -= k for k in 1..y | "
     "move: x -= 1, y -= 1 | show: piece",
     N_("Piece")},
    {"own:start: a = 5, b = 5, c = 5 | move: a = k, b = min(b, k), c = min(c, k) for k in 1..a-1 | "
     "move: b = k, c = min(c, k) for k in 0..b-1 | move: c = k for k in 0..c-1 | show: rows",
     N_("Chocolate")},
    {"own:let: w = 4, h = 3 | board: w by h | move: .. -> dd turned", N_("Dominoes")},
    {"own:board: ooo/.../xxx | first: ./x -> x/. | first: o?/?x -> x?/?. mirrored | "
     "second: o/. -> ./o | second: o?/?x -> .?/?o mirrored | first wins: has ~/x | "
     "second wins: has o/~",
     N_("Pawns")},
    {NULL},
};

typedef struct {
  Rulebook *book;
  gint64 values[RULEBOOK_MOST_NAMES];
  Move start;
  guint turns;          /* of the board, that keep the rules */
  pthread_mutex_t lock; /* of the rest */
  GArray *kept_moves;
  Move kept_state;
  Player kept_player;
} OwnSettings;

static const OwnSettings *settings_of(const Game *game) {
  return game->settings;
}

const Rulebook *own_rulebook(const Game *game) {
  return settings_of(game)->book;
}

const gint64 *own_values(const Game *game) {
  return settings_of(game)->values;
}

static gboolean configure(Game *game, GError **error) {
  OwnSettings *settings = game->settings = g_new0(OwnSettings, 1);
  /* As in every family, the bare name stands for the first variant. */
  g_autofree char *text = own_spec_text(strchr(game->name, ':') ? game->name : variants[0].spec);
  g_autoptr(GArray) cells = g_array_sized_new(FALSE, FALSE, sizeof(gint64), 1);
  Starts starts;
  pthread_mutex_init(&settings->lock, NULL);
  filing_hold();
  settings->book = rulebook_read(text, NULL, error);
  if (!settings->book || !starts_init(&starts, settings->book, NULL, 0, error) ||
      !starts_evaluate(&starts, NULL, 1, error))
    return FALSE;
  starts_values(&starts, settings->values);
  settings->start = filing_number(starts_state(&starts, 0, cells));
  g_free(game->name);
  game->name = own_spec(text);
  game->state_size = sizeof(Move);
  game->may_repeat = TRUE;
  if (settings->book->has_board) {
    Tiles tiles = tiles_of(settings->book, filing_state(settings->start));
    game->width = tiles.width;
    game->height = tiles.height;
  }
  settings->turns = twins_find_turns(settings->book, state_of(cells));
  game->has_symmetry = settings->turns != 0;
  game->players[PLAYER_FIRST] = settings->book->players[PLAYER_FIRST];
  game->players[PLAYER_SECOND] = settings->book->players[PLAYER_SECOND];
  return TRUE;
}

static void clear(Game *game) {
  OwnSettings *settings = game->settings;
  if (settings) {
    g_clear_pointer(&settings->book, rulebook_free);
    g_clear_pointer(&settings->kept_moves, g_array_unref);
    pthread_mutex_destroy(&settings->lock);
    filing_release();
  }
}

static gboolean has_board(const Game *game) {
  return own_rulebook(game)->has_board;
}

static void set_number(Position *position, Move number) {
  memcpy(position->state, &number, sizeof number);
}

static Move number_after(const Position *position, Move move) {
  if (!has_board(position->game))
    return move;
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gint64));
  board_moves_follow(own_standing(position), move, cells);
  return filing_number(state_of(cells));
}

static void play(Position *position, Move move) {
  set_number(position, number_after(position, move));
}

static void start(Position *position) {
  set_number(position, settings_of(position->game)->start);
}

static Move number_of(const Position *position) {
  Move number = 0;
  memcpy(&number, position->state, sizeof number);
  return number;
}

State own_state(const Position *position) {
  return filing_state(number_of(position));
}

static void canonicalize(Position *position) {
  const OwnSettings *settings = settings_of(position->game);
  Tiles tiles = tiles_of(settings->book, own_state(position));
  /* A start from a map may have another size, and so other turns. */
  if (tiles.width != position->game->width || tiles.height != position->game->height)
    return;
  gint64 room[TWIN_MOST_WORDS];
  State leader = twins_leader(settings->book, settings->turns, own_state(position), room);
  if (leader.cells == room)
    set_number(position, filing_number(leader));
}

Standing own_standing(const Position *position) {
  return (Standing){own_rulebook(position->game), own_values(position->game), own_state(position),
                    position->to_move};
}

State own_state_after(const Position *position, Move move) {
  return filing_state(number_after(position, move));
}

State own_move_state(const Game *game, Move move) {
  return filing_state(move);
}

Move own_move(const Game *game, State state) {
  return filing_number(state);
}

Move own_move_to(const Position *position, State next) {
  return has_board(position->game) ? board_moves_leading_to(own_standing(position), next)
                                   : filing_number(next);
}

Position *own_position(const Game *game, State state, Player to_move) {
  Position *position = position_new(game);
  set_number(position, filing_number(state));
  position->to_move = to_move;
  return position;
}

static void mover_for(Mover *mover, const Position *position) {
  mover_init(mover, own_rulebook(position->game), own_values(position->game));
}

static gboolean stop_at_once(gpointer data, const MoveRun *run) {
  return FALSE;
}

static Result outcome(const Position *position) {
  Mover mover;
  State state = own_state(position);
  mover_for(&mover, position);
  Fate fate = mover_ending(&mover, state, position->to_move);
  if (fate == FATE_OPEN && mover_visit_runs(&mover, state, position->to_move, stop_at_once, NULL))
    fate = mover_stuck(&mover);
  return fate == FATE_OPEN ? RESULT_UNKNOWN
                           : label_result(label_of_end(fate, TRUE), position->to_move);
}

/* A position whose ending has no value has no moves. */
static void visit_moves(Mover *mover, const Position *position, MoveVisitor visit, gpointer data) {
  State state = own_state(position);
  Trouble trouble = TROUBLE_NONE;
  mover_for(mover, position);
  if (mover_ending(mover, state, position->to_move) == FATE_OPEN)
    mover_visit_moves(mover, state, position->to_move, visit, data, &trouble);
}

typedef struct {
  GArray *moves;
  GHashTable *seen;
} MoveSet;

static gboolean add_move(gpointer data, State next, const MoveRun *run, gint64 t) {
  MoveSet *set = data;
  Move move = filing_number(next);
  if (g_hash_table_add(set->seen, GINT_TO_POINTER(move)))
    g_array_append_val(set->moves, move);
  return TRUE;
}

static void list_moves(const Position *position, GArray *moves) {
  if (has_board(position->game)) {
    g_autoptr(GArray) listed = board_moves_list(own_standing(position));
    for (guint i = 0; i < listed->len; i++)
      g_array_append_val(moves, g_array_index(listed, BoardMove, i).move);
    return;
  }
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  standing_visit_moves(own_standing(position), add_move, &(MoveSet){moves, seen});
}

GArray *own_kept_moves(const Position *position) {
  OwnSettings *settings = position->game->settings;
  pthread_mutex_lock(&settings->lock);
  gboolean is_kept = settings->kept_moves && settings->kept_state == number_of(position) &&
                     settings->kept_player == position->to_move;
  GArray *moves = is_kept ? g_array_ref(settings->kept_moves) : NULL;
  pthread_mutex_unlock(&settings->lock);
  if (moves)
    return moves;
  moves = position_moves(position);
  pthread_mutex_lock(&settings->lock);
  g_clear_pointer(&settings->kept_moves, g_array_unref);
  settings->kept_moves = g_array_ref(moves);
  settings->kept_state = number_of(position);
  settings->kept_player = position->to_move;
  pthread_mutex_unlock(&settings->lock);
  return moves;
}

static gboolean check_position(const Position *position, GError **error) {
  Mover mover;
  mover_for(&mover, position);
  return mover_check(&mover, own_state(position), position->to_move, error);
}

typedef struct {
  Mover mover;
  State goal;
  MoveOrigin *origin;
  gint64 passed; /* moves */
} Tracing;

static void note_origin(Tracing *tracing, const MoveRun *run, gint64 t) {
  *tracing->origin = (MoveOrigin){run->line, run->heap};
  for (guint slot = 0; slot < RULEBOOK_MOST_SLOTS; slot++)
    tracing->origin->slots[slot] = linear_at(tracing->mover.evaluation.slots[slot], t);
}

static gboolean trace(gpointer data, State next, const MoveRun *run, gint64 t) {
  Tracing *tracing = data;
  if (next.length != tracing->goal.length ||
      memcmp(next.cells, tracing->goal.cells, next.length * sizeof(gint64)) != 0)
    return TRUE;
  note_origin(tracing, run, t);
  return FALSE;
}

/* Without heaps, which change places, one division finds the only move of a run that may fit. */
static gboolean trace_run(gpointer data, const MoveRun *run) {
  Tracing *tracing = data;
  State goal = tracing->goal;
  if (run->trouble)
    return run->trouble != TROUBLE_TOO_MANY;
  guint varying = 0;
  while (varying < goal.length && run->numbers[varying].step == 0)
    varying++;
  tracing->passed += varying < goal.length ? MIN(run->count, OWN_MOST_MOVES + 1) : 1;
  if (tracing->passed > OWN_MOST_MOVES)
    return FALSE;
  Wide t = varying < goal.length
               ? ((Wide)goal.cells[varying] - run->numbers[varying].at) / run->numbers[varying].step
               : 0;
  if (t < 0 || t >= run->count)
    return TRUE;
  for (guint i = 0; i < goal.length; i++)
    if (linear_at(run->numbers[i], (gint64)t) != goal.cells[i])
      return TRUE;
  note_origin(tracing, run, (gint64)t);
  return FALSE;
}

gboolean own_move_origin(const Position *position, Move move, MoveOrigin *origin) {
  Tracing tracing = {.goal = filing_state(move), .origin = origin};
  origin->line = NULL;
  if (own_rulebook(position->game)->has_heaps) {
    visit_moves(&tracing.mover, position, trace, &tracing);
  } else {
    State state = own_state(position);
    mover_for(&tracing.mover, position);
    if (tracing.goal.length == state.length &&
        mover_ending(&tracing.mover, state, position->to_move) == FATE_OPEN)
      mover_visit_runs(&tracing.mover, state, position->to_move, trace_run, &tracing);
  }
  return origin->line != NULL;
}

gboolean own_condition_holds(const Position *position, const Rulebook *condition) {
  Mover mover;
  mover_for(&mover, position);
  mover_ending(&mover, own_state(position), position->to_move);
  evaluation_begin(&mover.evaluation, 1);
  return evaluate_condition(condition->endings[0].condition, &mover.evaluation) &&
         !mover.evaluation.trouble;
}

static char *name_move(const Game *game, Move move) {
  return has_board(game) ? g_strdup(board_move_name(move))
                         : state_name(own_rulebook(game), filing_state(move));
}

static char *write_position(const Position *position) {
  return state_name(own_rulebook(position->game), own_state(position));
}

static gboolean check_move(const Position *position, Move move, GError **error) {
  if (has_board(position->game))
    return board_move_check(own_standing(position), move, error);
  MoveOrigin origin;
  if (own_move_origin(position, move, &origin))
    return TRUE;
  g_autofree char *from = write_position(position), *to = name_move(position->game, move);
  return fail(error, SARRUS_ERROR_MOVE, _("No move leads from %s to %s."), from, to);
}

static Move read_state(const Game *game, const char *text, GError **error) {
  g_autoptr(GArray) cells =
      state_read(own_rulebook(game), filing_state(settings_of(game)->start), text, error);
  return cells ? filing_number(state_of(cells)) : MOVE_NONE;
}

static Move read_move(const Game *game, const char *name, GError **error) {
  if (!has_board(game))
    return read_state(game, name, error);
  return board_move_read(tiles_of(own_rulebook(game), filing_state(settings_of(game)->start)), name,
                         error);
}

static gboolean read_position(Position *position, const char *text, GError **error) {
  Move number = read_state(position->game, text, error);
  if (number != MOVE_NONE)
    set_number(position, number);
  return number != MOVE_NONE;
}

static void describe_effect(GString *text, const Rulebook *book, const Effect *effect,
                            Evaluation *evaluation) {
  static const char *const signs[] = {
      [OP_ADD] = "+", [OP_SUBTRACT] = MINUS_SIGN, [OP_MULTIPLY] = "×", [OP_DIVIDE] = "÷"};
  const Expr *value = effect->value;
  guint slot = book->constant_count + effect->number;
  gboolean is_change = value->op >= OP_ADD && value->op <= OP_DIVIDE &&
                       value->left->op == OP_NAME && value->left->value == slot;
  gint64 amount = evaluate(is_change ? value->right : value, evaluation).at;
  g_string_append_printf(text,
                         amount < 0 ? "%s%s %s (" MINUS_SIGN "%" G_GUINT64_FORMAT ")"
                                    : "%s%s %s %" G_GUINT64_FORMAT,
                         text->len ? ", " : "", book->definitions[slot].name,
                         is_change ? signs[value->op] : "=", (guint64)ABS((Wide)amount));
}

static char *describe_move(const Position *position, Move move) {
  const Rulebook *book = own_rulebook(position->game);
  GString *text = g_string_new(NULL);
  Evaluation evaluation = {.span = 1};
  MoveOrigin origin;
  if (book->has_board || !own_move_origin(position, move, &origin))
    return g_string_free(text, FALSE);
  for (guint slot = 0; slot < RULEBOOK_MOST_SLOTS; slot++)
    evaluation.slots[slot].at = origin.slots[slot];
  guint shown = 0;
  if (origin.line->piece_count)
    g_string_printf(text, "%" G_GINT64_FORMAT " →", origin.slots[rulebook_count_definitions(book)]);
  for (guint i = 0; i < origin.line->piece_count; i++) {
    gint64 piece = evaluate(origin.line->pieces[i], &evaluation).at;
    if (piece || (shown == 0 && i + 1 == origin.line->piece_count))
      g_string_append_printf(text, "%s %" G_GINT64_FORMAT, shown++ ? " +" : "", piece);
  }
  for (guint i = 0; i < origin.line->effect_count; i++) {
    const Effect *effect = &origin.line->effects[i];
    gboolean changes =
        filing_state(move).cells[effect->number] != own_state(position).cells[effect->number];
    if (changes || (text->len == 0 && i + 1 == origin.line->effect_count))
      describe_effect(text, book, effect, &evaluation);
  }
  return g_string_free(text, FALSE);
}

static char *title(const Game *game) {
  const char *given = own_rulebook(game)->title;
  return g_strdup(given && *given ? given : _("Your own game"));
}

static char *explain(const Game *game) {
  const Rulebook *book = own_rulebook(game);
  g_autofree char *words = own_rules_in_words(book, own_values(game));
  return g_strconcat(book->about ? book->about : "", book->about ? "\n\n" : "", words, NULL);
}

static char *aim(const Game *game, Player player) {
  return own_aim_in_words(own_rulebook(game), own_values(game), player);
}

static const Option no_options[] = {{NULL}};

const Rules own_rules = {
    .name = "own",
    .options = no_options,
    .is_written = TRUE,
    .family = N_("Your own game"),
    .summary = N_("State the rules in a few lines, and get the map of winning positions."),
    .showcase = "(4,5) (4,10)",
    .variants = variants,
    .configure = configure,
    .clear = clear,
    .start = start,
    .outcome = outcome,
    .list_moves = list_moves,
    .check_position = check_position,
    .check_move = check_move,
    .play = play,
    .canonicalize = canonicalize,
    .write_position = write_position,
    .read_position = read_position,
    .position_hint = N_("The numbers of the position, as the moves name them"),
    .formats = &own_formats,
    .name_move = name_move,
    .read_move = read_move,
    .describe_move = describe_move,
    .title = title,
    .explain = explain,
    .aim = aim,
};
