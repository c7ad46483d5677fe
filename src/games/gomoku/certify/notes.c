#include "games/gomoku/certify/notes.h"

#include <string.h>

enum {
  LEAST_WORK = 32, /* what took less is found again at once */
  SEAL_BYTES = 32,
};

/* The notes are these, as the machine holds them: a count and so many lemmas, each with its
 * answers; a count and so many forks, each with its branches; cues to the end. A lemma is named by
 * its place among them, from 1. */
typedef struct {
  guint16 count;
  guint8 kind, turn;
} LemmaNote;

typedef struct {
  guint32 cue;
  Answer answer;
} CueNote;

typedef struct {
  Library *library;
  GByteArray *lemmas, *rest;
  guint32 count;
  gsize kept; /* the memory that they take when read */
} Scribe;

#define PUT(bytes, value) g_byte_array_append(bytes, (const guint8 *)&(value), sizeof(value))

static Answer renumber(const Library *library, Answer answer) {
  answer.lemma = answer.lemma ? library_get(library, answer.lemma)->mark : 0;
  return answer;
}

static void keep_lemma(Scribe *scribe, LemmaId id) {
  Lemma *lemma = library_get(scribe->library, id);
  if (!id || lemma->mark)
    return;
  for (guint i = 0; i < lemma->count; i++)
    keep_lemma(scribe, lemma->answers[i].lemma);
  LemmaNote note = {lemma->count, lemma->kind, lemma->turn};
  PUT(scribe->lemmas, note);
  for (guint i = 0; i < lemma->count; i++) {
    Answer answer = renumber(scribe->library, lemma->answers[i]);
    PUT(scribe->lemmas, answer);
  }
  lemma->mark = ++scribe->count;
  scribe->kept += (library_next(scribe->library, id) - id) * sizeof(guint64) + 4 * sizeof(Memory);
}

static void keep_fork(Scribe *scribe, const Tree *tree, const Fork *fork) {
  Fork note = *fork;
  keep_lemma(scribe, fork->answer.lemma);
  note.answer = renumber(scribe->library, fork->answer);
  note.count = numbers_are_final(fork->numbers) ? 0 : fork->count;
  note.recalled = 0;
  PUT(scribe->rest, note);
  for (guint i = 0; i < note.count; i++) {
    Branch branch = tree_branches(tree, fork)[i];
    keep_lemma(scribe, branch.answer.lemma);
    branch.answer = renumber(scribe->library, branch.answer);
    PUT(scribe->rest, branch);
  }
  scribe->kept += sizeof note + note.count * sizeof(Branch);
}

static int compare_work(gconstpointer a, gconstpointer b) {
  const Fork *first = *(Fork *const *)a, *second = *(Fork *const *)b;
  return (first->work < second->work) - (first->work > second->work);
}

static guint32 keep_forks(Scribe *scribe, const Seeker *seeker) {
  const Tree *tree = &seeker->tree;
  g_autoptr(GPtrArray) forks = g_ptr_array_new();
  guint32 count = 0, all = 0;
  for (guint i = 0; i <= tree->bucket_mask; i++)
    for (guint32 place = tree->buckets[i]; place; place = tree_fork(tree, place)->next, all++)
      if (tree_fork(tree, place)->work >= LEAST_WORK)
        g_ptr_array_add(forks, tree_fork(tree, place));
  g_ptr_array_sort(forks, compare_work);
  for (; count < forks->len; count++) {
    const Fork *fork = forks->pdata[count];
    /* Without those that fill much of the table, the search would go round in circles. */
    if (scribe->kept > seeker->memory / 2 && fork->work < all / 16)
      break;
    keep_fork(scribe, tree, fork);
  }
  return count;
}

static void keep_cue(gpointer cue, gpointer value, gpointer data) {
  const GArray *memories = value;
  Scribe *scribe = data;
  for (guint i = 0; i < memories->len; i++) {
    CueNote note = {GPOINTER_TO_UINT(cue),
                    renumber(scribe->library, g_array_index(memories, Memory, i).answer)};
    /* Chains of fours are quicker to find than to keep. */
    if (note.answer.lemma && g_array_index(memories, Memory, i).limit < REACH - 1)
      PUT(scribe->rest, note);
  }
}

static void seal(const char *subject, const guint8 *bytes, gsize size, guint8 *digest) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  const guint32 layout[] = {sizeof(Fork), sizeof(Branch), sizeof(Answer), FIELD_MARGIN};
  gsize length = SEAL_BYTES;
  g_checksum_update(checksum, (const guint8 *)layout, sizeof layout);
  g_checksum_update(checksum, (const guint8 *)subject, -1);
  g_checksum_update(checksum, bytes, (gssize)size);
  g_checksum_get_digest(checksum, digest, &length);
}

GBytes *notes_write(Seeker *seeker, const char *subject) {
  g_autoptr(GByteArray) rest = g_byte_array_new();
  Scribe scribe = {seeker->library, g_byte_array_new(), rest};
  guint8 digest[SEAL_BYTES];
  PUT(scribe.lemmas, scribe.count);
  guint32 forks = keep_forks(&scribe, seeker);
  g_hash_table_foreach(seeker->recall.cues, keep_cue, &scribe);
  memcpy(scribe.lemmas->data, &scribe.count, sizeof scribe.count);
  PUT(scribe.lemmas, forks);
  g_byte_array_append(scribe.lemmas, rest->data, rest->len);
  seal(subject, scribe.lemmas->data, scribe.lemmas->len, digest);
  PUT(scribe.lemmas, digest);
  for (LemmaId id = 1; id < seeker->library->arena.used; id = library_next(seeker->library, id))
    library_get(seeker->library, id)->mark = 0;
  return g_byte_array_free_to_bytes(scribe.lemmas);
}

typedef struct {
  Seeker *seeker;
  const guint8 *at, *end;
  GArray *ids; /* LemmaId, by the number in the notes */
} Reader;

static gboolean take(Reader *reader, gpointer value, gsize size) {
  if (size > (gsize)(reader->end - reader->at) || seeker_is_full(reader->seeker))
    return FALSE;
  memcpy(value, reader->at, size);
  reader->at += size;
  return TRUE;
}

static gboolean restore(const Reader *reader, Answer *answer) {
  if (answer->lemma >= reader->ids->len)
    return FALSE;
  answer->lemma = g_array_index(reader->ids, LemmaId, answer->lemma);
  return TRUE;
}

static gboolean read_lemma(Reader *reader) {
  Answer *answers = reader->seeker->answers;
  LemmaNote note;
  if (!take(reader, &note, sizeof note) || note.count > SPOTS ||
      !take(reader, answers, note.count * sizeof *answers))
    return FALSE;
  for (guint i = 0; i < note.count; i++)
    if (!restore(reader, &answers[i]))
      return FALSE;
  LemmaId id = library_add(reader->seeker->library, note.kind, note.turn, answers, note.count);
  g_array_append_val(reader->ids, id);
  return TRUE;
}

static gboolean read_fork(Reader *reader) {
  Tree *tree = &reader->seeker->tree;
  Fork note;
  if (!take(reader, &note, sizeof note) || note.count > SPOTS || !restore(reader, &note.answer))
    return FALSE;
  Branch *branches = tree_grow(tree, tree_add(tree, &note), note.count);
  for (guint i = 0; i < note.count; i++)
    if (!take(reader, &branches[i], sizeof *branches) || !restore(reader, &branches[i].answer))
      return FALSE;
  return TRUE;
}

static gboolean read_all(Reader *reader, gboolean (*read_one)(Reader *reader)) {
  guint32 count = 0;
  gboolean is_whole = take(reader, &count, sizeof count);
  for (guint32 i = 0; i < count && is_whole; i++)
    is_whole = read_one(reader);
  return is_whole;
}

gboolean notes_read(Seeker *seeker, const char *subject, GBytes *notes) {
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(notes, &size);
  guint8 digest[SEAL_BYTES];
  if (size < SEAL_BYTES)
    return FALSE;
  seal(subject, bytes, size - SEAL_BYTES, digest);
  g_autoptr(GArray) ids = g_array_new(FALSE, TRUE, sizeof(LemmaId));
  Reader reader = {seeker, bytes, bytes + size - SEAL_BYTES, g_array_set_size(ids, 1)};
  if (memcmp(digest, reader.end, SEAL_BYTES) != 0)
    return FALSE;
  if (!read_all(&reader, read_lemma) || !read_all(&reader, read_fork))
    return seeker_is_full(seeker);
  /* Cues only save time, so they leave room for the search. */
  for (CueNote note; seeker_bytes(seeker) < seeker->memory / 8 * 5 &&
                     take(&reader, &note, sizeof note) && restore(&reader, &note.answer);)
    recall_add(&seeker->recall, seeker->library, note.cue, note.answer);
  return TRUE;
}
