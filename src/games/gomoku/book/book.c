#include "games/gomoku/book/book.h"

enum {
  SYMMETRIES = 8,
  MOST_STONES = 64,      /* of one player, so that a set of them is a word */
  MOST_VISITS = 1 << 18, /* far more than a real game needs */
};

Book *book_new(Certificate *certificate) {
  Book *book = g_new(Book, 1);
  *book = (Book){certificate, g_new0(guint16, certificate->lemmas->len)};
  for (guint i = 0; i < certificate->lemmas->len; i++) {
    const Claim *lemma = certificate_lemma(certificate, i);
    for (guint k = 0; k < lemma->count; k++) {
      int length = book->lengths[certificate_reply(certificate, lemma, k)->lemma];
      book->lengths[i] = (guint16)MAX(book->lengths[i], length + (lemma->kind != CLAIM_MIRROR));
    }
  }
  return book;
}

void book_free(Book *book) {
  certificate_free(book->certificate);
  g_free(book->lengths);
  g_free(book);
}

static Move move_at(const Book *book, Page page, Site site) {
  int x = site.x, y = site.y;
  const Certificate *certificate = book->certificate;
  certificate_mirror(certificate, page.inner, &x, &y);
  if ((page.drift.column || page.drift.row) &&
      certificate_is_carried(certificate_lemma(certificate, certificate->root.lemma), x, y)) {
    x += page.drift.column;
    y += page.drift.row;
  }
  certificate_mirror(certificate, page.outer, &x, &y);
  return gomoku_move((Cell){page.corner.column + x, page.corner.row + y});
}

/* The page of a lemma that `from` refers to, past any mirrors. */
static Page turn_to(const Book *book, Page from, guint32 index) {
  const Claim *lemma = certificate_lemma(book->certificate, index);
  for (; lemma->kind == CLAIM_MIRROR; lemma = certificate_lemma(book->certificate, index)) {
    /* Flips that follow an exchange of the axes act on the other axis before it. */
    int flips = from.inner & 3;
    flips = lemma->turn & 4 && flips % 3 ? flips ^ 3 : flips;
    from.inner = lemma->turn ^ flips ^ (from.inner & 4);
    index = certificate_reply(book->certificate, lemma, 0)->lemma;
  }
  from.lemma = index;
  return from;
}

static BookMove move_of(const Book *book, Page page, const Reply *reply) {
  return (BookMove){move_at(book, page, reply->move), turn_to(book, page, reply->lemma)};
}

/* Mirrors the page about the first move, so that the second lies in the eighth that the opening
 * speaks of. Returns where that is on the sheet. */
static Cell face(const Book *book, Page *page, Move second) {
  const Certificate *certificate = book->certificate;
  Site first = certificate->root.move;
  Cell centre = gomoku_cell(move_at(book, *page, first));
  int across = gomoku_cell(second).column - centre.column,
      up = gomoku_cell(second).row - centre.row;
  page->outer =
      ABS(up) > ABS(across) ? 4 | (across < 0) << 1 | (up < 0) : (up < 0) << 1 | (across < 0);
  Cell image = gomoku_cell(move_at(book, *page, first));
  page->corner.column += centre.column - image.column;
  page->corner.row += centre.row - image.row;
  return (Cell){first.x + MAX(ABS(across), ABS(up)), first.y + MIN(ABS(across), ABS(up))};
}

BookMove book_answer(const Book *book, Page page, Move defence) {
  const Certificate *certificate = book->certificate;
  const Claim *lemma = certificate_lemma(certificate, page.lemma);
  if (lemma->kind == CLAIM_FIVE)
    return (BookMove){MOVE_NONE};
  const Reply *replies = certificate_reply(certificate, lemma, 0);
  gboolean drifts = lemma->kind == CLAIM_OPENING && defence != MOVE_NONE;
  Cell second = drifts ? face(book, &page, defence) : (Cell){0};
  for (const Reply *reply = replies; reply < replies + lemma->count; reply++)
    for (guint i = 0; i < reply->count; i++)
      if (move_at(book, page, certificate_defence(certificate, reply, i)) == defence)
        return move_of(book, page, reply);
  if (drifts)
    page.drift = (Cell){second.column - lemma->middle.x, second.row - lemma->middle.y};
  return move_of(book, page, replies);
}

guint book_length(const Book *book, BookMove due) {
  return 2U * book->lengths[due.page.lemma] + (due.move != MOVE_NONE);
}

/* The search for an order in which the stones were played. Index 0 is the winner. */
typedef struct {
  const Book *book;
  Move stones[2][MOST_STONES];
  guint counts[2];
  GHashTable *visited; /* hashes of where it has been; a clash can only lose a position */
  BookMove *found;
} Trace;

static guint64 bit_of(const Trace *trace, int side, Move move) {
  for (guint i = 0; i < trace->counts[side]; i++)
    if (trace->stones[side][i] == move)
      return (guint64)1 << i;
  return 0;
}

static gboolean is_new(Trace *trace, Page page, guint64 own, guint64 other) {
  const guint64 odd = 0x9e3779b97f4a7c15U;
  guint64 hash =
      ((guint64)page.lemma * SYMMETRIES + (guint)page.inner) * SYMMETRIES + (guint)page.outer;
  hash = (hash * odd + own) * odd + (guint)gomoku_move(page.drift);
  hash *= odd;
  hash = ((hash ^ hash >> 32) + other) * odd + (guint)gomoku_move(page.corner);
  return g_hash_table_size(trace->visited) < MOST_VISITS &&
         g_hash_table_add(trace->visited, g_memdup2(&hash, sizeof hash));
}

/* `own` and `other` are the stones played so far, and `next` is due. */
static gboolean trace_from(Trace *trace, BookMove next, guint64 own, guint64 other) {
  /* A move that was made earlier, as a block, is passed over. */
  while (own & bit_of(trace, 0, next.move))
    next = book_answer(trace->book, next.page, MOVE_NONE);
  guint64 bit = bit_of(trace, 0, next.move);
  guint played = (guint)__builtin_popcountll(own);
  if (played == trace->counts[0] || (bit && played == trace->counts[1])) {
    *trace->found = (BookMove){bit ? MOVE_NONE : next.move, next.page};
    return next.move != MOVE_NONE;
  }
  if (!bit || !is_new(trace, next.page, own | bit, other))
    return FALSE;
  for (guint i = 0; i < trace->counts[1]; i++)
    if (!(other >> i & 1) &&
        trace_from(trace, book_answer(trace->book, next.page, trace->stones[1][i]), own | bit,
                   other | (guint64)1 << i))
      return TRUE;
  return FALSE;
}

/* The first move may be mirrored, and on the unbounded board moved to any of the stones. */
static gboolean trace_from_start(Trace *trace) {
  const Certificate *certificate = trace->book->certificate;
  guint shifts = certificate->size ? 0 : trace->counts[0];
  for (guint i = 0; i < MAX(shifts, 1); i++)
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      Page page = {.outer = symmetry, .corner = {certificate->left, certificate->bottom}};
      if (shifts) {
        Cell from = gomoku_cell(move_at(trace->book, page, certificate->root.move));
        page.corner.column += gomoku_cell(trace->stones[0][i]).column - from.column;
        page.corner.row += gomoku_cell(trace->stones[0][i]).row - from.row;
      }
      if (trace_from(trace, move_of(trace->book, page, &certificate->root), 0, 0))
        return TRUE;
    }
  return FALSE;
}

gboolean book_find(const Book *book, const Position *position, BookMove *found) {
  g_autoptr(GArray) stones = gomoku_stones(position);
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  Player winner = stones->len % 2 ? player_other(position->to_move) : position->to_move;
  Trace trace = {book, .visited = visited, .found = found};
  for (guint i = 0; i < stones->len; i++) {
    GomokuStone stone = g_array_index(stones, GomokuStone, i);
    int side = stone.player != winner;
    if (trace.counts[side] == MOST_STONES)
      return FALSE;
    trace.stones[side][trace.counts[side]++] = gomoku_move(stone.cell);
  }
  return trace.counts[1] == stones->len / 2 && trace_from_start(&trace);
}

static gboolean is_taken(const Position *position, Move move) {
  return move != MOVE_NONE && gomoku_stone_at(position, gomoku_cell(move), NULL);
}

static int compare_lines(gconstpointer a, gconstpointer b, gpointer lengths) {
  const BookLine *first = a, *second = b;
  return ((const guint16 *)lengths)[second->answer.page.lemma] -
         ((const guint16 *)lengths)[first->answer.page.lemma];
}

static void add_line(const Book *book, Page page, Move defence, const Position *position,
                     GArray *lines) {
  BookLine line = {defence, book_answer(book, page, defence)};
  while (is_taken(position, line.answer.move))
    line.answer = book_answer(book, line.answer.page, MOVE_NONE);
  g_array_append_val(lines, line);
}

GArray *book_lines(const Book *book, Page page, const Position *position) {
  const Certificate *certificate = book->certificate;
  const Claim *lemma = certificate_lemma(certificate, page.lemma);
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(BookLine));
  if (position_is_over(position))
    return lines;
  for (guint i = 1; i < lemma->count; i++) {
    const Reply *reply = certificate_reply(certificate, lemma, i);
    for (guint k = 0; k < reply->count; k++) {
      Move defence = move_at(book, page, certificate_defence(certificate, reply, k));
      if (!is_taken(position, defence)) {
        add_line(book, page, defence, position, lines);
        break;
      }
    }
  }
  g_array_sort_with_data(lines, compare_lines, book->lengths);
  /* An opening has no answer to a pass: a far stone stands for all the others. */
  add_line(book, page,
           lemma->kind == CLAIM_OPENING ? move_at(book, page, lemma->middle) : MOVE_NONE, position,
           lines);
  return lines;
}
