#include "games/gomoku/certify/writer.h"

#include <string.h>

#include "games/gomoku/certify/pack.h"
#include "games/gomoku/check/certificate.h"

typedef struct {
  const Library *library;
  GByteArray *plain;
  GHashTable *codes; /* LemmaId to the number that names it */
} Writer;

static void put_number(Writer *writer, guint number) {
  for (; number >= 0x80; number >>= 7)
    g_byte_array_append(writer->plain, &(guint8){(guint8)(number | 0x80)}, 1);
  g_byte_array_append(writer->plain, &(guint8){(guint8)number}, 1);
}

static int side_of(const Library *library) {
  return library->last - library->first + 1;
}

static void put_spot(Writer *writer, Spot spot) {
  int first = writer->library->first;
  put_number(writer, (guint)((spot_row(spot) - first) * side_of(writer->library) +
                             spot_column(spot) - first));
}

static void put_cell(Writer *writer, Move move) {
  put_number(writer, (guint)(gomoku_cell(move).column + CERTIFICATE_A1));
  put_number(writer, (guint)(gomoku_cell(move).row + CERTIFICATE_A1));
}

/* How many listed defences have the answer with this index, or 0 if it is not the first of them. */
static guint count_served(const Lemma *lemma, guint index) {
  guint count = 0;
  for (guint i = 1; i < lemma->count; i++) {
    count += answers_agree(lemma->answers[i], lemma->answers[index]);
    if (count && i < index)
      return 0;
  }
  return count;
}

static void put_lemma(Writer *writer, LemmaId id);

static void put_answer(Writer *writer, Answer answer) {
  if (answer.move != SPOT_NONE)
    put_spot(writer, answer.move);
  put_lemma(writer, answer.lemma);
}

static void put_answers(Writer *writer, const Lemma *lemma) {
  guint replies = 1;
  for (guint i = 1; i < lemma->count; i++)
    replies += count_served(lemma, i) > 0;
  put_number(writer, replies);
  put_answer(writer, lemma->answers[0]);
  for (guint i = 1; i < lemma->count; i++) {
    guint served = count_served(lemma, i);
    if (!served)
      continue;
    put_answer(writer, lemma->answers[i]);
    put_number(writer, served);
    for (guint j = i; j < lemma->count; j++)
      if (answers_agree(lemma->answers[j], lemma->answers[i]))
        put_spot(writer, lemma->answers[j].defence);
  }
}

static void put_lemma(Writer *writer, LemmaId id) {
  const Lemma *lemma = library_get(writer->library, id);
  guint code = GPOINTER_TO_UINT(g_hash_table_lookup(writer->codes, GUINT_TO_POINTER(id)));
  if (code) {
    put_number(writer, code);
    return;
  }
  if (lemma->kind == LEMMA_FIVE) {
    put_number(writer, CLAIM_FIVE);
    put_spot(writer, lemma->answers[0].move);
    put_number(writer, lemma->turn);
  } else if (lemma->kind == LEMMA_MIRROR) {
    put_number(writer, CLAIM_MIRROR);
    put_number(writer, lemma->turn);
    put_lemma(writer, lemma->answers[0].lemma);
  } else if (lemma->kind == LEMMA_OPENING) {
    put_number(writer, CLAIM_OPENING);
    put_spot(writer, lemma->answers[0].defence);
    put_number(writer, lemma->turn);
    put_answers(writer, lemma);
  } else {
    put_number(writer, CLAIM_REPLIES);
    put_answers(writer, lemma);
  }
  code = CLAIM_KINDS + g_hash_table_size(writer->codes);
  g_hash_table_insert(writer->codes, GUINT_TO_POINTER(id), GUINT_TO_POINTER(code));
}

static void put_start(Writer *writer, const Frame *frame, const Line *line, Player winner) {
  const GomokuSettings *settings = gomoku_settings(line->game);
  g_autoptr(GArray) stones = line_placements(line);
  put_number(writer, (guint)settings->size);
  put_number(writer, settings->is_exact ? 1 : 0);
  put_number(writer, winner);
  put_number(writer, line->end->to_move);
  if (settings->size == GOMOKU_UNBOUNDED) {
    put_number(writer, (guint)side_of(writer->library));
    put_cell(writer, frame_move(frame, spot_at(writer->library->first, writer->library->first)));
  }
  put_number(writer, stones->len);
  for (guint i = 0; i < stones->len; i++) {
    put_number(writer, g_array_index(stones, Placement, i).player);
    put_cell(writer, g_array_index(stones, Placement, i).move);
  }
}

GBytes *writer_write(const Library *library, const Frame *frame, const Line *line, Answer root) {
  g_autoptr(GByteArray) plain = g_byte_array_new();
  g_autoptr(GHashTable) codes = g_hash_table_new(NULL, NULL);
  Writer writer = {library, plain, codes};
  Player mover = line->end->to_move;
  g_byte_array_append(plain, (const guint8 *)CERTIFICATE_MAGIC, strlen(CERTIFICATE_MAGIC));
  put_start(&writer, frame, line, root.move != SPOT_NONE ? mover : player_other(mover));
  put_answer(&writer, root);
  return pack_certificate(plain);
}
