/* A certificate as a way to play. It answers nothing truly unless the checker has passed it. */
#pragma once

#include "games/gomoku/check/certificate.h"
#include "games/gomoku/rules.h"

typedef struct {
  Certificate *certificate;
  guint16 *lengths; /* of each lemma's longest line, in moves of the winner */
} Book;

/* A lemma, and how its sheet lies on the board. */
typedef struct {
  guint32 lemma;
  int inner;  /* the symmetry of the mirrors on the way to it; */
  Cell drift; /* then how far an opening's anchor is carried; */
  int outer;  /* then the symmetry of the whole sheet; */
  Cell corner;
} Page;

/* A move of the winner's, and the page that holds after it. */
typedef struct {
  Move move;
  Page page;
} BookMove;

/* A defence, and what the book does about it. */
typedef struct {
  Move defence; /* MOVE_NONE for any other */
  BookMove answer;
} BookLine;

/* Takes the certificate. */
Book *book_new(Certificate *certificate);
void book_free(Book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Book, book_free)

/* For a book that starts from the empty board: whether whoever began can have reached the position
 * by following it. If it is the other's turn, `found` has MOVE_NONE. */
gboolean book_find(const Book *book, const Position *position, BookMove *found);

/* The answer to a defence where the page holds, or no move if the game is won. Its cell may be
 * taken already. */
BookMove book_answer(const Book *book, Page page, Move defence);

/* The most moves, of both players, that are left by the book. */
guint book_length(const Book *book, BookMove due);

/* The lines of a page that holds in the position, as BookLine: one defence for each answer, the
 * most stubborn first, and any other last. None if the game is over. */
GArray *book_lines(const Book *book, Page page, const Position *position);
