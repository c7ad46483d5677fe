#include "games/gomoku/certify/library.h"

#include <string.h>

#include "games/gomoku/certify/condition.h"

Library *library_new(const Field *field, gsize memory) {
  Library *library = g_new0(Library, 1);
  library->arena = arena_new(memory);
  library->is_exact = field->is_exact;
  library->first = field->playable.left;
  /* An odd side, so that the middle of the unbounded board is a spot. */
  library->last = field->playable.right + (field->is_unbounded ? 1 : 0);
  return library;
}

void library_free(Library *library) {
  arena_clear(&library->arena);
  g_free(library);
}

static LemmaId *bucket_of(const Library *library, guint turn, const Answer *answers, guint count) {
  guint64 hash = turn;
  for (const Answer *answer = answers; answer < answers + count; answer++) {
    hash ^= (guint64)answer->lemma << 24 ^ (guint64)answer->move << 12 ^ answer->defence;
    hash *= 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  return arena_bucket(&library->arena, hash);
}

LemmaId library_add(Library *library, LemmaKind kind, int turn, const Answer *answers,
                    guint count) {
  LemmaId *bucket = bucket_of(library, (guint)turn, answers, count);
  for (LemmaId id = *bucket; id; id = library_get(library, id)->next) {
    const Lemma *known = library_get(library, id);
    if (known->kind == kind && known->turn == turn && known->count == count &&
        memcmp(known->answers, answers, count * sizeof *answers) == 0)
      return id;
  }
  LemmaId id = (LemmaId)library->arena.used;
  Lemma *lemma = library_get(library, id);
  *lemma =
      (Lemma){.next = *bucket, .count = (guint16)count, .kind = (guint8)kind, .turn = (guint8)turn};
  memcpy(lemma->answers, answers, count * sizeof *answers);
  if (kind != LEMMA_OPENING)
    condition_derive(library, lemma);
  library->arena.used = library_next(library, id);
  return *bucket = id;
}

LemmaId library_mirror(Library *library, LemmaId id, int symmetry) {
  const Lemma *lemma = library_get(library, id);
  if (lemma->kind == LEMMA_MIRROR) {
    /* Flips that come after an exchange of the axes act on the other axis before it. */
    int flips = lemma->turn & 4 ? symmetry_inverse(symmetry | 4) & 3 : symmetry & 3;
    return library_mirror(library, lemma->answers[0].lemma, lemma->turn ^ flips ^ (symmetry & 4));
  }
  if (lemma->kind == LEMMA_FIVE) {
    Spot middle = lemma->answers[0].move, next = (Spot)(middle + direction_steps[lemma->turn]);
    Answer five = {.move = library_mirror_spot(library, middle, symmetry)};
    int direction = 0;
    while (direction_steps[direction] !=
           ABS(library_mirror_spot(library, next, symmetry) - five.move))
      direction++;
    return library_add(library, LEMMA_FIVE, direction, &five, 1);
  }
  return symmetry ? library_add(library, LEMMA_MIRROR, symmetry, &(Answer){id}, 1) : id;
}

Answer library_mirror_answer(Library *library, Answer answer, int symmetry) {
  return (Answer){library_mirror(library, answer.lemma, symmetry),
                  library_mirror_spot(library, answer.move, symmetry),
                  library_mirror_spot(library, answer.defence, symmetry)};
}

Answer library_answer(Library *library, LemmaId id, Spot defence) {
  const Lemma *lemma = library_get(library, id);
  if (lemma->kind == LEMMA_FIVE)
    return (Answer){0};
  if (lemma->kind == LEMMA_MIRROR) {
    Spot original = library_mirror_spot(library, defence, symmetry_inverse(lemma->turn));
    return library_mirror_answer(
        library, library_answer(library, lemma->answers[0].lemma, original), lemma->turn);
  }
  for (guint i = 1; i < lemma->count; i++)
    if (lemma->answers[i].defence == defence)
      return lemma->answers[i];
  return lemma->answers[0];
}
