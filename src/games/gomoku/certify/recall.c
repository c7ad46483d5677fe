#include "games/gomoku/certify/recall.h"

enum {
  BYTES_PER_CUE = 128,
  MOST_MEMORIES = 512, /* of one cue; then the older half goes */
};

void recall_init(Recall *recall) {
  *recall = (Recall){g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
}

void recall_clear(Recall *recall) {
  g_clear_pointer(&recall->cues, g_hash_table_unref);
}

static Memory memory_of(const Library *library, Answer answer) {
  const Lemma *lemma = library_get(library, answer.lemma);
  Memory memory = {lemma->prints, answer, .limit = lemma->limit};
  Print move = {0};
  print_add(&move, answer.move);
  for (guint i = 0; i < G_N_ELEMENTS(move.words); i++) {
    memory.prints.attacker.words[i] &= ~move.words[i];
    memory.prints.defender.words[i] |= move.words[i];
  }
  return memory;
}

void recall_add(Recall *recall, const Library *library, guint32 cue, Answer answer) {
  GArray *memories = g_hash_table_lookup(recall->cues, GUINT_TO_POINTER(cue));
  if (!memories) {
    memories = g_array_new(FALSE, FALSE, sizeof(Memory));
    g_hash_table_insert(recall->cues, GUINT_TO_POINTER(cue), memories);
    recall->bytes += BYTES_PER_CUE;
  }
  for (guint i = 0; i < memories->len; i++) {
    Answer known = g_array_index(memories, Memory, i).answer;
    if (known.lemma == answer.lemma && known.move == answer.move)
      return;
  }
  Memory memory = memory_of(library, answer);
  memory.time = ++recall->time;
  g_array_append_val(memories, memory);
  recall->bytes += 2 * sizeof memory;
  if (memories->len == MOST_MEMORIES) {
    recall->bytes -= memories->len * sizeof memory;
    g_array_remove_range(memories, 0, memories->len / 2);
  }
}
