#include "games/gomoku/book/engine.h"

#include "games/gomoku/book/shelf.h"
#include "games/gomoku/book/unfold.h"
#include "games/gomoku/engine/engine.h"

/* The book takes any way to win, so the prover gets a glance for one that is known to be shortest.
 */
#define GLANCE_SECONDS 0.02
enum { FEWEST_STONES_FOR_GLANCE = 4 };

typedef struct {
  Engine *prover;
  gsize memory;
} Reader;

static gpointer create(const Game *game, EngineLimits limits) {
  Reader *reader = g_new(Reader, 1);
  *reader = (Reader){engine_new(&gomoku_engine, game, limits), limits.memory};
  return reader;
}

static void destroy(gpointer state) {
  engine_free(((Reader *)state)->prover);
  g_free(state);
}

static void prepare(gpointer state, const Position *position, Monitor *monitor) {
  shelf_find(position, ((Reader *)state)->memory, monitor, &(BookMove){0});
}

static gboolean ends_soon(Reader *reader, const Position *position, Monitor *monitor) {
  if (gomoku_count_stones(position) < FEWEST_STONES_FOR_GLANCE)
    return FALSE;
  g_autoptr(Solution) glance =
      engine_try(reader->prover, position, SCOPE_VALUE, monitor, GLANCE_SECONDS);
  return glance->result.remoteness != REMOTENESS_NONE;
}

static Result win_within(const Position *position, BookMove found, guint moves) {
  Player winner = found.move != MOVE_NONE ? position->to_move : player_other(position->to_move);
  Result result = result_from_winner(winner_of(winner), REMOTENESS_NONE);
  result.at_most = (guint16)moves;
  return result;
}

static void report_moves(Search *search, const Book *book, BookMove found) {
  const Position *position = search_position(search);
  gboolean wins = found.move != MOVE_NONE;
  for (guint i = 0; i < search_count_moves(search); i++) {
    g_autoptr(Position) next = position_after(position, search_move(search, i));
    BookMove due = wins ? found : book_answer(book, found.page, search_move(search, i));
    if (!wins || book_find(book, next, &due))
      search_report_move(search, i, win_within(position, found, book_length(book, due)));
  }
  if (!wins && position->game->is_unbounded)
    search_report_elsewhere(search, win_within(position, found, book_length(book, found) - 1));
}

static void answer(Reader *reader, Search *search, const Book *book, BookMove found) {
  const Position *position = search_position(search);
  gboolean wins = found.move != MOVE_NONE;
  g_autoptr(GArray) line = unfold_line(book, position, found);
  guint length = search_scope(search) >= SCOPE_BEST ? line->len : 0;
  search_report_result(search, win_within(position, found, book_length(book, found)));
  search_report_line(search, (const Move *)(gpointer)line->data, length);
  if (search_scope(search) == SCOPE_ALL)
    report_moves(search, book, found);
  if (search_scope(search) > SCOPE_WINNER && ends_soon(reader, position, search_monitor(search))) {
    engine_run(reader->prover, search);
  } else if (wins && search_scope(search) == SCOPE_ALL) {
    engine_run(reader->prover, search);
    /* After the book's move the next one is known too. */
    search_report_line(search, (const Move *)(gpointer)line->data, length);
  }
}

static void run(gpointer state, Search *search) {
  Reader *reader = state;
  BookMove found;
  const Book *book =
      shelf_find(search_position(search), reader->memory, search_monitor(search), &found);
  if (book)
    answer(reader, search, book, found);
  else
    engine_run(reader->prover, search);
}

static Proof *prove(gpointer state, const Position *position, Monitor *monitor) {
  Reader *reader = state;
  BookMove found;
  const Book *book = shelf_find(position, reader->memory, monitor, &found);
  return book && !ends_soon(reader, position, monitor)
             ? unfold_proof(book, position, found)
             : engine_prove(reader->prover, position, monitor);
}

static void set_threads(gpointer state, guint threads) {
  engine_set_threads(((Reader *)state)->prover, threads);
}

const EngineClass gomoku_book_engine = {create,
                                        destroy,
                                        run,
                                        prove,
                                        .is_open_ended = TRUE,
                                        .set_threads = set_threads,
                                        .prepare = prepare};
