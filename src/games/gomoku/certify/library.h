/* Making lemmas. Equal ones are kept once. */
#pragma once

#include "games/gomoku/certify/lemma.h"

Library *library_new(const Field *field, gsize memory);
void library_free(Library *library);

LemmaId library_add(Library *library, LemmaKind kind, int turn, const Answer *answers, guint count);
LemmaId library_mirror(Library *library, LemmaId id, int symmetry);
Answer library_mirror_answer(Library *library, Answer answer, int symmetry);
/* What the lemma does after this defence. It has no lemma where the game is won already. */
Answer library_answer(Library *library, LemmaId id, Spot defence);
