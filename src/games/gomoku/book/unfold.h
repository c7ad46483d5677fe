/* A book's way to win from one position, as a line of play or as a proof. */
#pragma once

#include "games/gomoku/book/book.h"
#include "solve/proof.h"

/* `found` is what book_find gave for the position. The book must outlive the proof. */
Proof *unfold_proof(const Book *book, const Position *position, BookMove found);
/* The moves to the end against the most stubborn defence, as Move. */
GArray *unfold_line(const Book *book, const Position *position, BookMove found);
